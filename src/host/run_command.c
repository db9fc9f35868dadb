#include "host/run_command.h"

#include "app/product.h"
#include "base/memory.h"
#include "base/string.h"
#include "host/files.h"
#include "play/keys_file.h"
#include "play/trace.h"

#include <getopt.h>
#include <stdio.h>

static const char usage[] =
    "Usage: baldosa run GAME [OPTION]...\n"
    "Plays a game with no window, and prints its last state.\n"
    "\n"
    "  --level NAME    the level (default: the game's first)\n"
    "  --seed N        the seed, from 0 to 4294967295 (default: 1)\n"
    "  --set OPTION=N  set one of the game's options; may be repeated\n"
    "  --keys FILE     take the input from a tab-separated file with a header: a \"keys\"\n"
    "                  column of the letters " BUTTON_LETTERS " or -, a row for each tick\n"
    "  --ticks N       run this many ticks (default: as many as --keys has, or else 600)\n"
    "  --trace         print a header, and a row after each tick\n"
    "  --png FILE      save the last frame\n"
    "  --help          show this\n";

enum { DEFAULT_TICKS = 600, UNSET = -1 };
// What getopt_long calls an argument that is not an option.
enum { GAME_NAME = 1 };

typedef struct {
    Launch launch;
    const char *keys, *png;
    int64_t ticks;
    bool trace, help;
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

typedef struct {
    int letter;
    const char *value;
} Flag;

static bool apply(Call *call, Flag flag, Error *error) {
    switch (flag.letter) {
    case 'l': return launch_set_level(&call->launch, flag.value, error);
    case 's': return launch_set_seed(&call->launch, flag.value, error);
    case 'o': return launch_set_option(&call->launch, flag.value, error);
    case 'k': call->keys = flag.value; return true;
    case 'p': call->png = flag.value; return true;
    case 't': call->trace = true; return true;
    default:
        return string_to_number(flag.value, 0, INT32_MAX, &call->ticks) ||
               error_set(error, ERROR_CALL,
                         "--ticks must be a whole number from 0 to %d, not \"%s\"", INT32_MAX,
                         flag.value);
    }
}

// `flags` has room for one an argument.
static bool collect_flags(int count, char **arguments, Flag *flags, Call *call, Error *error) {
    static const struct option known[] = {
        {"level", required_argument, NULL, 'l'},
        {"seed", required_argument, NULL, 's'},
        {"set", required_argument, NULL, 'o'},
        {"keys", required_argument, NULL, 'k'},
        {"ticks", required_argument, NULL, 'n'},
        {"png", required_argument, NULL, 'p'},
        {"trace", no_argument, NULL, 't'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    for (int at = 1, letter = 0; (letter = getopt_long(count, arguments, "-:h", known, NULL)) >= 0;
         at = optind) {
        if (letter == ':') return error_set(error, ERROR_CALL, "%s needs a value", arguments[at]);
        if (letter == '?')
            return error_set(error, ERROR_CALL, "there is no option %s", arguments[at]);
        if (letter == 'h') call->help = true;
        else *flags++ = (Flag){letter, optarg};
    }
    for (; optind < count; optind++)
        *flags++ = (Flag){GAME_NAME, arguments[optind]};
    return true;
}

// The game comes first, wherever it was written, since the other flags depend on it.
static bool apply_flags(Call *call, const Flag *flags, Error *error) {
    for (const Flag *flag = flags; flag->letter; flag++) {
        if (flag->letter != GAME_NAME) continue;
        if (call->launch.game)
            return error_set(error, ERROR_CALL, "one game is enough; \"%s\" is extra", flag->value);
        if (!launch_set_game(&call->launch, baldosa_product.games, flag->value, error))
            return false;
    }
    if (!call->launch.game) return error_set(error, ERROR_CALL, "name the game to run");
    for (const Flag *flag = flags; flag->letter; flag++)
        if (flag->letter != GAME_NAME && !apply(call, *flag, error)) return false;
    return true;
}

static bool read_call(Call *call, int count, char **arguments, Error *error) {
    Flag *flags = memory_new((size_t)count, sizeof *flags);
    bool understood = collect_flags(count, arguments, flags, call, error) &&
                      (call->help || apply_flags(call, flags, error));
    free(flags);
    return understood;
}

static bool read_keys(KeysFile *keys, const char *path, Error *error) {
    Buffer text = {0};
    bool read = file_read(path, &text, error) && keys_file_parse(keys, path, &text, error);
    buffer_free(&text);
    return read;
}

static void print_line(const Run *run, Buffer *line, void (*write)(const Run *, Buffer *)) {
    buffer_clear(line);
    write(run, line);
    fputs(line->bytes, stdout);
}

static void play(Run *run, const Call *call, const KeysFile *keys) {
    int64_t ticks = call->keys ? (int64_t)keys->count : DEFAULT_TICKS;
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

static bool save_frame(const Run *run, const char *path, Error *error) {
    Theme theme;
    Buffer png = {0};
    Canvas canvas = canvas_new(run->setup.view.x, run->setup.view.y);
    bool saved = theme_load(&theme, error);
    if (saved) {
        run_draw(run, &canvas, &theme, 1);
        image_encode(canvas_finish(&canvas), &png);
        saved = file_write(path, &png, error);
    }
    canvas_free(&canvas);
    buffer_free(&png);
    theme_free(&theme);
    return saved;
}

bool run_command(int count, char **arguments, Error *error) {
    Call call = {.ticks = UNSET};
    if (!read_call(&call, count, arguments, error)) return false;
    if (call.help) {
        print_help();
        return true;
    }
    KeysFile keys = {0};
    Run run = {0};
    bool done =
        (!call.keys || read_keys(&keys, call.keys, error)) && run_start(&run, call.launch, error);
    if (done) play(&run, &call, &keys);
    done = done && (!call.png || save_frame(&run, call.png, error));
    run_free(&run);
    keys_file_free(&keys);
    return done;
}
