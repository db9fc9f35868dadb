// Walls that choose their own picture from their neighbours: one of 16 by the four at their sides,
// or one of 47 by all eight, which gives inner corners.
#pragma once

#include "map/terrain.h"

// Re-tiles a map that has been dressed.
void autotile_map(const Map *map);

// A template's terrain applies on every layer, and a Wang set's on those whose "autotile" property
// lists it.
bool autotile_applies(const Layer *layer, const Terrain *terrain);

// Puts any tile in a cell, or none, and re-tiles that cell and its neighbours.
void autotile_set(const Map *map, const Layer *layer, int x, int y, Tile tile);

// Re-tiles every cell of a layer.
void autotile_all(const Map *map, const Layer *layer);

// The tile that suits a cell, were the `broken` ones gone (see breakage.h). Only a terrain's own
// tiles and those that join it count, and so does all beyond a finite map's edge.
Tile autotile_pick(const Map *map, const Layer *layer, const uint8_t *broken, int x, int y);
