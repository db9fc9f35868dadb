// Plays sounds together as mono samples. A zeroed Mixer is silent and ready to use.
#pragma once

#include "audio/voice.h"

enum { MIXER_VOICES = 24 };

typedef struct {
    Voice voices[MIXER_VOICES];
    bool muted;
} Mixer;

// With every voice busy, a new note replaces the one nearest its end.
void mixer_play(Mixer *mixer, const Sound *sound, int semitones_up);

// Silences what is playing.
void mixer_stop(Mixer *mixer);
void mixer_mute(Mixer *mixer, bool muted);

// Writes the next `count` samples, always within -1 to 1. Returns false if they are all silence.
bool mixer_render(Mixer *mixer, float *samples, int count, int rate);
