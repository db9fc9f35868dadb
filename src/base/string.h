// Small helpers for text that people typed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Reads a whole decimal number from `least` to `most`. Anything else in the text fails.
bool string_to_number(const char *text, int64_t least, int64_t most, int64_t *number);

// Cuts `text` at the first `separator` and returns what follows it, or NULL if there is none.
char *string_split(char *text, char separator);

// False if `text` is NULL.
bool string_is(const char *text, const char *other);

// Whether it holds only spaces, tabs and line ends.
bool string_is_blank(const char *text);

// Its place among the space-separated `words`, in any letter case, or -1.
int string_find_word(const char *text, const char *words);

enum { NOT_UTF8 = 0x110000 };

// Takes the next code point from UTF-8 text. Bytes that spell none give NOT_UTF8.
uint32_t string_next_code_point(const char **text);
bool string_is_utf8(const char *text);
