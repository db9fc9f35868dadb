// Volumes, speed, motion and keys, and the menus that choose them.
#include "app/legend.h"
#include "support/check.h"
#include "support/tiny_game.h"

#include <string.h>

static Store store;

// In the order of the keys' screen.
enum { ROW_LEFT, ROW_RIGHT, ROW_UP, ROW_DOWN, ROW_A, ROW_B, ROW_PAUSE, ROW_REWIND };

// It leaves no settings showing.
static void turn(Tab *tab, Setting setting, int steps) {
    tab_type(tab, ",");
    while (tab->app->widgets.focused != COMMAND_PLAY + (int)setting * DIAL_COMMANDS)
        tab_press(tab, "ArrowDown");
    for (int i = 0; i < abs(steps); i++)
        tab_press(tab, steps < 0 ? "ArrowLeft" : "ArrowRight");
    tab_press(tab, "Escape");
}

static double loudness(Tab *tab) {
    float samples[2048];
    app_mix(tab->app, samples, COUNT(samples), 8000);
    double sum = 0;
    for (int i = 0; i < COUNT(samples); i++)
        sum += (double)fabsf(samples[i]);
    return sum;
}

// A game that an address opens has only its music, and the launcher only its sounds.
static void listen(Tab *tab, double heard[2]) {
    tab_reload_at(tab, "platformer");
    heard[SETTING_MUSIC] = loudness(tab);
    tab_reload_at(tab, "");
    tab_press(tab, "ArrowRight");
    heard[SETTING_EFFECTS] = loudness(tab);
}

TEST(each_volume_changes_only_its_own_samples) {
    for (Setting setting = SETTING_MUSIC; setting <= SETTING_EFFECTS; setting++) {
        Tab tab = tab_open(&store, "");
        double full[2];
        double heard[2];
        listen(&tab, full);
        assert_true(full[setting] > 1);
        for (int quarters = 1; quarters >= 0; quarters--) {
            turn(&tab, setting, -5);
            listen(&tab, heard);
            check_near(heard[setting] / full[setting], quarters / 4.0, quarters * 0.03);
            check_near(heard[!setting], full[!setting], 0);
        }
        tab_finish(&tab);
    }
}

TEST(a_slower_game_has_fewer_ticks_and_its_replay_says_so) {
    Tab tab = tab_open_as(&store, "", &tiny_product, nullptr);
    turn(&tab, SETTING_SPEED, -9);
    check_said(&tab, "Game speed: 30%");
    tab_reload_at(&tab, "");
    tab_wait(&tab, 120);
    check_int(tab.app->run.played, 36);
    turn(&tab, SETTING_SPEED, 9);
    tab_wait(&tab, 2);
    tab_paste(&tab, tab_share(&tab, COMMAND_RUN_CODE));
    turn(&tab, SETTING_SPEED, -5);
    tab_wait_for_replay(&tab);
    check_said(&tab, "at 30% speed");
    tab_wait(&tab, 20);
    check_int(tab.app->run.played, 20);
    tab_finish(&tab);
}

// The tiny game is otherwise still.
static void check_motion(Tab *tab, bool moves) {
    tab_type(tab, "r");
    uint32_t opening = tab_picture_hash(tab);
    tab_wait(tab, 60);
    uint32_t still = tab_picture_hash(tab);
    check_int(opening != still, moves);
    tab_press(tab, "Space");
    for (int i = 0; i < 3; i++) {
        tab_wait(tab, 3);
        check_int(tab_picture_hash(tab) != still, moves);
    }
}

TEST(less_motion_follows_the_system_unless_it_is_overruled) {
    Tab tab = tab_open_as(&store, "", &tiny_product, nullptr);
    check_motion(&tab, true);
    app_set_calm(tab.app, true);
    check_motion(&tab, false);
    turn(&tab, SETTING_MOTION, 2);
    check_said(&tab, "Motion: Full");
    check_motion(&tab, true);
    turn(&tab, SETTING_MOTION, -1);
    tab_reload_at(&tab, "");
    check_motion(&tab, false);
    tab_finish(&tab);
}

static void open_keys(Tab *tab) {
    tab_type(tab, ",");
    tab_click(tab, COMMAND_REBIND);
}

static void close_keys(Tab *tab) {
    tab_press(tab, "Escape");
    tab_press(tab, "Escape");
    tab_type(tab, "r");
}

static void bind(Tab *tab, int row, const char *code, const char *key) {
    tab_click(tab, COMMAND_PLAY + row);
    check_said(tab, "Press a key");
    key_tap(tab->app, code, key);
    tab_serve(tab);
}

// As it is recorded.
static Buttons buttons_of(Tab *tab, const char *code, const char *key) {
    key_down(tab->app, code, key);
    tab_wait(tab, 1);
    Buttons buttons = history_input(&tab->app->history, tab->app->run.tick).buttons;
    key_up(tab->app, code, key);
    tab_wait(tab, 1);
    check_int(tab->app->run.input.buttons, 0);
    return buttons;
}

static const char *hint_for(const Tab *tab, const char *action) {
    static Hints hints;
    hints = legend_for_game(&tab->app->run, DEVICE_KEYBOARD, &tab->app->bindings, false);
    for (int i = 0; i < hints.count; i++)
        if (strcmp(hints.list[i].action, action) == 0) return hints.list[i].control;
    return "";
}

TEST(a_key_of_your_own_replaces_the_usual_ones_in_play_but_not_in_menus) {
    Tab tab = tab_open(&store, "platformer");
    open_keys(&tab);
    bind(&tab, ROW_A, "KeyM", "m");
    check_said(&tab, "Jump: M");
    bind(&tab, ROW_DOWN, "KeyK", "k");
    bind(&tab, ROW_REWIND, "ShiftLeft", "Shift");
    bind(&tab, ROW_PAUSE, "KeyU", "u");
    tab_reload_at(&tab, "platformer");
    check_int(buttons_of(&tab, "KeyM", "m"), BUTTON_A);
    assert_false(tab.app->mixer.muted);
    check_int(buttons_of(&tab, "Space", " "), 0);
    check_int(buttons_of(&tab, "ArrowDown", "ArrowDown"), 0);
    assert_string_equal(hint_for(&tab, "Jump"), "↑ M");
    assert_string_equal(hint_for(&tab, "Rewind"), "ShiftLeft");
    tab_rewind(&tab, 1);
    assert_false(tab.app->history.is_rewound);
    key_down(tab.app, "ShiftLeft", "Shift");
    tab_wait(&tab, 1);
    key_up(tab.app, "ShiftLeft", "Shift");
    assert_true(tab.app->history.is_rewound);

    check_int(buttons_of(&tab, "KeyU", "u"), BUTTON_PAUSE);
    tab_press(&tab, "ArrowDown");
    assert_string_equal(tab_focus(&tab), "Restart");
    tab_press(&tab, "Space");
    assert_false(app_has_menu(tab.app));
    open_keys(&tab);
    tab_click(&tab, COMMAND_USUAL_KEYS);
    close_keys(&tab);
    check_int(buttons_of(&tab, "Space", " "), BUTTON_A);
    tab_reload_at(&tab, "platformer");
    check_int(buttons_of(&tab, "KeyM", "m"), 0);
    assert_string_equal(hint_for(&tab, "Jump"), "↑ Space");
    tab_finish(&tab);
}

TEST(keys_that_cannot_be_spared_are_refused) {
    Tab tab = tab_open(&store, "platformer");
    open_keys(&tab);
    bind(&tab, ROW_A, "KeyJ", "j");
    bind(&tab, ROW_LEFT, "KeyJ", "j");
    check_said(&tab, "Give Jump another key first");
    bind(&tab, ROW_LEFT, "KeyX", "x");
    check_said(&tab, "Give Dive another key first");
    static const char *const needed[] = {"Enter", "Tab", "ArrowUp"};
    for (int i = 0; i < COUNT(needed); i++) {
        bind(&tab, ROW_REWIND, needed[i], needed[i]);
        check_said(&tab, "need that key");
    }
    bind(&tab, ROW_LEFT, "Escape", "Escape");
    check_said(&tab, "Left: ←");
    close_keys(&tab);
    check_int(buttons_of(&tab, "KeyJ", "j"), BUTTON_A);
    check_int(buttons_of(&tab, "KeyX", "x"), BUTTON_B);
    check_int(buttons_of(&tab, "KeyA", "a"), BUTTON_LEFT);
    tab_finish(&tab);
}

TEST(no_key_sticks_or_is_lost_whatever_is_bound_while_it_is_down) {
    static const char *const codes[] = {"ArrowLeft", "ArrowRight", "KeyA", "KeyD", "Space", "KeyX",
                                        "KeyQ",      "Backspace",  "KeyJ", "KeyZ", "KeyW"};
    Random random = random_from_seed(6);
    Tab tab = tab_open_as(&store, "", &tiny_product, nullptr);
    for (int round = 0; round < 100; round++) {
        const char *held = codes[random_int(&random, 0, COUNT(codes) - 1)];
        key_down(tab.app, held, "");
        open_keys(&tab);
        bind(&tab, random_int(&random, 0, ROW_REWIND),
             codes[random_int(&random, 0, COUNT(codes) - 1)], "");
        close_keys(&tab);
        key_up(tab.app, held, "");
        check_int(buttons_of(&tab, "KeyY", "y"), 0);
        check_int(tab.app->run.played, 2);
        for (int bit = 0; bit < BINDABLE_BUTTONS; bit++)
            assert_non_null(bindings_name(&tab.app->bindings, bit));
    }
    tab_finish(&tab);
}

typedef struct {
    const char *key;
    PadButton button;
    const char *speech;
} Step;

#define DOWN "ArrowDown", PUSH_DOWN
#define RIGHT "ArrowRight", PUSH_RIGHT
#define SELECT "Enter", PUSH_A
#define BACK "Escape", PUSH_SELECT

TEST(keys_alone_or_a_gamepad_work_every_menu_and_hear_of_each_step) {
    static const Step steps[] = {
        {BACK, "Paused. Resume"},
        {DOWN, "Restart"},
        {DOWN, "Main menu"},
        {DOWN, "Share"},
        {SELECT, "Share. Tiny, one. Unfinished: Time 0:00.01. Copy link to this run"},
        {SELECT, "The link has been copied"},
        {BACK, "Share"},
        {RIGHT, "Settings"},
        {SELECT, "Settings. Music: 100%"},
        {"ArrowLeft", PUSH_LEFT, "Music: 90%"},
        {DOWN, "Effects: 100%"},
        {DOWN, "Game speed: 100%"},
        {DOWN, "Motion: System"},
        {RIGHT, "Motion: Reduced"},
        {SELECT, "Motion: System"},
        {DOWN, "Keys"},
        {SELECT, "Keys. Left: ←"},
        {SELECT, "Left: Press a key"},
        {BACK, ""},
        {"ArrowUp", PUSH_UP, "Mute"},
        {SELECT, "Sound off"}};
    for (int by_pad = 0; by_pad < 2; by_pad++) {
        Tab tab = tab_open_as(&store, "", &tiny_product, nullptr);
        for (const Step *step = steps; step < steps + COUNT(steps); step++) {
            if (by_pad) tab_push(&tab, step->button);
            else tab_press(&tab, step->key);
            tab_wait(&tab, 2);
            check_said(&tab, step->speech);
        }
        assert_true(tab.app->run.paused);
        tab_finish(&tab);
    }
}

RUN_TESTS(CASE(each_volume_changes_only_its_own_samples),
          CASE(a_slower_game_has_fewer_ticks_and_its_replay_says_so),
          CASE(less_motion_follows_the_system_unless_it_is_overruled),
          CASE(a_key_of_your_own_replaces_the_usual_ones_in_play_but_not_in_menus),
          CASE(keys_that_cannot_be_spared_are_refused),
          CASE(no_key_sticks_or_is_lost_whatever_is_bound_while_it_is_down),
          CASE(keys_alone_or_a_gamepad_work_every_menu_and_hear_of_each_step))
