#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

void *memory_new(size_t count, size_t size) {
    void *items = calloc(count ? count : 1, size ? size : 1);
    if (!items) abort();
    return items;
}

void *memory_resize(void *items, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size) abort();
    size_t bytes = count * size;
    items = realloc(items, bytes ? bytes : 1);
    if (!items) abort();
    return items;
}
