// Each tune has a melody, a harmony and a bass, written four bars to a line.
#include "audio/tune.h"

// clang-format off

// A shuffle in C major.
//   A    C  F  C  G    Am F    D7  G
//   A'   C  F  C  G    Am F    G7  C
//   B    F  G  Em Am   Dm Em   F   G
//   A''  C  F  C  E    Am F-Fm C-G C
static const char meadow_melody[] =
    "E5- G5E5 C5- . G4 | A4C5 F5G5 A5- - .  | G5- E5G5 C6- G5E5    | D5- G5E5 D5- . .   |"
    "E5- A5E5 C5- . B4 | A4C5 F5G5 A5- - G5 | F#5- A5F#5 D5- E5F#5 | G5- - - . . G5F5   |"
    "E5- G5E5 C5- . G4 | A4C5 F5G5 A5- - .  | G5- E5G5 C6- G5E5    | D5- G5E5 D5- . .   |"
    "E5- A5E5 C5- . B4 | A4C5 F5G5 A5- C6A5 | G5- D5E5 F5- B4D5    | C5- - - . . . .    |"
    "A5- - - F5- G5A5  | B5- - - G5- - .    | G5- - - E5- E5G5     | A5- - - E5- - .    |"
    "F5- - - D5- E5F5  | G5- - - E5- G5-    | A5- - G5 A5- C6-     | B5- G5. . . G5F5   |"
    "E5- G5E5 C5- . G4 | A4C5 F5G5 A5- - .  | G5- E5G5 C6- G5E5    | G#5- B5G#5 E5- . . |"
    "A5- C6A5 E5- . E5 | F5G5 A5- Ab5- F5-  | E5- G5E5 D5- B4D5    | C5- - - . . . .    |";
static const char meadow_harmony[] =
    ". . E4g4 . . E4g4   | . . A3c4 . . F4c4   | . . G4e4 . . E4g4   | . . B3d4 . G4 D4B3   |"
    ". . C4e4 . . E4a4   | . . A3c4 . . F4c4   | . . D4a3 . . C4a3   | B3D4 G4D4 B4- . .    |"
    ". . E4g4 . . E4g4   | . . A3c4 . . F4c4   | . . G4e4 . . E4g4   | . . B3d4 . G4 D4B3   |"
    ". . C4e4 . . E4a4   | . . A3c4 . . F4c4   | . . B3g4 . . F4d4   | E4- G4E4 C4E4 G4-    |"
    "F4a4 C5a4 A4f4 C4f4 | G4b4 D5b4 B4g4 D4g4 | E4g4 B4g4 G4e4 B3e4 | E4a4 C5a4 A4e4 C4e4  |"
    "D4f4 A4f4 F4d4 A3d4 | E4g4 B4g4 G4e4 B3e4 | F4a4 C5a4 F4a4 A4f4 | G4- D4. G4B4 D5.     |"
    ". . E4g4 . . E4g4   | . . A3c4 . . F4c4   | . . G4e4 . . E4g4   | . . G#4e4 . B4 G#4E4 |"
    ". . E4a4 . . C4e4   | . . F4c4 C5- Ab4-   | G4- E4. F4- D4.     | E4- G4E4 C4- . .     |";
static const char meadow_bass[] =
    "C3. G2. C3. E3.  | F3. C3. F2. A2.  | C3. G2. C3. A2.  | G2. D3. G2. B2.  |"
    "A2. E3. A2. G2.  | F2. C3. F3. C3.  | D3. A2. D3. A2.  | G2. D3. G2. B2.  |"
    "C3. G2. C3. E3.  | F3. C3. F2. A2.  | C3. G2. C3. A2.  | G2. D3. G2. B2.  |"
    "A2. E3. A2. G2.  | F2. C3. F3. A2.  | G2. D3. B2. G2.  | C3. G2. C3. E3.  |"
    "F3- - c3 F2- A2- | G2- - d3 G3- D3- | E3- - b2 E2- G2- | A2- - e3 A2- C3- |"
    "D3- - a2 D3- A2- | E3- - b2 E3- E2- | F2- - c3 F3- F2- | G2- G2. G2. B2.  |"
    "C3. G2. C3. E3.  | F3. C3. F2. A2.  | C3. G2. C3. G2.  | E2. B2. E3. G#2. |"
    "A2. E3. A2. G2.  | F2. C3. F3. F2.  | G2. C3. G2. G2.  | C3. G2. C3. G2B2 |";

// D dorian. The arpeggios answer themselves, and have the last line alone.
//   A    Dm G Dm   Am
//   A'   Dm G Bb-C Dm
//   B    Bb F Gm   A
//   A''  Dm G Bb-A Dm
//   tail Dm G F    Am
static const char cave_melody[] =
    "A4- - - D5- E5F5  | D5- - - B4- - .  | A4- - - F5- E5D5  | E5- - - - - . .  |"
    "A4- - - D5- E5F5  | G5- - - B5- A5G5 | F5- D5- E5- C5-   | D5- - - - - . .  |"
    "F5- - G5 Bb5- - - | A5- - G5 F5- C5- | D5- - F5 G5- Bb5- | A5- E5- C#5- - . |"
    "A4- - - D5- E5F5  | D5- - - B4- G5-  | F5- D5- E5- C#5-  | D5- - - - - - -  |"
    ". . . . . . . .   | . . . . . . . .  | . . . . . . . .   | . . . . . . . .  |";
static const char cave_harmony[] =
    "D4F4 A4- d4f4 a4-   | B3D4 G4- b3d4 g4- | D4F4 A4- d4f4 a4-   | C4E4 A4- c4e4 a4-   |"
    "D4F4 A4- d4f4 a4-   | D4G4 B4- d4g4 b4- | D4F4 Bb4- c4e4 g4-  | F4A4 D4- f4a4 d4-   |"
    "D4F4 Bb4- d4f4 bb4- | C4F4 A4- c4f4 a4- | Bb3D4 G4- bb3d4 g4- | C#4E4 A4- c#4e4 a4- |"
    "D4F4 A4- d4f4 a4-   | B3D4 G4- b3d4 g4- | D4F4 Bb4- c#4e4 a4- | F4A4 D4- f4a4 d4-   |"
    "A4D5 A5- a4d5 a5-   | B4D5 G5- b4d5 g5- | A4C5 F5- a4c5 f5-   | A4C5 E5- a4c5 e5-   |";
static const char cave_bass[] =
    "D3- - - - - A2-  | G2- - - - - B2- | D3- - - - - C3-  | A2- - - - - C3- |"
    "D3- - - - - A2-  | G2- - - - - D3- | Bb2- - - C3- - - | D3- - - A2- - - |"
    "Bb2- - - - - G2- | F2- - - - - A2- | G2- - - - - D3-  | A2- - - E3- A2- |"
    "D3- - - - - A2-  | G2- - - - - B2- | Bb2- - - A2- - - | D3- - - - - A2- |"
    "D3- - - - - - -  | G2- - - - - - - | F2- - - - - - -  | A2- - - - - C3- |";

// A march in E minor that climbs to E major.
//   A    Em C G  D    Em C Am   B
//   A'   Em C G  D    Em C Am-D G
//   B    C  D Bm Em   Am D G    B
//   A''  Em C G  D    C  D E    E
static const char peak_melody[] =
    "B4- - E5 - - F#5- | G5- - - - - E5G5  | B5- - A5 G5- D5-  | F#5- - - - - . .  |"
    "B4- - E5 - - F#5- | G5- - - - - A5B5  | C6- - B5 A5- E5-  | F#5- - - D#5- . . |"
    "B4- - E5 - - F#5- | G5- - - - - E5G5  | B5- - A5 G5- D5-  | F#5- - - - - . .  |"
    "B4- - E5 - - F#5- | G5- - - - - A5B5  | C6- - B5 A5- F#5- | G5- - - - - . .   |"
    "E5- G5- C6- - -   | F#5- A5- D6- - -  | D6- - B5 F#5- A5- | G5- - - - - . .   |"
    "E5- A5- C6- - B5  | A5- - F#5 A5- D6- | B5- - - G5- B5-   | B5- - - F#5- D#5. |"
    "B4- - E5 - - F#5- | G5- - - - - E5G5  | B5- - A5 G5- D5-  | F#5- - - - - . .  |"
    "G5- - E5 G5- C6-  | A5- - F#5 A5- D6- | E6- - - - - - -   | - - - - . . . .   |";
static const char peak_harmony[] =
    "G4e4 b3G4 e4b3 B4e4| E4c4 g3E4 c4g3 G4c4   | G4d4 b3G4 d4b3 B4g4   | A4f#4 d4A4 f#4d4 A4f#4 |"
    "G4e4 b3G4 e4b3 B4e4| E4c4 g3E4 c4g3 E4g4   | A4e4 c4E4 c4e4 A4e4   | B4f#4 d#4B4 f#4d#4 B3f#4|"
    "G4e4 b3G4 e4b3 B4e4| E4c4 g3E4 c4g3 G4c4   | G4d4 b3G4 d4b3 B4g4   | A4f#4 d4A4 f#4d4 A4f#4 |"
    "G4e4 b3G4 e4b3 B4e4| E4c4 g3E4 c4g3 E4g4   | A4e4 c4E4 F#4d4 A4d4  | B3d4 G4d4 B4g4 D5b4    |"
    "C4e4 g4c5 E5c5 g4e4| D4f#4 a4d5 F#5d5 a4f#4| B3d4 f#4b4 D5b4 f#4d4 | B3e4 g4b4 E5b4 g4e4    |"
    "C4e4 a4c5 E5c5 a4e4| D4f#4 a4d5 F#5d5 a4f#4| B3d4 g4b4 D5b4 g4d4   | B3d#4 f#4b4 D#5b4 f#4b3|"
    "G4e4 b3G4 e4b3 B4e4| E4c4 g3E4 c4g3 G4c4   | G4d4 b3G4 d4b3 B4g4   | A4f#4 d4A4 f#4d4 A4f#4 |"
    "C4e4 g4c5 E5c5 g4e4| D4f#4 a4d5 F#5d5 a4f#4| E4g#4 b4e5 G#5e5 b4g#4| E5b4 g#4B4 E4- B3-     |";
static const char peak_bass[] =
    "E3- e3E3 - e3 B2- | C3- c3C3 - c3 G2-  | G2- g2G2 - g2 B2- | D3- d3D3 - d3 A2D3  |"
    "E3- e3E3 - e3 B2- | C3- c3C3 - c3 C3B2 | A2- a2A2 - a2 C3- | B2- b2B2 - b2 F#2B2 |"
    "E3- e3E3 - e3 B2- | C3- c3C3 - c3 G2-  | G2- g2G2 - g2 B2- | D3- d3D3 - d3 A2D3  |"
    "E3- e3E3 - e3 B2- | C3- c3C3 - c3 C3B2 | A2- a2A2 D3- D3-  | G2- g2G2 - g2 G2B2  |"
    "C3- - - - - G2C3  | D3- - - - - A2D3   | B2- - - - - B2D3  | E3- - - B2- G2-     |"
    "A2- - - - - A2E3  | D3- - - - - F#2-   | G2- - - - - G2-   | B2b2 B2b2 B2b2 B2B2 |"
    "E3- e3E3 - e3 B2- | C3- c3C3 - c3 G2-  | G2- g2G2 - g2 B2- | D3- d3D3 - d3 A2D3  |"
    "C3- c3C3 - c3 G2- | D3- d3D3 - d3 A2-  | E3- e3E3 - e3 B2- | E3- B2- E2- B2-     |";

// The meadow's melody, slowed to a waltz.
//   C F C G   Am F-Fm C-G C
static const char home_melody[] =
    "E5- G5E5 C5- | A4C5 F5G5 A5- | G5- E5G5 C6- | D5- G5E5 D5. |"
    "E5- A5E5 C5- | A4C5 F5- Ab5- | G5- E5- D5-  | C5- - - - .  |";
static const char home_harmony[] =
    ". g3 E4- G4- | . a3 C4- F4- | . c4 G4- E4- | . g3 B3- G4-  |"
    ". a3 C4- E4- | . f4 A4- C5- | . e4 G4- F4- | E4g3 c4e4 G4- |";
static const char home_bass[] =
    "C3- - - - - | F2- - - - - | E3- - - C3- | G2- - - B2- |"
    "A2- - - - - | F2- - - F3- | G2- - - B2- | C3- - - G2- |";

const Tune platformer_tunes[] = {
    {"meadow", .tempo = 132, .beats_per_bar = 4, .steps_per_beat = 2, .swing = 28,
     .voices = {{WAVE_SQUARE, 7, ENVELOPE_SUSTAINED, meadow_melody},
                {WAVE_PULSE, 6, ENVELOPE_PLUCKED, meadow_harmony},
                {WAVE_TRIANGLE, 8, ENVELOPE_SUSTAINED, meadow_bass}},
     .drums = "k. Hh k. Hh | k. Hh k. Hh | k. Hh k. Hh | k. Hh kh ss |"},
    {"cave", .tempo = 84, .beats_per_bar = 4, .steps_per_beat = 2,
     .voices = {{WAVE_TRIANGLE, 7, ENVELOPE_SUSTAINED, cave_melody},
                {WAVE_SQUARE, 6, ENVELOPE_PLUCKED, cave_harmony},
                {WAVE_TRIANGLE, 8, ENVELOPE_RINGING, cave_bass}}},
    {"peak", .tempo = 144, .beats_per_bar = 4, .steps_per_beat = 2,
     .voices = {{WAVE_SAW, 8, ENVELOPE_SUSTAINED, peak_melody},
                {WAVE_SQUARE, 5, ENVELOPE_PLUCKED, peak_harmony},
                {WAVE_TRIANGLE, 7, ENVELOPE_SUSTAINED, peak_bass}},
     .drums = "Kh sk hh sh | Kh sk hh sh | Kh sk hh sh | Kh sk hs Ss |"},
    {"home", .tempo = 72, .beats_per_bar = 3, .steps_per_beat = 2,
     .voices = {{WAVE_TRIANGLE, 8, ENVELOPE_RINGING, home_melody},
                {WAVE_TRIANGLE, 4, ENVELOPE_RINGING, home_harmony},
                {WAVE_TRIANGLE, 7, ENVELOPE_RINGING, home_bass}}},
    {},
};
// clang-format on
