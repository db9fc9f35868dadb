// For tests of histories and replays.
#pragma once

#include "play/replay.h"
#include "support/check.h"
#include "support/playing.h"

// As a person plays: keys are held for a while, and now and then there is a pause.
static inline Input next_input(Random *random, const Run *run) {
    Input input = run->input;
    input.buttons &= ~(Buttons)BUTTON_PAUSE;
    if (random_percent(random, 8)) input.buttons = random_next(random) % BUTTON_PAUSE;
    if (random_int(random, 0, run->paused ? 8 : 150) == 0) input.buttons |= BUTTON_PAUSE;
    if (!run->launch.game->locate) return input;
    if (random_percent(random, 2)) input.has_pointer = !input.has_pointer;
    int reach = random_percent(random, 5) ? 300 : 9;
    if (random_percent(random, 50)) input.pointer.x += random_int(random, -reach, reach);
    if (random_percent(random, 30)) input.pointer.y += random_int(random, -reach, reach);
    return input;
}

// Until that many ticks have been played.
static inline void record_until(History *history, Run *run, Random *random, uint32_t moment) {
    while (run->played < moment)
        history_record(history, run, next_input(random, run));
}

// The caller frees it.
static inline Buffer code_of(const History *history, const Run *run) {
    Buffer text = {};
    Error error = {};
    if (!replay_write(history, run, true, &text, &error)) fail_msg("%s", error.message);
    return text;
}
