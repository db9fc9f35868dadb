// Memory for many things that are all freed at once. A zeroed Arena is ready to use.
#pragma once

#include "base/buffer.h"

typedef struct {
    struct ArenaBlock *blocks;
    char *room;
    size_t room_size;
} Arena;

// Returns `count` zeroed items.
void *arena_new(Arena *arena, size_t count, size_t size);

// Copies bytes, and puts a NUL after them.
char *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_text(Arena *arena, const char *text);
// Copies a buffer's bytes in the same way, and frees the buffer.
char *arena_take(Arena *arena, Buffer *buffer);
[[gnu::format(printf, 2, 3)]] char *arena_print(Arena *arena, const char *format, ...);

void arena_free(Arena *arena);
