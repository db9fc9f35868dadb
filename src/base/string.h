// Small helpers for text that people typed.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

// Reads a whole decimal number from `least` to `most`. Anything else in the text fails.
bool string_to_number(const char *text, int64_t least, int64_t most, int64_t *number);

// Reads the decimal number that the text starts with, after any blanks, and moves past it. Returns
// NaN if there is none.
double string_take_real(const char **text);

// Cuts `text` at the first `separator` and returns what follows it, or nullptr if there is none.
char *string_split(char *text, char separator);

// False if `text` is nullptr.
bool string_is(const char *text, const char *other);

// Whether it holds only spaces, tabs and line ends.
bool string_is_blank(const char *text);

// Its place among the space-separated `words`, in any letter case, or -1.
int string_find_word(const char *text, const char *words);

enum { NOT_UTF8 = 0x110000 };

// Takes the next code point from UTF-8 text. Bytes that spell none give NOT_UTF8.
uint32_t string_next_code_point(const char **text);
bool string_is_utf8(const char *text);

// Whether it is a character, and not a control such as a tab. Any file can hold these.
static inline bool string_is_printable(uint32_t code_point) {
    return code_point >= ' ' && code_point < NOT_UTF8 && (code_point | 1) != 0xffff;
}

// Appends as much of the text as fits in `most` bytes, with a space for each control.
void string_add_line(Buffer *line, const char *text, size_t most);
