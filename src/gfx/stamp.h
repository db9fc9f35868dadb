// One queued drawing call, as the canvas hands it to the culler and the blitter.
#pragma once

#include "gfx/sprite.h"

// Applied in the order diagonal, horizontal, vertical, as in Tiled.
enum { FLIP_X = 1, FLIP_Y = 2, FLIP_DIAGONAL = 4 };

typedef struct {
    const Sprite *sprite; // nullptr for a plain fill
    Rect place;           // where the whole sprite goes
    Rect area;            // the part of that to paint, always within the target
    Colour colour;        // the fill, or the sprite's tint
    uint8_t flip;
    bool transformed; // flipped, scaled or tinted; with no sprite, it tints the target
} Stamp;
