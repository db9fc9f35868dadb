// The blitter: every pixel that reaches a framebuffer is written here.
#pragma once

#include "base/affine.h"
#include "gfx/stamp.h"

// Paints the stamps in order. One with an empty area is skipped.
void blit_stamps(const Image *target, const Stamp *stamps, int count);

// Paints what `placing` puts of the source within `area`, at any angle.
void blit_warped(const Image *target, Rect area, const Image *source, Affine placing, Colour tint);
