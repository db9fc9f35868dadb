#include "host/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(const char *path, const char *verb, Error *error) {
    return error_set(error, ERROR_FILE, "%s: cannot be %s: %s", path, verb, strerror(errno));
}

bool file_read(const char *path, Buffer *contents, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) return fail(path, "read", error);
    const size_t limit = (size_t)MAX_FILE_MB << 20;
    char block[1 << 16];
    while (!feof(file) && !ferror(file) && contents->size <= limit)
        buffer_add(contents, block, fread(block, 1, sizeof block, file));
    bool whole = !ferror(file) || fail(path, "read", error);
    fclose(file);
    if (contents->size > limit)
        return error_set(error, ERROR_LIMIT, "%s: is over the limit of %d MB", path, MAX_FILE_MB);
    return whole;
}

static bool write_and_close(FILE *file, const Buffer *contents) {
    if (!file) return false;
    bool written = fwrite(contents->bytes, 1, contents->size, file) == contents->size;
    return fclose(file) == 0 && written;
}

// Writes beside the file and then renames, which either happens or does not.
static bool replace(const char *path, const Buffer *contents, const struct stat *old) {
    Buffer draft = {0};
    buffer_print(&draft, "%s.%d.part", path, (int)getpid());
    bool replaced = write_and_close(fopen(draft.bytes, "wbx"), contents) &&
                    (!old || chmod(draft.bytes, old->st_mode) == 0) &&
                    rename(draft.bytes, path) == 0;
    int cause = errno;
    if (!replaced) remove(draft.bytes);
    buffer_free(&draft);
    errno = cause;
    return replaced;
}

bool file_write(const char *path, const Buffer *contents, Error *error) {
    struct stat old;
    bool written = false;
    if (stat(path, &old) != 0) written = replace(path, contents, NULL);
    // A device or a pipe, such as /dev/stdout, is written to and never replaced.
    else if (!S_ISREG(old.st_mode)) written = write_and_close(fopen(path, "wb"), contents);
    else {
        char *target = realpath(path, NULL); // so that a link stays a link
        written = target && replace(target, contents, &old);
        free(target);
    }
    return written || fail(path, "written", error);
}
