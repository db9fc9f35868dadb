#include "games/platformer/platformer.h"

#include "games/platformer/state.h"

// A wider view may lose its sides, so that an upright phone can still double its pixels.
enum { PHONE_WIDTH = 352 };

static Setup setup(const Map *level) {
    int cell = platformer_shown_cell(level);
    ivec2s view = iv2(VIEW_COLUMNS * cell, VIEW_ROWS * cell);
    return (Setup){.state_size = sizeof(Platformer),
                   .rate = PLATFORMER_RATE,
                   .view = view,
                   .least_view = iv2(int_min(view.x, PHONE_WIDTH), view.y)};
}

static Result result(const void *state) {
    static const Result results[] = {
        [RUNNING] = {.outcome = OUTCOME_PLAYING},
        [FALLEN] = {OUTCOME_LOST, {"GAME OVER", "That pit has no bottom.", COLOUR_RED}},
        [HURT] = {OUTCOME_LOST, {"GAME OVER", "That was not safe to touch.", COLOUR_RED}},
        [ARRIVED] = {OUTCOME_WON, {"YOU WIN!", "You reached the goal.", COLOUR_GOLD}},
    };
    return results[((const Platformer *)state)->fate];
}

static Description describe(const void *state, const Map *level, bool paused) {
    const Platformer *player = state;
    ivec2s camera = platformer_camera(player->body, level);
    return (Description){{
        {"left", player->body.position.x},
        {"top", player->body.position.y},
        {"vx", player->velocity.x},
        {"vy", player->velocity.y},
        {"on_ground", player->on_ground},
        {"facing", player->facing},
        {"cam_x", camera.x},
        {"cam_y", camera.y},
        {"paused", paused},
        {"game_over", is_game_over(player)},
    }};
}

const Game platformer_game = {
    .name = "platformer",
    .title = "Platformer",
    .blurb = "Run, jump and mind the gap.",
    .assets = platformer_assets,
    .sheets = {[SHEET_HERO] = {"hero.png", 24, 32},
               [SHEET_CLOUDS] = {"clouds.png", 48, 24},
               [SHEET_HILLS] = {"hills.png", 240, 96},
               [SHEET_FLAG] = {"flag.png", 24, 32}},
    .levels = platformer_levels,
    .actions = {{"Run", BUTTONS_ACROSS}, {"Jump", BUTTON_UP | BUTTON_A}},
    .effects = platformer_effects,
    .accepts = platformer_accepts,
    .setup = setup,
    .start = platformer_start,
    .tick = platformer_tick,
    .draw = platformer_draw,
    .result = result,
    .describe = describe,
};
