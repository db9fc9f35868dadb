#include "games/platformer/platformer.h"

#include "games/platformer/state.h"

static Setup setup(const Map *level) {
    (void)level;
    return (Setup){.state_size = sizeof(Platformer),
                   .rate = platformer_classic_rules.rate,
                   .view = platformer_classic_rules.view};
}

static Result result(const void *state) {
    if (!((const Platformer *)state)->game_over) return (Result){.outcome = OUTCOME_PLAYING};
    return (Result){OUTCOME_LOST, {"GAME OVER", "That pit has no bottom.", COLOUR_RED}};
}

static Description describe(const void *state, const Map *level, bool paused) {
    const Platformer *player = state;
    ivec2s camera = platformer_camera(player->body, level, platformer_classic_rules.view);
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
        {"game_over", player->game_over},
    }};
}

const Game platformer_game = {
    .name = "platformer",
    .title = "Platformer",
    .blurb = "Run, jump and mind the gap.",
    .assets = platformer_assets,
    .sheets = {[SHEET_HERO] = {"hero.png", 24, 32},
               [SHEET_CLOUDS] = {"clouds.png", 48, 24},
               [SHEET_HILLS] = {"hills.png", 240, 96}},
    .levels = platformer_levels,
    .actions = {{"Run", BUTTONS_ACROSS}, {"Jump", BUTTON_UP | BUTTON_A}},
    .effects = platformer_effects,
    .setup = setup,
    .start = platformer_start,
    .tick = platformer_tick,
    .draw = platformer_draw,
    .result = result,
    .describe = describe,
};
