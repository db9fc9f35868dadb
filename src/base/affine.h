// Moving, turning and stretching, in doubles, which stay exact to the pixel across any map.
#pragma once

#include "base/geometry.h"

typedef struct {
    double x, y;
} Point;

// Takes (0, 0) to (x, y), and one step right or down to `across` or `down`.
typedef struct {
    double x, y;
    Point across, down;
} Affine;

// Pixels are kept within this of zero, so that a few can be added without overflow.
enum { FARTHEST_PIXEL = 1 << 28 };

static inline int pixel_below(double value) {
    return (int)floor(fmax(-FARTHEST_PIXEL, fmin(value, FARTHEST_PIXEL)));
}

static inline ivec2s point_pixel(Point point) {
    return iv2(pixel_below(point.x + 0.5), pixel_below(point.y + 0.5));
}

static inline Point affine_apply(Affine affine, Point point) {
    return (Point){affine.x + point.x * affine.across.x + point.y * affine.down.x,
                   affine.y + point.x * affine.across.y + point.y * affine.down.y};
}

static inline Affine affine_at(Point origin) {
    return (Affine){origin.x, origin.y, {1, 0}, {0, 1}};
}

// Each of the next four acts within `affine`, as a step of a drawing does within those before it.
static inline Affine affine_move(Affine affine, double x, double y) {
    Point origin = affine_apply(affine, (Point){x, y});
    return (Affine){origin.x, origin.y, affine.across, affine.down};
}

Affine affine_with_axes(Affine affine, Point across, Point down);
Affine affine_scale(Affine affine, double x, double y);
// Clockwise, and the same on every machine, which libm's sine is not.
Affine affine_turn(Affine affine, double degrees);

// Fails if it flattens everything.
bool affine_invert(Affine affine, Affine *inverse);

// The pixels touched by a rectangle at (0, 0).
Rect affine_bounds(Affine affine, double width, double height);
