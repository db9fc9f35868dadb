// A growing run of bytes. A zeroed Buffer is empty and ready to use.
#pragma once

#include <stddef.h>

typedef struct {
    char *bytes; // followed by a NUL once anything has been added, so text is a C string
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
[[gnu::format(printf, 2, 3)]] void buffer_print(Buffer *buffer, const char *format, ...);

// Makes `size` more bytes part of the buffer and returns the first of them, to be filled in.
char *buffer_extend(Buffer *buffer, size_t size);
// Takes `size` bytes off the end.
void buffer_drop(Buffer *buffer, size_t size);

// Empties the buffer and keeps its memory.
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);
