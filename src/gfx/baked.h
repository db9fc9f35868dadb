// A picture as a palette and a bit or a byte for each pixel. A page compresses these about as well
// as PNG would, and then needs no decoder.
#pragma once

#include "base/buffer.h"
#include "gfx/image.h"

// The first byte, which no image file starts with.
enum { BAKED_MARK = 0 };

// Appends. Returns false if it has over 256 colours.
bool image_bake(const Image *image, Buffer *baked);
// It checks nothing, and returns true.
bool image_unbake(Image *image, const Asset *baked, bool with_pixels);
