// Levels that someone else made.
#include "app/product.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"

#define OBJECTS(inside) "<objectgroup>" inside "</objectgroup></map>"
#define START "<object class='start' x='8' y='32'><point/></object>"
#define GOAL "<object name='Goal' x='88' y='32'><point/></object>"
#define FLOOR(middle) CSV("0,0,0,0,0,0, 0,0,0," middle ",0,0, 1,1,1,1,1,1")

// Under the campaign's rules a death is not the end, but here it counts as a loss.
static Outcome run_right(const char *text) {
    Run run = play_text("platformer", text);
    hold_for(&run, BUTTON_RIGHT, 60);
    Outcome outcome = figure(&run, "deaths") > 0 ? OUTCOME_LOST : run_result(&run).outcome;
    run_free(&run);
    return outcome;
}

#define MARKED(attributes, properties)                              \
    TMX(6, 3, "")                                                   \
    FLOOR("0")                                                      \
    "<layer " attributes "><properties>" properties "</properties>" \
    "<data>0,0,0,0,0,0, 0,0,0,49,0,0, 0,0,0,0,0,0</data></layer>" OBJECTS(START GOAL)
#define TRUE(name) "<property name='" name "' type='bool' value='true'/>"

TEST(tiles_layers_and_objects_say_what_stops_hurts_and_wins) {
    check_int(run_right(TMX(6, 3, "") FLOOR("49") OBJECTS(START GOAL)), OUTCOME_WON);
    check_int(run_right(TMX(6, 3, "") FLOOR("57") OBJECTS(START GOAL)), OUTCOME_WON);
    check_int(run_right(TMX(6, 3, "") FLOOR("1") OBJECTS(START GOAL)), OUTCOME_PLAYING);
    check_int(run_right(TMX(6, 3, "") FLOOR("65") OBJECTS(START GOAL)), OUTCOME_LOST);
    check_int(run_right(TMX(6, 3, "") FLOOR("0") OBJECTS(
                  START GOAL "<object type='hazard' x='50' y='20' width='4' height='4'/>")),
              OUTCOME_LOST);
    check_int(run_right(MARKED("visible='0'", TRUE("Solid"))), OUTCOME_PLAYING);
    check_int(run_right(MARKED("class='solid' parallaxx='0.5'", "")), OUTCOME_WON);
    check_int(run_right(MARKED("class='solid'", TRUE("hazard"))), OUTCOME_LOST);
}

TEST(a_polygon_acts_all_over_and_a_false_word_opts_out) {
    check_int(run_right(TMX(6, 3, "") FLOOR("0")
                            OBJECTS(START "<object type='goal' x='50' y='-99'>"
                                          "<polyline points='0,0 0,200'/></object>")),
              OUTCOME_WON);
    check_int(
        run_right(TMX(
            6, 3,
            "") "<tileset firstgid='99' tilewidth='16' tileheight='16' class='hazard'>"
                "<image source='tiles.png'/><tile id='0'><properties><property name='hazard' value='false'/>"
                "<property name='solid' value='false'/></properties></tile></tileset>"
                "<group class='solid'>" FLOOR("99") "</group>" OBJECTS(START GOAL)),
        OUTCOME_WON);
}

TEST(the_sides_are_closed_even_far_from_the_origin) {
    Run run = play_text(
        "platformer", TMX(1, 1, "infinite='1'") CLASSIC_RULES
        "<layer><data>"
        "<chunk x='-32' y='-20' width='4' height='1'>1,1,1,1</chunk></data></layer>" OBJECTS(
            "<object type='start' x='-470' y='-320'/>"));
    hold_for(&run, BUTTON_LEFT, 40);
    check_near(figure(&run, "left"), -512, 0);
    check_near(figure(&run, "top"), -352, 0);
    check_near(figure(&run, "cam_x"), -512, 0);
    run_free(&run);
}

TEST(the_jump_is_as_many_cells_high_whatever_their_size) {
    static const int sizes[] = {8, 16, 18, 70};
    for (int i = 0; i < COUNT(sizes); i++) {
        Buffer text = {};
        buffer_print(&text,
                     "<map width='1' height='2' tilewidth='%d' tileheight='%d'>" CLASSIC_RULES
                     "<tileset firstgid='1' source='tiles.tsx'/>" CSV("0,1")
                         OBJECTS("<object type='start' x='4' y='%d'/>"),
                     sizes[i], sizes[i], sizes[i]);
        Run run = play_text("platformer", text.bytes);
        hold_for(&run, 0, 3);
        double ground = figure(&run, "top");
        hold_for(&run, BUTTON_A, 10);
        check_near((ground - figure(&run, "top")) / sizes[i], 55 / 16.0, 1e-3);
        assert_in_range(run.setup.view.y, 160, 320);
        Image picture = photograph(&run, 1);
        check_int(count_pixels(&picture, (Rect){0, 0, picture.width, picture.height}, 0), 0);
        image_free(&picture);
        run_free(&run);
        buffer_free(&text);
    }
}

TEST(the_other_games_play_other_levels) {
    Run run =
        play_text("breakout", TMX(3, 2, "") "<imagelayer/>" CSV("1,0,1,0,2147483649,0") "</map>");
    check_near(figure(&run, "bricks"), 3, 0);
    run_free(&run);
    run = play_text("forest", TMX(1, 1, "") OBJECTS("<object type='start' x='40' y='60'/>"
                                                    "<object type='mushroom' x='80' y='80'/>"
                                                    "<object type='tree' x='200' y='200'/>"
                                                    "<object type='monster' x='380' y='290'/>"));
    hold_for(&run, BUTTON_RIGHT, 30);
    check_int(run_result(&run).outcome, OUTCOME_WON);
    Image picture = photograph(&run, 1);
    check_int(count_pixels(&picture, (Rect){0, 0, picture.width, picture.height}, 0), 0);
    image_free(&picture);
    run_free(&run);
}

TEST(a_level_that_its_game_cannot_play_says_what_it_lacks) {
    static const char *const cases[][3] = {
        {"platformer", TMX(1, 1, "") "</map>", "the level has no start"},
        {"platformer", TMX(1, 1, "") OBJECTS("<object type='start' y='-999'/>"), "outside the map"},
        {"platformer",
         "<map orientation='isometric' width='1' height='1' tilewidth='8' tileheight='8'/>",
         "needs an orthogonal map"},
        {"platformer",
         TMX(1, 1, "") "<properties><property name='game' value='forest'/></properties></map>",
         "is for \"forest\", not for platformer"},
        {"forest", TMX(1, 1, "") OBJECTS(START "<object type='monster'/>"), "has no mushroom"},
        {"forest", TMX(1, 1, "") OBJECTS(START "<object type='monster'/><object type='mushroom'/>"),
         "must be wholly within"},
        {"breakout", TMX(1, 1, "") CSV("0") "</map>", "has no bricks"},
        {"breakout", TMX(11, 1, "") CLASSIC_RULES "</map>", "up to 10x12 cells"},
        {"breakout", TMX(15, 1, "") "</map>", "up to 14x18 cells"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Launch launch = {};
        Run run;
        Error error;
        Bundle files = files_new();
        files_put(&files, "map.tmx", "%s", cases[i][1]);
        Map map = {};
        assert_true(launch_set_game(&launch, baldosa_product.games, cases[i][0], &error) &&
                    map_open(&map, &files.source, "map.tmx", &error));
        assert_false(run_start_on(&run, launch, map, &error));
        check_contains(error.message, cases[i][2]);
        bundle_free(&files);
    }
}

RUN_TESTS(CASE(tiles_layers_and_objects_say_what_stops_hurts_and_wins),
          CASE(a_polygon_acts_all_over_and_a_false_word_opts_out),
          CASE(the_sides_are_closed_even_far_from_the_origin),
          CASE(the_jump_is_as_many_cells_high_whatever_their_size),
          CASE(the_other_games_play_other_levels),
          CASE(a_level_that_its_game_cannot_play_says_what_it_lacks))
