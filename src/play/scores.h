// What a game counts, of which the best is saved for each level.
#pragma once

#include "ui/theme.h"

enum { MAX_SCORES = 4 };

typedef enum {
    SCORE_TIME, // in milliseconds; less is better
    SCORE_MORE,
    SCORE_FEWER,
} ScoreKind;

typedef struct {
    const char *name; // on the screen and in saves
    ScoreKind kind;
    Icon icon; // by default a clock or a star
    int value;
    int out_of; // or zero
} Score;

// They end at the first nameless one.
typedef struct {
    Score list[MAX_SCORES];
} Scores;

static inline int scores_count(const Scores *scores) {
    int count = 0;
    while (count < MAX_SCORES && scores->list[count].name)
        count++;
    return count;
}

typedef struct {
    char text[32];
} ScoreText;

// Such as "1:04.25", "12/30" or "3".
ScoreText score_text(Score score);

// The time that so many ticks take.
static inline int ticks_as_milliseconds(int64_t ticks, int rate) {
    return ticks * 1000 / rate < INT32_MAX ? (int)(ticks * 1000 / rate) : INT32_MAX;
}

// Gives those that a game lists their defaults, and ends them with a time if they have none and
// there is room.
Scores scores_completed(Scores scores);
