// A panel over everything else, and the simplest kind, which is a list of things to do.
#include "studio/state.h"

#include "base/containers.h"
#include "base/string.h"

#include <stdio.h>

enum { MARGIN = 2, PADDING = 6, MENU_WIDTH = 200, BUTTON_WIDTH = 64, NUMBER_WIDTH = 56 };

void dialog_close(Studio *studio, int) {
    Dialog *dialog = &studio->dialog;
    arrfree(dialog->items);
    sprite_free(&dialog->picture);
    bundle_free(&dialog->files);
    arena_free(&dialog->arena);
    *dialog = (Dialog){};
    studio->answerer = nullptr;
    studio->gui.focused = 0;
    studio->gui.press = PRESS_NONE;
    studio->must_draw = studio->must_arrange = true;
}

void dialog_open(Studio *studio, void (*compose)(Studio *), const char *title) {
    events_end_stroke(studio, true);
    dialog_close(studio, 0);
    studio->dialog.compose = compose;
    if (!studio->is_warning) *studio->message = '\0';
    snprintf(studio->dialog.title, sizeof studio->dialog.title, "%s", title);
    requests_add(studio->desk.requests, REQUEST_ANNOUNCE, title);
}

int dialog_width(const Studio *studio, int wanted) {
    return int_clamp(studio->gui.size.x - 2 * (MARGIN + PADDING), 1, wanted);
}

static void compose_title(Studio *studio, Rect bar) {
    Gui *gui = &studio->gui;
    Rect cross = cut_right(&bar, BUTTON_SIDE);
    // The keyboard has Escape for this, so it has no name to take the focus by.
    bool is_lit = gui_control(gui, cross, (Control){.deed = {dialog_close, 2}});
    gui_glyph(gui, cross, APP_GLYPH(ICON_CLOSE), is_lit ? COLOUR_PAPER : COLOUR_MUTED);
    cut_left(&bar, PADDING + 4);
    gui_label(gui, bar, studio->dialog.title, COLOUR_GOLD, ALIGN_LEFT);
}

Rect dialog_begin(Studio *studio, ivec2s size) {
    Gui *gui = &studio->gui;
    Dialog *dialog = &studio->dialog;
    Rect window = gui_window(gui);
    int foot = dialog->accept.run ? BUTTON_SIDE + PADDING : 0;
    Rect panel = rect_centred(
        window, size.x + 2 * PADDING,
        int_min(BUTTON_SIDE + MARGIN + size.y + foot + PADDING, window.height - 2 * MARGIN));
    gui_begin_modal(gui);
    gui_control(gui, window, (Control){.deed = {dialog_close, 1}});
    gui_fill(gui, window, colour_fade(COLOUR_INK, 170));
    gui_control(gui, panel, (Control){});
    gui_panel(gui, panel, COLOUR_NIGHT, COLOUR_MUTED);
    compose_title(studio, rect_move(cut_top(&panel, BUTTON_SIDE + MARGIN), -2, 1));
    cut_left(&panel, PADDING);
    cut_bottom(&panel, PADDING);
    dialog->foot = cut_bottom(&panel, foot);
    dialog->height = size.y;
    // The bar goes in the padding.
    Rect room = gui_begin_scroll(gui, panel, &dialog->scroll);
    return (Rect){room.x, room.y, size.x, size.y};
}

void dialog_end(Studio *studio) {
    Gui *gui = &studio->gui;
    const Dialog *dialog = &studio->dialog;
    gui_end_scroll(gui, iv2(0, dialog->height));
    if (!dialog->accept.run) return;
    Rect row = dialog->foot;
    cut_top(&row, PADDING);
    cut_right(&row, PADDING);
    gui_plate(gui, cut_right(&row, BUTTON_WIDTH), GLYPH_NONE,
              (Control){dialog->accept_label, dialog->accept, .is_on = true});
    gui_plate(gui, rect_move(cut_right(&row, BUTTON_WIDTH), -2, 0), GLYPH_NONE,
              (Control){"Cancel", {dialog_close}});
}

static void choose_item(Studio *studio, int index) {
    Deed deed = studio->dialog.items[index].deed;
    studio->dialog.compose = nullptr;
    studio->gui.focused = 0;
    deed.run(studio, deed.argument);
}

// Returns their height.
static int compose_items(Studio *studio, Rect room, int columns, bool only_measures) {
    Gui *gui = &studio->gui;
    const MenuItem *items = studio->dialog.items;
    int count = (int)arrlen(items);
    int width = room.width / columns;
    int top = room.y;
    for (int first = 0, end = 0; first < count; first = end) {
        // A heading has a row to itself.
        int height = 0;
        do
            height = int_max(height, gui_item_height(gui, width, items[end].label));
        while (++end < int_min(first + columns, count) && items[first].deed.run &&
               items[end].deed.run);
        Rect row = cut_top(&room, height);
        for (int i = first; i < end && !only_measures; i++)
            if (items[i].deed.run)
                gui_item(gui, cut_left(&row, width), items[i].glyph,
                         (Control){items[i].label,
                                   {choose_item, i},
                                   .is_on = items[i].is_on,
                                   .is_disabled = items[i].is_disabled});
            else gui_label(gui, rect_move(row, 3, 2), items[i].label, COLOUR_MUTED, ALIGN_LEFT);
    }
    return room.y - top;
}

// In a window that is low and wide, a long one has two columns.
static void compose_menu(Studio *studio) {
    Gui *gui = &studio->gui;
    const Dialog *dialog = &studio->dialog;
    bool is_long = (arrlen(dialog->items) + 2) * BUTTON_SIDE > gui->size.y;
    int columns = is_long && gui->size.x >= 3 * MENU_WIDTH / 2 ? 2 : 1;
    int width = dialog_width(studio, columns * MENU_WIDTH);
    int words = *dialog->words ? gui_words_height(gui, width - 4, dialog->words) + PADDING : 0;
    int items = compose_items(studio, (Rect){.width = width}, columns, true);
    Rect room = dialog_begin(studio, iv2(width, words + items));
    gui_words(gui, rect_grow(cut_top(&room, words), -2), dialog->words, COLOUR_SILVER);
    compose_items(studio, room, columns, false);
    dialog_end(studio);
}

void dialog_open_menu(Studio *studio, const char *title, const char *words) {
    dialog_open(studio, compose_menu, title);
    snprintf(studio->dialog.words, sizeof studio->dialog.words, "%s", words);
}

MenuItem *dialog_add_item(Studio *studio, Glyph glyph, const char *label, Deed deed) {
    MenuItem item = {.glyph = glyph, .deed = deed};
    snprintf(item.label, sizeof item.label, "%s", label);
    arrput(studio->dialog.items, item);
    return &arrlast(studio->dialog.items);
}

void dialog_number(Studio *studio, Rect row, const char *label, int value, Deed edit) {
    Gui *gui = &studio->gui;
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    Rect field = cut_right(&row, NUMBER_WIDTH);
    gui_label(gui, rect_move(row, 2, 0), label, COLOUR_SILVER, ALIGN_LEFT);
    gui_label(gui, gui_field(gui, field, (Control){label, edit, .is_field = true}), text,
              COLOUR_PAPER, ALIGN_CENTRE);
}

void dialog_ask_number(Studio *studio, Deed edit, int value, Answerer *answerer) {
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    studio_ask(studio, edit, text, answerer);
}

bool dialog_read_number(Studio *studio, const char *text, int least, int most, int *number) {
    int64_t value = 0;
    if (string_to_number(text, least, most, &value)) {
        *number = (int)value;
        return true;
    }
    char warning[80];
    snprintf(warning, sizeof warning, "That must be a whole number from %d to %d.", least, most);
    return studio_warn(studio, warning);
}

void dialog_set_button(Studio *studio, const char *label, Deed deed) {
    studio->dialog.accept = deed;
    studio->dialog.accept_label = label;
}
