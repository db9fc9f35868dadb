// A block of pixels, and PNG to and from it.
#pragma once

#include "base/asset.h"
#include "base/buffer.h"
#include "base/error.h"
#include "gfx/colour.h"

#define IMAGE_MAX_SIDE 8192

typedef struct {
    int width, height;
    Colour *pixels; // row after row, with no padding
} Image;

// A transparent image.
Image image_new(int width, int height);
void image_free(Image *image);

bool image_decode(Image *image, const Asset *png, Error *error);

// Appends the image to `png`. It must be opaque, as a framebuffer is.
void image_encode(const Image *image, Buffer *png);

static inline Colour *image_at(const Image *image, int x, int y) {
    return image->pixels + (ptrdiff_t)y * image->width + x;
}
