// What a body can run into at one moment, and questions about it.
#pragma once

#include "map/map.h"

// The size is whole so that a body stops exactly flush, with no margin for rounding.
typedef struct {
    vec2s position; // of its top left
    ivec2s size;
} Body;

// Like a one-way tile, it stops only what comes down on its top.
typedef struct {
    Rect place;
    ivec2s moved; // to get there, since the last tick
} Platform;

typedef struct {
    const Map *map;        // orthogonal
    const uint8_t *broken; // or nullptr; see map/breakage.h
    const Platform *platforms;
    int platform_count;
} World;

// Two points on each side of a body, just outside it.
typedef enum {
    CONTACT_HEAD_LEFT,
    CONTACT_HEAD_RIGHT,
    CONTACT_FOOT_LEFT,
    CONTACT_FOOT_RIGHT,
    CONTACT_LEFT_UPPER,
    CONTACT_LEFT_LOWER,
    CONTACT_RIGHT_UPPER,
    CONTACT_RIGHT_LOWER,
    CONTACT_COUNT,
} ContactPoint;

// The pixels that a body covers any part of.
static inline Rect body_pixels(Body body) {
    Rect corner = box_pixels((Box){body.position, body.position});
    return (Rect){corner.x, corner.y, corner.width + body.size.x, corner.height + body.size.y};
}

// (0.5, 1) is the middle of its feet.
static inline vec2s body_point(Body body, float across, float down) {
    return v2(body.position.x + (float)body.size.x * across,
              body.position.y + (float)body.size.y * down);
}

// All the traits of those tiles under the pixels that have one of the `wanted` traits. A slope
// is only what lies under its surface, and a loose hazard only the bounds of its picture.
int world_meets(const World *world, Rect pixels, int wanted);

// The traits of what a body with these pixels stands on, or zero. A platform is TRAIT_ONE_WAY.
int world_footing(const World *world, Rect pixels);

// A bit for each ContactPoint that is against something.
int world_contacts(const World *world, Body body);
ivec2s contact_pixel(Body body, ContactPoint contact);
