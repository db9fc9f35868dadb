// What a game that moves in steps on a grid needs, through the header that it would include.
#include "baldosa.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/tiny_game.h"

#include <string.h>

static const char board[] =
    "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>"
    "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/>"
    "<tile id='0' type='solid'/><tile id='1' type='Target'/></tileset>" CSV("1,3,0,0,0,3") CSV(
        "0,2,0,0,0,0") "<layer offsetx='4'><data encoding='csv'>0,0,1,2,0,0</data></layer>"
                       "<objectgroup><object type='crate' gid='3' x='16' y='32' width='16' height='16'/>"
                       "<object type='start' x='1' y='1'/><object type='crate' x='47' y='0'/></objectgroup></map>";

TEST(cells_answer_for_every_layer_but_scenery) {
    Map level = open_text(board);
    for (int y = -1; y <= 2; y++)
        for (int x = -1; x <= 3; x++) {
            check_int(board_traits(&level, iv2(x, y)), x == 0 && y == 0 ? TRAIT_SOLID : 0);
            check_int(board_has(&level, iv2(x, y), "target"), x == 1 && y == 0);
        }
    map_free(&level);
}

TEST(objects_are_found_by_cell_and_counted_past_the_room_for_them) {
    Map level = open_text(board);
    ivec2s cells[2] = {};
    check_int(board_find(&level, "crate", cells, 1), 2);
    assert_true(iv2_equals(cells[0], iv2(1, 1)) && iv2_equals(cells[1], iv2(0, 0)));
    check_int(board_find(&level, "crate", cells, 2), 2);
    assert_true(iv2_equals(cells[1], iv2(2, 0)));
    map_free(&level);
}

TEST(a_slide_ends_exactly_in_the_middle_of_a_cell) {
    Map level = open_text(board);
    vec2s place = board_centre(&level, iv2(0, 1));
    vec2s aim = board_centre(&level, iv2_add(iv2(0, 1), buttons_direction(BUTTON_RIGHT)));
    for (int tick = 1; tick <= 7; tick++) {
        place = v2_towards(place, aim, 3);
        check_near(place.x, int_min(8 + 3 * tick, 24), tick < 6 ? 0.001 : 0);
        check_int(board_cell(&level, place).x, tick >= 3);
    }
    map_free(&level);
}

// Each letter is a tick. A capital is held along with the small letter that came last.
static void check_repeats(const char *input, const char *expected) {
    Repeat repeat = {};
    Buttons before = 0;
    Buttons under = 0;
    char given[64] = "";
    for (int i = 0; input[i]; i++) {
        if (!isupper(input[i])) under = button_of_letter(input[i]);
        Buttons held = under | button_of_letter(input[i]);
        Buttons button = repeat_next(&repeat, &(Tick){.held = held, held & ~before}, 4);
        given[i] = button ? BUTTON_LETTERS[__builtin_ctz(button)] : '.';
        before = held;
    }
    assert_string_equal(given, expected);
}

TEST(a_tap_is_one_step_and_a_hold_repeats) {
    check_repeats("rrrrrrrrrrrr....", "R...............");
    check_repeats("rrrrrrrrrrrrrrrrrrr......", "R...........R...R........");
    check_repeats("pppppppppppppppp", "................");
}

TEST(quick_presses_wait_their_turn) {
    check_repeats("r.u...b......", "R...U...B....");
}

TEST(the_newest_button_repeats_and_then_the_one_that_is_left) {
    check_repeats("rrrrrUUUUUUUUUUUUUrrrrrrrrrrrrrr", "R....U...........U............R.");
}

static void check_stick(bool four_way, vec2s push, const char *keys) {
    Game game = *tiny_product.games[0];
    game.actions[0].buttons = BUTTONS_DIRECTIONS;
    game.four_way = four_way;
    Product product = {(const Game *const[]){&game, nullptr}};
    Store store = {};
    Tab tab = tab_open_as(&store, "tiny", &product, nullptr);
    app_gamepad(tab.app, (Gamepad){.stick = push});
    tab_wait(&tab, 3);
    assert_string_equal(status_text(tab.app, "keys"), keys);
    tab_finish(&tab);
}

TEST(a_four_way_game_gets_only_the_nearest_direction) {
    check_stick(false, v2(-0.8F, -0.55F), "LU");
    check_stick(true, v2(-0.8F, -0.55F), "L");
    check_stick(true, v2(-0.55F, -0.8F), "U");
}

static void count_steps(const void *state, const Map *, Score *scores) {
    scores[0].value = *(const int32_t *)state;
}

static Run start_game(const Game *game) {
    Run run;
    assert_true(run_start(&run, launch_default(game), &(Error){}));
    return run;
}

TEST(a_game_with_scores_of_its_own_is_still_timed) {
    Game game = *tiny_product.games[0];
    game.scores = (Scores){{{"Steps", SCORE_FEWER}}};
    game.score = count_steps;
    Run run = start_game(&game);
    test_tap(&run, "RRLR", 14);
    Scores scores = run_scores(&run);
    check_int(scores_count(&scores), 2);
    assert_true(scores.list[0].value == 2 && scores.list[0].icon == ICON_STAR);
    assert_string_equal(score_text(scores.list[1]).text, "0:01.00");

    game.scores = (Scores){{{"Lap", SCORE_TIME, ICON_FLAG}}};
    scores = run_scores(&run);
    check_int(scores_count(&scores), 1);
    assert_true(scores.list[0].value == 2 && scores.list[0].icon == ICON_FLAG);
    run_free(&run);
}

static int count_pixels(Canvas *canvas, Colour colour) {
    const Image *image = canvas_finish(canvas);
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++)
        count += image->pixels[i] == colour;
    return count;
}

static int burst_pixels(Burst burst, Colour colour) {
    Canvas canvas = canvas_new(200, 200);
    Effects effects = {};
    Effect effect = {.burst = burst};
    canvas_clear(&canvas, COLOUR_INK);
    effects_start(&effects, &effect, &(Event){.place = {{100, 100}}}, 0);
    effects_draw(&effects, &canvas, 1, 100);
    int count = count_pixels(&canvas, colour);
    canvas_free(&canvas);
    return count;
}

TEST(a_burst_needs_only_a_count) {
    check_int(burst_pixels((Burst){12, .scatter = {{90, 90}}}, WHITE), 12);
    check_int(burst_pixels((Burst){12, .scatter = {{90, 90}}, .colours = {COLOUR_RED}}, COLOUR_RED),
              12);
}

TEST(a_sprite_is_drawn_round_its_middle) {
    Canvas canvas = canvas_new(8, 8);
    Image image = image_new(4, 2);
    for (int i = 0; i < 8; i++)
        image.pixels[i] = WHITE;
    Sprite sprite = sprite_from(image);
    canvas_clear(&canvas, COLOUR_INK);
    frame_draw_sprite(&(Frame){.art = &(Sheet){&sprite}}, &canvas, 0, 0, v2(2.4F, 0.6F));
    check_int(count_pixels(&canvas, WHITE), 8);
    check_int(canvas_finish(&canvas)->pixels[0], WHITE);
    sprite_free(&sprite);
    canvas_free(&canvas);
}

RUN_TESTS(CASE(cells_answer_for_every_layer_but_scenery),
          CASE(objects_are_found_by_cell_and_counted_past_the_room_for_them),
          CASE(a_slide_ends_exactly_in_the_middle_of_a_cell),
          CASE(a_tap_is_one_step_and_a_hold_repeats), CASE(quick_presses_wait_their_turn),
          CASE(the_newest_button_repeats_and_then_the_one_that_is_left),
          CASE(a_four_way_game_gets_only_the_nearest_direction),
          CASE(a_game_with_scores_of_its_own_is_still_timed), CASE(a_burst_needs_only_a_count),
          CASE(a_sprite_is_drawn_round_its_middle))
