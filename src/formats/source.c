#include "formats/source.h"

#include "base/unicode.h"

#include <string.h>

const char *source_fold(Arena *arena, const char *path) {
    Buffer folded = {0};
    const char *text = arena_text(arena, unicode_fold(path, &folded) ? folded.bytes : path);
    buffer_free(&folded);
    return text;
}

const char *source_ambiguous(const char *wanted, const char *one, const char *other, Error *error) {
    bool in_order = strcmp(one, other) < 0;
    error_set(error, ERROR_DATA, "%s could be either %s or %s", wanted, in_order ? one : other,
              in_order ? other : one);
    return NULL;
}
