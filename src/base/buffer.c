#include "base/buffer.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Makes `size` more bytes part of the buffer and returns the first of them.
static char *extend(Buffer *buffer, size_t size) {
    size_t start = buffer->size;
    buffer->size += size;
    if (buffer->size >= buffer->capacity) {
        buffer->capacity = buffer->size + buffer->size / 2 + 64;
        buffer->bytes = memory_resize(buffer->bytes, buffer->capacity, 1);
    }
    buffer->bytes[buffer->size] = '\0';
    return buffer->bytes + start;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    memcpy(extend(buffer, size), bytes, size);
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(buffer, size), size + 1, format, arguments);
    va_end(arguments);
}

void buffer_clear(Buffer *buffer) {
    buffer->size = 0;
    extend(buffer, 0);
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
