// A product that is one game, with no launcher and no campaign.
#include "support/check.h"
#include "support/tiny_game.h"

static Store store;

static const char *level_of(const Tab *tab) {
    return app_game(tab->app) ? tab->app->run.launch.level->name : "";
}

TEST(it_starts_in_play_and_later_offers_to_continue) {
    Tab tab = tab_open_as(&store, "", &tiny_product, nullptr);
    assert_string_equal(level_of(&tab), "one");
    assert_string_equal(tab.title.bytes, "Tiny");
    assert_string_equal(tab.storage_name.bytes, "tiny");
    tab_win_tiny(&tab);
    check_said(&tab, "Time 0:00.50. Next level");
    tab_press(&tab, "Enter");
    assert_string_equal(tab.address.bytes, "tiny/two");
    check_int(tab.steps, 0);
    tab_win_tiny(&tab);
    assert_false(tab_offers(&tab, COMMAND_NEXT) || tab_offers(&tab, COMMAND_PARENT));
    tab_press(&tab, "Escape");
    check_said(&tab, "Tiny Continue");

    tab_reload_at(&tab, "");
    assert_string_equal(tab_focus(&tab), "Continue");
    tab_push(&tab, PUSH_A);
    assert_string_equal(level_of(&tab), "two");
    tab_go(&tab, "");
    tab_push(&tab, PUSH_DOWN);
    check_said(&tab, "First level");
    tab_push(&tab, PUSH_A);
    assert_string_equal(level_of(&tab), "one");
    tab_reload_at(&tab, "tiny/two");
    assert_string_equal(level_of(&tab), "two");
    tab_finish(&tab);
}

TEST(a_game_with_only_a_second_action_has_one_button_for_it) {
    Game game = *tiny_product.games[0];
    game.actions[1] = (Action){"Undo", BUTTON_B};
    Tab tab = tab_open_as(&store, "", &(Product){(const Game *const[]){&game, nullptr}}, nullptr);
    app_use_device(tab.app, DEVICE_TOUCH);
    check_int(tab.app->touch.control_count, 3);
    finger(tab.app, POINTER_DOWN, 1, tab.app->touch.controls[2].centre);
    tab_wait(&tab, 1);
    assert_string_equal(status_text(tab.app, "keys"), "B");
    tab_finish(&tab);
}

TEST(a_slanted_stick_or_thumb_gives_a_four_way_game_one_direction) {
    Game game = *tiny_product.games[0];
    game.actions[0].buttons = BUTTONS_DIRECTIONS;
    game.four_way = true;
    Tab tab = tab_open_as(&store, "", &(Product){(const Game *const[]){&game, nullptr}}, nullptr);
    app_gamepad(tab.app, (Gamepad){0, v2(0.6F, -0.7F)});
    tab_wait(&tab, 1);
    assert_string_equal(status_text(tab.app, "keys"), "U");
    app_gamepad(tab.app, (Gamepad){});
    app_use_device(tab.app, DEVICE_TOUCH);
    finger(tab.app, POINTER_DOWN, 1, iv2_add(tab.app->touch.controls->centre, iv2(-12, 10)));
    tab_wait(&tab, 1);
    assert_string_equal(status_text(tab.app, "keys"), "L");
    tab_finish(&tab);
}

TEST(the_arcades_addresses_lead_to_its_main_menu) {
    static const char *const addresses[] = {"studio", "levels/tiny", "seeds/tiny", "platformer",
                                            "replay/1/AAAAAAAAAAAAAAAA"};
    for (int i = 0; i < COUNT(addresses); i++) {
        Tab tab = tab_open_as(&store, addresses[i], &tiny_product, nullptr);
        check_said(&tab, "did not open");
        assert_string_equal(tab_focus(&tab), "Play");
        app_render(tab.app);
        tab_finish(&tab);
    }
}

TEST(its_main_menu_takes_a_replay) {
    Tab tab = tab_open_as(&store, "", &tiny_product, nullptr);
    tab_win_tiny(&tab);
    const char *code = tab_share(&tab, COMMAND_RUN_CODE);
    tab_click(&tab, COMMAND_LEAVE);
    tab_click(&tab, COMMAND_PASTE);
    app_answer(tab.app, code, ANSWERED_PLAINLY);
    tab_wait_for_replay(&tab);
    check_said(&tab, "Replay of Tiny, one. Won: Time 0:00.50.");
    tab_press(&tab, "Escape");
    assert_false(tab_offers(&tab, COMMAND_RACE));
    tab_click(&tab, COMMAND_LEAVE);
    assert_string_equal(tab.address.bytes, "");
    assert_string_equal(tab_focus(&tab), "Continue");
    tab_finish(&tab);
}

RUN_TESTS(CASE(a_slanted_stick_or_thumb_gives_a_four_way_game_one_direction),
          CASE(a_game_with_only_a_second_action_has_one_button_for_it),
          CASE(it_starts_in_play_and_later_offers_to_continue),
          CASE(the_arcades_addresses_lead_to_its_main_menu), CASE(its_main_menu_takes_a_replay))
