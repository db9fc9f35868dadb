// A run as a code: its level, seed, options and input, with hashes to check it by.
#pragma once

#include "play/code.h"
#include "play/history.h"

#define REPLAY_EXTENSION "replay"

// Played ticks, which is 19 hours at 60 a second, and all ticks.
enum { MAX_REPLAY_LENGTH = 1 << 22, MAX_REPLAY_TICKS = 1 << 28 };

typedef struct {
    History history; // with no game in its launch if this release lacks the level
    Parcel *parcel;  // of a level that it carries, or nullptr
    int rules;
    uint32_t level_hash, last_hash;
    Buffer story;   // its game, its level and how it went, as it tells them
    Error obstacle; // why it cannot be played, once that is known
} Replay;

// Appends the game, the level and how it went, for a run at the end of its history.
void replay_tell(const History *history, const Run *run, Buffer *story);

// Appends the code, for a run at the end of its history. Only its reader's own level may be left
// out.
bool replay_write(const History *history, const Run *run, bool with_level, Buffer *text,
                  Error *error);

// It succeeds even for a replay that cannot be played. Free it either way.
bool replay_read(Replay *replay, Code code, const Game *const *games, bool is_from_link,
                 Error *error);
void replay_free(Replay *replay);

// Plays so many more ticks of it, on a run of its launch whose level is made. Returns true once
// there is an obstacle, or the run is at its end and has met every check. Nothing of a replay may
// be shown before that.
bool replay_verify(Replay *replay, Run *run, uint32_t ticks);
