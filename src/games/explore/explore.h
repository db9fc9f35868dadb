// Walk an island through the fog, gather its finds, and open the treasure.
#pragma once

#include "play/game.h"

extern const Game explore_game;
