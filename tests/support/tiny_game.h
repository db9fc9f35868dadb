// A product of one game with no launcher, which is quick to win: hold Right for half a second.
// Its levels are "one" and "two", and its action makes a bang that shakes and throws particles.
#pragma once

#include "support/driving.h"

extern const Product tiny_product;

// Waits for the menu too.
void tab_win_tiny(Tab *tab);
