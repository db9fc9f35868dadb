// Writes a map back out, with nothing lost. The same map always gives the same bytes.
#pragma once

#include "formats/bundle.h"
#include "map/map.h"

// Where things are to be, as absolute paths.
typedef struct {
    const char *base;   // the folder that the paths of the map's files start from
    const char *target; // the file being written, whose references are made to start from there
    bool as_json;
    bool keeps_loose_paths; // those of file properties, which we never follow
    bool (*omits)(const Map *map, const Node *layer); // if set, the layers to write as empty
} Destination;

// Appends the map's own file, or one of its tilesets or templates.
bool map_write(const Map *map, const MapFile *file, Destination destination, Buffer *text,
               Error *error);

// Adds the map and every file that it needs, with paths from the folder that holds them all.
// Of the destination, only `base` and `omits` count.
bool map_gather(const Map *map, Destination destination, Bundle *bundle, Error *error);
