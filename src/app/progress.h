// A player's way through the games, as it is kept in the saves.
#pragma once

#include "app/saves.h"
#include "play/launch.h"
#include "play/set.h"

enum { TABLE_ROWS = 5 };

typedef struct {
    int score;
    int date; // such as 20270102
} TableRow;

// The highest first. A row with no score is empty.
typedef struct {
    TableRow rows[TABLE_ROWS];
} Table;

// A game's first level, with the player's choice of the option that menus offer.
Launch progress_launch(const Saves *saves, const Game *game);
// Where that option is. The launch's game must have one.
int *progress_choice_in(Launch *launch);
void progress_choose(Saves *saves, const Game *game, int value);

// The best of a score on a launch's level, with its seed and difficulty, or -1.
int progress_best(const Saves *saves, Launch launch, const char *score);
// The campaign's first level is open, and so is each that is won or follows one that is, at
// any difficulty.
bool progress_is_open(const Saves *saves, Launch launch);

// The scores of the level's best runs. Returns false if it has not been won.
bool progress_scores(const Saves *saves, Launch launch, Scores *scores);
// The same, but it falls back on another difficulty.
bool progress_any_scores(const Saves *saves, Launch launch, Scores *scores);

// Records a win, forgets the level's checkpoint, and moves on to the next level.
void progress_win(Saves *saves, Launch launch, Scores scores);

// The same, with no record.
void progress_pass(Saves *saves, Launch launch);

// The code of the level's quickest run, or "". Each edition of a level has its own.
const char *progress_ghost(const Saves *saves, Launch launch, uint32_t edition);
// UINT32_MAX if there is none.
uint32_t progress_ghost_ticks(const Saves *saves, Launch launch, uint32_t edition);
void progress_offer_ghost(Saves *saves, Launch launch, uint32_t edition, uint32_t ticks,
                          const char *code);

Table progress_table(const Saves *saves, Launch launch);
// Keeps a score if it makes the level's table.
void progress_enter(Saves *saves, Launch launch, TableRow row);

// Remembers a launch whose options resume at a checkpoint.
void progress_bookmark(Saves *saves, Launch launch);
// Gives the launch the options of its level's bookmark, if there is one.
bool progress_resume(const Saves *saves, Launch *launch);

// Which level of its campaign or its set Continue leads to.
void progress_set_current(Saves *saves, Launch launch);
// Returns false, and gives the first level, if the player has not begun.
bool progress_current(const Saves *saves, const Game *game, Launch *launch);
const LevelSpec *progress_in_set(const Saves *saves, const LevelSet *set);
