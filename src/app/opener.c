#include "app/opener.h"

#include "base/file.h"
#include "base/path.h"
#include "base/string.h"
#include "formats/zip.h"

Opener opener_new(void) {
    return (Opener){bundle_new(), bundle_new()};
}

void opener_free(Opener *opener) {
    bundle_free(&opener->files);
    bundle_free(&opener->arriving);
}

static bool is_in_folder(const char *path) {
    return path_name(path) != path;
}

bool opener_wants(Opener *opener, const char *path, size_t size) {
    if (is_in_folder(path) &&
        !path_has_extension(path, "tmx tmj tsx tsj tx tj json xml png jpg jpeg gif bmp"))
        return false;
    if (bundle_has_room(&opener->arriving, size)) return true;
    // It is listed, to explain itself if a map turns out to need it.
    if (!path_has_extension(path, "zip")) opener_add(opener, path, NULL, size);
    else if (file_size_is_allowed(path, size, &opener->refusal))
        error_set(&opener->refusal, ERROR_LIMIT,
                  "%s: the files are over the limit of %d MB together", path, MAX_TOTAL_MB);
    return false;
}

void opener_add(Opener *opener, const char *path, const void *bytes, size_t size) {
    Error error = {0};
    if (path_has_extension(path, "zip")) zip_read(&opener->arriving, path, bytes, size, &error);
    else if (!bundle_add(&opener->arriving, path, bytes, size))
        error_set(&error, ERROR_LIMIT, "There are over the limit of %d files.", MAX_ENTRIES);
    if (error.kind) opener->refusal = error;
}

// The map that was being tried, if it has come again: at the same path, or alone with its name.
static const char *find_again(const char **maps, const char *chosen) {
    const char *found = NULL;
    int count = 0;
    for (; chosen && *maps; maps++) {
        if (string_is(*maps, chosen)) return *maps;
        if (!string_is(path_name(*maps), path_name(chosen))) continue;
        found = *maps;
        count++;
    }
    return count == 1 ? found : NULL;
}

static void take_arrivals(Opener *opener) {
    Bundle *arrived = &opener->arriving;
    const char **maps = bundle_list_maps(arrived);
    const char *chosen = opener->chosen;
    const char *again = find_again(maps, chosen);
    bool only_mends = again && (!maps[1] || opener->trouble.kind);
    if (!*maps || !opener->map_count || (only_mends && string_is(again, chosen)))
        bundle_keep(arrived, &opener->files);
    if (!*maps) {
        maps = bundle_list_maps(arrived);
        again = find_again(maps, chosen);
    } else if (!only_mends) again = NULL;

    bundle_free(&opener->files);
    *opener = (Opener){*arrived, bundle_new(), maps};
    while (maps[opener->map_count])
        opener->map_count++;
    opener->chosen = opener->map_count == 1 ? *maps : again;
}

bool opener_settle(Opener *opener) {
    if (opener->refusal.kind) {
        opener->trouble = opener->refusal;
        opener->refusal.kind = ERROR_NONE;
        bundle_free(&opener->arriving);
        return false;
    }
    take_arrivals(opener);
    if (!opener->map_count)
        error_set(&opener->trouble, ERROR_MISSING,
                  "There is no Tiled map here yet. Add the .tmx, .tmj or .json file.");
    return opener->chosen;
}
