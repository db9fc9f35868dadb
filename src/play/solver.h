// Searches for input that wins, with the game's own tick on copies of its state. Its budget counts
// ticks, never time, so every machine gives the same answer however the work is sliced.
#pragma once

#include "play/game.h"

typedef enum {
    VERDICT_SEARCHING,
    VERDICT_WON,
    // Walls shut the win off, or every state that the finest key tells apart has been tried.
    VERDICT_UNREACHABLE,
    VERDICT_UNDECIDED, // the budget or the memory ran out
    VERDICT_LOST,      // by a guide's pilot, which proves nothing either
} Verdict;

enum { DEFAULT_PATIENCE = 20000000, MAX_SOLVER_MB = 256 };

typedef struct {
    const Game *game; // which has a guide
    const Map *level;
    const void *state; // to start from, with no button down
    Setup setup;
    int64_t patience; // the ticks to spend without getting nearer; zero means the default
} Puzzle;

typedef struct {
    Verdict verdict;
    bool is_walled_off;
    // The input for each tick, and the player's cell after it: to the win, or as near as it got.
    const Buttons *route;
    const ivec2s *trail;
    int length;
    ivec2s reached; // the cell where that ends
    int percent;    // of the way, by the game's guess
    int64_t ticks_spent;
    int doubt; // the percentage of its patience that has gone since it last got nearer
} Answer;

typedef struct Solver Solver;

// The level must outlast it. Returns nullptr if the game has no guide or the level nothing to win.
Solver *solver_new(Puzzle puzzle, Error *error);
void solver_free(Solver *solver);

// Searches for about so many more ticks. The answer is the solver's, and has a route once it has a
// verdict.
const Answer *solver_run(Solver *solver, int64_t ticks);

// Gives the answer the route that has got nearest so far. It changes nothing in the search.
void solver_sketch(Solver *solver);

// Why a level was not won, in a few words.
const char *answer_cause(const Answer *answer);
// The same with the file and how far it got. Returns false.
bool answer_explain(const Answer *answer, const Map *level, Error *error);
