// Walls that choose their own picture from their four neighbours.
#pragma once

#include "map/map.h"

enum { TERRAIN_TILES = 16 };

// A 4x4 block of tiles. Its columns join on neither side, the right, both and the left; its rows
// join at neither end, below, both and above. More blocks may follow as variants, which are mixed
// by place to break up repetition.
typedef struct {
    Tile first;
    int variants;
} Terrain;

bool terrain_has(Terrain terrain, Tile tile);

// Puts any tile in a cell, or none, and re-tiles that cell and its four neighbours. Only the
// terrain's own tiles join, and beyond the layer's edge counts as the terrain.
void autotile_set(Layer *layer, Terrain terrain, int x, int y, Tile tile);

// Re-tiles every cell of the terrain.
void autotile_all(Layer *layer, Terrain terrain);
