#include "host/arguments.h"

#include "app/product.h"
#include "base/file.h"
#include "host/report.h"
#include "play/replay.h"

static void print_help() {
    fputs(
        "replay FILE [OPTION]...\n"
        "Plays a replay again, checks it, and prints its last state. The file may also hold a link.\n"
        "\n"
        "  --trace     print a header, and a row after each tick\n"
        "  --png FILE  save the last frame\n"
        "  --help      show this\n"
        "\n"
        "It fails, with the replay's level and result, if this release would play it differently.\n",
        stdout);
}

static bool read_replay(Replay *replay, const char *path, Error *error) {
    Buffer text = {};
    Code code = {};
    Error cause = {};
    bool is_read = file_read(path, &text, error) &&
                   ((code_read(&code, text.bytes, text.size, &cause) &&
                     replay_read(replay, code, baldosa_product.games, false, &cause)) ||
                    error_set(error, cause.kind, "%s: %s", path, cause.message));
    buffer_free(&code.bytes);
    buffer_free(&text);
    return is_read;
}

static bool verify(Replay *replay, Run *run, const char *path, Error *error) {
    if (!replay->obstacle.kind && run_start(run, replay->history.launch, &replay->obstacle))
        replay_verify(replay, run, MAX_REPLAY_LENGTH);
    return !replay->obstacle.kind ||
           error_set(error, ERROR_DATA, "%s: %s\n%s: cannot be played, because %s", path,
                     replay->story.bytes, path, replay->obstacle.message);
}

// Every tick is made in full this time, so that the last frame has its effects.
static void play(History *history, Run *run, bool traces) {
    history_attach(history, run);
    while (run->tick < history->last_tick) {
        run_tick(run, history_input(history, run->tick + 1));
        if (traces) report_row(run);
    }
}

static bool replay_file(const Flag *flags, const char *const *operands, Error *error) {
    const char *png = nullptr;
    if (!flag_png(flags, 'p', &png, error)) return false;
    bool traces = flag_value(flags, 't');
    if (png && file_is_same(png, operands[0]))
        return error_set(error, ERROR_FILE, "%s: is the replay; choose another name", png);
    Replay replay = {};
    Run run = {};
    bool done =
        read_replay(&replay, operands[0], error) && verify(&replay, &run, operands[0], error);
    if (done) {
        run.is_own = replay.parcel; // as it was for `run`, whose frames have no caption
        report_header(&run);
        if (traces || png) play(&replay.history, &run, traces);
        if (!traces) report_row(&run);
    }
    done = done && (!png || report_frame(&run, png, error));
    run_free(&run);
    replay_free(&replay);
    return done;
}

static const struct option options[] = {
    {"trace", no_argument, nullptr, 't'},
    {"png", required_argument, nullptr, 'p'},
    {"help", no_argument, nullptr, 'h'},
    {},
};

const CommandSpec replay_command = {"replay",   "play a replay again, and check it",
                                    options,    {"replay to play"},
                                    print_help, replay_file};
