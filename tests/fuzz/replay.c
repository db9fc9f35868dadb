// A replay's bytes, behind a right check. One that starts with "I" is instead input to record, and
// its replay must then verify.
#include "visitor.h"

#include "play/address.h"
#include "play/replay.h"

#include <stdlib.h>

enum { MOST_LEVELS = 64, MOST_TICKS = 600 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Opening a level takes far longer than reading a replay, so each is kept.
static Run *run_for(Launch launch) {
    static Run runs[MOST_LEVELS];
    Run *run = runs;
    while (run->launch.level && run->launch.level != launch.level)
        run++;
    if (!run->launch.level && !run_start(run, launch, &(Error){})) abort();
    run->launch = launch;
    run_restart(run, launch.seed);
    return run;
}

static void receive(const uint8_t *data, size_t size) {
    Replay replay;
    Error error = {};
    bool is_read = replay_read(&replay, (Code){CODE_REPLAY, {(char *)data, size}},
                               baldosa_product.games, size % 2, &error);
    if (!is_read && !*error.message) abort();
    const LevelSpec *level = replay.history.launch.level;
    if (is_read && level && level->file && !level->maker)
        replay_verify(&replay, run_for(replay.history.launch), MOST_TICKS);
    replay_free(&replay);
    if (visitor_wants(data, size)) visitor_receive(CODE_REPLAY, data, size, size % 2);
}

// Each three bytes are buttons and how long they are held, or a pointer, or a rewind.
static void record(History *history, Run *run, const uint8_t *data, size_t size) {
    Input input = {};
    for (const uint8_t *at = data; at + 3 <= data + size && run->tick < MOST_TICKS; at += 3) {
        if (at[0] == UINT8_MAX && run->played > at[1]) {
            history_seek(history, run, run->played - at[1] - 1);
            history_cut(history, run);
        } else if (at[0] >> BUTTON_COUNT)
            input = (Input){input.buttons, at[0] & 1, iv2(at[1] * (at[0] - 192), at[2])};
        else input.buttons = at[0];
        for (int i = at[0] >> BUTTON_COUNT ? 0 : at[1] % 64; i >= 0; i--)
            history_record(history, run, input);
    }
}

static void check_round_trip(const uint8_t *data, size_t size) {
    static const char *const addresses[] = {"platformer/classic", "breakout/classic?lives=1",
                                            "forest/classic"};
    Launch launch;
    History history = {};
    Buffer text = {};
    Code code = {};
    Replay replay = {};
    Error error = {};
    if (!address_parse(&launch, baldosa_product.games, addresses[size % 3], &error)) abort();
    Run *run = run_for(launch);
    history_begin(&history, run);
    record(&history, run, data, size);
    if (!replay_write(&history, run, true, &text, &error) ||
        !code_read(&code, text.bytes, text.size, &error) ||
        !replay_read(&replay, code, baldosa_product.games, true, &error) ||
        !replay_verify(&replay, run, MAX_REPLAY_LENGTH) || replay.obstacle.kind)
        abort();
    replay_free(&replay);
    buffer_free(&code.bytes);
    buffer_free(&text);
    history_free(&history);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size && *data == 'I') check_round_trip(data + 1, size - 1);
    else receive(data, size);
    return 0;
}
