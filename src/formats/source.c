#include "formats/source.h"

#include "base/unicode.h"
#include "map/limits.h"

#include <string.h>

const char *source_fold(Arena *arena, const char *path) {
    Buffer folded = {};
    if (!unicode_fold(path, &folded)) buffer_add_text(&folded, path);
    return arena_take(arena, &folded);
}

bool source_over_total(const char *path, Error *error) {
    return error_set(error, ERROR_LIMIT, "%s: the files are over the limit of %d MB together", path,
                     MAX_TOTAL_MB);
}

const char *source_ambiguous(const char *wanted, const char *one, const char *other, Error *error) {
    bool in_order = strcmp(one, other) < 0;
    error_set(error, ERROR_DATA, "%s could be either %s or %s", wanted, in_order ? one : other,
              in_order ? other : one);
    return nullptr;
}
