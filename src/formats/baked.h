// A map's trees and cells as a plain stream, made when a page is built. Such a page needs no XML,
// JSON or compression, whatever its maps were saved with.
#pragma once

#include "base/buffer.h"
#include "map/map.h"

// Appends an open map. Its images are named by their paths, and must be assets of those names.
void map_bake(const Map *map, Buffer *baked);

// It trusts the bytes, which must outlast the map.
bool map_unbake(Map *map, const Asset *assets, const char *name, Error *error);
