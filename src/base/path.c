#include "base/path.h"

#include "base/string.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_slash(char character) {
    return character == '/' || character == '\\';
}

bool path_is_absolute(const char *path) {
    return is_slash(path[0]) ||
           (isalpha((unsigned char)path[0]) && path[1] == ':' && is_slash(path[2]));
}

bool path_is_url(const char *path) {
    size_t scheme = strcspn(path, ":/\\");
    return scheme > 1 && strncmp(path + scheme, ":/", 2) == 0;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_stem(Arena *arena, const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return arena_copy(arena, name, dot && dot != name ? (size_t)(dot - name) : strlen(name));
}

char *path_safe_name(Arena *arena, const char *text) {
    enum { LONGEST_NAME = 120 };
    Buffer name = {};
    text += strspn(text, ". ");
    // Windows keeps these for devices, whatever extension follows.
    if (string_find_word(arena_copy(arena, text, strcspn(text, ".")),
                         "con prn aux nul com1 com2 com3 com4 com5 com6 com7 com8 com9 "
                         "lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9") >= 0)
        buffer_add_text(&name, "_");
    while (*text && name.size < LONGEST_NAME) {
        const char *start = text;
        uint32_t letter = string_next_code_point(&text);
        if (string_is_printable(letter) && !strchr("/\\:*?\"<>|", *start))
            buffer_add(&name, start, (size_t)(text - start));
        else buffer_add_text(&name, "_");
    }
    if (!name.size) buffer_add_text(&name, "_");
    return arena_take(arena, &name);
}

bool path_has_extension(const char *path, const char *extensions) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && string_find_word(dot + 1, extensions) >= 0;
}

char *path_folder(Arena *arena, const char *path) {
    return arena_copy(arena, path, (size_t)(path_name(path) - path));
}

char *path_join(Arena *arena, const char *folder, const char *path) {
    // It only ever shrinks, so it is cleaned in place.
    char *joined = path_is_absolute(path) || !*folder ? arena_print(arena, "%s/", path)
                                                      : arena_print(arena, "%s/%s/", folder, path);
    bool rooted = is_slash(*joined);
    if (rooted) *joined = '/';
    char *start = joined + rooted; // of what ".." can undo
    char *end = start;
    for (const char *part = start, *next = nullptr; *part; part = next) {
        size_t length = strcspn(part, "/\\");
        next = part + length + 1;
        bool climbs = length == 2 && strncmp(part, "..", 2) == 0;
        if (!length || (length == 1 && *part == '.')) continue;
        if (climbs && end > start) {
            for (end--; end > start && end[-1] != '/';)
                end--;
        } else if (!climbs || !rooted) {
            end = (char *)memmove(end, part, length) + length;
            *end++ = '/';
            if (climbs) start = end;
        }
    }
    end[end > joined + rooted ? -1 : 0] = '\0';
    return joined;
}

size_t path_shared_length(const char *a, const char *b) {
    size_t shared = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++)
        if (a[i] == '/') shared = i + 1;
    return shared;
}

char *path_relative(Arena *arena, const char *folder, const char *path) {
    size_t shared = path_shared_length(folder, path);
    Buffer way = {};
    for (const char *rest = folder + shared; *rest; rest++)
        if (*rest == '/') buffer_add_text(&way, "../");
    buffer_add_text(&way, path + shared);
    return arena_take(arena, &way);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void path_sort(const char **paths, int count) {
    qsort(paths, (size_t)count, sizeof *paths, compare_paths);
}
