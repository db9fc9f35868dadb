#include "base/string.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool string_to_number(const char *text, int64_t least, int64_t most, int64_t *number) {
    const char *end = text;
    double real = string_take_real(&end);
    bool is_within =
        !*end && !strpbrk(text, ".eE") && real >= (double)least && real <= (double)most;
    *number = is_within ? (int64_t)real : 0;
    return is_within;
}

char *string_split(char *text, char separator) {
    char *found = text ? strchr(text, separator) : nullptr;
    if (!found) return nullptr;
    *found = '\0';
    return found + 1;
}

bool string_is(const char *text, const char *other) {
    return text && strcmp(text, other) == 0;
}

bool string_is_blank(const char *text) {
    return !text[strspn(text, " \t\r\n")];
}

int string_find_word(const char *text, const char *words) {
    for (int index = 0; *words; index++) {
        size_t length = strcspn(words, " ");
        if (strlen(text) == length && strncasecmp(text, words, length) == 0) return index;
        words += length + strspn(words + length, " ");
    }
    return -1;
}

// mbrtowc would do this, but only under a UTF-8 locale, which is the host program's to choose.
uint32_t string_next_code_point(const char **text) {
    uint32_t lead = (uint8_t)*(*text)++;
    if (lead < 0x80) return lead;
    if (lead < 0xc2 || lead > 0xf4) return NOT_UTF8;
    int following = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code_point = lead & 0x3fU >> following;
    for (int i = 0; i < following; i++, ++*text) {
        if ((**text & 0xc0) != 0x80) return NOT_UTF8;
        code_point = code_point << 6 | (**text & 0x3f);
    }
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    bool is_surrogate = code_point >= 0xd800 && code_point < 0xe000;
    if (code_point < least[following] || is_surrogate || code_point > NOT_UTF8) return NOT_UTF8;
    return code_point;
}

bool string_is_utf8(const char *text) {
    while (*text)
        if (string_next_code_point(&text) == NOT_UTF8) return false;
    return true;
}

void string_add_line(Buffer *line, const char *text, size_t most) {
    for (const char *first = text, *start = text; *text; start = text) {
        bool is_printable = string_is_printable(string_next_code_point(&text));
        if ((size_t)(text - first) > most) return;
        buffer_add(line, is_printable ? start : " ", is_printable ? (size_t)(text - start) : 1);
    }
}

#ifdef __wasm__
// The browser's Number(). The C library's would be an eighth of a small game's page.
__attribute__((import_name("real"))) double host_real(const char *digits, size_t length);
#else
static double host_real(const char *digits, size_t length) {
    char *end = nullptr;
    double number = strtod(digits, &end);
    return end == digits + length ? number : NAN;
}
#endif

double string_take_real(const char **text) {
    const char *start = *text + strspn(*text, " \t\r\n");
    size_t length = strspn(start, "0123456789+-.eE");
    *text = start + length;
    // An "x" would make it hexadecimal to strtod() alone.
    if (!length || (**text | ' ') == 'x') return NAN;
    // Most of a map's numbers are small and whole, and calling the browser is slow.
    if (length > 9 || strspn(start, "0123456789") < length) return host_real(start, length);
    int whole = 0;
    for (; start < *text; start++)
        whole = whole * 10 + *start - '0';
    return whole;
}
