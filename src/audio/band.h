// Plays a tune, a sample at a time. A zeroed Band is silent and ready to use.
#pragma once

#include "audio/oscillator.h"
#include "audio/tune.h"

// How a note sounds. It fades from `volume` to the fraction `sustain` of that.
typedef struct {
    Wave wave;
    float hertz, volume, sustain;
    float fade_rate; // one over the seconds that the fade takes
    float droop;     // the fraction of its pitch that it loses as it fades
} Tone;

typedef struct {
    const char *next; // in its score
    bool tied;        // the next step holds this note
    Tone tone;
    float age;   // of the note, in seconds
    float level; // follows the note's envelope, but never jumps
    Oscillator oscillator;
} Musician;

typedef struct {
    const Tune *tune;  // what is heard
    const Tune *asked; // what will be, once `tune` has faded out
    bool changing;
    bool offbeat; // the next step is the second of a pair
    float gain;
    int until_step; // in samples times steps a minute, which is exact at any rate
    Musician musicians[TUNE_VOICES + 1]; // the last is the drummer
} Band;

void band_set_tune(Band *band, const Tune *tune);

// Adds the next `count` samples to `samples`, gliding to `gain`. At a gain of zero the band waits
// where it is. Returns false if it added nothing.
bool band_render(Band *band, float gain, float *samples, int count, int rate);
