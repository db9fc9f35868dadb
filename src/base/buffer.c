#include "base/buffer.h"

#include "base/memory.h"
#include "base/print.h"

#include <stdlib.h>
#include <string.h>

char *buffer_extend(Buffer *buffer, size_t size) {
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
    char *end = buffer_extend(buffer, size);
    if (size) memcpy(end, bytes, size); // an empty list's bytes may be nullptr
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = print_list(nullptr, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    print_list(buffer_extend(buffer, size), size + 1, format, arguments);
    va_end(arguments);
}

void buffer_drop(Buffer *buffer, size_t size) {
    buffer->size -= size;
    buffer_extend(buffer, 0);
}

void buffer_clear(Buffer *buffer) {
    buffer_drop(buffer, buffer->size);
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){};
}
