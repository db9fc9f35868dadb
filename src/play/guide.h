// What a game tells the route solver, and how it makes a level from a seed.
#pragma once

#include "map/map.h"
#include "play/input.h"

enum { MAX_MOVES = 12, FINEST_DETAIL = 2 };

// Where a state stands in a search.
typedef struct {
    uint32_t distance; // a guess at how far the win is, at about 10 for a cell
    ivec2s cell;       // where the player is
    // States with the same key are taken as one. More `detail` should tell more of them apart.
    uint32_t key[2];
    uint32_t stage;     // states crowd a cell only for those of the same stage of the game
    Buttons also;       // to hold with every move from here
    bool is_setback;    // not lost, but no route need pass through it
    bool is_walled_off; // no input whatever can win from here
} Bearing;

typedef struct {
    Buttons moves[MAX_MOVES]; // the buttons worth holding, the likeliest first
    int move_count;
    int most_strides; // for which a move that leaves the key as it was is kept up; zero means 8
    // Works out what `bearing` needs. Returns nullptr, with the reason, if there is nothing to win.
    const void *(*chart)(const Map *level, Arena *arena, Error *error);
    Bearing (*bearing)(const void *state, const Map *level, const void *chart, int detail);
    // For a game of reflexes, in place of the moves: the buttons to hold now. Nothing is searched.
    Buttons (*pilot)(const void *state, const Map *level);
} Guide;

// Each of these changes the level in place, and draws only on the seed.
typedef struct {
    const char *heading; // of the screen that asks for the seed
    void (*fill)(Map *level, uint32_t seed);
    // Eases the place where the solver stuck, after so many `earlier` repairs. Returns false if
    // nothing is left to ease.
    bool (*repair)(Map *level, ivec2s stuck, int earlier);
    // If set, it adds what cannot spoil the proof. `trail` is the player's cell after each tick of
    // the route.
    void (*finish)(Map *level, uint32_t seed, const ivec2s *trail, int ticks);
    // The solver's, for a proof. A way on that takes longer to find is worth a repair.
    int patience;
} Maker;
