// Each tune has a melody, a harmony and a bass.
#include "audio/tune.h"

// clang-format off

// The Andalusian cadence, with a verse in C major as a fandango has. A bar is twelve steps,
// accented 3 + 3 + 2 + 2 + 2 and spaced that way, so there are only two bars to a line.
//   A    Am G F E    Am G  F  E
//   B    G7 C F C    G7 C  Dm E
//   A'   Am G F E    Dm Am F  E
static const char patio_melody[] =
    "E5-E5 E5D5C5 E5- A5- E5-     | D5-D5 D5C5B4 D5- G5- B5- |"
    "A5-G5 F5G5A5 C6- A5G5 F5-    | G#5-F5 E5F5D5 E5- -- ..  |"
    "E5-E5 E5D5C5 E5- A5- C6-     | B5-B5 B5A5G5 D5- G5- B5- |"
    "A5G5F5 C5D5E5 F5- C5- A4-    | B4C5B4 G#4-B4 E5- -- ..  |"
    "D5-- --E5 F5- G5- F5-        | E5-- --. C5- E5- G5-     |"
    "A5-- --B5 C6B5 A5- F5-       | G5-- E5F5G5 E5- -- ..    |"
    "D5-- --E5 F5- G5- B5-        | C6-- G5-- E5- G5- C6-    |"
    "D6-C6 A5-G5 A5G5 F5E5 F5-    | E5F5E5 D5C5D5 B4- -- ..  |"
    "E5-E5 E5D5C5 E5- A5- E5-     | D5-D5 D5C5B4 D5- G5- B5- |"
    "A5-G5 F5G5A5 C6- A5G5 F5-    | G#5-F5 E5F5D5 E5- -- ..  |"
    "F5-F5 F5E5D5 F5- A5- D6-     | C6-C6 C6B5A5 E5- A5- C6- |"
    "A5G5F5 A5G5F5 C5D5 F5G5 A5F5 | E5-. E5-. E5. .. B4D5    |";
static const char patio_harmony[] =
    "C4e4a4 C4e4a4 C5a4 E4a4 C4e4 | B3d4g4 B3d4g4 B4g4 D4g4 B3d4     |"
    "C4f4a4 A3c4f4 A4f4 C4f4 A3c4 | B3e4g#4 B3d4f4 G#4e4 B3e4 G#4b4  |"
    "C4e4a4 C4e4a4 C5a4 E4a4 C4e4 | B3d4g4 B3d4g4 B4g4 D4g4 B3d4     |"
    "C4f4a4 A3c4f4 A4f4 C4f4 A3c4 | G#4b3e4 E4b3g#3 G#4a4 G#4f4 E4d4 |"
    ".B3f4 .G4f4 B4g4 D4g4 B4g4   | .C4g4 .E4g4 E4c4 G4e4 C5g4       |"
    ".C4a4 .F4a4 A4f4 C5a4 A4f4   | .C4g4 .E4c4 G4a4 G4f4 E4c4       |"
    ".B3f4 .G4f4 B4g4 D4g4 B4g4   | .C4g4 .E4g4 E4c4 G4e4 C5g4       |"
    ".D4a4 .F4d4 F4a4 D4a4 A4d4   | G#4-. F4-. E4f4 E4d4 B3e4        |"
    "C4e4a4 C4e4a4 C5a4 E4a4 C4e4 | B3d4g4 B3d4g4 B4g4 D4g4 B3d4     |"
    "C4f4a4 A3c4f4 A4f4 C4f4 A3c4 | B3e4g#4 B3d4f4 G#4e4 B3e4 G#4b4  |"
    "D4f4a4 D4f4a4 D5a4 F4a4 F4d4 | C4e4a4 C4e4a4 C5a4 E4a4 C4e4     |"
    "C4f4a4 A3c4f4 A4f4 C4f4 A3c4 | G#4-. B4-. G#4f4 E4d4 G#3b3      |";
static const char patio_bass[] =
    "A2-. E3-. A2. C3. A2. | G2-. D3-. G2. B2. G2.  |"
    "F2-. C3-. F2. C3. F2. | E2-. B2-. E3. B2. G#2. |"
    "A2-. E3-. A2. C3. A2. | G2-. D3-. G2. B2. G2.  |"
    "F2-. C3-. F2. C3. F2. | E2-. B2-. E3. B2. E2.  |"
    "G2-- D3-- G2- B2- G2- | C3-- G2-- C3- G2- E2-  |"
    "F2-- C3-- F3- C3- A2- | C3-- G2-- C3- E3- C3-  |"
    "G2-- D3-- G2- B2- G2- | C3-- G2-- C3- G2- E2-  |"
    "F2-- A2-- D3- A2- F2- | E2-. B2-. E3. E2. G#2. |"
    "A2-. E3-. A2. C3. A2. | G2-. D3-. G2. B2. G2.  |"
    "F2-. C3-. F2. C3. F2. | E2-. B2-. E3. B2. E3.  |"
    "D3-. A2-. D3. F3. D3. | A2-. E3-. A2. C3. A2.  |"
    "F2-. C3-. F2. C3. F2. | E2-. E3-. E2. E2. G#2. |";

// E Phrygian, accented 3 + 3 + 2 over a running bass. B climbs by step to the highest note.
//   A    Em F  Em Dm   Em F G-F E
//   B    Am G  C  Dm   Em F G   E
//   A'   Am G  F  Em   Dm F G-F E
static const char tower_melody[] =
    "B4- - E5 - - G5- | A5- - G5 F5- C5- | B4- - E5 - - G5E5   | F5- - E5 D5- . . |"
    "B4- - E5 - - G5- | A5- - C6 - - A5- | B5- G5B5 A5- F5A5   | G#5- - - E5- . . |"
    "C5- - - - - B4C5 | D5- - - - - B4D5 | E5- - - - - C5E5    | F5- - - D5- F5-  |"
    "G5- - - - - E5G5 | A5- - - - - F5A5 | B5- - - D6- - -     | E6- - - B5- G#5. |"
    "E5- - A5 - - C6- | B5- - A5 G5- D5- | C5- - F5 - - A5-    | G5- - F5 E5- B4. |"
    "A4- - D5 - - F5- | A5- - C6 - - A5- | B5A5 G5D5 A5G5 F5C5 | E5- . E5 - . E5. |";
static const char tower_harmony[] =
    "G4e4 b3G4 e4b3 B4g4 | A4f4 c4A4 f4c4 A4f4 | G4e4 b3G4 e4b3 B4g4 | A4f4 d4A4 f4d4 A4f4    |"
    "G4e4 b3G4 e4b3 B4g4 | C5a4 f4A4 f4c4 C5a4 | D5b4 g4d4 C5a4 f4c4 | B4g#4 e4B4 g#4f4 E4b3  |"
    "A3c4 E4a4 E4c4 e4a4 | B3d4 G4b4 G4d4 g4b4 | C4e4 G4c5 G4e4 g4c5 | D4f4 A4d5 A4f4 a4d5    |"
    "E4g4 B4e5 B4g4 b4e5 | F4a4 C5f5 C5a4 c5f5 | G4b4 D5g5 B4g4 d5b4 | G#4b4 E5b4 G#4e4 B4g#4 |"
    "C5a4 e4C5 a4e4 A4e4 | B4g4 d4B4 g4d4 B4g4 | A4f4 c4A4 f4c4 C5a4 | B4g4 e4B4 g4e4 G4e4    |"
    "F4d4 a3F4 d4a3 A4f4 | C5a4 f4A4 f4c4 C5a4 | D5- B4g4 C5- A4f4   | G#4- . B4 - . G#4.     |";
static const char tower_bass[] =
    "E2e2 e3E2 e2e3 E2e3 | F2f2 f3F2 f2f3 F2f3 | E2e2 e3E2 e2e3 E2e3 | D3d3 a2D3 d3a2 D3f2  |"
    "E2e2 e3E2 e2e3 E2e3 | F2f2 f3F2 f2f3 F2f3 | G2g2 g3G2 F2f2 f3F2 | E2e2 e3E2 e2e3 E2G#2 |"
    "A2a2 A2a2 A2a2 E3a2 | G2g2 G2g2 G2g2 D3b2 | C3c3 C3c3 C3c3 G2c3 | D3d3 D3d3 D3d3 A2d3  |"
    "E3e3 E3e3 E3e3 B2e3 | F3f3 F3f3 F3f3 C3f3 | G3g3 G3g3 G2g2 G2f2 | E2e2 E2e2 E3e3 E2G#2 |"
    "A2a2 a3A2 a2a3 A2a3 | G2g2 g3G2 g2g3 G2g3 | F2f2 f3F2 f2f3 F2f3 | E2e2 e3E2 e2e3 E2e3  |"
    "D3d3 a2D3 d3a2 D3a2 | F2f2 f3F2 f2f3 F2f3 | G2g2 g3G2 F2f2 f3F2 | E2- . E2 - . E3F2    |";

const Tune breakout_tunes[] = {
    {"patio", .tempo = 156, .beats_per_bar = 6, .steps_per_beat = 2,
     .voices = {{WAVE_PULSE, 7, ENVELOPE_SUSTAINED, patio_melody},
                {WAVE_SAW, 6, ENVELOPE_PLUCKED, patio_harmony},
                {WAVE_TRIANGLE, 7, ENVELOPE_SUSTAINED, patio_bass}},
     .drums = "Khh khh sh sh sh | Khh khh sh sh ss |"},
    {"tower", .tempo = 152, .beats_per_bar = 4, .steps_per_beat = 2,
     .voices = {{WAVE_SAW, 8, ENVELOPE_SUSTAINED, tower_melody},
                {WAVE_PULSE, 5, ENVELOPE_PLUCKED, tower_harmony},
                {WAVE_TRIANGLE, 8, ENVELOPE_SUSTAINED, tower_bass}},
     .drums = "Kh sk hh Sh | Kh sk hh Sh | Kh sk hh Sh | Kh sk hs Ss |"},
    {},
};
// clang-format on
