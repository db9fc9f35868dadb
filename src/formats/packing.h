// Base64 and compression, each one call to its library.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

// In the order of Tiled's names for them.
typedef enum { PACKING_NONE, PACKING_ZLIB, PACKING_GZIP, PACKING_ZSTD } Packing;

// Both append. Decoding skips whatever is not base64, such as line ends, and encoding adds none.
void base64_decode(const char *text, Buffer *bytes);
void base64_encode(const void *bytes, size_t size, Buffer *text);

typedef enum { UNPACKED, UNPACKED_TOO_MUCH, UNPACKED_DAMAGED } Unpacking;

// Never makes more than `*size` bytes, and sets it to how many it made.
Unpacking unpack(Packing packing, const Buffer *packed, void *bytes, size_t *size);

// Appends. There is no packer for zstd, which would be larger than the rest of the engine.
void pack(Packing packing, const void *bytes, size_t size, Buffer *packed);
