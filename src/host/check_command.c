#include "host/arguments.h"

#include "app/product.h"
#include "base/path.h"
#include "base/string.h"
#include "host/level_file.h"
#include "play/level.h"
#include "play/run.h"

#include <stdio.h>

static void print_help(void) {
    printf("Usage: baldosa check FILE... [--patience N]\n"
           "Says whether each level is valid, and searches for a way to win it.\n"
           "\n"
           "  FILE          a Tiled map, a zip of them, or FILE#3 for the third in a zip\n"
           "  --patience N  give up after this many ticks of search that get no nearer\n"
           "                (default: %d)\n"
           "  --help        show this\n"
           "\n"
           "It fails if any level is invalid, cannot be won, or is still undecided.\n",
           DEFAULT_PATIENCE);
}

static bool prove(const Run *run, const char *name, int64_t patience, Error *error) {
    const Game *game = run->launch.game;
    if (!game->guide) {
        printf("%s: valid; %s has no bot to try it\n", name, game->name);
        return true;
    }
    Puzzle puzzle = run_puzzle(run);
    puzzle.patience = patience;
    Solver *solver = solver_new(puzzle, error);
    if (!solver) return false;
    const Answer *answer = solver_run(solver, INT64_MAX);
    bool is_won = answer->verdict == VERDICT_WON || answer_explain(answer, &run->level, error);
    if (is_won)
        printf("%s: can be won; the bot takes %.1f seconds\n", name,
               (double)answer->length / run->setup.rate);
    solver_free(solver);
    return is_won;
}

static bool check_level(const char *name, int64_t patience, Error *error) {
    LevelFile file;
    Run run = {0};
    const Game *game = NULL;
    if (level_file_open(&file, name, false, error))
        game = level_game(&file.map, baldosa_product.games, error);
    bool passed = game && run_start_on(&run, launch_default(game), level_file_take(&file), error) &&
                  prove(&run, name, patience, error);
    run_free(&run);
    level_file_close(&file);
    return passed;
}

// A zip of several levels stands for each of them.
static int count_parts(const char *name) {
    LevelFile file;
    level_file_open(&file, name, true, &(Error){0});
    int count = string_is(file.path, name) && file.level_count > 1 ? file.level_count : 0;
    level_file_close(&file);
    return count;
}

static bool check_all(const Flag *flags, const char *const *names, Error *error) {
    int64_t patience = DEFAULT_PATIENCE;
    const char *given = flag_value(flags, 'p');
    if (given && !string_to_number(given, 1, INT32_MAX, &patience))
        return error_set(error, ERROR_CALL,
                         "--patience must be a whole number from 1 to %d, not \"%s\"", INT32_MAX,
                         given);
    int checked = 0;
    int failed = 0;
    Buffer name = {0};
    for (; *names; names++) {
        int parts = path_has_extension(*names, "zip") ? count_parts(*names) : 0;
        for (int part = parts > 0; part <= parts; part++, checked++) {
            buffer_clear(&name);
            buffer_print(&name, part ? "%s#%d" : "%s", *names, part);
            Error trouble = {0};
            if (check_level(name.bytes, patience, &trouble)) continue;
            command_complain(&trouble);
            failed++;
        }
    }
    buffer_free(&name);
    return !failed || error_set(error, ERROR_DATA, "%d of %d failed the check", failed, checked);
}

static const struct option options[] = {
    {"patience", required_argument, NULL, 'p'},
    {"help", no_argument, NULL, 'h'},
    {0},
};

const CommandSpec check_command = {"check",           "say whether levels are valid and can be won",
                                   options,           {"level to check"},
                                   print_help,        check_all,
                                   .takes_more = true};
