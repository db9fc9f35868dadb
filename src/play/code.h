// Bytes as text that survives an address, a chat, a file and a script element:
// KIND/VERSION/, then base64url, then a check of all that in eight hexadecimal digits.
//
// A link is a code after "#". A replay's file holds its code and nothing else.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef enum { CODE_NONE, CODE_LEVEL, CODE_REPLAY } CodeKind;

// The version covers all that parcel.c and replay.c put in a code.
enum { CODE_VERSION = 1, MAX_LINK = 16000, MAX_CODE_MB = 64 };

typedef struct {
    CodeKind kind;
    Buffer bytes;
} Code;

// Appends the text and frees the bytes. It fails if the text would be too long to read again.
bool code_finish(Code code, Buffer *text, Error *error);

// What an address claims to be.
CodeKind code_kind(const char *address);

// Gives the code that some text holds, without any address before it, and without whatever
// saving or sending adds, such as line ends, quotes and a byte order mark.
void code_tidy(const char *text, size_t size, Buffer *tidy);

// From its start, since a code may have been saved under any name.
bool code_is_in(const char *file, size_t size);

// It tidies the text first. Free the bytes whether or not it succeeds. Messages follow a name and a
// colon.
bool code_read(Code *code, const char *text, size_t size, Error *error);

// Sets the error for bytes that pass the check and still make no sense, and returns false.
bool code_is_damaged(Error *error);
