// A pixel: red, green, blue and alpha bytes in that order in memory, premultiplied by alpha.
#pragma once

#include <stdint.h>

typedef uint32_t Colour;

// An opaque colour, written as on the web: RGB(0x99ccff).
#define RGB(hex) (0xff000000U | ((hex) & 0xffU) << 16 | ((hex) & 0xff00U) | ((hex) >> 16 & 0xffU))
#define WHITE RGB(0xffffff)

static inline unsigned colour_alpha(Colour colour) {
    return colour >> 24;
}

// The same colour at `opacity`, from 0 (gone) to 255 (unchanged).
static inline Colour colour_fade(Colour colour, int opacity) {
    Colour faded = 0;
    for (int shift = 0; shift < 32; shift += 8)
        faded |= ((colour >> shift & 0xff) * (unsigned)opacity + 127) / 255 << shift;
    return faded;
}

// From all `from` at 0 to all `to` at 255.
static inline Colour colour_mix(Colour from, Colour to, int share) {
    return colour_fade(from, 255 - share) + colour_fade(to, share);
}

// No longer premultiplied, as image files have it.
static inline Colour colour_straighten(Colour colour) {
    unsigned alpha = colour_alpha(colour);
    if (alpha == 255 || !alpha) return colour;
    Colour straight = colour & RGB(0);
    for (int shift = 0; shift < 24; shift += 8) {
        unsigned level = ((colour >> shift & 0xff) * 255 + alpha / 2) / alpha;
        straight |= (level < 255 ? level : 255) << shift;
    }
    return straight;
}
