// A framebuffer and the calls that draw on it. Later calls draw over earlier ones.
//
// Calls are queued, and painted together by canvas_finish(), so that the renderer can skip what
// ends up hidden. A sprite must live until then. Drawing allocates nothing.
#pragma once

#include "base/affine.h"
#include "gfx/cull.h"

// Where drawing lands: `origin` is the place of (0, 0), and nothing is drawn outside `clip`.
typedef struct {
    ivec2s origin;
    Rect clip;
} Viewport;

typedef struct {
    Viewport viewport; // copy it to come back to it later
    // The rest is private.
    Image image;
    Coverage coverage;
    struct Variants *variants;
    Stamp *queue;
    int queued;
    int64_t queued_pixels;
} Canvas;

// How to draw a sprite. Zero means "as it is" in every field.
typedef struct {
    int flip;          // FLIP_X, FLIP_Y and FLIP_DIAGONAL
    int width, height; // the size to stretch to, by repeating or dropping pixels
    Colour tint;       // multiplies each pixel
    int fade;          // from 0 to 255, which is invisible
} Style;

Canvas canvas_new(int width, int height);
void canvas_free(Canvas *canvas);

// Paints what is queued and returns the picture.
const Image *canvas_finish(Canvas *canvas);

// Confines drawing to `window`, whose corner becomes (0, 0). Returns the viewport to go back to.
Viewport canvas_enter(Canvas *canvas, Rect window);

// The same, but (0, 0) stays where it is.
Viewport canvas_clip(Canvas *canvas, Rect window);

// Moves (0, 0), as a camera does, and keeps the clip. Returns the viewport to go back to.
Viewport canvas_shift(Canvas *canvas, int x, int y);

// The part that can be drawn on, in the coordinates that drawing calls take.
Rect canvas_visible(const Canvas *canvas);

// Fills all that is visible.
void canvas_clear(Canvas *canvas, Colour colour);

// Makes the whole picture transparent.
void canvas_erase(Canvas *canvas);

// A translucent colour blends.
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);

// Multiplies what is there, as coloured light does. The colour must be opaque.
void canvas_tint(Canvas *canvas, Rect rect, Colour colour);

// (x, y) is the sprite's top left.
void canvas_sprite(Canvas *canvas, const Sprite *sprite, int x, int y);
void canvas_styled(Canvas *canvas, const Sprite *sprite, int x, int y, Style style);

typedef struct {
    const Sprite *sprite;
    int x;
} Placed;

// Draws sprites that do not overlap, each stretched to `size`.
void canvas_row(Canvas *canvas, const Placed *list, int count, int y, ivec2s size);

// Draws a sprite at any angle: `placing` takes its pixels to the canvas's. This is not queued.
void canvas_warp(Canvas *canvas, const Sprite *sprite, Affine placing, Colour tint);

// Puts an image's pixels in place of what is there. This is not queued.
void canvas_copy(Canvas *canvas, const Image *image, int x, int y);

// Repeats a sprite over `rect`, with one copy's top left at `anchor`.
void canvas_pattern(Canvas *canvas, const Sprite *sprite, Rect rect, ivec2s anchor);
