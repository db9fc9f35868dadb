// What a press on the map does. A tool that shows its result while it is dragged cancels the open
// step and does it all again, so the preview is the real thing.
#include "studio/state.h"

#include "base/containers.h"
#include "map/fields.h"
#include "map/grid.h"

#include <stdlib.h>

// A larger rectangle is only outlined until it is let go.
enum { MOST_PREVIEWED_CELLS = 1 << 14 };

void tool_choose(Studio *studio, int tool) {
    if (studio->tool == TOOL_PLAY_FROM && tool == TOOL_PLAY_FROM) tool = (int)studio->tool_before;
    if (studio->tool != (Tool)tool && studio->tool != TOOL_PLAY_FROM)
        studio->tool_before = studio->tool;
    studio->tool = (Tool)tool;
    if (tool != TOOL_SELECT && tool != TOOL_HAND) studio->selection = (Rect){};
    if (tool <= TOOL_SELECT) objects_select(studio, nullptr);
    if (tool == TOOL_SELECT) layers_recall(studio, LAYER_TILES);
    if (tool == TOOL_PLACE && !studio->piece && !patch_single(&studio->brush))
        editor_show_tab(studio, TAB_OBJECTS);
    if (tool == TOOL_PLAY_FROM) studio_say(studio, "Press the map where play is to start.");
}

ivec2s tool_cell_at(const Studio *studio, Point pixel) {
    const Layer *layer = session_layer(studio);
    Point offset = layer && layer->kind != LAYER_IMAGE ? layer->offset : (Point){0, 0};
    ivec2s cell = grid_cell_under(&studio->document.map.grid,
                                  (Point){pixel.x - offset.x, pixel.y - offset.y});
    return iv2(int_clamp(cell.x, -MAX_MAP_SIDE, MAX_MAP_SIDE),
               int_clamp(cell.y, -MAX_MAP_SIDE, MAX_MAP_SIDE));
}

Rect cells_between(ivec2s a, ivec2s b) {
    return (Rect){int_min(a.x, b.x), int_min(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

static bool is_stamp(const Studio *studio, Tool tool) {
    return tool != TOOL_ERASER && studio->brush.size.x * studio->brush.size.y > 1;
}

Rect tool_footprint(const Studio *studio, ivec2s cell) {
    ivec2s size = is_stamp(studio, studio->tool) ? studio->brush.size
                                                 : iv2(studio->brush_size, studio->brush_size);
    return (Rect){cell.x - size.x / 2, cell.y - size.y / 2, size.x, size.y};
}

void tool_paint(Studio *studio, const Node *layer, Ink ink, Rect *shape) {
    Error error = {};
    if (!paint_shape(&studio->document, layer, ink, shape, &error)) studio_fail(studio, "", &error);
    arrfree(shape);
    session_settle(studio);
}

static bool makes_holes(Studio *studio) {
    const Patch *brush = &studio->brush;
    const Layer *layer = session_layer(studio);
    for (int i = 0; layer->blends && !brush->has_all_layers && i < brush->size.x * brush->size.y;
         i++)
        if (paint_leaves_hole(studio_map(studio), layer, brush->tiles[i])) return true;
    return false;
}

static void paint_with_brush(Studio *studio, ivec2s anchor, Rect *shape) {
    if (!studio->brush.tiles) studio_warn(studio, "Choose a tile from the palette first.");
    else if (makes_holes(studio))
        studio_warn(studio, "That would leave a hole in the ground. Choose a layer above it.");
    if (studio->brush.tiles) tool_paint(studio, studio->layer, brush_ink(studio, anchor), shape);
    else arrfree(shape);
}

// A stamp is laid side by side with itself from where the stroke began, and never smeared.
static void paint_line(Studio *studio, ivec2s from, ivec2s to, bool joined) {
    Rect first = tool_footprint(studio, studio->stroke.first);
    ivec2s *cells = line_of_cells(&studio_map(studio)->grid, from, to, joined);
    Rect *shape = nullptr;
    for (ptrdiff_t i = 0; i < arrlen(cells); i++) {
        Rect stamp = rect_move(first, floor_divide(cells[i].x - first.x, first.width) * first.width,
                               floor_divide(cells[i].y - first.y, first.height) * first.height);
        if (!is_stamp(studio, studio->stroke.tool))
            shape_add_disc(&shape, cells[i], studio->brush_size);
        else if (!shape || !rect_contains(arrlast(shape), cells[i])) arrput(shape, stamp);
    }
    arrfree(cells);
    if (studio->stroke.tool == TOOL_ERASER) tool_paint(studio, studio->layer, (Ink){}, shape);
    else paint_with_brush(studio, iv2(first.x, first.y), shape);
    studio->last_painted = to;
}

static void drag_brush(Studio *studio) {
    paint_line(studio, studio->stroke.previous, studio->stroke.cell, true);
}

static void press_brush(Studio *studio) {
    if (studio->stroke.began.modifiers & MODIFIER_SHIFT)
        studio->stroke.previous = studio->last_painted;
    drag_brush(studio);
}

// Only by its picture, since the ground inside an area must stay within reach.
static const MapObject *object_to_erase(Studio *studio, Point pixel) {
    const MapObject *object = object_under(studio, pixel);
    Scene scene = studio_scene(studio);
    if (!object) return nullptr;
    Rect picture = object->tile ? box_pixels(object->box) : piece_place(&scene, object);
    return rect_contains(picture, iv2(pixel_below(pixel.x), pixel_below(pixel.y))) ? object
                                                                                   : nullptr;
}

static void erase_object(Studio *studio, Point pixel) {
    const MapObject *object = object_to_erase(studio, pixel);
    if (!object) return;
    edit_remove(&studio->document, layer_of_object(studio_map(studio), object)->node, object->node);
    session_settle(studio);
}

static void drag_eraser(Studio *studio) {
    const Stroke *stroke = &studio->stroke;
    const Grid *grid = &studio_map(studio)->grid;
    if (!stroke->erases_objects) {
        drag_brush(studio);
        return;
    }
    ivec2s *cells = line_of_cells(grid, stroke->previous, stroke->cell, false);
    for (ptrdiff_t i = 1; i < arrlen(cells); i++)
        erase_object(studio, grid_centre(grid, cells[i]));
    arrfree(cells);
}

static void tell_if_covered(Studio *studio, ivec2s cell) {
    const Map *map = studio_map(studio);
    const Layer *own = session_layer(studio);
    for (const Layer *layer = map->layers + map->layer_count - 1; layer > own; layer--) {
        if (!layer->visible || !cells_get(&layer->cells, cell.x, cell.y)) continue;
        studio_say(studio, "Erasing on “%.40s”. The tile on top here is on “%.40s”.",
                   field_text(own->node, "name", ""), field_text(layer->node, "name", ""));
        return;
    }
}

// A stroke that begins on an object takes objects, and any other takes tiles.
static void press_eraser(Studio *studio) {
    Stroke *stroke = &studio->stroke;
    stroke->erases_objects = object_to_erase(studio, stroke->from);
    if (stroke->erases_objects) {
        erase_object(studio, stroke->from);
        return;
    }
    tell_if_covered(studio, stroke->cell);
    press_brush(studio);
}

// A river or a road joins only at the sides of its cells.
static void drag_line(Studio *studio) {
    const TileKind *kind = map_kind(studio_map(studio), patch_single(&studio->brush));
    bool joined = kind && kind->terrain;
    document_cancel(&studio->document);
    paint_line(studio, studio->stroke.first, studio->stroke.cell, joined);
}

static void paint_rectangle(Studio *studio, int64_t most_cells) {
    Rect rect = cells_between(studio->stroke.first, studio->stroke.cell);
    Rect *shape = nullptr;
    document_cancel(&studio->document);
    if ((int64_t)rect.width * rect.height <= most_cells) arrput(shape, rect);
    paint_with_brush(studio, iv2(rect.x, rect.y), shape);
}

static void drag_rectangle(Studio *studio) {
    paint_rectangle(studio, MOST_PREVIEWED_CELLS);
}

static void release_rectangle(Studio *studio) {
    paint_rectangle(studio, INT64_MAX);
}

static Rect seen_pixels(const Studio *studio) {
    ivec2s offset = point_pixel(session_layer(studio)->offset);
    return rect_move(view_seen(&studio->view), -offset.x, -offset.y);
}

// An infinite map is filled as far as it has been painted, or can be seen.
static Rect fillable(const Studio *studio) {
    const Map *map = &studio->document.map;
    Rect area = session_layer(studio)->cells.area;
    return map->infinite ? rect_union(area, grid_cells_at(&map->grid, seen_pixels(studio))) : area;
}

// To a terrain's brush, a meadow is one area however many tiles vary it.
static Tile *variants_of(const Studio *studio, Tile tile) {
    const Swatch *swatch = brush_swatch(studio);
    return swatch && swatch->wang.colour ? wang_variants(swatch->wang, tile) : nullptr;
}

static void release_fill(Studio *studio) {
    Rect *shape = nullptr;
    const Layer *layer = session_layer(studio);
    ivec2s cell = studio->stroke.cell;
    Tile *alike = variants_of(studio, cells_get(&layer->cells, cell.x, cell.y));
    shape_add_flood(&shape, studio_map(studio), layer, cell, fillable(studio), alike);
    arrfree(alike);
    paint_with_brush(studio, cell, shape);
}

void tool_fill_view(Studio *studio, int) {
    if (!layers_reach(studio, LAYER_TILES)) return;
    Rect *shape = nullptr;
    shape_add_seen(&shape, &studio_map(studio)->grid, seen_pixels(studio),
                   rect_grow(fillable(studio), studio_map(studio)->infinite));
    if (studio->brush.tiles)
        studio_say(studio, "Every cell in sight has been filled. Undo takes it back.");
    paint_with_brush(studio, iv2(0, 0), shape);
    session_commit(studio);
}

// The layer in use if it has a tile there, or else the top one that does.
static const Layer *layer_to_pick_from(Studio *studio, Rect cells) {
    const Map *map = studio_map(studio);
    const Layer *own = session_layer(studio);
    if (own && own->kind == LAYER_TILES &&
        (cells.width * cells.height > 1 || cells_get(&own->cells, cells.x, cells.y)))
        return own;
    for (int i = map->layer_count - 1; i >= 0; i--)
        if (map->layers[i].visible && cells_get(&map->layers[i].cells, cells.x, cells.y))
            return &map->layers[i];
    return nullptr;
}

static void release_picker(Studio *studio) {
    Rect cells = rect_intersect(cells_between(studio->stroke.first, studio->stroke.cell),
                                document_area(&studio->document));
    const Layer *layer = rect_is_empty(cells) ? nullptr : layer_to_pick_from(studio, cells);
    if (!layer) {
        tool_choose(studio, TOOL_ERASER);
        return;
    }
    if (studio->tool == TOOL_PICKER) tool_choose(studio, (int)studio->tool_before);
    studio->layer = layer->node;
    brush_hold(studio, patch_from_map(studio_map(studio), layer, cells));
}

static void release_play(Studio *studio) {
    Point pixel = studio->stroke.to;
    events_end_stroke(studio, true);
    tool_choose(studio, (int)studio->tool_before);
    trial_play_from(studio, pixel);
}

const ToolSpec studio_tools[TOOL_COUNT] = {
    [TOOL_BRUSH] = {"Drag to paint. Shift joins on from the last cell.", true, press_brush,
                    drag_brush},
    [TOOL_ERASER] = {"Drag to erase tiles, or start on an object.", true, press_eraser,
                     drag_eraser},
    [TOOL_LINE] = {"Drag from one end to the other.", true, drag_line, drag_line},
    [TOOL_RECTANGLE] = {"Drag from corner to corner.", true, drag_rectangle, drag_rectangle,
                        release_rectangle},
    [TOOL_FILL] = {"Press an area to fill it.", true, .release = release_fill},
    [TOOL_PICKER] = {"Press a tile, or drag over several for a stamp.", .release = release_picker},
    [TOOL_SELECT] = {"Drag to select. Drag the selection to move it.", false, selection_press,
                     selection_drag},
    [TOOL_OBJECTS] = {"Drag an object, or round several. Shift adds. Ctrl leaves the grid.", false,
                      object_press, object_drag, object_release},
    [TOOL_PLACE] = {"Press to place. Drag for a row, a size or a route.", false, place_drag,
                    place_drag},
    [TOOL_HAND] = {"Drag to move round the map."},
    [TOOL_PLAY_FROM] = {"Press the map where play is to start.", .release = release_play},
};
