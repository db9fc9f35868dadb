// Plays the game with no window, a tick at a time. Run it with: ctest --test-dir build
#include <baldosa.h>

#include <assert.h>

// Holds Right for up to twenty seconds, and jumps every so many ticks, if that is not zero.
static Outcome play(uint32_t jump_every) {
    Run run = test_start("1");
    while (run.tick < 20 * 60 && !run_is_over(&run)) {
        bool jumps = jump_every && run.tick % jump_every == 0;
        run_tick(&run, (Input){BUTTON_RIGHT | (jumps ? BUTTON_A : 0U)});
    }
    Outcome outcome = run_result(&run).outcome;
    run_free(&run);
    return outcome;
}

int main() {
    assert(play(0) == OUTCOME_LOST);

    // Some steady rhythm of jumps reaches the flag.
    int wins = 0;
    for (uint32_t every = 2; every < 120; every++)
        wins += play(every) == OUTCOME_WON;
    printf("%d rhythms win\n", wins);
    assert(wins > 0);
    return 0;
}
