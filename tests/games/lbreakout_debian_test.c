// Every level of Debian's lbreakouthd-data, under the bot.
#include "games/bricks.h"

#include "base/file.h"
#include "play/level.h"

#include <glob.h>
#include <unistd.h>

#define FOLDER "/usr/share/games/lbreakouthd/levels"

enum { SKIPPED = 77 };

typedef struct {
    int levels, interludes, scoring;
} Tally;

// A Run would spend most of the time on pictures and snapshots.
static void play_level(const LevelSpec *level, Tally *tally) {
    Map map;
    Error error = {};
    if (!set_open_level(level, &map, &error) || !level_study(&map, &breakout_game, &error))
        fail_msg("%s", error.message);
    Breakout game = {};
    Launch launch = launch_default(&breakout_game);
    breakout_game.start(&game, &(Start){&map, (uint32_t)++tally->levels, launch.options});
    tally->interludes += !game.bricks_left;
    Tick tick = {.level = &map};
    for (int i = 0; i < 2000; i++) {
        Buttons buttons = breakout_game.guide->pilot(&game, &map);
        tick.pressed = buttons & ~tick.held;
        tick.held = buttons;
        breakout_game.tick(&game, &tick);
        check_balls(&game, map.files[0]->path);
    }
    tally->scoring += game.score > 0;
    map_free(&map);
}

static void play_set(const char *path, Tally *tally) {
    Buffer file = {};
    Error error = {};
    LevelSet *set =
        file_read(path, &file, &error) ? set_read(&breakout_game, path, &file, &error) : nullptr;
    if (!set) fail_msg("%s", error.message);
    for (int i = 0; set && i < set->count; i++)
        play_level(&set->levels[i], tally);
    set_free(set);
    buffer_free(&file);
}

TEST(all_3420_levels_run_2000_ticks_with_every_ball_in_its_bounds_and_angles) {
    glob_t sets;
    check_int(glob(FOLDER "/*", 0, nullptr, &sets), 0);
    check_int(sets.gl_pathc, 135);
    Tally tally = {};
    for (size_t i = 0; i < sets.gl_pathc; i++)
        play_set(sets.gl_pathv[i], &tally);
    globfree(&sets);
    check_int(tally.levels, 3420);
    check_int(tally.interludes, 22);
    assert_true(tally.scoring > 3200);
}

int main() {
    if (access(FOLDER, F_OK) != 0) return SKIPPED;
    const struct CMUnitTest tests[] = {
        CASE(all_3420_levels_run_2000_ticks_with_every_ball_in_its_bounds_and_angles)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
