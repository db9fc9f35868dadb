// What needs Unicode's large tables: iconv and utf8proc have them natively, and the browser has
// them for wasm. The functions append to `result`, and return false if they cannot do the job.
#pragma once

#include "base/buffer.h"

// Turns text in the named encoding into UTF-8.
bool unicode_decode(const char *encoding, const void *bytes, size_t size, Buffer *result);

// Spells text so that letter case, and how accents are composed, make no difference.
bool unicode_fold(const char *text, Buffer *result);

typedef struct {
    size_t size;       // zero if there is none
    const char *utf16; // which encoding it names, if it is UTF-16's
} ByteOrderMark;

ByteOrderMark unicode_find_mark(const void *bytes, size_t size);

// Turns a text file into UTF-8. A byte order mark may say UTF-8 or UTF-16. With none, what is not
// UTF-8 is taken as Windows-1252, which has all the letters of Latin-1.
bool unicode_read_text(const void *bytes, size_t size, Buffer *result);
