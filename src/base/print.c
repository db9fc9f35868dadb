#include "base/print.h"

#include "base/parts.h"

#include <stdio.h>

size_t print_list(char *text, size_t size, const char *format, va_list arguments) {
#ifdef __EMSCRIPTEN__
    extern int vsniprintf(char *, size_t, const char *, va_list);
    if (!HAS(REALS)) return (size_t)vsniprintf(text, size, format, arguments);
#endif
    return (size_t)vsnprintf(text, size, format, arguments);
}

void print_to(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_list(text, size, format, arguments);
    va_end(arguments);
}
