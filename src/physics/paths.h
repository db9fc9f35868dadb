// Shortest ways across a grid, in steps to the four neighbours. Nothing is allocated.
#pragma once

#include "base/geometry.h"

#include <stdint.h>

enum { MAX_PATH_SIDE = 128, MAX_PATH_CELLS = MAX_PATH_SIDE * MAX_PATH_SIDE };
enum { NO_PATH = UINT16_MAX };

typedef struct {
    ivec2s size;
    const uint8_t *cells; // row after row
    unsigned blocking;    // the bits of a cell that close it
} PathGrid;

// False beyond the grid.
bool paths_is_open(PathGrid grid, ivec2s cell);

// Fills in each cell's steps from `origin`, or NO_PATH. It may stop once it has reached `until`;
// give a cell beyond the grid to have them all.
void paths_flood(PathGrid grid, ivec2s origin, ivec2s until, uint16_t *steps);

// The neighbour that is a step nearer to the origin, or else the cell itself. Of two, it takes the
// one along the longer way to go, so that open ground is crossed in a line.
ivec2s paths_step(PathGrid grid, const uint16_t *steps, ivec2s cell, ivec2s origin);

static inline int paths_index(PathGrid grid, ivec2s cell) {
    return cell.y * grid.size.x + cell.x;
}
