// How a picture is cut into tiles.
#pragma once

#include "gfx/image.h"

typedef struct {
    ivec2s tile;
    int margin, spacing;
} Cuts;

// Columns and rows, as Tiled counts them.
ivec2s cuts_count(Cuts cuts, ivec2s picture);

// From the seams that show in the picture. Tiles are square or shaped like `usual`, which is also
// their size if no seams show.
Cuts cuts_guess(const Image *picture, ivec2s usual);
