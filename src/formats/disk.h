// Files on disk, for native programs.
#pragma once

#include "formats/source.h"

// It remembers the folders that it has had to search, so make one for each map.
typedef struct {
    Source source;
    struct Listings *listings;
} Disk;

Disk disk_new();
void disk_free(Disk *disk);
