#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(const char *path, const char *verb, Error *error) {
    return error_set(error, ERROR_FILE, "%s: cannot be %s: %s", path, verb, strerror(errno));
}

bool file_size_is_allowed(const char *path, size_t size, Error *error) {
    return size <= MAX_FILE_BYTES ||
           error_set(error, ERROR_LIMIT, "%s: is over the limit of %d MB", path, MAX_FILE_MB);
}

bool file_read(const char *path, Buffer *contents, Error *error) {
    struct stat facts;
    if (stat(path, &facts) == 0 && !file_size_is_allowed(path, (size_t)facts.st_size, error))
        return false;
    FILE *file = fopen(path, "rb");
    if (!file) return fail(path, "read", error);
    char block[1 << 16];
    // A pipe tells its size only by ending.
    while (!feof(file) && !ferror(file) && contents->size <= MAX_FILE_BYTES)
        buffer_add(contents, block, fread(block, 1, sizeof block, file));
    bool whole = !ferror(file) || fail(path, "read", error);
    fclose(file);
    return whole && file_size_is_allowed(path, contents->size, error);
}

typedef struct {
    FileFiller *fill;
    const void *context;
} Contents;

static bool fill_and_close(FILE *file, Contents contents) {
    if (!file) return false;
    bool written = contents.fill(file, contents.context);
    return fclose(file) == 0 && written;
}

// Writes beside the file and then renames, which either happens or does not.
static bool replace(const char *path, Contents contents, const struct stat *old) {
    Buffer draft = {};
    buffer_print(&draft, "%s.%d.part", path, (int)getpid());
    bool replaced = fill_and_close(fopen(draft.bytes, "wbx"), contents) &&
                    (!old || chmod(draft.bytes, old->st_mode) == 0) &&
                    rename(draft.bytes, path) == 0;
    int cause = errno;
    if (!replaced) remove(draft.bytes);
    buffer_free(&draft);
    errno = cause;
    return replaced;
}

bool file_fill(const char *path, FileFiller *fill, const void *context, Error *error) {
    Contents contents = {fill, context};
    struct stat old;
    bool written = false;
    if (stat(path, &old) != 0) written = replace(path, contents, nullptr);
    // A device or a pipe, such as /dev/stdout, is written to and never replaced.
    else if (!S_ISREG(old.st_mode)) written = fill_and_close(fopen(path, "wb"), contents);
    else {
        char *target = realpath(path, nullptr); // so that a link stays a link
        written = target && replace(target, contents, &old);
        free(target);
    }
    return written || fail(path, "written", error);
}

static bool fill_from_buffer(FILE *file, const void *context) {
    const Buffer *buffer = context;
    return fwrite(buffer->bytes, 1, buffer->size, file) == buffer->size;
}

bool file_write(const char *path, const Buffer *contents, Error *error) {
    return file_fill(path, fill_from_buffer, contents, error);
}

bool file_is_same(const char *path, const char *other) {
    struct stat first;
    struct stat second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
