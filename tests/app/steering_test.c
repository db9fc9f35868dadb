// Every device on the forest's hero and on Breakout's paddle.
#include "play/keys_file.h"
#include "support/playing.h"
#include "support/visiting.h"

#include <string.h>

enum { PAD_START = 1 << 9, PAD_DOWN = 1 << 13, PAD_LEFT = 1 << 14, PAD_RIGHT = 1 << 15 };

// Each way on the screen, and the buttons that walk that way.
static const struct {
    ivec2s way;
    Buttons arrows;
    const char *turned;
} ways[] = {
    {{{0, -1}}, BUTTON_UP, "LU"},   {{{1, -1}}, BUTTON_UP | BUTTON_RIGHT, "U"},
    {{{1, 0}}, BUTTON_RIGHT, "RU"}, {{{1, 1}}, BUTTON_DOWN | BUTTON_RIGHT, "R"},
    {{{0, 1}}, BUTTON_DOWN, "RD"},  {{{-1, 1}}, BUTTON_DOWN | BUTTON_LEFT, "D"},
    {{{-1, 0}}, BUTTON_LEFT, "LD"}, {{{-1, -1}}, BUTTON_UP | BUTTON_LEFT, "L"},
};

// It waits out the taps that keys make on their way to being held together.
static void check_keys(const char *expected) {
    tab_wait(&tab, 5);
    assert_string_equal(status_text(tab.app, "keys"), expected);
}

static void push_stick(float x, int ticks) {
    for (int i = 0; i < ticks; i++) {
        app_gamepad(tab.app, (Gamepad){0, v2(x, 0)});
        tab_wait(&tab, 1);
    }
}

TEST(k_turns_the_keys_to_follow_the_screen_and_the_trace_has_the_turned_buttons) {
    tab_go(&tab, "forest/classic?monster_speed=0");
    tab_type(&tab, "k");
    assert_true(tab_has_said(&tab, "Slanted keys off"));
    for (int i = 0; i < COUNT(ways); i++) {
        hold_buttons(tab.app, ways[i].arrows);
        check_keys(ways[i].turned);
    }
    hold_buttons(tab.app, BUTTON_LEFT);
    tab_type(&tab, "r");
    check_keys("LD");
    double x = status_number(tab.app, "hero_x");
    double y = status_number(tab.app, "hero_y");
    tab_wait(&tab, 1);
    assert_true(status_number(tab.app, "hero_x") <= x);
    check_status(&tab, "hero_y", y);
    tab_type(&tab, "k");
    check_keys("L");
}

TEST(the_pause_menu_has_the_setting_which_lasts_and_leaves_other_games_alone) {
    tab_go(&tab, "forest");
    tab_pause(&tab);
    assert_string_equal(tab_label(&tab, COMMAND_KEYS), "Keys: slanted");
    tab_click(&tab, COMMAND_KEYS);
    assert_string_equal(tab_focus(&tab), "Keys: straight");
    tab_press(&tab, "ArrowDown");
    assert_string_equal(tab_focus(&tab), "Levels");

    tab_reload_at(&tab, "breakout");
    tab_type(&tab, "k");
    hold_buttons(tab.app, BUTTON_LEFT);
    check_keys("L");
    tab_go(&tab, "forest");
    check_keys("LD");
    tab_go(&tab, "breakout");
    tab_pause(&tab);
    assert_false(tab_offers(&tab, COMMAND_KEYS));
}

TEST(what_is_held_as_the_menu_opens_does_not_move_its_focus) {
    tab_go(&tab, "forest");
    tab_type(&tab, "k");
    hold_buttons(tab.app, BUTTON_DOWN | BUTTON_RIGHT);
    tab_pause(&tab);
    hold_buttons(tab.app, BUTTON_DOWN | BUTTON_RIGHT);
    assert_string_equal(tab_focus(&tab), "Resume");
    hold_buttons(tab.app, 0);
    static const char *const addresses[] = {"breakout", "forest", "platformer"};
    for (int i = 0; i < COUNT(addresses); i++) {
        tab_go(&tab, addresses[i]);
        for (int frame = 0; frame < 6; frame++) {
            app_gamepad(tab.app, (Gamepad){frame == 2 ? PAD_START : 0, v2(0.7F, 0.7F)});
            tab_wait(&tab, 1);
        }
        assert_string_equal(tab_focus(&tab), "Resume");
        app_gamepad(tab.app, (Gamepad){});
        app_gamepad(tab.app, (Gamepad){PAD_DOWN});
        assert_string_equal(tab_focus(&tab), "Restart");
    }
}

TEST(a_stick_and_a_thumb_follow_the_screen_whatever_the_keys_do) {
    tab_go(&tab, "forest/classic?monster_speed=0");
    for (int round = 0; round < 2 * COUNT(ways); round++) {
        int i = round % COUNT(ways);
        tab_type(&tab, i ? "r" : "rk");
        app_gamepad(tab.app, (Gamepad){0, v2_from(ways[i].way)});
        check_keys(ways[i].turned);
        app_gamepad(tab.app, (Gamepad){});
        app_use_device(tab.app, DEVICE_TOUCH);
        TouchControl stick = tab.app->touch.controls[0];
        ivec2s place = iv2(stick.centre.x + ways[i].way.x * stick.radius / 2,
                           stick.centre.y + ways[i].way.y * stick.radius / 2);
        finger(tab.app, POINTER_DOWN, 1, place);
        check_keys(ways[i].turned);
        finger(tab.app, POINTER_UP, 1, place);
    }
}

// The field is 560 wide at two units to a pixel, inside a border of four pixels.
TEST(a_mouse_or_a_drag_puts_the_paddle_under_it_as_far_as_the_walls) {
    static const int places[][2] = {{50, 100}, {231, 462}, {-30, 40}, {300, 520}, {140, 280}};
    tab_go(&tab, "breakout");
    for (int is_touch = 0; is_touch < 2; is_touch++)
        for (int i = 0; i < COUNT(places); i++) {
            Rect view = tab.app->layout.view;
            app_point(tab.app, (Pointer){is_touch && !i ? POINTER_DOWN : POINTER_MOVE, 1, is_touch,
                                         iv2(view.x + 4 + places[i][0], view.y + 100)});
            tab_wait(&tab, 1);
            check_status(&tab, "paddle_x", places[i][1]);
            check_status(&tab, "serving", 1);
        }
}

TEST(keys_and_the_cross_take_over_from_a_resting_mouse_and_move_alike) {
    for (int is_cross = 0; is_cross < 2; is_cross++) {
        tab_reload_at(&tab, "breakout");
        Rect view = tab.app->layout.view;
        app_point(tab.app, (Pointer){POINTER_MOVE, 1, false, iv2(view.x + 54, view.y + 100)});
        tab_wait(&tab, 1);
        if (is_cross) app_gamepad(tab.app, (Gamepad){PAD_RIGHT});
        else hold_buttons(tab.app, BUTTON_RIGHT);
        tab_wait(&tab, 10);
        app_gamepad(tab.app, (Gamepad){});
        hold_buttons(tab.app, 0);
        tab_wait(&tab, 10);
        check_status(&tab, "paddle_x", 100 + 1.25 * 36 + 2 * 11);
    }
}

TEST(the_stick_moves_the_paddle_faster_the_further_it_is_pushed) {
    static const float pushes[][2] = {{0.15F, 0}, {0.25F, 1}, {0.6F, 4}, {1, 13}};
    tab_go(&tab, "breakout");
    for (int i = 0; i < COUNT(pushes); i++) {
        push_stick(-pushes[i][0], 10);
        push_stick(0, 5);
        check_status(&tab, "paddle_x", 280 - 10 * pushes[i][1]);
        push_stick(pushes[i][0], 10);
        check_status(&tab, "paddle_x", 280);
    }
    app_gamepad(tab.app, (Gamepad){0, v2(0, -1)});
    tab_wait(&tab, 5);
    check_status(&tab, "serving", 1);
    app_gamepad(tab.app, (Gamepad){0, v2(1, 0)});
    app_blur(tab.app);
    tab_wait(&tab, 2);
    tab_press(&tab, "Enter");
    tab_wait(&tab, 5);
    check_status(&tab, "paddle_x", 280);
}

TEST(the_stick_still_moves_the_paddle_towards_the_place_where_it_last_left_it) {
    tab_go(&tab, "breakout");
    push_stick(0.25F, 1);
    app_gamepad(tab.app, (Gamepad){PAD_LEFT});
    tab_wait(&tab, 1);
    check_status(&tab, "paddle_x", 279.75);
    push_stick(0.25F, 10);
    check_status(&tab, "paddle_x", 290);
}

static void steer_anyhow(Random *random) {
    App *app = tab.app;
    ivec2s place = iv2(0, app->layout.view.y + 2);
    place.x = random_int(random, 60, app->layout.size.x - 80);
    float push = (float)random_int(random, -100, 100) / 100;
    PointerPhase phase = (PointerPhase)random_int(random, 0, 3);
    int choice = random_int(random, 0, 99);
    if (choice < 20) app_point(app, (Pointer){phase, choice % 2, choice % 2, place});
    else if (choice < 30) app_gamepad(app, (Gamepad){choice % 2 ? 0 : 1, v2(push, 0)});
    else if (choice < 35) app_gamepad(app, (Gamepad){choice % 2 ? PAD_LEFT : 0});
    else if (choice < 38) key_tap(app, "ArrowRight", "ArrowRight");
    else if (choice == 38 || (app->run.paused && choice < 60)) key_tap(app, "KeyP", "p");
}

TEST(the_status_rows_of_play_by_pointer_and_stick_replay_to_the_same_states) {
    enum { TICKS = 3000 };
    static uint32_t hashes[TICKS];
    Random random = random_from_seed(3);
    Buffer rows = {};
    tab_go(&tab, "breakout/1-4?lives=9");
    for (int tick = 0; tick < TICKS; tick++) {
        if (!run_is_over(&tab.app->run)) steer_anyhow(&random);
        tab_wait(&tab, 1);
        const char *status = app_status(tab.app);
        buffer_add_text(&rows, tick ? strchr(status, '\n') + 1 : status);
        hashes[tick] = run_hash(&tab.app->run);
    }
    assert_true(status_number(tab.app, "score") > 0);
    KeysFile keys;
    assert_true(keys_file_parse(&keys, "rows", &rows, &(Error){}));
    check_int(keys.count, TICKS);
    Run again = start_run("breakout/1-4?lives=9");
    for (int tick = 0; tick < TICKS; tick++) {
        run_tick(&again, keys.ticks[tick]);
        check_int(run_hash(&again), hashes[tick]);
    }
    run_free(&again);
    keys_file_free(&keys);
    buffer_free(&rows);
}

RUN_TESTS(VISIT(k_turns_the_keys_to_follow_the_screen_and_the_trace_has_the_turned_buttons),
          VISIT(the_pause_menu_has_the_setting_which_lasts_and_leaves_other_games_alone),
          VISIT(what_is_held_as_the_menu_opens_does_not_move_its_focus),
          VISIT(a_stick_and_a_thumb_follow_the_screen_whatever_the_keys_do),
          VISIT(a_mouse_or_a_drag_puts_the_paddle_under_it_as_far_as_the_walls),
          VISIT(keys_and_the_cross_take_over_from_a_resting_mouse_and_move_alike),
          VISIT(the_stick_moves_the_paddle_faster_the_further_it_is_pushed),
          VISIT(the_stick_still_moves_the_paddle_towards_the_place_where_it_last_left_it),
          VISIT(the_status_rows_of_play_by_pointer_and_stick_replay_to_the_same_states))
