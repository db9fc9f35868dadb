// What needs Unicode's large tables: iconv and utf8proc have them natively, and the browser has
// them for wasm. Both functions append to `result`, and return false if they cannot do the job.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

// Turns text in the named encoding into UTF-8.
bool unicode_decode(const char *encoding, const void *bytes, size_t size, Buffer *result);

// Spells text so that letter case, and how accents are composed, make no difference.
bool unicode_fold(const char *text, Buffer *result);
