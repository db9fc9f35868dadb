#include "host/arguments.h"

#include "app/product.h"
#include "base/file.h"
#include "base/memory.h"
#include "host/level_file.h"
#include "host/report.h"
#include "play/keys_file.h"
#include "play/replay.h"

#include <string.h>
#include <unistd.h>

static const char usage[] =
    "run GAME [OPTION]...\n"
    "Plays a game with no window, and prints its last state. If there is only one game, it need\n"
    "not be named.\n"
    "\n"
    "  --level NAME    the level (default: the game's first), a Tiled map, a zip, or a\n"
    "                  level set, which is played through; FILE#3 is its third level alone\n"
    "  --seed N        the seed, from 0 to 4294967295 (default: 1)\n"
    "  --set OPTION=N  set one of the game's options; may be repeated\n"
    "  --keys FILE     take the input from a tab-separated file with a header: a \"keys\"\n"
    "                  column of the letters " BUTTON_LETTERS " or -, a row for each tick\n"
    "  --bot           search for a way to win and play it; without one, play as far as\n"
    "                  it got, say why and fail\n"
    "  --ticks N       run this many ticks (default: as many as the input has, or else 600)\n"
    "  --trace         print a header, and a row after each tick\n"
    "  --png FILE      save the last frame\n"
    "  --record FILE   save the run as a replay\n"
    "  --help          show this\n";

enum { DEFAULT_TICKS = 600, UNSET = -1 };

typedef struct {
    Launch launch;
    LevelFile file;
    bool plays_through; // the levels of a set
    const char *level_file, *keys, *png, *record;
    History history;
    int64_t ticks;
    bool trace, bot;
} Call;

static void print_help() {
    printf("%s\nGames:\n", usage);
    for (const Game *const *game = baldosa_product.games; *game; game++) {
        printf("  %-12s levels:", (*game)->name);
        for (const LevelSpec *level = (*game)->levels; level->name; level++)
            printf(" %s", level->name);
        putchar('\n');
        for (int i = 0; i < game_option_count(*game); i++) {
            OptionSpec option = (*game)->options[i];
            printf("%15s--set %s=%d (%d to %d)\n", "", option.name, option.initial, option.least,
                   option.most);
        }
    }
}

// The game's own levels come first, and have no dot, slash or # in their names.
static bool choose_level(Call *call, const char *name, Error *error) {
    call->level_file = nullptr;
    if (launch_set_level(&call->launch, name, error)) return true;
    if (!strpbrk(name, "./#") && access(name, F_OK) != 0) return false;
    call->level_file = name;
    *error = (Error){};
    return true;
}

static bool apply_to_launch(Call *call, Flag flag, Error *error) {
    switch (flag.letter) {
    case 'l': return choose_level(call, flag.value, error);
    case 's': return launch_set_seed(&call->launch, flag.value, error);
    case 'e': return launch_set_option(&call->launch, flag.value, error);
    default: return true;
    }
}

static bool read_keys(KeysFile *keys, const char *path, Error *error) {
    Buffer text = {};
    bool read = file_read(path, &text, error) && keys_file_parse(keys, path, &text, error);
    buffer_free(&text);
    return read;
}

// Adds its input to `keys`. `shortfall` is set if the bot's best is not a win, unless it loses
// only after the `ticks` that were asked for.
static bool ask_bot(KeysFile *keys, const Run *run, int64_t ticks, Error *shortfall, Error *error) {
    Solver *solver = solver_new(run_puzzle(run), error);
    if (!solver) return false;
    const Answer *answer = solver_run(solver, INT64_MAX);
    keys->ticks =
        memory_resize(keys->ticks, keys->count + (size_t)answer->length + 1, sizeof(Input));
    for (int i = 0; i < answer->length; i++)
        keys->ticks[keys->count++] = (Input){answer->route[i]};
    bool stops_first =
        answer->verdict == VERDICT_LOST && ticks != UNSET && ticks < (int64_t)keys->count;
    if (answer->verdict != VERDICT_WON && !stops_first)
        answer_explain(answer, &run->level, shortfall);
    solver_free(solver);
    return true;
}

static bool begin_level(const Run *run, const Call *call, KeysFile *keys, Error *shortfall,
                        Error *error) {
    const LevelSpec *level = run->launch.level;
    if (level->set)
        fprintf(stderr, "Level %d of %d: %s\n", set_number_of(level), level->set->count,
                level->title);
    return !call->bot || ask_bot(keys, run, call->ticks, shortfall, error);
}

static bool goes_on(const Run *run, const Call *call) {
    return call->plays_through && run_result(run).outcome == OUTCOME_WON &&
           level_after(run->launch.level);
}

static bool has_ticks_left(const Run *run, const Call *call, const KeysFile *keys) {
    if (call->ticks != UNSET) return run->tick < call->ticks;
    if (call->bot && goes_on(run, call)) return true;
    return run->tick < (call->keys || call->bot ? keys->count : DEFAULT_TICKS);
}

static bool play(Run *run, Call *call, KeysFile *keys, Error *shortfall, Error *error) {
    if (!begin_level(run, call, keys, shortfall, error)) return false;
    bool is_sound = true;
    report_header(run);
    if (call->record) history_begin(&call->history, run);
    while (is_sound && has_ticks_left(run, call, keys)) {
        if (goes_on(run, call)) {
            is_sound = run_go_on(run, error) && begin_level(run, call, keys, shortfall, error);
            continue;
        }
        Input input = run->tick < keys->count ? keys->ticks[run->tick] : (Input){};
        if (call->record) history_record(&call->history, run, input);
        else run_tick(run, input);
        if (call->trace) report_row(run);
    }
    if (!call->trace) report_row(run);
    return is_sound;
}

static bool save_replay(const Run *run, Call *call, Error *error) {
    Buffer text = {};
    Error cause = {};
    bool is_written = replay_write(&call->history, run, true, &text, &cause) ||
                      error_set(error, cause.kind, "%s: %s", call->record, cause.message);
    buffer_add_text(&text, "\n");
    is_written = is_written && file_write(call->record, &text, error);
    buffer_free(&text);
    return is_written;
}

// Two names are known to be of one file only once it is there.
static bool save_outputs(const Run *run, Call *call, Error *error) {
    if (call->record && !save_replay(run, call, error)) return false;
    if (call->record && call->png && file_is_same(call->record, call->png))
        return error_set(error, ERROR_FILE, "%s: is the replay; choose another name", call->png);
    return !call->png || report_frame(run, call->png, error);
}

static bool spares_inputs(const Call *call, const char *output, Error *error) {
    if (!output) return true;
    if (call->keys && file_is_same(call->keys, output))
        return error_set(error, ERROR_FILE, "%s: is the keys file; choose another name", output);
    return !call->level_file || level_file_spares(&call->file, output, false, error);
}

static bool choose_from_set(Call *call, const LevelSpec *level, Error *error) {
    const LevelFile *file = &call->file;
    call->launch.level = level;
    call->plays_through = !file->number;
    if (level->set->game != call->launch.game)
        return error_set(error, ERROR_DATA, "%s: is a level set for %s, not for %s",
                         level->set->path, level->set->game->name, call->launch.game->name);
    return !call->record || !call->plays_through || file->level_count == 1 ||
           error_set(error, ERROR_CALL, "a replay is of one level; name it as %s#N", file->path);
}

// A set's level is left for the run to open, and any other becomes the file's map.
static bool open_level_file(Call *call, Error *error) {
    LevelFile *file = &call->file;
    if (!level_file_list(file, call->level_file, error)) return false;
    const LevelSpec *level = level_file_in_set(file);
    return level ? choose_from_set(call, level, error)
                 : level_file_choose(file, file->number, error);
}

static bool start(Run *run, Call *call, Error *error) {
    if ((call->level_file && !open_level_file(call, error)) ||
        !spares_inputs(call, call->png, error) || !spares_inputs(call, call->record, error))
        return false;
    if (!call->level_file || call->launch.level->set) return run_start(run, call->launch, error);
    return run_start_on(run, call->launch, level_file_take(&call->file), error);
}

static bool choose_game(Call *call, const char *const *operands, Error *error) {
    const Game *const *games = baldosa_product.games;
    if (!operands[0] && games[1]) {
        error_set(error, ERROR_CALL, "name the game to run, one of:");
        for (; *games; games++)
            error_append(error, " %s", (*games)->name);
        return false;
    }
    if (operands[0] && operands[1])
        return error_set(error, ERROR_CALL, "\"%s\" is extra", operands[1]);
    return launch_set_game(&call->launch, games, operands[0] ? operands[0] : games[0]->name, error);
}

static bool read_call(Call *call, const Flag *flags, const char *const *operands, Error *error) {
    *call = (Call){.keys = flag_value(flags, 'k'),
                   .record = flag_value(flags, 'r'),
                   .ticks = UNSET,
                   .trace = flag_value(flags, 't'),
                   .bot = flag_value(flags, 'b')};
    if (!choose_game(call, operands, error) || !flag_png(flags, 'p', &call->png, error) ||
        !flag_number(flags, 'n', "--ticks", 0, &call->ticks, error))
        return false;
    for (; flags->letter; flags++)
        if (!apply_to_launch(call, *flags, error)) return false;
    return !call->bot || !call->keys ||
           error_set(error, ERROR_CALL, "choose one of --keys and --bot");
}

static bool run_game(const Flag *flags, const char *const *operands, Error *error) {
    Call call;
    if (!read_call(&call, flags, operands, error)) return false;
    KeysFile keys = {};
    Run run = {};
    Error shortfall = {};
    bool done = (!call.keys || read_keys(&keys, call.keys, error)) && start(&run, &call, error) &&
                play(&run, &call, &keys, &shortfall, error);
    done = done && save_outputs(&run, &call, error);
    history_free(&call.history);
    run_free(&run);
    level_file_close(&call.file);
    keys_file_free(&keys);
    if (done) *error = shortfall;
    return !error->kind;
}

static const struct option options[] = {
    {"level", required_argument, nullptr, 'l'},
    {"seed", required_argument, nullptr, 's'},
    {"set", required_argument, nullptr, 'e'},
    {"keys", required_argument, nullptr, 'k'},
    {"bot", no_argument, nullptr, 'b'},
    {"ticks", required_argument, nullptr, 'n'},
    {"png", required_argument, nullptr, 'p'},
    {"trace", no_argument, nullptr, 't'},
    {"record", required_argument, nullptr, 'r'},
    {"help", no_argument, nullptr, 'h'},
    {},
};

const CommandSpec run_command = {
    "run",    "play a game with no window, to trace it or save a frame",
    options,  .print_help = print_help,
    run_game, .takes_more = true};
