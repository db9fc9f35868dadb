// Each tune has a melody, a harmony and a bass, written four bars to a line.
#include "audio/tune.h"

// clang-format off

// On tiptoe in A minor. The melody stops to look round every second bar, and sings out only in B.
//   A    Am D Am Em   F  C  Dm   E
//   A'   Am D Am C    Dm Am B7-E Am
//   B    C  D G  Em   F  C  Dm   E
//   A''  Am D F  C    Dm Am F-E  Am-E
static const char day_melody[] =
    "A4. C5. E5D#5 E5.  | F#5. D5. A4- . .   | A4. C5E5 A5G#5 A5. | G5. E5. B4- . .   |"
    "A4. C5. F5E5 F5.   | G5. E5. C5- . E5   | F5. D5. A4. D5C5   | B4- - . . . e4g#4 |"
    "A4. C5. E5D#5 E5.  | F#5. D5. A4- . .   | A4. C5E5 A5G#5 A5. | G5. E5. C6- . .   |"
    "A5. F5. D5C#5 D5F5 | E5. C5. A4G#4 A4C5 | B4. D#5. E5. B4.   | A4- - . . . C5D5  |"
    "E5- - - G5- - E5   | F#5- - - A5- - .   | G5- B5A5 G5- D5-   | E5- - - - . . .   |"
    "C5- - - F5- - A5   | G5- - - E5- C5.    | D5- - E5 F5- A5-   | G#5- - . E5. B4.  |"
    "A4. C5. E5D#5 E5.  | F#5. D5. A5- . .   | A4. C5F5 A5G#5 A5. | G5. E5. C6- . .   |"
    "A5. F5. D5C#5 D5F5 | E5. C5. A4G#4 A4E5 | F5. C5. B4. G#4.   | A4- . . . . . .   |";
static const char day_harmony[] =
    ". . E4. . . C4.     | . . F#4. . d4 F#4a4   | . . E4. . . C4.     | . . G4. . e4 G4b4   |"
    ". . F4. . . A4.     | . . G4. . e4 G4.      | . . F4. . . F4.     | G#4. E4. D4. B3.    |"
    ". . E4. . . C4.     | . . F#4. . d4 F#4a4   | . . E4. . . C4.     | . . G4. . e4 G4c5   |"
    ". . A4. . . F4.     | . . E4. . . C4.       | D#4. A4. G#4. D4.   | C4. E4. C4. . .     |"
    "G4e4 c4e4 . g4 c5g4 | A4f#4 d4f#4 . a4 d5a4 | B4g4 d4g4 . d4 b4a4 | G4e4 b3e4 G4b4 g4e4 |"
    "A4f4 c4f4 . a4 c5a4 | C5g4 e4g4 . g4 e4g4   | A4f4 d4a4 . a4 f4d4 | E4b3 e4g#4 B4. G#4. |"
    ". . E4. . . C4.     | . . F#4. . d4 F#4a4   | . . F4. . . C5.     | . . G4. . e4 G4c5   |"
    ". . A4. . . F4.     | . . E4. . . C4.       | A4. F4. E4. D4.     | C4. e4c4 B3. e4g#4  |";
static const char day_bass[] =
    "A2- . . E3- . . | D3- . . F#3- d3. | A2- . . E3- . . | E3- . . E3- g2.   |"
    "F2- . . C3- . . | C3- . . G2- c3.  | D3- . . F3- . . | E3- . . E2- g#2b2 |"
    "A2- . . E3- . . | D3- . . F#3- d3. | A2- . . E3- . . | C3- . . E3- c3.   |"
    "D3- . . F3- . . | C3- . . E3- . .  | B2- . . E3- e2. | A2- . . A2- a2b2  |"
    "C3- - . G2- c3. | D3- - . D3- c3.  | B2- - . G2- b2. | E3- - . B2- g2.   |"
    "F2- - . A2- f3. | E3- - . C3- e3.  | F3- - . D3- f3. | E3- - . E2- g#2.  |"
    "A2- . . E3- . . | D3- . . F#3- d3. | F3- . . F2- . . | C3- . . E3- c3.   |"
    "D3- . . F3- . . | C3- . . E3- . .  | F3- . . E3- e2. | A2- . . E2- g#2.  |";

// Slow bells in A minor, over a heartbeat. The bass dies away after each beat of it, because the
// monsters growl in the same range.
//   A    Am F  Dm E    Am F  Bb E
//   B    Dm Am F  C    Dm Am B7 E
//   A'   Am F  Dm E    F  Bb E  E
static const char night_melody[] =
    "E5- - - B5C6 | A5- - - - -  | F5- - - E5D5 | E5- - - - -  |"
    "E5- - - B5C6 | A5- - - E5-  | F5- - - D5-  | B4- - - - -  |"
    "F5- A5- D6-  | C6- - B5 A5- | A5- - - F5-  | G5- - - - -  |"
    "F5- A5- D6-  | E6- - - C6-  | B5- A5- F#5- | G#5- - - - - |"
    "E5- - - B5C6 | A5- - - - -  | F5- - - E5D5 | E5- - - - -  |"
    "C5- - - A4-  | D5- - - F5-  | E5- - - - -  | - - . . . .  |";
static const char night_harmony[] =
    ". . C4- - - | . . c4- E4-  | . . A4- - -  | . . g#4- f4e4 |"
    ". . C4- - - | . . c4- A4-  | . . Bb4- - - | . . a4- G#4-  |"
    "A4- - - f4- | E4- - - c5-  | C5- - - a4-  | E4- g4- c5-   |"
    "A4- - - f4- | C5- - - a4-  | D#4- - - a4- | B4- g#4- e4-  |"
    ". . C4- - - | . . c4- E4-  | . . A4- - -  | . . g#4- f4e4 |"
    ". . F4- - - | . . Bb4- - - | . . g#4- b4- | e4- f4- e4-   |";
static const char night_bass[] =
    "A2a2 - - . . | F2f2 - - . .   | D3d3 - - . .   | G#2g#2 - - . . |"
    "A2a2 - - . . | F2f2 - - . .   | Bb2bb2 - - . . | E2e2 - - . .   |"
    "D3d3 - - . . | A2a2 - - . .   | F2f2 - - . .   | C3c3 - - . .   |"
    "D3d3 - - . . | A2a2 - - . .   | B2b2 - - . .   | E2e2 - - . .   |"
    "A2a2 - - . . | F2f2 - - . .   | D3d3 - - . .   | G#2g#2 - - . . |"
    "A2a2 - - . . | Bb2bb2 - - . . | E2e2 - - . .   | E2e2 - - g#2-  |";

const Tune forest_tunes[] = {
    {"day", .tempo = 112, .beats_per_bar = 4, .steps_per_beat = 2, .swing = 16,
     .voices = {{WAVE_TRIANGLE, 7, ENVELOPE_SUSTAINED, day_melody},
                {WAVE_PULSE, 5, ENVELOPE_PLUCKED, day_harmony},
                {WAVE_TRIANGLE, 8, ENVELOPE_RINGING, day_bass}},
     .drums = ". . h. . . h. | . . h. . h h. |"},
    {"night", .tempo = 72, .beats_per_bar = 3, .steps_per_beat = 2,
     .voices = {{WAVE_TRIANGLE, 8, ENVELOPE_RINGING, night_melody},
                {WAVE_TRIANGLE, 4, ENVELOPE_RINGING, night_harmony},
                {WAVE_TRIANGLE, 10, ENVELOPE_PLUCKED, night_bass}}},
    {},
};
// clang-format on
