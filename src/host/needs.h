// Checks a game as its page is built, and works out which parts of the engine (base/parts.h) its
// code needs.
#pragma once

#include "play/game.h"

// Plays and draws a little of each level. Each sets `error` if something is wrong.
unsigned needs_of_game(const Game *game, Error *error);
// From a static library of the game's.
unsigned needs_of_library(const char *path, Error *error);
