// Compression, each kind one call to its library.
#pragma once

#include "base/buffer.h"

// In the order of Tiled's names for them.
typedef enum { PACKING_NONE, PACKING_ZLIB, PACKING_GZIP, PACKING_ZSTD } Packing;

typedef enum { UNPACKED, UNPACKED_TOO_MUCH, UNPACKED_DAMAGED } Unpacking;

// Never makes more than `*size` bytes, and sets it to how many it made.
Unpacking unpack(Packing packing, const Buffer *packed, void *bytes, size_t *size);

// Appends. There is no packer for zstd, which would be larger than the rest of the engine.
void pack(Packing packing, const void *bytes, size_t size, Buffer *packed);

// Bare deflate, for short things. Both ends start from the same `words`, which cost little to use.
void pack_with_words(const char *words, const Buffer *bytes, Buffer *packed);
// Fills all of `bytes`, or fails.
bool unpack_with_words(const char *words, const Buffer *packed, const Buffer *bytes);
