#include "games/breakout/breakout.h"

#include "games/breakout/state.h"

// The paddle's speed under a stick that is pushed all the way, per tick.
#define STICK_SPEED 13.0F

enum { SCORED_POINTS, SCORED_TIME, SCORED_STREAK };

static Setup setup(const Map *level) {
    const Board *board = board_of(level);
    ivec2s field = field_pixel(board->rules.field);
    float paddle_bottom = board->rules.paddle_top + PADDLE_HEIGHT;
    return (Setup){.state_size = sizeof(Breakout),
                   .rate = BREAKOUT_RATE,
                   .view = iv2(field.x + 2 * FIELD_LEFT, field.y + FIELD_TOP),
                   .caption_top = FIELD_TOP + field_pixel(v2(0, paddle_bottom)).y,
                   .tune = board->tune};
}

static Result result(const void *state) {
    static const Result results[] = {
        [PLAYING] = {.outcome = OUTCOME_PLAYING},
        [CLEARED] = {OUTCOME_WON, {"YOU WIN!", "Not a brick left to break.", COLOUR_GOLD}},
        [OUT_OF_LIVES] = {OUTCOME_LOST, {"GAME OVER", "That was your last ball.", COLOUR_RED}},
    };
    return results[((const Breakout *)state)->fate];
}

static void score(const void *state, const Map *, Score *scores) {
    const Breakout *game = state;
    scores[SCORED_POINTS].value = game->score;
    scores[SCORED_TIME].value = ticks_as_milliseconds(game->ticks, BREAKOUT_RATE);
    scores[SCORED_STREAK].value = game->best_streak;
}

// Of several balls, it tells of the first.
static Description describe(const void *state, const Map *level, bool paused) {
    const Breakout *game = state;
    const Ball *ball = game->balls;
    vec2s velocity = glms_vec2_scale(ball->direction, ball_speed(game, board_of(level)));
    return (Description){{
        {"paddle_x", game->paddle.x},
        {"ball_x", ball->centre.x},
        {"ball_y", ball->centre.y},
        {"ball_vx", velocity.x},
        {"ball_vy", velocity.y},
        {"serving", game->serving},
        {"bricks", game->bricks_left},
        {"score", game->score},
        {"lives", game->lives},
        {"paused", paused},
        {"balls", game->ball_count},
        {"paddle_width", paddle_width(game)},
        {"combo", bricks_combo(game, board_of(level))},
        {"falling", game->falling_count},
    }};
}

static ivec2s locate(ivec2s pixel) {
    return iv2((pixel.x - FIELD_LEFT) * UNITS_PER_PIXEL, (pixel.y - FIELD_TOP) * UNITS_PER_PIXEL);
}

// Squaring the push leaves room for fine aim.
static ivec2s nudge(const void *state, vec2s push) {
    float step = copysignf(1 + push.x * push.x * (STICK_SPEED - 1), push.x);
    return nearest_pixel(v2(((const Breakout *)state)->paddle.x + step, 0));
}

const Game breakout_game = {
    .name = "breakout",
    .title = "Breakout",
    .blurb = "Twenty walls of glazed bricks.",
    .assets = breakout_assets,
    .sheets = {[SHEET_PADDLE] = {"paddle.png", 8, 10},
               [SHEET_BALL] = {"ball.png", 7, 7},
               [SHEET_HEARTS] = {"hearts.png", 9, 8},
               [SHEET_BRICKS] = {"bricks.png", 20, 10},
               [SHEET_BONUSES] = {"bonuses.png", 20, 12},
               [SHEET_BITS] = {"bits.png", 8, 8}},
    .levels = breakout_levels,
    .options = {[OPTION_SPEED] = {"speed", 240, 30, 4800},
                [OPTION_LIVES] = {"lives", 3, 1, MOST_LIVES}},
    .actions = {{"Move", BUTTONS_ACROSS}, {"Serve", BUTTON_UP | BUTTON_A}},
    .reseeds = true,
    .has_debug = true,
    .effects = breakout_effects,
    .scores = {{[SCORED_POINTS] = {"Score", SCORE_MORE, ICON_COIN},
                [SCORED_TIME] = {"Time", SCORE_TIME, ICON_CLOCK},
                [SCORED_STREAK] = {"Streak", SCORE_MORE, ICON_STAR}}},
    .has_table = true,
    .campaign = &breakout_campaign,
    .set_format = &lbreakout_format,
    .guide = &breakout_guide,
    .kit = &breakout_kit,
    .accepts = breakout_accepts,
    .setup = setup,
    .start = breakout_start,
    .tick = breakout_tick,
    .draw = breakout_draw,
    .result = result,
    .describe = describe,
    .score = score,
    .locate = locate,
    .nudge = nudge,
};
