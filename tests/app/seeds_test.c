// Choosing a seed, and playing the level that is made from it.
#include "support/check.h"
#include "support/driving.h"
#include "support/playing.h"

#include <stdio.h>

#define RANDOM "platformer/random"

static Store store;
static Tab tab;

static int begin_at_the_seeds([[maybe_unused]] void **fixture) {
    store = (Store){};
    tab = tab_open(&store, "seeds/platformer");
    return 0;
}

static int end([[maybe_unused]] void **fixture) {
    tab_close(&tab);
    store_free(&store);
    return 0;
}

#define VISIT(name) cmocka_unit_test_setup_teardown(name, begin_at_the_seeds, end)

static void check_playing_seed(uint32_t seed) {
    char address[64];
    snprintf(address, sizeof address, RANDOM "/%u", seed);
    assert_string_equal(tab.address.bytes, address);
    check_int(tab.app->run.launch.seed, seed);
}

TEST(the_launcher_and_the_level_select_lead_to_the_seeds) {
    tab_go(&tab, "");
    tab_click(&tab, COMMAND_SEEDS);
    assert_string_equal(tab.address.bytes, "seeds/platformer");
    tab_go(&tab, "levels/platformer");
    tab_click(&tab, COMMAND_PLAY + 13);
    assert_string_equal(tab_screen(&tab), "Seeds");
}

TEST(a_fresh_seed_is_new_each_time_and_is_in_the_address) {
    uint32_t last = 0;
    for (int i = 0; i < 3; i++) {
        tab_go(&tab, "seeds/platformer");
        tab_press(&tab, "Enter");
        assert_int_not_equal(tab.app->run.launch.seed, last);
        last = tab.app->run.launch.seed;
        check_playing_seed(last);
    }
}

TEST(todays_seed_is_the_date) {
    app_set_date(tab.app, 20270228);
    tab_click(&tab, COMMAND_TODAY);
    check_playing_seed(20270228);
}

TEST(a_seed_is_typed_on_the_keyboard) {
    tab_type(&tab, "47x119");
    tab_press(&tab, "Backspace");
    assert_string_equal(tab_focus(&tab), "Seed 4711");
    tab_press(&tab, "Enter");
    check_playing_seed(4711);
}

TEST(enter_plays_a_typed_seed_even_if_the_focus_was_on_its_last_digit) {
    tab_click(&tab, COMMAND_TYPED);
    assert_string_equal(tab_focus(&tab), "1");
    tab_type(&tab, "11");
    tab_press(&tab, "Enter");
    check_playing_seed(11);
}

TEST(a_seed_is_typed_on_the_keypad) {
    for (int digit = 9; digit >= 0; digit -= 3)
        tab_click(&tab, COMMAND_DIGIT + digit);
    tab_click(&tab, COMMAND_ERASE);
    tab_click(&tab, COMMAND_DIGIT + 5);
    tab_press(&tab, "Space"); // the focus stays on the keypad
    tab_click(&tab, COMMAND_TYPED);
    check_playing_seed(96355);
}

TEST(a_digit_that_would_make_too_large_a_seed_is_not_taken) {
    tab_type(&tab, "4294967296");
    assert_string_equal(tab_focus(&tab), "Seed 429496729");
    tab_type(&tab, "50");
    tab_press(&tab, "Enter");
    check_playing_seed(UINT32_MAX);
}

TEST(erasing_stops_at_nothing_and_zero_is_a_seed) {
    tab_type(&tab, "12");
    for (int i = 0; i < 4; i++)
        tab_press(&tab, "Backspace");
    assert_string_equal(tab_focus(&tab), "Type a seed");
    tab_type(&tab, "0");
    tab_press(&tab, "Enter");
    check_playing_seed(0);
}

static void check_same_run(const Run *run, const Run *other) {
    check_int(run_hash(run), run_hash(other));
    for (int i = 0; i < run->level.layer_count; i++)
        for (int y = 0; y < run->level.area.height; y++)
            for (int x = 0; x < run->level.area.width; x++)
                check_int(cells_get(&run->level.layers[i].cells, x, y),
                          cells_get(&other->level.layers[i].cells, x, y));
    for (int i = 0; i < run->level.object_count; i++)
        check_near(run->level.objects[i].box.max.y, other->level.objects[i].box.max.y, 0);
}

TEST(a_level_made_over_several_frames_is_the_one_made_all_at_once) {
    tab_go(&tab, RANDOM "/3");
    int frames = 0;
    for (; tab.app->run.proof; frames++) {
        check_status(&tab, "tick", 0);
        tab_type(&tab, "r"); // an impatient player does no harm
        tab_wait(&tab, 1);
    }
    assert_true(frames > 2 && tab.app->run.repairs > 0);
    Run at_once = start_run(RANDOM "/3");
    check_same_run(&tab.app->run, &at_once);
    run_free(&at_once);
}

TEST(each_seed_has_its_own_best_time) {
    tab_go(&tab, RANDOM "/5");
    tab_win(&tab);
    int time = tab_best(&tab, RANDOM "/5", "Time");
    check_int(time, status_number(tab.app, "ticks") * 1000 / 60);
    tab_click(&tab, COMMAND_NEW_LEVEL);
    assert_int_not_equal(tab.app->run.launch.seed, 5);
    tab_close(&tab);

    tab = tab_open(&store, "levels/platformer");
    check_int(tab_best(&tab, RANDOM "/5", "Time"), time);
    check_int(tab_best(&tab, RANDOM "/4", "Time"), -1);
    assert_string_equal(tab_focus(&tab), "Start: 1-1 First Steps");
}

RUN_TESTS(VISIT(the_launcher_and_the_level_select_lead_to_the_seeds),
          VISIT(a_fresh_seed_is_new_each_time_and_is_in_the_address),
          VISIT(todays_seed_is_the_date), VISIT(a_seed_is_typed_on_the_keyboard),
          VISIT(enter_plays_a_typed_seed_even_if_the_focus_was_on_its_last_digit),
          VISIT(a_seed_is_typed_on_the_keypad),
          VISIT(a_digit_that_would_make_too_large_a_seed_is_not_taken),
          VISIT(erasing_stops_at_nothing_and_zero_is_a_seed),
          VISIT(a_level_made_over_several_frames_is_the_one_made_all_at_once),
          VISIT(each_seed_has_its_own_best_time))
