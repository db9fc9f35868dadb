// Numbers and text in a stream of bytes. A number takes a byte for each seven of its bits.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

void bytes_put_number(Buffer *bytes, uint64_t number);
void bytes_put_text(Buffer *bytes, const char *text);

// Once a read has failed, the rest give zero or "", so one check at the end will do.
typedef struct {
    const char *at, *end;
    bool has_failed;
} Bytes;

static inline Bytes bytes_in(const void *start, size_t size) {
    return (Bytes){start, size ? (const char *)start + size : start};
}

// A larger number than `most` fails.
uint64_t bytes_number(Bytes *bytes, uint64_t most);
const char *bytes_text(Bytes *bytes);
// The next so many, or nullptr.
const char *bytes_take(Bytes *bytes, size_t size);

// Whether all has been read, and nothing failed.
static inline bool bytes_are_spent(const Bytes *bytes) {
    return !bytes->has_failed && bytes->at == bytes->end;
}

// These keep a small number small on either side of zero.
static inline uint32_t zigzag(int32_t number) {
    return (uint32_t)number << 1 ^ (number < 0 ? UINT32_MAX : 0);
}

static inline int32_t unzigzag(uint32_t number) {
    return (int32_t)(number >> 1 ^ (0 - (number & 1)));
}
