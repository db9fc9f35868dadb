// A map named on the command line: a Tiled file, a zip, a level's code, a level set, or FILE#3 for
// the third in one.
#pragma once

#include "formats/bundle.h"
#include "play/parcel.h"
#include "play/set.h"

typedef struct {
    Map map;
    Bundle zip;
    Buffer bytes;   // of the file, if it might have been a set
    LevelSet *set;  // or nullptr
    Parcel *parcel; // or nullptr
    bool is_packed; // in a zip, a code or a set, so the files that it names are not on the disk
    const char *path;
    const char **levels; // the paths, or in a set the titles, of all that the file holds
    int level_count;
    int number; // of the one that was named, or zero
} LevelFile;

// Lists the levels, and opens none. Close it whether or not this succeeds.
bool level_file_list(LevelFile *file, const char *argument, Error *error);
// Opens one of them, by its number from 1.
bool level_file_choose(LevelFile *file, int number, Error *error);
// Does both. A file of several levels needs a number, unless `any` will do.
bool level_file_open(LevelFile *file, const char *argument, bool any, Error *error);
void level_file_close(LevelFile *file);
// The map is the caller's from then on.
Map level_file_take(LevelFile *file);

// Fails if writing to `output` would destroy something that was read. Only a map that is being
// saved again may replace its own file.
bool level_file_spares(const LevelFile *file, const char *output, bool is_resaving, Error *error);
