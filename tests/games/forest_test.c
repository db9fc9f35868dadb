// The classic field, the hero and the mushrooms.
#include "games/woods.h"

static const Buttons directions[] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};
static const vec2s far_away = {{-5000, -5000}};

TEST(keys_walk_diagonally_and_add_up) {
    static const struct {
        Buttons keys;
        vec2s in_a_second;
    } walks[] = {
        {BUTTON_UP, {{480, -240}}},
        {BUTTON_RIGHT, {{480, 240}}},
        {BUTTON_DOWN, {{-480, 240}}},
        {BUTTON_LEFT, {{-480, -240}}},
        {BUTTON_UP | BUTTON_RIGHT, {{960, 0}}},
        {BUTTON_UP | BUTTON_LEFT, {{0, -480}}},
        {BUTTON_UP | BUTTON_DOWN, {{0, 0}}},
    };
    Run run = start_run("forest/classic");
    fell_trees(&run, (Rect){});
    for (int i = 0; i < COUNT(walks); i++) {
        stage(&run, v2(400, 250), far_away);
        hold_for(&run, walks[i].keys, 15);
        check_near(figure(&run, "hero_x"), 400 + walks[i].in_a_second.x / 4, 0);
        check_near(figure(&run, "hero_y"), 250 + walks[i].in_a_second.y / 4, 0);
    }
    run_free(&run);
}

TEST(the_two_speeds_are_options) {
    Run run = start_run("forest/classic?hero_speed=120&monster_speed=240");
    fell_trees(&run, (Rect){});
    stage(&run, v2(100, 100), v2(300, 300));
    hold_for(&run, BUTTON_RIGHT, 10);
    check_near(figure(&run, "hero_x"), 120, 0);
    check_near(figure(&run, "monster_x"), 260, 0);
    run_free(&run);
}

TEST(trees_stand_in_staggered_rows_of_four_kinds) {
    Run run = start_run("forest/classic");
    const MapObject *tree = nullptr;
    unsigned kinds = 0;
    for (int row = 0; row < 8; row++)
        for (int i = 0; i < 3; i++) {
            tree = map_next_object(&run.level, "tree", tree);
            check_near(place_of(tree).x, 256 * i + 128 * (row % 2), 0);
            check_near(place_of(tree).y, 64 * row, 0);
            kinds |= 1U << tree->tile->id;
        }
    assert_null(map_next_object(&run.level, "tree", tree));
    check_int(kinds, 15);
    run_free(&run);
}

TEST(a_trunk_stops_the_hero_flush_and_a_crown_does_not) {
    Run run = start_run("forest/classic");
    fell_trees(&run, (Rect){256, 128, 1, 1});
    stage(&run, v2(200, 160), far_away);
    hold_for(&run, BUTTON_UP | BUTTON_RIGHT, 20);
    check_near(figure(&run, "hero_x"), 256 + 160 / 3.0 - 43.5, 0.02);
    stage(&run, v2(200, 138), far_away);
    hold_for(&run, BUTTON_UP | BUTTON_RIGHT, 20);
    check_near(figure(&run, "hero_x"), 520, 0);
    run_free(&run);
}

TEST(nobody_leaves_the_field_or_enters_a_trunk_at_any_speed) {
    static const char *const addresses[] = {"forest/classic",
                                            "forest/classic?hero_speed=4800&monster_speed=480",
                                            "forest/classic?hero_speed=777&monster_speed=133"};
    Box field = {v2(0, 0), v2(800, 600)};
    for (int i = 0; i < COUNT(addresses); i++) {
        Run run = start_run(addresses[i]);
        const Forest *forest = run.state;
        Random random = random_from_seed(1);
        Buttons keys = 0;
        for (int tick = 0; tick < 20000; tick++) {
            if (random_percent(&random, 8)) keys = random_next(&random) & BUTTONS_DIRECTIONS;
            run.paused = false;
            hold_for(&run, keys, 1);
            vec2s hero = hero_position(forest);
            vec2s monster = monster_position(forest);
            const vec2s corners[] = {hero, glms_vec2_add(hero, v2(58, 96)), monster,
                                     glms_vec2_adds(monster, 64)};
            for (int c = 0; c < COUNT(corners); c++)
                assert_true(glms_vec2_eqv(corners[c], box_clamp(field, corners[c])));
            assert_false(touches_trunk(&run, hero_feet(hero)));
            assert_false(touches_trunk(&run, monster_feet(monster)));
        }
        run_free(&run);
    }
}

enum { REACH_COLUMNS = 800 / 4, REACH_ROWS = 600 / 4 };

// Floods the field with real ticks of single keys, and marks each place that the hero picks from.
static void find_reachable(bool reachable[SPOTS]) {
    static bool seen[REACH_ROWS][REACH_COLUMNS];
    static vec2s queue[REACH_ROWS * REACH_COLUMNS + 1];
    Run run = start_run("forest/classic");
    int queued = 0;
    queue[queued++] = hero_position(run.state);
    for (int next = 0; next < queued * 4; next++) {
        Forest *forest = stage(&run, queue[next / 4], far_away);
        memset(forest->mushrooms, 1, SPOTS);
        hold_for(&run, directions[next % 4], 1);
        for (int i = 0; i < SPOTS; i++)
            reachable[i] |= !forest->mushrooms[i];
        vec2s at = hero_position(forest);
        bool *visited = &seen[(int)at.y / 4][(int)at.x / 4];
        if (!*visited) queue[queued++] = at;
        *visited = true;
    }
    run_free(&run);
}

TEST(a_thousand_forests_have_mushrooms_at_the_right_places_and_all_in_reach) {
    bool reachable[SPOTS] = {};
    find_reachable(reachable);
    Run run = start_run("forest/classic");
    const Forest *forest = run.state;
    int of_kind[MUSHROOM_KINDS + 1] = {};
    for (uint32_t seed = 0; seed < 1000; seed++) {
        forest_start(run.state, &(Start){&run.level, seed, run.launch.options});
        int count = 0;
        for (int i = 0; i < SPOTS; i++) {
            if (!forest->mushrooms[i]) continue;
            ivec2s at = nearest_pixel(place_of_spot(&run, i));
            assert_true(reachable[i] && at.x % 128 == 0 && at.y % 64 == 0);
            of_kind[forest->mushrooms[i]]++;
            count++;
        }
        assert_true(count >= 1);
        check_near(figure(&run, "left"), count, 0);
    }
    int spots = 0;
    for (const MapObject *spot = nullptr; (spot = map_next_object(&run.level, "mushroom", spot));)
        spots++;
    check_int(spots, 7 * 8);
    for (int kind = 1; kind <= MUSHROOM_KINDS; kind++)
        check_near(of_kind[kind] / (1000.0 * 7 * 8), 0.15 / MUSHROOM_KINDS, 0.003);
    run_free(&run);
}

TEST(even_the_unluckiest_seeds_get_a_mushroom) {
    // About one seed in 9,000 would otherwise have none.
    Run run = start_run("forest/classic");
    for (uint32_t seed = 0; seed < 50000; seed++) {
        forest_start(run.state, &(Start){&run.level, seed, run.launch.options});
        assert_true(((Forest *)run.state)->left > 0);
    }
    run_free(&run);
}

static void pick_next(Run *run) {
    Forest *forest = run->state;
    int i = 0;
    while (!forest->mushrooms[i])
        i++;
    vec2s mushroom = place_of_spot(run, i);
    double left = figure(run, "left");
    put_hero(forest, v2(mushroom.x - 14, mushroom.y - 32));
    hold_for(run, 0, 1);
    check_near(figure(run, "left"), left, 0); // touching is not picking
    hold_for(run, BUTTON_LEFT | BUTTON_UP, 1);
    check_near(figure(run, "left"), left - 1, 0);
}

TEST(each_mushroom_adds_health_and_the_last_one_wins) {
    Run run = start_run("forest/classic");
    fell_trees(&run, (Rect){});
    put_monster(run.state, far_away);
    int mushrooms = (int)figure(&run, "left");
    check_near(figure(&run, "health"), 100, 0);
    for (int picked = 1; picked <= mushrooms; picked++) {
        check_int(run_result(&run).outcome, OUTCOME_PLAYING);
        pick_next(&run);
        check_near(figure(&run, "picked"), picked, 0);
        check_near(figure(&run, "health"), 100 + picked, 0);
    }
    check_int(run_result(&run).outcome, OUTCOME_WON);
    hold_for(&run, 0, 60);
    check_near(figure(&run, "time"), 2 * mushrooms / 60.0, 1e-9);

    hold_for(&run, BUTTON_PAUSE, 2);
    check_int(run_result(&run).outcome, OUTCOME_PLAYING);
    check_near(figure(&run, "picked"), 0, 0);
    check_near(figure(&run, "left"), mushrooms, 0);
    run_free(&run);
}

RUN_TESTS(CASE(keys_walk_diagonally_and_add_up), CASE(the_two_speeds_are_options),
          CASE(trees_stand_in_staggered_rows_of_four_kinds),
          CASE(a_trunk_stops_the_hero_flush_and_a_crown_does_not),
          CASE(nobody_leaves_the_field_or_enters_a_trunk_at_any_speed),
          CASE(a_thousand_forests_have_mushrooms_at_the_right_places_and_all_in_reach),
          CASE(even_the_unluckiest_seeds_get_a_mushroom),
          CASE(each_mushroom_adds_health_and_the_last_one_wins))
