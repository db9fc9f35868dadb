// Dropping files on the app.
#include "formats/zip.h"
#include "games/platformer/state.h"
#include "support/check.h"
#include "support/driving.h"
#include "support/maps.h"

#include <string.h>

// The player starts this many pixels from the left.
static void add_level(App *app, const char *path, int left) {
    Buffer text = {};
    buffer_print(
        &text,
        TMX(9, 1, "") "<properties><property name='game' value='Platformer'/></properties>" CSV(
            "1,1,1,1,1,1,1,1,1") "<objectgroup><object type='start' x='%d'/></objectgroup></map>",
        left + 5);
    assert_true(app_wants_file(app, path, text.size));
    app_add_file(app, path, text.bytes, text.size);
    buffer_free(&text);
}

static void add_asset(App *app, const char *name, const char *path) {
    const Asset *asset = asset_find(platformer_assets, name);
    assert_true(app_wants_file(app, path, asset->size));
    app_add_file(app, path, asset->bytes, asset->size);
}

static void check_opening_says(App *app, const char *words) {
    app_open_files(app, "");
    check_contains(last_request(app, REQUEST_ANNOUNCE), words);
    assert_string_equal(status_text(app, "screen"), "launcher");
    app_render(app);
}

static void check_playing_from(App *app, int left) {
    assert_string_equal(status_text(app, "screen"), "platformer");
    check_near(status_number(app, "left"), left, 0);
}

TEST(missing_files_are_asked_for_until_the_level_plays_and_an_edit_needs_only_the_map) {
    App *app = open_app("");
    add_level(app, "mine.tmx", 20);
    check_opening_says(app, "still needed. mine.tmx:2: the tileset tiles.tsx is missing");
    click(app, COMMAND_PICK_FOLDER, false);
    assert_string_equal(last_request(app, REQUEST_PICK), "folder");
    add_asset(app, "tiles.tsx", "art/tiles.tsx");
    check_opening_says(app, "the image tiles.png is missing");
    add_asset(app, "tiles.png", "tiles.png");
    app_open_files(app, "");
    check_playing_from(app, 20);
    assert_string_equal(last_request(app, REQUEST_ADDRESS), "open");

    key_down(app, "ArrowRight", "ArrowRight");
    wait_ticks(app, 5);
    key_tap(app, "KeyR", "r");
    check_playing_from(app, 20);
    add_level(app, "mine.tmx", 30);
    app_open_files(app, "");
    check_playing_from(app, 30);
    // Another map must not be drawn with this one's art.
    add_level(app, "other.tmx", 40);
    check_opening_says(app, "the tileset tiles.tsx is missing");
    app_free(app);
}

TEST(a_folder_of_maps_is_a_list_to_choose_from) {
    App *app = open_app("");
    for (int i = 0; i < 8; i++)
        add_level(app, (char[]){'g', '/', (char)('a' + i), '.', 't', 'm', 'x', 0}, i);
    add_asset(app, "tiles.tsx", "g/tiles.tsx");
    add_asset(app, "tiles.png", "g/tiles.png");
    app_add_file(app, "g/package.json", "{\"name\":1}", 10);
    assert_false(app_wants_file(app, "g/tune.ogg", 10));
    check_opening_says(app, "Which one?");
    assert_null(widgets_find(&app->widgets, COMMAND_PLAY + 7));
    click(app, COMMAND_MORE, false);
    assert_null(widgets_find(&app->widgets, COMMAND_PLAY + 8));
    click(app, COMMAND_PLAY + 7, false);
    check_playing_from(app, 7);
    key_tap(app, "KeyO", "o");
    key_tap(app, "Enter", "Enter");
    check_playing_from(app, 6);
    app_free(app);
}

TEST(an_edited_file_dropped_alone_takes_the_place_of_the_one_in_the_folder) {
    App *app = open_app("");
    add_level(app, "g/maps/a.tmx", 10);
    add_level(app, "g/maps/b.tmx", 20);
    add_asset(app, "tiles.tsx", "g/maps/tiles.tsx");
    add_asset(app, "tiles.png", "g/maps/tiles.png");
    check_opening_says(app, "Which one?");
    add_level(app, "b.tmx", 30);
    app_open_files(app, "");
    check_playing_from(app, 30);
    app_add_file(app, "tiles.tsx", "<tileset/>", 10);
    check_opening_says(app, "g/maps/b.tmx:3: layer \"L\", cell (0, 0): the tile id 1 is in no");
    app_free(app);
}

TEST(the_files_may_come_before_the_map_and_in_a_zip) {
    App *app = open_app("open");
    Bundle art = files_new();
    Buffer zip = {};
    zip_write(&art, &zip);
    app_add_file(app, "art.ZIP", zip.bytes, zip.size);
    check_opening_says(app, "no Tiled map");
    app_add_file(app, "cut.zip", zip.bytes, zip.size / 2);
    check_opening_says(app, "cut.zip: is not a zip");
    add_level(app, "mine.tmx", 20);
    app_open_files(app, "");
    check_playing_from(app, 20);
    buffer_free(&zip);
    bundle_free(&art);
    app_free(app);
}

TEST(a_bad_drop_leaves_the_game_in_play_waiting) {
    App *app = open_app("breakout");
    wait_ticks(app, 30);
    assert_false(app_wants_file(app, "huge.tmx", 65 << 20));
    check_opening_says(app, "huge.tmx: is over the limit of 64 MB");
    const char *nameless = "<map width='1' height='1' tilewidth='8' tileheight='8'/>";
    app_add_file(app, "a.tmx", nameless, strlen(nameless));
    check_opening_says(app, "\"game\" to one of: platformer forest breakout");
    app_update(app, 1000);
    key_tap(app, "Escape", "Escape");
    wait_ticks(app, 1);
    check_near(status_number(app, "tick"), 31, 1);
    check_near(status_number(app, "paused"), 1, 0);
    app_free(app);
}

RUN_TESTS(CASE(missing_files_are_asked_for_until_the_level_plays_and_an_edit_needs_only_the_map),
          CASE(a_folder_of_maps_is_a_list_to_choose_from),
          CASE(an_edited_file_dropped_alone_takes_the_place_of_the_one_in_the_folder),
          CASE(the_files_may_come_before_the_map_and_in_a_zip),
          CASE(a_bad_drop_leaves_the_game_in_play_waiting))
