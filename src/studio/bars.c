// The rows of buttons round the map. In a compact window each has those that matter most.
#include "studio/state.h"

#include "base/memory.h"
#include "base/string.h"

#include <stdio.h>

enum { GAP = 5, NAME_AND_STATE_WIDTH = 110 };

static const char *const saving_words[] = {"Saved", "Saving…", "Not saved"};

static void take_name(Studio *studio, int, const char *text) {
    edit_property(&studio->document, map_root(studio_map(studio)), "title", nullptr,
                  *text ? text : nullptr);
    session_commit(studio);
}

static void rename_map(Studio *studio, int unused) {
    studio_ask(studio, (Deed){rename_map, unused}, session_name(studio), take_name);
}

// Where there is no room for the word, its colour says it.
static void compose_saving(Studio *studio, Rect rect) {
    static const Colour colours[] = {RGB(0x9bdb55), COLOUR_MUTED, COLOUR_ALARM};
    Gui *gui = &studio->gui;
    SavingState state = saving_state(studio);
    Control control = order_control(studio, order_named("Save now"));
    control.has_tip = true;
    gui_control(gui, rect, control);
    if (rect.width > BUTTON_SIDE)
        gui_label(gui, rect, saving_words[state], colours[state], ALIGN_CENTRE);
    else
        gui_glyph(gui, rect, state == SAVING_FAILED ? APP_GLYPH(ICON_WARNING) : GLYPH_DISK,
                  colours[state]);
}

static void compose_name(Studio *studio, Rect bar) {
    Gui *gui = &studio->gui;
    bool has_words = !gui->is_compact || bar.width >= NAME_AND_STATE_WIDTH;
    int reserved =
        has_words ? gui_label_width(gui, saving_words[SAVING_FAILED]) + GAP : BUTTON_SIDE;
    int wanted = int_max(gui_label_width(gui, session_name(studio)) + 2 * GAP, BUTTON_SIDE);
    Rect name = cut_left(&bar, int_min(wanted, bar.width - reserved));
    if (gui_control(gui, name, (Control){"Rename the map", {rename_map}, .has_tip = true}))
        gui_panel(gui, rect_grow(name, -1), COLOUR_EDGE, COLOUR_EDGE);
    cut_left(&name, GAP);
    gui_label(gui, name, session_name(studio), COLOUR_PAPER, ALIGN_LEFT);
    int word = gui_label_width(gui, saving_words[saving_state(studio)]) + GAP;
    compose_saving(studio, cut_left(&bar, has_words ? word : BUTTON_SIDE));
}

static void compose_full_top(Studio *studio, Rect *bar) {
    order_button(studio, cut_left(bar, BUTTON_SIDE), "All games");
    order_button(studio, cut_left(bar, BUTTON_SIDE), "Your maps");
    order_plate(studio, bar, "Play", true);
    order_button(studio, cut_right(bar, BUTTON_SIDE), "Play from the pointer");
    order_plate(studio, bar, "Check", false);
    order_plate(studio, bar, "Share", false);
    cut_right(bar, GAP);
    order_button(studio, cut_right(bar, BUTTON_SIDE), "Shortcuts");
    order_button(studio, cut_right(bar, BUTTON_SIDE), "Download");
    order_button(studio, cut_right(bar, BUTTON_SIDE), "Resize the map");
}

static void compose_compact_top(Studio *studio, Rect *bar) {
    static const char *const extras[] = {"Whole map", "Zoom in", "Zoom out", "Grid", "Download"};
    orders_menu_button(studio, cut_left(bar, BUTTON_SIDE));
    if (bar->width >= 2 * NAME_AND_STATE_WIDTH + 3 * BUTTON_SIDE) {
        order_plate(studio, bar, "Play", true);
        order_plate(studio, bar, "Check", false);
    } else {
        const Order *play = order_named("Play");
        gui_plate(&studio->gui, cut_right(bar, BUTTON_SIDE), play->glyph,
                  (Control){play->name, play->deed, .is_on = true});
        order_button(studio, cut_right(bar, BUTTON_SIDE), "Check");
    }
    order_button(studio, cut_right(bar, BUTTON_SIDE), "Redo");
    order_button(studio, cut_right(bar, BUTTON_SIDE), "Undo");
    for (int i = 0; i < COUNT(extras) && bar->width >= NAME_AND_STATE_WIDTH + 2 * BUTTON_SIDE; i++)
        order_button(studio, cut_right(bar, BUTTON_SIDE), extras[i]);
}

void bars_compose_top(Studio *studio, Rect bar) {
    gui_fill(&studio->gui, bar, COLOUR_NIGHT);
    (studio->gui.is_compact ? compose_compact_top : compose_full_top)(studio, &bar);
    compose_name(studio, bar);
}

void bars_compose_brush_size(Studio *studio, Rect rect) {
    char size[12];
    snprintf(size, sizeof size, "%d×", studio->brush_size);
    gui_button(&studio->gui, rect, GLYPH_NONE, (Control){"Brush size", {brush_resize}, "]"});
    gui_label(&studio->gui, rect, size, studio->brush_size > 1 ? COLOUR_GOLD : COLOUR_SILVER,
              ALIGN_CENTRE);
}

void bars_compose_second(Studio *studio, Rect bar) {
    static const char *const left[] = {"Undo",      "Redo",       nullptr,  "Flip across",
                                       "Flip over", "Turn right", nullptr,  "Cut",
                                       "Copy",      "Paste",      "Delete", "Select in all layers"};
    static const char *const right[] = {"Whole map", "Zoom in", "Zoom out",         nullptr,
                                        "Grid",      "Animate", "Fade layers above"};
    gui_fill(&studio->gui, bar, COLOUR_PANEL);
    bars_compose_brush_size(studio, cut_left(&bar, BUTTON_SIDE));
    for (int i = 0; i < COUNT(left); i++)
        if (left[i]) order_button(studio, cut_left(&bar, BUTTON_SIDE), left[i]);
        else cut_left(&bar, GAP);
    for (int i = 0; i < COUNT(right); i++)
        if (right[i]) order_button(studio, cut_right(&bar, BUTTON_SIDE), right[i]);
        else cut_right(&bar, GAP);
}

void bars_compose_tools(Studio *studio, Rect bar) {
    // Each is shown if there is room for so many. One that is in use takes the place of the last.
    static const struct {
        const char *name;
        int rank;
    } tools[] = {{"Brush", 1},          {"Eraser", 2},       {"Line", 8},
                 {"Rectangle", 3},      {"Flood fill", 6},   {"Fill the view", 11},
                 {"Pick tiles", 9},     {"Select cells", 7}, {"Select objects", 4},
                 {"Place objects", 10}, {"Pan", 5}};
    bool is_row = bar.width > bar.height;
    int places = int_min((is_row ? bar.width : bar.height) / BUTTON_SIDE, COUNT(tools));
    int ranks = places;
    for (int i = 0; i < COUNT(tools); i++)
        ranks -= tools[i].rank > places && string_is(tools[i].name, tool_name(studio->tool));
    gui_fill(&studio->gui, bar, COLOUR_PANEL);
    for (int i = 0; i < COUNT(tools) && places; i++) {
        if (tools[i].rank > ranks && !string_is(tools[i].name, tool_name(studio->tool))) continue;
        order_button(studio,
                     is_row ? cut_left(&bar, bar.width / places) : cut_top(&bar, BUTTON_SIDE),
                     tools[i].name);
        places--;
    }
}

void bars_compose_floating(Studio *studio, Rect view) {
    static const char *const names[] = {"Delete", "Cut",         "Copy",
                                        "Paste",  "Flip across", "Turn right"};
    if (studio->tool != TOOL_SELECT && studio->tool != TOOL_OBJECTS) return;
    int count = int_min(view.width / BUTTON_SIDE, COUNT(names));
    Rect bar = {view.x, view.y, count * BUTTON_SIDE, BUTTON_SIDE};
    gui_fill(&studio->gui, bar, COLOUR_PANEL);
    for (int i = 0; i < count; i++)
        order_button(studio, cut_left(&bar, BUTTON_SIDE), names[i]);
}

void bars_compose_status(Studio *studio, Rect bar) {
    Gui *gui = &studio->gui;
    const Map *map = studio_map(studio);
    const Layer *layer = session_layer(studio);
    char text[128];
    gui_fill(gui, bar, COLOUR_NIGHT);
    bar = rect_centred(bar, bar.width - 2 * GAP, bar.height);
    Rect area = document_area(&studio->document);
    snprintf(text, sizeof text, "%d×%d   %.*f%%", area.width, area.height,
             view_zoom(&studio->view) < 0.1, view_zoom(&studio->view) * 100);
    gui_label(gui, cut_right(&bar, gui_label_width(gui, text) + GAP), text, COLOUR_MUTED,
              ALIGN_RIGHT);
    ivec2s cell;
    if (events_hover_cell(studio, &cell)) {
        const TileKind *kind =
            layer ? map_kind(map, cells_get(&layer->cells, cell.x, cell.y)) : nullptr;
        Rect picked = studio->selection;
        int length = snprintf(text, sizeof text, "%d, %d  %.24s", cell.x, cell.y,
                              kind ? tile_name(kind) : "");
        if (!rect_is_empty(picked))
            snprintf(text + length, sizeof text - (size_t)length, " [%d×%d]", picked.width,
                     picked.height);
        gui_label(gui, cut_left(&bar, int_max(gui_label_width(gui, text) + GAP, 100)), text,
                  COLOUR_PAPER, ALIGN_LEFT);
    }
    gui_label(gui, bar, studio_tools[studio->tool].hint, COLOUR_MUTED, ALIGN_LEFT);
}
