// All that a player gives a game in one tick.
#pragma once

#include "base/geometry.h"

#include <ctype.h>

// In the order of their letters in a trace.
#define BUTTON_LETTERS "LRUDABP"
enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_A = 1 << 4,
    BUTTON_B = 1 << 5,
    BUTTON_PAUSE = 1 << 6,
    BUTTON_COUNT = 7,
    BUTTONS_ACROSS = BUTTON_LEFT | BUTTON_RIGHT,
    BUTTONS_DIRECTIONS = BUTTONS_ACROSS | BUTTON_UP | BUTTON_DOWN,
};

// How far from zero a pointer may be.
enum { POINTER_LIMIT = 1000000 };

typedef unsigned Buttons;

typedef struct {
    Buttons buttons;
    bool has_pointer;
    ivec2s pointer; // in the level's units
} Input;

// The button for one of BUTTON_LETTERS, in either case, or else zero.
static inline Buttons button_of_letter(char letter) {
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (toupper((unsigned char)letter) == BUTTON_LETTERS[i]) return 1U << i;
    return 0;
}

// Each part is -1, 0 or 1. Opposite buttons cancel.
static inline ivec2s buttons_direction(Buttons buttons) {
    return iv2(!!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT),
               !!(buttons & BUTTON_DOWN) - !!(buttons & BUTTON_UP));
}
