// Addresses, menus and layout, through the app's own events.
#include "base/hash.h"
#include "support/check.h"
#include "support/driving.h"

#include <stdio.h>
#include <string.h>

static void check_screen(App *app, const char *expected) {
    assert_string_equal(status_text(app, "screen"), expected);
}

TEST(an_address_names_the_game_level_seed_and_options) {
    App *app = open_app("");
    check_screen(app, "launcher");
    app_open(app, "Breakout/classic/77?lives=5&speed=300");
    check_screen(app, "breakout");
    check_int(app->run.launch.seed, 77);
    check_near(status_number(app, "lives"), 5, 0);
    app_open(app, "forest/");
    check_screen(app, "forest");
    assert_string_equal(last_request(app, REQUEST_TITLE), "Mushroom Forest – Baldosa");
    app_open(app, "");
    check_screen(app, "launcher");
    app_free(app);
}

TEST(a_bad_address_shows_the_launcher_and_says_why) {
    static char endless[5000];
    memset(endless, 'x', sizeof endless - 1);
    const char *const cases[][2] = {
        {"<b>%s", "no game \"<b>%s\""},       {"forest/moon", "no level \"moon\""},
        {"forest/classic/-1", "the seed"},    {"forest/classic/1/2", "follows the seed"},
        {"breakout?lives=99", "from 1 to 9"}, {endless, "longer than"},
    };
    App *app = open_app("platformer");
    for (int i = 0; i < COUNT(cases); i++) {
        app_open(app, cases[i][0]);
        check_screen(app, "launcher");
        assert_non_null(strstr(last_request(app, REQUEST_ANNOUNCE), cases[i][1]));
        app_render(app);
        key_tap(app, "Escape", "Escape");
        check_int(app->notice.kind, ERROR_NONE);
    }
    app_free(app);
}

TEST(the_launcher_asks_for_an_address_that_gives_the_same_game) {
    for (int game = 0; game < 3; game++) {
        App *app = open_app("");
        click(app, COMMAND_PLAY + game, game % 2);
        char address[64];
        snprintf(address, sizeof address, "%s", last_request(app, REQUEST_ADDRESS));
        App *visitor = open_app(address);
        assert_string_equal(app_status(visitor), app_status(app));

        wait_ticks(app, 5);
        app_open(app, address); // the page's echo
        check_near(status_number(app, "tick"), 5, 0);
        click(app, COMMAND_HOME, false);
        assert_string_equal(last_request(app, REQUEST_ADDRESS), "");
        key_tap(app, "Enter", "Enter"); // the focus is still on that game
        if (baldosa_product.games[game]->campaign) key_tap(app, "Enter", "Enter"); // Continue
        check_screen(app, baldosa_product.games[game]->name);
        wait_ticks(app, 2);
        check_near(status_number(app, "paused"), 0, 0);
        app_free(visitor);
        app_free(app);
    }
}

static void pause_and_choose(App *app, int rows_down) {
    key_tap(app, "Enter", "Enter");
    wait_ticks(app, 2);
    check_near(status_number(app, "paused"), 1, 0);
    for (int i = 0; i < rows_down; i++)
        key_tap(app, "ArrowDown", "ArrowDown");
    key_tap(app, "Space", " ");
    wait_ticks(app, 2);
}

TEST(the_pause_menu_resumes_restarts_and_leaves) {
    App *app = open_app("breakout");
    pause_and_choose(app, 0);
    check_near(status_number(app, "paused"), 0, 0);
    check_near(status_number(app, "serving"), 1, 0); // the menu's press did not serve
    pause_and_choose(app, 1);
    check_near(status_number(app, "tick"), 2, 0);
    check_near(status_number(app, "paused"), 0, 0);
    pause_and_choose(app, 2);
    assert_string_equal(last_request(app, REQUEST_ADDRESS), "levels/breakout");
    app_open(app, "breakout");
    pause_and_choose(app, 3);
    assert_string_equal(last_request(app, REQUEST_ADDRESS), "");
    check_screen(app, "launcher");
    app_free(app);
}

TEST(the_focus_walks_down_the_pause_menu_and_up_again) {
    App *app = open_app("breakout");
    key_tap(app, "Enter", "Enter");
    wait_ticks(app, 2);
    static const char *const steps[][2] = {{"ArrowDown", "Restart"},   {"ArrowDown", "Levels"},
                                           {"ArrowDown", "All games"}, {"ArrowUp", "Levels"},
                                           {"ArrowUp", "Restart"},     {"ArrowUp", "Resume"}};
    for (int i = 0; i < COUNT(steps); i++) {
        key_tap(app, steps[i][0], steps[i][0]);
        const char *said = last_request(app, REQUEST_ANNOUNCE);
        assert_string_equal(said ? said : "", steps[i][1]);
    }
    app_free(app);
}

TEST(the_hand_cursor_does_not_outlast_its_widget) {
    App *app = open_app("");
    ivec2s card = rect_centre(widgets_find(&app->widgets, COMMAND_PLAY)->rect);
    app_point(app, (Pointer){POINTER_MOVE, 9, false, card});
    wait_ticks(app, 1);
    assert_string_equal(last_request(app, REQUEST_CURSOR), "pointer");
    click(app, COMMAND_PLAY, false);
    wait_ticks(app, 1);
    const char *cursor = last_request(app, REQUEST_CURSOR);
    assert_string_equal(cursor ? cursor : "", "default");
    app_free(app);
}

TEST(escape_pauses_and_resumes) {
    App *app = open_app("forest");
    for (int paused = 1; paused >= 0; paused--) {
        key_tap(app, "Escape", "Escape");
        wait_ticks(app, 2);
        check_near(status_number(app, "paused"), paused, 0);
    }
    app_free(app);
}

TEST(a_double_click_does_not_act_on_the_next_screen) {
    App *app = open_app("");
    ivec2s card = rect_centre(widgets_find(&app->widgets, COMMAND_PLAY + 2)->rect);
    float card_scale = app->layout.scale;
    click(app, COMMAND_PLAY + 2, false);
    ivec2s place = nearest_pixel(
        glms_vec2_scale(v2((float)card.x, (float)card.y), card_scale / app->layout.scale));
    for (int serving = 1; serving >= 0; serving--) {
        wait_ticks(app, 10);
        app_point(app, (Pointer){POINTER_DOWN, 9, false, place});
        app_point(app, (Pointer){POINTER_UP, 9, false, place});
        wait_ticks(app, 20);
        check_near(status_number(app, "serving"), serving, 0);
    }
    app_free(app);
}

TEST(a_finished_forest_offers_a_new_one_at_a_new_address) {
    App *app = open_app("forest/classic/5?monster_speed=480");
    key_down(app, "ArrowUp", "ArrowUp");
    wait_ticks(app, 38);
    key_up(app, "ArrowUp", "ArrowUp");
    wait_ticks(app, 60 * 30);
    assert_string_equal(status_text(app, "outcome"), "lost");
    click(app, COMMAND_NEW_LEVEL, false);
    assert_int_not_equal(app->run.launch.seed, 5);
    assert_non_null(strstr(last_request(app, REQUEST_REPLACE_ADDRESS), "?monster_speed=480"));
    app_free(app);
}

TEST(a_mashed_button_does_not_skip_the_result) {
    App *app = open_app("platformer/classic");
    while (!app->run.paused) {
        app_key(app, (Key){"KeyD", "d", .down = status_number(app, "left") < 185});
        wait_ticks(app, 1);
    }
    for (int tries = 0; tries < 2; tries++) {
        assert_string_equal(status_text(app, "outcome"), "lost");
        key_tap(app, "Space", " ");
        wait_ticks(app, 20);
    }
    assert_string_equal(status_text(app, "outcome"), "playing");
    app_free(app);
}

TEST(the_sound_button_mutes) {
    float samples[256];
    App *app = open_app("breakout");
    for (int muted = 1; muted >= 0; muted--) {
        click(app, COMMAND_MUTE, false);
        key_tap(app, "KeyR", "r");
        check_int(app_mix(app, samples, COUNT(samples), 48000), !muted);
    }
    app_free(app);
}

// Of the view, less the band at its foot that tells the frame's cost.
static uint32_t hash_of_view(App *app) {
    const Image *image = app_render(app).image;
    Rect view = app->layout.view;
    return hash_bytes(image_at(image, 0, view.y),
                      (size_t)(image->width * (view.height - TEXT_HEIGHT)) * sizeof(Colour));
}

TEST(f3_changes_the_picture_of_every_game_and_never_its_state) {
    static const char *const games[] = {"platformer/2-2", "platformer/classic", "forest",
                                        "forest/classic", "breakout",           "breakout/classic",
                                        "explore"};
    for (int i = 0; i < COUNT(games); i++) {
        App *plain = open_app(games[i]);
        App *debugged = open_app(games[i]);
        for (int is_on = 1; is_on >= 0; is_on--) {
            assert_true(key_down(debugged, "F3", "F3"));
            wait_ticks(plain, 40);
            wait_ticks(debugged, 40);
            check_int(hash_of_view(debugged) != hash_of_view(plain), is_on);
            assert_string_equal(app_status(debugged), app_status(plain));
        }
        app_free(plain);
        app_free(debugged);
    }
}

static bool is_within(Rect inner, Rect outer) {
    Rect shared = rect_intersect(inner, outer);
    return shared.width == inner.width && shared.height == inner.height;
}

static void check_layout(App *app, Display display) {
    const Layout *layout = &app->layout;
    Rect window = {0, 0, layout->size.x, layout->size.y};
    assert_true(layout->scale < 1 || layout->scale == floorf(layout->scale));
    check_near((float)window.width * layout->scale, (float)display.size.x - layout->scale / 2,
               layout->scale / 2 + 0.01);
    assert_true(is_within(layout->view, window));
    for (int i = 0; i < app->widgets.count; i++) {
        assert_true(is_within(app->widgets.list[i].rect, window));
        if (app->menu_game && app->widgets.list[i].kind == WIDGET_TOOL && layout->scale > 1)
            assert_false(rect_overlaps(app->widgets.list[i].rect, app->menu_panel));
        if (app->device == DEVICE_KEYBOARD && app->widgets.list[i].kind == WIDGET_TOOL)
            assert_false(rect_overlaps(app->widgets.list[i].rect, layout->hints));
        if (app->widgets.list[i].kind == WIDGET_TOOL)
            assert_true(rect_is_empty(rect_intersect(
                rect_centred(app->widgets.list[i].rect, ICON_SIZE, ICON_SIZE), layout->view)));
    }
    for (int i = 0; i < app->touch.control_count; i++) {
        TouchControl control = app->touch.controls[i];
        Rect bounds = rect_grow((Rect){control.centre.x, control.centre.y, 0, 0}, control.radius);
        assert_true(is_within(bounds, window));
        assert_true(rect_is_empty(rect_intersect(bounds, layout->view)));
        assert_true((float)bounds.width * layout->scale / display.density >= 44);
    }
}

TEST(everything_fits_any_window_in_whole_pixels) {
    static const char *const screens[] = {"",
                                          "levels/platformer",
                                          "seeds/platformer",
                                          "platformer",
                                          "platformer/classic",
                                          "forest",
                                          "forest/classic",
                                          "breakout",
                                          "breakout/classic",
                                          "levels/forest",
                                          "seeds/forest",
                                          "levels/breakout",
                                          "explore",
                                          "seeds/explore"};
    static const float densities[] = {1, 1.25F, 1.5F, 2, 2.625F, 3};
    Random random = random_from_seed(1);
    for (int i = 0; i < 2 * COUNT(screens); i++) {
        App *app = open_app_on((Display){iv2(1, 1), 1}, i % 2, screens[i / 2]);
        for (int round = 0; round < 2000; round++) {
            if (round == 1000) app_blur(app); // a menu takes the touch controls away
            if (round == 1000) wait_ticks(app, 1);
            Display display = {.density = densities[round % COUNT(densities)]};
            int longest = round % 4 ? 900 : 2600;
            display.size.x = (int)((float)random_int(&random, 320, longest) * display.density);
            display.size.y = (int)((float)random_int(&random, 320, longest) * display.density);
            app_resize(app, display);
            check_layout(app, display);
        }
        app_free(app);
    }
}

TEST(a_window_of_a_few_pixels_is_drawn_without_delay) {
    static const char *const games[] = {"platformer", "forest", "breakout", "explore"};
    for (int i = 0; i < COUNT(games); i++) {
        App *app = open_app(games[i]);
        for (int width = 0; width < 120; width += 1 + width / 8) {
            app_resize(app, (Display){iv2(width, 1 + width % 3 * 50), 1});
            app_render(app);
        }
        app_free(app);
    }
}

static void send_anything(App *app, Random *random) {
    static const char *const keys[][2] = {
        {"KeyW", "w"}, {"KeyA", "a"},      {"KeyS", "s"},        {"KeyD", "d"}, {"Space", " "},
        {"KeyP", "p"}, {"Enter", "Enter"}, {"Escape", "Escape"}, {"KeyR", "r"}, {"", ""}};
    static const Display displays[] = {{{{0, 0}}, 1},       {{{1, 1}}, 3},     {{{7680, 4320}}, 2},
                                       {{{2000, 3}}, 0.3F}, {{{360, 640}}, 1}, {{{800, 600}}, 1}};
    uint32_t luck = random_next(random);
    int choice = random_int(random, 0, 99);
    const char *const *key = keys[luck % COUNT(keys)];
    ivec2s place = iv2((int)(luck >> 8 & 511) - 20, (int)(luck >> 17 & 255) - 20);
    if (choice < 20) app_key(app, (Key){key[0], key[1], choice % 2});
    else if (choice < 50) app_point(app, (Pointer){luck % 4, (int)(luck >> 28), choice % 2, place});
    else if (choice < 55)
        app_gamepad(app, (Gamepad){luck & luck >> 16, v2((float)place.x / 200 - 1, 0)});
    else if (choice < 56) app_resize(app, displays[luck % COUNT(displays)]);
    else if (choice < 57) app_blur(app);
    else if (choice < 60) app_render(app);
    else app_update(app, luck % 100);
}

TEST(random_events_never_leave_a_button_held) {
    App *app = open_app("");
    Random random = random_from_seed(1);
    int rounds_in_play = 0;
    for (int round = 0; round < 200; round++) {
        for (int event = 0; event < 100; event++)
            send_anything(app, &random);
        app_blur(app);
        wait_ticks(app, 12); // the speed may have been turned down
        last_request(app, REQUEST_NONE);
        if (!app_game(app)) continue;
        assert_string_equal(status_text(app, "keys"), "-");
        check_near(status_number(app, "paused"), 1, 0);
        rounds_in_play++;
    }
    assert_true(rounds_in_play > 50);
    app_free(app);
}

RUN_TESTS(CASE(an_address_names_the_game_level_seed_and_options),
          CASE(a_bad_address_shows_the_launcher_and_says_why),
          CASE(the_launcher_asks_for_an_address_that_gives_the_same_game),
          CASE(the_pause_menu_resumes_restarts_and_leaves),
          CASE(the_focus_walks_down_the_pause_menu_and_up_again),
          CASE(the_hand_cursor_does_not_outlast_its_widget), CASE(escape_pauses_and_resumes),
          CASE(a_double_click_does_not_act_on_the_next_screen),
          CASE(a_finished_forest_offers_a_new_one_at_a_new_address),
          CASE(a_mashed_button_does_not_skip_the_result), CASE(the_sound_button_mutes),
          CASE(f3_changes_the_picture_of_every_game_and_never_its_state),
          CASE(everything_fits_any_window_in_whole_pixels),
          CASE(a_window_of_a_few_pixels_is_drawn_without_delay),
          CASE(random_events_never_leave_a_button_held))
