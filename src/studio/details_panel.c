// Shows the details of something, each as a row to press and change.
#include "studio/details.h"

#include "base/containers.h"
#include "base/memory.h"
#include "base/string.h"

#include <stdio.h>
#include <strings.h>

enum { NAME_WIDTH = 54, REMOVE_WIDTH = 12 };

// Returns false if the list has changed, and no longer has it.
static bool find_detail(Studio *studio, int index, Detail *detail) {
    Detail *list = details_list(studio);
    bool is_there = index < arrlen(list);
    if (is_there) *detail = list[index];
    arrfree(list);
    return is_there;
}

static void take_value(Studio *studio, int index, const char *text) {
    Detail detail;
    if (find_detail(studio, index, &detail) &&
        (detail.value || !text || !string_is(detail.what.usual, text)))
        details_set(studio, detail, text);
}

static void unset(Studio *studio, int index) {
    take_value(studio, index, nullptr);
}

static void take_choice(Studio *studio, int item) {
    take_value(studio, studio->dialog.row, studio->dialog.items[item].label);
}

static void offer_choices(Studio *studio, int index, Detail detail) {
    dialog_open_menu(studio, detail.what.name, "");
    studio->dialog.row = index;
    char *word = arena_text(&studio->dialog.arena, detail.what.choices);
    for (int i = 0; word && *word; i++) {
        char *rest = string_split(word, ' ');
        bool is_chosen = string_is(detail.value ? detail.value : detail.what.usual, word);
        dialog_add_item(studio, is_chosen ? APP_GLYPH(ICON_TICK) : GLYPH_BLANK, word,
                        (Deed){take_choice, i});
        word = rest;
    }
}

static bool is_nested(Detail detail) {
    return string_is(detail.what.type, "class") || string_is(detail.what.type, "list");
}

static void change(Studio *studio, int index) {
    Detail detail;
    if (!find_detail(studio, index, &detail)) return;
    const char *shown = detail.value ? detail.value : detail.what.usual;
    if (is_nested(detail))
        studio_warn(studio, "A property with members is kept as it is. Change it in Tiled.");
    else if (detail.what.choices) offer_choices(studio, index, detail);
    else if (string_is(detail.what.type, "bool"))
        details_set(studio, detail, string_is(shown, "true") ? "false" : "true");
    else studio_ask(studio, (Deed){change, index}, shown ? shown : "", take_value);
}

static void take_new_name(Studio *studio, int, const char *name) {
    Detail *list = details_list(studio);
    bool is_new = list && !string_is_blank(name);
    for (ptrdiff_t i = 0; i < arrlen(list); i++)
        is_new &= list[i].holding != HELD_AS_PROPERTY || !list[i].value ||
                  strcasecmp(list[i].what.name, name) != 0;
    arrfree(list);
    if (is_new) details_set(studio, (Detail){{name}}, "");
}

static void add_property(Studio *studio, int unused) {
    studio_ask(studio, (Deed){add_property, unused}, "", take_new_name);
}

static const char *label_of(Detail detail) {
    static const char *const labels[] = {"class",       "backdrop",   "cell width",
                                         "cell height", "offset x",   "offset y",
                                         "parallax x",  "parallax y", "tint"};
    int index =
        string_find_word(detail.what.name, "type backgroundcolor tilewidth tileheight offsetx "
                                           "offsety parallaxx parallaxy tintcolor");
    return detail.holding == HELD_AS_ATTRIBUTE && index >= 0 ? labels[index] : detail.what.name;
}

static void compose_detail(Studio *studio, Rect row, Detail detail, int index) {
    Gui *gui = &studio->gui;
    char label[64];
    snprintf(label, sizeof label, "Remove %.40s", detail.what.name);
    cut_left(&row, 3);
    gui_label(gui, cut_left(&row, NAME_WIDTH), label_of(detail), COLOUR_SILVER, ALIGN_LEFT);
    if (detail.holding == HELD_AS_PROPERTY && detail.value) {
        Rect cross = cut_right(&row, gui->is_compact ? BUTTON_SIDE : REMOVE_WIDTH);
        bool is_lit = gui_control(gui, cross, (Control){label, {unset, index}, .has_tip = true});
        gui_label(gui, cross, "×", is_lit ? COLOUR_RED : COLOUR_MUTED, ALIGN_CENTRE);
    }
    Control control = {label_of(detail), {change, index}};
    control.is_field =
        !is_nested(detail) && !detail.what.choices && !string_is(detail.what.type, "bool");
    control.is_roomy = !detail.what.type && detail.holding != HELD_AS_ATTRIBUTE;
    const char *shown = detail.value ? detail.value : detail.what.usual;
    if (is_nested(detail)) shown = "…";
    gui_label(gui, gui_field(gui, row, control), shown ? shown : "",
              detail.value ? COLOUR_PAPER : COLOUR_DIM, ALIGN_LEFT);
}

static void choose_subject(Studio *studio, int subject) {
    studio->subject = (Subject)subject;
    studio->scrolls[TAB_DETAILS].at.y = 0;
}

void details_compose(Studio *studio, Rect area) {
    static const char *const subjects[] = {"Map", "Layer", "Object", "Tile"};
    Gui *gui = &studio->gui;
    Rect bar = cut_top(&area, BUTTON_SIDE);
    int spare = bar.width;
    for (int i = 0; i < COUNT(subjects); i++)
        spare -= gui_label_width(gui, subjects[i]);
    for (int i = 0; i < COUNT(subjects); i++)
        gui_plate(
            gui, cut_left(&bar, gui_label_width(gui, subjects[i]) + spare / COUNT(subjects)),
            GLYPH_NONE,
            (Control){subjects[i], {choose_subject, i}, .is_on = studio->subject == (Subject)i});
    Detail *list = details_list(studio);
    int count = (int)arrlen(list);
    Rect rest = gui_begin_scroll(gui, area, &studio->scrolls[TAB_DETAILS]);
    int top = rest.y;
    if (studio->subject == ABOUT_OBJECT && objects_count(studio) > 1) {
        char note[48];
        snprintf(note, sizeof note, "A change goes for all %d.", objects_count(studio));
        gui_label(gui, rect_move(cut_top(&rest, ROW_HEIGHT), 3, 0), note, COLOUR_GOLD, ALIGN_LEFT);
    }
    for (int i = 0; i < count; i++)
        compose_detail(studio, cut_top(&rest, gui_row_height(gui)), list[i], i);
    if (count)
        gui_item(gui, cut_top(&rest, BUTTON_SIDE), GLYPH_PLUS,
                 (Control){"Add a property", {add_property}});
    else
        gui_words(gui, rect_grow(rest, -4),
                  studio->subject == ABOUT_TILE ? "Choose one tile under Tiles."
                                                : "Select one, and its details will be here.",
                  COLOUR_MUTED);
    gui_end_scroll(gui, iv2(0, rest.y - top));
    arrfree(list);
}
