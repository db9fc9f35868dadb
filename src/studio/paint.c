#include "studio/paint.h"

#include "base/busy.h"
#include "base/containers.h"
#include "base/memory.h"
#include "map/autotile.h"
#include "studio/edit.h"

static int wrapped(int value, int period) {
    return value - floor_divide(value, period) * period;
}

bool paint_leaves_hole(const Map *map, const Layer *layer, Tile tile) {
    const TileKind *kind = layer->blends ? map_kind(map, tile) : nullptr;
    return kind && !kind->overlay && kind->coverage < UINT8_MAX;
}

// A wall that is there already would only be re-tiled back, in a step that changes nothing.
static bool is_same_wall(const Map *map, const Layer *layer, Tile old, Tile tile) {
    const TileKind *kind = map_kind(map, old);
    const Terrain *terrain = map_kind(map, tile)->terrain;
    return kind && kind->terrain == terrain && terrain && !terrain->is_assembled &&
           autotile_applies(layer, terrain);
}

static bool suits_cell(const Map *map, const Layer *layer, Tile old, Tile tile) {
    return map_kind(map, tile) && !paint_leaves_hole(map, layer, tile) &&
           !is_same_wall(map, layer, old, tile);
}

static void fill(Document *document, const Layer *layer, Ink ink, int plane, Rect rect) {
    rect = rect_intersect(rect, layer->cells.area);
    Tile blank = ink.patch ? 0 : edit_blank_tile(&document->map, layer);
    ivec2s size = ink.patch ? ink.patch->size : iv2(1, 1);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        const Tile *row =
            ink.patch ? patch_at(ink.patch, plane, 0, wrapped(y - ink.anchor.y, size.y)) : &blank;
        for (int x = rect.x, column = wrapped(x - ink.anchor.x, size.x); x < rect.x + rect.width;
             x++) {
            Tile old = *cells_at(&layer->cells, x, y);
            if (!ink.patch || suits_cell(&document->map, layer, old, row[column]))
                document_put(document, &layer->cells, x, y, row[column]);
            if (++column == size.x) column = 0;
        }
    }
}

void paint_retile(Document *document, const Layer *layer, Rect rect) {
    const Map *map = &document->map;
    rect = rect_intersect(rect, layer->cells.area);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const TileKind *kind = map_kind(map, *cells_at(&layer->cells, x, y));
            if (kind && kind->terrain && !kind->terrain->is_assembled)
                document_put(document, &layer->cells, x, y,
                             autotile_pick(map, layer, nullptr, x, y));
        }
}

static bool paint_plane(Document *document, const Node *node, Ink ink, int plane, const Rect *shape,
                        Error *error) {
    Rect bounds = {};
    for (ptrdiff_t i = 0; i < arrlen(shape); i++)
        bounds = rect_union(bounds, shape[i]);
    busy_with("Painting", 0, (int64_t)bounds.width * bounds.height);
    bool adds = ink.patch || ink.wang.colour;
    if (adds && !rect_is_empty(bounds) &&
        !edit_make_room(document, node, rect_grow(bounds, 1), error))
        return false;
    const Layer *layer = document_layer(document, node);
    if (ink.wang.colour) {
        wang_paint(document, layer, ink.wang, shape);
        return true;
    }
    for (ptrdiff_t i = 0; i < arrlen(shape); i++)
        fill(document, layer, ink, plane, shape[i]);
    for (ptrdiff_t i = 0; i < arrlen(shape) && layer->terrains[0]; i++)
        paint_retile(document, layer, rect_grow(shape[i], 1));
    return true;
}

bool paint_shape(Document *document, const Node *layer, Ink ink, const Rect *shape, Error *error) {
    if (layer && !(ink.patch && ink.patch->has_all_layers))
        return paint_plane(document, layer, ink, 0, shape, error);
    const Map *map = &document->map;
    for (int i = 0; i < map->layer_count; i++) {
        const Layer *each = &map->layers[i];
        int plane = ink.patch ? patch_plane_for(ink.patch, map, i) : 0;
        // What is lifted off the ground leaves that as it was.
        if (plane >= 0 && (ink.patch || !each->blends) && each->kind == LAYER_TILES &&
            layer_is_open(document, each) &&
            !paint_plane(document, each->node, ink, plane, shape, error))
            return false;
    }
    return true;
}

bool *list_painted_tiles(const Map *map) {
    bool *is_used = memory_new(map->kind_count, sizeof *is_used);
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        for (int i = 0; i < layer->cells.area.width * layer->cells.area.height; i++)
            if (map_kind(map, layer->cells.tiles[i]))
                is_used[layer->cells.tiles[i] & TILE_ID] = true;
    return is_used;
}
