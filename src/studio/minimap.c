// The whole map in a corner of the view, to see where that is and to move it.
#include "studio/state.h"

#include "gfx/shapes.h"
#include "map/grid.h"

// In units. It is half of that in a compact window.
enum { MOST_WIDTH = 100, MOST_HEIGHT = 64 };

ivec2s minimap_room(const Studio *studio) {
    int shrink = studio->gui.is_compact ? 2 : 1;
    return iv2(MOST_WIDTH / shrink * studio->gui.unit, MOST_HEIGHT / shrink * studio->gui.unit);
}

static void drag_minimap(Studio *studio, int, Pointer pointer) {
    double zoom = 0;
    Rect bounds = view_minimap_bounds(&studio->document, minimap_room(studio), &zoom);
    view_centre(&studio->view, &studio->document,
                (Point){(bounds.x + pointer.place.x + 0.5) / zoom,
                        (bounds.y + pointer.place.y + 0.5) / zoom});
}

void minimap_compose(Studio *studio) {
    Gui *gui = &studio->gui;
    const View *view = &studio->view;
    double zoom = 0;
    Rect bounds = view_minimap_bounds(&studio->document, minimap_room(studio), &zoom);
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
