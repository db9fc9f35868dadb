// A failure with a kind for programs and a sentence for people.
#pragma once

typedef enum {
    ERROR_NONE,
    ERROR_CALL, // a game, level, option or argument that does not exist or is out of range
    ERROR_FILE, // a file that cannot be read or written
    ERROR_DATA, // a file whose contents are wrong
    ERROR_LIMIT,
    ERROR_MISSING, // files that a map names and that are not there
} ErrorKind;

typedef struct {
    ErrorKind kind;
    char message[1024];
} Error;

// Fills in `error` and returns false, so that a function can end with `return error_set(...)`.
[[gnu::format(printf, 3, 4)]] bool error_set(Error *error, ErrorKind kind, const char *format, ...);

// Adds to the end of the message.
[[gnu::format(printf, 2, 3)]] void error_append(Error *error, const char *format, ...);
