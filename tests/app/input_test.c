// Time, keys, gamepads and fingers, through the app's own events.
#include "support/check.h"
#include "support/driving.h"

#include <string.h>

static const Display upright = {{{1170, 2250}}, 3};
static const Display sideways = {{{2532, 1170}}, 3};

static void check_keys(App *app, const char *expected) {
    wait_ticks(app, 1);
    assert_string_equal(status_text(app, "keys"), expected);
}

TEST(play_keeps_its_speed_on_any_display_and_does_not_catch_up_a_gap) {
    static const int rates[] = {30, 60, 144, 240};
    for (int i = 0; i < COUNT(rates); i++)
        for (int classic = 0; classic < 2; classic++) {
            App *app = open_app(classic ? "platformer/classic" : "breakout");
            for (int frame = 0; frame < 10 * rates[i]; frame++)
                app_update(app, 1000.0 / rates[i]);
            double ticks = status_number(app, "tick");
            check_near(ticks, classic ? 200 : 600, 1);
            app_update(app, 60000);
            app_update(app, 1000.0 / 240);
            check_near(status_number(app, "tick"), ticks + 1, 1);
            app_free(app);
        }
}

TEST(losing_the_focus_lets_go_of_everything_and_pauses) {
    App *app = open_app("forest");
    key_down(app, "ArrowRight", "ArrowRight");
    key_down(app, "Enter", "Enter");
    key_tap(app, "KeyW", "w");
    for (int times = 0; times < 3; times++) {
        app_blur(app);
        app_blur(app);
        wait_ticks(app, 2);
        check_keys(app, "-");
        check_near(status_number(app, "paused"), 1, 0);
    }
    key_tap(app, "Enter", "Enter");
    wait_ticks(app, 1);
    check_keys(app, "-");
    check_near(status_number(app, "paused"), 0, 0);
    app_free(app);
}

TEST(buttons_go_by_place_and_shortcuts_by_letter) {
    App *app = open_app("forest");
    key_tap(app, "KeyW", "z"); // AZERTY
    check_keys(app, "U");
    key_tap(app, "KeyS", "r"); // Colemak: a button, and not Restart
    check_keys(app, "D");
    check_near(status_number(app, "tick"), 2, 0);

    key_tap(app, "KeyM", ","); // AZERTY
    assert_null(last_request(app, REQUEST_FULL_SCREEN));
    assert_false(app->mixer.muted);
    key_tap(app, "Semicolon", "m");
    assert_true(app->mixer.muted);
    key_tap(app, "KeyM", "ь"); // Russian
    assert_false(app->mixer.muted);
    key_tap(app, "KeyY", "F"); // Dvorak, with Caps Lock
    assert_non_null(last_request(app, REQUEST_FULL_SCREEN));
    app_free(app);
}

TEST(the_browser_keeps_its_own_keys) {
    static const char *const shortcuts[][2] = {
        {"KeyR", "r"}, {"KeyW", "w"}, {"KeyF", "f"}, {"ArrowLeft", "ArrowLeft"}};
    App *app = open_app("forest");
    wait_ticks(app, 1);
    for (int i = 0; i < COUNT(shortcuts); i++)
        assert_false(app_key(
            app, (Key){shortcuts[i][0], shortcuts[i][1], true, .modifiers = MODIFIER_COMMAND}));
    assert_false(key_down(app, "F5", "F5") || key_down(app, "Tab", "Tab"));
    check_keys(app, "-");
    check_near(status_number(app, "tick"), 2, 0);

    // A key that is let go under a modifier, or with no word of it under Meta, does not stick.
    assert_true(key_down(app, "KeyD", "d"));
    check_keys(app, "R");
    app_key(app, (Key){"KeyD", "d", false, .modifiers = MODIFIER_COMMAND});
    check_keys(app, "-");
    key_down(app, "KeyD", "d");
    check_keys(app, "R");
    app_key(app, (Key){"MetaLeft", "Meta", true, .modifiers = MODIFIER_COMMAND});
    check_keys(app, "-");
    app_free(app);
}

TEST(taps_between_two_ticks_are_not_lost) {
    App *app = open_app("platformer/classic");
    wait_ticks(app, 20);
    key_tap(app, "ArrowUp", "ArrowUp");
    key_tap(app, "ArrowUp", "ArrowUp");
    check_keys(app, "U");
    check_near(status_number(app, "vy"), -10, 0);
    check_keys(app, "-");
    check_keys(app, "U");
    check_keys(app, "-");
    check_keys(app, "-");
    app_free(app);
}

TEST(a_button_is_held_until_its_last_key_is_let_go) {
    App *app = open_app("platformer/classic");
    key_down(app, "KeyA", "a");
    key_down(app, "ArrowLeft", "ArrowLeft");
    check_keys(app, "L");
    key_up(app, "KeyA", "a");
    check_keys(app, "L");
    key_up(app, "ArrowLeft", "ArrowLeft");
    check_keys(app, "-");
    app_free(app);
}

TEST(a_gamepad_chooses_plays_pauses_and_goes_back) {
    App *app = open_app("");
    const Gamepad presses[] = {{1U << 15}, {}, {1U << 0}};
    for (int i = 0; i < COUNT(presses); i++)
        app_gamepad(app, presses[i]);
    assert_string_equal(status_text(app, "screen"), "forest");
    check_keys(app, "-"); // the A that chose it is spent

    app_gamepad(app, (Gamepad){0, v2(0.2F, 0.2F)});
    check_keys(app, "-");
    app_gamepad(app, (Gamepad){0, v2(0.7F, -0.7F)});
    check_keys(app, "U");
    app_gamepad(app, (Gamepad){0, v2(0.9F, -0.3F)}); // a little under the corridor's slope
    check_keys(app, "U");
    app_gamepad(app, (Gamepad){0, v2(1, 0)});
    check_keys(app, "RU");
    app_gamepad(app, (Gamepad){1U << 9});
    check_keys(app, "P");
    const Gamepad to_all_games[] = {{1U << 13}, {}, {0, v2(0, 1)}, {}, {1U << 13}, {1U << 0}, {}};
    for (int i = 0; i < COUNT(to_all_games); i++)
        app_gamepad(app, to_all_games[i]);
    assert_string_equal(status_text(app, "screen"), "launcher");

    app_open(app, "platformer/classic");
    app_gamepad(app, (Gamepad){1U << 0, v2(0.7F, -0.7F)});
    check_keys(app, "RA");
    app_free(app);
}

TEST(a_gamepads_b_leaves_menus_but_not_play_or_a_result) {
    Store store = {};
    Tab tab = tab_open(&store, "levels/forest");
    tab_push(&tab, PUSH_B);
    assert_string_equal(tab.address.bytes, "");
    tab_go(&tab, "studio");
    tab_push(&tab, PUSH_B);
    assert_string_equal(status_text(tab.app, "screen"), "launcher");

    tab_go(&tab, "platformer/1-1?checkpoint=3");
    tab_push(&tab, PUSH_B);
    check_keys(tab.app, "B");
    tab_pause(&tab);
    tab_click(&tab, COMMAND_SETTINGS);
    tab_push(&tab, PUSH_B);
    tab_wait(&tab, 2);
    assert_true(app_has_menu(tab.app));
    tab_push(&tab, PUSH_B);
    check_keys(tab.app, "P");
    check_keys(tab.app, "-");
    check_status(&tab, "paused", 0);

    tab_go(&tab, "platformer/3-4?checkpoint=4");
    tab_win(&tab);
    tab_push(&tab, PUSH_B);
    assert_string_equal(status_text(tab.app, "outcome"), "won");
    tab_finish(&tab);
}

static ivec2s control_for(const App *app, Buttons buttons) {
    for (int i = 0; i < app->touch.control_count; i++)
        if (app->touch.controls[i].buttons == buttons) return app->touch.controls[i].centre;
    fail_msg("there is no control for %u", buttons);
    return iv2(0, 0);
}

TEST(two_fingers_both_count_and_all_release) {
    for (int turned = 0; turned < 2; turned++) {
        App *app = open_app_on(turned ? sideways : upright, true, "platformer/classic");
        finger(app, POINTER_DOWN, 1, control_for(app, BUTTON_RIGHT));
        finger(app, POINTER_DOWN, 2, control_for(app, BUTTON_A));
        check_keys(app, "RA");
        finger(app, POINTER_MOVE, 1, control_for(app, BUTTON_LEFT));
        check_keys(app, "LA");
        finger(app, POINTER_MOVE, 1, rect_centre(app->layout.view));
        check_keys(app, "A");
        finger(app, POINTER_MOVE, 1, control_for(app, BUTTON_RIGHT));
        finger(app, POINTER_CANCEL, 2, iv2(0, 0));
        check_keys(app, "R");
        finger(app, POINTER_UP, 1, iv2(2, 2)); // over Home, which it did not press
        check_keys(app, "-");
        app_free(app);
    }
}

static bool has_control(const App *app, const char *label) {
    for (int i = 0; i < app->touch.control_count; i++)
        if (strcmp(app->touch.controls[i].label, label) == 0) return true;
    return false;
}

TEST(the_campaign_has_a_touch_control_for_diving_and_the_classic_has_none) {
    App *app = open_app_on(upright, true, "platformer/classic");
    assert_true(has_control(app, "Jump") && !has_control(app, "Dive"));
    app_open(app, "platformer/1-1");
    assert_true(has_control(app, "Jump") && has_control(app, "Dive"));
    finger(app, POINTER_DOWN, 1, control_for(app, BUTTON_B));
    check_keys(app, "B");
    app_free(app);
}

TEST(the_touch_stick_follows_the_screen_in_the_forest) {
    App *app = open_app_on(upright, true, "forest/classic");
    ivec2s stick = control_for(app, BUTTONS_DIRECTIONS);
    ivec2s start = iv2((int)status_number(app, "hero_x"), (int)status_number(app, "hero_y"));
    finger(app, POINTER_DOWN, 1, iv2(stick.x - 40, stick.y));
    wait_ticks(app, 1);
    check_near(status_number(app, "hero_x"), start.x - 16, 0);
    check_near(status_number(app, "hero_y"), start.y, 0);
    app_free(app);
}

TEST(a_mouse_or_a_finger_steers_the_paddle_and_serves) {
    for (int touch = 0; touch < 2; touch++) {
        App *app = open_app_on(upright, touch, "breakout/classic");
        ivec2s place = iv2(app->layout.view.x + 4 + 50, app->layout.size.y - 5);
        app_point(app, (Pointer){touch ? POINTER_DOWN : POINTER_MOVE, 1, touch, place});
        wait_ticks(app, 1);
        check_near(status_number(app, "paddle_x"), 100, 0);
        check_near(status_number(app, "serving"), 1, 0);
        app_point(app, (Pointer){touch ? POINTER_UP : POINTER_DOWN, 1, touch, place});
        wait_ticks(app, 1);
        check_near(status_number(app, "serving"), 0, 0);
        app_free(app);
    }
}

TEST(a_drag_does_not_serve_and_a_second_finger_does_not_steer) {
    App *app = open_app_on(upright, true, "breakout/classic");
    int left = app->layout.view.x + 4;
    finger(app, POINTER_DOWN, 1, iv2(left + 100, 300));
    finger(app, POINTER_MOVE, 1, iv2(left + 50, 300));
    finger(app, POINTER_DOWN, 2, iv2(left + 180, 300));
    finger(app, POINTER_UP, 1, iv2(left + 50, 300));
    finger(app, POINTER_UP, 2, iv2(left + 180, 300));
    wait_ticks(app, 2);
    check_near(status_number(app, "paddle_x"), 100, 0);
    check_near(status_number(app, "serving"), 1, 0);
    app_free(app);
}

TEST(turning_the_phone_lets_go_and_pauses) {
    App *app = open_app_on(upright, true, "platformer/classic");
    finger(app, POINTER_DOWN, 1, control_for(app, BUTTON_RIGHT));
    check_keys(app, "R");
    app_resize(app, sideways);
    check_keys(app, "P");
    check_keys(app, "-");
    app_free(app);
}

TEST(a_long_play_with_no_checkpoints_is_restarted_only_by_a_second_press) {
    App *app = open_app("explore");
    wait_ticks(app, 31 * 60);
    key_tap(app, "KeyR", "r");
    wait_ticks(app, 1);
    assert_true(app->run.paused && app->run.tick > 31 * 60);
    key_tap(app, "KeyR", "r");
    check_int(app->run.tick, 0);
    app_free(app);
}

RUN_TESTS(CASE(a_gamepads_b_leaves_menus_but_not_play_or_a_result),
          CASE(a_long_play_with_no_checkpoints_is_restarted_only_by_a_second_press),
          CASE(play_keeps_its_speed_on_any_display_and_does_not_catch_up_a_gap),
          CASE(losing_the_focus_lets_go_of_everything_and_pauses),
          CASE(buttons_go_by_place_and_shortcuts_by_letter), CASE(the_browser_keeps_its_own_keys),
          CASE(taps_between_two_ticks_are_not_lost),
          CASE(a_button_is_held_until_its_last_key_is_let_go),
          CASE(a_gamepad_chooses_plays_pauses_and_goes_back),
          CASE(two_fingers_both_count_and_all_release),
          CASE(the_campaign_has_a_touch_control_for_diving_and_the_classic_has_none),
          CASE(the_touch_stick_follows_the_screen_in_the_forest),
          CASE(a_mouse_or_a_finger_steers_the_paddle_and_serves),
          CASE(a_drag_does_not_serve_and_a_second_finger_does_not_steer),
          CASE(turning_the_phone_lets_go_and_pauses))
