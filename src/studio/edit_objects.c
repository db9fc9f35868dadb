#include "studio/edit.h"

#include "map/fields.h"
#include "map/grid.h"

#include <strings.h>

const Layer *layer_of_object(const Map *map, const MapObject *object) {
    ptrdiff_t before = object - map->objects;
    const Layer *layer = map->layers;
    for (; before >= layer->object_count; layer++)
        before -= layer->object_count;
    return layer;
}

static void give_object_id(Document *document, const Node *object) {
    int last = 0;
    for (int i = 0; i < document->map.object_count; i++)
        last = int_max(last, field_int(document->map.objects[i].node, "id",
                                       (Range){0, 0, INT32_MAX - 2}, &(Error){}));
    edit_give_id(document, object, "nextobjectid", last + 1);
}

void edit_position(Document *document, const Node *object, Point position) {
    edit_number(document, object, "x", position.x);
    edit_number(document, object, "y", position.y);
}

const Node *edit_add_object(Document *document, const Node *layer, const char *type, Point pixel) {
    const Node *object = edit_add(document, layer, "object", nullptr);
    give_object_id(document, object);
    if (*type) edit_attribute(document, object, "type", type);
    Affine inverse;
    affine_invert(grid_object_world(&document->map.grid), &inverse);
    edit_position(document, object, affine_apply(inverse, pixel));
    return object;
}

const Node *edit_add_tile_object(Document *document, const Node *layer, Tile tile, ivec2s cell) {
    const Grid *grid = &document->map.grid;
    const TileKind *kind = map_kind(&document->map, tile);
    ivec2s size = grid_tile_size(grid, kind);
    vec2s anchor = kind->tileset->anchor;
    Point foot = grid_foot(grid, cell.x, cell.y);
    // A diamond's bottom corner is where Tiled snaps it, and so how a game tells which cell it is
    // in.
    double width = grid->orientation == ISOMETRIC ? grid->cell.x : size.x;
    const Node *object =
        edit_add_object(document, layer, "",
                        (Point){foot.x + anchor.x * width, foot.y + (anchor.y - 1.0) * size.y});
    edit_number(document, object, "gid", tile);
    edit_number(document, object, "width", size.x);
    edit_number(document, object, "height", size.y);
    return object;
}

const Node *edit_add_copy(Document *document, const Node *layer, const Node *object) {
    const Node *copy = edit_copy(document, object);
    edit_insert(document, layer, copy, nullptr);
    give_object_id(document, copy);
    return copy;
}

void edit_points(Document *document, const Node *object, bool is_closed, const Point *points,
                 int count) {
    const char *element = is_closed ? "polygon" : "polyline";
    const Node *shape = node_child(object, element);
    Buffer text = {};
    for (int i = 0; i < count; i++)
        buffer_print(&text, "%s%.12g,%.12g", i ? " " : "", points[i].x + 0.0, points[i].y + 0.0);
    edit_attribute(document, shape ? shape : edit_add(document, object, element, nullptr), "points",
                   text.bytes);
    buffer_free(&text);
}

// Returns whether there were any.
static bool remove_tiles(Document *document, const Layer *layer, Tile id) {
    Rect area = layer->cells.area;
    bool has_any = false;
    for (int y = area.y; y < area.y + area.height; y++) {
        const Tile *row = cells_at(&layer->cells, area.x, y);
        for (int i = 0; i < area.width; i++) {
            if ((row[i] & TILE_ID) != id) continue;
            document_put(document, &layer->cells, area.x + i, y, 0);
            has_any = true;
        }
    }
    return has_any;
}

bool edit_remove_all(Document *document, const char *type) {
    const Map *map = &document->map;
    bool was_locked = false;
    for (const MapObject *object = nullptr; (object = map_next_object(map, type, object));) {
        const Node *layer = layer_of_object(map, object)->node;
        edit_remove(document, layer, object->node);
        was_locked |= layer_is_locked(document, layer);
    }
    for (Tile id = 1; id < map->kind_count; id++) {
        if (!map->kinds[id] || strcasecmp(field_class(map->kinds[id]->node, ""), type) != 0)
            continue;
        for (int i = 0; i < map->layer_count; i++)
            if (remove_tiles(document, &map->layers[i], id))
                was_locked |= layer_is_locked(document, map->layers[i].node);
    }
    return !was_locked;
}
