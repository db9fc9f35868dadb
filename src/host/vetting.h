// Finds the mistakes in a game that would otherwise show only once it was published.
#pragma once

#include "play/game.h"

// Checks that it lacks nothing, and plays and draws a little of each level.
bool vet_game(const Game *game, Error *error);
