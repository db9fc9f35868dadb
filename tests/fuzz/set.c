// The input is an LBreakout level set. The bot plays a little of its first level.
#include "exercise.h"

#include "app/product.h"
#include "base/string.h"
#include "games/breakout/breakout.h"
#include "play/launch.h"
#include "play/level.h"
#include "play/set.h"

enum { TICKS = 200 };

static void play(const LevelSpec *level) {
    const Game *game = &breakout_game;
    Map map;
    Error error = {};
    require(set_open_level(level, &map, &error) && level_study(&map, game, &error), error.message);
    void *state = calloc(1, game->setup(&map).state_size);
    Launch launch = launch_default(game);
    game->start(state, &(Start){&map, launch.seed, launch.options});
    for (int tick = 0; tick < TICKS; tick++) {
        Buttons buttons = game->guide->pilot(state, &map);
        game->tick(state, &(Tick){&map, buttons, buttons});
    }
    free(state);
    map_free(&map);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Buffer file = {};
    buffer_add(&file, bytes, size);
    Error error = {};
    bool is_recognised = set_find_game(baldosa_product.games, &file);
    LevelSet *set = set_read(&breakout_game, "set", &file, &error);
    require(set || (error.kind && *error.message), "a refusal gave no reason");
    for (int i = 0; set && i < set->count; i++)
        require(string_is_utf8(set->levels[i].title), "a title is not UTF-8");
    if (set && is_recognised) play(set->levels);
    set_free(set);
    buffer_free(&file);
    return 0;
}
