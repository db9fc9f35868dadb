// stb's growing arrays (arrput, arrlen, arrfree) and its maps, with text keys (shput, shget,
// shfree) or others (hmput, hmget, hmfree).
#pragma once

// The maps use GNU C's spelling, which strict C11 lacks.
#define typeof __typeof__
#include <stb_ds.h>
