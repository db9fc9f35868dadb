// Which way the ball leaves what it has hit. Directions have length 1, and a side is a Contact's.
#pragma once

#include "base/geometry.h"
#include "base/random.h"

// Mirrors off one face, or off two that were met at once.
vec2s bounce_off_faces(vec2s direction, ivec2s faces);

// Leaves into the quadrant that points away from the corner.
vec2s bounce_off_corner(vec2s direction, ivec2s corner);

// `along` runs from 0 at the paddle's left end to 1 at its right.
vec2s bounce_off_paddle_top(vec2s direction, float along);

// Any direction, for the faces or the corner to turn outwards.
vec2s bounce_anywhere(Random *random);

// Keeps at least 20 degrees from horizontal and 10 from vertical, so that play never stalls.
vec2s bounce_limit_angle(vec2s direction);
