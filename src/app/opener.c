#include "app/opener.h"

#include "base/file.h"
#include "base/path.h"
#include "base/string.h"
#include "formats/zip.h"

Opener opener_new(const Game *const *games) {
    return (Opener){games, bundle_new(), bundle_new()};
}

void opener_free(Opener *opener) {
    bundle_free(&opener->files);
    bundle_free(&opener->arriving);
}

static bool is_in_folder(const char *path) {
    return path_name(path) != path;
}

bool opener_wants(Opener *opener, const char *path, size_t size) {
    if (is_in_folder(path) && !set_may_be_at(path, size) &&
        !path_has_extension(path, "tmx tmj tsx tsj tx tj json xml png jpg jpeg gif bmp"))
        return false;
    if (bundle_has_room(&opener->arriving, size)) return true;
    // It is listed, to explain itself if a map turns out to need it.
    if (!path_has_extension(path, "zip")) opener_add(opener, path, nullptr, size);
    else if (file_size_is_allowed(path, size, &opener->refusal))
        source_over_total(path, &opener->refusal);
    return false;
}

void opener_add(Opener *opener, const char *path, const void *bytes, size_t size) {
    Error error = {};
    if (path_has_extension(path, "zip")) zip_read(&opener->arriving, path, bytes, size, &error);
    else if (!bundle_add(&opener->arriving, path, bytes, size))
        error_set(&error, ERROR_LIMIT, "There are over the limit of %d files.", MAX_ENTRIES);
    if (error.kind) opener->refusal = error;
}

// The map that was being tried, if it has come again: at the same path, or alone with its name.
static const char *find_again(const char **maps, const char *chosen) {
    const char *found = nullptr;
    int count = 0;
    for (; chosen && *maps; maps++) {
        if (string_is(*maps, chosen)) return *maps;
        if (!string_is(path_name(*maps), path_name(chosen))) continue;
        found = *maps;
        count++;
    }
    return count == 1 ? found : nullptr;
}

static bool are_all_known(const Opener *opener, const char **maps) {
    // Both lists are in order.
    for (int i = 0; i < opener->map_count && *maps; i++)
        if (string_is(opener->maps[i], *maps)) maps++;
    return !*maps;
}

static void take_arrivals(Opener *opener) {
    Bundle *arrived = &opener->arriving;
    bool was_short = opener->trouble.kind == ERROR_MISSING;
    // While files are missing, an image of a known name is a new one rather than an edit.
    bundle_place_like(arrived, &opener->files, was_short ? "tmx tmj" : nullptr);
    int count = 0;
    const char **maps = set_list_with_maps(opener->games, arrived, &count);
    const char *again = count == 1 ? *maps : nullptr;
    if (!again && opener->trouble.kind) again = find_again(maps, opener->chosen);
    bool has_no_map = !count;
    int files_arrived = bundle_count(arrived);
    // A set needs no other file, so what comes after one is not meant for it.
    bool is_stray = has_no_map && opener->chosen && set_may_be_named(opener->chosen);
    if (!opener->map_count || (are_all_known(opener, maps) && !is_stray))
        bundle_keep(arrived, &opener->files);
    // Listing parses every .json file, so it is not repeated for nothing.
    if (bundle_count(arrived) > files_arrived)
        maps = set_list_with_maps(opener->games, arrived, &count);
    if (has_no_map) again = find_again(maps, opener->chosen);

    bundle_free(&opener->files);
    *opener =
        (Opener){opener->games, *arrived, bundle_new(), maps, count, count == 1 ? *maps : again};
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
        error_set(
            &opener->trouble, ERROR_MISSING,
            "There is no Tiled map here yet. Add the .tmx, .tmj or .json file, or a level set.");
    return opener->chosen;
}

bool opener_read_set(Opener *opener, LevelSet **set) {
    Buffer bytes = {};
    const Game *game = set_find_game_in(opener->games, &opener->files, opener->chosen, &bytes);
    opener->trouble = (Error){};
    *set = game ? set_read(game, opener->chosen, &bytes, &opener->trouble) : nullptr;
    buffer_free(&bytes);
    return game;
}
