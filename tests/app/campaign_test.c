// The campaign as a player meets it, from the first visit to the ending.
#include "base/path.h"
#include "base/string.h"
#include "support/visiting.h"

static void win(const char *address) {
    tab_go(&tab, address);
    tab_win(&tab);
}

static void check_at_the_start() {
    tab_wait(&tab, 3);
    check_status(&tab, "paused", 0);
    check_status(&tab, "checkpoint", 0);
    check_status(&tab, "coins", 0);
    check_status(&tab, "deaths", 0);
    assert_true(status_number(tab.app, "ticks") <= 3);
}

TEST(a_first_visit_goes_straight_into_play_and_a_second_to_the_level_select) {
    tab_press(&tab, "Enter");
    check_level(&tab, "1-1");
    check_at_the_start();
    tab_reload_at(&tab, "");
    tab_press(&tab, "Enter");
    assert_string_equal(tab.address.bytes, "levels/platformer");
    assert_string_equal(tab_focus(&tab), "Continue: 1-1 First Steps");
}

TEST(a_win_shows_its_results_and_leads_to_the_next_level) {
    win("platformer/1-1");
    assert_true(app_has_results(tab.app));
    assert_true(tab_has_said(&tab, "You reached the goal. Time 0:"));
    check_int(tab_best(&tab, "platformer/1-1", "Time"),
              status_number(tab.app, "ticks") * 1000 / 60);
    check_int(tab_best(&tab, "platformer/1-1", "Coins"), status_number(tab.app, "coins"));
    assert_string_equal(tab_focus(&tab), "Next level");
    tab_press(&tab, "Enter");
    assert_string_equal(tab.address.bytes, "platformer/1-2");
    check_at_the_start();
}

TEST(a_win_opens_the_next_level_and_no_other) {
    tab_go(&tab, "levels/platformer");
    tab_click(&tab, COMMAND_PLAY + 1);
    assert_true(tab_has_said(&tab, "Win 1-1 to open this level"));
    win("platformer/1-1");
    tab_reload_at(&tab, "levels/platformer");
    assert_string_equal(tab_focus(&tab), "Continue: 1-2 Treetop Ledges");
    for (int level = 2; level < 12; level++) {
        tab_click(&tab, COMMAND_PLAY + level);
        assert_true(tab_has_said(&tab, "to open this level"));
    }
    tab_click(&tab, COMMAND_PLAY + 1);
    check_level(&tab, "1-2");
}

static int best_after_dawdling(int ticks) {
    tab_type(&tab, "r");
    tab_wait(&tab, ticks);
    tab_win(&tab);
    return tab_best(&tab, "platformer/1-1", "Time");
}

TEST(a_best_time_only_improves) {
    tab_press(&tab, "Enter");
    int first = best_after_dawdling(600);
    check_int(best_after_dawdling(1200), first);
    int quickest = best_after_dawdling(0);
    assert_in_range(quickest, 1, (uintmax_t)first - 1);
    check_int(tab.app->attempt.earlier_best.list[0].value, first);
}

TEST(practice_from_a_checkpoint_records_nothing) {
    tab_go(&tab, "platformer/1-1?checkpoint=2");
    tab_reach_checkpoint(&tab, 3);
    tab_pause(&tab);
    tab_press(&tab, "Escape");
    tab_wait(&tab, 2);
    tab_win(&tab);
    assert_true(app_has_results(tab.app));
    check_int(store.text.size, 0);
}

static void drop_a_copy_of_the_first_level() {
    for (const Asset *asset = baldosa_product.games[0]->assets; asset->name; asset++)
        if (!path_has_extension(asset->name, "tmx") || string_is(asset->name, "1-1.tmx"))
            app_add_file(tab.app, asset->name, asset->bytes, asset->size);
    app_open_files(tab.app, "");
}

TEST(a_level_of_ones_own_records_nothing) {
    drop_a_copy_of_the_first_level();
    tab_reach_checkpoint(&tab, 1);
    tab_win(&tab);
    assert_false(tab_offers(&tab, COMMAND_NEXT));
    tab_press(&tab, "Enter");
    check_at_the_start();
    tab_win(&tab);
    check_int(store.text.size, 0);
}

// Running on with no jump ends badly.
static void fall_once() {
    key_down(tab.app, "ArrowRight", "ArrowRight");
    for (int i = 0; i < 1200 && status_number(tab.app, "deaths") < 1; i++)
        tab_wait(&tab, 1);
    key_up(tab.app, "ArrowRight", "ArrowRight");
    tab_wait(&tab, 40);
    check_status(&tab, "deaths", 1);
}

TEST(continue_resumes_at_the_last_checkpoint_with_the_time_coins_and_falls) {
    static const char *const figures[] = {"checkpoint", "left", "ticks", "coins", "deaths"};
    double before[COUNT(figures)];
    tab_go(&tab, "platformer/1-1");
    tab_reach_checkpoint(&tab, 2);
    fall_once();
    for (int i = 0; i < COUNT(figures); i++)
        assert_true((before[i] = status_number(tab.app, figures[i])) > 0);

    tab_reload_at(&tab, "");
    tab_press(&tab, "Enter");
    assert_string_equal(tab_focus(&tab), "Continue: 1-1 First Steps, at a checkpoint");
    tab_press(&tab, "Enter");
    for (int i = 0; i < COUNT(figures); i++)
        check_status(&tab, figures[i], before[i]);
    assert_string_equal(tab.address.bytes, "platformer");
}

TEST(a_checkpoint_is_stored_as_soon_as_it_is_reached) {
    tab_press(&tab, "Enter");
    tab_reach_checkpoint(&tab, 1);
    Tab after_a_crash = tab_open(&store, "levels/platformer");
    tab_press(&after_a_crash, "Enter");
    check_status(&after_a_crash, "checkpoint", 1);
    tab_close(&after_a_crash);
}

TEST(a_resumed_win_counts_all_its_time_and_spends_the_checkpoint) {
    tab_press(&tab, "Enter");
    tab_wait(&tab, 3600);
    tab_reach_checkpoint(&tab, 3);
    tab_reload_at(&tab, "levels/platformer");
    tab_press(&tab, "Enter");
    tab_win(&tab);
    assert_true(tab_best(&tab, "platformer/1-1", "Time") > 60000);
    tab_reload_at(&tab, "platformer/1-1");
    check_at_the_start();
}

static void accept_the_offer_of(int checkpoint) {
    tab_wait(&tab, 2);
    assert_string_equal(tab_focus(&tab), "Last checkpoint");
    tab_press(&tab, "Enter");
    tab_wait(&tab, 2);
    check_status(&tab, "checkpoint", checkpoint);
    check_status(&tab, "paused", 0);
}

TEST(the_levels_address_offers_its_checkpoint_in_a_new_tab) {
    tab_go(&tab, "platformer/1-2");
    tab_reach_checkpoint(&tab, 1);
    tab_reload_at(&tab, "platformer/1-2");
    accept_the_offer_of(1);
}

TEST(the_levels_address_offers_its_checkpoint_after_the_browsers_back_and_forward) {
    tab_press(&tab, "Enter");
    tab_reach_checkpoint(&tab, 2);
    tab_go(&tab, "");
    tab_go(&tab, "platformer");
    accept_the_offer_of(2);
}

static void resume_at_a_checkpoint() {
    tab_press(&tab, "Enter");
    tab_reach_checkpoint(&tab, 3);
    tab_reload_at(&tab, "levels/platformer");
    tab_press(&tab, "Enter");
    check_status(&tab, "checkpoint", 3);
}

TEST(restart_starts_from_the_start_and_keeps_the_way_back) {
    resume_at_a_checkpoint();
    tab_pause(&tab);
    tab_click(&tab, COMMAND_RESTART);
    check_at_the_start();
    tab_pause(&tab);
    assert_string_equal(tab_focus(&tab), "Resume");
    tab_click(&tab, COMMAND_CONTINUE);
    check_status(&tab, "checkpoint", 3);
}

TEST(play_again_starts_from_the_start_and_counts) {
    tab_go(&tab, "platformer/1-1?checkpoint=3&deaths=4");
    tab_win(&tab);
    tab_click(&tab, COMMAND_RESUME);
    check_at_the_start();
    tab_win(&tab);
    check_int(tab_best(&tab, "platformer/1-1", "Falls"), 0);
}

TEST(the_last_level_leads_to_the_ending_and_back_goes_up_through_every_screen) {
    win("platformer/3-4?checkpoint=4");
    assert_string_equal(tab_focus(&tab), "The ending");
    tab_press(&tab, "Enter");
    assert_ptr_equal(tab.app->mixer.band.asked, baldosa_product.games[0]->campaign->ending_tune);
    static const char *const screens[][2] = {
        {"The end", "levels/platformer"}, {"Levels", "levels/platformer"}, {"Baldosa", ""}};
    for (int i = 0; i < COUNT(screens); i++) {
        assert_string_equal(tab_screen(&tab), screens[i][0]);
        assert_string_equal(tab.address.bytes, screens[i][1]);
        tab_press(&tab, "Escape");
    }
}

TEST(back_goes_from_the_results_to_where_the_level_is_chosen) {
    static const char *const ways[][2] = {{"platformer/1-1?checkpoint=3", "Levels"},
                                          {"platformer/random/5", "Seeds"}};
    for (int i = 0; i < COUNT(ways); i++) {
        win(ways[i][0]);
        tab_press(&tab, "Escape");
        assert_string_equal(tab_screen(&tab), ways[i][1]);
        tab_press(&tab, "Escape");
        assert_string_equal(tab_screen(&tab), "Baldosa");
    }
}

static bool is_heard() {
    float samples[4800];
    app_mix(tab.app, samples, COUNT(samples), 8000); // sounds and fades come to an end
    return app_mix(tab.app, samples, COUNT(samples), 8000);
}

TEST(each_world_has_a_tune_of_its_own_and_the_menus_have_none) {
    const Tune *tunes[MAX_CHAPTERS + 1] = {};
    for (const LevelSpec *level = baldosa_product.games[0]->levels; level->chapter; level++) {
        Buffer address = {};
        buffer_print(&address, "platformer/%s", level->name);
        tab_go(&tab, address.bytes);
        buffer_free(&address);
        assert_true(is_heard());
        if (!tunes[level->chapter]) tunes[level->chapter] = tab.app->mixer.band.tune;
        for (int chapter = 1; chapter <= level->chapter; chapter++)
            check_int(tab.app->mixer.band.tune == tunes[chapter], chapter == level->chapter);
    }
    tab_go(&tab, "levels/platformer");
    assert_false(is_heard());
}

TEST(a_pause_ducks_the_tune) {
    tab_press(&tab, "Enter");
    assert_true(is_heard());
    float gain = tab.app->mixer.band.gain;
    for (int paused = 1; paused >= 0; paused--) {
        tab_press(&tab, "Escape");
        tab_wait(&tab, 2);
        assert_true(is_heard());
        check_near(tab.app->mixer.band.gain, paused ? gain / 3 : gain, 0.01);
    }
}

TEST(the_sound_and_music_settings_last) {
    static const struct {
        int command;
        bool muted, music_off;
    } steps[] = {{COMMAND_MUSIC, false, true},
                 {COMMAND_MUTE, true, true},
                 {COMMAND_MUSIC, true, false},
                 {COMMAND_MUTE, false, false}};
    tab_press(&tab, "Enter");
    for (int i = 0; i < COUNT(steps); i++) {
        tab_click(&tab, steps[i].command);
        tab_reload_at(&tab, "platformer");
        check_int(tab.app->mixer.muted, steps[i].muted);
        check_int(tab.app->mixer.music_off, steps[i].music_off);
        check_int(is_heard(), !steps[i].muted && !steps[i].music_off);
    }
}

TEST(a_fall_is_stored_at_once_so_a_crash_cannot_wipe_it_from_the_record) {
    tab_go(&tab, "platformer/1-1");
    tab_reach_checkpoint(&tab, 2);
    fall_once();
    Tab after_a_crash = tab_open(&store, "levels/platformer");
    tab_press(&after_a_crash, "Enter");
    check_status(&after_a_crash, "deaths", 1);
    tab_close(&after_a_crash);
}

TEST(the_pause_menu_leads_back_to_the_last_lantern_and_the_run_still_counts) {
    tab_go(&tab, "platformer/random/5");
    tab_wait(&tab, 60);
    tab_reach_checkpoint(&tab, 2);
    tab_pause(&tab);
    double ticks = status_number(tab.app, "ticks");
    tab_click(&tab, COMMAND_CONTINUE);
    check_status(&tab, "vx", 0);
    check_status(&tab, "paused", 0);
    check_status(&tab, "checkpoint", 2);
    check_near(status_number(tab.app, "ticks"), ticks, 1);
    tab_win(&tab);
    assert_true(tab_best(&tab, "platformer/random/5", "Time") > ticks * 1000 / 60);
}

TEST(a_levels_card_offers_its_checkpoint) {
    tab_go(&tab, "platformer/1-1");
    tab_reach_checkpoint(&tab, 2);
    tab_go(&tab, "levels/platformer");
    tab_click(&tab, COMMAND_PLAY);
    accept_the_offer_of(2);
}

TEST(the_next_level_takes_the_last_ones_place_in_the_browsers_history) {
    win("platformer/1-1");
    click(tab.app, COMMAND_NEXT, false);
    assert_string_equal(last_request(tab.app, REQUEST_REPLACE_ADDRESS), "platformer/1-2");
}

RUN_TESTS(VISIT(a_first_visit_goes_straight_into_play_and_a_second_to_the_level_select),
          VISIT(a_win_shows_its_results_and_leads_to_the_next_level),
          VISIT(a_win_opens_the_next_level_and_no_other), VISIT(a_best_time_only_improves),
          VISIT(practice_from_a_checkpoint_records_nothing),
          VISIT(a_level_of_ones_own_records_nothing),
          VISIT(continue_resumes_at_the_last_checkpoint_with_the_time_coins_and_falls),
          VISIT(a_checkpoint_is_stored_as_soon_as_it_is_reached),
          VISIT(a_resumed_win_counts_all_its_time_and_spends_the_checkpoint),
          VISIT(the_levels_address_offers_its_checkpoint_in_a_new_tab),
          VISIT(the_levels_address_offers_its_checkpoint_after_the_browsers_back_and_forward),
          VISIT(restart_starts_from_the_start_and_keeps_the_way_back),
          VISIT(play_again_starts_from_the_start_and_counts),
          VISIT(the_last_level_leads_to_the_ending_and_back_goes_up_through_every_screen),
          VISIT(back_goes_from_the_results_to_where_the_level_is_chosen),
          VISIT(each_world_has_a_tune_of_its_own_and_the_menus_have_none),
          VISIT(a_pause_ducks_the_tune), VISIT(the_sound_and_music_settings_last),
          VISIT(a_fall_is_stored_at_once_so_a_crash_cannot_wipe_it_from_the_record),
          VISIT(the_pause_menu_leads_back_to_the_last_lantern_and_the_run_still_counts),
          VISIT(a_levels_card_offers_its_checkpoint),
          VISIT(the_next_level_takes_the_last_ones_place_in_the_browsers_history))
