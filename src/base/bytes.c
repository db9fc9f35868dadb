#include "base/bytes.h"

#include <string.h>

enum { MORE = 0x80 };

void bytes_put_number(Buffer *bytes, uint64_t number) {
    for (; number >= MORE; number >>= 7)
        *buffer_extend(bytes, 1) = (char)(number | MORE);
    *buffer_extend(bytes, 1) = (char)number;
}

void bytes_put_text(Buffer *bytes, const char *text) {
    buffer_add(bytes, text, strlen(text) + 1);
}

const char *bytes_take(Bytes *bytes, size_t size) {
    bytes->has_failed |= size > (size_t)(bytes->end - bytes->at);
    if (bytes->has_failed) return nullptr;
    const char *start = bytes->at;
    if (size) bytes->at += size;
    return start;
}

uint64_t bytes_number(Bytes *bytes, uint64_t most) {
    uint64_t number = 0;
    const char *byte = nullptr;
    for (int shift = 0; shift < 64 && (byte = bytes_take(bytes, 1)); shift += 7) {
        number |= (uint64_t)(*byte & (MORE - 1)) << shift;
        if (number > most) break;
        if (!(*byte & MORE)) return number;
    }
    bytes->has_failed = true;
    return 0;
}

const char *bytes_text(Bytes *bytes) {
    size_t length = 0;
    while (length < (size_t)(bytes->end - bytes->at) && bytes->at[length])
        length++;
    const char *text = bytes_take(bytes, length + 1);
    return text ? text : "";
}
