#include "gfx/cull.h"

#include "base/memory.h"
#include "gfx/quad.h"

#include <string.h>

enum { BLOCK = 32 };

// Up to 32x32 pixels of a stamp, lined up with a strip of its sprite's mask. They fall across two
// strips of the coverage.
typedef struct {
    const uint32_t *mask;
    uint32_t columns;
    int rows;
    uint32_t *left, *right;
    // How far into the left strip the block starts. Were it not volatile, Clang 14 would
    // shift wasm vectors one lane at a time.
    const volatile int *shift;
} Block;

// What shows of the stamps is written backwards from the end of the queue that holds them.
typedef struct {
    Coverage coverage;
    Stamp *first;
} Culling;

// There is a spare strip to either side, and three spare rows below, for blocks that overhang.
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
static ALWAYS_INLINE bool is_buried(const Block *block) {
    Quad covered = quad_of(~0U);
    for (int row = 0; row < block->rows; row += 4)
        covered &= quad_load(block->left + row) & quad_load(block->right + row);
    return !quad_any(~covered);
}

// Returns the bounds of what shows, and marks it as covered if the stamp `hides`. Nothing in the
// loop depends on what it finds, since the processor would guess wrong.
static ALWAYS_INLINE Rect cull_block(const Block *block, bool masked, bool hides) {
    Quad in_left = {};
    Quad in_right = {};
    Quad in_rows = {};
    Quad row_bits = {1, 2, 4, 8};
    Quad all_rows = quad_of(~0U >> (BLOCK - block->rows));
    for (int row = 0; row < block->rows; row += 4, row_bits <<= 4) {
        Quad ink = block->columns & ~(Quad)((row_bits & all_rows) == 0);
        if (masked) ink &= quad_load(block->mask + row);
        int shift = *block->shift;
        Quad left = quad_load(block->left + row);
        Quad right = quad_load(block->right + row);
        Quad new_left = ink << shift & ~left;
        Quad new_right = ink >> 1 >> (31 - shift) & ~right; // a shift of 32 is undefined
        if (hides) quad_store(block->left + row, left | new_left);
        if (hides) quad_store(block->right + row, right | new_right);
        in_left |= new_left;
        in_right |= new_right;
        in_rows |= row_bits & ~(Quad)((new_left | new_right) == 0);
    }
    uint32_t rows = quad_merge(in_rows);
    if (!rows) return (Rect){};
    uint32_t columns =
        (uint32_t)((quad_merge(in_left) | (uint64_t)quad_merge(in_right) << 32) >> *block->shift);
    ivec2s from = iv2(__builtin_ctz(columns), __builtin_ctz(rows));
    return (Rect){from.x, from.y, 32 - __builtin_clz(columns) - from.x,
                  32 - __builtin_clz(rows) - from.y};
}

static ALWAYS_INLINE void cull_stamp(Culling *culling, Stamp stamp, bool masked, bool hides,
                                     bool is_split) {
    const Coverage *coverage = &culling->coverage;
    Rect area = stamp.area;
    Rect bounds = {};
    int first = masked ? area.x - ((area.x - stamp.place.x) & 31) : area.x;
    volatile int shift = first & 31;
    for (int x = first; x < area.x + area.width; x += BLOCK) {
        Block block = {
            .columns =
                ~0U << int_max(area.x - x, 0) & ~0U >> int_max(x + 32 - area.x - area.width, 0),
            .rows = area.height,
            .left = coverage->words + (ptrdiff_t)((x + 32) >> 5) * coverage->rows + area.y,
            .shift = &shift,
        };
        block.right = block.left + coverage->rows;
        if (area.height > BLOCK && is_buried(&block)) continue;
        if (masked)
            block.mask =
                sprite_mask(stamp.sprite, (x - stamp.place.x) >> 5) + (area.y - stamp.place.y);
        for (int y = area.y; y < area.y + area.height; y += BLOCK) {
            block.rows = int_min(BLOCK, area.y + area.height - y);
            Rect shown = rect_move(cull_block(&block, masked, hides), x, y);
            if (!is_split) bounds = rect_union(bounds, shown);
            else if (shown.width) {
                *--culling->first = stamp;
                culling->first->area = shown;
            }
            block.left += BLOCK;
            block.right += BLOCK;
            if (masked) block.mask += BLOCK;
        }
    }
    stamp.area = bounds;
    if (bounds.width) *--culling->first = stamp;
}

static ALWAYS_INLINE SpriteKind kind_of(const Stamp *stamp) {
    if (stamp->transformed || colour_alpha(stamp->colour) < 255) return SPRITE_TRANSLUCENT;
    return stamp->sprite ? stamp->sprite->kind : SPRITE_OPAQUE;
}

Stamp *cull_stamps(Coverage *coverage, Stamp *stamps, int count, Stamp *end) {
    memset(coverage->words, 0,
           (size_t)coverage->strips * (size_t)coverage->rows * sizeof(uint32_t));
    Culling culling = {*coverage, end};
    for (Stamp *stamp = stamps + count; stamp-- > stamps;) {
        SpriteKind kind = kind_of(stamp);
        int blocks = ((stamp->area.width >> 5) + 2) * ((stamp->area.height >> 5) + 1);
        bool is_split = culling.first - stamp >= blocks;
        if (kind == SPRITE_MASKED) cull_stamp(&culling, *stamp, true, true, is_split);
        else cull_stamp(&culling, *stamp, false, kind == SPRITE_OPAQUE, is_split);
    }
    return culling.first;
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
