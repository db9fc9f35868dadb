// A tune is three voices and drums, written out as data. It loops.
//
// A score is a row of equally long steps. Spaces mean nothing, and `|` ends every bar.
//
//     C4 F#5 Bb2   a note: its letter, a sharp or flat, and its octave. C4 is middle C
//     K S H        a kick drum, a snare or a hi-hat
//     c4 h         a small letter plays softly, for an echo or an offbeat
//     -            holds what came before, even over a bar line
//     .            a rest
//
// With two steps a beat and four beats a bar, "Frere Jacques" begins
//
//     "C4- D4- E4- C4- | C4- D4- E4- C4- | E4- F4- G4- - - | E4- F4- G4- . . |"
#pragma once

#include "audio/sound.h"

typedef enum {
    ENVELOPE_SUSTAINED, // sings for as long as it is held, with vibrato
    ENVELOPE_PLUCKED,   // dies away in half a second
    ENVELOPE_RINGING,   // dies away slowly, like a bell
} Envelope;

typedef struct {
    Wave wave;
    int volume; // in percent, on the same scale as a Note's
    Envelope envelope;
    const char *score; // nullptr is silence
} TuneVoice;

enum { TUNE_VOICES = 3 };

// A list of tunes ends at the first nameless one.
typedef struct {
    const char *name;
    int tempo; // in beats a minute
    int beats_per_bar, steps_per_beat;
    int swing; // every second step comes late by this percentage of a step; 33 is a shuffle
    TuneVoice voices[TUNE_VOICES]; // all equally long
    const char *drums;             // optional; a few bars will do, as they repeat
} Tune;

// The length of one loop.
int tune_milliseconds(const Tune *tune);

// For tests: a score from its first bad bar on, the whole of one that is the wrong length, or
// nullptr if all is well. A tune with mistakes is still safe to play: what cannot be read is a
// rest.
const char *tune_mistake(const Tune *tune);
