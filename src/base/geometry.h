// Points, boxes and rectangles, on cglm's vec2s and ivec2s. Y points down.
//
// Use nothing from cglm or libm that needs trigonometry: C libraries round it differently, and
// native and wasm runs would drift apart.
#pragma once

#include <cglm/struct/vec2.h>

static inline vec2s v2(float x, float y) {
    return (vec2s){{x, y}};
}

static inline ivec2s iv2(int x, int y) {
    return (ivec2s){{x, y}};
}

static inline ivec2s iv2_add(ivec2s a, ivec2s b) {
    return iv2(a.x + b.x, a.y + b.y);
}

static inline bool iv2_equals(ivec2s a, ivec2s b) {
    return a.x == b.x && a.y == b.y;
}

// Goes at most `step` of the way to `aim`, and ends exactly on it.
static inline vec2s v2_towards(vec2s from, vec2s aim, float step) {
    float distance = glms_vec2_distance(from, aim);
    return distance <= step ? aim : glms_vec2_lerp(from, aim, step / distance);
}

static inline vec2s v2_from(ivec2s point) {
    return v2((float)point.x, (float)point.y);
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int least, int most) {
    return int_max(least, int_min(value, most));
}

// Rounds down where `/` rounds towards zero. The divisor is positive.
static inline int floor_divide(int value, int divisor) {
    return value / divisor - (value % divisor < 0);
}

// The nearest whole pixel. Halves go the same way on both sides of zero, so motion stays even.
static inline ivec2s nearest_pixel(vec2s point) {
    return iv2((int)floorf(point.x + 0.5F), (int)floorf(point.y + 0.5F));
}

// An area of the world. Boxes that only touch do not overlap.
typedef struct {
    vec2s min, max;
} Box;

static inline Box box_at(vec2s corner, vec2s size) {
    return (Box){corner, glms_vec2_add(corner, size)};
}

static inline Box box_move(Box box, vec2s by) {
    return (Box){glms_vec2_add(box.min, by), glms_vec2_add(box.max, by)};
}

static inline Box box_grow(Box box, float margin) {
    return (Box){glms_vec2_subs(box.min, margin), glms_vec2_adds(box.max, margin)};
}

// Round one or more points.
static inline Box box_round(const vec2s *points, int count) {
    Box box = {points[0], points[0]};
    for (int i = 1; i < count; i++)
        box = (Box){glms_vec2_minv(box.min, points[i]), glms_vec2_maxv(box.max, points[i])};
    return box;
}

// Round all that a box covers as it moves.
static inline Box box_swept(Box box, vec2s motion) {
    Box moved = box_move(box, motion);
    return (Box){glms_vec2_minv(box.min, moved.min), glms_vec2_maxv(box.max, moved.max)};
}

static inline vec2s box_centre(Box box) {
    return glms_vec2_scale(glms_vec2_add(box.min, box.max), 0.5F);
}

// The point of the box that is nearest to `point`.
static inline vec2s box_clamp(Box box, vec2s point) {
    return glms_vec2_maxv(box.min, glms_vec2_minv(point, box.max));
}

static inline bool box_overlaps(Box a, Box b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

// An area of whole pixels or cells.
typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_is_empty(Rect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_contains(Rect rect, ivec2s point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline Box rect_box(Rect rect) {
    return box_at(v2_from(iv2(rect.x, rect.y)), v2_from(iv2(rect.width, rect.height)));
}

// The pixels that a box covers any part of.
static inline Rect box_pixels(Box box) {
    ivec2s from = iv2((int)floorf(box.min.x), (int)floorf(box.min.y));
    return (Rect){from.x, from.y, (int)ceilf(box.max.x) - from.x, (int)ceilf(box.max.y) - from.y};
}

// The cells of a grid that hold any of the pixels.
static inline Rect rect_cells(Rect pixels, ivec2s cell) {
    ivec2s from = iv2(floor_divide(pixels.x, cell.x), floor_divide(pixels.y, cell.y));
    return (Rect){from.x, from.y, floor_divide(pixels.x + pixels.width - 1, cell.x) + 1 - from.x,
                  floor_divide(pixels.y + pixels.height - 1, cell.y) + 1 - from.y};
}

static inline Rect rect_move(Rect rect, int x, int y) {
    return (Rect){rect.x + x, rect.y + y, rect.width, rect.height};
}

static inline Rect rect_grow(Rect rect, int margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

static inline Rect rect_transpose(Rect rect) {
    return (Rect){rect.y, rect.x, rect.height, rect.width};
}

static inline Rect rect_intersect(Rect a, Rect b) {
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    return (Rect){x, y, int_min(a.x + a.width, b.x + b.width) - x,
                  int_min(a.y + a.height, b.y + b.height) - y};
}

// The smallest rectangle round both. An empty one counts for nothing.
static inline Rect rect_union(Rect a, Rect b) {
    if (rect_is_empty(a)) return b;
    if (rect_is_empty(b)) return a;
    int x = int_min(a.x, b.x);
    int y = int_min(a.y, b.y);
    return (Rect){x, y, int_max(a.x + a.width, b.x + b.width) - x,
                  int_max(a.y + a.height, b.y + b.height) - y};
}

static inline ivec2s rect_centre(Rect rect) {
    return iv2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

// A rectangle of the given size in the middle of `outer`.
static inline Rect rect_centred(Rect outer, int width, int height) {
    return (Rect){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
                  height};
}
