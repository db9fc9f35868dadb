// A map named on the command line: a Tiled file, a zip, or FILE#3 for the third in a zip.
#pragma once

#include "formats/bundle.h"
#include "map/map.h"

typedef struct {
    Map map;
    Bundle zip;
    bool is_zip;
    const char *path;
    const char **levels; // the paths of all that the file holds
    int level_count;
} LevelFile;

// A zip of several maps needs a number, unless `any` will do. Close it whether or not this
// succeeds.
bool level_file_open(LevelFile *file, const char *argument, bool any, Error *error);
void level_file_close(LevelFile *file);
// The map is the caller's from then on.
Map level_file_take(LevelFile *file);

// Fails if writing to `output` would destroy something that was read. Only a map that is being
// saved again may replace its own file.
bool level_file_spares(const LevelFile *file, const char *output, bool is_resaving, Error *error);
