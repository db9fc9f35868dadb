// Breakout's own levels, the maps that it takes from others, and what its picture tells.
#include "games/bricks.h"

#include "play/level.h"
#include "support/maps.h"

#include <stdio.h>
#include <string.h>

TEST(the_bot_wins_all_twenty_levels_and_classic_with_buttons_alone) {
    int count = 0;
    for (const LevelSpec *level = breakout_game.levels; level->name; level++, count++) {
        char address[64];
        snprintf(address, sizeof address, "breakout/%s", level->name);
        Run run = start_run(address);
        Solver *solver = nullptr;
        if (!replay(&run, solve(&solver, &run, DEFAULT_PATIENCE))) fail_msg("%s", address);
        solver_free(solver);
        run_free(&run);
    }
    check_int(count, 21);
}

static void open_asset(Map *map, const char *file) {
    Error error = {};
    if (!level_open_asset(map, &breakout_game, file, &error) ||
        !level_study(map, &breakout_game, &error))
        fail_msg("%s", error.message);
}

TEST(the_twenty_levels_use_every_brick_and_put_every_bonus_in_one_that_breaks) {
    bool has_tile[1 + 20] = {};
    bool has_bonus[1 + 29] = {};
    for (const LevelSpec *level = breakout_game.levels; level->chapter; level++) {
        Map map;
        open_asset(&map, level->file);
        for (const Slot *slot = board_of(&map)->slots; slot < board_of(&map)->slots + 252; slot++) {
            assert_true(slot->tile <= 20 && (!slot->bonus || (slot->kind && slot->tile != 18)));
            has_tile[slot->tile] = true;
            has_bonus[slot->bonus] |= is_breakable(slot->kind);
        }
        map_free(&map);
    }
    for (int i = 1; i < COUNT(has_bonus); i++)
        assert_true(has_bonus[i] && has_tile[int_min(i, 20)]);
}

typedef struct {
    const char *attributes, *properties;
    const char *tile; // the element of the tileset's first tile
    int width, height;
} Design;

#define PROPERTY(name, value) \
    "<properties><property name='" name "' value='" value "'/></properties>"

// A map that is full of one tile. Its properties are on line 2, and the tile is on line 4.
static bool start_design(Run *run, Design design, Error *error) {
    Buffer text = {};
    buffer_print(&text,
                 "<map width='%d' height='%d' tilewidth='20' tileheight='10' %s>\n%s\n"
                 "<tileset firstgid='1' tilewidth='20' tileheight='10'><image source='bricks.png'/>"
                 "\n%s</tileset><layer><data encoding='csv'>1",
                 design.width, design.height, design.attributes, design.properties, design.tile);
    for (int i = 1; i < design.width * design.height; i++)
        buffer_add_text(&text, ",1");
    Bundle files = bundle_new();
    bundle_add_assets(&files, breakout_game.assets);
    files_put(&files, "map.tmx", "%s</data></layer></map>", text.bytes);
    Map map;
    if (!map_open(&map, &files.source, "map.tmx", error)) fail_msg("%s", error->message);
    bundle_free(&files);
    buffer_free(&text);
    return run_start_on(run, launch_default(&breakout_game), map, error);
}

TEST(a_map_that_cannot_be_played_is_refused_with_the_line_and_the_cause) {
    const struct {
        Design design;
        const char *message;
    } cases[] = {
        {{"", "", "", 15, 1},
         "map.tmx:1: Breakout needs a map that is not infinite, of up to 14x18"},
        {{"", "", "", 1, 19}, "of up to 14x18 cells"},
        {{"infinite='1'", "", "", 1, 1}, "not infinite"},
        {{"", PROPERTY("rules", "classic"), "", 11, 1}, "of up to 10x12 cells"},
        {{"", PROPERTY("rules", "classic"), "", 1, 13}, "of up to 10x12 cells"},
        {{"orientation='isometric'", "", "", 1, 1}, "map.tmx:1: this game needs an orthogonal"},
        {{"", PROPERTY("rules", "mine"), "", 1, 1}, "map.tmx:2: "},
        {{"", PROPERTY("tune", "waltz"), "", 1, 1}, "map.tmx:2: there is no tune \"waltz\"; try"},
        {{"", "", "<tile id='0' type='steel'/>", 1, 1}, "no bricks that a ball breaks"},
        {{"", "", "<tile id='0'>" PROPERTY("bonus", "life") "</tile>", 1, 1}, "no bricks"},
        {{"", "", "<tile id='0'>" PROPERTY("bonus", "cake") "</tile>", 1, 1}, "map.tmx:4: "},
        {{"", "", "<tile id='0'>" PROPERTY("hits", "0") "</tile>", 1, 1},
         "from 1 to the limit of 9"},
        {{"", "", "<tile id='0'>" PROPERTY("hits", "10") "</tile>", 1, 1}, "map.tmx:4: "},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Run run;
        Error error = {};
        assert_false(start_design(&run, cases[i].design, &error));
        check_contains(error.message, cases[i].message);
    }
}

TEST(a_narrow_map_stands_in_the_middle_and_a_tile_may_take_nine_hits) {
    Run run;
    Design design = {"", "", "<tile id='0'>" PROPERTY("hits", "9") "</tile>", 1, 1};
    assert_true(start_design(&run, design, &(Error){}));
    for (int hits = 1; hits <= 9; hits++) {
        throw_through(&run, v2(hits % 2 ? 262 : 298, 25), 20);
        check_near(figure(&run, "bricks"), hits < 9, 0);
    }
    run_free(&run);
}

// Whether the picture has each pixel of these words in that colour, anywhere in an area.
static bool shows_words(const Run *run, const char *words, Colour colour, Rect area) {
    Theme theme;
    assert_true(theme_load(&theme, &(Error){}));
    Pen pen = {.font = &theme.text, .colour = colour};
    ivec2s size = text_measure(pen, words);
    Canvas canvas = canvas_new(size.x, size.y);
    canvas_clear(&canvas, COLOUR_INK);
    text_draw(&canvas, pen, 0, 0, words);
    const Image *wanted = canvas_finish(&canvas);
    Image picture = photograph(run, 1);
    bool is_found = false;
    for (int y = area.y; y + size.y <= area.y + area.height; y++)
        for (int x = area.x; x + size.x <= area.x + area.width; x++) {
            int i = 0;
            while (i < size.x * size.y &&
                   (wanted->pixels[i] == colour) ==
                       (*image_at(&picture, x + i % size.x, y + i / size.x) == colour))
                i++;
            is_found |= i == size.x * size.y;
        }
    image_free(&picture);
    canvas_free(&canvas);
    theme_free(&theme);
    return is_found;
}

TEST(a_falling_bonus_is_named_in_green_or_red_even_beside_a_wall) {
    Run run = play_bricks("d", "");
    bonus_drop(game_of(&run), BONUS_BALL, v2(20, 200));
    bonus_drop(game_of(&run), BONUS_NARROW, v2(540, 200));
    hold_for(&run, 0, 1);
    assert_true(shows_words(&run, "Extra ball", RGB(0x9bdb55), (Rect){4, 80, 70, 40}));
    assert_true(shows_words(&run, "Narrow", RGB(0xf8755a), (Rect){214, 80, 70, 40}));
    assert_false(shows_words(&run, "Freeze", RGB(0xf8755a), (Rect){214, 80, 70, 40}));
    run_free(&run);
}

TEST(an_active_bonus_shows_its_seconds_and_a_bar_that_shortens) {
    Run run = play_bricks("d", "");
    const Rect corner = {25, 220, 20, 20};
    const Rect bar = {5, 239, 20, 1};
    bonus_drop(game_of(&run), BONUS_SLOW, v2(280, 410));
    hold_for(&run, 0, 1);
    for (int seconds = 20; seconds >= 0; seconds -= 5) {
        char words[16];
        snprintf(words, sizeof words, "%d", seconds);
        check_int(shows_words(&run, words, COLOUR_PAPER, corner), seconds > 0);
        Image picture = photograph(&run, 1);
        check_int(count_pixels(&picture, bar, COLOUR_PAPER), seconds);
        image_free(&picture);
        hold_for(&run, 0, 300);
    }
    run_free(&run);
}

TEST(the_title_and_the_author_are_shown_until_the_first_serve) {
    Run run = play_credited("Jürgen\nLate Night", "d", "");
    const Rect middle = {80, 140, 130, 70};
    assert_true(shows_words(&run, "Late Night", COLOUR_PAPER, middle));
    assert_true(shows_words(&run, "by Jürgen", COLOUR_PAPER, middle));
    hold_for(&run, BUTTON_A, 1);
    assert_false(shows_words(&run, "Late Night", COLOUR_PAPER, middle));
    run_free(&run);
}

TEST(long_credits_do_not_hide_the_ball_or_the_paddle) {
    Buffer credits = {};
    for (int i = 0; i < 100; i++)
        buffer_add_text(&credits, i == 50 ? "\n" : "the café ");
    Run runs[] = {play_credited(credits.bytes, "d", ""), play_bricks("d", "")};
    Image paddles[2];
    for (int i = 0; i < 2; i++) {
        Image whole = photograph(&runs[i], 1);
        paddles[i] = image_crop(&whole, (Rect){120, 212, 48, 12});
        image_free(&whole);
        run_free(&runs[i]);
    }
    assert_true(same_picture(&paddles[0], &paddles[1]));
    image_free(&paddles[0]);
    image_free(&paddles[1]);
    buffer_free(&credits);
}

TEST(the_first_level_with_each_kind_of_brick_has_a_hint_about_it) {
    const char *untaught[BRICK_SPROUT] = {[BRICK_PLAIN] = "every brick", [BRICK_HEALING] = "heal",
                                          [BRICK_HIDDEN] = "Glass",      [BRICK_BOMB] = "bomb",
                                          [BRICK_SEED] = "seed",         [BRICK_WALL] = "wall",
                                          [BRICK_STEEL] = "steel",       [BRICK_CHAOS] = "swirl"};
    for (const LevelSpec *level = breakout_game.levels; level->chapter; level++) {
        Map map;
        open_asset(&map, level->file);
        const Board *board = board_of(&map);
        for (const Slot *slot = board->slots; slot < board->slots + MOST_BRICKS; slot++) {
            const char *word = untaught[slot->kind];
            if (word && !(board->note && strstr(board->note, word)))
                fail_msg("%s does not say \"%s\"", level->name, word);
            untaught[slot->kind] = nullptr;
        }
        map_free(&map);
    }
}

static Image picture_of_paddle(const Run *run) {
    Image whole = photograph(run, 1);
    Image paddle = image_crop(&whole, (Rect){126, 218, 36, 5});
    image_free(&whole);
    return paddle;
}

TEST(the_name_of_the_level_slides_in_and_out_without_covering_the_paddle) {
    Run run = start_run("breakout/1-1");
    Image bare = picture_of_paddle(&run);
    for (int i = 0; i < 40; i++) {
        hold_for(&run, 0, 4);
        Image paddle = picture_of_paddle(&run);
        assert_true(same_picture(&paddle, &bare));
        image_free(&paddle);
    }
    image_free(&bare);
    run_free(&run);
}

TEST(the_name_of_a_caught_bonus_does_not_hide_the_ball) {
    Image balls[2];
    for (int is_named = 0; is_named < 2; is_named++) {
        Run run = play_bricks("d", "");
        hold_for(&run, BUTTON_A, 1);
        put_ball(&run, v2(280, 390), 90);
        hold_for(&run, 0, 1);
        game_of(&run)->last_caught = BONUS_MAGNET;
        game_of(&run)->caught_at = is_named * game_of(&run)->ticks;
        ivec2s at = field_pixel(game_of(&run)->balls->centre);
        Image whole = photograph(&run, 1);
        balls[is_named] =
            image_crop(&whole, (Rect){FIELD_LEFT + at.x - 1, FIELD_TOP + at.y - 2, 3, 3});
        image_free(&whole);
        run_free(&run);
    }
    assert_true(same_picture(&balls[0], &balls[1]));
    image_free(&balls[0]);
    image_free(&balls[1]);
}

RUN_TESTS(CASE(the_bot_wins_all_twenty_levels_and_classic_with_buttons_alone),
          CASE(the_twenty_levels_use_every_brick_and_put_every_bonus_in_one_that_breaks),
          CASE(a_map_that_cannot_be_played_is_refused_with_the_line_and_the_cause),
          CASE(a_narrow_map_stands_in_the_middle_and_a_tile_may_take_nine_hits),
          CASE(a_falling_bonus_is_named_in_green_or_red_even_beside_a_wall),
          CASE(an_active_bonus_shows_its_seconds_and_a_bar_that_shortens),
          CASE(the_title_and_the_author_are_shown_until_the_first_serve),
          CASE(long_credits_do_not_hide_the_ball_or_the_paddle),
          CASE(the_first_level_with_each_kind_of_brick_has_a_hint_about_it),
          CASE(the_name_of_the_level_slides_in_and_out_without_covering_the_paddle),
          CASE(the_name_of_a_caught_bonus_does_not_hide_the_ball))
