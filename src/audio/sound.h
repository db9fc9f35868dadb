// A sound effect is a few notes, written out as data.
#pragma once

typedef enum { WAVE_TRIANGLE, WAVE_SQUARE, WAVE_PULSE, WAVE_SAW, WAVE_NOISE } Wave;

// A note starts sharply and dies away, sliding from one pitch to another.
typedef struct {
    Wave wave;
    int start, length; // in milliseconds
    int from, to;      // in hertz; `to` of zero holds the pitch
    int volume;        // in percent
} Note;

enum { SOUND_MAX_NOTES = 6 };

// Notes of no length are unused, so a zeroed Sound is silence.
typedef struct {
    Note notes[SOUND_MAX_NOTES];
} Sound;
