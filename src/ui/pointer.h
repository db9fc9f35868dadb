// One event from a mouse, a pen or a finger.
#pragma once

#include "base/geometry.h"

typedef enum { POINTER_DOWN, POINTER_MOVE, POINTER_UP, POINTER_CANCEL } PointerPhase;

typedef struct {
    PointerPhase phase;
    int id; // tells fingers apart
    bool is_touch;
    ivec2s place;
} Pointer;

static inline bool pointer_is_lifted(Pointer pointer) {
    return pointer.phase == POINTER_UP || pointer.phase == POINTER_CANCEL;
}
