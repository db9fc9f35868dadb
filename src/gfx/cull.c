#include "gfx/cull.h"

#include "base/memory.h"
#include "gfx/quad.h"

#include <string.h>

// The part of a stamp that lies in one strip of the coverage. Rows count from the stamp's top.
typedef struct {
    uint32_t *covered;
    uint32_t columns;
    int rows;
    // For a masked sprite: the two strips of its mask that fall in this one, and how far across.
    const uint32_t *left_mask, *right_mask;
    int shift;
} Slice;

Coverage coverage_new(int width, int height) {
    Coverage coverage = {.strips = (width + 31) / 32, .rows = height + 3};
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
    if (!masked) return ink;
    // Two shifts, because one of 32 is undefined.
    Quad left = quad_load(slice->left_mask + row) >> 1 >> (31 - slice->shift);
    return ink & (left | quad_load(slice->right_mask + row) << slice->shift);
}

// Returns the rows of the slice that show, and marks them as covered if the stamp `hides`.
static ALWAYS_INLINE Rect cull_slice(const Slice *slice, bool masked, bool hides) {
    int top = 0;
    while (!quad_any(slice_ink(slice, top, masked) & ~quad_load(slice->covered + top)))
        if ((top += 4) >= slice->rows) return (Rect){0};
    int last = (slice->rows - 1) & ~3;
    while (!quad_any(slice_ink(slice, last, masked) & ~quad_load(slice->covered + last)))
        last -= 4;
    for (int row = top; hides && row <= last; row += 4)
        quad_store(slice->covered + row,
                   quad_load(slice->covered + row) | slice_ink(slice, row, masked));
    return (Rect){0, top, 32, last + 4 - top};
}

static ALWAYS_INLINE void cull_stamp(Coverage *coverage, Stamp *stamp, bool masked, bool hides) {
    Rect area = stamp->area;
    Rect shown = {0};
    for (int left = area.x & ~31; left < area.x + area.width; left += 32) {
        Slice slice = {
            .covered = coverage->words + (ptrdiff_t)(left / 32) * coverage->rows + area.y,
            .columns = ~0U << int_max(area.x - left, 0) &
                       ~0U >> int_max(left + 32 - area.x - area.width, 0),
            .rows = area.height,
        };
        if (masked) {
            int strip = (left - stamp->place.x + 31) / 32;
            slice.left_mask = sprite_mask(stamp->sprite, strip - 1) + (area.y - stamp->place.y);
            slice.right_mask = sprite_mask(stamp->sprite, strip) + (area.y - stamp->place.y);
            slice.shift = stamp->place.x & 31;
        }
        shown = rect_union(shown, rect_move(cull_slice(&slice, masked, hides), left, area.y));
    }
    // A narrow stamp keeps its width: the blitter is fastest on whole rows of those.
    if (area.width <= 32 && !rect_is_empty(shown)) shown.x = area.x, shown.width = area.width;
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
