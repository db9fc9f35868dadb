// Files compiled into the program by CMake's baldosa_embed().
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name;
    const uint8_t *bytes;
    size_t size;
} Asset;

// Looks in a list that ends with a nameless asset. Returns nullptr if the name is not there.
const Asset *asset_find(const Asset *assets, const char *name);
