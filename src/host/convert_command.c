#include "host/arguments.h"

#include "base/file.h"
#include "base/path.h"
#include "formats/open.h"
#include "formats/save.h"
#include "formats/zip.h"
#include "host/level_file.h"
#include "host/publish.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void print_help() {
    fputs("convert IN OUT\n"
          "Saves a Tiled map in the format that OUT's extension names. FILE#3 is the third in a\n"
          "zip or a level set.\n"
          "\n"
          "  .tmx         XML\n"
          "  .tmj, .json  JSON\n"
          "  .zip         the map with every file that it needs\n"
          "  .level       its code, which is the end of a link to it\n"
          "  .html        a game of that one level, which plays offline\n"
          "\n"
          "Tilesets, templates and images stay where they are. Those from a zip or a set are put\n"
          "in a folder beside the map: level_files, for level.tmx.\n",
          stdout);
}

typedef struct {
    Arena *arena;
    const char *path; // as it was given
    Destination destination;
    Buffer bytes;
    Error *error;
} Output;

static bool make_map(Output *output, const Map *map) {
    return map_write(map, map->files[0], output->destination, &output->bytes, output->error);
}

static bool make_zip(Output *output, const Map *map) {
    Bundle files = bundle_new();
    bool gathered = map_gather(map, (Destination){output->destination.base}, &files, output->error);
    if (gathered) zip_write(&files, &output->bytes);
    bundle_free(&files);
    return gathered && file_size_is_allowed(output->path, output->bytes.size, output->error);
}

static bool make_code(Output *output, const Map *map) {
    return publish_code(map, &output->bytes, output->error);
}

static bool make_game(Output *output, const Map *map) {
    return publish_page(map, output->path, &output->bytes, output->error);
}

// Unpacking never replaces a file, which might be someone's only copy.
static bool is_free_for(const char *path, const Entry *entry, Error *error) {
    Buffer old = {};
    bool is_free =
        access(path, F_OK) != 0 || (file_read(path, &old, error) && old.size == entry->size &&
                                    memcmp(old.bytes, entry->bytes, old.size) == 0);
    buffer_free(&old);
    return is_free ||
           error_set(error, ERROR_FILE,
                     "%s: is there already, and differs; move it or choose another name", path);
}

static bool extract(char *path, size_t existing, const Entry *entry, Error *error) {
    for (char *slash = path + existing; (slash = strchr(slash, '/')); *slash++ = '/') {
        *slash = '\0';
        mkdir(path, 0777); // if this fails, so does the write, with the reason
    }
    return file_write(path, &(Buffer){(char *)entry->bytes, entry->size}, error);
}

// The first entry is the map, which is written apart.
static bool extract_all(Output *output, const Bundle *files) {
    const char *folder = output->destination.base;
    for (int pass = 0; pass < 2; pass++)
        for (const Entry *entry = files->entries + 1; entry < files->entries + bundle_count(files);
             entry++) {
            char *path = path_join(output->arena, folder, entry->key);
            if (!(pass ? extract(path, strlen(folder), entry, output->error)
                       : is_free_for(path, entry, output->error)))
                return false;
        }
    return true;
}

static bool make_map_from_zip(Output *output, const Map *zipped) {
    Bundle files = bundle_new();
    Map map = {};
    const char *target = output->destination.target;
    output->destination.keeps_loose_paths = true; // their files were never in the zip
    output->destination.base =
        arena_print(output->arena, "%.*s_files", (int)(strrchr(target, '.') - target), target);
    bool made = map_gather(zipped, (Destination){"/"}, &files, output->error) &&
                map_open(&map, &files.source, files.entries[0].key, output->error) &&
                map_write(&map, map.files[0], output->destination, &output->bytes, output->error) &&
                extract_all(output, &files);
    map_free(&map);
    bundle_free(&files);
    return made;
}

static bool save(LevelFile *file, const char *path, Error *error) {
    char here[PATH_MAX];
    if (!getcwd(here, sizeof here))
        return error_set(error, ERROR_FILE, "the current folder: %s", strerror(errno));
    Arena *arena = &file->zip.arena;
    Output output = {arena, path, .error = error};
    output.destination = (Destination){here, path_join(arena, here, path),
                                       .as_json = path_has_extension(path, "tmj json")};
    bool (*make)(Output *, const Map *) = file->is_packed ? make_map_from_zip : make_map;
    if (path_has_extension(path, "zip")) make = make_zip;
    if (path_has_extension(path, LEVEL_EXTENSION)) make = make_code;
    if (path_has_extension(path, "html htm")) make = make_game;
    bool saved = make(&output, &file->map) && file_write(path, &output.bytes, error);
    buffer_free(&output.bytes);
    return saved;
}

static bool convert(const Flag *, const char *const *operands, Error *error) {
    if (!path_has_extension(operands[1], "tmx tmj json zip html htm " LEVEL_EXTENSION))
        return error_set(error, ERROR_CALL,
                         "%s must end in .tmx, .tmj, .json, .zip, .level or .html", operands[1]);
    LevelFile file;
    bool done = level_file_open(&file, operands[0], false, error) &&
                level_file_spares(&file, operands[1], true, error) &&
                save(&file, operands[1], error);
    level_file_close(&file);
    return done;
}

static const struct option options[] = {{"help", no_argument, nullptr, 'h'}, {}};

const CommandSpec convert_command = {"convert",  "save a map as TMX, JSON, a zip, a code or a game",
                                     options,    {"map to read", "file to write"},
                                     print_help, convert};
