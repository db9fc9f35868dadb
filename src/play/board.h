// A level as cells, for a game that is played on them. Every layer of tiles counts, but those that
// are scenery, and there is nothing beyond the edge.
#pragma once

#include "map/map.h"

// Those of all the tiles in a cell, such as TRAIT_SOLID.
int board_traits(const Map *level, ivec2s cell);

// Whether a tile in it has a word of the game's own as its class, or as a true property.
bool board_has(const Map *level, ivec2s cell, const char *word);

// Between cells and the level's pixels.
ivec2s board_cell(const Map *level, vec2s place);
vec2s board_centre(const Map *level, ivec2s cell);

// Returns how many objects have a class, and writes the cells of up to `most`, in the file's order.
int board_find(const Map *level, const char *type, ivec2s *cells, int most);
