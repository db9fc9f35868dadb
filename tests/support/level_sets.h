// The text of LBreakout level sets.
#pragma once

#include "base/buffer.h"

// A level takes 41 lines. `row` is the only one with bricks; with none, a serve wins the level.
void level_set_add(Buffer *text, const char *author, const char *title, const char *row);

// Levels with no bricks, from "NAME 1" by Ana onwards. The caller frees it.
Buffer level_set_of(const char *name, int count);
