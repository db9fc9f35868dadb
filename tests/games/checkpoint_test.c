// The platformer's deaths, checkpoints, timer and bookmarks.
#include "support/check.h"
#include "support/playing.h"
#include "support/sketch.h"

#include <string.h>

// Holding Right takes two coins and both checkpoints, and ends in the pit.
static const char course[] = "........x...........o...\n"
                             "........................\n"
                             "S.o.C.o.C.......B.....G.\n"
                             "###########...##########\n";

static double score_of(const Run *run, int which) {
    return run_scores(run).list[which].value;
}

TEST(a_death_is_half_a_second_and_then_play_goes_on_from_the_start) {
    Run run = sketch_play((Sketch){"S...G\n"
                                   "##..#\n"});
    hold_until(&run, BUTTON_RIGHT, EVENT_POP);
    assert_false(run_is_over(&run));
    check_int(hold_until(&run, BUTTON_RIGHT, EVENT_RESPAWN), 30);
    check_near(feet_of(&run).x, 8, 0);
    check_near(figure(&run, "vx"), 0, 0);
    check_near(score_of(&run, SCORED_FALLS), 1, 0);
    run_free(&run);
}

TEST(under_classic_rules_a_death_is_the_end) {
    Run run = sketch_play((Sketch){"S.^.G\n#####\n", true});
    hold_until(&run, BUTTON_RIGHT, EVENT_DIE);
    check_int(run_result(&run).outcome, OUTCOME_LOST);
    run_free(&run);
}

TEST(a_respawn_is_at_the_last_checkpoint_and_keeps_the_coins) {
    Run run = sketch_play((Sketch){course});
    hold_until(&run, BUTTON_RIGHT, EVENT_RESPAWN);
    check_near(feet_of(&run).x, 8 * 16 + 8, 0);
    check_near(feet_of(&run).y, 48, 0);
    hold_for(&run, BUTTON_LEFT, 90);
    check_near(figure(&run, "checkpoint"), 2, 0);
    check_near(figure(&run, "coins"), 2, 0);
    run_free(&run);
}

TEST(a_respawn_puts_back_blocks_and_creatures) {
    Run run = sketch_play((Sketch){course});
    for (int life = 0; life < 2; life++) {
        put_feet(&run, 8 * 16 + 8, 48);
        hold_until(&run, BUTTON_A, EVENT_BREAK);
        Rect beetle = box_of(&run, ACTOR_BEETLE);
        put_feet(&run, (float)rect_centre(beetle).x, (float)beetle.y);
        assert_true(hold_until(&run, 0, EVENT_STOMP) < 5);
        put_feet(&run, 200, 48);
        hold_until(&run, 0, EVENT_RESPAWN);
    }
    run_free(&run);
}

TEST(the_timer_runs_through_a_death_and_stops_for_a_pause_and_the_goal) {
    Run run = sketch_play((Sketch){course});
    int ticks = 1 + hold_until(&run, BUTTON_RIGHT, EVENT_RESPAWN);
    hold_for(&run, BUTTON_PAUSE, 1);
    hold_for(&run, 0, 100);
    hold_for(&run, BUTTON_PAUSE, 1);
    put_feet(&run, 340, 48);
    ticks += 1 + hold_until(&run, BUTTON_RIGHT, EVENT_WIN);
    hold_for(&run, BUTTON_RIGHT, 100);
    check_int(run_result(&run).outcome, OUTCOME_WON);
    check_int(score_of(&run, SCORED_TIME), ticks * 1000 / 60);
    run_free(&run);
}

TEST(playing_again_after_a_win_starts_from_nothing) {
    Run fresh = sketch_play((Sketch){course});
    Run run = sketch_play((Sketch){course});
    hold_until(&run, BUTTON_RIGHT, EVENT_RESPAWN);
    put_feet(&run, 360, 48);
    hold_until(&run, 0, EVENT_WIN);
    hold_for(&run, BUTTON_PAUSE, 1);
    hold_for(&run, 0, 1);
    check_int(run_hash(&run), run_hash(&fresh));
    run_free(&run);
    run_free(&fresh);
}

static void check_same_figures(const Run *a, const Run *b) {
    Description description = run_describe(a);
    for (const Figure *each = description.figures; each->name; each++)
        if (strcmp(each->name, "facing") != 0 && each->value != figure(b, each->name))
            fail_msg("%s is %g and %g", each->name, each->value, figure(b, each->name));
}

// Follows the bot to the first checkpoint, and then jumps off the world.
static void die_at_a_checkpoint(Run *run) {
    Solver *solver = nullptr;
    const Answer *answer = solve(&solver, run, 20000);
    for (int i = 0; i < answer->length && !count_events(run, EVENT_CHECKPOINT); i++)
        hold_for(run, answer->route[i], 1);
    solver_free(solver);
    put_feet(run, 8, 10000);
    hold_until(run, 0, EVENT_RESPAWN);
}

TEST(resuming_from_a_bookmark_plays_as_respawning_there_does) {
    static const char *const levels[] = {"platformer/1-1", "platformer/1-4", "platformer/2-3",
                                         "platformer/2-4", "platformer/3-2"};
    Random random = random_from_seed(1);
    for (int i = 0; i < COUNT(levels); i++) {
        Run run = start_run(levels[i]);
        Launch launch = run.launch;
        check_int(launch.game->bookmark(run.state, &run.level, launch.options), 0);
        die_at_a_checkpoint(&run);
        assert_true(launch.game->bookmark(run.state, &run.level, launch.options) > 0);
        Run resumed;
        assert_true(run_start(&resumed, launch, &(Error){}));
        for (int move = 0; move < 150; move++) {
            Buttons buttons = random_next(&random) % BUTTON_PAUSE;
            hold_for(&run, buttons, 15);
            hold_for(&resumed, buttons, 15);
            check_same_figures(&run, &resumed);
        }
        run_free(&run);
        run_free(&resumed);
    }
}

TEST(a_bookmark_from_a_longer_level_is_cut_to_fit) {
    Run run = start_run("platformer/1-1?checkpoint=9999&taken=2147483647");
    const int *counts = stage_of(&run.level)->counts;
    check_near(figure(&run, "checkpoint"), counts[ACTOR_CHECKPOINT], 0);
    check_near(figure(&run, "coins"), counts[ACTOR_COIN], 0);
    run_free(&run);
}

TEST(a_pause_in_the_tick_of_a_win_does_not_skip_the_result) {
    Run run = sketch_play((Sketch){"S...G\n#####\n"});
    int ticks = hold_until(&run, BUTTON_RIGHT, EVENT_WIN);
    run_restart(&run, 1);
    hold_for(&run, 0, 1);
    hold_for(&run, BUTTON_RIGHT, ticks - 1);
    hold_for(&run, BUTTON_RIGHT | BUTTON_PAUSE, 1);
    check_int(count_events(&run, EVENT_WIN), 1);
    hold_for(&run, 0, 5);
    check_int(run_result(&run).outcome, OUTCOME_WON);
    run_free(&run);
}

RUN_TESTS(CASE(a_death_is_half_a_second_and_then_play_goes_on_from_the_start),
          CASE(under_classic_rules_a_death_is_the_end),
          CASE(a_respawn_is_at_the_last_checkpoint_and_keeps_the_coins),
          CASE(a_respawn_puts_back_blocks_and_creatures),
          CASE(the_timer_runs_through_a_death_and_stops_for_a_pause_and_the_goal),
          CASE(playing_again_after_a_win_starts_from_nothing),
          CASE(resuming_from_a_bookmark_plays_as_respawning_there_does),
          CASE(a_bookmark_from_a_longer_level_is_cut_to_fit),
          CASE(a_pause_in_the_tick_of_a_win_does_not_skip_the_result))
