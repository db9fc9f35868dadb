#include "base/affine.h"

Affine affine_with_axes(Affine affine, Point across, Point down) {
    Affine axes = {0, 0, affine.across, affine.down};
    return (Affine){affine.x, affine.y, affine_apply(axes, across), affine_apply(axes, down)};
}

Affine affine_scale(Affine affine, double x, double y) {
    return affine_with_axes(affine, (Point){x, 0}, (Point){0, y});
}

// The cosine and sine, by Taylor's series for what is left after exact quarter turns.
static Point direction_of(double degrees) {
    double quarters = floor(degrees / 90 + 0.5);
    double radians = (degrees - 90 * quarters) * GLM_PI / 180;
    Point direction = {};
    Point term = {1, 0};
    for (int i = 1; i < 20; i++) {
        direction = (Point){direction.x + term.x, direction.y + term.y};
        term = (Point){-term.y * radians / i, term.x * radians / i};
    }
    for (int i = (int)(quarters - 4 * floor(quarters / 4)); i > 0; i--)
        direction = (Point){-direction.y, direction.x};
    return direction;
}

Affine affine_turn(Affine affine, double degrees) {
    Point across = direction_of(degrees);
    return affine_with_axes(affine, across, (Point){-across.y, across.x});
}

bool affine_invert(Affine affine, Affine *inverse) {
    double area = affine.across.x * affine.down.y - affine.across.y * affine.down.x;
    if (fabs(area) < 1e-12) return false;
    Affine axes = {.across = {affine.down.y / area, -affine.across.y / area},
                   .down = {-affine.down.x / area, affine.across.x / area}};
    *inverse = affine_move(axes, -affine.x, -affine.y);
    return true;
}

Rect affine_bounds(Affine affine, double width, double height) {
    const Point corners[] = {{0, 0}, {width, 0}, {0, height}, {width, height}};
    Rect bounds = {};
    for (int i = 0; i < 4; i++) {
        Point corner = affine_apply(affine, corners[i]);
        bounds = rect_union(bounds, (Rect){pixel_below(corner.x), pixel_below(corner.y), 1, 1});
    }
    return bounds;
}
