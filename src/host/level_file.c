#include "host/level_file.h"

#include "base/file.h"
#include "base/path.h"
#include "base/string.h"
#include "formats/disk.h"
#include "formats/open.h"
#include "formats/zip.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Cuts "#3" off the path and returns the 3, or else zero. A file may really have such a name.
static int take_number(char *path) {
    char *mark = strrchr(path, '#');
    int64_t number = 0;
    if (!mark || access(path, F_OK) == 0 || !string_to_number(mark + 1, 1, INT32_MAX, &number))
        return 0;
    *mark = '\0';
    return (int)number;
}

static bool list_zip(LevelFile *file, const char *path, Error *error) {
    Buffer bytes = {0};
    bool is_read = file_read(path, &bytes, error) &&
                   zip_read(&file->zip, path_name(path), bytes.bytes, bytes.size, error);
    buffer_free(&bytes);
    file->levels = bundle_list_maps(&file->zip, &file->level_count);
    return is_read &&
           (file->level_count || error_set(error, ERROR_DATA, "%s: holds no Tiled map", path));
}

static bool ask_which(const LevelFile *file, const char *path, Error *error) {
    error_set(error, ERROR_DATA, "%s: holds %d %s; name one as %s#N", path, file->level_count,
              file->level_count == 1 ? "level" : "levels", path);
    for (int i = 0; i < file->level_count; i++)
        error_append(error, "\n  #%d %s", i + 1, file->levels[i]);
    return false;
}

bool level_file_open(LevelFile *file, const char *argument, bool any, Error *error) {
    *file = (LevelFile){.zip = bundle_new()};
    char *path = arena_text(&file->zip.arena, argument);
    int number = take_number(path);
    file->path = path;
    file->is_zip = path_has_extension(path, "zip");
    if (!file->is_zip) {
        file->levels = arena_new(&file->zip.arena, 1, sizeof *file->levels);
        file->levels[file->level_count++] = path;
    } else if (!list_zip(file, path, error)) return false;
    if (number > file->level_count || (!number && file->level_count > 1 && !any))
        return ask_which(file, path, error);
    Disk disk = disk_new();
    bool opened = map_open(&file->map, file->is_zip ? &file->zip.source : &disk.source,
                           file->levels[number ? number - 1 : 0], error);
    disk_free(&disk);
    return opened;
}

void level_file_close(LevelFile *file) {
    map_free(&file->map);
    bundle_free(&file->zip);
}

Map level_file_take(LevelFile *file) {
    Map map = file->map;
    file->map = (Map){0};
    return map;
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool level_file_spares(const LevelFile *file, const char *output, bool is_resaving, Error *error) {
    bool is_needed = (file->is_zip || !is_resaving) && is_same_file(file->path, output);
    for (int i = 1; !file->is_zip && i < file->map.file_count; i++)
        is_needed |= is_same_file(file->map.files[i]->path, output);
    return !is_needed || error_set(error, ERROR_FILE,
                                   "%s: is a file that the map needs; choose another name", output);
}
