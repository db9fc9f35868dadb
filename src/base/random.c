#include "base/random.h"

#include "base/hash.h"

Random random_from_seed(uint32_t seed) {
    return (Random){hash_number(seed)};
}

uint32_t random_next(Random *random) {
    random->counter += 0x9e3779b9U;
    return hash_number(random->counter);
}

int random_int(Random *random, int least, int most) {
    uint64_t choices = (uint64_t)((int64_t)most - least + 1);
    return (int)(least + (int64_t)(random_next(random) * choices >> 32));
}

float random_float(Random *random, float least, float most) {
    float unit = (float)(random_next(random) >> 8) / (1 << 24);
    return least + (most - least) * unit;
}

bool random_percent(Random *random, int chance) {
    return random_int(random, 0, 99) < chance;
}
