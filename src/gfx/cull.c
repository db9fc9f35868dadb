#include "gfx/cull.h"

#include "base/memory.h"
#include "gfx/quad.h"

#include <string.h>

// Up to 32 columns of a stamp, lined up with a strip of its sprite's mask. They fall across two
// strips of the coverage. Rows count from the stamp's top.
typedef struct {
    const uint32_t *mask;
    uint32_t columns;
    int rows;
    uint32_t *left, *right;
    // How far into the left strip the slice starts. Were it not volatile, Clang 14 would
    // shift wasm vectors one lane at a time.
    const volatile int *shift;
} Slice;

// There is a spare strip to either side, and three spare rows below, for slices that overhang.
Coverage coverage_new(int width, int height) {
    Coverage coverage = {.strips = (width + 31) / 32 + 2, .rows = height + 3};
    coverage.words = memory_new((size_t)coverage.strips * (size_t)coverage.rows, sizeof(uint32_t));
    return coverage;
}

void coverage_free(Coverage *coverage) {
    free(coverage->words);
    *coverage = (Coverage){0};
}

// The pixels that the stamp may paint in four rows.
static ALWAYS_INLINE Quad slice_ink(const Slice *slice, int row, bool masked) {
    static const uint32_t rows_left[] = {~0U, ~0U, ~0U, ~0U, 0, 0, 0};
    Quad ink = quad_load(rows_left + 4 - int_min(4, slice->rows - row)) & slice->columns;
    return masked ? ink & quad_load(slice->mask + row) : ink;
}

// Two shifts go to the right strip, because one of 32 is undefined.
static ALWAYS_INLINE bool slice_shows(const Slice *slice, int row, bool masked) {
    int shift = *slice->shift;
    Quad left = quad_load(slice->left + row) >> shift;
    Quad right = quad_load(slice->right + row) << 1 << (31 - shift);
    return quad_any(slice_ink(slice, row, masked) & ~(left | right));
}

static ALWAYS_INLINE void slice_cover(const Slice *slice, int row, bool masked) {
    int shift = *slice->shift;
    Quad ink = slice_ink(slice, row, masked);
    quad_store(slice->left + row, quad_load(slice->left + row) | ink << shift);
    quad_store(slice->right + row, quad_load(slice->right + row) | ink >> 1 >> (31 - shift));
}

// A quicker way to rule out a tall slice, deep in a crowd: nothing at all shows around it.
static ALWAYS_INLINE bool slice_is_buried(const Slice *slice) {
    Quad covered = quad_of(~0U);
    for (int row = 0; row < slice->rows; row += 4)
        covered &= quad_load(slice->left + row) & quad_load(slice->right + row);
    return !quad_any(~covered);
}

// Returns the rows of the slice that show, and marks them as covered if the stamp `hides`.
static ALWAYS_INLINE Rect cull_slice(const Slice *slice, bool masked, bool hides) {
    if (slice->rows > 32 && slice_is_buried(slice)) return (Rect){0};
    int top = 0;
    while (!slice_shows(slice, top, masked))
        if ((top += 4) >= slice->rows) return (Rect){0};
    int last = (slice->rows - 1) & ~3;
    while (!slice_shows(slice, last, masked))
        last -= 4;
    for (int row = top; hides && row <= last; row += 4)
        slice_cover(slice, row, masked);
    return (Rect){0, top, 32, last + 4 - top};
}

static ALWAYS_INLINE void cull_stamp(Coverage *coverage, Stamp *stamp, bool masked, bool hides) {
    Rect area = stamp->area;
    Rect shown = {0};
    int first = masked ? area.x - ((area.x - stamp->place.x) & 31) : area.x;
    volatile int shift = first & 31;
    for (int x = first; x < area.x + area.width; x += 32) {
        Slice slice = {
            .columns =
                ~0U << int_max(area.x - x, 0) & ~0U >> int_max(x + 32 - area.x - area.width, 0),
            .rows = area.height,
            .left = coverage->words + (ptrdiff_t)((x + 32) / 32) * coverage->rows + area.y,
            .shift = &shift,
        };
        slice.right = slice.left + coverage->rows;
        if (masked)
            slice.mask =
                sprite_mask(stamp->sprite, (x - stamp->place.x) / 32) + (area.y - stamp->place.y);
        shown = rect_union(shown, rect_move(cull_slice(&slice, masked, hides), x, area.y));
    }
    stamp->area = rect_intersect(shown, area);
}

void cull_stamps(Coverage *coverage, Stamp *stamps, int count) {
    memset(coverage->words, 0,
           (size_t)coverage->strips * (size_t)coverage->rows * sizeof(uint32_t));
    for (int i = count - 1; i >= 0; i--) {
        Stamp *stamp = &stamps[i];
        SpriteKind kind = stamp->sprite ? stamp->sprite->kind : SPRITE_OPAQUE;
        if (stamp->transformed || colour_alpha(stamp->colour) < 255) kind = SPRITE_TRANSLUCENT;
        if (kind == SPRITE_MASKED) cull_stamp(coverage, stamp, true, true);
        else cull_stamp(coverage, stamp, false, kind == SPRITE_OPAQUE);
    }
}
