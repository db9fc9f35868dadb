// Plays the game with no window, a tick at a time. Run it with: ctest --test-dir build
#include <baldosa.h>

#include <assert.h>

// Holds Right for up to twenty seconds, and jumps every so many ticks, if that is not zero.
static Outcome play(Run *run, uint32_t jump_every) {
    run_restart(run, DEFAULT_SEED);
    while (run->tick < 20 * 60 && !run_is_over(run)) {
        bool jumps = jump_every && run->tick % jump_every == 0;
        run_tick(run, (Input){BUTTON_RIGHT | (jumps ? BUTTON_A : 0U)});
    }
    return run_result(run).outcome;
}

static void test_level(Run *run) {
    assert(!tune_mistake(run->setup.tune));
    assert(play(run, 0) == OUTCOME_LOST);

    // Some steady rhythm of jumps reaches the flag.
    uint32_t every = 2;
    while (every < 120 && play(run, every) != OUTCOME_WON)
        every++;
    Score coins = run_scores(run).list[0];
    printf("%s: a jump every %u ticks takes %s coins\n", run->launch.level->file, every,
           score_text(coins).text);
    assert(run_result(run).outcome == OUTCOME_WON);
    assert(coins.value > 0 && coins.value <= coins.out_of);
}

int main() {
    for (const LevelSpec *level = baldosa_product.games[0]->levels; level->name; level++) {
        Run run = test_start(level->name);
        test_level(&run);
        run_free(&run);
    }
    return 0;
}
