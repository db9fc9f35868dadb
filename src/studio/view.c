#include "studio/view.h"

#include "map/grid.h"
#include "map/overview.h"

enum { NEAREST_LEVEL = 8, FARTHEST_LEVEL = -60, MOST_EXTENT = 1 << 26, LARGEST_MINIMAP_CELL = 4 };

void view_free(View *view) {
    canvas_free(&view->picture.canvas);
    canvas_free(&view->minimap.canvas);
    *view = (View){view->area};
}

// Powers of two and the steps halfway between, which a double holds exactly.
static double zoom_of(int level) {
    return ldexp(level & 1 ? 1.5 : 1, floor_divide(level, 2));
}

double view_zoom(const View *view) {
    return zoom_of(view->level);
}

Point view_to_map(const View *view, ivec2s place) {
    return (Point){(place.x - view->area.x + view->scroll.x + 0.5) / view_zoom(view),
                   (place.y - view->area.y + view->scroll.y + 0.5) / view_zoom(view)};
}

ivec2s view_to_screen(const View *view, Point pixel) {
    ivec2s zoomed = point_pixel((Point){pixel.x * view_zoom(view), pixel.y * view_zoom(view)});
    return iv2(zoomed.x - view->scroll.x + view->area.x, zoomed.y - view->scroll.y + view->area.y);
}

Rect view_on_screen(const View *view, Rect pixels) {
    return rect_move(rect_zoomed(pixels, view_zoom(view)), view->area.x - view->scroll.x,
                     view->area.y - view->scroll.y);
}

// The pixels that a rectangle covers any part of, at a zoom.
static Rect touched(Rect rect, double zoom) {
    ivec2s from = iv2(pixel_below(rect.x * zoom), pixel_below(rect.y * zoom));
    return (Rect){from.x, from.y, -pixel_below(-(rect.x + rect.width) * zoom) - from.x,
                  -pixel_below(-(rect.y + rect.height) * zoom) - from.y};
}

Rect view_seen(const View *view) {
    return touched((Rect){view->scroll.x, view->scroll.y, view->area.width, view->area.height},
                   1 / view_zoom(view));
}

static Rect bounds_of(const Document *document) {
    return grid_bounds(&document->map.grid, document_area(document));
}

void view_pan(View *view, const Document *document, ivec2s by) {
    Rect world = rect_zoomed(bounds_of(document), view_zoom(view));
    ivec2s half = iv2(view->area.width / 2, view->area.height / 2);
    // An infinite map is painted beyond what it has so far.
    if (document->map.infinite) world = rect_grow(world, half.x + half.y);
    view->scroll =
        iv2(int_clamp(view->scroll.x + by.x, world.x - half.x, world.x + world.width - half.x),
            int_clamp(view->scroll.y + by.y, world.y - half.y, world.y + world.height - half.y));
}

static void put_under(View *view, const Document *document, Point pixel, ivec2s place) {
    view->scroll = iv2(pixel_below(pixel.x * view_zoom(view)) - place.x + view->area.x,
                       pixel_below(pixel.y * view_zoom(view)) - place.y + view->area.y);
    view_pan(view, document, iv2(0, 0));
}

void view_centre(View *view, const Document *document, Point pixel) {
    put_under(view, document, pixel, rect_centre(view->area));
}

void view_hug(View *view, const Document *document) {
    Rect world = rect_zoomed(bounds_of(document), view_zoom(view));
    ivec2s spare = iv2(world.width - view->area.width, world.height - view->area.height);
    view->scroll = iv2(spare.x < 0 ? world.x + spare.x / 2
                                   : int_clamp(view->scroll.x, world.x, world.x + spare.x),
                       spare.y < 0 ? world.y + spare.y / 2
                                   : int_clamp(view->scroll.y, world.y, world.y + spare.y));
}

void view_move_to(View *view, const Document *document, Rect area) {
    ivec2s by = iv2(view->area.width / 2 - area.width / 2, view->area.height / 2 - area.height / 2);
    view->area = area;
    if (!document || !(by.x || by.y)) return;
    view_pan(view, document, by);
    if (!document->map.infinite) view_hug(view, document);
}

static int level_that_fits(Rect bounds, ivec2s room) {
    int level = NEAREST_LEVEL;
    while (level > FARTHEST_LEVEL &&
           (bounds.width * zoom_of(level) > room.x || bounds.height * zoom_of(level) > room.y))
        level--;
    return level;
}

void view_zoom_to(View *view, const Document *document, int level, ivec2s place) {
    Rect bounds = bounds_of(document);
    int fitting = level_that_fits(bounds, iv2(view->area.width, view->area.height));
    int nearest =
        level_that_fits(rect_union(bounds, (Rect){0, 0, 1, 1}), iv2(MOST_EXTENT, MOST_EXTENT));
    Point pixel = view_to_map(view, place);
    view->level = int_clamp(level, int_min(fitting - 2, 0), nearest);
    put_under(view, document, pixel, place);
}

void view_fit(View *view, const Document *document) {
    Rect bounds = bounds_of(document);
    view->level = level_that_fits(bounds, iv2(view->area.width, view->area.height));
    view_centre(view, document,
                (Point){bounds.x + bounds.width / 2.0, bounds.y + bounds.height / 2.0});
}

bool view_is_due(const View *view, uint32_t now) {
    return view->moves && view->now != now;
}

// Returns whether it has had to start afresh.
static bool reshape(Painting *painting, ivec2s size, double zoom) {
    const Image *image = &painting->canvas.image;
    bool is_resized = image->width != size.x || image->height != size.y;
    bool is_new = is_resized || painting->zoom != zoom;
    if (is_resized) {
        canvas_free(&painting->canvas);
        painting->canvas = canvas_new(size.x, size.y);
    }
    painting->zoom = zoom;
    return is_new;
}

static Rect extent_of(const Painting *painting) {
    return (Rect){painting->corner.x, painting->corner.y, painting->canvas.image.width,
                  painting->canvas.image.height};
}

// Returns nullptr if none of the part is in the painting.
static Canvas *enter(Painting *painting, Rect part) {
    ivec2s corner = painting->corner;
    part = rect_intersect(part, extent_of(painting));
    painting->canvas.viewport =
        (Viewport){iv2(-corner.x, -corner.y), rect_move(part, -corner.x, -corner.y)};
    return rect_is_empty(part) ? nullptr : &painting->canvas;
}

static void repaint(Painting *picture, const Scene *scene, Rect part) {
    if (enter(picture, part)) scene_draw(&picture->canvas, scene);
}

// What is still in sight is moved, and the strips round it are drawn.
static void follow_scroll(Painting *picture, const Scene *scene, ivec2s scroll) {
    if (iv2_equals(picture->corner, scroll)) return;
    Rect old = extent_of(picture);
    picture->corner = scroll;
    Rect all = extent_of(picture);
    Rect kept = rect_intersect(old, all);
    if (rect_is_empty(kept)) kept = (Rect){all.x, all.y};
    canvas_copy(enter(picture, all), &picture->canvas.image, old.x, old.y);
    repaint(picture, scene,
            (Rect){all.x, kept.y > all.y ? all.y : kept.y + kept.height, all.width,
                   all.height - kept.height});
    repaint(picture, scene,
            (Rect){kept.x > all.x ? all.x : kept.x + kept.width, kept.y, all.width - kept.width,
                   kept.height});
}

// The map's pixels that can look different after a change to some cells, on any layer.
static Rect pixels_affected(const Map *map, Rect cells, int neighbours) {
    if (rect_is_empty(cells)) return cells;
    // Only squares have exact bounds.
    return grid_bounds(&map->grid,
                       rect_grow(cells, neighbours + 2 * (map->grid.orientation != ORTHOGONAL)));
}

static Rect picture_affected(const Map *map, Rect cells) {
    Rect pixels = pixels_affected(map, cells, 1);
    Rect all = {};
    for (int i = 0; i < map->layer_count && !rect_is_empty(pixels); i++) {
        ivec2s offset = point_pixel(map->layers[i].offset);
        all = rect_union(all, rect_move(pixels, offset.x, offset.y));
    }
    Rect reach = rect_union(map->reach, (Rect){0, -1, 1, 1});
    return rect_is_empty(all) ? all : rect_grow(all, int_max(reach.width, reach.height) + 1);
}

static void refresh_picture(View *view, Scene scene, Change change) {
    Painting *picture = &view->picture;
    scene.zoom = view_zoom(view);
    scene.moves = &view->moves;
    bool is_new = reshape(picture, iv2(view->area.width, view->area.height), scene.zoom);
    if (is_new || change.reach || scene.lit != view->lit || view_is_due(view, scene.now)) {
        picture->corner = view->scroll;
        view->lit = scene.lit;
        view->moves = false;
        view->now = scene.now;
        repaint(picture, &scene, extent_of(picture));
    } else {
        view->now = scene.now; // nothing in the picture has moved since
        follow_scroll(picture, &scene, view->scroll);
        Rect stale = picture_affected(scene.map, change.cells);
        if (!rect_is_empty(stale))
            repaint(picture, &scene, rect_grow(touched(stale, scene.zoom), scene.block));
    }
    canvas_finish(&picture->canvas);
}

Rect view_minimap_bounds(const Document *document, ivec2s room, double *zoom) {
    Rect bounds = bounds_of(document);
    int cell = document->map.grid.cell.y;
    *zoom =
        fmin((double)room.x / int_max(bounds.width, 1), (double)room.y / int_max(bounds.height, 1));
    // While it can, it gives each cell a whole number of pixels.
    if (*zoom * cell >= 1) *zoom = fmin(floor(*zoom * cell), LARGEST_MINIMAP_CELL) / cell;
    bounds = rect_zoomed(bounds, *zoom);
    return (Rect){bounds.x, bounds.y, int_max(bounds.width, 1), int_max(bounds.height, 1)};
}

static void refresh_minimap(Painting *minimap, const Document *document, ivec2s room) {
    double zoom = 0;
    Rect all = view_minimap_bounds(document, room, &zoom);
    bool is_new = reshape(minimap, iv2(all.width, all.height), zoom) || document->undrawn.reach;
    minimap->corner = iv2(all.x, all.y);
    Rect stale = pixels_affected(&document->map, document->undrawn.cells, 0);
    if (!is_new && rect_is_empty(stale)) return;
    if (enter(minimap, is_new ? all : touched(stale, zoom)))
        overview_draw_minimap(&minimap->canvas, &document->map, zoom, COLOUR_NIGHT);
    canvas_finish(&minimap->canvas);
}

void view_refresh(View *view, Document *document, Scene scene, ivec2s room) {
    refresh_picture(view, scene, document->undrawn);
    refresh_minimap(&view->minimap, document, room);
    document->undrawn = (Change){};
}
