// What games ask of a map's objects.
#include "map/fields.h"
#include "map/grid.h"

#include <strings.h>

vec2s object_point(const MapObject *object, int index) {
    Affine placing = grid_place_object(&(Grid){ORTHOGONAL}, object, affine_at(object->shift));
    Point at = affine_apply(placing, object->points[index]);
    return v2((float)at.x, (float)at.y);
}

void object_move(Map *map, MapObject *object, ivec2s by) {
    object->position = (Point){object->position.x + by.x, object->position.y + by.y};
    object->box = box_move(object->box, v2_from(by));
    Node *node = (Node *)object->node;
    node_set(&map->arena, node, "x", arena_print(&map->arena, "%.15g", object->position.x));
    node_set(&map->arena, node, "y", arena_print(&map->arena, "%.15g", object->position.y));
}

bool object_is(const MapObject *object, const char *type) {
    return strcasecmp(*object->type ? object->type : object->name, type) == 0;
}

const Node *object_property(const MapObject *object, const char *name) {
    const Node *property = property_find(object->node, name);
    for (const MapObject *base = object->template; base && !property; base = base->template)
        property = property_find(base->node, name);
    return property || !object->tile ? property : property_find(object->tile->node, name);
}

const MapObject *map_next_object(const Map *map, const char *type, const MapObject *previous) {
    for (ptrdiff_t i = previous ? previous - map->objects + 1 : 0; i < map->object_count; i++)
        if (object_is(&map->objects[i], type)) return &map->objects[i];
    return nullptr;
}
