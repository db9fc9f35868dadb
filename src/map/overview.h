// A dressed map from far away, where a cell is only a colour. The cost follows the pixels that are
// drawn, however many cells they span.
#pragma once

#include "gfx/canvas.h"
#include "map/map.h"

#define OVERVIEW_OBJECT RGB(0xdc3c42)

// On a minimap: the colour of the top tile, or zero if there is none. A layer's "minimap" property
// stands in for its tiles' colours, and a transparent one leaves the layer out.
Colour overview_cell_colour(const Map *map, int x, int y);

// Both fill all that is visible, in which the map's pixels are multiplied by `zoom`.
void overview_draw_minimap(Canvas *canvas, const Map *map, double zoom, Colour backdrop);
// This one mixes each cell's tiles by how much they cover, in squares of `block` pixels.
void overview_draw(Canvas *canvas, const Map *map, double zoom, Colour backdrop, int block);
