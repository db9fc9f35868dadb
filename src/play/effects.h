// What players see and hear when something happens. A tick only emits events; sound, particles and
// shake follow from them, outside the game's state.
#pragma once

#include "audio/sound.h"
#include "gfx/canvas.h"

typedef struct {
    int kind; // an index into the game's effects
    vec2s place;
    int semitones_up;
    Colour colour; // if set, most of its burst has this colour
} Event;

enum { MAX_EVENTS = 32, MAX_BURSTS = 32 };

typedef struct {
    Event list[MAX_EVENTS];
    int count;
} Events;

// Particles flung from a place, which show where the game calls effects_draw(). Lengths are pixels
// on the screen, and rates are per second.
typedef struct {
    int count;
    int life; // in milliseconds; by default 400
    int size;
    ivec2s scatter; // how far from the place they may start
    ivec2s speed;   // the most, to either side
    int lift, gravity;
    bool sparkles;     // crosses rather than chips
    Colour colours[3]; // by default the first is white, and the others are as the first
} Burst;

typedef struct {
    Sound sound;
    Burst burst;
    int shake; // in pixels
} Effect;

// The latest effects. Each is a function of its age, so nothing needs updating. Times are
// milliseconds.
typedef struct {
    struct {
        const Effect *effect;
        vec2s place;
        Colour colour;
        uint32_t began;
    } recent[MAX_BURSTS];
    unsigned count;
} Effects;

// Events past the limit of one tick are dropped: nobody could tell them apart. `events` may be
// nullptr.
void events_add(Events *events, Event event);

void effects_start(Effects *effects, const Effect *effect, const Event *event, uint32_t now);

// `scale` is the pixels to one of the level's units.
void effects_draw(const Effects *effects, Canvas *canvas, float scale, uint32_t now);
ivec2s effects_shake(const Effects *effects, uint32_t now);
