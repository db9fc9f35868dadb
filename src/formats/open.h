// Opens a Tiled map, in TMX or JSON, with the tilesets, templates and images that it names.
#pragma once

#include "formats/source.h"
#include "map/map.h"

// The images are measured and not decoded: call map_load_art() before drawing. Files that are not
// there give ERROR_MISSING, with a line for each. On failure there is nothing to free.
bool map_open(Map *map, const Source *source, const char *path, Error *error);

// For telling maps from other JSON and XML. A damaged file counts if it looks like one.
bool file_may_be_a_map(const Source *source, const char *path);

// The attribute by which an element names another of the map's files, or nullptr.
const char *link_attribute(const Node *node);
