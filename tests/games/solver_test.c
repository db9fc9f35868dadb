// The route solver, on the platformer.
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"
#include "support/sketch.h"

#include <string.h>

static const char hurdles[] = "......................\n"
                              "............#.........\n"
                              ".......#....#.......G.\n"
                              "S...^..#..B.#..-...###\n"
                              "##############.....###\n";

static Verdict verdict_on(Sketch sketch) {
    Run run = sketch_play(sketch);
    Solver *solver = nullptr;
    const Answer *answer = solve(&solver, &run, 0);
    Verdict verdict = answer->verdict;
    check_int(replay(&run, answer), verdict == VERDICT_WON);
    solver_free(solver);
    run_free(&run);
    return verdict;
}

TEST(it_finds_a_use_for_everything_that_a_level_can_hold) {
    static const Sketch levels[] = {
        {hurdles},
        {hurdles, .is_classic = true},
        {hurdles, .cell = 7},
        {hurdles, .cell = 64},
        {"..G\n..#\n..#\n..#\n..#\nSJ#\n###\n"},
        {"#S#\n#x#\n#x#\n#.#\n#G#\n###\n"},
        {"#S#\n#-#\n#.#\n#G#\n###\n"},
        {"S.....V.....G\n##.........##\n"},
        {"S.............G\n##...........##\n",
         .objects =
             "<object type='platform' x='56' y='16'><polyline points='0,0 128,0'/></object>"},
        {"#####\n..#..\nS.#.G\n#####\n", .settings = PROPERTY("wrap", "true")},
    };
    for (int i = 0; i < COUNT(levels); i++)
        if (verdict_on(levels[i]) != VERDICT_WON) fail_msg("not won:\n%s", levels[i].rows);
}

static void check_explained(const char *rows, int64_t patience, Verdict verdict,
                            const char *words) {
    Run run = sketch_play((Sketch){rows});
    Solver *solver = nullptr;
    const Answer *answer = solve(&solver, &run, patience);
    check_int(answer->verdict, verdict);
    Error error = {};
    assert_false(answer_explain(answer, &run.level, &error));
    check_contains(error.message, words);
    assert_in_range(answer->percent, 1, 99);
    assert_false(replay(&run, answer));
    check_int(answer->reached.x, (int)feet_of(&run).x / 16);
    solver_free(solver);
    run_free(&run);
}

TEST(a_goal_that_is_walled_in_is_unreachable_whatever_the_patience) {
    const char *rows = "......###\n"
                       "......#.#\n"
                       "S.....#G#\n"
                       "#########\n";
    check_explained(rows, 0, VERDICT_UNREACHABLE,
                    "map.tmx: cannot be won: walls shut the goal off from the start; the nearest");
    check_explained(rows, 500, VERDICT_UNREACHABLE, "walls shut the goal off");
}

TEST(a_goal_that_is_too_high_is_unreachable_once_everything_has_been_tried) {
    const char *rows = ".G\n..\n..\n..\n..\n..\nS.\n##\n";
    check_explained(rows, 0, VERDICT_UNREACHABLE, "no way of playing reaches the goal");
    check_explained(rows, 2000, VERDICT_UNDECIDED, "undecided: the search for a way to win ran");
}

TEST(it_waits_out_a_death_that_has_already_happened) {
    Run run = sketch_play((Sketch){hurdles});
    hold_until(&run, BUTTON_RIGHT, EVENT_POP);
    Solver *solver = nullptr;
    assert_true(replay(&run, solve(&solver, &run, 0)));
    solver_free(solver);
    run_free(&run);
}

TEST(a_goal_that_takes_a_death_to_reach_is_not_called_unreachable) {
    // The checkpoint reaches over the wall, and its foot is beside the goal.
    Run run = sketch_play(
        (Sketch){"########\n"
                 "...#....\n"
                 "S.^#...G\n"
                 "########\n",
                 .objects = "<object type='checkpoint' x='20' y='16' width='108' height='32'/>"});
    Solver *solver = nullptr;
    const Answer *answer = solve(&solver, &run, 0);
    assert_false(answer->is_walled_off);
    assert_true(replay(&run, answer));
    solver_free(solver);
    run_free(&run);
}

enum { WIDTH = 10, HEIGHT = 8 };

static char any_of(Random *random, const char *letters) {
    return letters[random_int(random, 0, (int)strlen(letters) - 1)];
}

// A jumble under a roof, with the start at the bottom left and the goal anywhere on the right.
static Run start_in_a_jumble(Random *random) {
    char rows[HEIGHT * (WIDTH + 1) + 1] = {};
    for (int i = 0; i < HEIGHT * (WIDTH + 1); i++) {
        int x = i % (WIDTH + 1);
        int y = i / (WIDTH + 1);
        if (x == WIDTH) rows[i] = '\n';
        else if (y == 0 || y == HEIGHT - 1) rows[i] = '#';
        else rows[i] = any_of(random, x && random_percent(random, 22) ? "######x-/`ad^JC=" : ".");
    }
    rows[(HEIGHT - 2) * (WIDTH + 1)] = 'S';
    rows[random_int(random, 1, HEIGHT - 2) * (WIDTH + 1) + WIDTH - 1] = 'G';
    return sketch_play((Sketch){rows, .is_classic = random_percent(random, 20)});
}

static bool wins_by_mashing(Run *run, Random *random) {
    for (int move = 0; move < 1500 && !run_is_over(run); move++) {
        Buttons buttons = random_percent(random, 65) ? BUTTON_RIGHT : BUTTON_LEFT;
        if (random_percent(random, 55)) buttons |= random_percent(random, 80) ? BUTTON_A : BUTTON_B;
        hold_for(run, buttons, random_int(random, 1, 16));
    }
    return run_result(run).outcome == OUTCOME_WON;
}

TEST(a_level_that_mashing_the_buttons_wins_is_never_called_unreachable) {
    static const int64_t patiences[] = {1, 40, 1000, 0};
    int verdicts[VERDICT_UNDECIDED + 1] = {};
    for (uint32_t seed = 0; seed < PLAIN_OR_SANITIZED(600, 150); seed++) {
        Random random = random_from_seed(seed);
        Run run = start_in_a_jumble(&random);
        bool is_winnable = wins_by_mashing(&run, &random);
        for (int i = 0; is_winnable && i < COUNT(patiences); i++) {
            run_restart(&run, 0);
            Solver *solver = nullptr;
            const Answer *answer = solve(&solver, &run, patiences[i]);
            if (answer->verdict == VERDICT_UNREACHABLE || answer->is_walled_off)
                fail_msg("seed %u, with a patience of %d", seed, (int)patiences[i]);
            check_int(replay(&run, answer), answer->verdict == VERDICT_WON);
            check_int(answer->percent == 100, answer->verdict == VERDICT_WON);
            verdicts[answer->verdict]++;
            solver_free(solver);
        }
        run_free(&run);
    }
    assert_true(verdicts[VERDICT_WON] > 10 && verdicts[VERDICT_UNDECIDED] > 10);
}

static void check_same_answer(const Answer *a, const Answer *b) {
    check_int(a->verdict, b->verdict);
    check_int(a->ticks_spent, b->ticks_spent);
    check_int(a->percent, b->percent);
    check_int(a->length, b->length);
    assert_memory_equal(a->route, b->route, (size_t)a->length * sizeof *a->route);
    assert_memory_equal(a->trail, b->trail, (size_t)a->length * sizeof *a->trail);
}

TEST(any_slicing_gives_the_same_answer_while_the_run_plays_on_undisturbed) {
    Random random = random_from_seed(1);
    for (int round = 0; round < 30; round++) {
        Run run = start_in_a_jumble(&random);
        Puzzle puzzle = run_puzzle(&run);
        puzzle.patience = 5000;
        Solver *sliced = solver_new(puzzle, &(Error){});
        Solver *whole = nullptr;
        uint32_t hash = run_hash(&run);
        const Answer *expected = solve(&whole, &run, puzzle.patience);
        check_int(run_hash(&run), hash);
        while (!solver_run(sliced, random_int(&random, 0, 20 * round + 1))->verdict)
            hold_for(&run, BUTTON_RIGHT, 1);
        check_same_answer(solver_run(sliced, 1), expected);
        solver_free(sliced);
        solver_free(whole);
        run_free(&run);
    }
}

TEST(there_is_no_search_without_a_goal_or_a_bot) {
    Run run = start_run("platformer/classic");
    Puzzle puzzle = run_puzzle(&run);
    Error error = {};
    assert_null(solver_new(puzzle, &error));
    check_contains(error.message, "the level has no goal");
    puzzle.game = &(Game){.name = "patience"};
    assert_null(solver_new(puzzle, &error));
    check_contains(error.message, "patience has no bot");
    run_free(&run);
}

RUN_TESTS(CASE(it_finds_a_use_for_everything_that_a_level_can_hold),
          CASE(a_goal_that_is_walled_in_is_unreachable_whatever_the_patience),
          CASE(a_goal_that_is_too_high_is_unreachable_once_everything_has_been_tried),
          CASE(it_waits_out_a_death_that_has_already_happened),
          CASE(a_goal_that_takes_a_death_to_reach_is_not_called_unreachable),
          CASE(a_level_that_mashing_the_buttons_wins_is_never_called_unreachable),
          CASE(any_slicing_gives_the_same_answer_while_the_run_plays_on_undisturbed),
          CASE(there_is_no_search_without_a_goal_or_a_bot))
