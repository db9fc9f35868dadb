// Play allocates nothing. AddressSanitizer's hooks do the counting, so only its build can tell.
#include "support/check.h"
#include "support/playing.h"

#ifdef BALDOSA_SANITIZE
// NOLINTNEXTLINE: the sanitizer's own name, which GCC has no header for.
int __sanitizer_install_malloc_and_free_hooks(void (*allocated)(const volatile void *, size_t),
                                              void (*freed)(const volatile void *));

static volatile int allocations;

static void count_allocation([[maybe_unused]] const volatile void *memory,
                             [[maybe_unused]] size_t size) {
    allocations++;
}

static void ignore_freeing([[maybe_unused]] const volatile void *memory) {
}

static int allocations_in_play(const char *address, const Theme *theme) {
    Run run = start_run(address);
    run.debugs = true;
    Canvas canvas = canvas_new(run.setup.view.x, run.setup.view.y);
    Viewport whole = canvas.viewport;
    Random random = random_from_seed(1);
    Buttons held = 0;
    int before = allocations;
    for (int tick = 0; tick < 400; tick++) {
        if (tick % 12 == 0) held = BUTTON_RIGHT | (random_next(&random) & (BUTTON_A | BUTTON_B));
        run_tick(&run, (Input){held});
        canvas.viewport = whole;
        run_draw(&run, &canvas, theme, 0.5F);
        canvas_finish(&canvas);
    }
    int made = allocations - before;
    canvas_free(&canvas);
    run_free(&run);
    return made;
}

// The bot's route meets bonuses, mushrooms and the win. Only some of its ticks are drawn.
static int allocations_on_the_way_to_a_win(const char *address, const Theme *theme) {
    Run run = start_run(address);
    Solver *solver = nullptr;
    const Answer *answer = solve(&solver, &run, DEFAULT_PATIENCE);
    Canvas canvas = canvas_new(run.setup.view.x, run.setup.view.y);
    Viewport whole = canvas.viewport;
    int before = allocations;
    for (int tick = 0; tick < answer->length; tick++) {
        run_tick(&run, (Input){answer->route[tick]});
        if ((answer->length - 1 - tick) % (answer->length / 40 + 1)) continue;
        run.debugs = !run.debugs;
        canvas.viewport = whole;
        run_draw(&run, &canvas, theme, 0.5F);
        canvas_finish(&canvas);
    }
    int made = allocations - before;
    check_int(run_result(&run).outcome, OUTCOME_WON);
    canvas_free(&canvas);
    solver_free(solver);
    run_free(&run);
    return made;
}

TEST(ticking_and_drawing_allocate_nothing) {
    static const char *const to_win[] = {"forest/2-3",   "forest/random", "breakout/1-4",
                                         "breakout/3-4", "breakout/4-5",  "explore"};
    static const char *const addresses[] = {
        "platformer/1-3", "platformer/2-2",    "platformer/2-3",
        "platformer/3-2", "platformer/random", "platformer/classic",
        "forest/classic", "breakout/classic",  "explore/random"};
    __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_freeing);
    Theme theme;
    assert_true(theme_load(&theme, &(Error){}));
    assert_true(allocations > 0);
    for (int i = 0; i < COUNT(addresses); i++)
        check_int(allocations_in_play(addresses[i], &theme), 0);
    for (int i = 0; i < COUNT(to_win); i++)
        check_int(allocations_on_the_way_to_a_win(to_win[i], &theme), 0);
    theme_free(&theme);
}
#else
TEST(ticking_and_drawing_allocate_nothing) {
    skip();
}
#endif

RUN_TESTS(CASE(ticking_and_drawing_allocate_nothing))
