// Saves painting what later stamps would cover. It walks them front to back over a bitmap of the
// pixels already hidden, and cuts each into the blocks of it that still show.
#pragma once

#include "gfx/stamp.h"

// A bit a pixel, in upright strips 32 pixels wide, so that one vector holds four rows.
typedef struct {
    uint32_t *words;
    int strips, rows;
} Coverage;

Coverage coverage_new(int width, int height);
void coverage_free(Coverage *coverage);

// The queue has room up to `end`. Returns where the stamps that are left now start; they end there.
Stamp *cull_stamps(Coverage *coverage, Stamp *stamps, int count, Stamp *end);

// Far cheaper, for a queue with little overdraw: only the largest opaque stamp is cut, from its
// top, by whole rows of opaque tiles.
void cull_backdrop(Stamp *stamps, int count);
