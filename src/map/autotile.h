// Walls that choose their own picture from their four neighbours, by a Wang set of edges.
#pragma once

#include "map/map.h"

enum { TERRAIN_SHAPES = 16, MAX_VARIANTS = 8 };

// Tiles by mask: 1 for a wall above, 2 right, 4 below and 8 left. Where a mask has several, they
// are mixed by place to break up repetition.
typedef struct {
    Tile tiles[TERRAIN_SHAPES][MAX_VARIANTS];
    int variants[TERRAIN_SHAPES];
} Terrain;

// Takes the first colour of the Wang set of that name as the wall. A wall that stands alone has no
// edge of any colour, which Tiled cannot store, so its tiles are those whose "lone" property names
// the set.
bool terrain_find(Terrain *terrain, const Map *map, const char *name);

bool terrain_has(const Terrain *terrain, Tile tile);

// Puts any tile in a cell, or none, and re-tiles that cell and its four neighbours. Only the
// terrain's own tiles join, and beyond the layer's edge counts as the terrain.
void autotile_set(const Cells *cells, const Terrain *terrain, int x, int y, Tile tile);

// Re-tiles every cell of the terrain.
void autotile_all(const Cells *cells, const Terrain *terrain);
