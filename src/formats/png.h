// Writes PNG files through libspng, a row at a time, so a picture need never be whole in memory.
// The functions that take a file return false if a write fails.
#pragma once

#include "gfx/canvas.h"

#include <stdio.h>

enum { MAX_PICTURE_SIDE = 65536 };

bool png_write_image(FILE *file, const Image *image);

// What is drawn within `bounds`, whose sides must be within the limit. It is asked for in bands.
typedef void Drawing(Canvas *canvas, const void *subject);
bool png_write_drawing(FILE *file, Rect bounds, Drawing *draw, const void *subject);
// Appends.
void png_encode_drawing(Rect bounds, Drawing *draw, const void *subject, Buffer *bytes);
