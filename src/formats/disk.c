#include "formats/source.h"

#include "base/file.h"
#include "base/path.h"
#include "base/string.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// How far above a map's folder to look for the end of a path from another machine.
enum { MOST_FOLDERS_UP = 3 };

// Never a device or a pipe, which might not end.
static bool is_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

static const char *find_in_folder(Arena *arena, const char *folder, const char *name,
                                  Error *error) {
    const char *exact = path_join(arena, folder, name);
    if (access(exact, F_OK) == 0) return exact;
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing) return NULL;
    Arena scratch = {0};
    const char *folded = source_fold(&scratch, name);
    const char *found = NULL;
    for (const struct dirent *entry = NULL; !error->kind && (entry = readdir(listing));) {
        if (!string_is(source_fold(&scratch, entry->d_name), folded)) continue;
        const char *path = path_join(arena, folder, entry->d_name);
        found = found ? source_ambiguous(exact, found, path, error) : path;
    }
    arena_free(&scratch);
    closedir(listing);
    return found;
}

static const char *find_in_any_case(Arena *arena, const char *wanted, Error *error) {
    if (is_file(wanted)) return wanted;
    const char *found = *wanted == '/' ? "/" : "";
    for (char *name = arena_text(arena, wanted + strlen(found)), *rest = NULL; name && found;
         name = rest) {
        rest = string_split(name, '/');
        found = find_in_folder(arena, found, name, error);
    }
    return found && is_file(found) ? found : NULL;
}

static const char *find(const Source *source, Arena *arena, const char *beside,
                        const char *reference, Error *error) {
    (void)source;
    const char *wanted = path_join(arena, beside, reference);
    const char *found = find_in_any_case(arena, wanted, error);
    if (!path_is_absolute(reference)) return found;
    // The longest end of the path wins. A bare name counts only right beside the map.
    for (const char *end = wanted; !found && !error->kind && (end = strchr(end, '/'));) {
        const char *folder = beside;
        int climbs = strchr(++end, '/') ? MOST_FOLDERS_UP : 0;
        for (; !found && !error->kind && climbs >= 0; climbs--) {
            found = find_in_any_case(arena, path_join(arena, folder, end), error);
            folder = path_join(arena, folder, "..");
        }
    }
    return found;
}

static bool read_file(const Source *source, const char *path, Buffer *contents, Error *error) {
    (void)source;
    return file_read(path, contents, error);
}

const Source disk_source = {find, read_file};
