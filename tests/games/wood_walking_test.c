// How the hero and the monsters get about in the woods.
#include "games/wood_sketch.h"

TEST(every_way_is_as_fast_over_the_ground_and_sneaking_is_half) {
    static const struct {
        Buttons keys;
        vec2s on_screen; // in a second
    } walks[] = {
        {BUTTON_UP, {{216, -108}}},
        {BUTTON_RIGHT, {{216, 108}}},
        {BUTTON_DOWN, {{-216, 108}}},
        {BUTTON_LEFT, {{-216, -108}}},
        {BUTTON_UP | BUTTON_RIGHT, {{305.5F, 0}}},
        {BUTTON_UP | BUTTON_LEFT, {{0, -152.7F}}},
        {BUTTON_RIGHT | BUTTON_A, {{105.6F, 52.8F}}},
    };
    Run run = play_wood((WoodSketch){"m..\n.S.\n..m"});
    for (int i = 0; i < COUNT(walks); i++) {
        run_restart(&run, 1);
        double x = figure(&run, "hero_x");
        double y = figure(&run, "hero_y");
        int steps = events_during(&run, walks[i].keys, 6, EVENT_STEP);
        check_near(10 * (figure(&run, "hero_x") - x), walks[i].on_screen.x, 0.1);
        check_near(10 * (figure(&run, "hero_y") - y), walks[i].on_screen.y, 0.1);
        check_int(steps, !(walks[i].keys & BUTTON_A));
    }
    run_free(&run);
}

TEST(the_hero_slides_along_a_row_of_trunks_without_catching) {
    Run run = play_wood((WoodSketch){"S......m\nTTRLTTTT"});
    hold_for(&run, BUTTON_DOWN | BUTTON_RIGHT, 100);
    assert_true(is_near(forest_of(&run)->hero.place, v2(24 + 254.6F, 47), 1.5F));
    run_free(&run);
}

TEST(the_hero_slips_round_a_lone_trunk_on_the_nearer_side) {
    Run run = play_wood((WoodSketch){"......\nS.T...\n.....m"});
    for (int off = -24; off <= 24; off += 3) {
        forest_of(&run)->hero.place = v2(24, 72 + (float)off);
        check_int(events_during(&run, BUTTON_RIGHT, 50, EVENT_BUMP), 0);
        assert_true(forest_of(&run)->hero.place.x > 3 * CELL);
        if (off) check_near(forest_of(&run)->hero.place.y, off < 0 ? 46.5 : 97.5, 0.51);
    }
    run_free(&run);
}

TEST(a_wall_stops_the_hero_with_one_bump_and_no_sidling) {
    Run run = play_wood((WoodSketch){"..T.\nS.T.\n..Tm"});
    for (int y = 9; y <= 135; y += 3) {
        forest_of(&run)->hero.place = v2(24, (float)y);
        check_int(events_during(&run, BUTTON_RIGHT, 60, EVENT_BUMP), 1);
        assert_true(is_near(forest_of(&run)->hero.place, v2(95, (float)y), 0.1F));
    }
    run_free(&run);
}

enum { SIDE = 12 };

// A third of it is in the way, so it has dead ends, chinks and islands.
static Buffer any_thicket(Random *random) {
    static const char letters[] = "TTRL~~~f.............";
    Buffer rows = meadow(SIDE, SIDE);
    for (char *at = rows.bytes; *at; at++)
        if (*at == '.') *at = letters[random_int(random, 0, COUNT(letters) - 2)];
    rows.bytes[0] = '.';
    for (const char *letter = "SMMYYZZh"; *letter;) {
        char *at = &rows.bytes[random_int(random, 0, (int)rows.size - 1)];
        if (*at == '.') *at = *letter++;
    }
    return rows;
}

// Water leaves 4 units of its cell free on each side, and other obstacles 8.
static void check_footing(const char *rows, float cell, vec2s place, float half) {
    Box feet = box_grow((Box){place, place}, half);
    assert_true(glms_vec2_eqv(
        place, box_clamp(box_grow((Box){.max = v2(SIDE * cell, SIDE * cell)}, -half), place)));
    for (int i = 0; i < 4; i++) {
        int x = int_min((int)((i % 2 ? feet.max.x : feet.min.x) / cell), SIDE - 1);
        int y = int_min((int)((i / 2 ? feet.max.y : feet.min.y) / cell), SIDE - 1);
        char letter = rows[y * (SIDE + 1) + x];
        Box all = box_at(v2((float)x * cell, (float)y * cell), v2(cell, cell));
        if (strchr("TRL~", letter) && box_overlaps(feet, box_grow(all, letter == '~' ? -4 : -8)))
            fail_msg("(%g, %g) is in the %c of\n%s", place.x, place.y, letter, rows);
    }
}

// The hero cannot die or win, and now and then turns up beside a monster.
static void stir(Run *run, Random *random, WoodSketch sketch) {
    Forest *forest = forest_of(run);
    float cell = 2 * (float)sketch.cell_height;
    Buttons keys = 0;
    for (int tick = 0; tick < 1200; tick++) {
        if (random_percent(random, 6)) keys = random_next(random) & (BUTTONS_DIRECTIONS | BUTTON_A);
        if (tick % 200 == 0)
            forest->hero.place = forest->monsters[random_int(random, 0, 5)].walker.place;
        forest->health = 1000 * 60;
        forest->left = 99;
        hold_for(run, keys, 1);
        check_footing(sketch.rows, cell, forest->hero.place, 9);
        for (int i = 0; i < 6; i++)
            check_footing(sketch.rows, cell, forest->monsters[i].walker.place, 12);
    }
}

static void check_all_go_home(Run *run, WoodSketch sketch) {
    Forest *forest = forest_of(run);
    const Lair *lairs = wood_of(&run->level)->lairs;
    unsigned away = (1U << 6) - 1;
    for (int tick = 0; away; tick++) {
        forest->veil = forest->hurt = 2;
        hold_for(run, 0, 1);
        for (int i = 0; i < 6; i++) {
            const Monster *monster = &forest->monsters[i];
            if (monster->mood == (lairs[i].sleeps ? RESTING : PATROLLING) &&
                is_near(monster->walker.place, lairs[i].points[lairs[i].count - 1], 14))
                away &= ~(1U << i);
            if (tick == 12000 && away >> i & 1)
                fail_msg("with %s and cells of %d, monster %d is in mood %d at (%g, %g) of\n%s",
                         sketch.options, sketch.cell_height, i, monster->mood,
                         monster->walker.place.x, monster->walker.place.y, sketch.rows);
        }
    }
}

TEST(at_any_speed_nobody_enters_an_obstacle_or_leaves_the_map_and_monsters_get_home) {
    static const int hero_speeds[] = {480, 480, 30, 777, 4800};
    static const int monster_speeds[] = {48, 48, 133, 480};
    static const int cell_heights[] = {24, 24, 24, 16, 16, 33, 64};
    for (int round = 0; round < PLAIN_OR_SANITIZED(200, 70); round++) {
        Random random = random_from_seed((uint32_t)round);
        char options[80];
        snprintf(options, sizeof options, "hero_speed=%d&monster_speed=%d&difficulty=%d",
                 hero_speeds[round % 5], monster_speeds[round % 4], 1 + round % 3);
        Buffer rows = any_thicket(&random);
        WoodSketch sketch = {rows.bytes, options, .cell_height = cell_heights[round % 7]};
        Run run = play_wood(sketch);
        stir(&run, &random, sketch);
        check_all_go_home(&run, sketch);
        run_free(&run);
        buffer_free(&rows);
    }
}

RUN_TESTS(CASE(every_way_is_as_fast_over_the_ground_and_sneaking_is_half),
          CASE(the_hero_slides_along_a_row_of_trunks_without_catching),
          CASE(the_hero_slips_round_a_lone_trunk_on_the_nearer_side),
          CASE(a_wall_stops_the_hero_with_one_bump_and_no_sidling),
          CASE(at_any_speed_nobody_enters_an_obstacle_or_leaves_the_map_and_monsters_get_home))
