// What a player has earned and chosen, as named values. Each says how it merges, so that two tabs,
// or a tab and a backup, can be joined and neither loses anything.
//
// As text it is a line for each: rule, name, value and a check, between tabs. The first line gives
// the format's version and the number of lines. Damage to one line costs only that line, and names
// that nothing here uses are kept.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

#define SAVE_EXTENSION "save"

enum { SAVE_VERSION = 1, MAX_SAVE_MB = 16 };

// Which of two values under one name is kept. The last two go by a whole number, which a space and
// more may follow.
typedef enum { KEEP_LATEST, KEEP_LEAST, KEEP_MOST } KeepRule;

typedef enum {
    SAVE_SOUND,
    SAVE_DAMAGED, // what could be read has been
    SAVE_NEWER,   // it is from a later release, and nothing has been read
} SaveHealth;

// A zeroed Saves is empty and ready to use.
typedef struct Saves {
    struct SaveEntry *entries;
    int *slots; // a hash table of their places, from 1
    uint32_t slot_count;
    uint32_t changes;        // so far
    uint32_t changes_stored; // of those
} Saves;

void saves_free(Saves *saves);

// "" if there is none. It is good until the next change.
const char *saves_text(const Saves *saves, const char *name);
int saves_number(const Saves *saves, const char *name, int fallback);

int saves_count(const Saves *saves);
const char *saves_name_at(const Saves *saves, int index);

// Names and values hold no tab or line end. Each returns whether anything changed.
bool saves_put(Saves *saves, KeepRule rule, const char *name, const char *value);
bool saves_put_number(Saves *saves, KeepRule rule, const char *name, int value);

// Takes in what is stored. Our own changes that are not stored yet count as later.
SaveHealth saves_merge(Saves *saves, const char *text, size_t size);
// Takes in a backup, all of whose values count as changes made now.
SaveHealth saves_import(Saves *saves, const char *text, size_t size);

void saves_write(const Saves *saves, Buffer *text);
