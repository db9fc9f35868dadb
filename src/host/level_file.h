// A map named on the command line: a Tiled file, a zip, a level's code, a level set, or FILE#3 for
// the third in one.
#pragma once

#include "formats/bundle.h"
#include "play/parcel.h"
#include "play/set.h"

typedef struct {
    const char *name;        // a map's path, or the title of a set's level
    const LevelSpec *in_set; // or nullptr
} ListedLevel;

typedef struct {
    Map map;
    Bundle zip;
    Buffer bytes;    // of the file, if it might have been a set
    LevelSet **sets; // one of stb's arrays
    Parcel *parcel;  // or nullptr
    bool is_packed;  // in a zip, a code or a set, so the files that it names are not on the disk
    const char *path;
    ListedLevel *levels; // all that the file holds; one of stb's arrays
    int level_count;
    int number; // of the one that was named, or zero
} LevelFile;

// Lists the levels, and opens none. Close it whether or not this succeeds.
bool level_file_list(LevelFile *file, const char *argument, Error *error);
// Opens one of them, by its number from 1.
bool level_file_choose(LevelFile *file, int number, Error *error);
// Does both. A file of several levels needs a number, unless `any` will do.
bool level_file_open(LevelFile *file, const char *argument, bool any, Error *error);
// The level of a set that was named or, if none was and the file is just one set, its first.
// Otherwise nullptr.
const LevelSpec *level_file_in_set(const LevelFile *file);
void level_file_close(LevelFile *file);
// The map is the caller's from then on.
Map level_file_take(LevelFile *file);

// Fails if writing to `output` would destroy something that was read. Only a map that is being
// saved again may replace its own file.
bool level_file_spares(const LevelFile *file, const char *output, bool is_resaving, Error *error);
