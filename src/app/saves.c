#include "app/saves.h"

#include "base/containers.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/print.h"
#include "base/string.h"

#include <stdlib.h>
#include <string.h>

#define HEADER_WORD "baldosa-save"

enum { CHECK_DIGITS = 8 };

static const char *const rule_words[] = {"latest", "least", "most"};

typedef struct SaveEntry {
    Buffer name, value;
    KeepRule rule;
    uint32_t changed_at; // by the count of changes
} SaveEntry;

void saves_free(Saves *saves) {
    for (int i = 0; i < saves_count(saves); i++) {
        buffer_free(&saves->entries[i].name);
        buffer_free(&saves->entries[i].value);
    }
    arrfree(saves->entries);
    free(saves->slots);
}

// Where a name's place among the entries is, or would be. stb's map would add 2% to a small page.
static int *slot_for(const Saves *saves, const char *name) {
    for (uint32_t at = hash_bytes(name, strlen(name));; at++) {
        int *slot = &saves->slots[at % saves->slot_count];
        if (!*slot || string_is(saves_name_at(saves, *slot - 1), name)) return slot;
    }
}

static SaveEntry *find(const Saves *saves, const char *name) {
    int place = saves->slots ? *slot_for(saves, name) : 0;
    return place ? &saves->entries[place - 1] : nullptr;
}

static SaveEntry *add(Saves *saves, const char *name) {
    SaveEntry entry = {};
    buffer_add_text(&entry.name, name);
    arrput(saves->entries, entry);
    int count = saves_count(saves);
    int placed = count - 1;
    if (saves->slot_count < 2U * (uint32_t)count) {
        free(saves->slots);
        saves->slot_count = 4U * (uint32_t)count + 1;
        saves->slots = memory_new(saves->slot_count, sizeof *saves->slots);
        placed = 0;
    }
    for (; placed < count; placed++)
        *slot_for(saves, saves_name_at(saves, placed)) = placed + 1;
    return &saves->entries[count - 1];
}

const char *saves_text(const Saves *saves, const char *name) {
    const SaveEntry *entry = find(saves, name);
    return entry ? entry->value.bytes : "";
}

int saves_number(const Saves *saves, const char *name, int fallback) {
    int64_t number = 0;
    return string_to_number(saves_text(saves, name), 0, INT32_MAX, &number) ? (int)number
                                                                            : fallback;
}

int saves_count(const Saves *saves) {
    return (int)arrlen(saves->entries);
}

const char *saves_name_at(const Saves *saves, int index) {
    return saves->entries[index].name.bytes;
}

static bool read_rank(const char *value, int64_t *rank) {
    char word[16];
    print_to(word, sizeof word, "%.*s", (int)strcspn(value, " "), value);
    return string_to_number(word, 0, INT32_MAX, rank);
}

static bool replaces(KeepRule rule, const char *value, const char *old) {
    int64_t numbers[2];
    if (rule == KEEP_LATEST || !read_rank(old, &numbers[0])) return strcmp(value, old) != 0;
    return read_rank(value, &numbers[1]) &&
           (rule == KEEP_LEAST ? numbers[1] < numbers[0] : numbers[1] > numbers[0]);
}

// Returns the entry if it has changed.
static SaveEntry *keep(Saves *saves, KeepRule rule, const char *name, const char *value) {
    SaveEntry *entry = find(saves, name);
    if (entry && !replaces(rule, value, entry->value.bytes)) return nullptr;
    if (!entry) entry = add(saves, name);
    entry->rule = rule;
    buffer_clear(&entry->value);
    buffer_add_text(&entry->value, value);
    return entry;
}

bool saves_put(Saves *saves, KeepRule rule, const char *name, const char *value) {
    SaveEntry *entry = keep(saves, rule, name, value);
    if (entry) entry->changed_at = ++saves->changes;
    return entry;
}

bool saves_put_number(Saves *saves, KeepRule rule, const char *name, int value) {
    char text[16];
    print_to(text, sizeof text, "%d", value);
    return saves_put(saves, rule, name, text);
}

typedef struct {
    const char *word, *name, *value;
} Line;

// Cuts up a line, if its check is right.
static bool read_line(char *text, Line *line) {
    char *check = strrchr(text, '\t');
    if (!check) return false;
    char expected[CHECK_DIGITS + 1];
    print_to(expected, sizeof expected, "%08x", hash_bytes(text, (size_t)(check - text)));
    if (strncmp(check + 1, expected, CHECK_DIGITS) != 0 ||
        !string_is_blank(check + 1 + CHECK_DIGITS))
        return false;
    *check = '\0';
    char *name = string_split(text, '\t');
    *line = (Line){text, name, string_split(name, '\t')};
    return line->value;
}

static bool take_line(Saves *saves, Line line, bool is_change) {
    int rule = string_find_word(line.word, "latest least most");
    if (rule < 0) return false;
    const SaveEntry *ours = find(saves, line.name);
    if (is_change) saves_put(saves, (KeepRule)rule, line.name, line.value);
    else if (rule != KEEP_LATEST || !ours || ours->changed_at <= saves->changes_stored)
        keep(saves, (KeepRule)rule, line.name, line.value);
    return true;
}

static SaveHealth read_lines(Saves *saves, char *text, bool is_change) {
    int64_t version = 0;
    int64_t promised = -1;
    int64_t lines = 0;
    int64_t taken = 0;
    for (char *rest = nullptr; text; text = rest) {
        rest = string_split(text, '\n');
        if (string_is_blank(text)) continue;
        lines++;
        Line line;
        if (!read_line(text, &line)) continue;
        if (!string_is(line.word, HEADER_WORD)) taken += take_line(saves, line, is_change);
        else if (string_to_number(line.name, SAVE_VERSION + 1, INT32_MAX, &version))
            return SAVE_NEWER;
        else string_to_number(line.value, 0, INT32_MAX, &promised);
    }
    // Storage starts empty, but no backup is.
    if (!lines && !is_change) return SAVE_SOUND;
    return taken == promised && lines == taken + 1 ? SAVE_SOUND : SAVE_DAMAGED;
}

static SaveHealth read_text(Saves *saves, const char *text, size_t size, bool is_change) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    char *copy = memory_new(size + 1, 1);
    for (size_t i = 0; i < size; i++)
        if (text[i] == '\r') copy[i] = '\n';
        else copy[i] = (char)(text[i] ? text[i] : '?');
    size_t skipped = strncmp(copy, byte_order_mark, 3) == 0 ? 3 : 0;
    SaveHealth health = read_lines(saves, copy + skipped, is_change);
    free(copy);
    return health;
}

SaveHealth saves_merge(Saves *saves, const char *text, size_t size) {
    return read_text(saves, text, size, false);
}

SaveHealth saves_import(Saves *saves, const char *text, size_t size) {
    return read_text(saves, text, size, true);
}

static void end_line(Buffer *text, size_t start) {
    buffer_print(text, "\t%08x\n", hash_bytes(text->bytes + start, text->size - start));
}

void saves_write(const Saves *saves, Buffer *text) {
    size_t start = text->size;
    buffer_print(text, HEADER_WORD "\t%d\t%d", SAVE_VERSION, (int)arrlen(saves->entries));
    end_line(text, start);
    for (ptrdiff_t i = 0; i < arrlen(saves->entries); i++) {
        const SaveEntry *entry = &saves->entries[i];
        start = text->size;
        buffer_print(text, "%s\t%s\t%s", rule_words[entry->rule], entry->name.bytes,
                     entry->value.bytes);
        end_line(text, start);
    }
}
