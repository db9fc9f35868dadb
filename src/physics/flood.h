// Spreads over a grid of any size, from each cell to the four beside it.
#pragma once

#include "base/geometry.h"

// Clockwise, so the opposite of a side is two further on.
typedef enum { SIDE_UP, SIDE_RIGHT, SIDE_DOWN, SIDE_LEFT, SIDE_COUNT } Side;

static inline Side side_turned(Side side, int quarters) {
    return (Side)(((int)side + quarters) % SIDE_COUNT);
}

static inline ivec2s cell_beside(ivec2s cell, Side side) {
    return iv2(cell.x + (side == SIDE_RIGHT) - (side == SIDE_LEFT),
               cell.y + (side == SIDE_DOWN) - (side == SIDE_UP));
}

static inline int cells_apart_squared(ivec2s a, ivec2s b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// Whether the flood goes on into `to`. It must mark the cells that it takes, and take none twice.
typedef bool Claim(void *context, ivec2s from, ivec2s to);

// Offers cells of the area in order of their steps from the origin, which is entered from itself.
void flood(Rect area, ivec2s origin, Claim *claim, void *context);
