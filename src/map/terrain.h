// The tiles of one kind of wall, by which of their neighbours they join.
#pragma once

#include "map/map.h"

// A bit for each neighbour, clockwise from the top, as in Tiled's Wang ids.
enum {
    JOINS_UP = 1,
    JOINS_UP_RIGHT = 2,
    JOINS_RIGHT = 4,
    JOINS_DOWN_RIGHT = 8,
    JOINS_DOWN = 16,
    JOINS_DOWN_LEFT = 32,
    JOINS_LEFT = 64,
    JOINS_UP_LEFT = 128,
    JOINS_SIDES = JOINS_UP | JOINS_RIGHT | JOINS_DOWN | JOINS_LEFT,
};
enum { NEIGHBOURHOODS = 256, TERRAIN_SHAPES = 47, MAX_VARIANTS = 8, TEMPLATE_TILES = 5 };

// Tiles by shape. Where a shape has several, they are mixed by place to break up repetition.
typedef struct Terrain {
    const char *name;
    const Tileset *tileset;
    struct Terrain *next; // of the map
    Tile tiles[NEIGHBOURHOODS][MAX_VARIANTS];
    uint8_t variants[NEIGHBOURHOODS];
    bool has_corners, is_assembled;
    bool may_break; // some tile that it joins is breakable
} Terrain;

// A corner shows only between two sides that join, which leaves 47 shapes.
static inline int terrain_shape(int neighbours) {
    int before = neighbours << 1;
    int after = neighbours >> 1 | neighbours << 7;
    return neighbours & (JOINS_SIDES | (before & after));
}

// Takes the first colour of a Wang set as the wall: 16 tiles from a set of edges, and 47 from a
// mixed one. Tiled cannot store a tile with no colour, so a wall that stands alone is any tile
// whose "lone" property names the set. Returns nullptr if there is no such set.
const Terrain *terrain_from_wang_set(Map *map, const char *name);

// Makes 47 new tiles from each template, and returns how many templates there are. A template is a
// tile whose "template" property names a terrain, and the four after it. They show a wall alone, in
// a column, in a row, at a crossing and surrounded. Each new tile keeps its template's id.
// All of a tileset whose "assembled" property names the terrain are part of it too.
int terrain_assemble_templates(Map *map, Error *error);

// The colour at each of the eight places round a tile, in either of Tiled's spellings.
void terrain_read_wang_id(const char *text, uint8_t colours[8]);

// What the two makers above share.
Terrain *terrain_new(Map *map, const char *name, const Tileset *tileset);
void terrain_add(Terrain *terrain, const Map *map, Tile tile, int shape);
// Makes it join those of the tiles whose "joins" property lists it.
void terrain_gather_joiners(Terrain *terrain, const Tileset *tileset);
