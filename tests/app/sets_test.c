// LBreakout level sets, dropped on the app.
#include "base/string.h"
#include "formats/zip.h"
#include "support/level_sets.h"
#include "support/visiting.h"

#include <string.h>

#define check_playing(words) assert_string_equal(title_in_play(), words)

static const char *title_in_play() {
    return app_game(tab.app) ? tab.app->run.launch.level->title : "nothing";
}

// Frees the text.
static void offer(const char *path, Buffer text) {
    if (app_wants_file(tab.app, path, text.size))
        app_add_file(tab.app, path, text.bytes, text.size);
    buffer_free(&text);
}

static void drop(const char *path, Buffer text) {
    offer(path, text);
    app_open_files(tab.app, "");
    tab_serve(&tab);
}

static Buffer one_level(const char *author, const char *title) {
    Buffer text = {};
    level_set_add(&text, author, title, "....dd........");
    return text;
}

static void choose_in_the_pause_menu(int command) {
    tab_pause(&tab);
    tab_click(&tab, command);
}

static void check_page(int first, int last) {
    for (int number = 1; number <= 20; number++)
        check_int(tab_offers(&tab, COMMAND_PLAY + number - 1), number >= first && number <= last);
}

TEST(a_dropped_set_is_played_through_and_each_level_is_announced) {
    static const char *const spoken[] = {"Déjà vu, by José", "Pause", "Untitled, by Bo"};
    Buffer text = one_level("Jos\xe9", "D\xe9j\xe0 vu");
    level_set_add(&text, "", "Pause", "EE............");
    level_set_add(&text, "Bo", "", "......b.......");
    drop("Mine", text);
    for (int i = 0; i < COUNT(spoken); i++) {
        if (i) tab_press(&tab, "Enter");
        assert_true(tab_has_said(&tab, spoken[i]));
        assert_string_equal(tab.address.bytes, "open");
        check_status(&tab, "bricks", 2 - 2 * (i == 1) - (i == 2));
        tab_win(&tab);
        check_int(tab_offers(&tab, COMMAND_NEXT), i < 2);
    }
    tab_press(&tab, "Escape");
    assert_true(tab_has_said(&tab, "Levels"));
    assert_string_equal(tab_label(&tab, COMMAND_PLAY), "1. Déjà vu, by José");
    assert_false(tab_offers(&tab, COMMAND_MORE));
    tab_press(&tab, "Escape");
    assert_string_equal(tab.address.bytes, "");
    tab_click(&tab, COMMAND_PLAY + 2);
    check_level(&tab, "1-1"); // the campaign has not begun
}

TEST(the_title_and_the_author_are_both_in_the_picture_until_the_serve) {
    static const char *const credits[][2] = {{"Ana", "Sun"}, {"Eva", "Sun"}, {"Ana", "Sea"}};
    uint32_t waiting[COUNT(credits)];
    uint32_t served[COUNT(credits)];
    for (int i = 0; i < COUNT(credits); i++) {
        tab_reload_at(&tab, "");
        drop("Mine", one_level(credits[i][0], credits[i][1]));
        tab_wait(&tab, 170); // until the caption, which has the title too, has gone
        waiting[i] = tab_picture_hash(&tab);
        tab_press(&tab, "Space");
        tab_wait(&tab, 2);
        served[i] = tab_picture_hash(&tab);
        check_int(waiting[i] == waiting[0], i == 0);
        check_int(served[i], served[0]);
    }
}

TEST(a_level_can_be_skipped_unless_it_is_the_last_and_only_wins_are_ticked) {
    drop("Mine", level_set_of("Wall", 3));
    tab_pause(&tab);
    assert_string_equal(tab_label(&tab, COMMAND_NEXT), "Skip level");
    assert_string_equal(tab_focus(&tab), "Resume");
    tab_click(&tab, COMMAND_NEXT);
    check_playing("Wall 2, by Ana");
    tab_win(&tab);
    tab_press(&tab, "Enter");
    tab_pause(&tab);
    assert_false(tab_offers(&tab, COMMAND_NEXT));
    tab_click(&tab, COMMAND_PARENT);
    assert_string_equal(tab_focus(&tab), "3. Wall 3, by Ana");
    for (int i = 0; i < 3; i++)
        check_int(widgets_find(&tab.app->widgets, COMMAND_PLAY + i)->icon == ICON_TICK, i == 1);
}

TEST(the_list_goes_round_its_pages_and_opens_at_the_level_last_played) {
    static const int turns[][3] = {{COMMAND_MORE, 8, 14},
                                   {COMMAND_MORE, 15, 16},
                                   {COMMAND_MORE, 1, 7},
                                   {COMMAND_FEWER, 15, 16},
                                   {COMMAND_FEWER, 8, 14}};
    drop("Mine", level_set_of("Wall", 16));
    choose_in_the_pause_menu(COMMAND_PARENT);
    check_page(1, 7);
    for (int i = 0; i < COUNT(turns); i++) {
        tab_click(&tab, turns[i][0]);
        check_page(turns[i][1], turns[i][2]);
    }
    tab_click(&tab, COMMAND_PLAY + 13);
    choose_in_the_pause_menu(COMMAND_NEXT);
    choose_in_the_pause_menu(COMMAND_PARENT);
    check_page(15, 16);
    assert_string_equal(tab_focus(&tab), "15. Wall 15, by Ana");
}

TEST(after_a_reload_the_same_set_under_any_name_goes_on_where_it_was_left) {
    drop("Mine", level_set_of("Wall", 4));
    tab_win(&tab);
    tab_reload_at(&tab, "open");
    assert_true(tab_has_said(&tab, "LBreakout level set"));
    drop("Another", level_set_of("Floor", 3));
    check_playing("Floor 1, by Ana");
    drop("Mine (copy).txt", level_set_of("Wall", 4));
    check_playing("Wall 2, by Ana");
}

TEST(several_sets_are_a_list_to_choose_from_whose_pages_are_its_own) {
    offer("Tiles", level_set_of("Tile", 2));
    drop("Bricks", level_set_of("Brick", 16));
    assert_true(tab_has_said(&tab, "Which one?"));
    assert_string_equal(tab_focus(&tab), "Bricks");
    tab_press(&tab, "Enter");
    choose_in_the_pause_menu(COMMAND_PARENT);
    tab_click(&tab, COMMAND_MORE);
    tab_type(&tab, "o");
    check_page(1, 2);
    tab_drop(&tab, "cut.zip", "PK");
    tab_press(&tab, "Escape");
    tab_press(&tab, "Escape");
    check_page(8, 14);
    tab_type(&tab, "o");
    tab_click(&tab, COMMAND_PLAY + 1);
    check_playing("Tile 1, by Ana");
}

TEST(sets_are_found_in_a_folder_and_in_a_zip_among_other_files) {
    static const char *const paths[] = {"levels/Walls", "levels/README", "levels/.Walls",
                                        "__MACOSX/levels/._Walls", "levels/.git/HEAD"};
    Buffer set = level_set_of("Wall", 2);
    Bundle files = bundle_new();
    for (int i = 0; i < COUNT(paths); i++) {
        const char *text = i == 1 ? "Some of my levels." : set.bytes;
        bundle_add(&files, paths[i], text, strlen(text));
        if (app_wants_file(tab.app, paths[i], strlen(text)))
            app_add_file(tab.app, paths[i], text, strlen(text));
    }
    app_open_files(tab.app, "");
    check_playing("Wall 1, by Ana");
    tab_reload_at(&tab, "");
    Buffer zip = {};
    zip_write(&files, &zip);
    drop("levels.zip", zip);
    check_playing("Wall 1, by Ana");
    bundle_free(&files);
    buffer_free(&set);
}

TEST(a_damaged_set_names_its_line_and_leaves_the_one_in_play_waiting) {
    drop("Mine", level_set_of("Wall", 2));
    tab_wait(&tab, 30);
    Buffer text = level_set_of("Floor", 2);
    level_set_add(&text, "Ana", "Bad", "...%..........");
    drop("Theirs", text);
    assert_true(tab_has_said(&tab, "did not open. Theirs:96: level 3: \"%\", in column 4"));
    app_render(tab.app);
    tab_press(&tab, "Escape");
    tab_wait(&tab, 2);
    check_playing("Wall 1, by Ana");
    check_status(&tab, "tick", 32);
    tab_click(&tab, COMMAND_NEXT);
    check_playing("Wall 2, by Ana");
    drop("Theirs", level_set_of("Floor", 3));
    check_playing("Floor 1, by Ana");
}

TEST(a_file_that_is_no_level_is_not_taken_for_the_set_before) {
    drop("Mine", level_set_of("Wall", 2));
    tab_wait(&tab, 30);
    tab_drop(&tab, "Theirs", "404 Not Found");
    assert_true(tab_has_said(&tab, "There is no Tiled map here yet"));
    tab_press(&tab, "Escape");
    check_status(&tab, "tick", 30);
}

TEST(another_set_or_a_map_may_be_dropped_in_play_or_on_the_list) {
    drop("Mine", level_set_of("Wall", 16));
    choose_in_the_pause_menu(COMMAND_PARENT);
    tab_click(&tab, COMMAND_FEWER);
    drop("Theirs", one_level("Bo", "Only"));
    tab_press(&tab, "Space");
    tab_wait(&tab, 20);
    drop("Mine", level_set_of("Floor", 2));
    check_playing("Floor 1, by Ana");
    for (const Asset *asset = baldosa_product.games[2]->assets; asset->name; asset++)
        if (!strstr(asset->name, ".tmx") || string_is(asset->name, "classic.tmx"))
            app_add_file(tab.app, asset->name, asset->bytes, asset->size);
    app_open_files(tab.app, "");
    check_status(&tab, "bricks", 30);
    tab_pause(&tab);
    assert_false(tab_offers(&tab, COMMAND_NEXT) || tab_offers(&tab, COMMAND_PARENT));
    drop("Theirs", one_level("Bo", "Only"));
    choose_in_the_pause_menu(COMMAND_PARENT);
    check_page(1, 1);
    app_render(tab.app);
}

TEST(long_titles_are_cut_between_letters_to_fit_the_list) {
    static const char *const letters[] = {"W", "i", "é", "語", "😀", "\xcc\x81"};
    Buffer text = {};
    for (int i = 0; i < COUNT(letters); i++) {
        Buffer title = {};
        for (int count = 0; count < 2000; count++)
            buffer_add_text(&title, letters[i]);
        level_set_add(&text, title.bytes, title.bytes, nullptr);
        buffer_free(&title);
    }
    drop("Mine", text);
    app_render(tab.app);
    choose_in_the_pause_menu(COMMAND_PARENT);
    for (int i = 0; i < COUNT(letters); i++) {
        const char *label = tab_label(&tab, COMMAND_PLAY + i);
        assert_true(string_is_utf8(label));
        assert_in_range(text_measure(theme_pen(&tab.app->theme, WHITE, ALIGN_LEFT), label).x, 100,
                        252);
    }
    app_render(tab.app);
}

RUN_TESTS(VISIT(a_dropped_set_is_played_through_and_each_level_is_announced),
          VISIT(the_title_and_the_author_are_both_in_the_picture_until_the_serve),
          VISIT(a_level_can_be_skipped_unless_it_is_the_last_and_only_wins_are_ticked),
          VISIT(the_list_goes_round_its_pages_and_opens_at_the_level_last_played),
          VISIT(after_a_reload_the_same_set_under_any_name_goes_on_where_it_was_left),
          VISIT(several_sets_are_a_list_to_choose_from_whose_pages_are_its_own),
          VISIT(sets_are_found_in_a_folder_and_in_a_zip_among_other_files),
          VISIT(a_damaged_set_names_its_line_and_leaves_the_one_in_play_waiting),
          VISIT(a_file_that_is_no_level_is_not_taken_for_the_set_before),
          VISIT(another_set_or_a_map_may_be_dropped_in_play_or_on_the_list),
          VISIT(long_titles_are_cut_between_letters_to_fit_the_list))
