// Makes the raw waves, for effects and music alike.
#pragma once

#include "audio/sound.h"
#include "base/random.h"

// A level that is as good as silence.
#define INAUDIBLE 1e-6F

typedef struct {
    float phase, noise, smoothed;
    Random random;
} Oscillator;

// The next sample, within -1 to 1. The pitch may change at any time without a click.
float oscillator_next(Oscillator *oscillator, Wave wave, float hertz, float sample_seconds);

// What raising a note by so many semitones multiplies its pitch by. A negative number lowers it.
float semitone_ratio(int semitones_up);
