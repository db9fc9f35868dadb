// The tool that selects objects, and drags them or their handles.
#include "studio/state.h"

#include "base/containers.h"
#include "map/grid.h"

#include <stdlib.h>

static Affine placing_of(Studio *studio, const MapObject *object) {
    return grid_place_object(&studio_map(studio)->grid, object, affine_at(object->shift));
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

static int handle_under(Studio *studio, Point pixel) {
    const MapObject *object = objects_count(studio) == 1 ? objects_at(studio, 0) : nullptr;
    if (!object || !layer_is_open(&studio->document, layer_of_object(studio_map(studio), object)))
        return WHOLE_OBJECTS;
    Point handle;
    for (int i = 0; object_handle(studio, object, i, &handle); i++)
        if (fmax(fabs(handle.x - pixel.x), fabs(handle.y - pixel.y)) <= object_reach(studio))
            return i;
    return WHOLE_OBJECTS;
}

void object_press(Studio *studio) {
    Stroke *stroke = &studio->stroke;
    bool adds = stroke->began.modifiers & MODIFIER_SHIFT;
    stroke->handle = adds ? WHOLE_OBJECTS : handle_under(studio, stroke->from);
    if (stroke->handle != WHOLE_OBJECTS) return;
    const MapObject *object = object_under(studio, stroke->from);
    if (adds && object) objects_toggle(studio, object);
    else if (!adds && !objects_has(studio, object))
        objects_select(studio, object ? object->node : nullptr);
    if (object) studio->tab = TAB_DETAILS;
    if (!objects_has(studio, object)) stroke->handle = BOX_OF_OBJECTS;
    stroke->kept = objects_count(studio);
    // The layer in use may now be another, with another offset.
    stroke->first = stroke->cell = tool_cell_at(studio, stroke->from);
}

Rect object_box(const Stroke *stroke) {
    return cells_between(point_pixel(stroke->from), point_pixel(stroke->to));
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

static void drag_selected(Studio *studio) {
    const Stroke *stroke = &studio->stroke;
    document_cancel(&studio->document);
    bool is_free = stroke->now.modifiers & MODIFIER_COMMAND;
    Point step = {round(stroke->to.x - stroke->from.x), round(stroke->to.y - stroke->from.y)};
    if (!is_free) step = step_between(&studio_map(studio)->grid, stroke->first, stroke->cell);
    for (int i = 0; i < objects_count(studio); i++) {
        const MapObject *object = objects_at(studio, i);
        Point snapped = place_in_cell(studio, stroke->cell);
        snapped = (Point){snapped.x + object->shift.x, snapped.y + object->shift.y};
        if (stroke->handle == WHOLE_OBJECTS) move_by(studio, object, step);
        else if (!object->point_count) resize_by(studio, object, step);
        else
            move_point(studio, object, stroke->handle,
                       is_free ? (Point){round(stroke->to.x), round(stroke->to.y)} : snapped);
    }
    session_settle(studio);
}

void object_drag(Studio *studio) {
    const Stroke *stroke = &studio->stroke;
    if (!stroke->has_moved) return;
    if (stroke->handle == BOX_OF_OBJECTS) {
        arrsetlen(studio->objects, (size_t)int_min(stroke->kept, objects_count(studio)));
        objects_add_within(studio, object_box(stroke));
    } else if (objects_can_change(studio)) drag_selected(studio);
}

// A press on one of several could have been the start of moving them all.
void object_release(Studio *studio) {
    const Stroke *stroke = &studio->stroke;
    if (stroke->has_moved || stroke->handle != WHOLE_OBJECTS ||
        stroke->began.modifiers & MODIFIER_SHIFT)
        return;
    const MapObject *object = object_under(studio, stroke->from);
    if (object) objects_select(studio, object->node);
}

void object_turn(Studio *studio, const MapObject *object, Turn turn) {
    Document *document = &studio->document;
    if (turn >= TURN_RIGHT)
        edit_number(document, object->node, "rotation",
                    fmod(object->rotation + (turn == TURN_RIGHT ? 90 : 270), 360));
    else if (object->tile && object->tile->tileset->first)
        edit_number(document, object->node, "gid",
                    tile_turned(tile_id_of(object->tile) | object->flips, turn));
}
