// A growing run of bytes. A zeroed Buffer is empty and ready to use.
#pragma once

#include <stddef.h>

typedef struct {
    char *bytes; // followed by a NUL once anything has been added, so text is a C string
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
__attribute__((format(printf, 2, 3))) void buffer_print(Buffer *buffer, const char *format, ...);

// Empties the buffer and keeps its memory.
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);
