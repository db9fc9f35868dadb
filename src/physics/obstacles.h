// Fixed boxes that stop walking or sight, filed in a grid so that a question costs what is near.
#pragma once

#include "base/arena.h"
#include "physics/sweep.h"

enum { STOPS_FEET = 1, STOPS_SIGHT = 2 };

typedef struct Obstacle {
    Box box;
    unsigned stops;
    const struct Obstacle *next; // in its cell
} Obstacle;

typedef struct {
    ivec2s size;
    float cell;
    float reach; // the furthest that any box sticks out of its cell
    const Obstacle **cells;
} Obstacles;

typedef struct {
    Contact contact;
    Box box;
} Meeting;

// The grid starts at (0, 0), and is `size` square cells.
Obstacles obstacles_new(Arena *arena, ivec2s size, float cell);
void obstacles_add(Obstacles *obstacles, Arena *arena, Box box, unsigned stops);

// The nearest cell of the grid.
ivec2s obstacles_cell_at(const Obstacles *obstacles, vec2s point);

// Finds the first that a moving box meets, of those that stop such a thing. A box of no size
// follows a line.
bool obstacles_sweep(const Obstacles *obstacles, unsigned stops, Box box, vec2s motion,
                     Meeting *meeting);

// How much of the way from one point to another can be seen along, from 0 to 1.
float obstacles_sight(const Obstacles *obstacles, vec2s from, vec2s to);
