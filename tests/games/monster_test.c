// The monster of the classic field.
#include "games/woods.h"

static const ivec2s corridors[] = {{{1, 1}}, {{1, -1}}, {{-1, 1}}, {{-1, -1}}};
static const vec2s middle = {{370, 260}};

static vec2s from_middle(ivec2s corridor, float across, float down) {
    return v2(middle.x + (float)corridor.x * across, middle.y + (float)corridor.y * down);
}

static Run start_clearing(const char *address) {
    Run run = start_run(address);
    fell_trees(&run, (Rect){});
    return run;
}

TEST(it_starts_in_the_middle_and_rests_with_the_hero_out_of_sight) {
    Run run = start_run("forest/classic");
    hold_for(&run, 0, 600);
    check_near(figure(&run, "monster_x"), 400, 0);
    check_near(figure(&run, "monster_y"), 300, 0);
    check_near(figure(&run, "health"), 100, 0);
    run_free(&run);
}

TEST(no_first_key_walks_into_the_laser) {
    for (Buttons key = BUTTON_LEFT; key <= BUTTON_DOWN; key <<= 1) {
        Run run = start_run("forest/classic");
        hold_for(&run, key, 120);
        check_int(run_result(&run).outcome, OUTCOME_PLAYING);
        check_near(figure(&run, "health"), 100 + figure(&run, "picked"), 0);
        run_free(&run);
    }
}

TEST(it_walks_the_diagonal_towards_a_hero_in_range_at_a_tenth_of_their_speed) {
    Run run = start_clearing("forest/classic");
    for (int i = 0; i < 4; i++) {
        stage(&run, from_middle(corridors[i], 246, 221), middle);
        hold_for(&run, 0, 60);
        check_near(figure(&run, "monster_x"), middle.x, 0);
        stage(&run, from_middle(corridors[i], 246, 220), middle);
        hold_for(&run, 0, 60);
        check_near(figure(&run, "monster_x"), from_middle(corridors[i], 48, 24).x, 0.01);
        check_near(figure(&run, "monster_y"), from_middle(corridors[i], 48, 24).y, 0.01);
    }
    run_free(&run);
}

TEST(its_touch_kills_by_footprints_and_says_so) {
    Run run = start_clearing("forest/classic?monster_speed=0");
    stage(&run, middle, middle); // the sprites overlap, but the feet only touch
    hold_for(&run, 0, 5);
    check_int(run_result(&run).outcome, OUTCOME_PLAYING);
    hold_for(&run, BUTTON_UP, 1);
    check_int(run_result(&run).outcome, OUTCOME_LOST);
    assert_non_null(strstr(run_result(&run).banner.detail, "touch"));
    run_free(&run);
}

TEST(a_trunk_sends_it_along_the_other_diagonal_either_way) {
    Run run = start_run("forest/classic");
    fell_trees(&run, (Rect){256, 128, 1, 1});
    int rightwards = 0;
    for (int round = 0; round < 200; round++) {
        Forest *forest = stage(&run, v2(420, 380), v2(270, 165));
        while (forest->monsters[0].zigzag.phase != SIDESTEPPING)
            hold_for(&run, 0, 1);
        vec2s stopped = monster_position(forest);
        hold_for(&run, 0, 10);
        vec2s moved = glms_vec2_sub(monster_position(forest), stopped);
        check_near(fabsf(moved.x), 8, 0.01);
        // Leftwards is also downwards, which the trunk does not allow yet.
        check_near(moved.y, moved.x > 0 ? -4 : 0, 0.02);
        rightwards += moved.x > 0;
    }
    check_near(rightwards, 100, 25);
    run_free(&run);
}

// From the very edge of its range, a detour can take it out of range, and then it rightly rests.
#define NEAR_ENOUGH 330

TEST(it_gets_round_trunks_to_a_hero_who_stands_still) {
    Run run = start_run("forest/classic");
    Random random = random_from_seed(1);
    int detours = 0;
    for (int round = 0; round < 1000;) {
        vec2s hero = any_place(&random, v2(58, 96));
        vec2s monster = any_place(&random, v2(64, 64));
        if (touches_trunk(&run, hero_feet(hero)) || touches_trunk(&run, monster_feet(monster)) ||
            fabsf(hero.x - monster.x) + fabsf(hero.y - monster.y) > NEAR_ENOUGH)
            continue;
        Forest *forest = stage(&run, hero, monster);
        forest->terms.monster_speed = round % 3 ? 48 : random_int(&random, 48, 480);
        bool detoured = false;
        for (int tick = 0; forest->fate != CAUGHT; tick++) {
            if (tick > 60 * FOREST_RATE)
                fail_msg("from (%g, %g) it never reaches (%g, %g)", monster.x, monster.y, hero.x,
                         hero.y);
            forest->health = 100 * FOREST_RATE;
            hold_for(&run, 0, 1);
            detoured |= forest->monsters[0].zigzag.phase == SIDESTEPPING;
        }
        detours += detoured;
        round++;
    }
    assert_true(detours > 400);
    run_free(&run);
}

static bool beam_meets_trunk(const Run *run, vec2s hero, vec2s monster, float margin) {
    vec2s eye = glms_vec2_adds(monster, 32);
    vec2s target = glms_vec2_add(hero, v2(29, 48));
    for (int step = 0; step <= 1000; step++) {
        vec2s point = glms_vec2_lerp(eye, target, (float)step / 1000);
        if (touches_trunk(run, box_grow((Box){point, point}, margin))) return true;
    }
    return false;
}

TEST(the_laser_fires_in_all_four_corridors_and_nowhere_else) {
    Run run = start_run("forest/classic?monster_speed=0");
    Random random = random_from_seed(2);
    int shots[2][2] = {};
    int shielded = 0;
    for (int round = 0; round < 12000; round++) {
        vec2s hero = any_place(&random, v2(58, 96));
        vec2s monster = any_place(&random, v2(64, 64));
        if (box_overlaps(hero_feet(hero), monster_feet(monster))) continue;
        stage(&run, hero, monster);
        hold_for(&run, 0, 1);
        bool fired = figure(&run, "laser") != 0;
        int dx = (int)(hero.x - monster.x);
        int dy = (int)(hero.y - monster.y);
        bool lined_up = 3 * (abs(dx) + abs(dy)) < 1400 && 10 * abs(dy) >= 4 * abs(dx) &&
                        10 * abs(dy) <= 6 * abs(dx) && dx;
        if (fired) assert_true(lined_up && !beam_meets_trunk(&run, hero, monster, -0.01F));
        else if (lined_up) assert_true(beam_meets_trunk(&run, hero, monster, 0.5F));
        shots[dx > 0][dy > 0] += fired;
        shielded += lined_up && !fired;
    }
    assert_true(shots[0][0] > 50 && shots[0][1] > 50 && shots[1][0] > 50 && shots[1][1] > 50);
    assert_true(shielded > 50);
    run_free(&run);
}

TEST(the_laser_takes_66_health_a_second_only_while_the_hero_is_in_line) {
    Run run = start_clearing("forest/classic?monster_speed=0");
    Forest *forest = stage(&run, from_middle(corridors[0], 200, 100), middle);
    hold_for(&run, 0, 60);
    check_near(figure(&run, "health"), 34, 1e-9);
    forest->hero.place.y += 30;
    hold_for(&run, 0, 60);
    check_near(figure(&run, "health"), 34, 1e-9);
    forest->hero.place.y -= 30;
    hold_for(&run, 0, 30);
    check_int(run_result(&run).outcome, OUTCOME_PLAYING);
    hold_for(&run, 0, 1);
    check_int(run_result(&run).outcome, OUTCOME_LOST);
    check_near(figure(&run, "health"), 0, 0);
    assert_non_null(strstr(run_result(&run).banner.detail, "laser"));
    run_free(&run);
}

RUN_TESTS(CASE(no_first_key_walks_into_the_laser),
          CASE(it_starts_in_the_middle_and_rests_with_the_hero_out_of_sight),
          CASE(it_walks_the_diagonal_towards_a_hero_in_range_at_a_tenth_of_their_speed),
          CASE(its_touch_kills_by_footprints_and_says_so),
          CASE(a_trunk_sends_it_along_the_other_diagonal_either_way),
          CASE(it_gets_round_trunks_to_a_hero_who_stands_still),
          CASE(the_laser_fires_in_all_four_corridors_and_nowhere_else),
          CASE(the_laser_takes_66_health_a_second_only_while_the_hero_is_in_line))
