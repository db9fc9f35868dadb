// The campaigns of the forest and of Breakout, and the forest's difficulties.
#include "support/visiting.h"

#include <stdio.h>

enum { FOREST = 1, BREAKOUT, FOREST_CLASSIC = 8, FOREST_RANDOM };

static const struct {
    const char *name, *last;
    int game, levels;
} campaigns[] = {{"forest", "2-4", FOREST, 8}, {"breakout", "4-5", BREAKOUT, 20}};

static const char *joined(const char *first, const char *second) {
    static char address[64];
    snprintf(address, sizeof address, "%s/%s", first, second);
    return address;
}

static void check_locked(int from, int end) {
    for (int level = from; level < end; level++) {
        tab_click(&tab, COMMAND_PLAY + level);
        assert_true(tab_has_said(&tab, "to open this level"));
        assert_null(app_game(tab.app));
    }
}

TEST(a_first_visit_plays_the_first_level_and_its_win_opens_only_the_second) {
    for (int i = 0; i < COUNT(campaigns); i++) {
        tab_go(&tab, joined("levels", campaigns[i].name));
        assert_memory_equal(tab_focus(&tab), "Start: 1-1 ", 11);
        check_locked(1, campaigns[i].levels);
        tab_press(&tab, "Escape");
        tab_click(&tab, COMMAND_PLAY + campaigns[i].game);
        assert_string_equal(tab.address.bytes, campaigns[i].name);
        check_level(&tab, "1-1");
        tab_win(&tab);
        assert_string_equal(tab_focus(&tab), "Next level");
        assert_true(tab_best(&tab, campaigns[i].name, "Time") > 0);

        tab_reload_at(&tab, "");
        tab_click(&tab, COMMAND_PLAY + campaigns[i].game);
        assert_memory_equal(tab_focus(&tab), "Continue: 1-2 ", 14);
        check_locked(2, campaigns[i].levels);
        tab_click(&tab, COMMAND_PLAY + 1);
        assert_string_equal(tab.address.bytes, joined(campaigns[i].name, "1-2"));
    }
}

static bool is_heard() {
    float samples[4800];
    app_mix(tab.app, samples, COUNT(samples), 8000); // sounds and fades come to an end
    return app_mix(tab.app, samples, COUNT(samples), 8000);
}

TEST(the_last_level_leads_to_an_ending_with_a_tune) {
    for (int i = 0; i < COUNT(campaigns); i++) {
        tab_go(&tab, joined(campaigns[i].name, campaigns[i].last));
        tab_win(&tab);
        assert_string_equal(tab_focus(&tab), "The ending");
        tab_press(&tab, "Enter");
        assert_string_equal(tab_screen(&tab), "The end");
        assert_true(is_heard());
        app_render(tab.app);
        tab_press(&tab, "Escape");
        assert_string_equal(tab_screen(&tab), "Levels");
        assert_string_equal(tab.address.bytes, joined("levels", campaigns[i].name));
        assert_false(is_heard());
    }
}

TEST(the_endings_totals_count_a_level_that_was_won_on_another_difficulty) {
    tab_go(&tab, "forest?difficulty=1");
    Launch easy = tab.app->run.launch;
    Scores scores = easy.game->scores;
    scores.list[0].value = 61000;
    app_show_menu(tab.app, &ending_menu, easy.game);
    tab_wait(&tab, 30);
    uint32_t before = tab_picture_hash(&tab);
    check_int(tab_picture_hash(&tab), before);
    progress_win(&tab.app->saves, easy, scores);
    assert_int_not_equal(tab_picture_hash(&tab), before);
}

TEST(each_game_plays_a_tune_of_its_own_that_can_be_turned_off) {
    static const char *const addresses[] = {"platformer", "forest", "breakout"};
    const Tune *tunes[COUNT(addresses)];
    for (int i = 0; i < COUNT(addresses); i++) {
        tab_go(&tab, addresses[i]);
        for (int is_on = 0; is_on < 2; is_on++) {
            tab_click(&tab, COMMAND_MUSIC);
            check_int(is_heard(), is_on);
        }
        tunes[i] = tab.app->mixer.band.tune;
        for (int other = 0; other < i; other++)
            assert_ptr_not_equal(tunes[i], tunes[other]);
    }
}

TEST(the_classic_levels_are_always_open_and_the_forests_is_new_each_time) {
    uint32_t seeds[2];
    for (int i = 0; i < COUNT(seeds); i++) {
        tab_go(&tab, "levels/forest");
        tab_click(&tab, COMMAND_PLAY + FOREST_CLASSIC);
        check_level(&tab, "classic");
        seeds[i] = tab.app->run.launch.seed;
    }
    assert_int_not_equal(seeds[0], seeds[1]);
    tab_go(&tab, "levels/breakout");
    assert_false(tab_offers(&tab, COMMAND_CHOICE));
    tab_click(&tab, COMMAND_PLAY + 20);
    assert_string_equal(tab.address.bytes, "breakout/classic");
}

TEST(the_difficulty_goes_round_is_saved_and_reaches_the_address) {
    static const char *const steps[][2] = {{"Difficulty: Hard", "forest?difficulty=3"},
                                           {"Difficulty: Easy", "forest?difficulty=1"},
                                           {"Difficulty: Normal", "forest"}};
    for (int i = 0; i < COUNT(steps); i++) {
        tab_go(&tab, i % 2 ? "seeds/forest" : "levels/forest");
        tab_click(&tab, COMMAND_CHOICE);
        assert_true(tab_has_said(&tab, steps[i][0]));
        tab_reload_at(&tab, "levels/forest");
        assert_string_equal(tab_label(&tab, COMMAND_CHOICE), steps[i][0]);
        tab_click(&tab, i % 2 ? COMMAND_PLAY : COMMAND_CONTINUE);
        assert_string_equal(tab.address.bytes, steps[i][1]);
    }
}

TEST(a_random_wood_takes_the_chosen_difficulty) {
    tab_go(&tab, "levels/forest");
    tab_click(&tab, COMMAND_CHOICE);
    tab_click(&tab, COMMAND_PLAY + FOREST_RANDOM);
    tab_type(&tab, "42");
    tab_press(&tab, "Enter");
    assert_string_equal(tab.address.bytes, "forest/random/42?difficulty=3");
}

TEST(each_difficulty_has_its_own_records_and_a_win_on_any_opens_the_next_level_on_all) {
    tab_go(&tab, "forest?difficulty=1");
    tab_win(&tab);
    assert_true(tab_best(&tab, "forest?difficulty=1", "Time") > 0);
    check_int(tab_best(&tab, "forest", "Time"), -1);
    check_int(tab_best(&tab, "forest?difficulty=3", "Time"), -1);
    tab_press(&tab, "Enter");
    assert_string_equal(tab.address.bytes, "forest/1-2?difficulty=1");
    tab_reload_at(&tab, "levels/forest");
    tab_click(&tab, COMMAND_CHOICE);
    check_locked(2, 3);
    tab_click(&tab, COMMAND_PLAY + 1);
    assert_string_equal(tab.address.bytes, "forest/1-2?difficulty=3");
}

TEST(a_loss_offers_the_next_difficulty_down_until_there_is_none) {
    static const char *const steps[][2] = {{"Try on Normal", "forest/random/5"},
                                           {"Try on Easy", "forest/random/5?difficulty=1"}};
    tab_go(&tab, "forest/random/5?difficulty=3");
    for (int i = 0; i < COUNT(steps); i++) {
        tab_meet_monsters(&tab);
        assert_string_equal(tab_focus(&tab), "Play again");
        assert_string_equal(tab_label(&tab, COMMAND_EASIER), steps[i][0]);
        tab_click(&tab, COMMAND_EASIER);
        assert_string_equal(tab.address.bytes, steps[i][1]);
    }
    tab_meet_monsters(&tab);
    assert_false(tab_offers(&tab, COMMAND_EASIER));
    tab_reload_at(&tab, "levels/forest");
    assert_string_equal(tab_label(&tab, COMMAND_CHOICE), "Difficulty: Easy");
    tab_go(&tab, "forest");
    tab_pause(&tab);
    assert_false(tab_offers(&tab, COMMAND_EASIER));
}

RUN_TESTS(VISIT(a_first_visit_plays_the_first_level_and_its_win_opens_only_the_second),
          VISIT(the_last_level_leads_to_an_ending_with_a_tune),
          VISIT(the_endings_totals_count_a_level_that_was_won_on_another_difficulty),
          VISIT(each_game_plays_a_tune_of_its_own_that_can_be_turned_off),
          VISIT(the_classic_levels_are_always_open_and_the_forests_is_new_each_time),
          VISIT(the_difficulty_goes_round_is_saved_and_reaches_the_address),
          VISIT(a_random_wood_takes_the_chosen_difficulty),
          VISIT(each_difficulty_has_its_own_records_and_a_win_on_any_opens_the_next_level_on_all),
          VISIT(a_loss_offers_the_next_difficulty_down_until_there_is_none))
