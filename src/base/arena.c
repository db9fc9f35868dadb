#include "base/arena.h"

#include "base/memory.h"
#include "base/print.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    alignas(double) char bytes[];
} ArenaBlock;

enum { SHARED_BLOCK = 1 << 14, ALIGNMENT = alignof(double) };

// Under AddressSanitizer everything has a block of its own, so that an overrun is caught.
#ifdef BALDOSA_SANITIZE
enum { OWN_BLOCK_FROM = 1 };
#else
enum { OWN_BLOCK_FROM = SHARED_BLOCK / 8 };
#endif

static char *add_block(Arena *arena, size_t size) {
    ArenaBlock *block = memory_new(1, sizeof *block + size);
    block->next = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

void *arena_new(Arena *arena, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size) abort();
    size_t bytes = count * size;
    if (bytes >= OWN_BLOCK_FROM) return add_block(arena, bytes);
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (bytes >= arena->room_size) {
        arena->room = add_block(arena, SHARED_BLOCK);
        arena->room_size = SHARED_BLOCK;
    }
    arena->room += bytes;
    arena->room_size -= bytes;
    return arena->room - bytes;
}

char *arena_copy(Arena *arena, const void *bytes, size_t size) {
    char *copy = arena_new(arena, size + 1, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_text(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text));
}

char *arena_take(Arena *arena, Buffer *buffer) {
    char *copy = arena_copy(arena, buffer->bytes, buffer->size);
    buffer_free(buffer);
    return copy;
}

char *arena_print(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = print_list(nullptr, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_new(arena, size, 1);
    va_start(arguments, format);
    print_list(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    for (ArenaBlock *block = arena->blocks, *next = nullptr; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (Arena){};
}
