// Many levels in one text file of another program's, which a game can play in order.
#pragma once

#include "formats/bundle.h"
#include "play/game.h"

enum { MAX_SET_LEVELS = 10000, MAX_SET_MB = 8 };

typedef struct {
    const char *title, *author; // either may be ""
    const char *cells;          // as its format keeps them
} SetLevel;

typedef struct LevelSet {
    Arena arena;
    const Game *game;
    const char *path;
    const char *id; // from its levels, so that a copy under another name shares its records
    SetLevel *contents;
    LevelSpec *levels; // to launch; they end with a nameless one
    int count;
} LevelSet;

typedef struct SetFormat {
    // From the start of a file, in any encoding. A damaged set counts if it looks like one.
    bool (*recognises)(const char *start);
    // Reads UTF-8 with plain line feeds, and may cut it up. It calls set_add() for each level.
    bool (*read)(LevelSet *set, char *text, Error *error);
    // Makes a map of the level at an index.
    bool (*open)(const LevelSet *set, int index, Map *map, Error *error);
} SetFormat;

// Sets have no extension of their own, so this only rules out other kinds of file.
bool set_may_be_named(const char *path);

// The same, but stricter in a folder or a zip, which may hold anything.
bool set_may_be_at(const char *path, size_t size);

// The one of `games` that plays such a file, or nullptr.
const Game *set_find_game(const Game *const *games, const Buffer *file);

// The same for one of a bundle's files, whose bytes it may append.
const Game *set_find_game_in(const Game *const *games, const Bundle *files, const char *path,
                             Buffer *bytes);

// As bundle_list_maps(), with the sets among them.
const char **set_list_with_maps(const Game *const *games, Bundle *files, int *count);

// Returns nullptr, with the line and the cause, unless every level is whole.
LevelSet *set_read(const Game *game, const char *path, const Buffer *file, Error *error);
void set_free(LevelSet *set);

bool set_open_level(const LevelSpec *level, Map *map, Error *error);

// For a format's read(). It copies the level, and fails once there are too many.
bool set_add(LevelSet *set, SetLevel level, Error *error);

// From 1.
static inline int set_number_of(const LevelSpec *level) {
    return (int)(level - level->set->levels) + 1;
}
