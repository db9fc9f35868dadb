#include "gfx/variants.h"

#include "base/memory.h"
#include "gfx/blit.h"

#include <string.h>

// Painting and studying one costs about as much as this many plain uses save.
enum { USES_WORTH_PAINTING = 4 };
enum { LONGEST_SIDE = 255 };

// Most of it is never touched, so it is not zeroed.
Variants *variants_new() {
    Variants *variants = memory_resize(nullptr, 1, sizeof *variants);
    variants->count = 1;
    variants_forget(variants);
    return variants;
}

static const Sprite *paint(Variants *variants, Stamp stamp, Sprite *sprite) {
    Image image = {stamp.place.width, stamp.place.height, variants->words + variants->words_used};
    size_t pixels = (size_t)image.width * (size_t)image.height;
    size_t words = pixels + sprite_notes_size(&image) / sizeof(uint32_t);
    if (variants->words_used + words > VARIANT_WORDS) return nullptr;
    variants->words_used += words;
    memset(image.pixels, 0, words * sizeof(uint32_t));
    stamp.place = stamp.area = (Rect){0, 0, image.width, image.height};
    blit_stamps(&image, &stamp, 1);
    *sprite = sprite_study(image, image.pixels + pixels);
    return sprite;
}

const Sprite *variants_use(Variants *variants, const Stamp *stamp) {
    Rect place = stamp->place;
    if (rect_is_empty(place) || int_max(place.width, place.height) > LONGEST_SIDE) return nullptr;
    uint32_t shape = (uint32_t)(place.width << 16 | place.height << 8 | stamp->flip);
    uint64_t style = (uint64_t)stamp->colour << 32 | shape;
    uint32_t hash = ((uint32_t)(uintptr_t)stamp->sprite + shape + stamp->colour) * 0x9e3779b1U;
    for (uint32_t index = hash >> 20;; index++) {
        Variant *slot = &variants->slots[index %= VARIANT_SLOTS];
        if (slot->source == stamp->sprite && slot->style == style) {
            if (!slot->made && ++slot->uses == USES_WORTH_PAINTING)
                slot->made = paint(variants, *stamp, &variants->sprites[index]);
            return slot->made;
        }
        if (slot->source) continue;
        // A table that is half empty keeps the searches short.
        if (variants->count++ < VARIANT_SLOTS / 2) *slot = (Variant){stamp->sprite, style, 1};
        return nullptr;
    }
}

void variants_forget(Variants *variants) {
    if (variants->count) memset(variants->slots, 0, sizeof variants->slots);
    variants->count = 0;
    variants->words_used = 0;
}
