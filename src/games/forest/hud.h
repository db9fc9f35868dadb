// The strip across the top of the forest: health, mushrooms picked and left, and time.
#pragma once

#include "play/game.h"

enum { FOREST_HUD_HEIGHT = 15 };

void forest_draw_hud(Canvas *canvas, const Frame *frame);
