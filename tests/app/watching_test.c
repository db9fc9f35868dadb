// Watching a run, one's own or another's.
#include "support/check.h"
#include "support/driving.h"

#include <string.h>

enum { TICKS = 720 };

static Store store, friends_store;

static Buffer copy_of(const char *text) {
    Buffer copy = {};
    buffer_add_text(&copy, text);
    return copy;
}

static void drag_to(Tab *tab, PointerPhase phase, int percent) {
    Rect line = widgets_find(&tab->app->widgets, COMMAND_SEEK)->rect;
    ivec2s place = iv2(line.x + (line.width - 1) * percent / 100, rect_centre(line).y);
    app_point(tab->app, (Pointer){phase, 1, false, place});
}

static void check_ticks_in_a_second(Tab *tab, int ticks) {
    uint32_t before = tab->app->run.played;
    tab_wait(tab, 60);
    check_near(tab->app->run.played - before, ticks, 1);
}

TEST(your_own_run_pauses_speeds_up_and_seeks_and_is_then_as_you_left_it) {
    Tab tab = tab_open(&store, "platformer");
    const Run *run = &tab.app->run;
    tab_fumble(&tab, 1, TICKS);
    tab_pause(&tab);
    Buffer before = copy_of(app_status(tab.app));
    tab_type(&tab, "v");
    check_said(&tab, "Watching");
    check_ticks_in_a_second(&tab, 60);
    tab_press(&tab, "Space");
    check_ticks_in_a_second(&tab, 0);
    tab_press(&tab, "ArrowRight");
    check_said(&tab, "0:06.00");
    tab_push(&tab, PUSH_LEFT);
    check_int(run->played, 60);
    tab_push(&tab, PUSH_A);
    for (int i = 0; i < 4; i++)
        tab_press(&tab, "ArrowUp");
    check_said(&tab, "Speed 8×");
    check_ticks_in_a_second(&tab, 480);
    tab_click(&tab, COMMAND_SPEED);
    check_ticks_in_a_second(&tab, 15);
    drag_to(&tab, POINTER_DOWN, 50);
    check_near(run->played, TICKS / 2.0, 10);
    check_ticks_in_a_second(&tab, 0);
    drag_to(&tab, POINTER_MOVE, -20);
    check_int(run->played, 0);
    drag_to(&tab, POINTER_MOVE, 120);
    drag_to(&tab, POINTER_UP, 120);
    check_int(run->played, TICKS + 1);
    tab_wait(&tab, 30);
    tab_type(&tab, "r");
    check_int(run->played, 0);
    tab_press(&tab, "Enter");
    assert_string_equal(app_status(tab.app), before.bytes);
    assert_string_equal(tab_focus(&tab), "Watch");
    check_ticks_in_a_second(&tab, 0);
    tab_press(&tab, "Escape");
    check_ticks_in_a_second(&tab, 59);
    buffer_free(&before);
    tab_finish(&tab);
}

static void check_watching_saves_nothing(Tab *tab, int jumps) {
    Buffer before = copy_of(store.text.bytes);
    tab_click(tab, COMMAND_WATCH);
    for (int i = 0; i < jumps; i++) {
        tab_press(tab, "ArrowRight");
        tab_wait(tab, 1);
        app_blur(tab->app);
    }
    tab_press(tab, "ArrowLeft");
    tab_click(tab, COMMAND_HOME);
    assert_string_equal(store.text.bytes, before.bytes);
    buffer_free(&before);
}

TEST(leaving_in_the_middle_of_your_own_replay_saves_no_checkpoint_from_it) {
    Tab tab = tab_open(&store, "platformer/1-1");
    tab_reach_checkpoint(&tab, 2);
    tab_pause(&tab);
    check_watching_saves_nothing(&tab, 8);
    tab_go(&tab, "platformer/1-1");
    tab_type(&tab, "r");
    tab_win(&tab);
    check_watching_saves_nothing(&tab, 8);
    tab_finish(&tab);
}

static void check_shows(Tab *friend, const Tab *player) {
    tab_wait_for_replay(friend);
    check_said(friend, "Replay of");
    check_int(friend->app->run.played, 0);
    drag_to(friend, POINTER_DOWN, 99);
    drag_to(friend, POINTER_CANCEL, 99);
    tab_wait(friend, 30);
    check_int(run_hash(&friend->app->run), run_hash(&player->app->run));
    tab_go(friend, "");
    assert_null(app_game(friend->app));
}

TEST(a_run_arrives_by_link_paste_question_or_file_and_sets_no_record) {
    Tab tab = tab_open(&store, "platformer/1-1");
    tab_win(&tab);
    const char *link = tab_share(&tab, COMMAND_RUN_LINK);
    check_said(&tab, "The link has been copied");
    Tab friend = tab_open(&friends_store, strchr(link, '#') + 1);
    check_int(friend.steps, 0);
    check_shows(&friend, &tab);
    tab_paste(&friend, link);
    assert_string_equal(friend.address.bytes, strchr(link, '#') + 1);
    check_int(friend.steps, 1);
    check_shows(&friend, &tab);
    tab_type(&friend, "o");
    tab_click(&friend, COMMAND_PASTE);
    assert_true(friend.question.size);
    app_answer(friend.app, tab_share(&tab, COMMAND_RUN_CODE), ANSWERED_PLAINLY);
    check_shows(&friend, &tab);
    const char *file = tab_share(&tab, COMMAND_RUN_FILE);
    assert_non_null(strstr(tab.download_name.bytes, ".replay"));
    tab_drop(&friend, tab.download_name.bytes, file);
    check_shows(&friend, &tab);
    check_int(friends_store.text.size, 0);
    tab_finish(&friend);
    tab_finish(&tab);
}

TEST(a_random_level_is_made_again_for_its_replay) {
    Tab tab = tab_open(&store, "platformer/random/5");
    while (tab.app->run.proof)
        tab_wait(&tab, 1);
    tab_fumble(&tab, 1, 300);
    Tab friend = tab_open(&friends_store, tab_share(&tab, COMMAND_RUN_CODE));
    check_shows(&friend, &tab);
    tab_finish(&friend);
    tab_finish(&tab);
}

// The picture must not depend on where the run is, whatever is pressed or dropped.
static void check_refused(const char *code, const Game *game, const char *why, bool has_level) {
    Product product = {(const Game *const[]){game, nullptr}};
    Tab tab = tab_open_as(&friends_store, code, &product, nullptr);
    tab_wait_for_replay(&tab);
    assert_non_null(strstr(tab.speech.bytes, "Breakout, 1-2. Unfinished: Score"));
    check_said(&tab, why);
    check_int(tab_offers(&tab, COMMAND_TAKE_OVER), has_level);
    tab_type(&tab, "prv,");
    tab_drop(&tab, "map.tmx", "nonsense");
    tab_press(&tab, "Escape");
    tab_wait(&tab, 1);
    assert_null(app_game(tab.app));
    if (has_level) {
        tab_click(&tab, COMMAND_SHARE);
        tab_click(&tab, COMMAND_RUN_CODE);
        assert_string_equal(tab.clipboard.bytes, code);
        tab_press(&tab, "Escape");
        tab_press(&tab, "Enter");
        check_ticks_in_a_second(&tab, 60);
        assert_string_equal(tab.app->run.launch.level->name, "1-2");
        tab_pause(&tab);
    }
    tab_finish(&tab);
}

TEST(a_replay_that_would_be_wrong_tells_of_itself_and_shows_no_run) {
    Tab tab = tab_open(&store, "breakout/1-2");
    tab_fumble(&tab, 1, 300);
    const char *code = tab_share(&tab, COMMAND_RUN_CODE);
    const Game *breakout = tab.app->run.launch.game;
    Game game = *breakout;
    game.rules++;
    check_refused(code, &game, "of the rules", true);
    game = *breakout;
    game.options[0].initial++;
    game.options[1].initial++;
    check_refused(code, &game, "no longer does as it did", true);
    game = *breakout;
    game.levels = (const LevelSpec[]){{"1-2", breakout->levels->file}, {}};
    check_refused(code, &game, "the level has changed", true);
    check_refused(code, baldosa_product.games[0], "another release or product", false);
    tab_finish(&tab);
}

TEST(a_replays_menu_works_by_keys_and_by_gamepad) {
    Tab tab = tab_open(&store, "breakout");
    tab_fumble(&tab, 1, 200);
    tab_paste(&tab, tab_share(&tab, COMMAND_RUN_CODE));
    tab_wait_for_replay(&tab);
    tab_press(&tab, "Enter");
    check_said(&tab, "Replay. Breakout, 1-1. Unfinished");
    check_ticks_in_a_second(&tab, 0);
    tab_press(&tab, "ArrowDown");
    check_said(&tab, "Go on watching");
    tab_press(&tab, "Enter");
    check_ticks_in_a_second(&tab, 60);
    tab_push(&tab, PUSH_START);
    tab_push(&tab, PUSH_DOWN);
    tab_push(&tab, PUSH_DOWN);
    tab_push(&tab, PUSH_A);
    check_said(&tab, "Copy link to this run");
    tab_push(&tab, PUSH_SELECT);
    check_said(&tab, "Play its level");
    tab_push(&tab, PUSH_START);
    tab_wait(&tab, 5);
    check_int(tab.app->run.played, 5);
    assert_true(tab_offers(&tab, COMMAND_REWIND));
    tab_finish(&tab);
}

RUN_TESTS(CASE(your_own_run_pauses_speeds_up_and_seeks_and_is_then_as_you_left_it),
          CASE(leaving_in_the_middle_of_your_own_replay_saves_no_checkpoint_from_it),
          CASE(a_run_arrives_by_link_paste_question_or_file_and_sets_no_record),
          CASE(a_random_level_is_made_again_for_its_replay),
          CASE(a_replay_that_would_be_wrong_tells_of_itself_and_shows_no_run),
          CASE(a_replays_menu_works_by_keys_and_by_gamepad))
