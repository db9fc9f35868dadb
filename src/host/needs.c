#include "host/needs.h"

#include "base/file.h"
#include "base/string.h"
#include "play/run.h"

#include <ctype.h>
#include <string.h>

static unsigned needs_of_level(Launch launch, Error *error) {
    const LevelSpec *level = launch.level;
    Run run;
    bool has_tune = run_start(&run, launch, error) && run.setup.tune;
    run_free(&run);
    return (has_tune ? PART_MUSIC : 0U) |
           (level->maker || (level->chapter && level->title) ? PART_MENUS : 0U);
}

unsigned needs_of_game(const Game *game, Error *error) {
    unsigned parts = 0;
    if (game->campaign || game->has_table || game_choice(game)) parts |= PART_MENUS | PART_MUSIC;
    if (game->describe) parts |= PART_REALS;
    if (game->has_debug) parts |= PART_DEBUG;
    if (game->has_ghost) parts |= PART_GHOSTS;
    if (game->bookmark) parts |= PART_BOOKMARKS;
    if (game->locate) parts |= PART_POINTER;
    if (game->options->name) parts |= PART_OPTIONS;
    if (game_roams(game) || game->diagonal) parts |= PART_ROAMING;
    for (Launch launch = launch_default(game); !error->kind && launch.level->name; launch.level++)
        parts |= needs_of_level(launch, error);
    return parts;
}

// Whatever came before a string in the file may be stuck to its start, so only its end is judged.
static bool formats_a_real(const char *text) {
    bool is_found = false;
    for (; *text; text++) {
        if (iscntrl((unsigned char)*text) && !isspace((unsigned char)*text)) is_found = false;
        const char *kind = *text == '%' ? text + 1 + strspn(text + 1, "-+ #.*0123456789lL") : "";
        is_found |= *kind && strchr("fFeEgGaA", *kind);
    }
    return is_found;
}

// A library holds its strings, and the name of every function that it calls. A false find costs
// only bytes.
unsigned needs_of_library(const char *path, Error *error) {
    Buffer bytes = {};
    unsigned parts = 0;
    bool prints = false;
    bool has_real_format = false;
    file_read(path, &bytes, error);
    for (size_t at = 0; at < bytes.size; at += strlen(bytes.bytes + at) + 1) {
        const char *text = bytes.bytes + at;
        const char *name = text + (*text == '_');
        prints |=
            string_find_word(
                name, "text_print buffer_print arena_print error_set print_to print_list") >= 0;
        has_real_format |= formats_a_real(text);
        if (string_is(name, "object_move")) parts |= PART_REALS;
        if (string_is(name, "canvas_tint")) parts |= PART_TINTS;
    }
    buffer_free(&bytes);
    return parts | (prints && has_real_format ? PART_REALS : 0U);
}
