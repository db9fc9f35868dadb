// The studio's first screen: a card for each game to start from, and one for each of the user's
// maps.
#include "studio/state.h"

#include "base/containers.h"
#include "base/string.h"

#include <stdio.h>

enum {
    PICTURE_WIDTH = 96,
    PICTURE_HEIGHT = 60,
    BORDER = 3,
    GAP = 8,
    HEADING = 24,
    MOST_COLUMNS = 6,
    LONGEST_NAME_IN_LABEL = 40
};
enum {
    CARD_WIDTH = PICTURE_WIDTH + 2 * BORDER,
    GAME_HEIGHT = PICTURE_HEIGHT + 22,
    MAP_HEIGHT = GAME_HEIGHT + 12
};

// Cards in rows, down a page.
typedef struct {
    Rect rest, row;
    int columns, placed;
} Flow;

static Rect next_card(Flow *flow, int height) {
    if (flow->placed++ % flow->columns == 0) flow->row = cut_top(&flow->rest, height + GAP);
    Rect slot = cut_left(&flow->row, CARD_WIDTH + GAP);
    return (Rect){slot.x, slot.y, CARD_WIDTH, height};
}

static void begin_section(Gui *gui, Flow *flow, const char *heading) {
    flow->placed = 0;
    gui_label(gui, rect_move(cut_top(&flow->rest, HEADING), 1, 2), heading, COLOUR_GOLD,
              ALIGN_LEFT);
}

// Returns the room under its picture.
static Rect compose_card(Gui *gui, Rect card, const Sprite *picture, Control control) {
    bool is_lit = gui_control(gui, card, control);
    gui_panel(gui, card, COLOUR_PANEL, is_lit ? COLOUR_GOLD : COLOUR_EDGE);
    card = rect_grow(card, -BORDER);
    Rect frame = cut_top(&card, PICTURE_HEIGHT);
    gui_fill(gui, frame, COLOUR_INK);
    frame = gui_pixels(gui, frame);
    if (picture)
        canvas_styled(&gui->canvas, picture, frame.x, frame.y,
                      (Style){0, frame.width, frame.height});
    card = rect_move(rect_centred(card, card.width - 2, card.height), 0, 2);
    gui_label(gui, cut_top(&card, TEXT_HEIGHT), control.label, is_lit ? COLOUR_GOLD : COLOUR_PAPER,
              ALIGN_LEFT);
    return card;
}

static void open_map(Studio *studio, int index) {
    if (index < library_count(&studio->library))
        saving_open(studio, studio->library.cards[index].key, false);
}

static void open_chosen(Studio *studio, int as_copy) {
    saving_open(studio, studio->dialog.key, as_copy);
}

static void delete_chosen(Studio *studio, int) {
    MapKey key = studio->dialog.key;
    if (!saving_find(studio, key)) return;
    if (string_is(key.text, studio->key.text)) session_close(studio);
    library_remove(&studio->library, key);
}

static void confirm_delete(Studio *studio, int unused) {
    MapKey key = studio->dialog.key;
    char words[256];
    snprintf(words, sizeof words, "“%.128s” will be gone for good.", studio->dialog.title);
    dialog_open_menu(studio, "Delete this map?", words);
    studio->dialog.key = key;
    dialog_add_item(studio, APP_GLYPH(ICON_CLOSE), "Keep it", (Deed){dialog_close, unused});
    dialog_add_item(studio, GLYPH_BIN, "Delete it", (Deed){delete_chosen});
}

static void offer_more(Studio *studio, int index) {
    if (index >= library_count(&studio->library)) return;
    const Card *card = &studio->library.cards[index];
    dialog_open_menu(studio, card->name, "");
    studio->dialog.key = card->key;
    dialog_add_item(studio, GLYPH_PENCIL, "Open", (Deed){open_chosen});
    dialog_add_item(studio, GLYPH_COPY, "Make a copy", (Deed){open_chosen, true});
    dialog_add_item(studio, GLYPH_BIN, "Delete", (Deed){confirm_delete});
}

static void compose_map(Studio *studio, Rect rect, int index) {
    Gui *gui = &studio->gui;
    Card *card = &studio->library.cards[index];
    if (!rect_overlaps(rect, studio->home_scroll.area)) return;
    Rect foot =
        compose_card(gui, rect, card_thumbnail(card), (Control){card->name, {open_map, index}});
    Buffer more = {};
    buffer_add_text(&more, "More for ");
    string_add_line(&more, card->name, LONGEST_NAME_IN_LABEL);
    gui_button(gui,
               (Rect){rect.x + rect.width - BUTTON_SIDE, rect.y + rect.height - ROW_HEIGHT - 1,
                      BUTTON_SIDE - 1, ROW_HEIGHT},
               GLYPH_MENU, (Control){more.bytes, {offer_more, index}});
    buffer_free(&more);
    char text[64];
    snprintf(text, sizeof text, "%d-%02d-%02d", card->date / 10000, card->date / 100 % 100,
             card->date % 100);
    foot.height = TEXT_HEIGHT;
    if (card->has_failed) gui_label(gui, foot, "Not saved", RGB(0xf8755a), ALIGN_LEFT);
    else if (card->date) gui_label(gui, foot, text, COLOUR_MUTED, ALIGN_LEFT);
}

static const char *note_on_maps(const Studio *studio) {
    const Library *library = &studio->library;
    if (library->is_blocked)
        return "This browser's storage is blocked, so maps last only while this tab is open. Download them to keep them.";
    if (!library->is_listed) return "";
    return library_count(library)
               ? "They are kept in this browser only. Back them up to keep them safe."
               : "None yet. Start one above, or drop a map from Tiled here.";
}

static void compose_bar(Studio *studio, Rect bar) {
    gui_fill(&studio->gui, bar, COLOUR_NIGHT);
    bar = rect_grow(bar, -2);
    order_button(studio, cut_left(&bar, BUTTON_SIDE), "All games");
    order_plate(studio, &bar, "Restore", false);
    order_plate(studio, &bar, "Back up", false);
    order_plate(studio, &bar, "Open files", false);
    gui_label(&studio->gui, rect_move(bar, 4, 0), "Map Studio", COLOUR_PAPER, ALIGN_LEFT);
}

void home_compose(Studio *studio) {
    Gui *gui = &studio->gui;
    Rect window = {0, 0, gui->size.x, gui->size.y};
    gui_fill(gui, window, COLOUR_INK);
    if (studio->wanted_map) return;
    compose_bar(studio, cut_top(&window, BUTTON_SIDE + 4));
    Rect page = gui_begin_scroll(gui, window, &studio->home_scroll);
    Flow flow = {.columns = int_clamp((page.width - GAP) / (CARD_WIDTH + GAP), 1, MOST_COLUMNS)};
    flow.rest = rect_centred(page, flow.columns * (CARD_WIDTH + GAP) - GAP, page.height);
    begin_section(gui, &flow, "Make a level for");
    for (int i = 0; i < arrlen(studio->covers); i++)
        compose_card(gui, next_card(&flow, GAME_HEIGHT), studio->covers[i].sprites,
                     (Control){studio->desk.product->games[i]->title, {sources_offer, i}});
    begin_section(gui, &flow, "Your maps");
    for (int i = 0; i < library_count(&studio->library); i++)
        compose_map(studio, next_card(&flow, MAP_HEIGHT), i);
    const char *note = note_on_maps(studio);
    gui_words(
        gui,
        rect_move(cut_top(&flow.rest, gui_words_height(gui, flow.rest.width, note) + GAP), 1, 0),
        note, studio->library.is_blocked ? RGB(0xf8755a) : COLOUR_MUTED);
    gui_end_scroll(gui, iv2(0, flow.rest.y - page.y));
}
