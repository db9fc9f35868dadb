// How far a goal is from each cell of a level, for a hero whose feet are in it. It comes from a
// rough game played a cell at a time, in which what is left of a jump is its `lift`.
#pragma once

#include "games/platformer/stage.h"

enum { MAX_CHARTED_CELLS = 1 << 20, FULL_JUMP = 3 };

// The area is the map with a border, and some sky.
typedef struct {
    Rect area;
    int lifts;           // how many there are to each cell
    uint32_t *distances; // by cell, then by lift
    uint8_t *costs;
    uint8_t *boosts; // the lift to be had in each cell
    bool has_bypass; // a death can take the hero through a wall, to a checkpoint beyond it
} Chart;

// For a hero who jumps so many cells high, up to FULL_JUMP.
Chart *chart_new(const Map *level, int jump, Arena *arena);

// Only a guess, in which a cell counts for about 10. `rise` is in cells.
uint32_t chart_distance(const Chart *chart, ivec2s cell, int rise);

// No guess: even a hero who could fly would have to pass through a wall.
bool chart_is_walled_off(const Chart *chart, ivec2s cell);
