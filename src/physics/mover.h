// Moves a box through an orthogonal map's solid tiles and slopes, first in x and then in y. Every
// pixel on the way is checked, so no speed passes through a wall.
#pragma once

#include "map/map.h"

// The size is whole so that a body stops exactly flush, with no margin for rounding.
typedef struct {
    vec2s position; // of its top left
    ivec2s size;
} Body;

// Returns which way the body was going when it was stopped, on each axis: -1, 1, or 0 if it was
// not. A y of 1 means that it landed. Touching a wall without pushing into it is not a stop.
// A body that is not rising follows a slope up and down.
ivec2s mover_move(const Map *map, Body *body, vec2s motion);

// Raises a body that is inside a wall to stand on top of it. Returns whether it had to.
bool mover_lift_out(const Map *map, Body *body);

// The pixels that a body covers any part of.
Rect body_pixels(Body body);

// All the traits of those tiles under the pixels that have one of the `wanted` traits.
int mover_meets(const Map *map, Rect pixels, int wanted);
