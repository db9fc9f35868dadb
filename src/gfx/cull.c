#include "gfx/cull.h"

#include "base/memory.h"
#include "gfx/quad.h"

#include <string.h>

enum { BLOCK = 32 };

// Up to 32 columns of a stamp, lined up with a strip of its sprite's mask. They fall across two
// strips of the coverage. Every stamp takes the same path, so the processor has little to guess.
typedef struct {
    const uint32_t *mask;
    uint32_t columns;
    uint32_t ignores_mask, hides; // all ones or all zeros
    uint32_t *left, *right;
    int shift; // how far into the left strip it starts
} Slice;

// There is a spare strip to either side, and three spare rows below, for slices that overhang.
Coverage coverage_new(int width, int height) {
    Coverage coverage = {.strips = (width + 31) / 32 + 2, .rows = height + 3};
    coverage.words = memory_new((size_t)coverage.strips * (size_t)coverage.rows, sizeof(uint32_t));
    return coverage;
}

void coverage_free(Coverage *coverage) {
    free(coverage->words);
    *coverage = (Coverage){};
}

// A quick way to rule out a large stamp, deep in a crowd: nothing at all shows around it.
static ALWAYS_INLINE bool is_buried(Slice slice, int rows) {
    Quad covered = quad_of(~0U);
    for (int row = 0; row < rows; row += 4)
        covered &= quad_load(slice.left + row) & quad_load(slice.right + row);
    return !quad_any(~covered);
}

// Returns the bounds of what shows in up to 32 rows, and marks that as covered if the slice hides.
static ALWAYS_INLINE Rect cull_block(Slice slice, int top, int rows) {
    Quad in_left = {};
    Quad in_right = {};
    Quad in_rows = {};
    Quad row_bits = {1, 2, 4, 8};
    Quad all_rows = quad_of(~0U >> (BLOCK - rows));
    for (int row = top; row < top + rows; row += 4, row_bits <<= 4) {
        Quad ink = slice.columns & ~(Quad)((row_bits & all_rows) == 0) &
                   (quad_load(slice.mask + row) | slice.ignores_mask);
        Quad left = quad_load(slice.left + row);
        Quad right = quad_load(slice.right + row);
        Quad new_left = ink << slice.shift & ~left;
        Quad new_right = ink >> 1 >> (31 - slice.shift) & ~right; // a shift of 32 is undefined
        quad_store(slice.left + row, left | (new_left & slice.hides));
        quad_store(slice.right + row, right | (new_right & slice.hides));
        in_left |= new_left;
        in_right |= new_right;
        in_rows |= row_bits & ~(Quad)((new_left | new_right) == 0);
    }
    uint32_t down = quad_merge(in_rows);
    if (!down) return (Rect){};
    uint32_t across =
        (uint32_t)((quad_merge(in_left) | (uint64_t)quad_merge(in_right) << 32) >> slice.shift);
    ivec2s from = iv2(__builtin_ctz(across), __builtin_ctz(down));
    return (Rect){from.x, top + from.y, BLOCK - __builtin_clz(across) - from.x,
                  BLOCK - __builtin_clz(down) - from.y};
}

static ALWAYS_INLINE SpriteKind kind_of(const Stamp *stamp) {
    if (stamp->transformed || colour_alpha(stamp->colour) < 255) return SPRITE_TRANSLUCENT;
    return stamp->sprite ? stamp->sprite->kind : SPRITE_OPAQUE;
}

// Writes the blocks that show before `kept`, and returns the first of them.
static ALWAYS_INLINE Stamp *cull_stamp(Coverage coverage, const Stamp *stamp, Stamp *kept) {
    SpriteKind kind = kind_of(stamp);
    bool is_masked = kind == SPRITE_MASKED;
    Rect area = stamp->area;
    int first = is_masked ? area.x - ((area.x - stamp->place.x) & 31) : area.x;
    for (int x = first; x < area.x + area.width; x += BLOCK) {
        uint32_t *left = coverage.words + (ptrdiff_t)((x + 32) >> 5) * coverage.rows + area.y;
        Slice slice = {
            is_masked
                ? sprite_mask(stamp->sprite, (x - stamp->place.x) >> 5) + area.y - stamp->place.y
                : left,
            ~0U << int_max(area.x - x, 0) & ~0U >> int_max(x + 32 - area.x - area.width, 0),
            is_masked ? 0 : ~0U,
            kind == SPRITE_TRANSLUCENT ? 0 : ~0U,
            left,
            left + coverage.rows,
            x & 31};
        if (area.height > BLOCK && is_buried(slice, area.height)) continue;
        for (int top = 0; top < area.height; top += BLOCK) {
            Rect shown = cull_block(slice, top, int_min(BLOCK, area.height - top));
            if (!shown.width) continue;
            *--kept = *stamp;
            kept->area = rect_move(shown, x, area.y);
        }
    }
    return kept;
}

Stamp *cull_stamps(Coverage *coverage, Stamp *stamps, int count, Stamp *end) {
    memset(coverage->words, 0,
           (size_t)coverage->strips * (size_t)coverage->rows * sizeof(uint32_t));
    Stamp *kept = end;
    for (int i = count - 1; i >= 0; i--) {
        const Stamp *stamp = &stamps[i];
        int most_blocks = ((stamp->area.width >> 5) + 2) * ((stamp->area.height >> 5) + 1);
        if (kept - stamp > most_blocks) kept = cull_stamp(*coverage, stamp, kept);
        else *--kept = *stamp;
    }
    return kept;
}

void cull_backdrop(Stamp *stamps, int count) {
    Rect *backdrop = &(Rect){};
    Rect row = {};
    for (Stamp *stamp = stamps; stamp < stamps + count; stamp++) {
        if (kind_of(stamp) != SPRITE_OPAQUE) continue;
        Rect area = stamp->area;
        if (area.x == row.x + row.width && area.y == row.y && area.height == row.height)
            row.width += area.width;
        else row = area;
        int covered = int_min(row.y + row.height - backdrop->y, backdrop->height);
        if (row.x + row.width >= backdrop->x + backdrop->width && row.x <= backdrop->x &&
            row.y <= backdrop->y && covered > 0)
            *backdrop = (Rect){backdrop->x, backdrop->y + covered, backdrop->width,
                               backdrop->height - covered};
        if (area.width < backdrop->width || area.height <= backdrop->height) continue;
        backdrop = &stamp->area;
        row = (Rect){};
    }
}
