// The mistakes in someone's game that building its page must find.
#include "base/file.h"
#include "host/needs.h"
#include "host/vetting.h"
#include "support/check.h"
#include "support/tiny_game.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static Game sound_game() {
    return *tiny_product.games[0];
}

static void check_refused(Game game, const char *cause) {
    Error error = {};
    assert_false(vet_game(&game, &error));
    if (!strstr(error.message, cause)) fail_msg("\"%s\" lacks \"%s\"", error.message, cause);
}

static void keep_a_pointer(void *state, const Start *) {
    *(int32_t *)state = (int32_t)((uintptr_t)state & 0xffffff);
}

static void count_in_a_global(void *state, const Tick *) {
    static int32_t ticks;
    *(int32_t *)state = -++ticks;
}

static void draw_and_change(Canvas *, const Frame *frame) {
    --*(int32_t *)frame->state;
}

static Setup set_up_nothing(const Map *) {
    return (Setup){};
}

TEST(a_sound_game_needs_only_what_it_uses) {
    Game game = sound_game();
    Error error = {};
    assert_true(vet_game(&game, &error));
    check_int(needs_of_game(&game, &error), 0);
    game.has_ghost = true;
    check_int(needs_of_game(&game, &error), PART_GHOSTS);
    assert_string_equal(error.message, "");
}

TEST(a_game_whose_replays_would_fail_is_refused) {
    Game game = sound_game();
    game.start = keep_a_pointer;
    check_refused(game, "two states at tick 0 of the level \"one\"");
    game = sound_game();
    game.tick = count_in_a_global;
    check_refused(game, "two states at tick 1");
    game = sound_game();
    game.draw = draw_and_change;
    check_refused(game, "change nothing in draw");
    game = sound_game();
    game.levels = (const LevelSpec[]){{"one", "level.tmx"}, {"One", "level.tmx"}, {}};
    check_refused(game, "the level \"One\" of \"tiny\" needs a name of its own");
}

TEST(what_is_missing_is_named) {
    Game game = sound_game();
    game.draw = nullptr;
    check_refused(game, "a game needs a name");
    game = sound_game();
    game.scores.list[0].name = "Coins";
    check_refused(game, "both scores and score");
    game = sound_game();
    game.needs[0] = "door";
    check_refused(game, "door");
    game = sound_game();
    game.levels = (const LevelSpec[]){{"one", "Level.tmx"}, {}};
    check_refused(game, "among the assets: Level.tmx");
    game = sound_game();
    game.state_size = 0;
    game.setup = set_up_nothing;
    check_refused(game, "needs a state_size");
}

TEST(a_campaign_has_all_that_its_menus_show) {
    Game game = sound_game();
    Campaign campaign = {{{"First"}}};
    game.campaign = &campaign;
    check_refused(game, "each chapter's picture among the assets: (none is named)");
    campaign.chapters[0].picture = "level.tmx";
    check_refused(game, "the level \"one\" needs a title");
    LevelSpec levels[] = {{"one", "level.tmx", "One", .chapter = 2}, {}};
    game.levels = levels;
    check_refused(game, "a chapter of at most 1");
    levels[0].chapter = 1;
    campaign.ending_picture = "end.png";
    check_refused(game, "an ending_picture among the assets: end.png");
    campaign.ending_picture = "level.tmx";
    check_refused(game, "ending_words");
}

static unsigned needs_of_strings(const char *strings, size_t size) {
    char path[] = "/tmp/baldosa-needs-XXXXXX";
    Error error = {};
    close(mkstemp(path));
    assert_true(file_write(path, &(Buffer){.bytes = (char *)strings, .size = size}, &error));
    unsigned parts = needs_of_library(path, &error);
    check_int(remove(path), 0);
    return parts;
}

#define NEEDS_OF(strings) needs_of_strings(strings, sizeof(strings))

TEST(a_library_needs_reals_if_it_prints_one) {
    check_int(NEEDS_OF("text_print\0Speed: %5.1f m/s"), PART_REALS);
    check_int(NEEDS_OF("text_print\0Coins: %d"), 0);
    check_int(NEEDS_OF("text_draw\0Up 5%f"), 0);
    check_int(NEEDS_OF("_canvas_tint"), PART_TINTS);
}

RUN_TESTS(CASE(a_sound_game_needs_only_what_it_uses),
          CASE(a_game_whose_replays_would_fail_is_refused), CASE(what_is_missing_is_named),
          CASE(a_campaign_has_all_that_its_menus_show),
          CASE(a_library_needs_reals_if_it_prints_one))
