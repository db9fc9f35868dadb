// What each mushroom of the woods does.
#include "games/wood_sketch.h"

// Over the next ten ticks, in units a second. The hero is put back afterwards.
static double pace(Run *run, Buttons buttons) {
    vec2s from = forest_of(run)->hero.place;
    hold_for(run, buttons, 10);
    double distance = glms_vec2_distance(from, forest_of(run)->hero.place);
    forest_of(run)->hero.place = from;
    return distance * 6;
}

TEST(a_healing_mushroom_gives_15_health_up_to_100) {
    Run run = play_wood((WoodSketch){"S.m.m.m"});
    forest_of(&run)->health = 80 * 60;
    hold_until(&run, BUTTON_RIGHT, EVENT_PICK);
    check_near(figure(&run, "health"), 95, 0);
    hold_until(&run, BUTTON_RIGHT, EVENT_PICK);
    check_near(figure(&run, "health"), 100, 0);
    check_near(figure(&run, "picked"), 2, 0);
    check_near(figure(&run, "left"), 1, 0);
    check_near(pace(&run, BUTTON_LEFT), 216, 0.1);
    run_free(&run);
}

TEST(haste_is_two_thirds_faster_for_six_seconds) {
    Run run = play_wood((WoodSketch){"S.h.....m"});
    forest_of(&run)->health = 50 * 60;
    hold_until(&run, BUTTON_RIGHT, EVENT_HASTE);
    check_near(pace(&run, BUTTON_RIGHT), 355, 1);
    hold_for(&run, 0, 339);
    check_near(pace(&run, BUTTON_RIGHT), 355, 1);
    check_near(pace(&run, BUTTON_RIGHT), 216, 0.1);
    check_near(figure(&run, "health"), 50, 0);
    run_free(&run);
}

TEST(a_veil_hides_the_hero_and_their_steps_for_seven_seconds) {
    Run run = play_wood((WoodSketch){"Sv........Y....m"});
    hold_until(&run, BUTTON_RIGHT, EVENT_VEIL);
    // By then the sentry has turned twice, and looks this way.
    stand_at(&run, 9, 0);
    for (int tick = 1; tick < 420; tick++) {
        hold_for(&run, tick % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
        check_int(monster_of(&run)->mood, PATROLLING);
        check_int(count_events(&run, EVENT_STEP), 0);
    }
    hold_for(&run, 0, 1);
    check_int(monster_of(&run)->mood, NOTICING);
    run_free(&run);
}

TEST(a_veil_does_not_save_one_who_walks_into_a_monster) {
    Run run = play_wood((WoodSketch){"Sv...Z.m"});
    hold_until(&run, BUTTON_RIGHT, EVENT_BITE);
    assert_true(figure(&run, "veil") > 0);
    check_near(figure(&run, "health"), 55, 0);
    run_free(&run);
}

TEST(poison_takes_30_health_ends_haste_and_slows_for_three_seconds) {
    Run run = play_wood((WoodSketch){"Sh.p.....m"});
    hold_until(&run, BUTTON_RIGHT, EVENT_POISON);
    check_near(figure(&run, "health"), 70, 0);
    check_near(figure(&run, "picked"), 1, 0);
    check_near(figure(&run, "left"), 1, 0);
    check_near(pace(&run, BUTTON_RIGHT), 115, 1);
    hold_for(&run, 0, 159);
    check_near(pace(&run, BUTTON_RIGHT), 115, 1);
    check_near(pace(&run, BUTTON_RIGHT), 216, 0.1);
    check_near(figure(&run, "health"), 70, 0);
    run_free(&run);
}

TEST(the_fourth_poison_kills_and_says_so) {
    Run run = play_wood((WoodSketch){"Sppppm"});
    hold_until(&run, BUTTON_RIGHT, EVENT_DIE);
    check_near(figure(&run, "poisons"), 4, 0);
    check_near(figure(&run, "health"), 0, 0);
    check_int(run_result(&run).outcome, OUTCOME_LOST);
    check_contains(run_result(&run).banner.detail, "poison");
    run_free(&run);
}

TEST(the_edge_of_a_corridor_passes_poison_and_picks_the_rest) {
    Run run = play_wood((WoodSketch){"~~~~~~~\n"
                                     "S.p.h.m\n"
                                     "~~~~~~~"});
    hold_for(&run, BUTTON_UP, 20);
    hold_until(&run, BUTTON_RIGHT, EVENT_WIN);
    check_near(figure(&run, "poisons"), 0, 0);
    check_int(run_result(&run).outcome, OUTCOME_WON);
    run_free(&run);
}

TEST(none_is_jumped_over_at_the_highest_speed) {
    Run run = play_wood((WoodSketch){"Sh..m..v...p..m..m", "hero_speed=4800"});
    hold_until(&run, BUTTON_RIGHT, EVENT_WIN);
    check_near(figure(&run, "picked"), 5, 0);
    check_near(figure(&run, "poisons"), 1, 0);
    run_free(&run);
}

TEST(none_is_picked_through_the_chink_between_two_trunks) {
    for (int height = 16; height <= 64; height += 8) {
        Run run = play_wood((WoodSketch){"ST\nTm", .cell_height = height});
        hold_for(&run, BUTTON_RIGHT | BUTTON_DOWN, 60);
        check_near(figure(&run, "picked"), 0, 0);
        run_free(&run);
    }
}

TEST(playing_again_puts_everything_back) {
    Run run = play_wood((WoodSketch){"Shvp.Z.m"});
    size_t size = run.setup.state_size;
    void *first = test_malloc(size);
    hold_for(&run, 0, 1);
    memcpy(first, run.state, size);
    hold_until(&run, BUTTON_RIGHT, EVENT_WIN);
    hold_for(&run, 0, 60);
    hold_for(&run, BUTTON_PAUSE, 2);
    assert_memory_equal(run.state, first, size);
    test_free(first);
    run_free(&run);
}

RUN_TESTS(CASE(a_healing_mushroom_gives_15_health_up_to_100),
          CASE(haste_is_two_thirds_faster_for_six_seconds),
          CASE(a_veil_hides_the_hero_and_their_steps_for_seven_seconds),
          CASE(a_veil_does_not_save_one_who_walks_into_a_monster),
          CASE(poison_takes_30_health_ends_haste_and_slows_for_three_seconds),
          CASE(the_fourth_poison_kills_and_says_so),
          CASE(the_edge_of_a_corridor_passes_poison_and_picks_the_rest),
          CASE(none_is_jumped_over_at_the_highest_speed),
          CASE(none_is_picked_through_the_chink_between_two_trunks),
          CASE(playing_again_puts_everything_back))
