// Palette rotation. A tile's "cycle" property, or its tileset's, lists colours, and at each beat
// every pixel of one of them takes the next. So water moves with no frames.
#pragma once

#include "map/map.h"

enum { CYCLE_BEAT_MS = 160 };

typedef struct Cycle {
    Colour colours[MAX_CYCLE_COLOURS];
    int count;
    int turn;             // how far its pixels have gone round
    struct Glints *lists; // one for each sprite
    struct Cycle *next;   // of the map
} Cycle;

// Gives each tile its cycle, if it has one.
bool cycle_study(Map *map, Error *error);

// Makes another picture turn with a cycle. It must last as long as the map's tiles.
void cycle_add(Map *map, const Cycle *cycle, const Sprite *sprite);

// Recolours the map's sprites for a time in milliseconds. They depend on nothing but that time.
void cycle_turn(const Map *map, uint32_t now);
