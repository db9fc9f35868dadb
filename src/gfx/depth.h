// Orders things from back to front. Equal depths keep the order they came in, so nothing flickers.
#pragma once

#include <stdint.h>

typedef struct {
    int32_t depth; // usually the bottom edge
    int32_t item;  // whatever tells the caller what to draw
} Depth;

// `scratch` has room for `count` entries.
void depth_sort(Depth *list, Depth *scratch, int count);
