// How the platformer's hero feels, under the campaign's rules and without them.
#include "support/check.h"
#include "support/playing.h"
#include "support/sketch.h"

// The cliff's top is at 96 and the ground below it at 160.
static const char cliff[] = "...........#\n"
                            "...........#\n"
                            "...........#\n"
                            "...........#\n"
                            "...........#\n"
                            ".S.........#\n"
                            "###........#\n"
                            "###........#\n"
                            "###........#\n"
                            "###........#\n"
                            "############\n";

static bool jumps_after_the_edge(bool is_classic, int ticks) {
    Run run = sketch_play((Sketch){cliff, is_classic});
    while (hero_of(&run)->footing)
        hold_for(&run, BUTTON_RIGHT, 1);
    hold_for(&run, BUTTON_RIGHT, ticks - 1);
    hold_for(&run, BUTTON_A, 1);
    bool jumped = count_events(&run, EVENT_JUMP);
    run_free(&run);
    return jumped;
}

TEST(a_jump_works_for_six_ticks_after_the_edge) {
    for (int ticks = 1; ticks <= 8; ticks++) {
        check_int(jumps_after_the_edge(false, ticks), ticks <= 6);
        assert_false(jumps_after_the_edge(true, ticks));
    }
}

// `early` counts back from the first tick in which the hero is on the ground to jump from it.
static bool jumps_when_pressed_early(bool is_classic, int early) {
    Run run = sketch_play((Sketch){cliff, is_classic});
    put_feet(&run, 100, 40);
    int fall = hold_until(&run, 0, EVENT_LAND);
    put_feet(&run, 100, 40);
    hold_for(&run, 0, fall - early);
    hold_for(&run, BUTTON_A, early + 1);
    bool jumped = count_events(&run, EVENT_JUMP);
    run_free(&run);
    return jumped;
}

TEST(a_press_waits_six_ticks_for_the_ground) {
    for (int early = 0; early <= 8; early++) {
        check_int(jumps_when_pressed_early(false, early), early <= 6);
        check_int(jumps_when_pressed_early(true, early), early == 0);
    }
}

TEST(a_second_press_or_a_long_hold_gives_no_second_jump) {
    Run run = sketch_play((Sketch){cliff});
    int jumps = 0;
    for (int tick = 0; tick < 200; tick++) {
        hold_for(&run, tick == 1 ? 0 : BUTTON_A, 1);
        jumps += count_events(&run, EVENT_JUMP);
    }
    check_int(jumps, 1);
    run_free(&run);
}

static float jump_height(Run *run, int hold, Buttons pushing) {
    hold_for(run, pushing, 2);
    float ground = feet_of(run).y;
    float peak = ground;
    for (int tick = 0; tick < 80; tick++) {
        hold_for(run, pushing | (tick < hold ? BUTTON_A : 0), 1);
        peak = fminf(peak, feet_of(run).y);
    }
    return ground - peak;
}

TEST(a_jump_grows_with_the_hold_from_one_cell_to_three) {
    Run run = sketch_play((Sketch){cliff});
    Run classic = sketch_play((Sketch){cliff, true});
    float last = jump_height(&run, 1, 0);
    check_near(last, 16, 4);
    for (int hold = 2; hold <= 13; hold++) {
        float height = jump_height(&run, hold, 0);
        assert_true(height > last);
        last = height;
        check_near(jump_height(&classic, hold, 0), 55, 0);
    }
    assert_in_range((int)last, 3 * 16, 4 * 16 - 1);
    assert_in_range((int)jump_height(&run, 80, 0), (int)last, 4 * 16 - 1);
    run_free(&run);
    run_free(&classic);
}

TEST(a_jump_against_a_wall_is_as_high_as_a_free_one) {
    Run run = sketch_play((Sketch){cliff});
    float free_height = jump_height(&run, 30, 0);
    put_feet(&run, 171, 160);
    check_near(jump_height(&run, 30, BUTTON_RIGHT), free_height, 0);
    put_feet(&run, 53, 160);
    check_near(jump_height(&run, 30, BUTTON_LEFT), free_height, 0);
    run_free(&run);
}

TEST(a_jump_is_as_many_cells_high_and_long_whatever_their_size) {
    static const int cells[] = {16, 4, 8, 18, 32, 70, 256};
    vec2s usual = {};
    for (int i = 0; i < COUNT(cells); i++) {
        Run run = sketch_play((Sketch){"S...........\n"
                                       "############\n",
                                       .cell = cells[i]});
        float height = jump_height(&run, 30, 0) / (float)cells[i];
        float from = feet_of(&run).x;
        hold_until(&run, BUTTON_RIGHT | BUTTON_A, EVENT_LAND);
        float length = (feet_of(&run).x - from) / (float)cells[i];
        if (!i) usual = v2(length, height);
        check_near(length, usual.x, 0.15);
        check_near(height, usual.y, 0.01);
        run_free(&run);
    }
}

static double pull_at(bool is_classic, float speed, Buttons held) {
    Run run = sketch_play((Sketch){cliff, is_classic});
    put_feet(&run, 100, 60);
    hero_of(&run)->velocity.y = speed;
    hold_for(&run, held, 1);
    double pull = figure(&run, "vy") - speed;
    run_free(&run);
    return pull;
}

TEST(gravity_is_halved_near_the_peak_while_jump_is_held) {
    double gravity = pull_at(false, 0, 0);
    assert_true(gravity > 0);
    for (int speed = -3; speed <= 3; speed++) {
        check_near(pull_at(false, (float)speed, BUTTON_A), abs(speed) < 2 ? gravity / 2 : gravity,
                   0);
        check_near(pull_at(true, (float)speed, BUTTON_A), 1, 0);
    }
}

static bool clears_a_corner(bool is_classic, int caught) {
    Run run = sketch_play((Sketch){"#...\n"
                                   "....\n"
                                   "....\n"
                                   "..S.\n"
                                   "####\n",
                                   is_classic});
    hero_of(&run)->body.position.x = (float)(16 - caught);
    bool clears = jump_height(&run, 30, 0) > 48;
    run_free(&run);
    return clears;
}

TEST(the_hero_slips_round_a_corner_of_four_pixels) {
    for (int caught = 0; caught <= 6; caught++) {
        check_int(clears_a_corner(false, caught), caught <= 4);
        check_int(clears_a_corner(true, caught), caught == 0);
    }
}

static float braking_distance(const char *rows) {
    Run run = sketch_play((Sketch){rows});
    hold_for(&run, BUTTON_RIGHT, 50);
    check_near(figure(&run, "vx"), 2, 0);
    float from = feet_of(&run).x;
    hold_for(&run, 0, 60);
    check_near(figure(&run, "vx"), 0, 0);
    float distance = feet_of(&run).x - from;
    run_free(&run);
    return distance;
}

TEST(the_hero_stops_at_once_on_rock_and_slides_on_ice) {
    assert_true(braking_distance("S...........\n############\n") < 8);
    assert_true(braking_distance("S...........\n============\n") > 32);
}

TEST(a_dive_goes_straight_down_and_ends_in_a_pound) {
    Run run = sketch_play((Sketch){cliff});
    hold_for(&run, BUTTON_RIGHT | BUTTON_A, 22);
    float x = feet_of(&run).x;
    hold_for(&run, BUTTON_RIGHT | BUTTON_B, 1);
    check_int(count_events(&run, EVENT_DIVE), 1);
    assert_true(figure(&run, "vy") > stage_of(&run.level)->rules.top_fall);
    hold_until(&run, BUTTON_RIGHT, EVENT_POUND);
    check_near(feet_of(&run).x, x, 0);
    hold_for(&run, BUTTON_RIGHT, 1);
    assert_true(feet_of(&run).x > x);
    run_free(&run);
}

TEST(down_drops_through_a_ledge_but_does_nothing_under_classic_rules) {
    for (int is_classic = 0; is_classic < 2; is_classic++) {
        Run run = sketch_play((Sketch){".S.\n"
                                       "---\n"
                                       "...\n"
                                       "###\n",
                                       is_classic});
        hold_for(&run, BUTTON_DOWN, 30);
        check_near(feet_of(&run).y, is_classic ? 16 : 48, 0);
        hold_for(&run, BUTTON_A, 2);
        hold_for(&run, BUTTON_A | BUTTON_DOWN, 1);
        check_int(figure(&run, "vy") < 0, is_classic);
        check_int(run_buttons(&run) & BUTTONS_DIVE, is_classic ? 0 : BUTTONS_DIVE);
        run_free(&run);
    }
}

TEST(a_head_breaks_one_block_and_a_dive_goes_on_for_as_long_as_it_is_held) {
    for (int holds = 0; holds < 2; holds++) {
        Run run = sketch_play((Sketch){"x\nx\n.\nS\nx\nx\nx\n#\n"});
        hold_until(&run, BUTTON_A, EVENT_BREAK);
        check_near(figure(&run, "top"), 32, 0);
        check_near(figure(&run, "vy"), 0, 0);
        hold_for(&run, BUTTON_B, 1);
        hold_for(&run, holds ? BUTTON_B : 0, 60);
        check_near(feet_of(&run).y, holds ? 112 : 80, 0);
        run_free(&run);
    }
}

RUN_TESTS(CASE(a_jump_works_for_six_ticks_after_the_edge),
          CASE(a_press_waits_six_ticks_for_the_ground),
          CASE(a_second_press_or_a_long_hold_gives_no_second_jump),
          CASE(a_jump_grows_with_the_hold_from_one_cell_to_three),
          CASE(a_jump_against_a_wall_is_as_high_as_a_free_one),
          CASE(a_jump_is_as_many_cells_high_and_long_whatever_their_size),
          CASE(gravity_is_halved_near_the_peak_while_jump_is_held),
          CASE(the_hero_slips_round_a_corner_of_four_pixels),
          CASE(the_hero_stops_at_once_on_rock_and_slides_on_ice),
          CASE(a_dive_goes_straight_down_and_ends_in_a_pound),
          CASE(down_drops_through_a_ledge_but_does_nothing_under_classic_rules),
          CASE(a_head_breaks_one_block_and_a_dive_goes_on_for_as_long_as_it_is_held))
