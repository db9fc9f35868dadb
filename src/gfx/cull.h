// Saves painting what later stamps would cover. It walks them front to back over a bitmap of the
// pixels already hidden, and shrinks each stamp's area to the bounds of what still shows.
#pragma once

#include "gfx/stamp.h"

// A bit a pixel, in upright strips 32 pixels wide, so that one vector holds four rows.
typedef struct {
    uint32_t *words;
    int strips, rows;
} Coverage;

Coverage coverage_new(int width, int height);
void coverage_free(Coverage *coverage);

void cull_stamps(Coverage *coverage, Stamp *stamps, int count);
