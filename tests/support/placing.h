// For tests that put things on a map in the studio, and look at the result.
#pragma once

#include "support/check.h"
#include "support/editing.h"
#include "support/maps.h"

static inline const Map *map_of(const Tab *tab) {
    return studio_map(studio_of(tab));
}

static inline const MapObject *newest(const Tab *tab) {
    return &map_of(tab)->objects[map_of(tab)->object_count - 1];
}

static inline void place(Tab *tab, const char *piece, ivec2s from, ivec2s to) {
    studio_press(tab, "Objects");
    studio_press(tab, piece);
    studio_stroke(tab, from, to);
}

static inline void check_text(const Tab *tab, const char *part) {
    Buffer text = studio_text(tab);
    check_contains(text.bytes, part);
    buffer_free(&text);
}

// Each tile is of one colour, whose blue is its number.
static inline void drop_tiles(Tab *tab, int side, int count) {
    Image image = image_new(side * count, side);
    for (int i = 0; i < image.width * side; i++)
        image.pixels[i] = RGB(0xff0000U + (unsigned)(i % image.width / side));
    drop_picture(tab, "mine.png", &image);
    image_free(&image);
}

static inline const MapObject *first_of(const Tab *tab, const char *type) {
    return map_next_object(&studio_of(tab)->document.map, type, nullptr);
}
