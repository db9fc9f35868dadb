// Everything that has a button or a shortcut. The bars, the keys and the sheet of shortcuts all
// read this one table. Where Tiled has a shortcut for the same thing, it is Tiled's.
#include "studio/state.h"

#include "base/string.h"

#include <stdlib.h>

static void undo(Studio *studio, int redoes) {
    (redoes ? document_redo : document_undo)(&studio->document);
}

static bool can_undo(Studio *studio) {
    return document_can_undo(&studio->document);
}

static bool can_redo(Studio *studio) {
    return document_can_redo(&studio->document);
}

static bool can_rotate(Studio *studio) {
    return studio_map(studio)->grid.orientation == ORTHOGONAL;
}

static bool has_layer(Studio *studio) {
    return studio->layer;
}

static bool is_tool(const Studio *studio, int tool) {
    return studio->tool == (Tool)tool;
}

static void flick(Studio *studio, int which) {
    studio->switches[which] = !studio->switches[which];
}

static bool is_switched_on(const Studio *studio, int which) {
    return studio->switches[which];
}

// About the pointer if it is over the map, and otherwise about the middle.
static void zoom(Studio *studio, int step) {
    View *view = &studio->view;
    ivec2s place =
        events_hover_cell(studio, &(ivec2s){}) ? studio->gui.hover : rect_centre(view->area);
    view_zoom_to(view, &studio->document, step ? view->level + step : 0, place);
}

static void fit(Studio *studio, int) {
    view_fit(&studio->view, &studio->document);
}

static void play_from_pointer(Studio *studio, int) {
    if (events_hover_cell(studio, &(ivec2s){}))
        trial_play_from(studio, view_to_map(&studio->view, studio->gui.hover));
    else tool_choose(studio, TOOL_PLAY_FROM);
}

static bool is_choosing_where(const Studio *studio, int) {
    return studio->tool == TOOL_PLAY_FROM;
}

static bool is_marking(const Studio *studio, int) {
    return studio->mark;
}

static void save_now(Studio *studio, int) {
    library_retry(&studio->library);
    saving_save(studio);
    if (saving_state(studio) == SAVING_FAILED) download_offer(studio, 0);
    else studio_say(studio, "Every change is saved in this browser as you work.");
}

static void show_maps(Studio *studio, int) {
    recall_show_place(studio, "");
    recall_name_place(studio, true);
}

static void ask_for_map(Studio *studio, int) {
    app_ask_for_map(studio->desk.app);
}

void order_pick_files(Studio *studio, int) {
    requests_add(studio->desk.requests, REQUEST_PICK, "files");
}

static void leave(Studio *studio, int) {
    app_leave_studio(studio->desk.app);
}

#define TOOL(tool) {tool_choose, tool}, .is_on = is_tool
#define SWITCH(which) {flick, which}, .is_on = is_switched_on

const Order studio_orders[] = {
    {"Tools"},
    {"Brush", "B", GLYPH_BRUSH, TOOL(TOOL_BRUSH)},
    {"Next terrain", "T", GLYPH_TERRAIN, {brush_take_next_swatch}},
    {"Eraser", "E", GLYPH_ERASER, TOOL(TOOL_ERASER)},
    {"Line", "L", GLYPH_LINE, TOOL(TOOL_LINE)},
    {"Rectangle", "P", GLYPH_RECTANGLE, TOOL(TOOL_RECTANGLE)},
    {"Flood fill", "F", GLYPH_BUCKET, TOOL(TOOL_FILL)},
    {"Fill the view", "Shift+F", GLYPH_FILL_VIEW, {tool_fill_view}},
    {"Pick tiles", "I", GLYPH_PICKER, TOOL(TOOL_PICKER)},
    {"Select cells", "R", GLYPH_SELECT, TOOL(TOOL_SELECT)},
    {"Select objects", "S", GLYPH_ARROW, TOOL(TOOL_OBJECTS)},
    {"Place objects", "O", GLYPH_PLACE, TOOL(TOOL_PLACE)},
    {"Pan", "M", GLYPH_HAND, TOOL(TOOL_HAND)},
    {"Larger brush", "]", GLYPH_PLUS, {brush_resize, 1}},
    {"Smaller brush", "[", GLYPH_NONE, {brush_resize, -1}},

    {"Editing"},
    {"Undo", "Ctrl+Z", GLYPH_UNDO, {undo}, can_undo, .repeats = true},
    {"Redo", "Ctrl+Y Ctrl+Shift+Z", GLYPH_REDO, {undo, true}, can_redo, .repeats = true},
    {"Cut", "Ctrl+X", GLYPH_CUT, {selection_copy, true}, selection_exists},
    {"Copy", "Ctrl+C", GLYPH_COPY, {selection_copy}, selection_exists},
    {"Paste", "Ctrl+V", GLYPH_PASTE, {selection_paste}, selection_can_paste},
    {"Duplicate", "Ctrl+D Ctrl+J", GLYPH_COPY, {selection_duplicate}, selection_exists},
    {"Delete", "Delete Backspace", GLYPH_BIN, {selection_delete}, selection_exists},
    {"Select all", "Ctrl+A", GLYPH_SELECT, {selection_all, true}},
    {"Select none", "Escape Ctrl+Shift+A", GLYPH_NONE, {selection_all}},
    {"Select in all layers", "A", GLYPH_LAYERS, SWITCH(TAKES_ALL_LAYERS)},
    {"Flip across", "X", GLYPH_MIRROR, {selection_turn, TURN_MIRROR}},
    {"Flip over", "Y", GLYPH_UPSIDE_DOWN, {selection_turn, TURN_UPSIDE_DOWN}},
    {"Turn right", "Z", GLYPH_ROTATE, {selection_turn, TURN_RIGHT}, can_rotate},
    {"Turn left", "Shift+Z", GLYPH_NONE, {selection_turn, TURN_LEFT}, can_rotate},

    {"Layers"},
    {"New tile layer", nullptr, GLYPH_TILES, {layers_add, LAYER_TILES}},
    {"New object layer", nullptr, GLYPH_OBJECTS, {layers_add, LAYER_OBJECTS}},
    {"Layer above", "PageUp", GLYPH_NONE, {layers_step, true}, has_layer},
    {"Layer below", "PageDown", GLYPH_NONE, {layers_step}, has_layer},
    {"Raise layer", "Ctrl+Shift+ArrowUp", APP_GLYPH(ICON_UP), {layers_move, true}, has_layer},
    {"Lower layer", "Ctrl+Shift+ArrowDown", APP_GLYPH(ICON_DOWN), {layers_move}, has_layer},
    {"Rename layer", "F2", GLYPH_PENCIL, {layers_rename}, has_layer},
    {"Delete layer", nullptr, GLYPH_BIN, {layers_delete}, has_layer},
    {"Hide or show", "Ctrl+H", GLYPH_EYE, {layers_toggle, FLAG_VISIBLE}, has_layer},
    {"Lock or unlock", "Ctrl+L", GLYPH_LOCKED, {layers_toggle, FLAG_LOCKED}, has_layer},

    {"View"},
    {"Zoom in", "+ = Ctrl++ Ctrl+=", GLYPH_ZOOM_IN, {zoom, 1}, .repeats = true},
    {"Zoom out", "- Ctrl+-", GLYPH_ZOOM_OUT, {zoom, -1}, .repeats = true},
    {"Life size", "Ctrl+0", GLYPH_NONE, {zoom}},
    {"Whole map", "Ctrl+/ 0", GLYPH_FIT, {fit}},
    {"Grid", "Ctrl+G G", GLYPH_GRID, SWITCH(SHOWS_GRID)},
    {"Fade layers above", "H", GLYPH_LIGHT, SWITCH(LIGHTS_LAYER)},
    {"Animate", nullptr, GLYPH_WAVES, SWITCH(SHOWS_MOTION)},

    {"The map"},
    {"Play", "Enter", APP_GLYPH(ICON_PLAY), {trial_play}},
    {"Play from the pointer",
     "Shift+Enter",
     GLYPH_PLAY_HERE,
     {play_from_pointer},
     .is_on = is_choosing_where},
    {"Check", "K", GLYPH_ROUTE, {trial_check}},
    {"Resize the map", nullptr, GLYPH_RESIZE, {resize_open}},
    {"Add your own tiles", nullptr, GLYPH_PICTURE, {order_pick_files}},
    {"Mark tiles", nullptr, GLYPH_SOLID, {marks_switch}, .is_on = is_marking},
    {"Save now", "Ctrl+S", GLYPH_DISK, {save_now}},
    {"Download", "Ctrl+E", GLYPH_DOWNLOAD, {download_offer}},
    {"Share", "Ctrl+K", APP_GLYPH(ICON_SHARE), {share_offer}},
    {"Open files", "Ctrl+O", APP_GLYPH(ICON_FOLDER), {ask_for_map}},
    {"Your maps", nullptr, APP_GLYPH(ICON_LEVELS), {show_maps}},
    {"Back up", nullptr, GLYPH_DOWNLOAD, {backup_begin}},
    {"Restore", nullptr, GLYPH_UPLOAD, {order_pick_files}},
    {"All games", nullptr, APP_GLYPH(ICON_HOME), {leave}},
    {"Shortcuts", "? F1", GLYPH_HELP, {shortcuts_open}},
    {},
};

const Order *order_named(const char *name) {
    for (const Order *order = studio_orders; order->name; order++)
        if (string_is(order->name, name)) return order;
    abort();
}

const char *tool_name(Tool tool) {
    for (const Order *order = studio_orders; order->name; order++)
        if (deed_is(order->deed, (Deed){tool_choose, (int)tool})) return order->name;
    return "Play from the pointer";
}

Control order_control(Studio *studio, const Order *order) {
    return (Control){order->name, order->deed, order->keys,
                     order->is_on && order->is_on(studio, order->deed.argument),
                     order->can && !order->can(studio)};
}

void order_button(Studio *studio, Rect rect, const char *name) {
    const Order *order = order_named(name);
    gui_button(&studio->gui, rect, order->glyph, order_control(studio, order));
}

void order_plate(Studio *studio, Rect *bar, const char *name, bool is_main) {
    const Order *order = order_named(name);
    Control control = order_control(studio, order);
    control.is_on = is_main;
    control.has_tip = order->keys;
    gui_plate(&studio->gui, cut_right(bar, gui_plate_width(&studio->gui, name)), order->glyph,
              control);
}
