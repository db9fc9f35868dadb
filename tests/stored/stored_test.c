// Every release must open the samples in this folder. Add to them, and never rewrite one.
#include "app/product.h"
#include "base/file.h"
#include "base/path.h"
#include "base/string.h"
#include "play/replay.h"
#include "support/keeping.h"
#include "support/maps.h"
#include "support/playing.h"
#include "support/visiting.h"

#include <dirent.h>
#include <string.h>

static const struct StoredLevel {
    const char *file, *facts;
    const char *name; // under which players' records are kept
    const char *layer;
    int x, y;
    Tile tile;
} levels[] = {
    {"1-breakout.level", "breakout: 1-1, 14x18, 0 objects", "level-29af6986d7d6612e", "Bricks", 4,
     9, 4},
    {"1-explore.level", "explore: Gull Island, 64x64, 36 objects", "level-f9df3ce2e6006b2a", "Base",
     0, 32, 1},
    {"1-forest.level", "forest: 1-1, 32x32, 6 objects", "level-4c515d7bbf0d2135", "Ground", 0, 16,
     1},
    {"1-json.level", "platformer: hill, 18x10, 2 objects", "level-051df79dd7646eed", "Ground", 5, 7,
     3},
    {"1-no-game.level", "platformer: map, 6x2, 2 objects", "level-5c28d7eaf645ade3", "L", 0, 1, 1},
    {"1-own-tiles.level", "platformer: hill, 18x10, 2 objects", "level-4deac687d7646eed", "Ground",
     5, 7, 3},
    {"1-platformer.level", "platformer: 1-1, 192x22, 40 objects", "level-40531a9bef1054e7",
     "Back wall", 94, 12, 37},
};

static const struct StoredReplay {
    const char *file;
    int rules;
    const char *story;
} replays[] = {
    {"1-breakout.replay", 1000, "Breakout, 1-1. Won: Score 8150, Time 0:43.51, Streak 15."},
    {"1-classic.replay", 1000, "Platformer, Classic. Unfinished: Time 0:02.30, Coins 0, Falls 0."},
    {"1-explore.replay", 1000,
     "Explore, Gull Island. Won: Time 0:56.90, Chests 0/12, Explored 77/100."},
    {"1-forest.replay", 1000, "Mushroom Forest, 1-1. Won: Time 0:25.41, Alarms 2, Health 91."},
    {"1-other-rules.replay", 7, "Platformer, 1-1. Won: Time 0:25.68, Coins 18/28, Falls 0."},
    {"1-own-level.replay", 1000, "Platformer, hill. Won: Time 0:01.95, Coins 0, Falls 0."},
    {"1-platformer.replay", 1000, "Platformer, 1-1. Won: Time 0:25.68, Coins 18/28, Falls 0."},
    {"1-pointer.replay", 1000,
     "Breakout, 1-2. Lost: Score 100, Time 0:04.38, Streak 1, at 80% speed, with rewinding."},
    {"1-random.replay", 1000, "Platformer, Random. Won: Time 0:31.11, Coins 30/30, Falls 0."},
    {"1-signs.replay", 1001, "Platformer, 1-2. Won: Time 0:34.73, Coins 18/30, Falls 0."},
    {"1-ledges.replay", 1001, "Platformer, Random. Won: Time 0:30.73, Coins 15/30, Falls 0."},
};

static Buffer sample(const char *name) {
    Buffer path = {};
    Buffer bytes = {};
    Error error = {};
    buffer_print(&path, "stored/%s", name);
    if (!file_read(path.bytes, &bytes, &error)) fail_msg("%s", error.message);
    buffer_free(&path);
    return bytes;
}

TEST(no_sample_is_left_out) {
    DIR *folder = opendir("stored");
    int count = 0;
    for (const struct dirent *entry = nullptr; folder && (entry = readdir(folder));)
        count += path_has_extension(entry->d_name, "level replay save backup");
    if (folder) closedir(folder);
    check_int(count, COUNT(levels) + COUNT(replays) + 2);
}

static void check_facts(const Parcel *parcel, const struct StoredLevel *level) {
    Map map;
    Error error = {};
    if (!parcel_open(parcel, &map, &error)) fail_msg("%s: %s", level->file, error.message);
    assert_string_equal(arena_print(&map.arena, "%s: %s, %dx%d, %d objects", parcel->game->name,
                                    parcel->levels->title, map.area.width, map.area.height,
                                    map.object_count),
                        level->facts);
    assert_string_equal(parcel->name, level->name);
    Tile tile = 0;
    for (int i = 0; i < map.layer_count; i++)
        if (string_is(node_get(map.layers[i].node, "name"), level->layer))
            tile = cells_get(&map.layers[i].cells, level->x, level->y);
    check_int(tile, level->tile);
    map_free(&map);
}

TEST(levels_open_as_links_and_can_still_be_won) {
    for (const struct StoredLevel *level = levels; level < levels + COUNT(levels); level++) {
        Buffer text = sample(level->file);
        Error error = {};
        Parcel *parcel = parcel_from_text(text.bytes, text.size, baldosa_product.games, &error);
        assert_string_equal(error.message, "");
        parcel->is_from_link = true;
        check_facts(parcel, level);
        Run run;
        assert_true(run_start_in(&run, parcel, &error));
        // The larger ones would take the sanitizers seconds.
        if (PLAIN_OR_SANITIZED(true, run.level.area.width < 32)) {
            Solver *solver = nullptr;
            assert_true(replay(&run, solve(&solver, &run, 0)));
            solver_free(solver);
        }
        run_free(&run);
        parcel_free(parcel);
        buffer_free(&text);
    }
}

static void check_replay(Replay *stored, const struct StoredReplay *pinned) {
    check_int(stored->rules, pinned->rules);
    assert_string_equal(stored->story.bytes, pinned->story);
    Run run;
    assert_non_null(stored->history.launch.game);
    assert_true(run_start(&run, stored->history.launch, &(Error){}));
    assert_true(replay_verify(stored, &run, MAX_REPLAY_LENGTH));
    if (game_rules(run.launch.game) != pinned->rules) {
        check_contains(stored->obstacle.message, "of the rules");
        check_int(run.played, 0);
    } else if (stored->obstacle.kind)
        fail_msg("%s: %s. If that is meant, add one to the game's rules or to ENGINE_RULES.",
                 pinned->file, stored->obstacle.message);
    else {
        buffer_clear(&stored->story);
        replay_tell(&stored->history, &run, &stored->story);
        assert_string_equal(stored->story.bytes, pinned->story);
    }
    run_free(&run);
}

TEST(replays_tell_their_story_and_play_it_until_the_rules_have_a_new_version) {
    for (int i = 0; i < COUNT(replays); i++) {
        Buffer text = sample(replays[i].file);
        Code code;
        Replay stored = {};
        Error error = {};
        if (!code_read(&code, text.bytes, text.size, &error) ||
            !replay_read(&stored, code, baldosa_product.games, true, &error))
            fail_msg("%s: %s", replays[i].file, error.message);
        check_replay(&stored, &replays[i]);
        replay_free(&stored);
        buffer_free(&code.bytes);
        buffer_free(&text);
    }
}

TEST(a_save_keeps_its_records_settings_and_checkpoint_and_under_its_rules_its_ghost) {
    buffer_free(&store.text);
    store.text = sample("1.save");
    tab_reload_at(&tab, "platformer/1-1");
    check_int(tab_best(&tab, "platformer/1-1", "Time"), 25683);
    check_int(tab_best(&tab, "platformer/1-1", "Coins"), 18);
    check_int(tab_best(&tab, "platformer/1-1", "Falls"), 0);
    check_int(tab.app->settings[SETTING_MUSIC], 90);
    check_int(tab.app->settings[SETTING_SPEED], 90);
    key_down(tab.app, "KeyJ", "j");
    tab_wait(&tab, 5);
    check_int(tab.app->run.input.buttons, BUTTON_A);
    key_up(tab.app, "KeyJ", "j");
    const Game *game = tab.app->run.launch.game;
    bool has_same_rules = game_rules(game) == 1000;
    check_int(tab.app->run.ghost != nullptr, has_same_rules);
    check_int(tab.app->ghost.history.length, has_same_rules ? 1541 : 0);

    Launch current;
    assert_true(progress_current(&tab.app->saves, game, &current));
    assert_string_equal(current.level->name, "1-2");
    tab_go(&tab, "platformer/1-2");
    tab_wait(&tab, 2);
    assert_string_equal(tab_focus(&tab), "Last checkpoint");
    tab_press(&tab, "Enter");
    check_status(&tab, "checkpoint", 1);
    check_status(&tab, "ticks", 729);
}

TEST(a_backup_gives_back_its_map_and_its_settings) {
    Buffer backup = sample("1.backup");
    tab_drop_bytes(&tab, "1.backup", &backup);
    check_said(&tab, "restored: 1. Already here: 0.");
    check_int(store_count(&store, MARK(1) | MARK(10)), 1);
    check_contains(store_record(&store, "maps/card/")->bytes, "Board");
    check_int(saves_number(&tab.app->saves, "settings/sound", 1), 0);
    buffer_free(&backup);
}

RUN_TESTS(VISIT(no_sample_is_left_out), VISIT(levels_open_as_links_and_can_still_be_won),
          VISIT(replays_tell_their_story_and_play_it_until_the_rules_have_a_new_version),
          VISIT(a_save_keeps_its_records_settings_and_checkpoint_and_under_its_rules_its_ghost),
          VISIT(a_backup_gives_back_its_map_and_its_settings))
