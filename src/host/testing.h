// For a game's tests, which play it with no window.
#pragma once

#include "app/product.h"
#include "play/run.h"

#include <stdio.h>
#include <stdlib.h>

// Starts the game's level of that name, or else says why not and exits. End it with run_free().
static inline Run test_start(const char *level) {
    Launch launch = launch_default(baldosa_product.games[0]);
    Run run;
    Error error = {};
    if (launch_set_level(&launch, level, &error) && run_start(&run, launch, &error)) return run;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

static inline void test_hold(Run *run, Buttons buttons, int ticks) {
    for (int i = 0; i < ticks; i++)
        run_tick(run, (Input){buttons});
}

// Presses each of some BUTTON_LETTERS for a tick, such as "RRUA", and waits after each.
static inline void test_tap(Run *run, const char *letters, int ticks_between) {
    for (; *letters; letters++) {
        test_hold(run, button_of_letter(*letters), 1);
        test_hold(run, 0, ticks_between);
    }
}
