// Files on disk, for native programs.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdio.h>

enum { MAX_FILE_MB = 64, MAX_FILE_BYTES = MAX_FILE_MB << 20 };

// Fails with the usual message if a file of this size is over the limit.
bool file_size_is_allowed(const char *path, size_t size, Error *error);

// Appends the file to `contents`.
bool file_read(const char *path, Buffer *contents, Error *error);

// A write that fails leaves any old file whole.
bool file_write(const char *path, const Buffer *contents, Error *error);

// The same, for contents that are made a piece at a time. `fill` returns false if a write fails.
typedef bool FileFiller(FILE *file, const void *context);
bool file_fill(const char *path, FileFiller *fill, const void *context, Error *error);

// Whether both paths lead to one file.
bool file_is_same(const char *path, const char *other);
