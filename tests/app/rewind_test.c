// Rewinding: where it goes, and what a run is worth afterwards.
#include "play/address.h"
#include "support/check.h"
#include "support/driving.h"
#include "support/playing.h"

#include <string.h>

static Store store;

typedef enum { BY_KEY, BY_GAMEPAD, BY_ICON, WAYS } Way;

static void hold_rewind(Tab *tab, Way way, bool down) {
    App *app = tab->app;
    if (way == BY_KEY) app_key(app, (Key){"Backspace", "Backspace", down});
    else if (way == BY_GAMEPAD) app_gamepad(app, (Gamepad){down ? 1U << PUSH_SHOULDER : 0});
    else
        finger(app, down ? POINTER_DOWN : POINTER_UP, 1,
               rect_centre(widgets_find(&app->widgets, COMMAND_REWIND)->rect));
}

static bool has_saved(const char *words) {
    return store.text.size && strstr(store.text.bytes, words);
}

static bool is_open(const Tab *tab, const char *address) {
    Launch launch;
    assert_true(address_parse(&launch, baldosa_product.games, address, &(Error){}));
    return progress_is_open(&tab->app->saves, launch);
}

static void check_replay_says(Tab *tab, const char *words) {
    Store other = {};
    Tab friend = tab_open(&other, tab_share(tab, COMMAND_RUN_CODE));
    tab_wait_for_replay(&friend);
    check_said(&friend, words);
    assert_non_null(app_game(friend.app));
    history_seek(&friend.app->history, &friend.app->run, UINT32_MAX);
    check_int(run_hash(&friend.app->run), run_hash(&tab->app->run));
    tab_finish(&friend);
}

TEST(every_game_goes_back_over_thirty_seconds_through_the_very_same_states) {
    static const char *const addresses[] = {"platformer", "forest?hero_speed=60",
                                            "breakout?lives=9&speed=100", "explore"};
    enum { TICKS = 33 * 60, A_TURN = 11 * 30 - 10 };
    static uint32_t hashes[TICKS + 1];
    for (int i = 0; i < COUNT(addresses); i++) {
        Tab tab = tab_open(&store, addresses[i]);
        const Run *run = &tab.app->run;
        Random random = random_from_seed(2);
        while (run->played < TICKS) {
            if (run->played % 20 == 0) hold_buttons(tab.app, random_next(&random));
            tab_wait(&tab, 1);
            if (run->paused) fail_msg("%s has ended", addresses[i]);
            hashes[run->played] = run_hash(run);
        }
        hold_buttons(tab.app, 0);
        for (Way way = BY_KEY; way < WAYS; way++) {
            hold_rewind(&tab, way, true);
            for (int tick = 0; tick < A_TURN; tick++) {
                tab_wait(&tab, 1);
                check_int(run_hash(run), hashes[run->played]);
            }
            hold_rewind(&tab, way, false);
        }
        check_int(run->played, TICKS - 2 * WAYS * A_TURN);
        check_said(&tab, "no record");
        tab_fumble(&tab, 3, 300);
        check_replay_says(&tab, "with rewinding");
        tab_finish(&tab);
    }
}

TEST(a_rewound_win_opens_the_next_level_and_leaves_nothing_else) {
    Tab tab = tab_open(&store, "platformer/1-1");
    tab_wait(&tab, 10);
    tab_rewind(&tab, 20);
    check_int(tab.app->run.played, 0);
    tab_reach_checkpoint(&tab, 1);
    tab_pause(&tab);
    assert_false(has_saved("checkpoint="));
    assert_false(is_open(&tab, "platformer/1-2"));
    tab_press(&tab, "Enter");
    tab_wait(&tab, 1);
    tab_win(&tab);
    assert_string_equal(tab_focus(&tab), "Next level");
    tab_reload_at(&tab, "");
    assert_true(is_open(&tab, "platformer/1-2"));
    check_int(tab_best(&tab, "platformer/1-1", "Time"), -1);
    assert_false(has_saved("ghost"));
    tab_finish(&tab);
}

TEST(going_back_to_a_checkpoint_after_rewinding_still_opens_the_next_level) {
    Tab tab = tab_open(&store, "platformer/1-1");
    tab_wait(&tab, 10);
    tab_rewind(&tab, 1);
    tab_reach_checkpoint(&tab, 1);
    tab_pause(&tab);
    tab_click(&tab, COMMAND_CONTINUE);
    tab_win(&tab);
    assert_true(is_open(&tab, "platformer/1-2"));
    check_int(tab_best(&tab, "platformer/1-1", "Time"), -1);
    tab_finish(&tab);
}

TEST(a_win_can_be_undone_and_the_next_game_counts_again) {
    Tab tab = tab_open(&store, "platformer/1-1");
    tab_wait(&tab, 200);
    tab_win(&tab);
    int slow = tab_best(&tab, "platformer/1-1", "Time");
    tab_rewind(&tab, (int)tab.app->run.played);
    assert_false(tab_offers(&tab, COMMAND_NEXT));
    tab_win(&tab);
    check_int(tab_best(&tab, "platformer/1-1", "Time"), slow);
    tab_click(&tab, COMMAND_RESUME);
    tab_wait(&tab, 2);
    tab_win(&tab);
    assert_in_range(tab_best(&tab, "platformer/1-1", "Time"), 1, (unsigned)slow - 1);
    assert_false(tab.app->history.is_rewound);
    check_replay_says(&tab, "Won");
    tab_finish(&tab);
}

TEST(a_loss_can_be_undone_but_then_enters_no_table) {
    Tab tab = tab_open(&store, "breakout/1-1?lives=1");
    tab_lose_balls(&tab, 50);
    Launch launch = tab.app->run.launch;
    Table before = progress_table(&tab.app->saves, launch);
    tab_rewind(&tab, 90);
    assert_string_equal(status_text(tab.app, "outcome"), "playing");
    assert_false(tab_offers(&tab, COMMAND_RESUME));
    tab_lose_balls(&tab, before.rows[0].score + 50);
    assert_true(status_number(tab.app, "score") > before.rows[0].score);
    Table after = progress_table(&tab.app->saves, launch);
    assert_memory_equal(&before, &after, sizeof before);

    tab_go(&tab, "forest/classic/5?monster_speed=480");
    tab_meet_monsters(&tab);
    tab_rewind(&tab, 5);
    assert_string_equal(status_text(tab.app, "outcome"), "playing");
    check_replay_says(&tab, "with rewinding");
    tab_finish(&tab);
}

TEST(it_leaves_the_pause_menu_and_keeps_the_keys_that_are_held) {
    Tab tab = tab_open(&store, "platformer");
    const Run *run = &tab.app->run;
    tab_wait(&tab, 60);
    tab_pause(&tab);
    tab_rewind(&tab, 5);
    assert_false(app_has_menu(tab.app));
    key_down(tab.app, "KeyQ", "q");
    key_down(tab.app, "ArrowRight", "ArrowRight");
    tab_press(&tab, "Space");
    tab_rewind(&tab, 5);
    tab_wait(&tab, 1);
    check_int(run->input.buttons, BUTTON_RIGHT);

    key_down(tab.app, "KeyQ", "q");
    tab_wait(&tab, 1);
    uint32_t played = run->played;
    app_blur(tab.app);
    tab_wait(&tab, 10);
    assert_true(app_has_menu(tab.app));
    check_int(run->played, played + 1);
    tab_finish(&tab);
}

TEST(a_key_that_is_still_down_does_not_spoil_the_next_run) {
    Tab tab = tab_open(&store, "platformer");
    tab_wait(&tab, 60);
    key_down(tab.app, "KeyQ", "q");
    tab_wait(&tab, 5);
    tab_type(&tab, "r");
    tab_wait(&tab, 5);
    key_up(tab.app, "KeyQ", "q");
    tab_reach_checkpoint(&tab, 1);
    assert_true(has_saved("checkpoint="));
    tab_finish(&tab);
}

TEST(a_paddle_stays_where_rewinding_left_it) {
    Tab tab = tab_open(&store, "breakout");
    app_gamepad(tab.app, (Gamepad){0, v2(-0.5F, 0)});
    tab_wait(&tab, 10);
    app_gamepad(tab.app, (Gamepad){});
    tab_wait(&tab, 30);
    double paddle = status_number(tab.app, "paddle_x");
    app_gamepad(tab.app, (Gamepad){0, v2(1, 0)});
    tab_wait(&tab, 20);
    app_gamepad(tab.app, (Gamepad){});
    tab_rewind(&tab, 15);
    tab_wait(&tab, 20);
    check_status(&tab, "paddle_x", paddle);
    tab_finish(&tab);
}

RUN_TESTS(CASE(every_game_goes_back_over_thirty_seconds_through_the_very_same_states),
          CASE(a_rewound_win_opens_the_next_level_and_leaves_nothing_else),
          CASE(going_back_to_a_checkpoint_after_rewinding_still_opens_the_next_level),
          CASE(a_win_can_be_undone_and_the_next_game_counts_again),
          CASE(a_loss_can_be_undone_but_then_enters_no_table),
          CASE(it_leaves_the_pause_menu_and_keeps_the_keys_that_are_held),
          CASE(a_key_that_is_still_down_does_not_spoil_the_next_run),
          CASE(a_paddle_stays_where_rewinding_left_it))
