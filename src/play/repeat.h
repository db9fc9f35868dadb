// Buttons one at a time, as a keyboard types, for a game that moves in steps.
#pragma once

#include "play/game.h"

// The ticks for which a button is held before it repeats, so that a tap is only one step.
enum { REPEAT_DELAY = 12 };

// Keep it in the state, where it starts zeroed.
typedef struct {
    Buttons waiting; // pressed, and not yet given
    Buttons newest;  // of those that are held
    int32_t delay;   // ticks until that one repeats
    int32_t resting; // ticks until any is given
} Repeat;

// Call it once in every tick. It gives one button or none, and at most one in `every` ticks. A
// press that comes sooner waits its turn. Of several that are held, the newest repeats.
Buttons repeat_next(Repeat *repeat, const Tick *tick, int every);
