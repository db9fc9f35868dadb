// Plays sounds and a tune together as mono samples. A zeroed Mixer is silent and ready to use.
#pragma once

#include "audio/band.h"
#include "audio/voice.h"

enum { MIXER_VOICES = 24 };

// The loudest sample. A crowd of sounds is little louder than one or two, which stay under it.
#define MIXER_CEILING 0.6F

typedef struct {
    Voice voices[MIXER_VOICES];
    Band band;
    bool muted;
    bool music_off;                    // like `muted`, fades the tune out and keeps its place
    bool ducked;                       // plays the tune at a third of its level
    int music_lowered, sounds_lowered; // by so many percent
    float tail;                        // of the notes that were cut short
    float peak;                        // of late, before limiting
} Mixer;

// With every voice busy, a new note replaces the one nearest its end.
void mixer_play(Mixer *mixer, const Sound *sound, int semitones_up);

// Fades out the last tune and starts this one, unless they are the same. nullptr is no music.
void mixer_set_tune(Mixer *mixer, const Tune *tune);

// Silences the sounds that are playing. The tune goes on.
void mixer_stop(Mixer *mixer);
void mixer_mute(Mixer *mixer, bool muted);

// Writes the next `count` samples. Returns false if they are all silence.
bool mixer_render(Mixer *mixer, float *samples, int count, int rate);
