// As snprintf() and vsnprintf(). The engine formats all its text through these, so that a page
// whose game prints no floating-point number can leave that out.
#pragma once

#include <stdarg.h>
#include <stddef.h>

[[gnu::format(printf, 3, 4)]] void print_to(char *text, size_t size, const char *format, ...);
// Returns the length that the text would have had with room enough.
[[gnu::format(printf, 3, 0)]] size_t print_list(char *text, size_t size, const char *format,
                                                va_list arguments);
