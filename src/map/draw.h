// Draws a map with its top left at (0, 0). The cost follows the cells in view, not the map's size.
#pragma once

#include "gfx/canvas.h"
#include "map/map.h"

void map_draw(Canvas *canvas, const Map *map);
