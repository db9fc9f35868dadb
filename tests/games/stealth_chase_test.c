// The chase in the woods: the way there, the laser and the bite.
#include "games/wood_sketch.h"

static const char *const difficulties[] = {"difficulty=1", "difficulty=2", "difficulty=3"};

#define MOAT "Y~~~S.m"

TEST(it_chases_round_a_fence_that_it_can_see_over) {
    Run run = play_wood((WoodSketch){"Y.L.S.m\n"
                                     "..L....\n"
                                     ".LL....\n"
                                     "......."});
    monster_of(&run)->reload = 9999;
    wait_for_mood(&run, 0, CHASING);
    // The way is about nine cells, or two and a half seconds.
    check_near(hold_until(&run, 0, EVENT_BITE), 150, 25);
    run_free(&run);
}

TEST(it_follows_round_a_corner_a_hero_who_has_just_gone) {
    Run run = play_wood((WoodSketch){"Y...S\n"
                                     "TTTT.\n"
                                     "m...."});
    wait_for_mood(&run, 0, CHASING);
    stand_at(&run, 2, 2);
    monster_of(&run)->reload = 9999;
    hold_until(&run, 0, EVENT_BITE);
    check_near(figure(&run, "alarms"), 1, 0);
    run_free(&run);
}

TEST(across_water_it_comes_to_the_bank_and_shoots_however_near_the_hero_is) {
    Run run = play_wood((WoodSketch){"Y..~S.m"});
    hold_for(&run, BUTTON_LEFT, 10);
    hold_until(&run, 0, EVENT_DIE);
    check_contains(run_result(&run).banner.detail, "laser");
    check_near(monster_of(&run)->walker.place.x, 3 * CELL + 4 - 12, 0.1);
    run_free(&run);
}

TEST(across_water_it_gives_up_once_the_hero_has_hidden) {
    Run run = play_wood((WoodSketch){"Y..~Sff.m"});
    wait_for_mood(&run, 0, CHASING);
    hold_for(&run, BUTTON_RIGHT, 25);
    assert_true(wait_for_mood(&run, 0, SEARCHING) < 60);
    wait_for_mood(&run, 0, PATROLLING);
    assert_true(is_near(monster_of(&run)->walker.place, at_cell(0, 0), 2));
    check_near(figure(&run, "health"), 100, 0);
    run_free(&run);
}

TEST(the_laser_warns_with_three_rising_beeps_for_as_long_as_the_difficulty_says) {
    static const int warnings[] = {66, 54, 39};
    for (int i = 0; i < 3; i++) {
        Run run = play_wood((WoodSketch){"Y~~S.m", difficulties[i]});
        wait_for_mood(&run, 0, CHASING);
        check_near(hold_until(&run, 0, EVENT_AIM), 40, 1);
        int beeps = 0;
        for (int tick = 0, pitch = -1; tick < warnings[i]; tick++) {
            check_near(figure(&run, "health"), 100, 0);
            if (count_events(&run, EVENT_AIM)) {
                assert_true(run.events.list[0].semitones_up > pitch);
                pitch = run.events.list[0].semitones_up;
                beeps++;
            }
            hold_for(&run, 0, 1);
        }
        check_int(beeps, 3);
        check_int(count_events(&run, EVENT_BURN), 1);
        check_near(figure(&run, "health"), 98.9, 1e-9);
        run_free(&run);
    }
}

TEST(a_burst_takes_40_health_and_the_next_is_warned_of_again) {
    Run run = play_wood((WoodSketch){MOAT});
    hold_until(&run, 0, EVENT_BURN);
    check_int(hold_until(&run, 0, EVENT_AIM), 36 + 100);
    check_near(figure(&run, "health"), 100 - 66 * 0.6, 1e-9);
    check_int(hold_until(&run, 0, EVENT_BURN), 54);
    run_free(&run);
}

TEST(it_stands_still_to_aim) {
    Run run = play_wood((WoodSketch){"Y...S......m"});
    wait_for_mood(&run, 0, CHASING);
    hold_until(&run, BUTTON_RIGHT, EVENT_AIM);
    vec2s place = monster_of(&run)->walker.place;
    hold_until(&run, 0, EVENT_BURN);
    assert_true(is_near(monster_of(&run)->walker.place, place, 0));
    run_free(&run);
}

TEST(cover_breaks_its_aim_and_it_must_warn_again_from_the_start) {
    static const char *const covers[] = {"Y~~~S\n~~~T.\n~~~~m", "Y~~~S\n~~~R.\n~~~~m",
                                         "Y~~~S\n~~~~f\n~~~~m"};
    for (int i = 0; i < COUNT(covers); i++) {
        Run run = play_wood((WoodSketch){covers[i], "monster_speed=0"});
        hold_until(&run, 0, EVENT_AIM);
        hold_for(&run, 0, 35);
        hold_for(&run, BUTTON_DOWN, 13);
        check_near(figure(&run, "charge"), 0, 0);
        check_int(events_during(&run, 0, 60, EVENT_AIM), 0);
        stand_at(&run, 4, 0);
        hold_until(&run, 0, EVENT_AIM);
        check_near(figure(&run, "health"), 100, 0);
        check_int(hold_until(&run, 0, EVENT_BURN), 54);
        run_free(&run);
    }
}

TEST(a_veil_or_nearly_twice_its_sight_stops_a_beam_at_once) {
    Run run = play_wood((WoodSketch){"Y~~~Sv......m", "monster_speed=0"});
    hold_until(&run, 0, EVENT_BURN);
    hold_until(&run, BUTTON_RIGHT, EVENT_VEIL);
    check_near(figure(&run, "laser"), 0, 0);
    run_restart(&run, 1);
    hold_until(&run, 0, EVENT_BURN);
    for (int distance = 427; distance <= 429; distance += 2) {
        forest_of(&run)->hero.place = glms_vec2_add(at_cell(0, 0), v2((float)distance, 0));
        hold_for(&run, 0, 1);
        check_near(figure(&run, "laser"), distance < 428, 0);
    }
    run_free(&run);
}

TEST(a_bite_takes_what_the_difficulty_says_and_no_other_comes_for_90_ticks) {
    static const int bites[] = {30, 45, 70};
    for (int i = 0; i < 3; i++) {
        Run run = play_wood((WoodSketch){"Y.SZ.m", difficulties[i]});
        hold_until(&run, BUTTON_RIGHT, EVENT_BITE);
        check_near(figure(&run, "health"), 100 - bites[i], 0);
        forest_of(&run)->monsters[1].reload = 9999;
        check_int(hold_until(&run, 0, EVENT_BITE), 90);
        hold_for(&run, 0, 200);
        check_int(run_result(&run).outcome, OUTCOME_LOST);
        check_contains(run_result(&run).banner.detail, "touch");
        run_free(&run);
    }
}

TEST(after_a_bite_it_stands_for_70_ticks_and_holds_its_fire) {
    Run run = play_wood((WoodSketch){"Z.S.......m"});
    hold_until(&run, BUTTON_LEFT | BUTTON_A, EVENT_BITE);
    check_int(monster_of(&run)->mood, CHASING);
    check_int(events_during(&run, BUTTON_RIGHT, 69, EVENT_AIM), 0);
    assert_true(is_near(monster_of(&run)->walker.place, at_cell(0, 0), 0));
    check_int(hold_until(&run, 0, EVENT_AIM), 1);
    run_free(&run);
}

TEST(a_win_puts_out_every_laser) {
    Run run = play_wood((WoodSketch){"Y~~~Sm"});
    hold_until(&run, 0, EVENT_BURN);
    hold_until(&run, BUTTON_RIGHT, EVENT_WIN);
    check_near(figure(&run, "laser"), 0, 0);
    run_free(&run);
}

TEST(two_monsters_take_turns_to_aim) {
    Run run = play_wood((WoodSketch){"Y~~~S.m\n"
                                     "Y~~~..."});
    const Monster *both = monster_of(&run);
    bool has_aimed[2] = {};
    for (int tick = 0; tick < 300; tick++) {
        hold_for(&run, 0, 1);
        assert_false(both[0].charge && both[1].charge);
        for (int i = 0; i < 2; i++)
            has_aimed[i] |= both[i].charge > 0;
    }
    assert_true(has_aimed[0] && has_aimed[1]);
    run_free(&run);
}

TEST(chasers_keep_in_file) {
    Run run = play_wood((WoodSketch){"YY.~S.m"});
    Monster *both = monster_of(&run);
    both[0].reload = both[1].reload = 9999;
    hold_for(&run, 0, 200);
    assert_true(both[0].mood == CHASING && both[1].mood == CHASING);
    check_near(both[1].walker.place.x - both[0].walker.place.x, 35, 2);
    run_free(&run);
}

TEST(the_bot_sneaks_down_a_lane_of_sleepers) {
    Run run = play_wood((WoodSketch){"~~~~Z~~Z~~Z~~Z~~Z~~~\n"
                                     "S..................m\n"
                                     "~~~~Z~~Z~~Z~~Z~~Z~~~"});
    Solver *solver = nullptr;
    assert_true(replay(&run, solve(&solver, &run, 100000)));
    check_near(figure(&run, "alarms"), 0, 0);
    solver_free(solver);
    run_free(&run);
}

RUN_TESTS(CASE(two_monsters_take_turns_to_aim), CASE(chasers_keep_in_file),
          CASE(the_bot_sneaks_down_a_lane_of_sleepers),
          CASE(it_chases_round_a_fence_that_it_can_see_over),
          CASE(it_follows_round_a_corner_a_hero_who_has_just_gone),
          CASE(across_water_it_comes_to_the_bank_and_shoots_however_near_the_hero_is),
          CASE(across_water_it_gives_up_once_the_hero_has_hidden),
          CASE(the_laser_warns_with_three_rising_beeps_for_as_long_as_the_difficulty_says),
          CASE(a_burst_takes_40_health_and_the_next_is_warned_of_again),
          CASE(it_stands_still_to_aim),
          CASE(cover_breaks_its_aim_and_it_must_warn_again_from_the_start),
          CASE(a_veil_or_nearly_twice_its_sight_stops_a_beam_at_once),
          CASE(a_bite_takes_what_the_difficulty_says_and_no_other_comes_for_90_ticks),
          CASE(after_a_bite_it_stands_for_70_ticks_and_holds_its_fire),
          CASE(a_win_puts_out_every_laser))
