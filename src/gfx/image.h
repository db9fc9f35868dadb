// A block of pixels, and reading one from a PNG, JPEG, GIF or BMP file.
#pragma once

#include "base/asset.h"
#include "base/error.h"
#include "base/geometry.h"
#include "gfx/colour.h"

enum { IMAGE_MAX_SIDE = 8192 };

typedef struct {
    int width, height;
    Colour *pixels; // row after row, with no padding
} Image;

// A transparent image.
Image image_new(int width, int height);
void image_free(Image *image);

// Copies an area that lies within the image.
Image image_crop(const Image *image, Rect area);

// Finds the width and height from the file's header, and leaves the image without pixels.
bool image_measure(Image *image, const Asset *file, Error *error);
bool image_decode(Image *image, const Asset *file, Error *error);

static inline Colour *image_at(const Image *image, int x, int y) {
    return image->pixels + (ptrdiff_t)y * image->width + x;
}
