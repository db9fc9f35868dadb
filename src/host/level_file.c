#include "host/level_file.h"

#include "app/product.h"
#include "base/containers.h"
#include "base/file.h"
#include "base/path.h"
#include "base/string.h"
#include "formats/disk.h"
#include "formats/open.h"
#include "formats/zip.h"
#include "host/arguments.h"
#include "map/fields.h"

#include <string.h>
#include <unistd.h>

enum { MOST_LISTED = 10 };

// Cuts "#3" off the path and returns the 3, or else zero. A file may really have such a name.
static int take_number(char *path) {
    char *mark = strrchr(path, '#');
    int64_t number = 0;
    if (!mark || access(path, F_OK) == 0 || !string_to_number(mark + 1, 1, INT32_MAX, &number))
        return 0;
    *mark = '\0';
    return (int)number;
}

static void add_level(LevelFile *file, ListedLevel level) {
    arrput(file->levels, level);
    file->level_count++;
}

static bool add_set(LevelFile *file, const Game *game, const char *path, const Buffer *bytes,
                    Error *error) {
    LevelSet *set = set_read(game, path, bytes, error);
    if (!set) return false;
    arrput(file->sets, set);
    for (const LevelSpec *level = set->levels; level->name; level++) {
        const char *name = path == file->path
                               ? level->title
                               : arena_print(&set->arena, "%s: %s", path, level->title);
        add_level(file, (ListedLevel){name, level});
    }
    return true;
}

static bool add_member(LevelFile *file, const char *path, Error *error) {
    Buffer bytes = {};
    const Game *game = set_find_game_in(baldosa_product.games, &file->zip, path, &bytes);
    if (!game) add_level(file, (ListedLevel){path});
    bool is_added = !game || add_set(file, game, path, &bytes, error);
    buffer_free(&bytes);
    return is_added;
}

static bool list_zip(LevelFile *file, Error *error) {
    Buffer bytes = {};
    bool is_read = file_read(file->path, &bytes, error) &&
                   zip_read(&file->zip, path_name(file->path), bytes.bytes, bytes.size, error);
    buffer_free(&bytes);
    int count = 0;
    const char **paths = set_list_with_maps(baldosa_product.games, &file->zip, &count);
    for (int i = 0; is_read && i < count; i++)
        is_read = add_member(file, paths[i], error);
    return is_read &&
           (file->level_count ||
            error_set(error, ERROR_DATA, "%s: holds no Tiled map or level set", file->path));
}

static bool read_code(LevelFile *file, Error *error) {
    Error cause = {};
    file->parcel =
        parcel_from_text(file->bytes.bytes, file->bytes.size, baldosa_product.games, &cause);
    return file->parcel || error_set(error, cause.kind, "%s: %s", file->path, cause.message);
}

static bool list_loose(LevelFile *file, Error *error) {
    if (set_may_be_named(file->path) && !file_read(file->path, &file->bytes, error)) return false;
    bool is_code = code_is_in(file->bytes.bytes, file->bytes.size) ||
                   path_has_extension(file->path, LEVEL_EXTENSION);
    const Game *game = is_code ? nullptr : set_find_game(baldosa_product.games, &file->bytes);
    file->is_packed = is_code || game;
    if (game) return add_set(file, game, file->path, &file->bytes, error);
    add_level(file, (ListedLevel){file->path});
    return !is_code || read_code(file, error);
}

static bool ask_which(const LevelFile *file, Error *error) {
    error_set(error, ERROR_DATA, "%s: holds %d %s; name one as %s#N", file->path, file->level_count,
              file->level_count == 1 ? "level" : "levels", file->path);
    for (int i = 0; i < int_min(file->level_count, MOST_LISTED); i++)
        error_append(error, "\n  #%d %s", i + 1, file->levels[i].name);
    if (file->level_count > MOST_LISTED)
        error_append(error, "\n  \"%s info\" lists them all", program_name);
    return false;
}

bool level_file_list(LevelFile *file, const char *argument, Error *error) {
    *file = (LevelFile){.zip = bundle_new()};
    char *path = arena_text(&file->zip.arena, argument);
    file->number = take_number(path);
    file->path = path;
    file->is_packed = path_has_extension(path, "zip");
    return (file->is_packed ? list_zip(file, error) : list_loose(file, error)) &&
           (file->number <= file->level_count || ask_which(file, error));
}

// The disk, but for a file that has been read to look for a set. A pipe cannot be read twice.
typedef struct {
    Disk disk;
    const LevelFile *file;
} LooseFiles;

static bool read_loose(const Source *source, const char *path, Buffer *contents, Error *error) {
    const LevelFile *file = ((const LooseFiles *)source)->file;
    if (!file->bytes.bytes || !string_is(path, file->path)) return file_read(path, contents, error);
    buffer_add(contents, file->bytes.bytes, file->bytes.size);
    return true;
}

// A code knows its game, even if its map does not say.
static bool open_parcel(const Parcel *parcel, Map *map, Error *error) {
    if (!parcel_open(parcel, map, error)) return false;
    if (!property_given(map_root(map), "game"))
        property_set(&map->arena, map_root(map), "game", parcel->game->name);
    return true;
}

bool level_file_choose(LevelFile *file, int number, Error *error) {
    map_free(&file->map);
    if (!number && file->level_count > 1) return ask_which(file, error);
    ListedLevel level = file->levels[int_max(number - 1, 0)];
    if (level.in_set) return set_open_level(level.in_set, &file->map, error);
    if (file->parcel) return open_parcel(file->parcel, &file->map, error);
    LooseFiles loose = {disk_new(), file};
    loose.disk.source.read = read_loose;
    bool opened = map_open(&file->map, file->is_packed ? &file->zip.source : &loose.disk.source,
                           level.name, error);
    disk_free(&loose.disk);
    return opened;
}

bool level_file_open(LevelFile *file, const char *argument, bool any, Error *error) {
    return level_file_list(file, argument, error) &&
           level_file_choose(file, int_max(file->number, any), error);
}

const LevelSpec *level_file_in_set(const LevelFile *file) {
    const LevelSpec *level = file->levels[int_max(file->number - 1, 0)].in_set;
    return level && (file->number || level->set->count == file->level_count) ? level : nullptr;
}

void level_file_close(LevelFile *file) {
    for (int i = 0; i < arrlen(file->sets); i++)
        set_free(file->sets[i]);
    arrfree(file->sets);
    arrfree(file->levels);
    parcel_free(file->parcel);
    buffer_free(&file->bytes);
    map_free(&file->map);
    bundle_free(&file->zip);
}

Map level_file_take(LevelFile *file) {
    Map map = file->map;
    file->map = (Map){};
    return map;
}

bool level_file_spares(const LevelFile *file, const char *output, bool is_resaving, Error *error) {
    bool is_needed = (file->is_packed || !is_resaving) && file_is_same(file->path, output);
    for (int i = 1; !file->is_packed && i < file->map.file_count; i++)
        is_needed |= file_is_same(file->map.files[i]->path, output);
    return !is_needed || error_set(error, ERROR_FILE,
                                   "%s: is a file that the map needs; choose another name", output);
}
