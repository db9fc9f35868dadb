// A melody, a harmony and a bass, written four bars to a line.
#include "audio/tune.h"

// clang-format off

// A strolling jig in D major. B climbs for the view, and borrows a C chord from the sea.
//   A    D  G   D Em-A   D  G   Em-A D
//   A'   D  G   D Em-A   Bm G   A    D
//   B    G  D   Em Bm    G  F#m C    A
//   A''  D  G   D Em-A   Bm G   A    D
static const char stroll_melody[] =
    "A4- D5 F#5- E5  | D5- B4 G4- B4   | A4- D5 F#5E5D5  | E5- - - . .     |"
    "A4- D5 F#5- A5  | B5- A5 G5- F#5  | E5F#5G5 E5- C#5 | D5- - - . .     |"
    "A4- D5 F#5- E5  | D5- B4 G4A4B4   | A4- D5 F#5G5A5  | G5- F#5 E5- .   |"
    "F#5- D5 B4- D5  | G5- D5 B4- G5   | F#5- E5 A4B4C#5 | D5- - - . A4    |"
    "B4- D5 G5- -    | F#5- G5 A5- -   | B5- A5 G5F#5E5  | F#5- - - . D5   |"
    "B4- D5 G5- B5   | A5- F#5 C#5- -  | C5- E5 G5- E5   | A5- - - . .     |"
    "A4- D5 F#5- E5  | D5- B4 G4- B4   | A4- D5 F#5G5A5  | B5- G5 A5- .    |"
    "F#5- D5 B4- D5  | G5- B5 A5- G5   | F#5- E5 A4B4C#5 | D5- - . . .     |";
static const char stroll_harmony[] =
    ". F#4a4 . F#4a4 | . G4b4 . D4g4    | . F#4a4 . F#4a4 | . G4b4 . E4a4   |"
    ". F#4a4 . F#4a4 | . G4b4 . G4b4    | . G4b4 . E4a4   | . F#4a4 F#4. .  |"
    ". F#4a4 . F#4a4 | . G4b4 . D4g4    | . F#4a4 . F#4a4 | . G4b4 . E4a4   |"
    ". F#4b4 . D4f#4 | . G4b4 . D4g4    | . E4a4 . E4g4   | . F#4a4 F#4. .  |"
    "G4d4g4 b4g4d4   | F#4d4f#4 a4f#4d4 | G4e4g4 b4g4e4   | F#4d4f#4 b4f#4d4 |"
    "G4d4g4 b4g4d4   | F#4c#4f#4 a4f#4c#4 | G4e4g4 c5g4e4 | E4a4c#5 A4g4e4  |"
    ". F#4a4 . F#4a4 | . G4b4 . D4g4    | . F#4a4 . F#4a4 | . G4b4 . E4a4   |"
    ". F#4b4 . D4f#4 | . G4b4 . G4b4    | . E4a4 . E4g4   | F#4a4f#4 D4. .  |";
static const char stroll_bass[] =
    "D3- . A2- . | G2- . B2- .   | D3- . A2- . | E3- . A2- c#3 |"
    "D3- . A2- . | G2- . B2- .   | E3- . A2- . | D3- a2 D3- .  |"
    "D3- . A2- . | G2- . B2- .   | D3- . A2- . | E3- . A2- .   |"
    "B2- . F#3- . | G2- . D3- .  | A2- . E3- . | D3- . F#2- .  |"
    "G2- - - . b2 | D3- - - . d3 | E3- - - . e3 | B2- - - . a2 |"
    "G2- - - . g2 | F#2- - - . a2 | C3- - - . c3 | A2- . B2- c#3 |"
    "D3- . A2- . | G2- . B2- .   | D3- . A2- . | E3- . A2- .   |"
    "B2- . F#3- . | G2- . D3- .  | A2- . E3- . | D3- - . . a2  |";

const Tune explore_tunes[] = {
    {"stroll", .tempo = 84, .beats_per_bar = 2, .steps_per_beat = 3,
     .voices = {{WAVE_PULSE, 6, ENVELOPE_SUSTAINED, stroll_melody},
                {WAVE_SQUARE, 3, ENVELOPE_PLUCKED, stroll_harmony},
                {WAVE_TRIANGLE, 8, ENVELOPE_SUSTAINED, stroll_bass}},
     .drums = "k . h h . h | k . h s . h |"},
    {},
};
// clang-format on
