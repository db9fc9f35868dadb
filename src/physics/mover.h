// Moves a box through a map's solid tiles, first in x and then in y. Every cell on the way is
// checked, so no speed passes through a wall.
#pragma once

#include "map/map.h"

// The size is whole so that a body stops exactly flush, with no margin for rounding.
typedef struct {
    vec2s position; // of its top left
    ivec2s size;
} Body;

// Returns which way the body was going when it was stopped, on each axis: -1, 1, or 0 if it was
// not. A y of 1 means that it landed. Touching a wall without pushing into it is not a stop.
ivec2s mover_move(const Map *map, Body *body, vec2s motion);

bool mover_overlaps(const Map *map, Body body);

// Raises a body that is inside a wall to stand on top of it. Returns whether it had to.
bool mover_lift_out(const Map *map, Body *body);
