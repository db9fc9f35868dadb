#include "host/arguments.h"

#include "app/product.h"
#include "host/level_file.h"
#include "play/level.h"
#include "play/run.h"

#include <stdio.h>

static void print_help() {
    printf("check FILE... [--patience N]\n"
           "Says whether each level is valid, and searches for a way to win it.\n"
           "\n"
           "  FILE          a Tiled map, a zip of them or a level set; FILE#3 is the third in one\n"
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

typedef struct {
    int64_t patience;
    int checked, failed;
} Tally;

static void count(Tally *tally, bool passed, const Error *trouble) {
    tally->checked++;
    tally->failed += !passed;
    if (!passed) command_complain(trouble);
}

static void check_level(Tally *tally, LevelFile *file, int number) {
    Run run = {};
    Error trouble = {};
    const char *name = arena_print(&file->zip.arena, number ? "%s#%d" : "%s", file->path, number);
    const Game *game = nullptr;
    if (level_file_choose(file, number, &trouble))
        game = level_game(&file->map, baldosa_product.games, &trouble);
    bool passed = game &&
                  run_start_on(&run, launch_default(game), level_file_take(file), &trouble) &&
                  prove(&run, name, tally->patience, &trouble);
    count(tally, passed, &trouble);
    run_free(&run);
}

// A file of several levels stands for each of them.
static void check_file(Tally *tally, const char *name) {
    LevelFile file;
    Error trouble = {};
    if (!level_file_list(&file, name, &trouble)) count(tally, false, &trouble);
    else if (file.number || file.level_count == 1) check_level(tally, &file, file.number);
    else
        for (int number = 1; number <= file.level_count; number++)
            check_level(tally, &file, number);
    level_file_close(&file);
}

static bool check_all(const Flag *flags, const char *const *names, Error *error) {
    Tally tally = {DEFAULT_PATIENCE};
    if (!flag_number(flags, 'p', "--patience", 1, &tally.patience, error)) return false;
    for (; *names; names++)
        check_file(&tally, *names);
    return !tally.failed ||
           error_set(error, ERROR_DATA, "%d of %d failed the check", tally.failed, tally.checked);
}

static const struct option options[] = {
    {"patience", required_argument, nullptr, 'p'},
    {"help", no_argument, nullptr, 'h'},
    {},
};

const CommandSpec check_command = {"check",           "say whether levels are valid and can be won",
                                   options,           {"level to check"},
                                   print_help,        check_all,
                                   .takes_more = true};
