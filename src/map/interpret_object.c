// What objects and their templates mean.
#include "map/meaning.h"

#include "base/memory.h"
#include "base/string.h"
#include "map/grid.h"

#include <stdlib.h>
#include <string.h>

// In the order of ObjectShape, after the rectangle, which has no element.
static const char *const shape_elements[] = {"ellipse", "capsule",  "point",
                                             "polygon", "polyline", "text"};

static bool read_coordinate(const char **text, double *coordinate) {
    *coordinate = string_take_real(text);
    return fabs(*coordinate) <= MAX_PLACE;
}

static void mean_points(Meaning *meaning, MapObject *object, const Node *shape) {
    const char *text = field_text(shape, "points", "");
    size_t commas = 0;
    for (const char *comma = text; (comma = strchr(comma, ',')); comma++)
        commas++;
    Point *points = arena_new(&meaning->map->layer_arena, commas, sizeof *points);
    size_t count = 0;
    while (count < commas && read_coordinate(&text, &points[count].x) && *text++ == ',' &&
           read_coordinate(&text, &points[count].y))
        count++;
    if (count < commas || text[strspn(text, " ")])
        node_fail(shape, meaning->error, ERROR_DATA, "point %zu of the %s is not two numbers",
                  count + 1, shape->name);
    for (size_t i = 0; i < count; i++) {
        if (!i) object->least = object->most = points[0];
        object->least =
            (Point){fmin(object->least.x, points[i].x), fmin(object->least.y, points[i].y)};
        object->most =
            (Point){fmax(object->most.x, points[i].x), fmax(object->most.y, points[i].y)};
    }
    object->points = points;
    object->point_count = (int)count;
}

static void mean_shape(Meaning *meaning, MapObject *object) {
    for (int i = 0; i < COUNT(shape_elements); i++) {
        const Node *shape = node_child(object->node, shape_elements[i]);
        if (!shape) continue;
        object->shape = (ObjectShape)(i + 1);
        object->point_count = 0;
        if (object->shape == OBJECT_TEXT) object->text = shape;
        else if (HAS(RICH_MAPS) && object->shape >= OBJECT_POLYGON)
            mean_points(meaning, object, shape);
    }
}

// In a template, an id belongs to the template's own tileset.
static const TileKind *find_tile(Meaning *meaning, const Node *node, Tile id) {
    const Node *root = node->file->root;
    if (!HAS(RICH_MAPS) || !node_is(root, "template")) return map_kind(meaning->map, id);
    const Node *reference = node_child(root, "tileset");
    const Tileset *tileset = reference ? mean_tileset(meaning, reference) : nullptr;
    if (!tileset) return nullptr;
    return tileset_find(tileset, (int64_t)id - tileset_first_id(reference, meaning->error));
}

static void mean_tile(Meaning *meaning, MapObject *object) {
    // Some programs write an id with its top bit set as a negative number.
    const Range ids = {0, INT32_MIN, UINT32_MAX};
    Tile tile = (Tile)(int64_t)field_number(object->node, "gid", ids, meaning->error);
    if (!(tile & TILE_ID)) return;
    object->flips = tile & ~TILE_ID;
    object->tile = find_tile(meaning, object->node, tile & TILE_ID);
    if (!object->tile)
        node_fail(object->node, meaning->error, ERROR_DATA,
                  "the object's tile id %u is in no tileset", tile & TILE_ID);
}

static MapObject mean_object(Meaning *meaning, const Node *node, int depth);

static const MapObject *mean_template(Meaning *meaning, const Node *instance, int depth) {
    MapFile *file = instance->link;
    const Node *node = node_child(file->root, "object");
    Error *error = meaning->error;
    if (file->object && !file->object->node)
        node_fail(instance, error, ERROR_DATA, "the template %s includes itself", file->path);
    else if (depth == MAX_NESTING)
        node_fail(instance, error, ERROR_LIMIT, "templates are nested over the limit of %d levels",
                  MAX_NESTING);
    else if (!node) node_fail(file->root, error, ERROR_DATA, "the template holds no object");
    else if (!file->object) {
        // Until it has its node, it is marked as being worked out.
        file->object = arena_new(&meaning->map->layer_arena, 1, sizeof(MapObject));
        *file->object = mean_object(meaning, node, depth + 1);
    }
    return error->kind ? nullptr : file->object;
}

static MapObject mean_object(Meaning *meaning, const Node *node, int depth) {
    Error *error = meaning->error;
    const MapObject *template =
        HAS(RICH_MAPS) && node->link ? mean_template(meaning, node, depth) : nullptr;
    MapObject object = {.name = "", .type = "", .opacity = 1, .visible = true};
    if (template) object = *template;
    object.node = node;
    object.template = template;
    object.name = field_text(node, "name", object.name);
    object.type = field_class(node, object.type);
    object.position.x = field_number(node, "x", ANY_PLACE, error);
    object.position.y = field_number(node, "y", ANY_PLACE, error);
    double width = field_number(node, "width", ANY_PLACE, error);
    double height = field_number(node, "height", ANY_PLACE, error);
    if (!template || (width > 0 && height > 0)) object.size = (Point){width, height};
    object.rotation =
        field_number(node, "rotation", (Range){object.rotation, -MAX_PLACE, MAX_PLACE}, error);
    object.opacity = field_number(node, "opacity", (Range){object.opacity, 0, 1}, error);
    object.visible = field_flag(node, "visible", object.visible, error);
    mean_tile(meaning, &object);
    mean_shape(meaning, &object);
    return object;
}

static void take_from_tile(MapObject *object) {
    const TileKind *tile = object->tile;
    if (object->size.x == 0) object->size.x = tile->art.area.width;
    if (object->size.y == 0) object->size.y = tile->art.area.height;
    if (!*object->type) object->type = field_class(tile->node, "");
}

static Box find_box(const Grid *grid, const Layer *layer, const MapObject *object) {
    Affine placing = grid_place_object(grid, object, affine_at(layer->offset));
    Point least = object->point_count ? object->least : (Point){0, 0};
    Point most = object->point_count ? object->most : object->size;
    vec2s corners[4];
    for (int i = 0; i < 4; i++) {
        Point at =
            affine_apply(placing, (Point){i % 2 ? most.x : least.x, i / 2 ? most.y : least.y});
        corners[i] = v2((float)at.x, (float)at.y);
    }
    return box_round(corners, 4);
}

// Ties go by place in the file, so any qsort gives the same order.
static int compare_depths(const void *a, const void *b) {
    const MapObject *first = *(const MapObject *const *)a;
    const MapObject *second = *(const MapObject *const *)b;
    if (first->position.y == second->position.y) return (first > second) - (first < second);
    return first->position.y < second->position.y ? -1 : 1;
}

void mean_objects(Meaning *meaning, Layer *layer) {
    Map *map = meaning->map;
    size_t count = (size_t)node_count(layer->node, "object");
    layer->objects = arena_new(&meaning->map->layer_arena, count, sizeof(MapObject *));
    EACH_CHILD (node, layer->node, "object") {
        MapObject *object = &map->objects[map->object_count++];
        *object = mean_object(meaning, node, 0);
        if (meaning->error->kind) return;
        if (object->tile) take_from_tile(object);
        object->shift = layer->offset;
        object->box = find_box(&map->grid, layer, object);
        layer->objects[layer->object_count++] = object;
    }
    if (HAS(RICH_MAPS) &&
        field_choice(layer->node, "draworder", "topdown index", meaning->error) == 0)
        qsort(layer->objects, count, sizeof(MapObject *), compare_depths);
}
