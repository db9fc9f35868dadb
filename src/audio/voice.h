// The synthesiser: turns one note into samples.
#pragma once

#include "audio/sound.h"
#include "base/random.h"

typedef struct {
    Note note;
    float pitch;   // multiplies the note's
    float elapsed; // milliseconds since its sound began
    float phase, noise, smoothed;
    Random random;
} Voice;

// Milliseconds until the note ends. Zero or less means that the voice is free.
float voice_time_left(const Voice *voice);

// Adds the next `count` samples to `samples`.
void voice_render(Voice *voice, float *samples, int count, int rate);
