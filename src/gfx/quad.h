// Four pixels in a 128-bit vector. The compiler's vector types make this one source into wasm
// SIMD, SSE2 or NEON.
#pragma once

#include "gfx/colour.h"

#define ALWAYS_INLINE inline __attribute__((always_inline))

typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint32_t UnalignedQuad __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint16_t Channels __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

static ALWAYS_INLINE Quad quad_load(const uint32_t *from) {
    return *(const UnalignedQuad *)from;
}

static ALWAYS_INLINE void quad_store(uint32_t *to, Quad quad) {
    *(UnalignedQuad *)to = quad;
}

static ALWAYS_INLINE Quad quad_of(uint32_t value) {
    return (Quad){value, value, value, value};
}

static ALWAYS_INLINE bool quad_any(Quad quad) {
    return ((Halves)quad)[0] | ((Halves)quad)[1];
}

// All four, OR-ed together.
static ALWAYS_INLINE uint32_t quad_merge(Quad quad) {
    uint64_t pair = ((Halves)quad)[0] | ((Halves)quad)[1];
    return (uint32_t)(pair | pair >> 32);
}

// a * b / 255, rounded to the nearest without dividing, in the upper byte of each.
static ALWAYS_INLINE Channels channels_multiply(Channels a, Channels b) {
    Channels product = a * b + 128;
    return product + (product >> 8);
}

// Scales red and blue by `even`, and green and alpha by `odd`. Working on every other byte leaves
// room for the products, with no shuffling.
static ALWAYS_INLINE Quad quad_scale(Quad quad, Channels even, Channels odd) {
    Channels red_blue = channels_multiply((Channels)quad & 0xff, even);
    Channels green_alpha = channels_multiply((Channels)quad >> 8, odd);
    return (Quad)(red_blue >> 8 | (green_alpha & 0xff00));
}

static ALWAYS_INLINE Quad quad_tint(Quad quad, Colour tint) {
    Channels channels = (Channels)quad_of(tint);
    return quad_scale(quad, channels & 0xff, channels >> 8);
}

// Tinting in half the steps, for whole screens. It is within one of the true value.
static ALWAYS_INLINE Quad quad_light(Quad quad, Colour tint) {
    Channels channels = (Channels)quad_of(tint);
    Channels red_blue = ((Channels)quad & 0xff) * ((channels & 0xff) + 1);
    Channels green_alpha = ((Channels)quad >> 8) * ((channels >> 8) + 1);
    return (Quad)(red_blue >> 8 | (green_alpha & 0xff00));
}

static ALWAYS_INLINE Quad quad_blend(Quad front, Quad back) {
    Channels clearness = ~(Channels)front >> 8;
    Channels share = __builtin_shufflevector(clearness, clearness, 1, 1, 3, 3, 5, 5, 7, 7);
    return front + quad_scale(back, share, share);
}

// Blending, for a front whose pixels are opaque or absent.
static ALWAYS_INLINE Quad quad_mask(Quad front, Quad back) {
    return front | (back & (Quad)(front == 0));
}
