// Seeded nonsense over every screen, for the sanitizers to watch.
#include "support/check.h"
#include "support/level_sets.h"
#include "support/monkey.h"
#include "support/studio.h"

#include <string.h>

static void trouble_the_storage(Tab *tab, Random *random) {
    Store *store = tab->store;
    store->is_blocked = random_percent(random, 15);
    store->is_full = random_percent(random, 15);
    if (tab->download.size && random_percent(random, 30))
        tab_drop(tab, "a.save", tab->download.bytes);
    if (store->text.size && random_percent(random, 20))
        store->text.bytes[random_next(random) % store->text.size] = '!';
}

static void restore_settings(Tab *tab) {
    tab_type(tab, ",");
    while (tab->app->settings[SETTING_SPEED] < 100)
        app_do(tab->app, COMMAND_PLAY + SETTING_SPEED * DIAL_COMMANDS + DIAL_MORE);
    tab_click(tab, COMMAND_REBIND);
    tab_click(tab, COMMAND_USUAL_KEYS);
}

// Chance alone would never get to a checkpoint, the results or the ending.
static void play_well(Tab *tab, int round) {
    app_blur(tab->app);
    tab_go(tab, "no such game");
    restore_settings(tab);
    tab_go(tab, "");
    tab_go(tab, round % 2 ? "platformer/3-4?checkpoint=4" : "platformer/1-1?checkpoint=3");
    tab_win(tab);
    if (round % 3 == 0) tab_press(tab, "Enter");
}

TEST(two_tabs_of_nonsense_keep_their_focus_and_a_record) {
    Random random = random_from_seed(4);
    Store store = {};
    Tab tabs[] = {tab_open(&store, "platformer/1-2"), tab_open(&store, "platformer/1-1")};
    tab_win(&tabs[0]);
    tab_reach_checkpoint(&tabs[1], 1);
    int record = tab_best(&tabs[0], "platformer/1-2", "Time");
    for (int round = 0; round < 120; round++) {
        Tab *tab = &tabs[random_int(&random, 0, 1)];
        if (round % 7 == 6) play_well(tab, round);
        for (int event = 0; event < 50; event++) {
            monkey_do_anything(tab, &random);
            check_focus_is_on_the_screen(tab);
        }
        trouble_the_storage(tab, &random);
    }
    store.is_blocked = store.is_full = false;
    for (int i = 0; i < COUNT(tabs); i++) {
        tab_go(&tabs[i], "no such game");
        tab_close(&tabs[i]);
    }
    Tab next = tab_open(&store, "");
    assert_false(tab_has_said(&next, "damaged"));
    check_int(tab_best(&next, "platformer/1-2", "Time"), record);
    tab_close(&next);
    store_free(&store);
}

static void drop_sets(Tab *tab, Random *random) {
    static const char *const names[] = {"One", "Two", "sets/Three"};
    for (int i = random_int(random, 0, 2); i < COUNT(names); i++) {
        Buffer set = level_set_of(names[i], random_int(random, 1, 20));
        app_add_file(tab->app, names[i], set.bytes,
                     set.size - (random_percent(random, 20) ? 20 : 0));
        buffer_free(&set);
    }
    app_open_files(tab->app, "");
}

// Nor would it get to the menus of a set or of a loss.
static void set_a_scene(Tab *tab, Random *random, int round) {
    static const char *const scenes[] = {"forest/classic/5?monster_speed=480", "forest",
                                         "levels/forest", "breakout/classic?lives=1"};
    int scene = round % 7;
    app_blur(tab->app);
    tab_go(tab, "no such game");
    restore_settings(tab);
    tab_go(tab, "");
    if (scene < COUNT(scenes)) tab_go(tab, scenes[scene]);
    else drop_sets(tab, random);
    if (scene == 0) tab_meet_monsters(tab);
    else if (scene == 3) tab_lose_balls(tab, 0);
    else if (app_game(tab->app)) tab_pause(tab);
    if (scene > 4 && app_game(tab->app)) tab_click(tab, COMMAND_PARENT);
}

TEST(nonsense_among_sets_losses_and_settings_keeps_the_focus) {
    static const int commands[] = {COMMAND_MORE,   COMMAND_FEWER, COMMAND_CHOICE,
                                   COMMAND_EASIER, COMMAND_KEYS,  COMMAND_NEXT};
    Random random = random_from_seed(5);
    Store store = {};
    Tab tab = tab_open(&store, "");
    int clicks[COUNT(commands)] = {};
    for (int round = 0; round < 42; round++) {
        set_a_scene(&tab, &random, round);
        for (int i = 0; i < COUNT(commands); i++) {
            if (!tab_offers(&tab, commands[i]) || (clicks[i] && random_percent(&random, 50)))
                continue;
            tab_click(&tab, commands[i]);
            clicks[i]++;
        }
        for (int event = 0; event < 25; event++) {
            monkey_do_anything(&tab, &random);
            if (random_percent(&random, 2)) drop_sets(&tab, &random);
            check_focus_is_on_the_screen(&tab);
        }
    }
    for (int i = 0; i < COUNT(commands); i++)
        if (!clicks[i]) fail_msg("command %d was never clicked", commands[i]);
    tab_close(&tab);
    store_free(&store);
}

enum { CODES = 6 };

// Runs of the game's levels and of a carried one, that level, and the same cut short.
static void collect_codes(Tab *tab, Buffer codes[CODES]) {
    static const char *const played[] = {"platformer", "platformer/classic", "breakout/classic"};
    for (int i = 0; i < COUNT(played); i++) {
        tab_go(tab, played[i]);
        tab_fumble(tab, 1, 150);
        tab_wait(tab, 60);
        buffer_add_text(codes++, tab_share(tab, COMMAND_RUN_CODE));
    }
    tab_go(tab, "studio");
    studio_press(tab, "Platformer");
    studio_press(tab, "Empty template: Hills");
    studio_press(tab, "Play");
    tab_fumble(tab, 1, 150);
    tab_press(tab, "Enter");
    tab_wait(tab, 2);
    buffer_add_text(codes++, tab_share(tab, COMMAND_RUN_CODE));
    buffer_add_text(codes++, tab_share(tab, COMMAND_LEVEL_CODE));
    buffer_add(codes, tab->clipboard.bytes, 100);
}

static void receive_somehow(Tab *tab, Random *random, const char *code) {
    int way = random_int(random, 0, 2);
    if (way == 0) tab_go(tab, code);
    else if (way == 1) tab_paste(tab, code);
    else tab_drop(tab, "a.replay", code);
}

static void do_anything_with_runs(Tab *tab, Random *random) {
    App *app = tab->app;
    int choice = random_int(random, 0, 99);
    if (choice < 25) monkey_click(tab, random, choice % 2);
    else if (choice < 30) app_key(app, (Key){"KeyQ", "q", choice < 27});
    else if (choice < 36)
        app_gamepad(app, (Gamepad){choice % 2 ? 1U << random_int(random, 0, 15) : 0});
    else if (choice < 37) tab_drop(tab, "a.tmx", "nonsense");
    else if (choice < 40 && tab->clipboard.size) tab_paste(tab, tab->clipboard.bytes);
    else monkey_do_anything(tab, random);
}

// Whatever has been done to it, a run that can be sent is one that can be watched.
static void check_replay_verifies(Tab *tab, Tab *judge) {
    if (!app_has_menu(tab->app) || tab->app->run.launch.level->maker) return;
    app_blur(tab->app);
    tab_drop(judge, "a.replay", tab_share(tab, COMMAND_RUN_FILE));
    tab_wait_for_replay(judge);
    assert_true(tab_has_said(judge, "Replay of"));
}

TEST(nonsense_among_links_replays_and_rewinds_keeps_every_run_true) {
    Random random = random_from_seed(6);
    Store store = {};
    Buffer codes[CODES] = {};
    Tab judge = tab_open(&store, "");
    collect_codes(&judge, codes);
    Tab tabs[] = {tab_open(&store, ""), tab_open_as(&store, "", &baldosa_product, codes[4].bytes)};
    for (int round = 0; round < 60; round++) {
        Tab *tab = &tabs[round % 5 == 0];
        receive_somehow(tab, &random, ANY(&random, codes).bytes);
        tab_wait_for_replay(tab);
        for (int event = 0; event < 40; event++) {
            do_anything_with_runs(tab, &random);
            check_focus_is_on_the_screen(tab);
        }
        check_replay_verifies(tab, &judge);
    }
    for (int i = 0; i < CODES; i++)
        buffer_free(&codes[i]);
    tab_close(&tabs[0]);
    tab_close(&tabs[1]);
    tab_finish(&judge);
}

RUN_TESTS(CASE(nonsense_among_links_replays_and_rewinds_keeps_every_run_true),
          CASE(two_tabs_of_nonsense_keep_their_focus_and_a_record),
          CASE(nonsense_among_sets_losses_and_settings_keeps_the_focus))
