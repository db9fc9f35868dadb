// Moves a box through a world's walls, slopes and platforms, first in x and then in y. Every pixel
// on the way is checked, so no speed passes through anything.
#pragma once

#include "physics/world.h"

// Returns which way the body was going when it was stopped, on each axis: -1, 1, or 0 if it was
// not. A y of 1 means that it landed. Touching a wall without pushing into it is not a stop.
//
// A body that is not rising follows a slope up and down. One that is rising slips round the corner
// of a ceiling that it catches by up to `forgiveness` pixels.
ivec2s mover_move(const World *world, Body *body, vec2s motion, int forgiveness);

// Carries a body along with a platform that it stood on, or that has risen into its feet. Call it
// once the platforms have moved. A wall scrapes the body off, so nothing is ever crushed.
void mover_ride(const World *world, Body *body);

// Lets a body that stands only on one-way ground fall through it. Returns whether it did.
bool mover_drop(const World *world, Body *body);

// Raises a body that is inside a wall to stand on top of it. Returns whether it had to.
bool mover_lift_out(const World *world, Body *body);
