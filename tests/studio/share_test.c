// Sending a level from the studio or the pause menu, and what becomes of it.
#include "base/string.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/keeping.h"
#include "support/level_sets.h"

#include <string.h>

#define AWKWARD_TITLE "</script> \"Ñu\" & l'été 🙂"

static Store store, friends_store;

static Tab open_hills() {
    return studio_tab(&store, "Platformer", "Empty template: Hills");
}

static const char *share(Tab *tab, const char *how) {
    studio_chord(tab, "Ctrl+K");
    studio_press(tab, how);
    return tab->clipboard.bytes;
}

static void rename_map(Tab *tab, const char *title) {
    studio_press(tab, "Rename the map");
    studio_type(tab, title);
}

static void check_maps(Tab *tab, int count) {
    tab_wait(tab, 120);
    check_status(tab, "maps", count);
}

TEST(a_link_plays_at_once_and_its_copy_is_the_same_map) {
    Tab tab = open_hills();
    rename_map(&tab, AWKWARD_TITLE);
    Buffer original = studio_text(&tab);
    const char *link = share(&tab, "Copy link");
    assert_non_null(strstr(link, PAGE_ADDRESS "#level/1/"));
    assert_non_null(strstr(status_text(tab.app, "message"), "link has been copied"));

    Tab friend = board_tab(&friends_store, "Theirs");
    board_mark(&friend, 5);
    tab_go(&friend, strchr(link, '#') + 1);
    assert_string_equal(status_text(friend.app, "screen"), "platformer");
    assert_string_equal(tab_screen(&friend), AWKWARD_TITLE);
    tab_wait(&friend, 30);
    app_render(friend.app);
    assert_string_equal(tab_share(&friend, COMMAND_LEVEL_LINK), link);
    tab_click(&friend, COMMAND_EDIT_COPY);
    Buffer copy = studio_text(&friend);
    assert_string_equal(copy.bytes, original.bytes);
    check_maps(&friend, 2);
    tab_reload(&friend);
    assert_string_equal(status_text(friend.app, "map"), AWKWARD_TITLE);
    assert_string_equal(share(&friend, "Copy link"), link);
    tab_go(&friend, "studio");
    studio_press(&friend, "Theirs");
    check_int(board_marks(&friend), MARK(5));
    buffer_free(&copy);
    buffer_free(&original);
    tab_finish(&friend);
    tab_finish(&tab);
}

TEST(a_code_survives_a_chat_and_a_cut_one_says_so) {
    Tab tab = open_hills();
    const char *code = share(&tab, "Copy code");
    Buffer text = {};
    buffer_print(&text, "\"%.100s\r\n %s\"\n", code, code + 100);
    Tab friend = tab_open(&friends_store, "breakout");
    tab_paste(&friend, "Some other words");
    tab_paste(&friend, text.bytes);
    assert_string_equal(friend.address.bytes, code);

    buffer_drop(&text, 20);
    tab_paste(&friend, text.bytes);
    check_said(&friend, "That code did not open: it has been cut short");
    assert_string_equal(tab_screen(&friend), "Hills 1");
    buffer_clear(&text);
    buffer_print(&text, "%.200s", code);
    tab_go(&friend, text.bytes);
    check_said(&friend, "That link did not open: it has been cut short");
    assert_null(app_game(friend.app));
    tab_go(&friend, code);
    assert_string_equal(tab_screen(&friend), "Hills 1");
    tab_paste(&friend, "Room #4");
    assert_string_equal(tab_screen(&friend), "Hills 1");
    tab_paste(&friend, PAGE_ADDRESS "#forest/classic");
    assert_string_equal(status_text(friend.app, "screen"), "forest");

    tab.lacks_clipboard = true;
    share(&tab, "Copy code");
    assert_non_null(strstr(status_text(tab.app, "message"), "out of reach"));
    buffer_free(&text);
    tab_finish(&friend);
    tab_finish(&tab);
}

TEST(a_level_too_large_for_a_link_goes_as_a_file) {
    Tab tab = open_hills();
    Buffer noise = {};
    Random random = random_from_seed(1);
    for (int i = 0; i < 4000; i++)
        buffer_print(&noise, "%08x", random_next(&random));
    Document *document = &studio_of(&tab)->document;
    edit_property(document, map_root(&document->map), "noise", nullptr, noise.bytes);
    assert_null(share(&tab, "Copy link"));
    studio_press(&tab, "Download the level");
    Tab friend = tab_open(&friends_store, tab.download.bytes);
    check_said(&friend, "over the limit");
    tab_drop(&friend, tab.download_name.bytes, tab.download.bytes);
    assert_string_equal(tab_screen(&friend), "Hills 1");
    assert_string_equal(friend.address.bytes, "open");
    assert_string_equal(tab_share(&friend, COMMAND_LEVEL_FILE), tab.download.bytes);
    tab_click(&friend, COMMAND_SHARE);
    check_said(&friend, "too large for a link");
    assert_false(tab_offers(&friend, COMMAND_RUN_LINK) || tab_offers(&friend, COMMAND_LEVEL_LINK));
    tab_click(&friend, COMMAND_RUN_FILE);
    tab_drop(&tab, friend.download_name.bytes, friend.download.bytes);
    tab_wait_for_replay(&tab);
    check_said(&tab, "Replay of Platformer, Hills 1");
    buffer_free(&noise);
    tab_finish(&friend);
    tab_finish(&tab);
}

TEST(a_link_holds_only_the_used_tiles_of_a_sheet_that_is_too_large_for_it) {
    Tab tab = open_hills();
    Image noise = image_new(128, 128);
    Random random = random_from_seed(1);
    for (int i = 0; i < 128 * 128; i++)
        noise.pixels[i] = random_next(&random) | RGB(0);
    drop_picture(&tab, "mine.png", &noise);
    studio_press(&tab, "Add");
    studio_press(&tab, "mine");
    studio_stroke(&tab, iv2(5, 17));
    Tile tile = tile_on(&tab, "Ground", 5, 17);
    const char *link = share(&tab, "Copy link");
    assert_non_null(link);
    Tab friend = tab_open(&friends_store, strchr(link, '#') + 1);
    const Artwork *art = &map_kind(&friend.app->run.level, tile)->art;
    for (int y = 0; y < 16; y++)
        assert_memory_equal(image_at(&art->sprite.image, 0, y),
                            image_at(&noise, art->area.x, art->area.y + y), 16 * sizeof(Colour));
    check_int(map_kind(studio_map(studio_of(&tab)), tile + 1)->coverage, 255);
    image_free(&noise);
    tab_finish(&friend);
    tab_finish(&tab);
}

TEST(a_map_that_cannot_be_played_is_not_sent) {
    Tab tab = board_tab(&store, "Board");
    assert_null(share(&tab, "Copy link"));
    assert_non_null(strstr(status_text(tab.app, "message"), "cannot be shared yet"));
    share(&tab, "Export game");
    check_int(tab.download.size, 0);
    tab_finish(&tab);
}

TEST(a_sets_level_and_its_run_travel_without_the_set) {
    Tab tab = tab_open(&store, "");
    Buffer set = {};
    level_set_add(&set, "Ana", "Row", "dddddddddddddd");
    tab_drop(&tab, "Mine", set.bytes);
    tab_fumble(&tab, 1, 200);
    Tab friend = tab_open(&friends_store, tab_share(&tab, COMMAND_LEVEL_CODE));
    tab_fumble(&friend, 1, 200);
    tab_pause(&friend);
    check_int(run_hash(&friend.app->run), run_hash(&tab.app->run));
    tab_paste(&friend, tab_share(&tab, COMMAND_RUN_LINK));
    tab_wait_for_replay(&friend);
    check_said(&friend, "Replay of Breakout");
    // The run, and the level that it holds, are gone before the copy is made.
    tab_click(&tab, COMMAND_SHARE);
    tab_click(&tab, COMMAND_EDIT_COPY);
    check_maps(&tab, 1);
    studio_press(&tab, "Play");
    tab_fumble(&tab, 1, 200);
    tab_press(&tab, "Enter");
    tab_wait(&tab, 2);
    tab_paste(&friend, tab_share(&tab, COMMAND_RUN_CODE));
    tab_wait_for_replay(&friend);
    check_said(&friend, "Replay of Breakout");
    buffer_free(&set);
    tab_finish(&friend);
    tab_finish(&tab);
}

TEST(a_shared_level_has_its_own_checkpoint_records_and_ghost) {
    Tab tab = tab_open(&store, "platformer/1-1");
    Buffer label = {};
    buffer_print(&label, "1-1 %s", tab.app->run.launch.level->title);
    tab_close(&tab);
    tab = studio_tab(&store, "Platformer", label.bytes);
    const char *code = share(&tab, "Copy code");
    Tab friend = tab_open(&friends_store, code);
    tab_reach_checkpoint(&friend, 1);
    tab_reload_at(&friend, code);
    tab_wait(&friend, 2);
    assert_string_equal(tab_focus(&friend), "Last checkpoint");
    tab_press(&friend, "Enter");
    check_status(&friend, "checkpoint", 1);
    assert_string_equal(friend.address.bytes, code);
    tab_type(&friend, "r");
    tab_win(&friend);
    assert_false(tab_offers(&friend, COMMAND_NEXT));
    tab_reload_at(&friend, code);
    tab_wait(&friend, 2);
    assert_false(app_has_menu(friend.app));
    assert_non_null(friend.app->run.ghost);
    assert_true(progress_best(&friend.app->saves, friend.app->run.launch, "Time") > 0);
    check_int(tab_best(&friend, "platformer/1-1", "Time"), -1);
    rename_map(&tab, "Another");
    tab_go(&friend, share(&tab, "Copy code"));
    check_int(progress_best(&friend.app->saves, friend.app->run.launch, "Time"), -1);
    buffer_free(&label);
    tab_finish(&friend);
    tab_finish(&tab);
}

// Takes it out of the page that has been downloaded.
static const char *export_level(Tab *tab) {
    share(tab, "Export game");
    char *level = strstr(tab->download.bytes, "level/1/");
    assert_non_null(level);
    assert_string_equal(string_split(level, '<'), "/script></html>");
    return level;
}

TEST(an_exported_game_is_its_one_level_with_a_main_menu) {
    Tab tab = open_hills();
    tab.page = "<html></html>";
    share(&tab, "Export game");
    assert_non_null(strstr(status_text(tab.app, "message"), "cannot export"));
    tab.page = nullptr;
    rename_map(&tab, AWKWARD_TITLE);
    const char *level = export_level(&tab);
    assert_non_null(strstr(tab.download.bytes, "<title>&#60;/script&#62; \"Ñu\" &#38; l'été 🙂<"));

    Tab game = tab_open_as(&friends_store, "studio", &baldosa_product, level);
    assert_string_equal(status_text(game.app, "screen"), "platformer");
    assert_string_equal(game.title.bytes, AWKWARD_TITLE);
    assert_string_not_equal(game.storage_name.bytes, tab.storage_name.bytes);
    assert_string_not_equal(game.storage_name.bytes, AWKWARD_TITLE);
    tab_type(&game, "o");
    tab_win(&game);
    assert_false(tab_offers(&game, COMMAND_EDIT_COPY) || tab_offers(&game, COMMAND_PARENT));
    tab_paste(&game, tab_share(&game, COMMAND_RUN_LINK));
    tab_wait_for_replay(&game);
    tab_click(&game, COMMAND_RACE);
    tab_pause(&game);
    assert_string_equal(tab_label(&game, COMMAND_LEAVE), "Main menu");
    tab_click(&game, COMMAND_LEAVE);
    check_said(&game, AWKWARD_TITLE " Play");
    app_render(game.app);
    tab_drop(&game, "map.tmx", "<map/>");
    check_said(&game, "map.tmx did not open");
    tab_press(&game, "Enter");
    tab_wait(&game, 1);
    assert_non_null(game.app->run.ghost);
    assert_string_equal(game.address.bytes, "studio");
    tab_finish(&game);

    Error error = {};
    assert_null(app_new(&baldosa_product, (Host){.level = level + 1}, &error));
    tab.download.bytes[level - tab.download.bytes + 40] = '\0';
    assert_null(app_new(&baldosa_product, (Host){.level = level}, &error));
    assert_non_null(strstr(error.message, "cut short"));
    tab_finish(&tab);
}

TEST(an_exported_game_plays_nothing_else) {
    Tab tab = open_hills();
    const char *level = export_level(&tab);
    Tab game = tab_open_as(&friends_store, "", &baldosa_product, level);
    rename_map(&tab, "Another");
    tab_paste(&game, share(&tab, "Copy code"));
    check_said(&game, "plays only its own levels");

    tab_go(&tab, "breakout");
    tab_wait(&tab, 10);
    tab_press(&game, "Escape");
    tab_paste(&game, tab_share(&tab, COMMAND_RUN_CODE));
    check_said(&game, "plays only its own levels");
    assert_string_equal(game.title.bytes, "Hills 1");
    tab_finish(&game);
    tab_finish(&tab);
}

TEST(a_key_that_rises_once_the_studio_is_uncovered_works_again) {
    Tab tab = open_hills();
    tab_drop(&tab, "map.tmx", "nonsense");
    check_said(&tab, "did not open");
    key_down(tab.app, "ArrowRight", "ArrowRight");
    tab_press(&tab, "Escape");
    key_up(tab.app, "ArrowRight", "ArrowRight");
    studio_press(&tab, "Play");
    key_down(tab.app, "ArrowRight", "ArrowRight");
    tab_wait(&tab, 2);
    check_int(tab.app->run.input.buttons, BUTTON_RIGHT);
    tab_finish(&tab);
}

RUN_TESTS(CASE(a_link_holds_only_the_used_tiles_of_a_sheet_that_is_too_large_for_it),
          CASE(a_link_plays_at_once_and_its_copy_is_the_same_map),
          CASE(a_code_survives_a_chat_and_a_cut_one_says_so),
          CASE(a_level_too_large_for_a_link_goes_as_a_file),
          CASE(a_map_that_cannot_be_played_is_not_sent),
          CASE(a_sets_level_and_its_run_travel_without_the_set),
          CASE(a_shared_level_has_its_own_checkpoint_records_and_ghost),
          CASE(an_exported_game_is_its_one_level_with_a_main_menu),
          CASE(an_exported_game_plays_nothing_else),
          CASE(a_key_that_rises_once_the_studio_is_uncovered_works_again))
