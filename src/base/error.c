#include "base/error.h"

#include "base/print.h"

#include <string.h>

bool error_set(Error *error, ErrorKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error->kind = kind;
    print_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

void error_append(Error *error, const char *format, ...) {
    size_t used = strlen(error->message);
    va_list arguments;
    va_start(arguments, format);
    print_list(error->message + used, sizeof error->message - used, format, arguments);
    va_end(arguments);
}
