// Where a map's files come from: the disk, or a bundle in memory.
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"

typedef struct Source Source;

struct Source {
    // The path of the file that a reference leads to, allowing for letter case and for a path from
    // another machine. `beside` is the folder of the file that holds the reference. Returns nullptr
    // if there is none, and also sets `error` if there is more than one.
    const char *(*find)(const Source *source, Arena *arena, const char *beside,
                        const char *reference, Error *error);
    bool (*read)(const Source *source, const char *path, Buffer *contents, Error *error);
    bool loses_folders; // so that find() may settle for the right name in the wrong place
    bool is_link;       // so its maps have lower limits: see map/limits.h
};

// The spelling that letter case and accents are compared in.
const char *source_fold(Arena *arena, const char *path);

// Sets the error for the file that takes a map's files past MAX_TOTAL_MB, and returns false.
bool source_over_total(const char *path, Error *error);

// Sets the error for a reference that fits two files, and returns nullptr.
const char *source_ambiguous(const char *wanted, const char *one, const char *other, Error *error);
