// The paddle outside the classic rules: steering, aim, and the bonuses that change it.
#include "games/bricks.h"

static Run play_with(Bonus bonus, const char *bricks) {
    Run run = play_bricks(bricks, "");
    bonus_drop(game_of(&run), bonus, v2(280, 410));
    hold_for(&run, 0, 1);
    return run;
}

static double lean_of(const Run *run) {
    return fmod(heading(run) + 180, 360) - 180;
}

TEST(keys_start_gently_reach_660_a_second_and_stop_dead) {
    Run run = play_bricks("d", "");
    hold_for(&run, BUTTON_RIGHT, 1);
    check_near(figure(&run, "paddle_x"), 281.25, 0);
    hold_for(&run, BUTTON_RIGHT, 9);
    double x = figure(&run, "paddle_x");
    hold_for(&run, BUTTON_RIGHT, 5);
    hold_for(&run, 0, 5);
    check_near(figure(&run, "paddle_x"), x + 55, 0);
    hold_for(&run, BUTTON_RIGHT, 60);
    check_near(figure(&run, "paddle_x"), 520, 0);
    run_free(&run);
}

TEST(where_the_ball_lands_sets_its_way_from_10_to_62_degrees_whichever_way_it_came) {
    Run run = play_bricks("d", "");
    double last = -90;
    for (int x = 240; x <= 320; x++) {
        throw_through(&run, v2((float)x + 0.1F, 407), 130);
        double lean = lean_of(&run);
        throw_through(&run, v2((float)x + 0.1F, 407), 200);
        check_near(lean_of(&run), lean, 0.01);
        assert_true(lean >= last && (lean > 0) == (x >= 280));
        if (abs(x - 280) < 6) check_near(fabs(lean), 10, 0.01);
        if (abs(x - 280) == 40) check_near(fabs(lean), 62, 0.3);
        last = lean;
    }
    run_free(&run);
}

TEST(a_paddle_that_is_put_on_top_of_the_ball_sends_it_up_once) {
    Run run = play_bricks("d", "");
    for (int x = 10; x < 80; x += 3)
        for (int y = 404; y < 420; y += 3) {
            run_restart(&run, 1);
            put_ball(&run, v2_from(iv2(x, y)), 200);
            int bounces = 0;
            for (int tick = 0; tick < 20; tick++) {
                run_tick(&run, (Input){0, true, iv2(0, 0)});
                check_balls(game_of(&run), "under the paddle");
                bounces += count_events(&run, EVENT_PADDLE);
            }
            check_int(bounces, 1);
            assert_true(figure(&run, "ball_y") < 400);
        }
    run_free(&run);
}

TEST(a_stuck_ball_rides_where_it_landed_until_it_is_served_or_two_seconds_pass) {
    Run run = play_with(BONUS_STICKY, "d");
    throw_through(&run, v2(300, 407), 200);
    hold_for(&run, BUTTON_LEFT, 10);
    check_near(figure(&run, "ball_x") - figure(&run, "paddle_x"), 20, 0.01);
    check_int(hold_until(&run, 0, EVENT_SERVE), 110);
    check_near(heading(&run), 29.5, 0.1);
    throw_through(&run, v2((float)figure(&run, "paddle_x") - 20, 407), 160);
    check_int(hold_until(&run, BUTTON_A, EVENT_SERVE), 1);
    check_near(heading(&run), 330.5, 0.1);
    run_free(&run);
}

static bool meets_a_ball(Run *run, Input input) {
    put_ball(run, v2((float)figure(run, "paddle_x"), 405), 170);
    run_tick(run, input);
    return count_events(run, EVENT_PADDLE);
}

TEST(a_ghost_paddle_is_solid_until_it_has_been_still_for_half_a_second) {
    Run run = play_with(BONUS_GHOST, "d");
    hold_for(&run, 0, 28);
    assert_true(meets_a_ball(&run, (Input){}));
    assert_false(meets_a_ball(&run, (Input){}));
    bonus_drop(game_of(&run), BONUS_LIFE, v2(280, 420));
    rest_for(&run, 30);
    check_near(figure(&run, "lives"), 3, 0);
    assert_true(meets_a_ball(&run, (Input){BUTTON_LEFT}));
    run_free(&run);
}

TEST(a_ghost_paddle_stays_solid_while_keys_or_a_stick_push_it_against_a_wall) {
    for (int has_stick = 0; has_stick < 2; has_stick++) {
        Run run = play_with(BONUS_GHOST, "d");
        Input input = {has_stick ? 0U : BUTTON_LEFT, has_stick};
        for (int tick = 0; tick < 120; tick++) {
            input.pointer = breakout_game.nudge(run.state, v2(-1, 0));
            run_tick(&run, input);
        }
        check_near(figure(&run, "paddle_x"), 40, 0);
        assert_true(meets_a_ball(&run, input));
        run_free(&run);
    }
}

TEST(a_shot_takes_one_hit_off_the_lowest_brick_in_its_way_and_stops_at_a_wall) {
    Run run = play_with(BONUS_GUN, ".......d\n.......#\n.......d\n.......c");
    run_tick(&run, (Input){0, true, iv2(300, 0)});
    hold_until(&run, 0, EVENT_CRACK);
    check_int(hold_until(&run, 0, EVENT_BRICK), 32);
    assert_true(!stands_at(&run, 7, 3) && stands_at(&run, 7, 2));
    hold_for(&run, 0, 400);
    assert_true(!stands_at(&run, 7, 2) && stands_at(&run, 7, 1) && stands_at(&run, 7, 0));
    run_free(&run);
}

RUN_TESTS(CASE(keys_start_gently_reach_660_a_second_and_stop_dead),
          CASE(where_the_ball_lands_sets_its_way_from_10_to_62_degrees_whichever_way_it_came),
          CASE(a_paddle_that_is_put_on_top_of_the_ball_sends_it_up_once),
          CASE(a_stuck_ball_rides_where_it_landed_until_it_is_served_or_two_seconds_pass),
          CASE(a_ghost_paddle_is_solid_until_it_has_been_still_for_half_a_second),
          CASE(a_ghost_paddle_stays_solid_while_keys_or_a_stick_push_it_against_a_wall),
          CASE(a_shot_takes_one_hit_off_the_lowest_brick_in_its_way_and_stops_at_a_wall))
