// Walking, sailing, finding and talking.
#include "explore_sketch.h"

TEST(water_walls_mountains_and_people_block_and_a_bridge_does_not) {
    static const char obstacles[] = "~r#MV";
    for (const char *obstacle = obstacles; *obstacle; obstacle++) {
        char rows[] = "S?..T\n";
        rows[1] = *obstacle;
        Run run = island_play((IslandSketch){rows});
        tap(&run, "RULD");
        check_cell(&run, 0, 0);
        run_free(&run);
    }
    Run run = island_play((IslandSketch){"Sb..T\n"});
    tap(&run, "RR");
    check_cell(&run, 2, 0);
    run_free(&run);
}

static int ticks_to_win(const char *rows) {
    Run run = island_play((IslandSketch){rows});
    int ticks = hold_until(&run, BUTTON_RIGHT, EVENT_WIN);
    run_free(&run);
    return ticks;
}

TEST(roads_are_quicker) {
    check_near(ticks_to_win("S..........T\n"), 129, 1);
    check_near(ticks_to_win("S==========T\n"), 93, 1);
}

TEST(turning_back_is_immediate_and_a_tap_in_mid_step_is_kept) {
    Run run = island_play((IslandSketch){"S...\n...T\n"});
    const Walker *walker = &((const Explore *)run.state)->walker;
    hold_for(&run, BUTTON_RIGHT, 6);
    float furthest = walker_place(walker, island_of(&run.level)).x;
    hold_for(&run, BUTTON_LEFT, 1);
    check_near(walker_place(walker, island_of(&run.level)).x, furthest - 2.5, 0.01);
    hold_for(&run, 0, 20);
    hold_for(&run, BUTTON_RIGHT, 3);
    hold_for(&run, BUTTON_DOWN, 1);
    hold_for(&run, 0, 40);
    check_cell(&run, 1, 1);
    run_free(&run);
}

TEST(two_keys_slip_round_corners) {
    Run run = island_play((IslandSketch){"S..#.\n##.##\n##..#\n###.#\nT####\n"});
    hold_for(&run, BUTTON_RIGHT | BUTTON_DOWN, 100);
    check_cell(&run, 3, 3);
    run_free(&run);
}

TEST(the_boat_is_boarded_sailed_and_waits_where_it_was_left) {
    Run run = island_play((IslandSketch){"SB~~..\n.~~~.T\n"});
    tap(&run, "R");
    assert_true(figure(&run, "sailing"));
    tap(&run, "RRR");
    assert_false(figure(&run, "sailing"));
    tap(&run, "DL");
    check_cell(&run, 4, 1);
    tap(&run, "ULLD");
    check_cell(&run, 2, 1);
    assert_true(figure(&run, "sailing"));
    run_free(&run);
}

TEST(no_way_of_playing_loses_the_boats_or_walks_on_water) {
    Run run = island_play((IslandSketch){"S.B~~..B~K\n..~~r.M~~~\n.Vb.r..~~~\nT~~B~~#~..\n"});
    const Explore *game = run.state;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Random random = random_from_seed(seed);
        run_restart(&run, 0);
        for (int press = 0; press < 150 && !run_is_over(&run); press++) {
            Buttons buttons = random_next(&random) % BUTTON_PAUSE;
            hold_for(&run, buttons, random_int(&random, 1, 20));
            Cell cell = island_cell(island_of(&run.level), game->walker.cell);
            assert_false(cell_blocks(cell));
            if (cell.ground == GROUND_WATER && !game->walker.left)
                assert_true(game->walker.boat != NONE);
        }
        if (run_is_over(&run)) continue;
        hold_for(&run, 0, 1);
        assert_true(bot_wins(&run));
    }
    run_free(&run);
}

TEST(the_treasure_takes_every_find) {
    Run run = island_play((IslandSketch){".K.\nCST\n.c.\n"});
    tap(&run, "R");
    check_says(&run, "Locked. It takes the Key and the Compass.");
    tap(&run, "UUDDR");
    check_says(&run, "Locked. It takes the Compass.");
    check_int(figure(&run, "found"), 1);
    tap(&run, "L");
    assert_false(run_is_over(&run));
    tap(&run, "R");
    check_int(run_result(&run).outcome, OUTCOME_WON);
    Scores scores = run_scores(&run);
    check_int(scores.list[1].value, 1);
    check_int(scores.list[2].value, 100);

    hold_for(&run, BUTTON_PAUSE, 2);
    check_int(figure(&run, "found") + figure(&run, "chests"), 0);
    run_free(&run);
}

TEST(speech_never_holds_the_walker) {
    Run run = island_play((IslandSketch){"VS....T\n"});
    tap(&run, "A");
    check_says(&run, "Treasure");
    tap(&run, "A");
    assert_true(figure(&run, "talking"));
    hold_for(&run, 0, 60);
    tap(&run, "A");
    assert_false(figure(&run, "talking"));
    tap(&run, "LR");
    assert_true(figure(&run, "talking"));
    tap(&run, "R");
    check_cell(&run, 3, 0);
    assert_false(figure(&run, "talking"));
    run_free(&run);
}

TEST(talking_to_nobody_recalls_what_is_left_to_do) {
    Run run = island_play((IslandSketch){"T...S....K\n"});
    tap(&run, "A");
    assert_false(figure(&run, "talking"));
    tap(&run, "A");
    check_says(&run, "I still need the Key.");
    tap(&run, "RRRRRLLLA");
    check_says(&run, "Now for the treasure.");
    run_free(&run);
}

TEST(hints_lead_to_each_find_and_then_to_the_treasure) {
    Run run = island_play((IslandSketch){"VS.B~K\n...~~~\n...C..\n......\nT.....\n"});
    tap(&run, "L");
    check_says(&run, "Compass");
    check_says(&run, " 4 paces south-east of here, indoors.");
    tap(&run, "DDRRLUUL");
    check_says(&run, " 5 paces east of here, out on the sand. You will need a boat. There is one 3 "
                     "paces east of here.");
    tap(&run, "RRRRLLLL");
    check_says(&run, "Treasure");
    check_says(&run, " 4 paces south of here, out on the grass.");
    run_free(&run);
}

TEST(written_words_give_way_to_hints_once_their_find_is_taken) {
    Run run = island_play((IslandSketch){
        ".SK\n..T\n", .objects = "<object type='villager' x='4' y='4' width='20' height='20'>"
                                 "<ellipse/><properties>" PROPERTY("text", "Behind you!")
                                     PROPERTY("about", "key") "</properties></object>"});
    tap(&run, "L");
    check_says(&run, "Behind you!");
    tap(&run, "RL");
    check_says(&run, "Treasure");
    run_free(&run);
}

TEST(every_event_has_a_sound_and_a_burst) {
    for (int kind = 0; kind <= EVENT_WIN; kind++)
        assert_true(explore_effects[kind].sound.notes[0].volume &&
                    explore_effects[kind].burst.count);
}

#define START_AT(x) "<object type='start' x='" #x "' y='16'><point/></object>"

TEST(a_start_in_a_wall_steps_out_and_one_on_water_has_a_boat) {
    Run run = island_play((IslandSketch){"###.T\n", .objects = START_AT(16)});
    check_cell(&run, 3, 0);
    run_free(&run);
    run = island_play((IslandSketch){"~~~.T\n", .objects = START_AT(16)});
    assert_true(figure(&run, "sailing"));
    assert_true(bot_wins(&run));
    run_free(&run);
    run = island_play((IslandSketch){"##T\n", .objects = START_AT(16)});
    tap(&run, "LRAB");
    assert_false(bot_wins(&run));
    run_free(&run);
}

TEST(refusals_say_how_to_mend_the_level) {
    static const struct {
        IslandSketch sketch;
        const char *message;
    } cases[] = {
        {{"..T\n"}, "no start; put a tile or an object whose class (or type) is \"start\""},
        {{"..T\n", .objects = START_AT(999)}, "within the map"},
        {{"S..\n"}, "no treasure"},
        {{"STT\n"}, "the treasure at cell (2, 0) is one too many; remove it"},
        {{"STKKKKKKKKK\n"}, "may have only 8"},
        {{"ST\n", PROPERTY("fog", "soup")}, "speckled"},
        {{"ST\n", PROPERTY("sight", "0")}, "from 1 to the limit of 32"},
        {{"ST\n", PROPERTY("tune", "polka")}, "try none, stroll"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Run run;
        Error error = {};
        assert_false(island_try(&run, cases[i].sketch, &error));
        check_contains(error.message, cases[i].message);
    }
}

TEST(the_bot_says_what_cannot_be_won_and_goes_as_near_as_it_can) {
    static const char *const islands[] = {"TS...~~K\n", "KS...#.T\n", "TS...~K~\n~~~~~~~B\n"};
    for (int i = 0; i < COUNT(islands); i++) {
        Run run = island_play((IslandSketch){islands[i]});
        Solver *solver = nullptr;
        const Answer *answer = solve(&solver, &run, 0);
        check_int(answer->verdict, VERDICT_UNREACHABLE);
        assert_true(answer->is_walled_off && iv2_equals(answer->reached, iv2(4, 0)));
        for (int tick = 1; tick < answer->length; tick++)
            assert_true(cells_apart_squared(answer->trail[tick - 1], answer->trail[tick]) <= 1);
        solver_free(solver);
        run_free(&run);
    }
}

RUN_TESTS(CASE(water_walls_mountains_and_people_block_and_a_bridge_does_not),
          CASE(roads_are_quicker), CASE(turning_back_is_immediate_and_a_tap_in_mid_step_is_kept),
          CASE(two_keys_slip_round_corners),
          CASE(the_boat_is_boarded_sailed_and_waits_where_it_was_left),
          CASE(no_way_of_playing_loses_the_boats_or_walks_on_water),
          CASE(the_treasure_takes_every_find), CASE(speech_never_holds_the_walker),
          CASE(talking_to_nobody_recalls_what_is_left_to_do),
          CASE(hints_lead_to_each_find_and_then_to_the_treasure),
          CASE(written_words_give_way_to_hints_once_their_find_is_taken),
          CASE(every_event_has_a_sound_and_a_burst),
          CASE(a_start_in_a_wall_steps_out_and_one_on_water_has_a_boat),
          CASE(refusals_say_how_to_mend_the_level),
          CASE(the_bot_says_what_cannot_be_won_and_goes_as_near_as_it_can))
