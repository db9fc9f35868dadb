// Small helpers for text that people typed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Reads a whole decimal number from `least` to `most`. Anything else in the text fails.
bool string_to_number(const char *text, int64_t least, int64_t most, int64_t *number);

// Cuts `text` at the first `separator` and returns what follows it, or NULL if there is none.
char *string_split(char *text, char separator);

// Takes the next code point from UTF-8 text. A stray byte gives U+FFFD.
uint32_t string_next_code_point(const char **text);
