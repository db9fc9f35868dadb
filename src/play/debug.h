// For a game's draw(), when its frame asks for the debug overlay.
#pragma once

#include "gfx/shapes.h"

#define DEBUG_PLAYER RGB(0xf6f3ee)
#define DEBUG_SOLID RGB(0x8fe6cf)
#define DEBUG_HARMFUL RGB(0xdc3c42)
#define DEBUG_WANTED RGB(0xffcb3d)

// `scale` is the pixels to one of the level's units.
static inline void debug_box(Canvas *canvas, Box box, float scale, Colour colour) {
    ivec2s from = nearest_pixel(glms_vec2_scale(box.min, scale));
    ivec2s to = nearest_pixel(glms_vec2_scale(box.max, scale));
    shape_outline(canvas, (Rect){from.x, from.y, to.x - from.x, to.y - from.y}, colour);
}
