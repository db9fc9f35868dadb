// Transitions between terrains, which are never stored. Twelve moulds cut each terrain's own tile
// into pieces, and on a layer that blends those lie over the earlier terrains next to it.
//
// The moulds are a tile whose "moulds" property is true and the eleven after it: the edges N, E, S
// and W, then the outer corners NE, SE, SW and NW, then the inner ones. They are light where the
// neighbour shows. The terrains are the other tiles of their tileset, and of any whose "blend"
// property is true.
#pragma once

#include "map/map.h"

enum { MOULDS = 12, QUARTERS = 4 };

// Which of a quarter's three neighbours have the terrain. A diagonal one counts only by itself.
typedef enum { CUT_DIAGONAL, CUT_UPRIGHT, CUT_ACROSS, CUT_BOTH, CUTS } Cut;

// Quarters are numbered row by row.
typedef struct Overlay {
    Tile rank; // a higher one lies over a lower
    Sprite pieces[QUARTERS][CUTS];
    Sprite surf[QUARTERS][CUTS]; // of a terrain with a cycle: what it shows beside land's pieces
} Overlay;

// Gives the terrains their overlays. Their cycles must be known.
bool mould_study(Map *map, Error *error);

// The first of the moulds in a tileset, or nullptr.
const TileKind *mould_find(const Tileset *tileset);

static inline Rect quarter_of(ivec2s size, int quarter) {
    int right = quarter % 2;
    int down = quarter / 2;
    return (Rect){right * (size.x / 2), down * (size.y / 2), (size.x + right) / 2,
                  (size.y + down) / 2};
}
