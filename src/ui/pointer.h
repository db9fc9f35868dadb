// One event from a mouse, a pen or a finger.
#pragma once

#include "base/geometry.h"

typedef enum { POINTER_DOWN, POINTER_MOVE, POINTER_UP, POINTER_CANCEL } PointerPhase;

typedef enum { PRESS_MAIN, PRESS_MIDDLE, PRESS_SECOND } PointerButton;

// Keys that are held. Command is Control, or Meta.
enum { MODIFIER_COMMAND = 1, MODIFIER_ALT = 2, MODIFIER_SHIFT = 4 };

typedef struct {
    PointerPhase phase;
    int id; // tells fingers apart
    bool is_touch;
    ivec2s place;
    PointerButton button; // of a press
    unsigned modifiers;
} Pointer;

// A mouse's wheel, or two fingers on a trackpad. Browsers report a pinch there with Control.
typedef struct {
    ivec2s place;
    vec2s turn; // in CSS pixels
    unsigned modifiers;
} Wheel;

static inline bool pointer_is_lifted(Pointer pointer) {
    return pointer.phase == POINTER_UP || pointer.phase == POINTER_CANCEL;
}
