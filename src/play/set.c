#include "play/set.h"

#include "base/containers.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/unicode.h"
#include "map/fields.h"

enum { TELLING_BYTES = 2048 };

bool set_may_be_named(const char *path) {
    return !path_has_extension(path, "tmx tmj tsx tsj tx tj json xml png jpg jpeg gif bmp zip");
}

// There, only small files with no extension, and none that is hidden.
bool set_may_be_at(const char *path, size_t size) {
    if (path_name(path) == path) return set_may_be_named(path);
    const char *dot = strrchr(path_name(path), '.');
    return (!dot || !dot[1]) && !strstr(path, "/.") && size <= (size_t)MAX_SET_MB << 20;
}

const Game *set_find_game(const Game *const *games, const Buffer *file) {
    char start[TELLING_BYTES] = "";
    // Without its zeros, the ASCII in UTF-16 reads as in any other encoding.
    for (size_t i = 0, kept = 0; i < file->size && i < sizeof start - 1; i++)
        if (file->bytes[i]) start[kept++] = file->bytes[i];
    while (*games && !((*games)->set_format && (*games)->set_format->recognises(start)))
        games++;
    return *games;
}

const Game *set_find_game_in(const Game *const *games, const Bundle *files, const char *path,
                             Buffer *bytes) {
    bool is_read =
        set_may_be_named(path) && files->source.read(&files->source, path, bytes, &(Error){});
    return is_read ? set_find_game(games, bytes) : nullptr;
}

const char **set_list_with_maps(const Game *const *games, Bundle *files, int *count) {
    const char **paths = bundle_list_maps(files, count);
    size_t budget = (size_t)MAX_TOTAL_MB << 20;
    for (int i = 0; i < bundle_count(files); i++) {
        const Entry *entry = &files->entries[i];
        if (!set_may_be_at(entry->key, entry->size) || entry->size > budget) continue;
        budget -= entry->size;
        Buffer bytes = {};
        if (set_find_game_in(games, files, entry->key, &bytes)) paths[(*count)++] = entry->key;
        buffer_free(&bytes);
    }
    path_sort(paths, *count);
    return paths;
}

// Every kind of line end becomes a line feed. Other controls, such as a zero, become spaces.
static void tidy_lines(Buffer *text) {
    char *to = text->bytes;
    for (const char *from = to; from < text->bytes + text->size; from++) {
        if (*from == '\r' && from[1] == '\n') continue;
        if (*from == '\r' || *from == '\n') *to++ = '\n';
        else *to++ = (char)((unsigned char)*from < ' ' ? ' ' : *from);
    }
    *to = '\0';
}

static void list_levels(LevelSet *set) {
    uint32_t hash = 0;
    for (const SetLevel *level = set->contents; level < set->contents + set->count; level++)
        hash = hash_number(hash + 1) ^ hash_bytes(level->cells, strlen(level->cells));
    set->id = arena_print(&set->arena, "set-%08x", hash);
    set->levels = arena_new(&set->arena, (size_t)set->count + 1, sizeof *set->levels);
    for (int i = 0; i < set->count; i++) {
        const SetLevel *level = &set->contents[i];
        set->levels[i] = (LevelSpec){
            arena_print(&set->arena, "%s-%d", set->id, i + 1), .set = set,
            .title = arena_print(&set->arena, "%s%s%s", *level->title ? level->title : "Untitled",
                                 *level->author ? ", by " : "", level->author)};
    }
}

LevelSet *set_read(const Game *game, const char *path, const Buffer *file, Error *error) {
    LevelSet *set = memory_new(1, sizeof *set);
    set->game = game;
    set->path = arena_text(&set->arena, path);
    Buffer text = {};
    bool is_read = false;
    if (file->size > (size_t)MAX_SET_MB << 20)
        error_set(error, ERROR_LIMIT, "%s: is over the limit of %d MB for a level set", path,
                  MAX_SET_MB);
    else if (!unicode_read_text(file->bytes, file->size, &text))
        error_set(error, ERROR_DATA, "%s: is not whole text in UTF-8, UTF-16 or Latin-1", path);
    else {
        tidy_lines(&text);
        is_read = game->set_format->read(set, text.bytes, error);
    }
    buffer_free(&text);
    if (is_read) list_levels(set);
    else set_free(set);
    return is_read ? set : nullptr;
}

void set_free(LevelSet *set) {
    if (!set) return;
    arrfree(set->contents);
    arena_free(&set->arena);
    free(set);
}

bool set_add(LevelSet *set, SetLevel level, Error *error) {
    if (set->count == MAX_SET_LEVELS)
        return error_set(error, ERROR_LIMIT, "%s: is over the limit of %d levels", set->path,
                         MAX_SET_LEVELS);
    Arena *arena = &set->arena;
    level = (SetLevel){arena_text(arena, level.title), arena_text(arena, level.author),
                       arena_text(arena, level.cells)};
    arrput(set->contents, level);
    set->count++;
    return true;
}

bool set_open_level(const LevelSpec *level, Map *map, Error *error) {
    const LevelSet *set = level->set;
    int number = set_number_of(level);
    if (!set->game->set_format->open(set, number - 1, map, error)) return false;
    Arena *arena = &map->arena;
    const SetLevel *contents = &set->contents[number - 1];
    map->files[0]->path = arena_print(arena, "%s#%d", set->path, number);
    property_set(arena, map_root(map), "title", arena_text(arena, contents->title));
    property_set(arena, map_root(map), "author", arena_text(arena, contents->author));
    return true;
}
