// Racing the best run, or a friend's.
#include "support/check.h"
#include "support/driving.h"

#include <string.h>

#define LEVEL "platformer/1-1"

enum { MOMENTS = 200 };

static Store store, friends_store;

// A won run's first states, and its length.
typedef struct {
    uint32_t hashes[MOMENTS], length;
} Race;

static Race win_after(Tab *tab, int idle_ticks) {
    tab_wait(tab, idle_ticks);
    tab_win(tab);
    Race race = {.length = tab->app->run.played};
    tab_click(tab, COMMAND_WATCH);
    for (int i = 0; i < MOMENTS; i++) {
        race.hashes[tab->app->run.played] = run_hash(&tab->app->run);
        tab_wait(tab, 1);
    }
    tab_press(tab, "Escape");
    return race;
}

static void check_ghost(Tab *tab, const Race *race, int ticks) {
    const Run *run = &tab->app->run;
    for (int i = 0; i < ticks; i++) {
        tab_wait(tab, 1);
        assert_non_null(run->ghost);
        check_int(run_hash(run->ghost), race->hashes[run->played]);
    }
    check_int(tab->app->ghost.history.length, race->length);
}

static void play_again(Tab *tab) {
    tab_click(tab, COMMAND_RESUME);
    tab_wait(tab, 2);
}

static void toggle_ghost(Tab *tab) {
    tab_type(tab, ",");
    tab_click(tab, COMMAND_PLAY + SETTING_GHOST * DIAL_COMMANDS);
    tab_press(tab, "Escape");
    tab_wait(tab, 2);
}

TEST(the_best_run_keeps_step_with_the_player_whatever_they_do) {
    Tab tab = tab_open(&store, LEVEL);
    tab_wait(&tab, 1);
    assert_null(tab.app->run.ghost);
    Race best = win_after(&tab, 0);
    play_again(&tab);
    check_ghost(&tab, &best, 80);
    tab_press(&tab, "Enter");
    check_ghost(&tab, &best, 20);
    tab_type(&tab, "v");
    assert_null(tab.app->run.ghost);
    tab_press(&tab, "Escape");
    tab_press(&tab, "Escape");
    check_ghost(&tab, &best, 50);
    key_down(tab.app, "KeyQ", "q");
    check_ghost(&tab, &best, 30);
    key_up(tab.app, "KeyQ", "q");
    check_ghost(&tab, &best, 30);
    tab_type(&tab, "r");
    check_ghost(&tab, &best, 30);

    tab_reload_at(&tab, LEVEL);
    check_ghost(&tab, &best, 30);
    uint32_t haunted = tab_picture_hash(&tab);
    toggle_ghost(&tab);
    tab_reload_at(&tab, LEVEL);
    tab_wait(&tab, 30);
    assert_null(tab.app->run.ghost);
    assert_int_not_equal(tab_picture_hash(&tab), haunted);
    toggle_ghost(&tab);
    check_ghost(&tab, &best, 1);

    tab_go(&tab, LEVEL "?checkpoint=1");
    tab_wait(&tab, 5);
    assert_null(tab.app->run.ghost);
    tab_type(&tab, "r");
    check_ghost(&tab, &best, 5);
    tab_finish(&tab);
}

TEST(only_a_quicker_run_replaces_it_even_from_another_tab) {
    Tab tab = tab_open(&store, LEVEL);
    Tab other = tab_open(&store, LEVEL);
    Race middling = win_after(&tab, 100);
    Race slow = win_after(&other, 190);
    assert_true(slow.length > middling.length);
    play_again(&other);
    check_ghost(&other, &middling, 1);
    Race quick = win_after(&other, 0);
    assert_true(quick.length < middling.length);
    tab_close(&other);
    app_focus(tab.app);
    play_again(&tab);
    check_ghost(&tab, &quick, 50);
    tab_finish(&tab);
}

TEST(a_friends_ghost_is_raced_whatever_the_setting_and_is_never_saved) {
    Tab friend = tab_open(&friends_store, LEVEL);
    Race theirs = win_after(&friend, 0);
    Tab tab = tab_open(&store, "");
    toggle_ghost(&tab);
    tab_paste(&tab, tab_share(&friend, COMMAND_RUN_LINK));
    tab_wait_for_replay(&tab);
    tab_wait(&tab, 40);
    tab_click(&tab, COMMAND_RACE);
    check_ghost(&tab, &theirs, 50);
    tab_type(&tab, "r");
    check_ghost(&tab, &theirs, 100);
    Race ours = win_after(&tab, 0);
    assert_true(ours.length > theirs.length);
    play_again(&tab);
    check_ghost(&tab, &theirs, 50);
    toggle_ghost(&tab);
    tab_go(&tab, LEVEL);
    check_ghost(&tab, &ours, 50);
    tab_finish(&tab);
    tab_finish(&friend);
}

static void check_under_other_rules(const Game *game, int time) {
    Game changed = *game;
    changed.rules++;
    Product product = {(const Game *const[]){&changed, nullptr}};
    Tab tab = tab_open_as(&store, LEVEL, &product, nullptr);
    tab_wait(&tab, 5);
    assert_null(tab.app->run.ghost);
    assert_string_equal(tab_focus(&tab), "Last checkpoint");
    check_int(tab_best(&tab, LEVEL, "Time"), time);
    tab_close(&tab);
}

TEST(other_rules_keep_the_records_and_the_checkpoint_but_not_the_ghost) {
    Tab tab = tab_open(&store, LEVEL);
    const Game *game = tab.app->run.launch.game;
    tab_win(&tab);
    play_again(&tab);
    tab_reach_checkpoint(&tab, 1);
    check_under_other_rules(game, tab_best(&tab, LEVEL, "Time"));
    tab_finish(&tab);
}

RUN_TESTS(CASE(the_best_run_keeps_step_with_the_player_whatever_they_do),
          CASE(only_a_quicker_run_replaces_it_even_from_another_tab),
          CASE(a_friends_ghost_is_raced_whatever_the_setting_and_is_never_saved),
          CASE(other_rules_keep_the_records_and_the_checkpoint_but_not_the_ghost))
