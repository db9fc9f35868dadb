// Allocation that cannot fail. Sizes that come from a file are checked against a limit first.
#pragma once

#include <stddef.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Returns `count` zeroed items. Out of memory aborts, which the page shows as a crash.
void *memory_new(size_t count, size_t size);

// Like realloc: items beyond the old size are not zeroed.
void *memory_resize(void *items, size_t count, size_t size);
