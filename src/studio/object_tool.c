// Selecting objects, and dragging them or their handles.
#include "studio/state.h"

#include "base/containers.h"
#include "map/grid.h"

#include <stdlib.h>

// How near a press must be, in units.
enum { MOUSE_REACH = 4, FINGER_REACH = 9 };
enum { WHOLE_OBJECT = -1 };

static Affine placing_of(Studio *studio, const MapObject *object) {
    return grid_place_object(&studio_map(studio)->grid, object, affine_at(object->shift));
}

static int reach_of(const Studio *studio) {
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
            if (size > least || !rect_contains(rect_grow(bounds, reach_of(studio)), at) ||
                layer_is_locked(&studio->document, layer->node))
                continue;
            least = size;
            found = layer->objects[i];
        }
    return found;
}

static int line_count(const MapObject *object) {
    return object->point_count - (object->shape == OBJECT_POLYLINE);
}

bool object_handle(Studio *studio, const MapObject *object, int index, Point *pixel) {
    int count = object->point_count;
    Point own = object->size;
    if (!count && (index || object->tile || own.x <= 0 || own.y <= 0)) return false;
    if (count && index >= count + line_count(object)) return false;
    if (count) {
        Point a = object->points[index % count];
        Point b = index < count ? a : object->points[(index + 1) % count];
        own = (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
    }
    *pixel = affine_apply(placing_of(studio, object), own);
    return true;
}

void object_select(Studio *studio, const Node *object) {
    const MapObject *found = document_object(&studio->document, object);
    studio->object = found ? object : nullptr;
    if (!found) return;
    studio->layer = layer_of_object(studio_map(studio), found)->node;
    studio->subject = ABOUT_OBJECT;
}

bool object_can_change(Studio *studio, const MapObject *object) {
    studio->layer = layer_of_object(studio_map(studio), object)->node;
    return session_reach_layer(studio, LAYER_OBJECTS);
}

static int handle_under(Studio *studio, const MapObject *object, Point pixel) {
    Point handle;
    const Layer *layer = layer_of_object(studio_map(studio), object);
    if (!layer->visible || layer_is_locked(&studio->document, layer->node)) return WHOLE_OBJECT;
    for (int i = 0; object_handle(studio, object, i, &handle); i++)
        if (fmax(fabs(handle.x - pixel.x), fabs(handle.y - pixel.y)) <= reach_of(studio)) return i;
    return WHOLE_OBJECT;
}

void object_press(Studio *studio) {
    Stroke *stroke = &studio->stroke;
    const MapObject *object = document_object(&studio->document, studio->object);
    stroke->handle = object ? handle_under(studio, object, stroke->from) : WHOLE_OBJECT;
    if (stroke->handle != WHOLE_OBJECT) return;
    object = object_under(studio, stroke->from);
    object_select(studio, object ? object->node : nullptr);
    if (object) studio->tab = TAB_DETAILS;
    // The layer in use may now be another, with another offset.
    stroke->first = stroke->cell = tool_cell_at(studio, stroke->from);
}

// A step across the screen, in the coordinates that `placing` takes there.
static Point step_within(Affine placing, Point step) {
    Affine inverse;
    if (!affine_invert((Affine){0, 0, placing.across, placing.down}, &inverse))
        return (Point){0, 0};
    Point own = affine_apply(inverse, step);
    return (Point){round(own.x * 1000) / 1000, round(own.y * 1000) / 1000};
}

static Point step_between(const Grid *grid, ivec2s from, ivec2s to) {
    Point start = grid_centre(grid, from);
    Point end = grid_centre(grid, to);
    return (Point){end.x - start.x, end.y - start.y};
}

static void move_by(Studio *studio, const MapObject *object, Point step) {
    step = step_within(grid_object_world(&studio_map(studio)->grid), step);
    if (step.x != 0 || step.y != 0)
        edit_position(&studio->document, object->node,
                      (Point){object->position.x + step.x, object->position.y + step.y});
}

void object_move_by_cells(Studio *studio, const MapObject *object, ivec2s from, ivec2s to) {
    move_by(studio, object, step_between(&studio_map(studio)->grid, from, to));
}

static void resize_by(Studio *studio, const MapObject *object, Point step) {
    step = step_within(placing_of(studio, object), step);
    Point size = object->size;
    if (size.x + step.x > 0) size.x += step.x;
    if (size.y + step.y > 0) size.y += step.y;
    if (size.x == object->size.x && size.y == object->size.y) return;
    // One side alone would not outrank a template's size.
    edit_number(&studio->document, object->node, "width", size.x);
    edit_number(&studio->document, object->node, "height", size.y);
}

// The middle of a line becomes a new point, and a point that is dropped on the next one goes.
static void move_point(Studio *studio, const MapObject *object, int handle, Point pixel) {
    Affine placing = placing_of(studio, object);
    Point moved = step_within(placing, (Point){pixel.x - placing.x, pixel.y - placing.y});
    Point *points = nullptr;
    for (int i = 0; i < 2 * object->point_count; i++) {
        bool is_handle = handle == i / 2 + i % 2 * object->point_count;
        if (i % 2 && !is_handle) continue;
        Point point = is_handle ? moved : object->points[i / 2];
        if (!points || point.x != arrlast(points).x || point.y != arrlast(points).y)
            arrput(points, point);
    }
    if (arrlen(points) > 1)
        edit_points(&studio->document, object->node, object->shape == OBJECT_POLYGON, points,
                    (int)arrlen(points));
    arrfree(points);
}

void object_drag(Studio *studio) {
    const Stroke *stroke = &studio->stroke;
    if (!studio->object || !stroke->has_moved) return;
    document_cancel(&studio->document);
    const MapObject *object = document_object(&studio->document, studio->object);
    bool is_free = stroke->now.modifiers & MODIFIER_COMMAND;
    Point step = {round(stroke->to.x - stroke->from.x), round(stroke->to.y - stroke->from.y)};
    if (!is_free) step = step_between(&studio_map(studio)->grid, stroke->first, stroke->cell);
    Point snapped = place_in_cell(studio, stroke->cell);
    snapped = (Point){snapped.x + object->shift.x, snapped.y + object->shift.y};
    if (stroke->handle == WHOLE_OBJECT) move_by(studio, object, step);
    else if (!object->point_count) resize_by(studio, object, step);
    else
        move_point(studio, object, stroke->handle,
                   is_free ? (Point){round(stroke->to.x), round(stroke->to.y)} : snapped);
    session_settle(studio);
}

void object_turn(Studio *studio, const MapObject *object, Turn turn) {
    Document *document = &studio->document;
    if (!object_can_change(studio, object)) return;
    if (turn >= TURN_RIGHT)
        edit_number(document, object->node, "rotation",
                    fmod(object->rotation + (turn == TURN_RIGHT ? 90 : 270), 360));
    else if (object->tile && object->tile->tileset->first)
        edit_number(document, object->node, "gid",
                    tile_turned(tile_id_of(object->tile) | object->flips, turn));
}
