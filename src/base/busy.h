// Long jobs say how they are going. If the engine has then not returned within a tenth of a second,
// the page shows that on a bar of its own, which keeps moving (web/busy.js).
#pragma once

#include "base/parts.h"

#include <stdint.h>

// A job of fewer cells, pixels or bytes is over before anyone could see it.
enum { LEAST_BUSY = 100000 };

void busy_tell(const char *job, int percent);

// `job` must be a literal. It is cheap enough to call for every row.
static inline void busy_with(const char *job, int64_t done, int64_t total) {
    if (HAS(READERS) && total >= LEAST_BUSY) busy_tell(job, (int)(100 * done / total));
}
