// Writes PNG files through libspng, a row at a time, so a picture need never be whole in memory.
// Both functions return false if a write fails.
#pragma once

#include "map/draw.h"

#include <stdio.h>

enum { MAX_PICTURE_SIDE = 65536 };

bool png_write_image(FILE *file, const Image *image);

// The whole map, whose map_picture_bounds() must be within the limit.
bool png_write_map(FILE *file, const Map *map, MapLook look);
