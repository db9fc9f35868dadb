// Whole files in and out, for the command line.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum { MAX_FILE_MB = 64 };

// Appends the file to `contents`.
bool file_read(const char *path, Buffer *contents, Error *error);

// A write that fails leaves any old file whole.
bool file_write(const char *path, const Buffer *contents, Error *error);
