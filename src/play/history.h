// All that was pressed in a run, and enough snapshots to go to any moment of it quickly. Replays,
// ghosts and rewinding are all this.
//
// A moment is counted in the ticks that were played, so pauses take no time.
#pragma once

#include "play/run.h"

enum { CHECK_EVERY = 256, SNAPSHOTS_MB = 16, MOST_SNAPSHOTS = 256 };

typedef struct {
    uint32_t tick; // the first to have it
    Input input;
} InputChange;

// A zeroed History is empty.
typedef struct {
    Launch launch;        // as it began
    InputChange *changes; // the first is of the tick before it began
    uint32_t *checks;     // the run's hash after each CHECK_EVERY played ticks
    uint32_t last_tick, length;
    bool is_rewound;
    int slowed; // the most that the player has lowered the speed, in percent

    uint32_t checked; // how many of the checks are known to be right
    bool has_strayed; // one was wrong
    // The rest is private.
    int cursor;
    char *snapshots;
    uint32_t snapshot_count, snapshot_room, stride;
} History;

// Starts a new one from a run at the beginning of a game.
void history_begin(History *history, Run *run);
// Takes a run of the launch to the beginning of one that has been read.
void history_attach(History *history, Run *run);
void history_free(History *history);

// Makes a tick, and forgets whatever had come after the run's moment.
void history_record(History *history, Run *run, Input input);
// Only forgets that.
void history_cut(History *history, const Run *run);

// Plays the next tick that is not paused. Returns false if there is none.
bool history_step(History *history, Run *run);
// Goes to a moment, up to the length. At the end, any last pause is gone through too.
void history_seek(History *history, Run *run, uint32_t moment);

Input history_input(History *history, uint32_t tick);
