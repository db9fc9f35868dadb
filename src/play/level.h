// A map as a level: ready to draw, and fit for a game.
#pragma once

#include "formats/open.h"
#include "play/game.h"

bool level_open_asset(Map *level, const Game *game, const char *file, Error *error);

// Loads the art of an open map and autotiles it. It fails if the map names another game, or lacks
// what this one needs.
bool level_prepare(Map *level, const Game *game, Error *error);

// The part of that which must be done again after a change to the level.
bool level_study(Map *level, const Game *game, Error *error);

// The one of `games` that the map's "game" property names, or else the only one, or nullptr with
// the reason.
const Game *level_game(const Map *level, const Game *const *games, Error *error);

// Of its cells and the places of its objects.
uint32_t level_hash(const Map *level);

// For a game's accepts(): each fails with a message that says how to mend the level.
bool level_needs_object(const Map *level, const char *type, Error *error);
bool level_needs_squares(const Map *level, Error *error);

// Reads the map's "tune" property: the name of one of `tunes`, by default the first, or "none".
bool level_tune(const Map *level, const Tune *tunes, const Tune **tune, Error *error);
