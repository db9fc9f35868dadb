#include "formats/disk.h"

#include "base/containers.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/string.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Of a path from another machine, how many folders to keep, and how far above the map to look.
enum { MOST_FOLDERS = 4 };

// Never a device or a pipe, which might not end.
static bool is_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

// By a folder, a slash and a folded name. With no name, it marks the folder as listed.
typedef struct {
    const char *key;
    const char *name, *rival;
} Listed;

typedef struct Listings {
    Arena arena;
    Listed *files;
} Listings;

static Listed *look_up(Listings *listings, const char *folder, const char *name, bool adding) {
    Arena *arena = &listings->arena;
    Listed entry = {arena_print(arena, "%s/%s", folder, source_fold(arena, name))};
    if (adding && shgeti(listings->files, entry.key) < 0) shputs(listings->files, entry);
    return shgetp_null(listings->files, entry.key);
}

static void list_folder(Listings *listings, const char *folder) {
    look_up(listings, folder, "", true);
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing) return;
    for (const struct dirent *entry = nullptr; (entry = readdir(listing));) {
        Listed *listed = look_up(listings, folder, entry->d_name, true);
        listed->rival = listed->name;
        listed->name = arena_text(&listings->arena, entry->d_name);
    }
    closedir(listing);
}

static const char *find_in_folder(Listings *listings, const char *folder, const char *name,
                                  Error *error) {
    Arena *arena = &listings->arena;
    const char *exact = path_join(arena, folder, name);
    if (access(exact, F_OK) == 0) return exact;
    if (!look_up(listings, folder, "", false)) list_folder(listings, folder);
    const Listed *listed = look_up(listings, folder, name, false);
    if (!listed || !listed->name) return nullptr;
    if (listed->rival) return source_ambiguous(exact, listed->name, listed->rival, error);
    return path_join(arena, folder, listed->name);
}

static const char *find_in_any_case(Listings *listings, const char *wanted, Error *error) {
    if (is_file(wanted)) return wanted;
    const char *found = *wanted == '/' ? "/" : "";
    for (char *name = arena_text(&listings->arena, wanted + strlen(found)), *rest = nullptr;
         name && found; name = rest) {
        rest = string_split(name, '/');
        found = find_in_folder(listings, found, name, error);
    }
    return found && is_file(found) ? found : nullptr;
}

// The longest end of the path wins. A bare name counts only right beside the map.
static const char *find_by_end(Listings *listings, const char *beside, const char *wanted,
                               Error *error) {
    Arena *arena = &listings->arena;
    const char *found = nullptr;
    for (int folders = MOST_FOLDERS; !found && !error->kind && folders >= 0; folders--) {
        const char *end = wanted + strlen(wanted);
        for (int slashes = 0; end > wanted && (slashes += end[-1] == '/') <= folders;)
            end--;
        const char *folder = beside;
        for (int up = folders ? MOST_FOLDERS : 0; end > wanted && !found && up >= 0; up--) {
            found = find_in_any_case(listings, path_join(arena, folder, end), error);
            folder = path_join(arena, folder, "..");
        }
    }
    return error->kind ? nullptr : found;
}

static const char *find(const Source *source, Arena *arena, const char *beside,
                        const char *reference, Error *error) {
    Listings *listings = ((const Disk *)source)->listings;
    const char *wanted = path_join(arena, beside, reference);
    const char *found = find_in_any_case(listings, wanted, error);
    if (!found && path_is_absolute(reference)) found = find_by_end(listings, beside, wanted, error);
    return found ? arena_text(arena, found) : nullptr;
}

static bool read_file(const Source *, const char *path, Buffer *contents, Error *error) {
    return file_read(path, contents, error);
}

Disk disk_new() {
    return (Disk){{find, read_file}, memory_new(1, sizeof(Listings))};
}

void disk_free(Disk *disk) {
    shfree(disk->listings->files);
    arena_free(&disk->listings->arena);
    free(disk->listings);
}
