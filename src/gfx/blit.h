// The blitter: every pixel that reaches a framebuffer is written here.
#pragma once

#include "gfx/stamp.h"

// Paints the stamps in order. One with an empty area is skipped.
void blit_stamps(const Image *target, const Stamp *stamps, int count);
