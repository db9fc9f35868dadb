// Run and jump through autotiled walls.
#pragma once

#include "play/game.h"

extern const Game platformer_game;
