// The user's own files, as they are dropped or picked, and which of their maps or sets to play.
#pragma once

#include "formats/bundle.h"
#include "play/set.h"

typedef struct {
    const Game *const *games;
    Bundle files;      // of the map that was last tried
    Bundle arriving;   // until opener_settle()
    const char **maps; // and sets, among `files`, to choose from
    int map_count;
    const char *chosen; // or nullptr
    Error trouble;
    Error refusal; // of something that is arriving
} Opener;

Opener opener_new(const Game *const *games);
void opener_free(Opener *opener);

// Whether a file is worth reading. In a folder, most are not.
bool opener_wants(Opener *opener, const char *path, size_t size);
void opener_add(Opener *opener, const char *path, const void *bytes, size_t size);

// Takes in what has arrived. Another map starts afresh, and anything else joins the files from
// before. Returns whether there is now one map to play.
bool opener_settle(Opener *opener);

// Returns whether the chosen file is a level set. If it is damaged, `set` is nullptr and there is
// `trouble`.
bool opener_read_set(Opener *opener, LevelSet **set);
