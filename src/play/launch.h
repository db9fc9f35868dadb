// What to play: a game, a level, a seed and options, chosen by name. The command line and the
// page's address both come through here, so they accept the same things and say the same things.
#pragma once

#include "play/game.h"

enum { DEFAULT_SEED = 1 };

typedef struct {
    const Game *game;
    const LevelSpec *level;
    uint32_t seed;
    int options[MAX_OPTIONS];
} Launch;

// A game's first level, with the default seed and options.
Launch launch_default(const Game *game);

// The same, from the start of its level rather than from a checkpoint.
Launch launch_afresh(Launch launch);
bool launch_is_afresh(Launch launch);

// Starts from the defaults of the named game. `games` ends with nullptr.
bool launch_set_game(Launch *launch, const Game *const *games, const char *name, Error *error);
bool launch_set_level(Launch *launch, const char *name, Error *error);
bool launch_set_seed(Launch *launch, const char *number, Error *error);

// Takes "NAME=NUMBER".
bool launch_set_option(Launch *launch, const char *assignment, Error *error);
