#include "games/breakout/breakout.h"

#include "games/breakout/state.h"

static Setup setup(const Map *level) {
    size_t cells = (size_t)level->area.width * (size_t)level->area.height;
    return (Setup){.state_size = sizeof(Breakout) + cells * sizeof(int32_t),
                   .rate = BREAKOUT_RATE,
                   .view = iv2(VIEW_WIDTH, VIEW_HEIGHT)};
}

static Result result(const void *state) {
    const Breakout *breakout = state;
    if (!breakout->bricks_left)
        return (Result){OUTCOME_WON, {"YOU WIN!", "Not a brick left standing.", COLOUR_GOLD}};
    if (!breakout->lives)
        return (Result){OUTCOME_LOST, {"GAME OVER", "That was your last ball.", COLOUR_RED}};
    return (Result){.outcome = OUTCOME_PLAYING};
}

static Description describe(const void *state, const Map *level, bool paused) {
    (void)level;
    const Breakout *breakout = state;
    vec2s velocity = glms_vec2_scale(breakout->ball.direction, (float)breakout->speed);
    return (Description){{
        {"paddle_x", breakout->paddle_x},
        {"ball_x", breakout->ball.centre.x},
        {"ball_y", breakout->ball.centre.y},
        {"ball_vx", velocity.x},
        {"ball_vy", velocity.y},
        {"serving", breakout->serving},
        {"bricks", breakout->bricks_left},
        {"score", breakout->score},
        {"lives", breakout->lives},
        {"paused", paused},
    }};
}

static ivec2s locate(ivec2s pixel) {
    return iv2((pixel.x - FIELD_LEFT) * UNITS_PER_PIXEL, (pixel.y - FIELD_TOP) * UNITS_PER_PIXEL);
}

const Game breakout_game = {
    .name = "breakout",
    .title = "Breakout",
    .blurb = "Three balls. Thirty glazed bricks.",
    .assets = breakout_assets,
    .sheets = {[SHEET_BACKDROP] = {.file = "backdrop.png"},
               [SHEET_PADDLE] = {"paddle.png", 44, 10},
               [SHEET_BALL] = {"ball.png", 7, 7},
               [SHEET_HEARTS] = {"hearts.png", 9, 8},
               [SHEET_BRICKS] = {"classic.png", 20, 11}},
    .levels = breakout_levels,
    .options = {[OPTION_SPEED] = {"speed", 240, 30, 4800}, [OPTION_LIVES] = {"lives", 3, 1, 9}},
    .actions = {{"Move", BUTTONS_ACROSS}, {"Serve", BUTTON_UP | BUTTON_A}},
    .effects = breakout_effects,
    .accepts = breakout_accepts,
    .setup = setup,
    .start = breakout_start,
    .tick = breakout_tick,
    .draw = breakout_draw,
    .result = result,
    .describe = describe,
    .locate = locate,
};
