// A block of tiles in hand: a brush, a selection on the move, or what was copied.
#pragma once

#include "map/map.h"

// A zeroed Patch is empty. Zero tiles are holes in it.
typedef struct {
    ivec2s size;
    int planes; // one, for whichever layer is in use, or else one for each of the map's layers
    bool has_all_layers;
    Tile *tiles; // and after them a key for each plane's layer
} Patch;

typedef enum { TURN_MIRROR, TURN_UPSIDE_DOWN, TURN_RIGHT, TURN_LEFT } Turn;

// So that copying a whole large map does not exhaust the memory.
enum { MAX_PATCH_CELLS = 1 << 24 };

Patch patch_new(ivec2s size);
Patch patch_of(Tile tile);
// From one layer or, if that is nullptr, from all that are visible. It is empty if it is too large.
Patch patch_from_map(const Map *map, const Layer *layer, Rect cells);
Patch patch_copy(const Patch *patch);
// Frees the old one.
void patch_replace(Patch *patch, Patch fresh);

// As it looks on the screen. Only an orthogonal map has quarter turns.
void patch_turn(Patch *patch, const Map *map, Turn turn);
Tile tile_turned(Tile tile, Turn turn);

// Which plane was taken from one of the map's layers, which may since have moved; or -1.
int patch_plane_for(const Patch *patch, const Map *map, int layer);

// Whether all its tiles are among those that the map's files have.
bool patch_suits(const Patch *patch, const Map *map);

static inline Tile *patch_at(const Patch *patch, int plane, int x, int y) {
    return &patch->tiles[((ptrdiff_t)plane * patch->size.y + y) * patch->size.x + x];
}

// Its tile, if it has just one, or zero.
static inline Tile patch_single(const Patch *patch) {
    return patch->size.x * patch->size.y == 1 && !patch->has_all_layers ? *patch->tiles : 0;
}
