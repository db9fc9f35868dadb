#include "games/forest/forest.h"

#include "games/forest/state.h"
#include "gfx/depth.h"

static Setup setup(const Map *level) {
    size_t objects = (size_t)level->object_count;
    return (Setup){.state_size = sizeof(Forest) + objects,
                   .scratch_size = 2 * objects * sizeof(Depth),
                   .rate = FOREST_RATE,
                   .view = forest_pixel(forest_rules.field),
                   .least_view = iv2(352, 258)};
}

static Result result(const void *state) {
    static const Result results[] = {
        [ALIVE] = {.outcome = OUTCOME_PLAYING},
        [CAUGHT] = {OUTCOME_LOST, {"YOU DIED", "The monster's touch killed you.", COLOUR_RED}},
        [BURNT] = {OUTCOME_LOST, {"YOU DIED", "The monster's laser killed you.", COLOUR_RED}},
        [FINISHED] = {OUTCOME_WON, {"YOU WIN!", "Every mushroom is in the basket.", COLOUR_GOLD}},
    };
    return results[((const Forest *)state)->fate];
}

static Description describe(const void *state, const Map *level, bool paused) {
    (void)level;
    const Forest *forest = state;
    return (Description){{
        {"hero_x", forest->hero.position.x},
        {"hero_y", forest->hero.position.y},
        {"monster_x", forest->monster.walker.position.x},
        {"monster_y", forest->monster.walker.position.y},
        {"laser", forest->monster.firing > 0},
        {"health", (double)forest->health / FOREST_RATE},
        {"picked", forest->picked},
        {"left", forest->left},
        {"time", (double)forest->ticks / FOREST_RATE},
        {"paused", paused},
    }};
}

const Game forest_game = {
    .name = "forest",
    .title = "Mushroom Forest",
    .blurb = "Pick them all. Keep out of the laser.",
    .assets = forest_assets,
    .sheets = {[SHEET_HERO] = {"hero.png", 29, 48},
               [SHEET_MONSTER] = {"monster.png", 32, 32},
               [SHEET_TREES] = {"trees.png", 64, 64},
               [SHEET_MUSHROOMS] = {"mushrooms.png", 16, 16},
               [SHEET_PLANTS] = {"plants.png", 16, 16},
               [SHEET_ICONS] = {"icons.png", 11, 11}},
    .levels = forest_levels,
    .options = {[OPTION_HERO_SPEED] = {"hero_speed", 480, 30, 4800},
                [OPTION_MONSTER_SPEED] = {"monster_speed", 48, 0, 480}},
    .actions = {{"Walk", BUTTONS_DIRECTIONS}},
    .diagonal = true,
    .effects = forest_effects,
    .accepts = forest_accepts,
    .setup = setup,
    .start = forest_start,
    .tick = forest_tick,
    .draw = forest_draw,
    .result = result,
    .describe = describe,
};
