// The arcade's first screen: the logo, and a card with a picture for each game.
#pragma once

#include "app/product.h"

void *launcher_open(Error *error);
void launcher_close(void *launcher);
float launcher_fit(void *launcher, Display display, int bars);
void launcher_arrange(void *launcher, Rect area, Widgets *widgets);
void launcher_draw(const void *launcher, Canvas *canvas, const Theme *theme,
                   const Widgets *widgets);
