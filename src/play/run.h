// One playing of a game, a fixed step at a time. Pause belongs here: a paused tick is counted and
// traced, and skips the game.
#pragma once

#include "play/launch.h"
#include "play/parcel.h"
#include "play/solver.h"

typedef struct Run {
    Launch launch;
    Map level;
    Setup setup;
    uint32_t level_hash; // of a level that is the game's own, or else zero
    Sheet art[MAX_SHEETS];
    void *state, *previous, *scratch;
    uint32_t tick;        // how many have been made
    uint32_t played_tick; // the last that was not paused
    uint32_t played;      // how many were not paused
    uint32_t began_at;    // how many of those came before this game
    Input input;          // of the last tick
    Events events;        // of the last tick
    Effects effects;
    Solver *proof; // while the level is still being made from its seed
    int repairs;   // that it has needed
    bool paused;
    bool is_own; // the level is the user's, and not the launch's
    // Set these to draw the debug overlay, less motion, and another run of the level.
    bool debugs, is_calm;
    const struct Run *ghost;
    Parcel *parcel; // the user's level, or a set's, as it can be sent; nullptr if it is too large
} Run;

// On failure there is nothing to free.
bool run_start(Run *run, Launch launch, Error *error);
// The same, but a level that is made from its seed is left for run_make() to finish.
bool run_open(Run *run, Launch launch, Error *error);
// While there is a `proof`, works on the level for about so many of the solver's ticks.
bool run_make(Run *run, int64_t ticks, Error *error);
// Plays an open map in place of the launch's level, and takes it over even on failure.
bool run_start_on(Run *run, Launch launch, Map level, Error *error);
// Plays a parcel's level, which must outlast the run, with the default seed and options.
bool run_start_in(Run *run, const Parcel *parcel, Error *error);
// Starts the level after its own, and goes on counting ticks. On failure it is as it was.
bool run_go_on(Run *run, Error *error);
void run_restart(Run *run, uint32_t seed);
void run_free(Run *run);

void run_tick(Run *run, Input input);
// The same, but quicker, for a tick that nobody will see or hear.
void run_skim(Run *run, Input input);
// Begins a finished game again if its next tick would, and returns whether it did.
bool run_begin_again(Run *run);

// The milliseconds that have passed when the picture is `fraction` of the way to its state.
static inline uint32_t run_time(const Run *run, float fraction) {
    return (uint32_t)(uint64_t)(((double)run->tick + fraction) * 1000 / run->setup.rate);
}

// For a run that will be drawn many times. Call it once its level is made.
void run_bake(Run *run, const Theme *theme);

// Fills all that is visible of the canvas. `fraction` is how far the next tick has come, and 1
// shows the state as it is.
void run_draw(const Run *run, Canvas *canvas, const Theme *theme, float fraction);

// The buttons that do something in its level.
Buttons run_buttons(const Run *run);
// Winning from where it is now.
Puzzle run_puzzle(const Run *run);

Result run_result(const Run *run);
// Whether the game is won or lost.
bool run_is_over(const Run *run);
// Its level as it can be sent, or nullptr for one of the game's.
const Parcel *run_parcel(const Run *run);
// Whether its level is one of the game's.
bool run_is_built_in(const Run *run);
Scores run_scores(const Run *run);
Description run_describe(const Run *run);
uint32_t run_hash(const Run *run);

// For making.c. The first sizes the state for the level as it is now, and starts it.
void run_set_up(Run *run);
bool run_begin_making(Run *run, Error *error);
