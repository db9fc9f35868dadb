// The blitter: every pixel that reaches a framebuffer is written here.
#pragma once

#include "base/affine.h"
#include "gfx/stamp.h"

// Paints the stamps in order. One with an empty area is skipped.
void blit_stamps(const Image *target, const Stamp *stamps, int count);

// Paints all of an image that is 4 or 8 pixels wide, and whose pixels are opaque or absent.
void blit_tiny(const Image *target, const Image *image, int x, int y);

// Paints what `placing` puts of the source within `area`, at any angle. Both count from `origin`,
// which is added last so that scrolling changes no rounding.
void blit_warped(const Image *target, ivec2s origin, Rect area, const Image *source, Affine placing,
                 Colour tint);
