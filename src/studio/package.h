// A map and all its files as one zip, which is how it is stored and how it is copied.
//
// It is an ordinary zip of Tiled files, but for large layers. Those are written empty, and their
// cells go beside them as N.cells, where N counts the layers that are not groups. That holds the
// area as four 32-bit numbers and then, row by row, blocks of 128x128 cells, each as its size and a
// zlib stream. So saving an edit packs only the blocks that it touched.
#pragma once

#include "studio/document.h"

// Remembers a document's blocks from one packing to the next. A zeroed Packer is ready to use.
typedef struct {
    struct PackedLayer *layers;
    struct PackedBlock *blocks;
} Packer;

void packer_free(Packer *packer);

// Appends.
bool package_write(Packer *packer, Document *document, Buffer *zip, Error *error);
// The packer, which must be fresh, is then ready for that map. On failure there is no map to free.
bool package_read(Packer *packer, const void *zip, size_t size, Map *map, Error *error);
