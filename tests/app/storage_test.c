// Progress in a browser's storage that is shared, damaged, blocked or full.
#include "base/hash.h"
#include "support/check.h"
#include "support/driving.h"

#include <string.h>

#define CANNOT_SAVE "Progress cannot be saved here"

static void win(Tab *tab, const char *address) {
    tab_go(tab, address);
    tab_win(tab);
}

static void check_next_visit_knows(Store *store, const char *address, int time) {
    Tab tab = tab_open(store, "");
    assert_true(time > 0);
    check_int(tab_best(&tab, address, "Time"), time);
    assert_false(tab_has_said(&tab, "damaged"));
    tab_close(&tab);
}

// Returns the time that 1-1 was won in.
static int fill_with_a_win(Store *store) {
    Tab tab = tab_open(store, "platformer");
    tab_win(&tab);
    int time = tab_best(&tab, "platformer", "Time");
    tab_close(&tab);
    return time;
}

static const char *downloaded_text(const Tab *tab) {
    assert_string_equal(tab->download_name.bytes, "Baldosa.save");
    return tab->download.bytes;
}

TEST(a_visit_that_earns_nothing_stores_nothing) {
    Store store = {};
    Tab tab = tab_open(&store, "breakout");
    tab_wait(&tab, 10);
    tab_go(&tab, "levels/platformer");
    tab_close(&tab);
    check_int(store.text.size, 0);
}

// Players have saves like this one, so it must open for ever.
static const char version_1[] = "baldosa-save\t1\t8\t482cbae6\n"
                                "latest\tplatformer#current\t1-2\t9dba0c8e\n"
                                "least\tplatformer/1-1#Time\t25683\t4af9384c\n"
                                "most\tplatformer/1-1#Coins\t18\t9f3e2174\n"
                                "latest\tplatformer/1-1#Coins/of\t28\t1e4cdf8b\n"
                                "least\tplatformer/1-1#Falls\t3\t0cb3b75a\n"
                                "latest\tplatformer/1-1#resume\t\t3e1fd9c6\n"
                                "latest\tplatformer/1-2#resume\t"
                                "platformer/1-2?checkpoint=1&ticks=700&deaths=2&taken=7\te198374c\n"
                                "latest\tsettings/music\t0\tb7ffcd2d\n";

TEST(a_save_of_version_1_opens_whole) {
    Store store = {};
    buffer_add_text(&store.text, version_1);
    Tab tab = tab_open(&store, "levels/platformer");
    assert_false(tab_has_said(&tab, "damaged"));
    assert_true(tab.app->mixer.music_off);
    check_int(tab_best(&tab, "platformer/1-1", "Time"), 25683);
    check_int(tab_best(&tab, "platformer/1-1", "Coins"), 18);
    check_int(tab_best(&tab, "platformer/1-1", "Falls"), 3);
    tab_press(&tab, "Enter");
    assert_string_equal(tab.address.bytes, "platformer/1-2");
    check_status(&tab, "checkpoint", 1);
    check_status(&tab, "ticks", 700);
    check_status(&tab, "deaths", 2);
    check_status(&tab, "coins", 3);
    tab_close(&tab);
    store_free(&store);
}

TEST(two_tabs_keep_each_others_wins_and_the_better_time) {
    Store store = {};
    Tab slow = tab_open(&store, "platformer/1-2");
    tab_win(&slow);
    tab_go(&slow, "platformer/1-1");
    int quick_time = fill_with_a_win(&store);
    tab_wait(&slow, 600);
    tab_win(&slow);
    int other_time = tab_best(&slow, "platformer/1-2", "Time");
    tab_close(&slow);
    check_next_visit_knows(&store, "platformer/1-1", quick_time);
    check_next_visit_knows(&store, "platformer/1-2", other_time);
    store_free(&store);
}

static void return_to(Tab *tab) {
    app_focus(tab->app);
    tab_serve(tab);
}

TEST(a_tab_that_is_returned_to_knows_what_another_has_won) {
    Store store = {};
    Tab idle = tab_open(&store, "");
    fill_with_a_win(&store);
    return_to(&idle);
    tab_press(&idle, "Enter");
    assert_string_equal(tab_focus(&idle), "Continue: 1-2 Treetop Ledges");
    tab_close(&idle);
    store_free(&store);
}

TEST(the_focus_moves_on_when_another_tab_spends_the_checkpoint_on_offer) {
    Store store = {};
    Tab playing = tab_open(&store, "platformer");
    tab_reach_checkpoint(&playing, 1);
    Tab offering = tab_open(&store, "platformer");
    tab_wait(&offering, 2);
    assert_string_equal(tab_focus(&offering), "Last checkpoint");
    tab_wait(&playing, 1);
    tab_win(&playing);
    return_to(&offering);
    assert_string_equal(tab_focus(&offering), "Resume");
    tab_close(&offering);
    tab_close(&playing);
    store_free(&store);
}

TEST(closing_a_forgotten_tab_does_not_take_the_player_back) {
    Store store = {};
    Tab forgotten = tab_open(&store, "platformer");
    tab_reach_checkpoint(&forgotten, 1);
    app_blur(forgotten.app);
    tab_wait(&forgotten, 2);
    Tab used = tab_open(&store, "levels/platformer");
    tab_press(&used, "Enter");
    tab_reach_checkpoint(&used, 3);
    tab_close(&used);
    return_to(&forgotten);
    tab_close(&forgotten);

    Tab next = tab_open(&store, "levels/platformer");
    tab_press(&next, "Enter");
    check_status(&next, "checkpoint", 3);
    tab_close(&next);
    store_free(&store);
}

TEST(a_damaged_save_is_reported_put_aside_and_mended) {
    Store store = {};
    int time = fill_with_a_win(&store);
    *strstr(store.text.bytes, "Coins") = 'J';
    Tab tab = tab_open(&store, "");
    assert_true(tab_has_said(&tab, "The saved progress was damaged"));
    assert_int_not_equal(tab.app->notice.kind, ERROR_NONE);
    assert_non_null(strstr(store.put_aside.bytes, "Joins"));
    tab_close(&tab);
    check_next_visit_knows(&store, "platformer", time);
    store_free(&store);
}

TEST(damage_that_cannot_be_mended_is_reported_once) {
    Store store = {.is_full = true};
    buffer_add_text(&store.text, "rubble");
    Tab tab = tab_open(&store, "");
    assert_true(tab_has_said(&tab, "damaged"));
    tab_press(&tab, "Enter");
    assert_false(tab_has_said(&tab, "damaged"));
    tab_close(&tab);
    store_free(&store);
}

TEST(a_newer_releases_save_is_never_written_over) {
    static const char header[] = "baldosa-save\t2\t0";
    Buffer newer = {};
    buffer_print(&newer, "%s\t%08x\nwho knows what\n", header, hash_bytes(header, strlen(header)));
    Store store = {};
    buffer_add_text(&store.text, newer.bytes);
    Tab tab = tab_open(&store, "");
    assert_true(tab_has_said(&tab, "the save belongs to a newer release"));
    win(&tab, "platformer");
    tab_type(&tab, "m");
    tab_drop(&tab, "next.save", newer.bytes);
    assert_true(tab_has_said(&tab, "next.save is from a newer release"));
    tab_close(&tab);
    assert_string_equal(store.text.bytes, newer.bytes);
    store_free(&store);
    buffer_free(&newer);
}

static const Store failing_stores[] = {{.is_blocked = true}, {.is_full = true}};

TEST(failing_storage_is_reported_without_nagging_and_play_goes_on) {
    for (int i = 0; i < COUNT(failing_stores); i++) {
        Store store = failing_stores[i];
        Tab tab = tab_open(&store, "");
        check_int(tab_has_said(&tab, CANNOT_SAVE), store.is_blocked);
        tab_press(&tab, "Enter");
        assert_true(tab_has_said(&tab, CANNOT_SAVE));
        assert_int_not_equal(tab.app->notice.kind, ERROR_NONE);
        tab_win(&tab);
        tab_press(&tab, "Escape");
        assert_string_equal(tab_focus(&tab), "Continue: 1-2 Treetop Ledges");
        tab_press(&tab, "Escape");
        assert_false(tab_has_said(&tab, CANNOT_SAVE));
        assert_string_equal(widgets_find(&tab.app->widgets, COMMAND_DOWNLOAD)->label,
                            "Not saved: download progress");
        tab_close(&tab);
    }
}

TEST(storage_that_recovers_gets_all_that_was_earned_meanwhile) {
    for (int i = 0; i < COUNT(failing_stores); i++) {
        Store store = failing_stores[i];
        Tab tab = tab_open(&store, "platformer");
        tab_win(&tab);
        int time = tab_best(&tab, "platformer", "Time");
        store.is_blocked = store.is_full = false;
        tab_close(&tab);
        check_next_visit_knows(&store, "platformer", time);
        store_free(&store);
    }
}

TEST(a_download_dropped_in_another_browser_restores_the_progress) {
    Store blocked = {.is_blocked = true};
    Tab here = tab_open(&blocked, "platformer");
    tab_win(&here);
    tab_press(&here, "Enter");
    tab_reach_checkpoint(&here, 1);
    tab_click(&here, COMMAND_HOME);
    tab_click(&here, COMMAND_DOWNLOAD);

    Store store = {};
    Tab there = tab_open(&store, "levels/platformer");
    tab_drop(&there, "Baldosa (1).SAVE", downloaded_text(&here));
    assert_true(tab_has_said(&there, "Baldosa (1).SAVE has been added to your progress"));
    assert_string_equal(tab_focus(&there), "Continue: 1-2 Treetop Ledges, at a checkpoint");
    check_next_visit_knows(&store, "platformer", tab_best(&here, "platformer", "Time"));
    tab_close(&there);
    tab_close(&here);
    store_free(&store);
}

TEST(a_dropped_file_that_is_no_save_is_refused_and_play_goes_on) {
    static const char *const texts[] = {"", "\n", "A letter home.\n"};
    Store store = {};
    Tab tab = tab_open(&store, "breakout");
    for (int i = 0; i < COUNT(texts); i++) {
        tab_drop(&tab, "odd.save", texts[i]);
        assert_true(tab_has_said(&tab, "odd.save is damaged, or not a save"));
        assert_string_equal(status_text(tab.app, "screen"), "breakout");
    }
    tab_close(&tab);
    check_int(store.text.size, 0);
}

TEST(a_dropped_save_that_is_too_large_is_refused_by_name) {
    Store store = {};
    Tab tab = tab_open(&store, "");
    assert_false(app_wants_file(tab.app, "huge.save", ((size_t)MAX_SAVE_MB << 20) + 1));
    app_open_files(tab.app, "");
    tab_serve(&tab);
    assert_true(tab_has_said(&tab, "huge.save is over the limit of 16 MB"));
    tab_close(&tab);
}

RUN_TESTS(CASE(a_visit_that_earns_nothing_stores_nothing), CASE(a_save_of_version_1_opens_whole),
          CASE(two_tabs_keep_each_others_wins_and_the_better_time),
          CASE(a_tab_that_is_returned_to_knows_what_another_has_won),
          CASE(the_focus_moves_on_when_another_tab_spends_the_checkpoint_on_offer),
          CASE(closing_a_forgotten_tab_does_not_take_the_player_back),
          CASE(a_damaged_save_is_reported_put_aside_and_mended),
          CASE(damage_that_cannot_be_mended_is_reported_once),
          CASE(a_newer_releases_save_is_never_written_over),
          CASE(failing_storage_is_reported_without_nagging_and_play_goes_on),
          CASE(storage_that_recovers_gets_all_that_was_earned_meanwhile),
          CASE(a_download_dropped_in_another_browser_restores_the_progress),
          CASE(a_dropped_file_that_is_no_save_is_refused_and_play_goes_on),
          CASE(a_dropped_save_that_is_too_large_is_refused_by_name))
