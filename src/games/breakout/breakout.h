// Break every brick with a ball and a paddle.
#pragma once

#include "play/game.h"

extern const Game breakout_game;
