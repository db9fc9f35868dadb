// Which breakable cells are gone. A level is constant during play, so this is an overlay in the
// game's state: a bit for each such cell, and all zeros at the start.
#pragma once

#include "map/map.h"

// Numbers a map's breakable cells. Call it again after changing them.
void breakage_index(Map *map);

// The bytes that the overlay takes, always a multiple of four.
size_t breakage_size(const Map *map);

bool breakage_has(const Map *map, const Layer *layer, const uint8_t *broken, int x, int y);

// Breaks what is breakable in a cell, on every layer. Returns whether anything was.
bool breakage_add(const Map *map, uint8_t *broken, int x, int y);

// What a cell shows now: nothing if it is broken, and a new edge if its neighbour is.
Tile breakage_tile(const Map *map, const Layer *layer, const uint8_t *broken, int x, int y);
