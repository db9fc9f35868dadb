// Pick every mushroom in an isometric wood, while a monster with a laser hunts you.
#pragma once

#include "play/game.h"

extern const Game forest_game;
