// What the forest makes of other people's maps.
#include "games/wood_sketch.h"

#define MAP(attributes) "<map width='1' height='1' " attributes "/>"
#define FIELD(objects)                                                                      \
    "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"    \
    "<objectgroup><object type='mushroom' x='300' y='200' width='16' height='16'/>" objects \
    "</objectgroup></map>"
#define AT(type, x, y) "<object type='" type "' x='" #x "' y='" #y "'/>"

static void check_refused(const char *text, ErrorKind kind, const char *message) {
    Run run;
    Error error = {};
    if (start_forest_map(&run, text, nullptr, &error)) fail_msg("it should have said: %s", message);
    check_contains(error.message, "map.tmx:");
    check_contains(error.message, message);
    check_int(error.kind, kind);
}

static void check_wood_refused(WoodSketch sketch, ErrorKind kind, const char *message) {
    Buffer text = write_wood(sketch);
    check_refused(text.bytes, kind, message);
    buffer_free(&text);
}

TEST(a_wrong_wood_is_told_what_and_where) {
    static const struct {
        WoodSketch sketch;
        const char *message;
    } cases[] = {
        {{"..m"}, "has no start"},
        {{"S.p"}, "has no mushroom"},
        {{"S.m", .hour = "teatime"}, "twilight"},
        {{".~m", .objects = AT("start", 30, 5)}, "the start at cell (1, 0) is in water or in an"},
        {{"STm", .objects = AT("veil", 30, 5)}, "the veil at cell (1, 0) is in water or in an"},
        {{"SZm", .objects = AT("tree", 30, 5)}, "the sleeper at cell (1, 0) is in water or in an"},
        {{"S.m", .objects = AT("sentry", 72, 5)}, "the sentry at cell (3, 0) is outside the map"},
        {{"S.m", .objects = AT("tree", 5, -1)}, "the tree at cell (0, -1) is outside the map"},
        {{"S.m", .objects = AT("rock", 30, 5)}, "the rock at cell (1, 0) must be a tile"},
        {{"S.~m", .objects = "<object name='monster' x='30' y='5'><polyline points='0,0 24,0'/>"
                             "</object>"},
         "the monster at cell (2, 0) is in water"},
        {{"S.m", .objects = "<object type='sentry' x='30' y='5'><properties>"
                            "<property name='faces' value='up'/></properties></object>"},
         "nw"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        check_wood_refused(cases[i].sketch, ERROR_DATA, cases[i].message);
}

TEST(a_wrong_field_is_told_what) {
    check_refused(FIELD(AT("start", 50, 99) AT("fern", 99, 99)), ERROR_DATA,
                  "the fern belongs on an isometric map");
    check_refused(FIELD(AT("start", 50, 47)), ERROR_DATA, "the start must be wholly within");
    check_refused(FIELD(AT("start", 99, 99) AT("tree", 99, 99)), ERROR_DATA,
                  "the start is in water or in an obstacle");
    check_refused(FIELD(AT("start", 50, 200) AT("monster", 115, 99) AT("tree", 99, 99)), ERROR_DATA,
                  "the monster is in water or in an obstacle");
}

TEST(the_grid_must_be_one_that_it_can_play) {
    check_refused(MAP("orientation='staggered' tilewidth='48' tileheight='24'"), ERROR_DATA,
                  "this one is staggered");
    check_refused(MAP("orientation='isometric' tilewidth='48' tileheight='48'"), ERROR_LIMIT,
                  "twice as wide, not 48x48");
    check_refused(MAP("orientation='isometric' tilewidth='48' tileheight='24' infinite='1'"),
                  ERROR_LIMIT, "not infinite");
    check_wood_refused((WoodSketch){"Sm", .cell_height = 15}, ERROR_LIMIT, "16 to 64 pixels high");
    check_wood_refused((WoodSketch){"Sm", .cell_height = 65}, ERROR_LIMIT, "not 130x65");
    for (int width = 2; width <= 129; width += 127) {
        Buffer rows = meadow(width, 131 - width);
        check_wood_refused((WoodSketch){rows.bytes}, ERROR_LIMIT, "up to 128x128 cells");
        buffer_free(&rows);
    }
}

static void play_and_draw(WoodSketch sketch) {
    Run run = play_wood(sketch);
    hold_for(&run, BUTTON_RIGHT, 60);
    run.debugs = true;
    Image picture = photograph(&run, 0.5F);
    image_free(&picture);
    run_free(&run);
}

TEST(the_largest_wood_plays_with_256_mushrooms_and_64_monsters_and_no_more) {
    Buffer rows = meadow(128, 128);
    for (int i = 0; i < 255 + 64; i++)
        rows.bytes[(1 + i / 18) * 129 + i % 18] = i < 64 ? 'M' : 'p';
    play_and_draw((WoodSketch){rows.bytes});
    rows.bytes[100] = 'h';
    check_wood_refused((WoodSketch){rows.bytes}, ERROR_LIMIT, "over the limit of 256 mushrooms");
    rows.bytes[100] = 'Z';
    check_wood_refused((WoodSketch){rows.bytes}, ERROR_LIMIT, "over the limit of 64 monsters");
    buffer_free(&rows);
}

TEST(a_route_may_have_256_points_and_no_more) {
    for (int points = 256; points <= 257; points++) {
        Buffer route = {};
        buffer_add_text(&route, "<object type='monster' x='30' y='5'><polygon points='0,0");
        for (int i = 1; i < points; i++)
            buffer_print(&route, " %d,0", i % 3 * 24);
        buffer_add_text(&route, "'/></object>");
        WoodSketch sketch = {"S...m", .objects = route.bytes};
        if (points == 256) play_and_draw(sketch);
        else check_wood_refused(sketch, ERROR_LIMIT, "of 256 points each");
        buffer_free(&route);
    }
}

TEST(layer_upon_layer_of_things_is_over_the_limit) {
    Buffer rows = meadow(128, 128);
    Buffer ferns = meadow(128, 128);
    Buffer layers = {};
    for (char *at = ferns.bytes; *at; at++)
        if (*at != '\n') *at = 'f';
    for (int i = 0; i < 4; i++)
        write_wood_layer(&layers, ferns.bytes, false);
    check_wood_refused((WoodSketch){rows.bytes, .more = layers.bytes}, ERROR_LIMIT,
                       "over the limit of 65536 things");
    buffer_free(&rows);
    buffer_free(&ferns);
    buffer_free(&layers);
}

TEST(a_wood_of_one_cell_does_no_harm) {
    play_and_draw((WoodSketch){"S", .objects = AT("mushroom", 5, 5) AT("monster", 5, 5)});
}

TEST(an_object_takes_the_middle_of_the_cell_that_it_is_drawn_on) {
    static const char *const starts[] = {
        "<object type='start' x='25' y='47'/>",
        "<object type='start' x='10' y='10' width='48' height='48'/>",
        "<object gid='70' x='48' y='48' width='48' height='48'/>",
    };
    for (int i = 0; i < COUNT(starts); i++) {
        Run run = play_wood((WoodSketch){"...\n...\n..m", .objects = starts[i]});
        assert_true(is_near(forest_of(&run)->hero.place, v2(72, 72), 0));
        run_free(&run);
    }
}

TEST(the_solver_says_that_a_mushroom_is_walled_off_only_when_it_is) {
    static const char *const woods[] = {"S.m~m", "S.T\n.Tm", "S.L.\n..Rm", "S.Tp\n.mT.",
                                        "SpT\nT.m"};
    for (int i = 0; i < COUNT(woods); i++) {
        Run run = play_wood((WoodSketch){woods[i]});
        Solver *solver = nullptr;
        const Answer *answer = solve(&solver, &run, 0);
        check_int(answer->verdict, i < 3 ? VERDICT_UNREACHABLE : VERDICT_WON);
        check_int(answer->is_walled_off, i < 3);
        check_int(replay(&run, answer), i >= 3);
        solver_free(solver);
        run_free(&run);
    }
}

TEST(the_solver_finds_the_way_for_a_slow_hero_and_a_fast_one) {
    static const char *const speeds[] = {"hero_speed=100", "hero_speed=4800"};
    for (int i = 0; i < COUNT(speeds); i++) {
        Run run = play_wood((WoodSketch){"S.T.m\n..T..\n.....", speeds[i]});
        Solver *solver = nullptr;
        assert_true(replay(&run, solve(&solver, &run, 0)));
        solver_free(solver);
        run_free(&run);
    }
}

RUN_TESTS(CASE(a_wrong_wood_is_told_what_and_where), CASE(a_wrong_field_is_told_what),
          CASE(the_grid_must_be_one_that_it_can_play),
          CASE(the_largest_wood_plays_with_256_mushrooms_and_64_monsters_and_no_more),
          CASE(a_route_may_have_256_points_and_no_more),
          CASE(layer_upon_layer_of_things_is_over_the_limit), CASE(a_wood_of_one_cell_does_no_harm),
          CASE(an_object_takes_the_middle_of_the_cell_that_it_is_drawn_on),
          CASE(the_solver_says_that_a_mushroom_is_walled_off_only_when_it_is),
          CASE(the_solver_finds_the_way_for_a_slow_hero_and_a_fast_one))
