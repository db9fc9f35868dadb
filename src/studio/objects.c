// Which objects are selected, and which a press finds.
#include "studio/state.h"

#include "base/containers.h"

// How near a press must be, in units.
enum { MOUSE_REACH = 4, FINGER_REACH = 9 };
// Each is looked for among all the map's, for every frame and every change.
enum { MOST_SELECTED = 1000 };

int objects_count(const Studio *studio) {
    return (int)arrlen(studio->objects);
}

const MapObject *objects_at(const Studio *studio, int index) {
    return document_object(&studio->document, studio->objects[index]);
}

const Node *objects_last(const Studio *studio) {
    return objects_count(studio) ? arrlast(studio->objects) : nullptr;
}

static int index_of(const Studio *studio, const MapObject *object) {
    for (int i = 0; object && i < objects_count(studio); i++)
        if (studio->objects[i] == object->node) return i;
    return -1;
}

bool objects_has(const Studio *studio, const MapObject *object) {
    return index_of(studio, object) >= 0;
}

static void add(Studio *studio, const MapObject *object) {
    if (objects_count(studio) == MOST_SELECTED) {
        studio_say(studio, "Up to %d objects can be selected at once.", MOST_SELECTED);
        return;
    }
    arrput(studio->objects, object->node);
    studio->layer = layer_of_object(studio_map(studio), object)->node;
    studio->subject = ABOUT_OBJECT;
}

void objects_select(Studio *studio, const Node *object) {
    const MapObject *found = document_object(&studio->document, object);
    arrfree(studio->objects);
    if (found) add(studio, found);
}

void objects_toggle(Studio *studio, const MapObject *object) {
    int index = index_of(studio, object);
    if (index < 0) add(studio, object);
    else arrdel(studio->objects, (size_t)index);
}

void objects_add_within(Studio *studio, Rect pixels) {
    const Map *map = studio_map(studio);
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (!layer_is_open(&studio->document, layer)) continue;
        for (int i = 0; i < layer->object_count; i++) {
            const MapObject *object = layer->objects[i];
            if (!rect_overlaps(object_bounds(studio, object), pixels) ||
                objects_has(studio, object))
                continue;
            add(studio, object);
            if (objects_last(studio) != object->node) return;
        }
    }
}

void objects_follow(Studio *studio) {
    for (int i = objects_count(studio) - 1; i >= 0; i--)
        if (!objects_at(studio, i)) arrdel(studio->objects, (size_t)i);
}

bool objects_can_change(Studio *studio) {
    for (int i = 0; i < objects_count(studio); i++) {
        const Layer *layer = layer_of_object(studio_map(studio), objects_at(studio, i));
        if (layer_is_open(&studio->document, layer)) continue;
        studio->layer = layer->node;
        return session_reach_layer(studio, LAYER_OBJECTS);
    }
    return true;
}

int object_reach(const Studio *studio) {
    int units = studio->stroke.began.is_touch ? FINGER_REACH : MOUSE_REACH;
    return pixel_below(units * studio->gui.unit / view_zoom(&studio->view));
}

Rect object_bounds(Studio *studio, const MapObject *object) {
    Scene scene = studio_scene(studio);
    Rect box = box_pixels(object->box);
    return rect_union((Rect){box.x, box.y, int_max(box.width, 1), int_max(box.height, 1)},
                      piece_place(&scene, object));
}

// The smallest, so that one inside a large area can still be reached.
const MapObject *object_under(Studio *studio, Point pixel) {
    const Map *map = studio_map(studio);
    const MapObject *found = nullptr;
    double least = INFINITY;
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        for (int i = 0; i < layer->object_count && layer->visible; i++) {
            Rect bounds = object_bounds(studio, layer->objects[i]);
            ivec2s at = iv2(pixel_below(pixel.x), pixel_below(pixel.y));
            // A direct hit outranks a near miss.
            double size =
                (double)bounds.width * bounds.height * (rect_contains(bounds, at) ? 1 : 4);
            if (size > least || !rect_contains(rect_grow(bounds, object_reach(studio)), at) ||
                layer_is_locked(&studio->document, layer->node))
                continue;
            least = size;
            found = layer->objects[i];
        }
    return found;
}
