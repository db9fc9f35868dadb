#include "physics/mover.h"

enum { X, Y };

// The cells that a body overlaps along one axis.
typedef struct {
    int first, last;
} Cells;

static Cells cells_under(const Map *map, Body body, int axis) {
    float start = body.position.raw[axis];
    int tile = map->tile_size.raw[axis];
    return (Cells){floor_divide((int)floorf(start), tile),
                   floor_divide((int)ceilf(start) + body.size.raw[axis] - 1, tile)};
}

// Whether the column (for X) or row (for Y) numbered `line` is solid anywhere in `across`.
static bool line_is_solid(const Map *map, int axis, int line, Cells across) {
    for (int cell = across.first; cell <= across.last; cell++)
        if (axis == X ? map_is_solid(map, line, cell) : map_is_solid(map, cell, line)) return true;
    return false;
}

static int move_along(const Map *map, Body *body, int axis, float distance) {
    Cells across = cells_under(map, *body, !axis);
    Cells before = cells_under(map, *body, axis);
    body->position.raw[axis] += distance;
    Cells after = cells_under(map, *body, axis);
    int tile = map->tile_size.raw[axis];

    for (int line = before.last + 1; line <= after.last; line++)
        if (line_is_solid(map, axis, line, across)) {
            body->position.raw[axis] = (float)(line * tile - body->size.raw[axis]);
            return 1;
        }
    for (int line = before.first - 1; line >= after.first; line--)
        if (line_is_solid(map, axis, line, across)) {
            body->position.raw[axis] = (float)((line + 1) * tile);
            return -1;
        }
    return 0;
}

ivec2s mover_move(const Map *map, Body *body, vec2s motion) {
    int stopped_x = move_along(map, body, X, motion.x);
    return iv2(stopped_x, move_along(map, body, Y, motion.y));
}

bool mover_overlaps(const Map *map, Body body) {
    Cells columns = cells_under(map, body, X);
    Cells rows = cells_under(map, body, Y);
    for (int row = rows.first; row <= rows.last; row++)
        if (line_is_solid(map, Y, row, columns)) return true;
    return false;
}

bool mover_lift_out(const Map *map, Body *body) {
    bool lifted = false;
    for (; mover_overlaps(map, *body); lifted = true) {
        int feet_row = cells_under(map, *body, Y).last;
        body->position.y = (float)(feet_row * map->tile_size.y - body->size.y);
    }
    return lifted;
}
