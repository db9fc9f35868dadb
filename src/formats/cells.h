// A tile layer's cells, to and from the text of its data or its chunks.
#pragma once

#include "formats/packing.h"
#include "map/map.h"

// Gives each tile layer of a map its cells. The limits on layers are checked before any is
// unpacked.
bool cells_read(Map *map, Error *error);

// Brings a copy of a layer's element up to date with its cells. Packed data that has not changed
// is kept as it came.
void cells_write(Arena *arena, Node *layer, bool infinite);

typedef struct {
    bool is_base64;
    Packing packing;
} Encoding;

Encoding cells_encoding(const Node *data, Error *error);

// The cells that a layer's data element, or one of its chunks, covers.
Rect cells_block(const Node *layer, const Node *block, Error *error);
uint64_t cells_hash(const Cells *cells);
