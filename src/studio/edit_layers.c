#include "studio/edit.h"

#include "base/busy.h"
#include "base/string.h"
#include "map/fields.h"
#include "map/grid.h"

#include <string.h>

// Larger layers are packed in their file, as a list of numbers could be over its limit.
enum { MOST_LISTED_CELLS = 1 << 20 };
// Cells that have been replaced are kept for undo. With a copy to play, they must fit in wasm.
enum { MAX_CELLS_MADE = MAX_CELLS };
enum { INFINITE_GROWTH = 64 };

static int64_t cell_count(Rect area) {
    return (int64_t)area.width * area.height;
}

// `kept` is the cells of the other layers.
static bool can_make(const Document *document, int64_t cells, int64_t kept, Error *error) {
    if (cells + kept > MAX_CELLS)
        return error_set(error, ERROR_LIMIT,
                         "that would take the layers over the limit of %d cells together",
                         MAX_CELLS);
    return document->cells_made + cells <= MAX_CELLS_MADE ||
           error_set(error, ERROR_LIMIT,
                     "there is no room to undo that; reload the page, and try it again");
}

static int64_t all_cells(const Map *map) {
    int64_t cells = 0;
    for (int i = 0; i < map->layer_count; i++)
        cells += cell_count(map->layers[i].cells.area);
    return cells;
}

// The old cell at (x, y) goes to that place less `shift`.
static void replace_cells(Document *document, const Node *layer, Rect area, ivec2s shift,
                          Tile blank) {
    Arena *arena = &document->map.arena;
    Cells *cells = arena_new(arena, 1, sizeof *cells);
    *cells = (Cells){area, arena_new(arena, (size_t)cell_count(area), sizeof(Tile))};
    document->cells_made += cell_count(area);
    for (int64_t i = 0; blank && i < cell_count(area); i++)
        cells->tiles[i] = blank;
    const Cells *old = layer->cells;
    Rect kept = old ? rect_intersect(rect_move(old->area, -shift.x, -shift.y), area) : (Rect){};
    for (int y = kept.y; y < kept.y + kept.height && kept.width > 0; y++)
        memcpy(cells_at(cells, kept.x, y), cells_at(old, kept.x + shift.x, y + shift.y),
               (size_t)kept.width * sizeof(Tile));
    document_touch(document, layer)->cells = cells;

    const Node *data = node_child(layer, "data");
    if (!data) data = edit_add(document, layer, "data", nullptr);
    for (const Node *chunk = nullptr; (chunk = node_child(data, "chunk"));)
        edit_remove(document, data, chunk);
    if (cell_count(area) <= MOST_LISTED_CELLS || node_get(data, "compression")) return;
    edit_attribute(document, data, "encoding", "base64");
    edit_attribute(document, data, "compression", "zlib");
}

static void set_size(Document *document, const Node *node, Rect area) {
    edit_number(document, node, "width", area.width);
    edit_number(document, node, "height", area.height);
}

typedef struct {
    int count, last_id, depth;
} Census;

static Census take_census(const Node *group) {
    Census census = {};
    for (const Node *node = group->first; node; node = node->next) {
        if (!node_is_layer(node)) continue;
        Census own = take_census(node);
        int id = field_int(node, "id", (Range){0, 0, INT32_MAX - 2}, &(Error){});
        census = (Census){census.count + own.count + 1,
                          int_max(census.last_id, int_max(own.last_id, id)),
                          int_max(census.depth, own.depth + 1)};
    }
    return census;
}

const Node *edit_add_layer(Document *document, const char *element, const Node *above,
                           Error *error) {
    const Map *map = &document->map;
    const Node *root = map_root(map);
    bool has_tiles = string_is(element, "layer");
    Rect area = has_tiles && !map->infinite ? map->area : (Rect){};
    Census census = take_census(root);
    if (census.count >= MAX_LAYERS) {
        error_set(error, ERROR_LIMIT, "the map is at the limit of %d layers", MAX_LAYERS);
        return nullptr;
    }
    if (!can_make(document, cell_count(area), all_cells(map), error)) return nullptr;
    const Node *layer =
        above ? edit_add(document, document_group_of(document, above), element, above->next)
              : edit_add(document, root, element, nullptr);
    edit_give_id(document, layer, "nextlayerid", census.last_id + 1);
    edit_attribute(document, layer, "name",
                   arena_print(&document->map.arena, "%s %s", has_tiles ? "Tiles" : "Objects",
                               node_get(layer, "id")));
    if (!has_tiles) return layer;
    edit_attribute(document, layer, "width", field_text(root, "width", "0"));
    edit_attribute(document, layer, "height", field_text(root, "height", "0"));
    replace_cells(document, layer, area, iv2(0, 0), 0);
    return layer;
}

static const Node *layer_beside(const Node *group, const Node *layer, bool upwards) {
    const Node *found = nullptr;
    for (const Node *node = upwards ? layer->next : group->first; node && node != layer;
         node = node->next)
        if (node_is_layer(node) && !(upwards && found)) found = node;
    return found;
}

void edit_move_layer(Document *document, const Node *layer, bool upwards) {
    const Node *root = map_root(&document->map);
    const Node *group = document_group_of(document, layer);
    const Node *other = layer_beside(group, layer, upwards);
    if (!other && group == root) return;
    bool has_room = take_census(root).depth + take_census(layer).depth < MAX_NESTING;
    edit_remove(document, group, layer);
    if (!other)
        edit_insert(document, document_group_of(document, group), layer,
                    upwards ? group->next : group);
    else if (node_is(other, "group") && has_room)
        edit_insert(document, other, layer, upwards ? other->first : nullptr);
    else edit_insert(document, group, layer, upwards ? other->next : other);
}

Tile edit_blank_tile(const Map *map, const Layer *layer) {
    for (Tile tile = 1; layer->blends && tile < map->kind_count; tile++)
        if (map->kinds[tile] && map->kinds[tile]->overlay) return tile;
    return 0;
}

static void shift_field(Document *document, const Node *node, const char *name, double by) {
    const Range any = {0, -MAX_PLACE, MAX_PLACE};
    if (by != 0) edit_number(document, node, name, field_number(node, name, any, &(Error){}) - by);
}

// What is placed in pixels stays with the cells that it was on.
static void shift_the_rest(Document *document, Rect area) {
    const Map *map = &document->map;
    Grid resized = map->grid;
    resized.origin_x = area.height * resized.cell.x / 2;
    Point from = grid_foot(&resized, 0, 0);
    Point to = grid_foot(&map->grid, area.x, area.y);
    Point by = {to.x - from.x, to.y - from.y};
    Point along = by;
    if (resized.orientation == ISOMETRIC)
        along = (Point){area.x * resized.cell.y, area.y * resized.cell.y};
    for (int i = 0; i < map->object_count; i++) {
        shift_field(document, map->objects[i].node, "x", along.x);
        shift_field(document, map->objects[i].node, "y", along.y);
    }
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].kind != LAYER_IMAGE) continue;
        shift_field(document, map->layers[i].node, "offsetx", by.x);
        shift_field(document, map->layers[i].node, "offsety", by.y);
    }
    if (node_get(map_root(map), "parallaxoriginy")) {
        shift_field(document, map_root(map), "parallaxoriginx", by.x);
        shift_field(document, map_root(map), "parallaxoriginy", by.y);
    }
}

bool edit_resize(Document *document, Rect area, Error *error) {
    const Map *map = &document->map;
    int64_t layers = 0;
    for (int i = 0; i < map->layer_count; i++)
        layers += map->layers[i].kind == LAYER_TILES;
    if (!can_make(document, layers * cell_count(area), 0, error)) return false;
    // Moving staggered rows by an odd number would change which of them stick out.
    if (map->grid.orientation >= STAGGERED) *(map->grid.staggers_x ? &area.x : &area.y) &= ~1;
    set_size(document, map_root(map), area);
    for (int i = 0; i < map->layer_count; i++) {
        const Layer *layer = &map->layers[i];
        if (layer->kind != LAYER_TILES) continue;
        busy_with("Resizing the map", i * cell_count(area), map->layer_count * cell_count(area));
        set_size(document, layer->node, area);
        if (layer->cells.area.x) edit_number(document, layer->node, "x", 0);
        if (layer->cells.area.y) edit_number(document, layer->node, "y", 0);
        replace_cells(document, layer->node, rect_move(area, -area.x, -area.y), iv2(area.x, area.y),
                      edit_blank_tile(map, layer));
    }
    shift_the_rest(document, area);
    return true;
}

bool edit_make_room(Document *document, const Node *layer, Rect cells, Error *error) {
    Rect old = layer->cells->area;
    cells = rect_intersect(cells, ALL_POSSIBLE_CELLS);
    if (!document->map.infinite || cell_count(rect_union(old, cells)) <= cell_count(old))
        return true;
    // It grows by a share of its size, so that a long stroke copies it only a few times.
    int margin = int_max(int_min(old.width, old.height) / 4, INFINITE_GROWTH);
    Rect area = rect_intersect(rect_union(old, rect_grow(cells, margin)), ALL_POSSIBLE_CELLS);
    if (!can_make(document, cell_count(area), all_cells(&document->map) - cell_count(old), error))
        return false;
    replace_cells(document, layer, area, iv2(0, 0), 0);
    return document_settle(document, error);
}
