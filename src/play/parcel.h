// A level packed to travel in a link, a replay or an exported game: its files as they would be
// saved, but for those that its game already has, and then its cells.
#pragma once

#include "base/bytes.h"
#include "play/code.h"
#include "play/game.h"

#define LEVEL_EXTENSION "level"

// Unpacked. A link's limit is LINK_THRIFT times lower.
enum { MAX_PARCEL_MB = 128 };
// A larger level is not wrapped just in case, and so has no replays.
enum { MOST_CELLS_IN_REPLAY = 1 << 22 };

typedef struct Parcel {
    const Game *game;
    Buffer files, cells;
    bool is_from_link;   // so its map has lower limits
    LevelSpec levels[2]; // to launch, and a nameless one
    char name[24];       // the level's, from its contents, under which records are kept
} Parcel;

// Takes an open map that has not been prepared for play. Returns nullptr on failure.
Parcel *parcel_wrap(const Map *map, const Game *game, Error *error);
Parcel *parcel_wrap_if_small(const Map *map, const Game *game);
void parcel_free(Parcel *parcel);

// On failure there is nothing to free.
bool parcel_open(const Parcel *parcel, Map *map, Error *error);

// Appends it, compressed.
void parcel_write(const Parcel *parcel, Buffer *bytes);
// Takes the rest of the bytes. Returns nullptr on failure.
Parcel *parcel_read(Bytes *bytes, const Game *const *games, bool is_from_link, Error *error);

// The same, from a level's code.
Parcel *parcel_from_code(Code code, const Game *const *games, bool is_from_link, Error *error);
// From the text of a file or a page.
Parcel *parcel_from_text(const char *text, size_t size, const Game *const *games, Error *error);

// Whether it would open within a link's limits.
bool parcel_suits_link(const Parcel *parcel);

// Appends its code, unless that would be too long to read again.
bool parcel_write_code(const Parcel *parcel, Buffer *text, Error *error);
