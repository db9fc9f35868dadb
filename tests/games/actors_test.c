// The things that the platformer's hero meets.
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"
#include "support/sketch.h"

#define OBJECT(type, place, inside) "<object type='" type "' " place ">" inside "</object>"
#define LINE(points) "<polyline points='" points "'/>"

// The floor is at 96.
static const char hall[] = "............\n"
                           "............\n"
                           "............\n"
                           "............\n"
                           "............\n"
                           "S...........\n"
                           "############\n";

static void drop_on(Run *run, ActorKind kind) {
    Rect box = box_of(run, kind);
    put_feet(run, (float)rect_centre(box).x, (float)box.y - 4);
}

// Round everywhere that the actor goes in twenty seconds.
static Rect roaming_of(Run *run, ActorKind kind) {
    Rect all = {};
    for (int tick = 0; tick < 1200; tick++) {
        hold_for(run, 0, 1);
        all = rect_union(all, box_of(run, kind));
    }
    return all;
}

TEST(a_coin_counts_once) {
    Run run = sketch_play((Sketch){"......o\n"
                                   ".......\n"
                                   "S.o.o..\n"
                                   "#######\n"});
    hold_until(&run, BUTTON_RIGHT, EVENT_COIN);
    check_near(figure(&run, "coins"), 1, 0);
    hold_for(&run, BUTTON_RIGHT, 60);
    hold_for(&run, BUTTON_LEFT, 60);
    Score coins = run_scores(&run).list[SCORED_COINS];
    assert_string_equal(score_text(coins).text, "2/3");
    run_free(&run);
}

static float rise_from_here(Run *run, Buttons held) {
    float from = feet_of(run).y;
    while (hero_of(run)->velocity.y < 0)
        hold_for(run, held, 1);
    return from - feet_of(run).y;
}

TEST(a_spring_throws_six_cells_and_half_as_high_again_from_a_dive) {
    Run run = sketch_play((Sketch){"S..J.\n"
                                   "#####\n"});
    hold_until(&run, BUTTON_RIGHT, EVENT_SPRING);
    float height = rise_from_here(&run, 0);
    check_near(height / 16, 6, 0.5);
    drop_on(&run, ACTOR_SPRING);
    hold_until(&run, BUTTON_B, EVENT_SPRING);
    check_near(rise_from_here(&run, 0) / height, 1.5, 0.1);
    run_free(&run);
}

TEST(a_spring_carries_the_hero_on_through_blocks) {
    Run run = sketch_play((Sketch){".x\n.x\n..\n..\nSJ\n##\n"});
    drop_on(&run, ACTOR_SPRING);
    hold_until(&run, 0, EVENT_SPRING);
    rise_from_here(&run, 0);
    assert_true(feet_of(&run).y < 16);
    run_free(&run);
}

TEST(spikes_hurt_but_forgive_a_graze) {
    Run run = sketch_play((Sketch){"S.^..\n"
                                   "#####\n"});
    put_feet(&run, 29, 16);
    hold_for(&run, 0, 5);
    check_near(figure(&run, "deaths"), 0, 0);
    hold_until(&run, BUTTON_RIGHT, EVENT_POP);
    assert_in_range((int)feet_of(&run).x, 29, 36);
    run_free(&run);
}

TEST(every_creature_hurts_from_the_side) {
    static const char *const levels[] = {"S...B..\n#######\n", "S...U..\n#######\n",
                                         "S...V..\n#######\n"};
    for (int i = 0; i < COUNT(levels); i++) {
        Run run = sketch_play((Sketch){levels[i]});
        hold_until(&run, BUTTON_RIGHT, EVENT_POP);
        check_near(figure(&run, "deaths"), 1, 0);
        run_free(&run);
    }
}

TEST(an_urchin_hurts_from_above_too) {
    Run run = sketch_play((Sketch){"S#..U..\n#######\n"});
    drop_on(&run, ACTOR_URCHIN);
    assert_true(hold_until(&run, 0, EVENT_POP) < 10);
    run_free(&run);
}

TEST(a_stomp_bounces_higher_with_jump_held_and_the_beetle_stays_gone) {
    float heights[2];
    for (int holds = 0; holds < 2; holds++) {
        Run run = sketch_play((Sketch){"S#..B..\n#######\n"});
        drop_on(&run, ACTOR_BEETLE);
        hold_until(&run, 0, EVENT_STOMP);
        heights[holds] = rise_from_here(&run, holds ? BUTTON_A : 0);
        hold_for(&run, 0, 600);
        check_near(figure(&run, "deaths"), 0, 0);
        run_free(&run);
    }
    assert_true(heights[0] > 16 && heights[1] > 48);
}

TEST(a_stomped_bat_comes_back) {
    Run run = sketch_play((Sketch){"S...V..\n#######\n"});
    drop_on(&run, ACTOR_BAT);
    hold_until(&run, 0, EVENT_STOMP);
    check_int(hold_until(&run, 0, EVENT_POP), ACTOR_RETURNS - 1);
    run_free(&run);
}

TEST(a_walker_turns_at_walls_edges_spikes_and_blocks_that_may_break) {
    static const char *const levels[] = {"S.#.B.#.\n########\n", "S...B...\n#..###..\n",
                                         "S.^.B.^.\n########\n", "S...B...\n##x###x#\n",
                                         "S...B...\n#..---..\n"};
    for (int i = 0; i < COUNT(levels); i++) {
        Run run = sketch_play((Sketch){levels[i]});
        Rect roaming = roaming_of(&run, ACTOR_BEETLE);
        check_near(roaming.x, 48, 3);
        check_near(roaming.x + roaming.width, 96, 3);
        check_int(roaming.y + roaming.height, 16);
        run_free(&run);
    }
}

TEST(a_walker_keeps_its_feet_on_a_hill) {
    Run run = sketch_play((Sketch){"......B.....\n"
                                   "S#.../#cd...\n"
                                   "############\n"});
    for (int tick = 0; tick < 1200; tick++) {
        hold_for(&run, 0, 1);
        Rect box = box_of(&run, ACTOR_BEETLE);
        double x = rect_centre(box).x;
        double hill = fmax(fmin(fmin(x - 80, 16), (144 - x) / 2), 0);
        check_near(box.y + box.height, 32 - hill, 2);
    }
    check_int(roaming_of(&run, ACTOR_BEETLE).width, 2 * 4 * 16 + 12);
    run_free(&run);
}

TEST(a_crumbling_ledge_holds_for_half_a_second_and_then_comes_back) {
    Run run = sketch_play((Sketch){hall, .objects = OBJECT("crumble", "x='100' y='48'", "")});
    drop_on(&run, ACTOR_CRUMBLE);
    hold_until(&run, 0, EVENT_CRUMBLE);
    hold_for(&run, 0, CRUMBLE_FALLS - 2);
    check_near(feet_of(&run).y, 48, 0);
    hold_until(&run, 0, EVENT_LAND);
    check_near(feet_of(&run).y, 96, 0);
    hold_for(&run, 0, ACTOR_RETURNS);
    drop_on(&run, ACTOR_CRUMBLE);
    hold_until(&run, 0, EVENT_CRUMBLE);
    run_free(&run);
}

TEST(a_platform_rests_at_each_end_of_its_line_and_goes_at_its_speed) {
    Run run = sketch_play((Sketch){
        hall, .objects = OBJECT("platform", "x='40' y='48'",
                                PROPERTIES(PROPERTY("speed", "7.5") PROPERTY("length", "2"))
                                    LINE("0,0 100,0"))});
    for (int tick = 1; tick < 400; tick++) {
        int time = tick % 160;
        int along = 2 * int_clamp(int_min(time - 30, 160 - time), 0, 50);
        Rect expected = {24 + along, 48, 32, 8};
        Rect box = box_of(&run, ACTOR_PLATFORM);
        assert_memory_equal(&box, &expected, sizeof box);
        hold_for(&run, 0, 1);
    }
    run_free(&run);
}

TEST(a_polygon_is_followed_round_and_a_phase_starts_part_of_the_way) {
    static const ivec2s corners[] = {{{100, 20}}, {{100, 80}}, {{40, 80}}, {{40, 20}}};
    Run run = sketch_play((Sketch){
        hall, .objects = OBJECT("platform", "x='40' y='20'",
                                PROPERTIES(PROPERTY(
                                    "phase", "0.25")) "<polygon points='0,0 60,0 60,60 0,60'/>")});
    hold_for(&run, 0, 239);
    for (int i = 0; i < 8; i++) {
        Rect box = box_of(&run, ACTOR_PLATFORM);
        check_int(rect_centre(box).x, corners[i % 4].x);
        check_int(box.y, corners[i % 4].y);
        hold_for(&run, 0, 60);
    }
    run_free(&run);
}

static Run start_on_a_platform(const char *points, double speed) {
    Buffer object = {};
    buffer_print(
        &object,
        OBJECT("platform", "x='40' y='-200'", PROPERTIES(PROPERTY("speed", "%g")) LINE("%s")),
        speed, points);
    Run run = sketch_play((Sketch){hall, .objects = object.bytes});
    buffer_free(&object);
    drop_on(&run, ACTOR_PLATFORM);
    hold_until(&run, 0, EVENT_LAND);
    return run;
}

static const double speeds[] = {0.5, 3.75, 7.5, 11, 20};

TEST(the_hero_rides_any_route_at_any_speed_without_slipping) {
    for (int i = 0; i < COUNT(speeds); i++) {
        Run run = start_on_a_platform("0,0 90,0 90,-70 13,41 13,200 70,3", speeds[i]);
        for (int tick = 0; tick < 1500; tick++) {
            hold_for(&run, 0, 1);
            Rect box = box_of(&run, ACTOR_PLATFORM);
            check_near(feet_of(&run).x, rect_centre(box).x, 0);
            check_near(feet_of(&run).y, box.y, 0);
            assert_true(hero_of(&run)->footing);
        }
        run_free(&run);
    }
}

TEST(a_jump_from_a_lift_lands_on_it_again) {
    for (int i = 0; i < 2 * COUNT(speeds); i++) {
        Run run = start_on_a_platform(i % 2 ? "0,0 0,-200" : "0,0 0,200", speeds[i / 2]);
        for (int tick = 0; tick < 1500; tick++) {
            hold_for(&run, tick % 47 < 10 ? BUTTON_A : 0, 1);
            assert_true(feet_of(&run).y <= (float)box_of(&run, ACTOR_PLATFORM).y);
        }
        run_free(&run);
    }
}

TEST(a_bad_property_is_refused_with_its_line_and_what_would_do) {
#define BAD(type, name, value) OBJECT(type, "", PROPERTIES(PROPERTY(name, value)))
    static const struct {
        const char *settings, *objects, *message;
        int cell;
    } cases[] = {
        {PROPERTY("rules", "moon"), "",
         ":2: rules cannot be \"moon\"; try one of: campaign classic"},
        {PROPERTY("tune", "polka"), "", ":2: there is no tune \"polka\"; try none, meadow"},
        {"", BAD("bat", "speed", "0"),
         ":4: the property's speed is \"0\", and must be a number "
         "from 0.1 to the limit of 20"},
        {"", BAD("beetle", "speed", "fast"), "speed is \"fast\", and must be a number"},
        {"", BAD("urchin", "range", "33"), "range is \"33\", and must be a number from 0 to"},
        {"", BAD("platform", "phase", "nan"), "phase is \"nan\""},
        {"", BAD("crumble", "length", "0"), "length is \"0\", and must be a number from 1 to"},
        {"", "", ":1: the platformer needs cells of 4 to 256 pixels a side, not 3x3", 3},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Run run;
        Error error;
        Sketch sketch = {hall, false, cases[i].cell, cases[i].settings, cases[i].objects};
        assert_false(sketch_start(&run, sketch, &error));
        check_contains(error.message, "map.tmx:");
        check_contains(error.message, cases[i].message);
    }
}

TEST(a_stomp_is_never_punished_by_the_creature_beside_it) {
    for (int x = 66; x < 94; x++)
        for (int height = 20; height < 30; height++) {
            Run run = sketch_play((Sketch){"S.......\n"
                                           "#.......\n"
                                           "#...VV..\n"
                                           "#.......\n"});
            put_feet(&run, (float)x - 16, (float)height);
            hero_of(&run)->velocity = v2(2, 4.75F);
            int stomps = 0;
            for (int tick = 0; tick < 12 && figure(&run, "deaths") == 0; tick++) {
                hold_for(&run, BUTTON_RIGHT | BUTTON_A, 1);
                stomps += count_events(&run, EVENT_STOMP);
            }
            if (x == 86) assert_true(stomps > 0);
            if (stomps) check_near(figure(&run, "deaths"), 0, 0);
            run_free(&run);
        }
}

RUN_TESTS(CASE(a_coin_counts_once),
          CASE(a_spring_throws_six_cells_and_half_as_high_again_from_a_dive),
          CASE(a_spring_carries_the_hero_on_through_blocks), CASE(spikes_hurt_but_forgive_a_graze),
          CASE(every_creature_hurts_from_the_side), CASE(an_urchin_hurts_from_above_too),
          CASE(a_stomp_bounces_higher_with_jump_held_and_the_beetle_stays_gone),
          CASE(a_stomped_bat_comes_back),
          CASE(a_walker_turns_at_walls_edges_spikes_and_blocks_that_may_break),
          CASE(a_walker_keeps_its_feet_on_a_hill),
          CASE(a_crumbling_ledge_holds_for_half_a_second_and_then_comes_back),
          CASE(a_platform_rests_at_each_end_of_its_line_and_goes_at_its_speed),
          CASE(a_polygon_is_followed_round_and_a_phase_starts_part_of_the_way),
          CASE(the_hero_rides_any_route_at_any_speed_without_slipping),
          CASE(a_jump_from_a_lift_lands_on_it_again),
          CASE(a_bad_property_is_refused_with_its_line_and_what_would_do),
          CASE(a_stomp_is_never_punished_by_the_creature_beside_it))
