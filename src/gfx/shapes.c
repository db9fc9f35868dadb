#include "gfx/shapes.h"

#include "gfx/quad.h"

// How far a line has risen after `step` of its `length` steps, to the nearest pixel.
static int rise_at(int step, int length, int rise) {
    if (!length) return 0;
    int distance = (int)((2 * (int64_t)step * abs(rise) + length) / (2 * (int64_t)length));
    return rise < 0 ? -distance : distance;
}

// Draws a line that runs rightwards, no steeper than a diagonal, a level run at a time. Only the
// visible part costs anything.
static void shallow_line(Canvas *canvas, ivec2s from, ivec2s to, Colour colour, bool transposed) {
    Rect visible = transposed ? rect_transpose(canvas_visible(canvas)) : canvas_visible(canvas);
    int length = to.x - from.x;
    int rise = to.y - from.y;
    int last = int_min(to.x, visible.x + visible.width - 1);
    for (int x = int_max(from.x, visible.x); x <= last;) {
        int level = rise_at(x - from.x, length, rise);
        Rect run = {x, from.y + level, 0, 1};
        for (; x <= last && rise_at(x - from.x, length, rise) == level; x++)
            run.width++;
        canvas_fill(canvas, transposed ? rect_transpose(run) : run, colour);
    }
}

void shape_line(Canvas *canvas, ivec2s from, ivec2s to, Colour colour) {
    bool steep = abs(to.y - from.y) > abs(to.x - from.x);
    ivec2s a = steep ? iv2(from.y, from.x) : from;
    ivec2s b = steep ? iv2(to.y, to.x) : to;
    shallow_line(canvas, a.x < b.x ? a : b, a.x < b.x ? b : a, colour, steep);
}

// The part of a row that an ellipse covers.
static ALWAYS_INLINE Rect ellipse_row(Rect bounds, int y) {
    float height = (float)(2 * (y - bounds.y) + 1) / (float)bounds.height - 1;
    int inset = (int)((1 - sqrtf(1 - height * height)) * (float)bounds.width / 2 + 0.5F);
    return (Rect){bounds.x + inset, y, bounds.width - 2 * inset, 1};
}

void shape_ellipse(Canvas *canvas, Rect bounds, Colour colour) {
    Rect rows = rect_intersect(bounds, canvas_visible(canvas));
    for (int y = rows.y; y < rows.y + rows.height; y++)
        canvas_fill(canvas, ellipse_row(bounds, y), colour);
}

// Where a row's two runs begin and end.
typedef struct {
    int left, hole_left, hole_right, right;
} Runs;

static Runs runs_between(Rect all, Rect outer, Rect inner, int y) {
    Rect row = rect_is_empty(outer) ? (Rect){all.x, y, all.width, 1} : ellipse_row(outer, y);
    Runs runs = {row.x, row.x, row.x, row.x + row.width};
    if (y < inner.y || y >= inner.y + inner.height) return runs;
    Rect hole = ellipse_row(inner, y);
    int left = int_max(hole.x, runs.left);
    int right = int_min(hole.x + hole.width, runs.right);
    return left < right ? (Runs){runs.left, left, right, runs.right} : runs;
}

// Rows that are alike are painted together.
void shape_between_ellipses(Canvas *canvas, Rect outer, Rect inner, Colour colour, Brush *brush) {
    Rect all = canvas_visible(canvas);
    Rect rows = rect_is_empty(outer) ? all : rect_intersect(outer, all);
    int bottom = rows.y + rows.height;
    Runs runs = {};
    for (int y = rows.y, top = y; y <= bottom; y++) {
        Runs next = y < bottom ? runs_between(all, outer, inner, y) : (Runs){};
        if (next.left == runs.left && next.hole_left == runs.hole_left &&
            next.hole_right == runs.hole_right && next.right == runs.right)
            continue;
        brush(canvas, (Rect){runs.left, top, runs.hole_left - runs.left, y - top}, colour);
        brush(canvas, (Rect){runs.hole_right, top, runs.right - runs.hole_right, y - top}, colour);
        runs = next;
        top = y;
    }
}

// Lists where the edges cross a row, from the left, and returns how many do.
static int find_crossings(const vec2s *corners, int count, float y, int *crossings) {
    int found = 0;
    for (const vec2s *a = corners + count - 1, *b = corners; b < corners + count; a = b++) {
        if ((a->y <= y) == (b->y <= y)) continue;
        int x = (int)floorf(a->x + (b->x - a->x) * (y - a->y) / (b->y - a->y) + 0.5F);
        int place = found++;
        for (; place && crossings[place - 1] > x; place--)
            crossings[place] = crossings[place - 1];
        crossings[place] = x;
    }
    return found;
}

void shape_polygon(Canvas *canvas, const vec2s *corners, int count, Colour colour) {
    count = int_min(count, MAX_CORNERS);
    if (count < 3) return;
    Rect rows = rect_intersect(box_pixels(box_round(corners, count)), canvas_visible(canvas));
    for (int y = rows.y; y < rows.y + rows.height && rows.width > 0; y++) {
        int crossings[MAX_CORNERS];
        int found = find_crossings(corners, count, (float)y + 0.5F, crossings);
        for (int i = 0; i + 1 < found; i += 2)
            canvas_fill(canvas, (Rect){crossings[i], y, crossings[i + 1] - crossings[i], 1},
                        colour);
    }
}

void shape_rounded(Canvas *canvas, Rect rect, Colour colour) {
    canvas_fill(canvas, (Rect){rect.x + 1, rect.y, rect.width - 2, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 2}, colour);
    if (rect.height > 1)
        canvas_fill(canvas, (Rect){rect.x + 1, rect.y + rect.height - 1, rect.width - 2, 1},
                    colour);
}

void shape_outline(Canvas *canvas, Rect rect, Colour colour) {
    if (rect.width <= 2 || rect.height <= 2) {
        canvas_fill(canvas, rect, colour);
        return;
    }
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + 1, 1, rect.height - 2}, colour);
    canvas_fill(canvas, (Rect){rect.x + rect.width - 1, rect.y + 1, 1, rect.height - 2}, colour);
}
