// Reads the notation that tune.h describes.
#pragma once

typedef enum {
    SCORE_KICK,
    SCORE_SNARE,
    SCORE_HAT,
    SCORE_NOTE, // the last that makes a sound
    SCORE_HOLD,
    SCORE_REST,
    SCORE_UNREADABLE,
    SCORE_BAR_LINE,
    SCORE_END,
} ScoreMark;

typedef struct {
    ScoreMark mark;
    int semitones; // of a note, above C0
    bool soft;
} ScoreSymbol;

// Moves `*text` past one symbol, unless it is at the end or nullptr.
ScoreSymbol score_read(const char **text);

// The same, but skips bar lines.
ScoreSymbol score_read_step(const char **text);

int score_steps(const char *score);
