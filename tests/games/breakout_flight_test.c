// The course of a rally outside the classic rules: pace, combos, rockets and loops.
#include "games/bricks.h"

// Keeps the ball flying where it meets nothing, and returns how many such events there were.
static int hover_for(Run *run, int ticks, int kind) {
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        throw_through(run, v2(200, 330), 20);
        count += count_events(run, kind);
    }
    return count;
}

#define THREE_ROWS "dddddddddddddd\ndddddddddddddd\ndddddddddddddd\n"

TEST(the_ball_gains_a_hundredth_of_240_each_second_from_288_to_456_and_a_miss_resets_it) {
    Run run = play_bricks("d", "");
    hold_for(&run, 0, 600);
    for (int second = 0; second < 80; second++) {
        // A rocket would end the level.
        game_of(&run)->drought = 0;
        hover_for(&run, 30, EVENT_WIN);
        check_near(speed_of(&run), fmin(288 + 2.4 * second, 456), 0.01);
        hover_for(&run, 30, EVENT_WIN);
    }
    throw_through(&run, v2(20, 461), 160);
    hold_for(&run, BUTTON_A, 1);
    check_near(speed_of(&run), 288, 0.01);
    run_free(&run);
}

TEST(every_third_brick_raises_the_combo_up_to_five_until_the_paddle_is_met) {
    Run run = play_bricks(THREE_ROWS, "");
    const int points[] = {50,  50,  50,  100, 100, 100, 150, 150, 150,
                          200, 200, 200, 250, 250, 250, 250, 250};
    int score = 0;
    for (int i = 0; i < COUNT(points); i++) {
        strike_cell(&run, i % 14, 2 - i / 14);
        score += points[i];
        check_near(figure(&run, "score"), score, 0);
    }
    throw_through(&run, v2(5, 200), 300);
    check_near(figure(&run, "combo"), 5, 0);
    throw_through(&run, v2(280, 407), 160);
    strike_cell(&run, 9, 1);
    check_near(figure(&run, "score"), score + 50, 0);
    check_int(run_scores(&run).list[2].value, 17);
    run_free(&run);
}

TEST(a_win_scores_1000_for_each_life) {
    Run run = play_bricks("d", "");
    strike_cell(&run, 0, 0);
    check_near(figure(&run, "score"), 3050, 0);
    run_free(&run);
}

TEST(a_rocket_comes_after_three_seconds_without_harm_and_one_for_each_brick_up_to_twelve) {
    const char *levels[] = {"d", "d.d.d", THREE_ROWS};
    const int seconds[] = {4, 6, 12};
    for (int i = 0; i < COUNT(levels); i++) {
        Run run = play_bricks(levels[i], "");
        double bricks = figure(&run, "bricks");
        hold_for(&run, 0, 1000);
        check_int(hover_for(&run, 60 * seconds[i] - 1, EVENT_ROCKET), 0);
        check_int(hover_for(&run, 1, EVENT_ROCKET), 1);
        check_int(hover_for(&run, 30, EVENT_BRICK), 1);
        check_near(figure(&run, "bricks"), bricks - 1, 0);
        run_free(&run);
    }
}

TEST(harm_puts_the_rocket_off_unless_it_will_heal) {
    for (int heals = 0; heals < 2; heals++) {
        Run run = play_bricks(heals ? "z" : "c", "");
        hover_for(&run, 200, EVENT_ROCKET);
        strike_cell(&run, 0, 0);
        check_int(hover_for(&run, 60, EVENT_ROCKET), heals);
        run_free(&run);
    }
}

TEST(classic_has_no_rockets_combos_or_gain_in_speed) {
    Run run = start_run("breakout/classic");
    check_int(hover_for(&run, 3600, EVENT_ROCKET), 0);
    check_near(speed_of(&run), 240, 0.01);
    for (int x = 0; x < 10; x++)
        throw_through(&run, v2_from(iv2(20 + 40 * x, 107)), 20);
    check_near(figure(&run, "score"), 100, 0);
    run_free(&run);
}

// The player only keeps the ball in play.
static void check_won_within(const char *bricks, int seconds) {
    Run run = play_bricks(bricks, "");
    for (uint32_t seed = 1; seed <= 5; seed++) {
        run_restart(&run, seed);
        while (!run_is_over(&run) && run.tick < 60U * (uint32_t)seconds)
            follow_ball(&run, 0);
        check_int(run_result(&run).outcome, OUTCOME_WON);
    }
    run_free(&run);
}

TEST(the_last_brick_goes_within_five_seconds_and_a_walled_in_level_within_a_minute) {
    check_won_within("zE\nEE", 5);
    check_won_within("v#\n##", 5);
    check_won_within("!.E\n..E\nEEE", 10);
    check_won_within("cccccccccccccc\nzzzzzzzzzzzzzz\n" THREE_ROWS "EEEEEEEEEEEEEE", 60);
}

// With rockets held back, how many ticks pass before the paddle has the ball again.
static int ticks_to_return(Run *run) {
    for (int ticks = 1; ticks < 3600; ticks++) {
        game_of(run)->drought = 0;
        follow_ball(run, 0);
        check_balls(game_of(run), "a loop");
        if (count_events(run, EVENT_PADDLE) || count_events(run, EVENT_CATCH)) return ticks;
    }
    return 3600;
}

TEST(a_ball_shut_in_a_box_of_walls_is_brought_back_within_17_seconds_at_no_cost) {
    Run run = play_bricks("d\n..EEEE\n..E..#\n..E..@\n..EEEE", "");
    put_ball(&run, v2(160, 60), 45);
    assert_in_range(ticks_to_return(&run), 900, 1020);
    check_near(figure(&run, "ball_y"), 407, 0);
    check_near(figure(&run, "lives"), 3, 0);
    hold_until(&run, 0, EVENT_SERVE);
    run_free(&run);
}

// Mirrors alone would keep the ball on one diamond, between the middles of four bricks.
TEST(a_periodic_orbit_among_walls_is_broken_by_the_sixth_bounce) {
    Run run = play_bricks("dE\nEE\n....E\n\n\n\n..E...E\n\n\n\n....E", "");
    double slope = atan2(55, 65) * 180 / M_PI;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        run_restart(&run, seed);
        put_ball(&run, v2(152.5F, 97.5F), slope);
        for (int bounce = 1; bounce <= 6; bounce++) {
            hold_until(&run, 0, EVENT_CLANG);
            double across = fabs(figure(&run, "ball_vx")) / speed_of(&run);
            check_int(fabs(asin(across) * 180 / M_PI - slope) < 0.01, bounce < 6);
        }
        assert_in_range(ticks_to_return(&run), 1, 600);
    }
    run_free(&run);
}

static void scatter(char *rows, const char *letters, Random *random) {
    for (int i = 0; i < 18 * 15; i++)
        rows[i] =
            (char)(i % 15 == 14 ? '\n' : letters[random_int(random, 0, (int)strlen(letters) - 1)]);
}

static void check_bounces(Run *run, Random *random, bool has_chaos, int count) {
    const Breakout *game = game_of(run);
    while (count > 0) {
        run->paused = false;
        if (has_chaos) game_of(run)->effects[BONUS_CHAOS] = 60;
        follow_ball(run, random_int(random, -45, 45));
        check_balls(game, "a random level");
        int left = 0;
        for (int i = 0; i < 14 * 18 && count_events(run, EVENT_BRICK); i++)
            left += is_breakable(game->bricks[i].kind);
        if (count_events(run, EVENT_BRICK)) check_int(game->bricks_left, left);
        count -= count_events(run, EVENT_WALL) + count_events(run, EVENT_PADDLE) +
                 count_events(run, EVENT_CLANG) + count_events(run, EVENT_CRACK);
    }
}

TEST(balls_keep_their_bounds_and_angles_among_all_bricks_and_bonuses_at_any_speed) {
    const int speeds[] = {240, 700, 1900, 4800};
    for (uint32_t seed = 0; seed < PLAIN_OR_SANITIZED(80U, 16U); seed++) {
        Random random = random_from_seed(seed);
        char bricks[18 * 15 + 1] = "";
        char bonuses[18 * 15 + 1] = "";
        scatter(bricks, "..................dczv*!!EE#@@", &random);
        scatter(bonuses, "......012345+-lbbb?j!&gs><d~}{wc*Wmmpf", &random);
        Run run = play_bricks(bricks, bonuses);
        run.launch.options[OPTION_SPEED] = speeds[seed % 4];
        run_restart(&run, seed);
        check_bounces(&run, &random, seed / 4 % 2, 2500);
        run_free(&run);
    }
}

TEST(each_chapter_serves_faster) {
    const char *const levels[] = {"breakout/1-5", "breakout/2-1", "breakout/3-3", "breakout/4-5"};
    for (int i = 0; i < COUNT(levels); i++) {
        Run run = start_run(levels[i]);
        hold_for(&run, BUTTON_A, 2);
        check_near(speed_of(&run), 288 + 24 * i, 0.01);
        run_free(&run);
    }
}

RUN_TESTS(CASE(each_chapter_serves_faster),
          CASE(the_ball_gains_a_hundredth_of_240_each_second_from_288_to_456_and_a_miss_resets_it),
          CASE(every_third_brick_raises_the_combo_up_to_five_until_the_paddle_is_met),
          CASE(a_win_scores_1000_for_each_life),
          CASE(a_rocket_comes_after_three_seconds_without_harm_and_one_for_each_brick_up_to_twelve),
          CASE(harm_puts_the_rocket_off_unless_it_will_heal),
          CASE(classic_has_no_rockets_combos_or_gain_in_speed),
          CASE(the_last_brick_goes_within_five_seconds_and_a_walled_in_level_within_a_minute),
          CASE(a_ball_shut_in_a_box_of_walls_is_brought_back_within_17_seconds_at_no_cost),
          CASE(a_periodic_orbit_among_walls_is_broken_by_the_sixth_bounce),
          CASE(balls_keep_their_bounds_and_angles_among_all_bricks_and_bonuses_at_any_speed))
