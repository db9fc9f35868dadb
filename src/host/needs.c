#include "host/needs.h"

#include "base/file.h"
#include "base/random.h"
#include "base/string.h"
#include "play/run.h"

#include <ctype.h>
#include <string.h>

enum { TRIED_TICKS = 240, TICKS_A_PRESS = 10 };

// Two runs at once are at different addresses, and see each other's changes to a global.
static void check_runs_agree(Run runs[2], Error *error) {
    Random random = random_from_seed(1);
    Input input = {};
    while (runs[0].tick < TRIED_TICKS && run_hash(&runs[0]) == run_hash(&runs[1])) {
        if (runs[0].tick % TICKS_A_PRESS == 0) input.buttons = random_next(&random) % BUTTON_PAUSE;
        run_tick(&runs[0], input);
        run_tick(&runs[1], input);
    }
    if (run_hash(&runs[0]) != run_hash(&runs[1]))
        error_set(
            error, ERROR_CALL,
            "the same input gave two states at tick %u of the level \"%s\", so replays would fail; "
            "keep pointers out of the state, and change no global in start or tick",
            runs[0].tick, runs[0].launch.level->name);
}

static unsigned needs_of_level(Launch launch, Error *error) {
    const LevelSpec *level = launch.level;
    if (!level->file || !asset_find(launch.game->assets, level->file))
        return error_set(error, ERROR_FILE,
                         "the level \"%s\" has no file of exactly that name among the assets: %s",
                         level->name, level->file ? level->file : "(none)");
    Run runs[2] = {};
    if (run_start(&runs[0], launch, error) && run_start(&runs[1], launch, error))
        check_runs_agree(runs, error);
    const Tune *tune = runs[0].setup.tune;
    if (tune && tune_mistake(tune))
        error_set(error, ERROR_DATA,
                  "the tune of the level \"%s\" has a bad bar, or is the wrong length: %.80s",
                  level->name, tune_mistake(tune));
    run_free(&runs[0]);
    run_free(&runs[1]);
    return (tune ? PART_MUSIC : 0U) |
           (level->maker || (level->chapter && level->title) ? PART_MENUS : 0U);
}

static bool is_whole(const Game *game, Error *error) {
    if (!game->name || !game->title || !game->assets || !game->levels ||
        (!game->setup && !game->state_size) || !game->start || !game->tick || !game->draw ||
        !game->result)
        return error_set(error, ERROR_CALL,
                         "a game needs a name, a title, assets, levels, "
                         "a state_size or setup, start, tick, draw and result");
    return !game->score == !game->scores.list->name ||
           error_set(error, ERROR_CALL, "a game needs both scores and score, or neither");
}

unsigned needs_of_game(const Game *game, Error *error) {
    if (!is_whole(game, error)) return 0;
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
