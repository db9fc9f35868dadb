#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

// Emscripten's allocator takes a size past half of the address space as a negative one, and may
// then return a block that is too small. Zero is avoided, since it may give nullptr.
static size_t bytes_for(size_t count, size_t size) {
    if (size && count > PTRDIFF_MAX / size) abort();
    return count && size ? count * size : 1;
}

void *memory_new(size_t count, size_t size) {
    void *items = calloc(bytes_for(count, size), 1);
    if (!items) abort();
    return items;
}

void *memory_resize(void *items, size_t count, size_t size) {
    void *resized = realloc(items, bytes_for(count, size));
    if (!resized) abort();
    return resized;
}
