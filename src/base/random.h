// Seeded random numbers, small enough to live in a game's state.
//
// Call once a statement: C leaves the order of a call's arguments to the compiler.
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t counter;
} Random;

Random random_from_seed(uint32_t seed);
uint32_t random_next(Random *random);

// From `least` to `most`, both included.
int random_int(Random *random, int least, int most);
float random_float(Random *random, float least, float most);
bool random_percent(Random *random, int chance);
