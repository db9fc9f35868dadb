// What the app needs to know of a game to keep a player's progress through it.
#pragma once

#include "audio/tune.h"
#include "gfx/colour.h"

enum { MAX_CHAPTERS = 5, CHAPTER_WIDTH = 64, CHAPTER_HEIGHT = 36 };

typedef struct {
    const char *title;
    const char *picture; // among the game's assets, CHAPTER_WIDTH by CHAPTER_HEIGHT
} Chapter;

// Levels that are won in order, up to an ending. They are those that name a chapter, and each
// needs a title. All but the last two fields are required.
typedef struct {
    Chapter chapters[MAX_CHAPTERS];
    const char *ending_picture, *ending_words;
    const Tune *ending_tune;
    Colour ending_specks; // that drift down over the picture
} Campaign;
