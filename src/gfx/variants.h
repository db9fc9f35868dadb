// Sprites as they look flipped, scaled or tinted. One that is asked for again and again is painted
// once, and is then drawn and culled like any other. All are forgotten by canvas_finish(), so none
// can go stale.
#pragma once

#include "gfx/stamp.h"

enum { VARIANT_SLOTS = 512, VARIANT_WORDS = 1 << 17 };

typedef struct {
    const Sprite *source; // nullptr in a free slot
    uint64_t style;
    int uses;
    const Sprite *made; // or nullptr
} Variant;

typedef struct Variants {
    Variant slots[VARIANT_SLOTS];
    Sprite sprites[VARIANT_SLOTS];
    uint32_t words[VARIANT_WORDS]; // their pixels and notes
    size_t words_used;
    int count;
} Variants;

// free() frees it.
Variants *variants_new();

// Counts a use of a transformed stamp. Returns nullptr unless it has been worth painting.
const Sprite *variants_use(Variants *variants, const Stamp *stamp);
void variants_forget(Variants *variants);
