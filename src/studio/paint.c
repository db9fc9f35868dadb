#include "studio/paint.h"

#include "base/containers.h"
#include "map/autotile.h"
#include "map/fields.h"
#include "studio/edit.h"

bool layer_is_locked(const Document *document, const Node *layer) {
    for (; layer; layer = document_group_of(document, layer))
        if (field_flag(layer, "locked", false, &(Error){0})) return true;
    return false;
}

static int wrapped(int value, int period) {
    return value - floor_divide(value, period) * period;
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
            if (row[column] || !ink.patch) document_put(document, &layer->cells, x, y, row[column]);
            if (++column == size.x) column = 0;
        }
    }
}

// A Wang set's tiles are stored as they show. A template's exist only when they are drawn.
static void retile(Document *document, const Layer *layer, Rect rect) {
    const Map *map = &document->map;
    rect = rect_intersect(rect, layer->cells.area);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const TileKind *kind = map_kind(map, *cells_at(&layer->cells, x, y));
            if (kind && kind->terrain && !kind->terrain->is_assembled)
                document_put(document, &layer->cells, x, y, autotile_pick(map, layer, NULL, x, y));
        }
}

static bool paint_plane(Document *document, const Node *node, Ink ink, int plane, const Rect *shape,
                        Error *error) {
    Rect bounds = {0};
    for (ptrdiff_t i = 0; i < arrlen(shape); i++)
        bounds = rect_union(bounds, shape[i]);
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
        retile(document, layer, rect_grow(shape[i], 1));
    return true;
}

bool paint_shape(Document *document, const Node *layer, Ink ink, const Rect *shape, Error *error) {
    if (layer && !(ink.patch && ink.patch->has_all_layers))
        return paint_plane(document, layer, ink, 0, shape, error);
    const Map *map = &document->map;
    for (int i = 0; i < map->layer_count && (!ink.patch || i < ink.patch->planes); i++) {
        const Layer *each = &map->layers[i];
        if (each->kind == LAYER_TILES && each->visible && !layer_is_locked(document, each->node) &&
            !paint_plane(document, each->node, ink, i, shape, error))
            return false;
    }
    return true;
}
