#include "host/arguments.h"

#include "app/product.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/string.h"
#include "formats/png.h"
#include "host/level_file.h"
#include "play/keys_file.h"
#include "play/trace.h"

#include <string.h>
#include <unistd.h>

static const char usage[] =
    "Usage: baldosa run GAME [OPTION]...\n"
    "Plays a game with no window, and prints its last state.\n"
    "\n"
    "  --level NAME    the level (default: the game's first), or a Tiled map or zip\n"
    "  --seed N        the seed, from 0 to 4294967295 (default: 1)\n"
    "  --set OPTION=N  set one of the game's options; may be repeated\n"
    "  --keys FILE     take the input from a tab-separated file with a header: a \"keys\"\n"
    "                  column of the letters " BUTTON_LETTERS " or -, a row for each tick\n"
    "  --bot           search for a way to win and play it; without one, play as far as\n"
    "                  it got, say why and fail\n"
    "  --ticks N       run this many ticks (default: as many as the input has, or else 600)\n"
    "  --trace         print a header, and a row after each tick\n"
    "  --png FILE      save the last frame\n"
    "  --help          show this\n";

enum { DEFAULT_TICKS = 600, UNSET = -1 };

typedef struct {
    Launch launch;
    const char *level_file, *keys, *png;
    int64_t ticks;
    bool trace, bot;
} Call;

static void print_help(void) {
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

// The game's own levels come first, and have no dots or slashes in their names.
static bool choose_level(Call *call, const char *name, Error *error) {
    call->level_file = NULL;
    if (launch_set_level(&call->launch, name, error)) return true;
    if (!strpbrk(name, "./") && access(name, F_OK) != 0) return false;
    call->level_file = name;
    *error = (Error){0};
    return true;
}

static bool apply(Call *call, Flag flag, Error *error) {
    switch (flag.letter) {
    case 'l': return choose_level(call, flag.value, error);
    case 's': return launch_set_seed(&call->launch, flag.value, error);
    case 'e': return launch_set_option(&call->launch, flag.value, error);
    case 'k': call->keys = flag.value; return true;
    case 'p': call->png = flag.value; return true;
    case 'b': call->bot = true; return true;
    case 't': call->trace = true; return true;
    default:
        return string_to_number(flag.value, 0, INT32_MAX, &call->ticks) ||
               error_set(error, ERROR_CALL,
                         "--ticks must be a whole number from 0 to %d, not \"%s\"", INT32_MAX,
                         flag.value);
    }
}

static bool read_keys(KeysFile *keys, const char *path, Error *error) {
    Buffer text = {0};
    bool read = file_read(path, &text, error) && keys_file_parse(keys, path, &text, error);
    buffer_free(&text);
    return read;
}

// `shortfall` is set if the bot's best is not a win.
static bool ask_bot(KeysFile *keys, const Run *run, Error *shortfall, Error *error) {
    Solver *solver = solver_new(run_puzzle(run), error);
    if (!solver) return false;
    const Answer *answer = solver_run(solver, INT64_MAX);
    keys->count = (size_t)answer->length;
    keys->ticks = memory_new(keys->count, sizeof(Input));
    for (size_t i = 0; i < keys->count; i++)
        keys->ticks[i].buttons = answer->route[i];
    if (answer->verdict != VERDICT_WON) answer_explain(answer, &run->level, shortfall);
    solver_free(solver);
    return true;
}

static void print_line(const Run *run, Buffer *line, void (*write)(const Run *, Buffer *)) {
    buffer_clear(line);
    write(run, line);
    fputs(line->bytes, stdout);
}

static void play(Run *run, const Call *call, const KeysFile *keys) {
    int64_t ticks = call->keys || call->bot ? (int64_t)keys->count : DEFAULT_TICKS;
    if (call->ticks != UNSET) ticks = call->ticks;
    Buffer line = {0};
    print_line(run, &line, trace_header);
    for (size_t i = 0; i < (size_t)ticks; i++) {
        run_tick(run, i < keys->count ? keys->ticks[i] : (Input){0});
        if (call->trace) print_line(run, &line, trace_row);
    }
    if (!call->trace) print_line(run, &line, trace_row);
    buffer_free(&line);
}

static bool write_picture(FILE *file, const void *image) {
    return png_write_image(file, image);
}

static bool save_frame(const Run *run, const char *path, Error *error) {
    Theme theme;
    Canvas canvas = canvas_new(run->setup.view.x, run->setup.view.y);
    bool saved = theme_load(&theme, error);
    if (saved) {
        run_draw(run, &canvas, &theme, 1);
        saved = file_fill(path, write_picture, canvas_finish(&canvas), error);
    }
    canvas_free(&canvas);
    theme_free(&theme);
    return saved;
}

static bool start(Run *run, const Call *call, Error *error) {
    if (!call->level_file) return run_start(run, call->launch, error);
    LevelFile file;
    bool started = level_file_open(&file, call->level_file, false, error) &&
                   (!call->png || level_file_spares(&file, call->png, false, error));
    started = started && run_start_on(run, call->launch, level_file_take(&file), error);
    level_file_close(&file);
    return started;
}

static bool run_game(const Flag *flags, const char *const *operands, Error *error) {
    Call call = {.ticks = UNSET};
    if (!launch_set_game(&call.launch, baldosa_product.games, operands[0], error)) return false;
    for (; flags->letter; flags++)
        if (!apply(&call, *flags, error)) return false;
    if (call.bot && call.keys)
        return error_set(error, ERROR_CALL, "choose one of --keys and --bot");
    KeysFile keys = {0};
    Run run = {0};
    Error shortfall = {0};
    bool done = (!call.keys || read_keys(&keys, call.keys, error)) && start(&run, &call, error) &&
                (!call.bot || ask_bot(&keys, &run, &shortfall, error));
    if (done) play(&run, &call, &keys);
    done = done && (!call.png || save_frame(&run, call.png, error));
    run_free(&run);
    keys_file_free(&keys);
    if (done) *error = shortfall;
    return !error->kind;
}

static const struct option options[] = {
    {"level", required_argument, NULL, 'l'}, {"seed", required_argument, NULL, 's'},
    {"set", required_argument, NULL, 'e'},   {"keys", required_argument, NULL, 'k'},
    {"bot", no_argument, NULL, 'b'},         {"ticks", required_argument, NULL, 'n'},
    {"png", required_argument, NULL, 'p'},   {"trace", no_argument, NULL, 't'},
    {"help", no_argument, NULL, 'h'},        {0},
};

const CommandSpec run_command = {
    "run",      "play a game with no window, to trace it or save a frame",
    options,    {"game to run"},
    print_help, run_game};
