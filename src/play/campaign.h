// What the app needs to know of a game to keep a player's progress through it.
#pragma once

#include "audio/tune.h"
#include "ui/theme.h"

enum { MAX_CHAPTERS = 5, MAX_SCORES = 4, CHAPTER_WIDTH = 64, CHAPTER_HEIGHT = 36 };

typedef struct {
    const char *title;
    const char *picture; // among the game's assets, CHAPTER_WIDTH by CHAPTER_HEIGHT
} Chapter;

// Levels that are won in order, up to an ending. They are those that name a chapter.
typedef struct {
    Chapter chapters[MAX_CHAPTERS];
    const char *ending_picture, *ending_words;
    const Tune *ending_tune;
    Colour ending_specks; // that drift down over the picture
} Campaign;

typedef enum {
    SCORE_TIME, // in milliseconds; less is better
    SCORE_MORE,
    SCORE_FEWER,
} ScoreKind;

typedef struct {
    const char *name; // on the screen and in saves
    ScoreKind kind;
    Icon icon;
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
