// What each of LBreakout's bonus letters does, once it has fallen from a brick and been caught.
#include "games/bricks.h"

// The bonuses are in a stack of bricks above the paddle, the first lowest. Row 2 has targets.
static Run play_stack(const char *letters) {
    Buffer bricks = {};
    Buffer bonuses = {};
    for (int y = 0; y < 18; y++) {
        bool is_stacked = 17 - y < (int)strlen(letters);
        buffer_add_text(&bricks, y == 2 ? "ddd.#.E" : "");
        buffer_add_text(&bricks, is_stacked ? "......d\n" : "\n");
        buffer_print(&bonuses, "......%c\n", is_stacked ? letters[17 - y] : '.');
    }
    Run run = play_bricks(bricks.bytes, bonuses.bytes);
    buffer_free(&bricks);
    buffer_free(&bonuses);
    return run;
}

// Ends with the tick of the catch, and returns what that tick scored.
static int catch_next(Run *run) {
    int y = 17;
    while (!stands_at(run, 6, y))
        y--;
    strike_cell(run, 6, y);
    int score = game_of(run)->score;
    rest_for(run, 0);
    for (int ticks = 0; game_of(run)->caught_at != game_of(run)->ticks; ticks++) {
        assert_true(ticks < 200);
        hold_for(run, 0, 1);
    }
    return game_of(run)->score - score;
}

static Run catch_all(const char *letters) {
    Run run = play_stack(letters);
    for (; *letters; letters++)
        catch_next(&run);
    return run;
}

static void check_figure_after(const char *letters, const char *name, double expected) {
    Run run = catch_all(letters);
    check_near(figure(&run, name), expected, 0);
    run_free(&run);
}

TEST(the_digits_score_from_200_to_10000) {
    const int points[] = {200, 500, 1000, 2000, 5000, 10000};
    Run run = play_stack("012345");
    for (int i = 0; i < COUNT(points); i++)
        check_int(catch_next(&run), points[i]);
    run_free(&run);
}

TEST(a_bonus_falls_120_a_second_and_does_nothing_if_it_is_missed) {
    Run run = play_bricks("d.d", "l");
    strike_cell(&run, 0, 0);
    rest_for(&run, 60);
    check_near(game_of(&run)->falling[0].centre.x, 20, 0);
    check_near(game_of(&run)->falling[0].centre.y, 130, 0);
    rest_for(&run, 170);
    check_near(figure(&run, "falling"), 0, 0);
    check_near(figure(&run, "lives"), 3, 0);
    run_free(&run);
}

TEST(the_paddle_grows_and_shrinks_within_limits_and_within_the_walls) {
    check_figure_after("+", "paddle_width", 104);
    check_figure_after("--", "paddle_width", 56);
    check_figure_after("+++++-", "paddle_width", 152);
    Run run = catch_all("++");
    hold_for(&run, BUTTON_LEFT, 60);
    check_near(figure(&run, "paddle_x"), 64, 0);
    throw_through(&run, v2(126, 407), 160);
    check_int(count_events(&run, EVENT_PADDLE), 1);
    run_free(&run);
}

TEST(a_life_is_added_up_to_nine) {
    check_figure_after("l", "lives", 4);
    check_figure_after("lllllll", "lives", 9);
}

TEST(an_extra_ball_flies_at_once_and_only_the_last_ball_costs_a_life) {
    Run run = catch_all("b");
    check_near(figure(&run, "balls"), 2, 0);
    assert_true(game_of(&run)->balls[1].direction.y < 0);
    for (int lives = 3; lives >= 2; lives--) {
        throw_through(&run, v2(20, 461), 160);
        check_near(figure(&run, "balls"), 1, 0);
        check_near(figure(&run, "lives"), lives, 0);
    }
    for (int i = 0; i < 40; i++)
        bonus_drop(game_of(&run), BONUS_BALL, v2(280, 410));
    hold_for(&run, 0, 1);
    check_near(figure(&run, "balls"), 16, 0);
    run_free(&run);
}

TEST(the_surprise_can_be_each_of_the_other_28) {
    Run run = play_stack("?");
    bool seen[BONUS_COUNT] = {};
    for (uint32_t seed = 1; seed <= 200; seed++) {
        run_restart(&run, seed);
        catch_next(&run);
        seen[game_of(&run)->last_caught] = true;
    }
    for (int bonus = 1; bonus <= 29; bonus++)
        check_int(seen[bonus], bonus != BONUS_RANDOM);
    run_free(&run);
}

TEST(the_joker_collects_the_good_ones_that_are_falling_and_leaves_the_rest) {
    Run run = play_stack("j");
    const Bonus others[] = {BONUS_500, BONUS_NARROW, BONUS_JOKER, BONUS_LIFE, BONUS_RESET};
    for (int i = 0; i < COUNT(others); i++)
        bonus_drop(game_of(&run), others[i], v2(20, 100));
    check_int(catch_next(&run), 500);
    check_near(figure(&run, "lives"), 4, 0);
    check_near(figure(&run, "paddle_width"), 80, 0);
    check_near(figure(&run, "falling"), 2, 0);
    run_free(&run);
}

// Each of these tries something, and returns whether the bonus showed in what happened.

static bool bricks_drop_gold(Run *run) {
    strike_cell(run, 1, 2);
    return game_of(run)->falling_count == 1 && game_of(run)->falling[0].bonus == BONUS_1000;
}

static bool ball_sticks(Run *run) {
    throw_through(run, v2(300, 407), 160);
    return speed_of(run) == 0;
}

static double pace_of(Run *run) {
    put_ball(run, v2(100, 300), 20);
    hold_for(run, 0, 1);
    return 60 * hypot(figure(run, "ball_x") - 100, figure(run, "ball_y") - 300);
}

static bool ball_is_fast(Run *run) {
    return fabs(pace_of(run) - 384) < 0.1;
}

static bool ball_is_slow(Run *run) {
    return fabs(pace_of(run) - 192) < 0.1;
}

static bool bricks_are_unseen(Run *run) {
    Image picture = photograph(run, 1);
    int unlit = count_pixels(&picture, (Rect){4, 32, 60, 10}, COLOUR_INK);
    image_free(&picture);
    return unlit == 600;
}

static bool ball_passes_the_paddle(Run *run) {
    throw_through(run, v2(280, 407), 160);
    return figure(run, "ball_vy") > 0;
}

static bool pulls_only(Run *run, Bonus pulled, Bonus other) {
    bonus_drop(game_of(run), pulled, v2(20, 100));
    bonus_drop(game_of(run), other, v2(20, 100));
    hold_for(run, 0, 1);
    return game_of(run)->falling[0].centre.x == 24 && game_of(run)->falling[1].centre.x == 20;
}

static bool good_ones_are_pulled(Run *run) {
    return pulls_only(run, BONUS_LIFE, BONUS_FREEZE);
}

static bool bad_ones_are_pulled(Run *run) {
    return pulls_only(run, BONUS_FREEZE, BONUS_LIFE);
}

static bool floor_returns_the_ball(Run *run) {
    throw_through(run, v2(50, 421), 160);
    return fabs(heading(run) - 20) < 0.01;
}

static bool bounce_is_random(Run *run) {
    strike_cell(run, 1, 2);
    return fabs(heading(run) - 160) > 0.01;
}

static bool neighbours_blow_up(Run *run) {
    strike_cell(run, 0, 2);
    rest_for(run, 10);
    return !stands_at(run, 1, 2) && stands_at(run, 2, 2);
}

static bool two_hits_in_five_fail(Run *run) {
    Breakout before = *game_of(run);
    int failed = 0;
    for (uint32_t seed = 0; seed < 2000; seed++) {
        *game_of(run) = before;
        game_of(run)->random = random_from_seed(seed);
        strike_cell(run, 1, 2);
        failed += stands_at(run, 1, 2);
    }
    assert_true(!failed || abs(failed - 800) < 60);
    return failed;
}

static bool steel_melts(Run *run) {
    strike_cell(run, 4, 2);
    return !stands_at(run, 4, 2);
}

static bool gun_fires(Run *run) {
    int shots = 0;
    for (int i = 0; i < 16; i++) {
        hold_for(run, 0, 1);
        shots += count_events(run, EVENT_SHOT);
    }
    return shots == 1;
}

static bool paddle_is_frozen(Run *run) {
    Breakout before = *game_of(run);
    hold_for(run, BUTTON_LEFT, 1);
    bool ignores_keys = figure(run, "paddle_x") == 280;
    *game_of(run) = before;
    run_tick(run, (Input){0, true, iv2(100, 0)});
    check_int(figure(run, "paddle_x") == 280, ignores_keys);
    return ignores_keys;
}

typedef bool Probe(Run *run);

static bool shows(Run *run, Probe *probe) {
    Breakout before = *game_of(run);
    bool shown = probe(run);
    *game_of(run) = before;
    return shown;
}

static void check_lasts(Run *run, Probe *probe, int ticks) {
    int margin = probe == gun_fires ? 20 : 2;
    rest_for(run, 40);
    assert_true(shows(run, probe));
    rest_for(run, ticks - 40 - margin);
    assert_true(shows(run, probe));
    rest_for(run, margin);
    assert_false(shows(run, probe));
}

static const struct {
    const char *letter;
    Probe *probe;
    int seconds;
} timed[] = {
    {"g", bricks_drop_gold, 20},
    {"s", ball_sticks, 20},
    {">", ball_is_fast, 20},
    {"<", ball_is_slow, 20},
    {"d", bricks_are_unseen, 20},
    {"~", ball_passes_the_paddle, 20},
    {"}", good_ones_are_pulled, 20},
    {"{", bad_ones_are_pulled, 20},
    {"w", floor_returns_the_ball, 10},
    {"c", bounce_is_random, 10},
    {"*", neighbours_blow_up, 10},
    {"W", two_hits_in_five_fail, 10},
    {"m", steel_melts, 5},
    {"p", gun_fires, 5},
    {"f", paddle_is_frozen, 1},
};

TEST(each_timed_bonus_has_its_effect_for_its_time) {
    for (int i = 0; i < COUNT(timed); i++) {
        print_message("%s\n", timed[i].letter);
        Run run = play_stack(timed[i].letter);
        assert_false(shows(&run, timed[i].probe));
        catch_next(&run);
        check_lasts(&run, timed[i].probe, 60 * timed[i].seconds);
        run_free(&run);
    }
}

TEST(more_time_adds_seven_seconds_to_what_is_on_and_starts_nothing) {
    Run run = catch_all("w&");
    assert_false(shows(&run, ball_sticks));
    // The second bonus is caught 38 ticks after the first.
    check_lasts(&run, floor_returns_the_ball, 60 * 17 - 38);
    run_free(&run);
}

TEST(a_second_catch_starts_the_time_again_and_fast_and_slow_replace_each_other) {
    Run run = catch_all("<>>");
    check_lasts(&run, ball_is_fast, 60 * 20);
    run_free(&run);
    run = catch_all("><");
    check_lasts(&run, ball_is_slow, 60 * 20);
    run_free(&run);
}

TEST(end_all_and_a_lost_life_both_end_every_effect) {
    for (int is_lost = 0; is_lost < 2; is_lost++) {
        Run run = catch_all(is_lost ? "+s>d}{wmpg" : "+s>d}{wmp!");
        if (is_lost) throw_through(&run, v2(20, 461), 160);
        check_near(figure(&run, "paddle_width"), 80, 0);
        for (int i = 0; i < COUNT(timed); i++)
            assert_false(shows(&run, timed[i].probe));
        run_free(&run);
    }
}

RUN_TESTS(CASE(the_digits_score_from_200_to_10000),
          CASE(a_bonus_falls_120_a_second_and_does_nothing_if_it_is_missed),
          CASE(the_paddle_grows_and_shrinks_within_limits_and_within_the_walls),
          CASE(a_life_is_added_up_to_nine),
          CASE(an_extra_ball_flies_at_once_and_only_the_last_ball_costs_a_life),
          CASE(the_surprise_can_be_each_of_the_other_28),
          CASE(the_joker_collects_the_good_ones_that_are_falling_and_leaves_the_rest),
          CASE(each_timed_bonus_has_its_effect_for_its_time),
          CASE(more_time_adds_seven_seconds_to_what_is_on_and_starts_nothing),
          CASE(a_second_catch_starts_the_time_again_and_fast_and_slow_replace_each_other),
          CASE(end_all_and_a_lost_life_both_end_every_effect))
