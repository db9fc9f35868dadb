// A panel over everything else, and the simplest kind, which is a list of things to do.
#include "studio/state.h"

#include "base/containers.h"
#include "base/string.h"

#include <stdio.h>

enum { PADDING = 6, MENU_WIDTH = 200, BUTTON_WIDTH = 64, NUMBER_WIDTH = 56 };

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
    snprintf(studio->dialog.title, sizeof studio->dialog.title, "%s", title);
    requests_add(studio->desk.requests, REQUEST_ANNOUNCE, title);
}

Rect dialog_frame(Studio *studio, ivec2s size) {
    Gui *gui = &studio->gui;
    Rect window = {0, 0, gui->size.x, gui->size.y};
    Rect panel = rect_centred(window, int_min(size.x + 2 * PADDING, window.width - 8),
                              int_min(size.y + BUTTON_SIDE + 2 * PADDING, window.height - 8));
    gui_begin_modal(gui);
    gui_control(gui, window, (Control){.deed = {dialog_close, 1}});
    gui_fill(gui, window, colour_fade(COLOUR_INK, 170));
    gui_control(gui, panel, (Control){});
    gui_panel(gui, panel, COLOUR_NIGHT, COLOUR_MUTED);
    Rect bar = rect_move(cut_top(&panel, BUTTON_SIDE), -2, 2);
    Rect cross = cut_right(&bar, BUTTON_SIDE);
    // The keyboard has Escape for this, so it has no name to take the focus by.
    bool is_lit = gui_control(gui, cross, (Control){.deed = {dialog_close, 2}});
    gui_glyph(gui, cross, APP_GLYPH(ICON_CLOSE), is_lit ? COLOUR_PAPER : COLOUR_MUTED);
    cut_left(&bar, PADDING + 2);
    gui_label(gui, bar, studio->dialog.title, COLOUR_GOLD, ALIGN_LEFT);
    return rect_grow(panel, -PADDING);
}

static void choose_item(Studio *studio, int index) {
    Deed deed = studio->dialog.items[index].deed;
    studio->dialog.compose = nullptr;
    studio->gui.focused = 0;
    deed.run(studio, deed.argument);
}

static void compose_menu(Studio *studio) {
    Gui *gui = &studio->gui;
    Dialog *dialog = &studio->dialog;
    int count = (int)arrlen(dialog->items);
    int words = *dialog->words ? gui_words_height(gui, MENU_WIDTH - 4, dialog->words) + PADDING : 0;
    Rect room = dialog_frame(studio, iv2(MENU_WIDTH, words + count * BUTTON_SIDE));
    gui_words(gui, rect_grow(cut_top(&room, words), -2), dialog->words, COLOUR_SILVER);
    Rect rest = gui_begin_scroll(gui, room, &dialog->scroll);
    for (int i = 0; i < count; i++) {
        const MenuItem *item = &dialog->items[i];
        Rect row = cut_top(&rest, BUTTON_SIDE);
        if (item->deed.run)
            gui_item(gui, row, item->glyph, (Control){item->label, {choose_item, i}});
        else gui_label(gui, rect_move(row, 3, 2), item->label, COLOUR_MUTED, ALIGN_LEFT);
    }
    gui_end_scroll(gui, iv2(0, count * BUTTON_SIDE));
}

void dialog_open_menu(Studio *studio, const char *title, const char *words) {
    dialog_open(studio, compose_menu, title);
    snprintf(studio->dialog.words, sizeof studio->dialog.words, "%s", words);
}

void dialog_add_item(Studio *studio, Glyph glyph, const char *label, Deed deed) {
    MenuItem item = {.glyph = glyph, .deed = deed};
    snprintf(item.label, sizeof item.label, "%s", label);
    arrput(studio->dialog.items, item);
}

void dialog_number(Studio *studio, Rect row, const char *label, int value, Deed edit) {
    Gui *gui = &studio->gui;
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    Rect field = cut_right(&row, NUMBER_WIDTH);
    gui_label(gui, rect_move(row, 2, 0), label, COLOUR_SILVER, ALIGN_LEFT);
    bool is_lit = gui_control(gui, field, (Control){label, edit, .is_field = true});
    gui_panel(gui, rect_grow(field, -1), COLOUR_INK, is_lit ? COLOUR_MUTED : COLOUR_EDGE);
    gui_label(gui, field, text, COLOUR_PAPER, ALIGN_CENTRE);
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

void dialog_buttons(Studio *studio, Rect row, const char *label, Deed deed) {
    studio->dialog.accept = deed;
    gui_plate(&studio->gui, cut_right(&row, BUTTON_WIDTH), GLYPH_NONE,
              (Control){label, deed, .is_on = true});
    gui_plate(&studio->gui, rect_move(cut_right(&row, BUTTON_WIDTH), -2, 0), GLYPH_NONE,
              (Control){"Cancel", {dialog_close}});
}
