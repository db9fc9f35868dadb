#include "formats/bundle.h"

#include "base/containers.h"
#include "base/file.h"
#include "base/path.h"
#include "base/string.h"
#include "formats/open.h"

#include <stdlib.h>

static const Entry *entry_at(const Bundle *bundle, const char *path) {
    Entry *entries = bundle->entries;
    return entries ? shgetp_null(entries, path) : nullptr;
}

// How well an entry fits a reference: twice the names that they end with alike, and more for the
// same place or the same letter case. Files may have lost the folders above them or gained some,
// but a/tiles.png is never b/tiles.png, unless the path is from another machine.
static int fit(const Entry *entry, const char *wanted, const char *folded) {
    if (!string_is(path_name(entry->folded), path_name(folded))) return 0;
    int same_case = string_is(path_name(entry->key), path_name(wanted));
    if (string_is(entry->folded, folded)) return INT16_MAX + same_case;
    size_t shared = path_shared_length(entry->folded, folded);
    const char *a = entry->folded + shared;
    const char *b = folded + shared;
    while (strncmp(b, "../", 3) == 0)
        b += 3;
    int names = 1;
    size_t i = strlen(a);
    size_t j = strlen(b);
    for (; i && j && a[i - 1] == b[j - 1]; i--, j--)
        names += a[i - 1] == '/';
    bool one_ends_the_other = (!i && (!j || b[j - 1] == '/')) || (!j && a[i - 1] == '/');
    if (one_ends_the_other) return 2 * (names + 1) + same_case;
    return path_is_absolute(wanted) ? 2 * names + same_case : 0;
}

static const char *find(const Source *source, Arena *arena, const char *beside,
                        const char *reference, Error *error) {
    const char *wanted = path_join(arena, beside, reference);
    const Bundle *bundle = (const Bundle *)source;
    if (entry_at(bundle, wanted)) return wanted;
    const char *folded = source_fold(arena, wanted);
    const char *best = nullptr;
    const char *rival = nullptr;
    for (int i = 0, best_fit = 1; i < bundle_count(bundle); i++) {
        int its_fit = fit(&bundle->entries[i], wanted, folded);
        if (its_fit < best_fit) continue;
        rival = its_fit == best_fit ? best : nullptr;
        best = bundle->entries[i].key;
        best_fit = its_fit;
    }
    if (rival) return source_ambiguous(wanted, best, rival, error);
    return best ? arena_text(arena, best) : nullptr;
}

static bool read_entry(const Source *source, const char *path, Buffer *contents, Error *error) {
    const Entry *entry = entry_at((const Bundle *)source, path);
    if (!entry) return error_set(error, ERROR_FILE, "%s: there is no such file", path);
    if (!file_size_is_allowed(path, entry->size, error)) return false;
    if (entry->unpack) return entry->unpack(entry, contents, error);
    if (!entry->bytes) return source_over_total(path, error);
    buffer_add(contents, entry->bytes, entry->size);
    return true;
}

Bundle bundle_new() {
    return (Bundle){{find, read_entry, .loses_folders = true}};
}

void bundle_free(Bundle *bundle) {
    shfree(bundle->entries);
    arena_free(&bundle->arena);
    *bundle = bundle_new();
}

int bundle_count(const Bundle *bundle) {
    return (int)shlen(bundle->entries);
}

bool bundle_has(const Bundle *bundle, const char *path) {
    return entry_at(bundle, path);
}

bool bundle_has_room(const Bundle *bundle, size_t size) {
    return size <= MAX_FILE_BYTES && bundle->size + size <= (size_t)MAX_TOTAL_MB << 20;
}

Entry *bundle_add(Bundle *bundle, const char *path, const void *bytes, size_t size) {
    if (bundle_count(bundle) == MAX_ENTRIES) return nullptr;
    // From the root, no path can climb out.
    Entry entry = {path_join(&bundle->arena, "/", arena_print(&bundle->arena, "./%s", path)) + 1};
    entry.folded = source_fold(&bundle->arena, entry.key);
    entry.size = size;
    if (bytes) {
        entry.bytes = arena_copy(&bundle->arena, bytes, size);
        bundle->size += size;
    }
    // stb's shputs() may leave a wild key when it replaces an entry.
    Entry *old = (Entry *)entry_at(bundle, entry.key);
    if (old) *old = entry;
    else shputs(bundle->entries, entry);
    return shgetp(bundle->entries, entry.key);
}

void bundle_add_assets(Bundle *bundle, const Asset *assets) {
    for (; assets->name; assets++) {
        Entry *entry = bundle_add(bundle, assets->name, nullptr, assets->size);
        if (entry) entry->bytes = assets->bytes;
    }
}

static const Entry *only_one_named(const Bundle *bundle, const char *folded_name) {
    const Entry *found = nullptr;
    for (const Entry *entry = bundle->entries; entry < bundle->entries + bundle_count(bundle);
         entry++) {
        if (!string_is(path_name(entry->folded), folded_name)) continue;
        if (found) return nullptr;
        found = entry;
    }
    return found;
}

void bundle_place_like(Bundle *bundle, const Bundle *older, const char *extensions) {
    // From the end, since removing an entry moves the last one into its place.
    for (int i = bundle_count(bundle) - 1; i >= 0 && older->entries; i--) {
        Entry loose = bundle->entries[i];
        if (strchr(loose.key, '/') || (extensions && !path_has_extension(loose.key, extensions)))
            continue;
        const Entry *twin = only_one_named(older, loose.folded);
        if (!twin || entry_at(bundle, twin->key)) continue;
        (void)shdel(bundle->entries, loose.key);
        bundle_add(bundle, twin->key, nullptr, loose.size)->bytes = loose.bytes;
    }
}

void bundle_keep(Bundle *bundle, const Bundle *older) {
    for (int i = 0; i < bundle_count(older); i++) {
        const Entry *entry = &older->entries[i];
        Buffer contents = {};
        if (!entry_at(bundle, entry->key) && bundle_has_room(bundle, entry->size) &&
            read_entry(&older->source, entry->key, &contents, &(Error){}))
            bundle_add(bundle, entry->key, contents.bytes, contents.size);
        buffer_free(&contents);
    }
}

const char **bundle_list_maps(Bundle *bundle, int *count) {
    const char **maps = arena_new(&bundle->arena, (size_t)bundle_count(bundle) + 1, sizeof *maps);
    *count = 0;
    size_t budget = (size_t)MAX_TOTAL_MB << 20; // for looking into files that might be anything
    for (int i = 0; i < bundle_count(bundle); i++) {
        const Entry *entry = &bundle->entries[i];
        // macOS leaves a hidden twin of each file in a zip.
        if (strncmp(path_name(entry->key), "._", 2) == 0) continue;
        bool is_map = path_has_extension(entry->key, "tmx tmj");
        if (path_has_extension(entry->key, "json xml") && entry->size <= budget) {
            budget -= entry->size;
            is_map = file_may_be_a_map(&bundle->source, entry->key);
        }
        if (is_map) maps[(*count)++] = entry->key;
    }
    path_sort(maps, *count);
    return maps;
}
