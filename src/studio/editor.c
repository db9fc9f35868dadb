// The screen on which a map is edited: bars round the view, and a panel beside it.
#include "studio/state.h"

#include "base/memory.h"
#include "gfx/shapes.h"
#include "map/grid.h"

#include <stdio.h>

enum { PANEL_WIDTH = 140, STATUS_HEIGHT = 14, MINIMAP_SIDE = 64, MINIMAP_LENGTH = 100, GAP = 5 };

Rect editor_view_area(const Studio *studio) {
    ivec2s size = studio->gui.size;
    return (Rect){BUTTON_SIDE, 2 * BUTTON_SIDE, size.x - BUTTON_SIDE - PANEL_WIDTH,
                  size.y - 2 * BUTTON_SIDE - STATUS_HEIGHT};
}

ivec2s editor_minimap_room(const Studio *studio) {
    return iv2(MINIMAP_LENGTH * studio->gui.unit, MINIMAP_SIDE * studio->gui.unit);
}

static void take_name(Studio *studio, int, const char *text) {
    edit_property(&studio->document, map_root(studio_map(studio)), "title", nullptr,
                  *text ? text : nullptr);
    session_commit(studio);
}

static void rename_map(Studio *studio, int unused) {
    studio_ask(studio, (Deed){rename_map, unused}, session_name(studio), take_name);
}

static void compose_name(Studio *studio, Rect bar) {
    static const char *const states[] = {"Saved", "Saving…", "Not saved"};
    static const Colour colours[] = {RGB(0x9bdb55), COLOUR_MUTED, RGB(0xf8755a)};
    Gui *gui = &studio->gui;
    SavingState state = saving_state(studio);
    int width = int_min(gui_label_width(gui, session_name(studio)) + 2 * GAP,
                        bar.width - gui_label_width(gui, states[SAVING_FAILED]) - GAP);
    Rect name = cut_left(&bar, width);
    if (gui_control(gui, name, (Control){"Rename the map", {rename_map}, .has_tip = true}))
        gui_panel(gui, rect_grow(name, -1), COLOUR_EDGE, COLOUR_EDGE);
    gui_label(gui, rect_centred(name, name.width - 2 * GAP, name.height), session_name(studio),
              COLOUR_PAPER, ALIGN_LEFT);
    Rect label = cut_left(&bar, gui_label_width(gui, states[state]) + GAP);
    Control control = order_control(studio, order_named("Save now"));
    control.has_tip = true;
    gui_control(gui, label, control);
    gui_label(gui, label, states[state], colours[state], ALIGN_CENTRE);
}

static void compose_top_bar(Studio *studio, Rect bar) {
    gui_fill(&studio->gui, bar, COLOUR_NIGHT);
    order_button(studio, cut_left(&bar, BUTTON_SIDE), "All games");
    order_button(studio, cut_left(&bar, BUTTON_SIDE), "Your maps");
    order_plate(studio, &bar, "Play", true);
    order_button(studio, cut_right(&bar, BUTTON_SIDE), "Play from the pointer");
    order_plate(studio, &bar, "Check", false);
    order_plate(studio, &bar, "Share", false);
    cut_right(&bar, GAP);
    order_button(studio, cut_right(&bar, BUTTON_SIDE), "Shortcuts");
    order_button(studio, cut_right(&bar, BUTTON_SIDE), "Download");
    order_button(studio, cut_right(&bar, BUTTON_SIDE), "Resize the map");
    compose_name(studio, bar);
}

static void compose_brush_size(Studio *studio, Rect rect) {
    char size[12];
    snprintf(size, sizeof size, "%d×", studio->brush_size);
    gui_button(&studio->gui, rect, GLYPH_NONE, (Control){"Brush size", {brush_resize}, "]"});
    gui_label(&studio->gui, rect, size, studio->brush_size > 1 ? COLOUR_GOLD : COLOUR_SILVER,
              ALIGN_CENTRE);
}

static void compose_second_bar(Studio *studio, Rect bar) {
    static const char *const left[] = {"Undo",      "Redo",       nullptr,  "Flip across",
                                       "Flip over", "Turn right", nullptr,  "Cut",
                                       "Copy",      "Paste",      "Delete", "Select in all layers"};
    static const char *const right[] = {"Whole map", "Zoom in", "Zoom out",         nullptr,
                                        "Grid",      "Animate", "Fade layers above"};
    gui_fill(&studio->gui, bar, COLOUR_PANEL);
    compose_brush_size(studio, cut_left(&bar, BUTTON_SIDE));
    for (int i = 0; i < COUNT(left); i++)
        if (left[i]) order_button(studio, cut_left(&bar, BUTTON_SIDE), left[i]);
        else cut_left(&bar, GAP);
    for (int i = 0; i < COUNT(right); i++)
        if (right[i]) order_button(studio, cut_right(&bar, BUTTON_SIDE), right[i]);
        else cut_right(&bar, GAP);
}

static void compose_tools(Studio *studio, Rect column) {
    static const char *const names[] = {"Brush",         "Eraser",       "Line",
                                        "Rectangle",     "Flood fill",   "Fill the view",
                                        "Pick tiles",    "Select cells", "Select objects",
                                        "Place objects", "Pan"};
    gui_fill(&studio->gui, column, COLOUR_PANEL);
    for (int i = 0; i < COUNT(names); i++)
        order_button(studio, cut_top(&column, BUTTON_SIDE), names[i]);
}

static void compose_status(Studio *studio, Rect bar) {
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

static void choose_tab(Studio *studio, int tab) {
    studio->tab = (PanelTab)tab;
}

static void compose_panel(Studio *studio, Rect panel) {
    static const char *const tabs[] = {"Tiles", "Objects", "Details"};
    static void (*const composers[])(Studio *, Rect) = {palette_compose, pieces_compose,
                                                        details_compose};
    Gui *gui = &studio->gui;
    gui_fill(gui, panel, COLOUR_NIGHT);
    gui_fill(gui, cut_left(&panel, 1), COLOUR_EDGE);
    layers_compose(studio, &panel);
    Rect row = cut_top(&panel, BUTTON_SIDE);
    gui_fill(gui, row, COLOUR_PANEL);
    for (int i = 0; i < COUNT(tabs); i++) {
        Rect tab = cut_left(&row, row.width / (COUNT(tabs) - i));
        bool is_lit = gui_control(gui, tab, (Control){tabs[i], {choose_tab, i}});
        bool is_on = studio->tab == (PanelTab)i;
        if (is_on || is_lit) gui_fill(gui, tab, is_on ? COLOUR_NIGHT : COLOUR_EDGE);
        if (is_on) gui_fill(gui, (Rect){tab.x, tab.y, tab.width, 1}, COLOUR_GOLD);
        gui_label(gui, tab, tabs[i], is_on ? COLOUR_GOLD : COLOUR_SILVER, ALIGN_CENTRE);
    }
    composers[studio->tab](studio, panel);
}

static void drag_minimap(Studio *studio, int, Pointer pointer) {
    double zoom = 0;
    Rect bounds = view_minimap_bounds(&studio->document, editor_minimap_room(studio), &zoom);
    view_centre(&studio->view, &studio->document,
                (Point){(bounds.x + pointer.place.x + 0.5) / zoom,
                        (bounds.y + pointer.place.y + 0.5) / zoom});
}

static void compose_minimap(Studio *studio) {
    Gui *gui = &studio->gui;
    const View *view = &studio->view;
    double zoom = 0;
    Rect bounds = view_minimap_bounds(&studio->document, editor_minimap_room(studio), &zoom);
    int margin = 4 * gui->unit;
    Rect place = {view->area.x + view->area.width - bounds.width - margin, view->area.y + margin,
                  bounds.width, bounds.height};
    // It makes way for a map that can all be seen anyway, and that it would cover.
    Rect map = view_on_screen(
        view, grid_bounds(&studio_map(studio)->grid, document_area(&studio->document)));
    Rect both = rect_union(map, view->area);
    if (both.width == view->area.width && both.height == view->area.height &&
        rect_overlaps(map, place))
        return;
    gui_control_in_pixels(gui, place, (Control){"Minimap", .drag = drag_minimap});
    canvas_fill(&gui->canvas, rect_grow(place, gui->unit + 1), COLOUR_INK);
    canvas_fill(&gui->canvas, rect_grow(place, gui->unit), COLOUR_EDGE);
    canvas_copy(&gui->canvas, &view->minimap.canvas.image, place.x, place.y);
    Viewport all = canvas_enter(&gui->canvas, place);
    Rect seen = rect_intersect(rect_move(rect_zoomed(view_seen(view), zoom), -bounds.x, -bounds.y),
                               (Rect){0, 0, place.width, place.height});
    shape_outline(&gui->canvas, rect_grow(seen, 1), COLOUR_INK);
    shape_outline(&gui->canvas,
                  (Rect){seen.x, seen.y, int_max(seen.width, 1), int_max(seen.height, 1)},
                  COLOUR_PAPER);
    gui->canvas.viewport = all;
}

static void compose_progress(Studio *studio, Rect area) {
    Gui *gui = &studio->gui;
    Rect panel = rect_centred(cut_bottom(&area, 36), int_min(area.width - 8, 220), 26);
    gui_control(gui, panel, (Control){});
    gui_panel(gui, panel, COLOUR_PANEL, COLOUR_GOLD);
    panel = rect_grow(panel, -3);
    gui_plate(gui, cut_right(&panel, 46), GLYPH_NONE, (Control){"Cancel", {trial_check}});
    Rect bar = rect_grow(panel, -2);
    const Check *check = &studio->check;
    int percent = int_min(check->doubt ? check->doubt : check->percent, 100);
    char text[48];
    snprintf(text, sizeof text, "%s: %d%%",
             check->doubt ? "Stuck, still trying" : "Looking for a way", percent);
    gui_fill(gui, bar, COLOUR_INK);
    gui_fill(gui, (Rect){bar.x, bar.y, bar.width * percent / 100, bar.height},
             check->doubt ? RGB(0x77432f) : RGB(0x1f6349));
    gui_label(gui, bar, text, COLOUR_PAPER, ALIGN_CENTRE);
}

void editor_compose(Studio *studio) {
    Gui *gui = &studio->gui;
    Rect area = studio->view.area;
    Viewport all = canvas_clip(&gui->canvas, area);
    if (!rect_is_empty(canvas_visible(&gui->canvas))) {
        canvas_copy(&gui->canvas, &studio->view.picture.canvas.image, area.x, area.y);
        overlay_draw(studio);
    }
    gui->canvas.viewport = all;
    Rect window = {0, 0, gui->size.x, gui->size.y};
    compose_top_bar(studio, cut_top(&window, BUTTON_SIDE));
    compose_second_bar(studio, cut_top(&window, BUTTON_SIDE));
    Rect status = cut_bottom(&window, STATUS_HEIGHT);
    compose_tools(studio, cut_left(&window, BUTTON_SIDE));
    compose_panel(studio, cut_right(&window, PANEL_WIDTH));
    compose_minimap(studio);
    if (studio->check.solver) compose_progress(studio, window);
    compose_status(studio, status);
}
