// Hashes that are the same on every machine. They are for checks and variety, not for secrets.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Scrambles a number so that neighbours give unrelated results. No two inputs share a result.
static inline uint32_t hash_number(uint32_t value) {
    value = (value ^ value >> 16) * 0x85ebca6bU;
    value = (value ^ value >> 13) * 0xc2b2ae35U;
    return value ^ value >> 16;
}

// A fixed random number for a place, to choose decoration without storing it.
static inline uint32_t hash_place(int x, int y) {
    return hash_number((uint32_t)x + hash_number((uint32_t)y + 0x9e3779b9U));
}

uint32_t hash_bytes(const void *bytes, size_t size);
