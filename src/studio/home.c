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
    FULL_BAR_WIDTH = 280,
    LONGEST_NAME_IN_LABEL = 40
};
enum {
    CARD_WIDTH = PICTURE_WIDTH + 2 * BORDER,
    GAME_HEIGHT = PICTURE_HEIGHT + 22,
    MAP_HEIGHT = GAME_HEIGHT + 12
};

// In a compact window a card is a strip, with its picture at half the size and its words beside it.
enum { STRIP_HEIGHT = PICTURE_HEIGHT / 2 + 2 * BORDER, LEAST_STRIP_WIDTH = 150, STRIP_GAP = 4 };

// Cards in rows, down a page.
typedef struct {
    Rect rest, row;
    int columns, placed, width, gap;
} Flow;

static Flow flow_in(const Gui *gui, Rect page) {
    Flow flow = {.gap = gui->is_compact ? STRIP_GAP : GAP};
    int least = gui->is_compact ? LEAST_STRIP_WIDTH : CARD_WIDTH;
    page.x += SCROLL_BAR_WIDTH;
    page.width -= SCROLL_BAR_WIDTH;
    flow.columns = int_clamp((page.width + flow.gap) / (least + flow.gap), 1, MOST_COLUMNS);
    flow.width = gui->is_compact ? (page.width + flow.gap) / flow.columns - flow.gap : CARD_WIDTH;
    flow.rest = rect_centred(page, flow.columns * (flow.width + flow.gap) - flow.gap, page.height);
    return flow;
}

static Rect next_card(const Gui *gui, Flow *flow, int height) {
    if (gui->is_compact) height = STRIP_HEIGHT;
    if (flow->placed++ % flow->columns == 0) flow->row = cut_top(&flow->rest, height + flow->gap);
    Rect slot = cut_left(&flow->row, flow->width + flow->gap);
    return (Rect){slot.x, slot.y, flow->width, height};
}

static void begin_section(Gui *gui, Flow *flow, const char *heading) {
    flow->placed = 0;
    gui_label(gui, rect_move(cut_top(&flow->rest, HEADING), 1, 2), heading, COLOUR_GOLD,
              ALIGN_LEFT);
}

// Returns the room under its name. A map's has a second line and a button.
static Rect compose_card(Gui *gui, Rect card, const Sprite *picture, Control control, bool is_map) {
    bool is_lit = gui_control(gui, card, control);
    gui_panel(gui, card, COLOUR_PANEL, is_lit ? COLOUR_GOLD : COLOUR_EDGE);
    card = rect_grow(card, -BORDER);
    Rect frame =
        gui->is_compact ? cut_left(&card, PICTURE_WIDTH / 2) : cut_top(&card, PICTURE_HEIGHT);
    gui_fill(gui, frame, COLOUR_INK);
    frame = gui_pixels(gui, frame);
    if (picture)
        canvas_styled(&gui->canvas, picture, frame.x, frame.y,
                      (Style){0, frame.width, frame.height});
    if (gui->is_compact) {
        cut_left(&card, STRIP_GAP);
        cut_right(&card, is_map ? BUTTON_SIDE - BORDER : 0);
        card = rect_centred(card, card.width, (1 + is_map) * TEXT_HEIGHT);
    } else card = rect_move(rect_centred(card, card.width - 2, card.height), 0, 2);
    gui_label(gui, cut_top(&card, TEXT_HEIGHT), control.label, is_lit ? COLOUR_GOLD : COLOUR_PAPER,
              ALIGN_LEFT);
    return card;
}

static void open_map(Studio *studio, int index) {
    if (index < library_count(&studio->library))
        recall_open(studio, studio->library.cards[index].key, false);
}

static void open_chosen(Studio *studio, int as_copy) {
    recall_open(studio, studio->dialog.key, as_copy);
}

static void delete_chosen(Studio *studio, int) {
    MapKey key = studio->dialog.key;
    if (!recall_find(studio, key)) return;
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
    Rect foot = compose_card(gui, rect, card_thumbnail(card),
                             (Control){card->name, {open_map, index}}, true);
    Buffer more = {};
    buffer_add_text(&more, "More for ");
    string_add_line(&more, card->name, LONGEST_NAME_IN_LABEL);
    Rect button = rect_move(cut_right(&rect, BUTTON_SIDE), -1, 0);
    if (!gui->is_compact) button = rect_move(cut_bottom(&button, ROW_HEIGHT), 0, -1);
    gui_button(gui, button, GLYPH_MENU, (Control){more.bytes, {offer_more, index}});
    buffer_free(&more);
    char text[64];
    snprintf(text, sizeof text, "%d-%02d-%02d", card->date / 10000, card->date / 100 % 100,
             card->date % 100);
    foot.height = TEXT_HEIGHT;
    if (card->has_failed) gui_label(gui, foot, "Not saved", COLOUR_ALARM, ALIGN_LEFT);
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
    if (bar.width < FULL_BAR_WIDTH) orders_menu_button(studio, cut_right(&bar, BUTTON_SIDE));
    else {
        order_plate(studio, &bar, "Restore", false);
        order_plate(studio, &bar, "Back up", false);
        order_plate(studio, &bar, "Open files", false);
    }
    gui_label(&studio->gui, rect_move(bar, 4, 0), "Map Studio", COLOUR_PAPER, ALIGN_LEFT);
}

void home_compose(Studio *studio) {
    Gui *gui = &studio->gui;
    Rect window = gui_window(gui);
    gui_fill(gui, window, COLOUR_INK);
    if (studio->wanted_map) return;
    compose_bar(studio, cut_top(&window, BUTTON_SIDE + 4));
    Rect page = gui_begin_scroll(gui, window, &studio->home_scroll);
    Flow flow = flow_in(gui, page);
    begin_section(gui, &flow, "Make a level for");
    for (int i = 0; i < arrlen(studio->covers); i++)
        compose_card(gui, next_card(gui, &flow, GAME_HEIGHT), studio->covers[i].sprites,
                     (Control){studio->desk.product->games[i]->title, {sources_offer, i}}, false);
    begin_section(gui, &flow, "Your maps");
    for (int i = 0; i < library_count(&studio->library); i++)
        compose_map(studio, next_card(gui, &flow, MAP_HEIGHT), i);
    const char *note = note_on_maps(studio);
    gui_words(
        gui,
        rect_move(cut_top(&flow.rest, gui_words_height(gui, flow.rest.width, note) + GAP), 1, 0),
        note, studio->library.is_blocked ? COLOUR_ALARM : COLOUR_MUTED);
    gui_end_scroll(gui, iv2(0, flow.rest.y - page.y));
}
