// stb's growing arrays (arrput, arrlen, arrfree) and its maps, with text keys (shput, shget,
// shfree) or others (hmput, hmget, hmfree).
#pragma once

#include <stb_ds.h>

// stb's hash shifts a word's top byte as a signed number, and loses the rest if that bit is set.
// So a map's keys keep to these bits.
#define HASHABLE 0x7fffffffU
#define HASHABLE_KEY 0x7fffffff7fffffffU
