// Works out which parts of the engine (base/parts.h) a game's code needs.
#pragma once

#include "play/game.h"

// For one that has passed vet_game(). Each sets `error` if something cannot be read.
unsigned needs_of_game(const Game *game, Error *error);
// From a static library of the game's.
unsigned needs_of_library(const char *path, Error *error);
