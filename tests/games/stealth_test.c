// What the monsters of the woods sense, and their moods.
#include "games/wood_sketch.h"

// The sentry is at (7, 7), and looks along its row for the first 150 ticks.
static Run play_glade(char monster, const char *options) {
    Buffer rows = meadow(15, 15);
    rows.bytes[7 * 16 + 7] = monster;
    Run run = play_wood((WoodSketch){rows.bytes, options});
    buffer_free(&rows);
    return run;
}

// Whether one tick, from so far off the first monster, makes it look up.
static bool is_sensed(Run *run, vec2s offset, Buttons buttons) {
    run_restart(run, 1);
    forest_of(run)->hero.place = glms_vec2_add(monster_of(run)->walker.place, offset);
    hold_for(run, buttons, 1);
    return monster_of(run)->mood == NOTICING;
}

TEST(it_sees_42_degrees_to_either_side_as_far_as_the_difficulty_says) {
    static const char *const options[] = {"difficulty=1", nullptr, "difficulty=3"};
    static const double sights[] = {205, 225, 250};
    Random random = random_from_seed(1);
    for (int i = 0; i < 3; i++) {
        Run run = play_glade('Y', options[i]);
        for (int round = 0; round < 2000; round++) {
            double degrees = random_int(&random, -180, 179) + 0.5;
            double distance = random_int(&random, 32, 300) + 0.5;
            vec2s offset = v2((float)(distance * cos(degrees * M_PI / 180)),
                              (float)(distance * sin(degrees * M_PI / 180)));
            check_int(is_sensed(&run, offset, 0), fabs(degrees) < 42 && distance < sights[i]);
        }
        run_free(&run);
    }
}

TEST(trees_and_rocks_hide_the_hero_and_logs_water_and_ferns_between_do_not) {
    for (const char *letter = "TRL~f"; *letter; letter++) {
        char rows[] = "Y.?.S.m";
        rows[2] = *letter;
        Run run = play_wood((WoodSketch){rows});
        check_int(is_sensed(&run, v2(4 * CELL, 0), 0), !strchr("TR", *letter));
        run_free(&run);
    }
}

TEST(a_diagonal_row_of_trees_has_no_chinks) {
    Run run = play_wood((WoodSketch){"...T\n"
                                     "..T.\n"
                                     ".T.S\n"
                                     "T..m",
                                     .objects = "<object type='sentry' x='30' y='30'/>"});
    for (int round = 0; round < 600; round++) {
        stand_at(&run, 2 + (float)(round % 5) / 4, 2 + (float)(round % 3) / 8);
        check_int(events_during(&run, 0, 1, EVENT_NOTICE), 0);
    }
    run_free(&run);
}

TEST(ferns_hide_the_hero_until_it_is_within_44) {
    Run run = play_wood((WoodSketch){"Yfff.S.m"});
    assert_true(is_sensed(&run, v2(43, 0), 0));
    assert_false(is_sensed(&run, v2(45, 0), 0));
    assert_false(is_sensed(&run, v2(167, 0), 0));
    assert_true(is_sensed(&run, v2(169, 0), 0));
    check_int(events_during(&run, BUTTON_LEFT, 20, EVENT_RUSTLE), 1);
    run_free(&run);
}

TEST(it_hears_steps_behind_it_within_80_but_not_sneaking_or_standing) {
    Run run = play_glade('Y', nullptr);
    assert_true(is_sensed(&run, v2(-79, 0), BUTTON_UP));
    assert_false(is_sensed(&run, v2(-81, 0), BUTTON_UP));
    assert_false(is_sensed(&run, v2(-30, 0), BUTTON_UP | BUTTON_A));
    assert_false(is_sensed(&run, v2(-30, 0), 0));
    run_free(&run);
}

TEST(a_sleeper_sees_nothing_and_hears_steps_within_140) {
    Run run = play_glade('Z', nullptr);
    assert_false(is_sensed(&run, v2(40, 0), 0));
    assert_false(is_sensed(&run, v2(40, 0), BUTTON_UP | BUTTON_A));
    assert_false(is_sensed(&run, v2(141, 0), BUTTON_UP));
    check_int(monster_of(&run)->mood, RESTING);
    assert_true(is_sensed(&run, v2(139, 0), BUTTON_UP));
    run_free(&run);
}

TEST(noticing_turns_to_a_chase_sooner_when_nearer_and_on_harder_difficulties) {
    static const struct {
        const char *options;
        float distance;
        int ticks;
    } cases[] = {{"difficulty=1", 204, 60},
                 {"difficulty=2", 224, 45},
                 {"difficulty=3", 249, 28},
                 {"difficulty=2", 75, 15}};
    for (int i = 0; i < COUNT(cases); i++) {
        Run run = play_glade('Y', cases[i].options);
        assert_true(is_sensed(&run, v2(cases[i].distance, 0), 0));
        check_int(count_events(&run, EVENT_NOTICE), 1);
        check_near(figure(&run, "alarms"), 0, 0);
        check_near(1 + wait_for_mood(&run, 0, CHASING), cases[i].ticks, 2);
        check_int(count_events(&run, EVENT_WAKE), 1);
        hold_for(&run, 0, 20);
        check_near(figure(&run, "alarms"), 1, 0);
        run_free(&run);
    }
}

TEST(while_noticing_it_stands_and_turns_to_look_and_then_forgets) {
    Run run = play_glade('M', nullptr);
    assert_true(is_sensed(&run, v2(-70, 0), BUTTON_LEFT));
    stand_at(&run, 0, 0);
    check_near(wait_for_mood(&run, 0, RETURNING), 31, 1);
    assert_true(is_near(monster_of(&run)->walker.place, at_cell(7, 7), 0));
    assert_true(is_near(monster_of(&run)->gaze, v2(-1, 0), 0.15F));
    wait_for_mood(&run, 0, PATROLLING);
    check_near(figure(&run, "alarms"), 0, 0);
    run_free(&run);
}

TEST(it_patrols_at_72_and_chases_at_178_and_the_difficulty_scales_both) {
    static const char *const options[] = {"difficulty=1", "difficulty=2", "difficulty=3"};
    static const double scales[] = {0.9, 1, 1.15};
    for (int i = 0; i < 3; i++) {
        Run run = play_glade('M', options[i]);
        const Walker *walker = &monster_of(&run)->walker;
        hold_for(&run, 0, 30);
        check_near(2 * (walker->place.y - at_cell(7, 7).y) +
                       2 * (walker->place.x - at_cell(7, 7).x),
                   72 * scales[i], 0.1);
        forest_of(&run)->hero.place = glms_vec2_add(walker->place, v2(180, 0));
        wait_for_mood(&run, 0, CHASING);
        float from = walker->place.x;
        hold_for(&run, 0, 30);
        check_near(2 * (walker->place.x - from), 177.6 * scales[i], 0.1);
        run_free(&run);
    }
}

TEST(it_searches_where_it_lost_the_hero_and_then_goes_back_to_bed) {
    Run run = play_glade('Z', nullptr);
    const Monster *monster = monster_of(&run);
    assert_true(is_sensed(&run, v2(130, 0), BUTTON_RIGHT));
    wait_for_mood(&run, 0, CHASING);
    vec2s last_seen = forest_of(&run)->hero.place;
    forest_of(&run)->veil = 9999;
    stand_at(&run, 0, 0);
    wait_for_mood(&run, 0, SEARCHING);
    check_int(count_events(&run, EVENT_LOST_TRAIL), 1);
    Box looks = {};
    for (int tick = 0; tick < 199; tick++) {
        hold_for(&run, 0, 1);
        check_int(monster->mood, SEARCHING);
        assert_true(is_near(monster->walker.place, last_seen, 3));
        looks.min = glms_vec2_minv(looks.min, monster->gaze);
        looks.max = glms_vec2_maxv(looks.max, monster->gaze);
    }
    assert_true(looks.min.y < -0.9 && looks.max.y > 0.9);
    check_int(wait_for_mood(&run, 0, RETURNING), 1);
    wait_for_mood(&run, 0, RESTING);
    assert_true(is_near(monster->walker.place, at_cell(7, 7), 2));
    run_free(&run);
}

TEST(a_searcher_is_sure_in_half_the_time_and_that_is_a_second_alarm) {
    Run run = play_glade('Y', nullptr);
    const Monster *monster = monster_of(&run);
    assert_true(is_sensed(&run, v2(100, 0), 0));
    wait_for_mood(&run, 0, CHASING);
    forest_of(&run)->veil = 9999;
    stand_at(&run, 0, 0);
    wait_for_mood(&run, 0, SEARCHING);
    forest_of(&run)->veil = 0;
    forest_of(&run)->hero.place = glms_vec2_add(monster->walker.place, v2(224, 0));
    check_near(wait_for_mood(&run, 0, CHASING), 23, 1);
    check_near(figure(&run, "alarms"), 2, 0);
    run_free(&run);
}

TEST(a_sentry_stays_put_and_looks_each_way_in_turn) {
    static const vec2s ways[] = {{{0, -1}}, {{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}};
    Run run = play_wood((WoodSketch){
        "ST.m", .objects = "<object type='sentry' x='60' y='12'><properties>"
                           "<property name='faces' value='ne'/></properties></object>"});
    for (int i = 0; i < COUNT(ways); i++) {
        hold_for(&run, 0, 150);
        assert_true(is_near(monster_of(&run)->gaze, ways[i], 0.01F));
        assert_true(is_near(monster_of(&run)->walker.place, at_cell(2, 0), 0));
    }
    run_free(&run);
}

// The cells at which the monster stops, as "x,y x,y ".
static void check_stops(WoodSketch sketch, const char *expected) {
    Run run = play_wood(sketch);
    Buffer stops = {};
    for (int tick = 0; tick < 3000 && stops.size < strlen(expected); tick++) {
        hold_for(&run, 0, 1);
        vec2s cell = glms_vec2_divs(monster_of(&run)->walker.place, CELL);
        if (monster_of(&run)->pause == 1) buffer_print(&stops, "%d,%d ", (int)cell.x, (int)cell.y);
    }
    assert_string_equal(stops.bytes, expected);
    buffer_free(&stops);
    run_free(&run);
}

#define YARD "..T..TS\n..T..T.\n.....Tm"
#define ROUTE(shape) \
    "<object type='monster' x='12' y='12'><" shape " points='0,0 96,0 96,48'/></object>"

TEST(a_polyline_is_walked_to_and_fro_and_a_polygon_round_whatever_is_between) {
    check_stops((WoodSketch){YARD, .objects = ROUTE("polyline")}, "4,0 4,2 4,0 0,0 4,0 ");
    check_stops((WoodSketch){YARD, .objects = ROUTE("polygon")}, "4,0 4,2 0,0 4,0 4,2 ");
}

TEST(with_no_route_it_paces_up_to_four_cells_and_keeps_out_of_ferns) {
    check_stops((WoodSketch){".f.M......TSm"}, "7,0 2,0 3,0 7,0 ");
    check_stops((WoodSketch){"~.TS\n.MT.\n~.Tm"}, "1,2 1,0 1,1 ");
}

RUN_TESTS(CASE(it_sees_42_degrees_to_either_side_as_far_as_the_difficulty_says),
          CASE(trees_and_rocks_hide_the_hero_and_logs_water_and_ferns_between_do_not),
          CASE(a_diagonal_row_of_trees_has_no_chinks),
          CASE(ferns_hide_the_hero_until_it_is_within_44),
          CASE(it_hears_steps_behind_it_within_80_but_not_sneaking_or_standing),
          CASE(a_sleeper_sees_nothing_and_hears_steps_within_140),
          CASE(noticing_turns_to_a_chase_sooner_when_nearer_and_on_harder_difficulties),
          CASE(while_noticing_it_stands_and_turns_to_look_and_then_forgets),
          CASE(it_patrols_at_72_and_chases_at_178_and_the_difficulty_scales_both),
          CASE(it_searches_where_it_lost_the_hero_and_then_goes_back_to_bed),
          CASE(a_searcher_is_sure_in_half_the_time_and_that_is_a_second_alarm),
          CASE(a_sentry_stays_put_and_looks_each_way_in_turn),
          CASE(a_polyline_is_walked_to_and_fro_and_a_polygon_round_whatever_is_between),
          CASE(with_no_route_it_paces_up_to_four_cells_and_keeps_out_of_ferns))
