// Files held in memory: a game's assets, a zip, or what was dropped on the page.
#pragma once

#include "base/asset.h"
#include "formats/source.h"

enum { MAX_ENTRIES = 32768 };

typedef struct Entry {
    const char *key;    // its path
    const char *folded; // by source_fold()
    const void *bytes;  // nullptr if there was no room for them
    size_t size;
    // For a member of a zip, which stays packed until it is read.
    bool (*unpack)(const struct Entry *entry, Buffer *contents, Error *error);
    Asset archive;
    uint64_t place[2];
} Entry;

typedef struct {
    Source source;
    Arena arena;
    Entry *entries;
    size_t size; // of the bytes that it has copied
} Bundle;

Bundle bundle_new();
void bundle_free(Bundle *bundle);
int bundle_count(const Bundle *bundle);
bool bundle_has(const Bundle *bundle, const char *path);

// Whether a file of this size would be within the limits.
bool bundle_has_room(const Bundle *bundle, size_t size);

// Copies a file in, over any of the same path. With nullptr `bytes` it is only listed, as too
// large. Returns nullptr once there are MAX_ENTRIES.
Entry *bundle_add(Bundle *bundle, const char *path, const void *bytes, size_t size);

// Adds a list that ends with a nameless asset. Their bytes are not copied.
void bundle_add_assets(Bundle *bundle, const Asset *assets);

// Gives each file that has no folder the path of the one file of that name in `older`, if there is
// one, so that it takes that file's place. `extensions` may limit which.
void bundle_place_like(Bundle *bundle, const Bundle *older, const char *extensions);

// Copies in those of another bundle's files that it lacks.
void bundle_keep(Bundle *bundle, const Bundle *older);

// The paths of the maps that it holds, in order, ending with nullptr. They last as long as it does.
// The list has room for all its files.
const char **bundle_list_maps(Bundle *bundle, int *count);
