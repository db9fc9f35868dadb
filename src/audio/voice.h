// Turns one note of a sound effect into samples.
#pragma once

#include "audio/oscillator.h"

typedef struct {
    Note note;
    float pitch, gain; // multiply the note's
    float elapsed;     // milliseconds since its sound began
    float level;       // its last sample
    Oscillator oscillator;
} Voice;

// Milliseconds until the note ends. Zero or less means that the voice is free.
float voice_time_left(const Voice *voice);

// Adds the next `count` samples to `samples`.
void voice_render(Voice *voice, float *samples, int count, int rate);
