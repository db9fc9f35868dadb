// The bot, which plays by reflex: it meets the ball that will land first, aims it at a brick, and
// spends any time to spare on bonuses.
#include "games/breakout/state.h"

#include "base/hash.h"

// Ticks that it keeps in hand when it goes for a bonus.
#define SPARE_TICKS 24.0F

typedef struct {
    float x, ticks;
} Landing;

// A rising ball may come off the next brick, so it is taken as about to fall from where it is.
static Landing landing_of(const Breakout *game, const Board *board, const Ball *ball) {
    vec2s velocity = glms_vec2_scale(ball->direction, ball_speed(game, board) / BREAKOUT_RATE);
    float drop = board->rules.paddle_top - BALL_RADIUS - ball->centre.y;
    if (ball->held || drop < -3 * BALL_RADIUS) return (Landing){ball->centre.x, FLT_MAX};
    float ticks = glm_max(drop, 0) / fabsf(velocity.y);
    if (velocity.y < 0) return (Landing){ball->centre.x, ticks + SPARE_TICKS};
    float width = board->rules.field.x - 2 * BALL_RADIUS;
    float unfolded = fabsf(ball->centre.x - BALL_RADIUS + velocity.x * ticks);
    unfolded -= floorf(unfolded / (2 * width)) * 2 * width;
    return (Landing){BALL_RADIUS + width - fabsf(width - unfolded), ticks};
}

// Where to be so that a ball that lands at `x` goes roughly towards some brick.
static float place_to_aim(const Breakout *game, const Board *board, float x) {
    uint32_t luck = hash_number((uint32_t)game->paddle.struck_at);
    vec2s brick = box_centre(brick_box(board, bricks_choose(game, luck)));
    vec2s way = glms_vec2_normalize(v2(brick.x - x, board->rules.paddle_top - brick.y));
    float along = board->rules.aims ? way.x : (float)(luck >> 16 & 255) / 128 - 1;
    return x - glm_clamp(along, -0.75F, 0.75F) * paddle_width(game) / 2;
}

static float weigh_bonuses(const Breakout *game, const Board *board, Landing ball, float x) {
    float speed = board->rules.paddle_top_speed;
    float soonest = FLT_MAX;
    for (const Falling *falling = game->falling; falling < game->falling + game->falling_count;
         falling++) {
        Worth worth = bonus_specs[falling->bonus].worth;
        float ticks = (board->rules.paddle_top - bonus_box(falling).max.y) / FALL_SPEED;
        float place = falling->centre.x;
        float clear = paddle_width(game) / 2 + 28;
        if (worth == BAD) place += ball.x > place ? clear : -clear;
        bool matters = worth == GOOD ? fabsf(place - game->paddle.x) < (ticks + 8) * speed
                                     : worth == BAD && fabsf(falling->centre.x - x) < clear;
        float needed = glm_max(ticks, 0) + fabsf(place - ball.x) / speed + SPARE_TICKS;
        if (!matters || ticks >= soonest || needed > ball.ticks) continue;
        soonest = ticks;
        x = place;
    }
    return x;
}

static Buttons pilot(const void *state, const Map *level) {
    const Breakout *game = state;
    const Board *board = board_of(level);
    Buttons serve = game->ticks % 16 == 15 ? BUTTON_A : 0U;
    if (!game->bricks_left) return serve;
    Landing first = {game->paddle.x, FLT_MAX};
    for (const Ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        Landing landing = landing_of(game, board, ball);
        if (landing.ticks < first.ticks) first = landing;
    }
    float x = weigh_bonuses(game, board, first, place_to_aim(game, board, first.x));
    float gap = x - game->paddle.x;
    bool must_stir = game->effects[BONUS_GHOST] && game->ticks % 8 == 0;
    if (fabsf(gap) <= fabsf(game->paddle.velocity) / 2 + 2 && !must_stir) return serve;
    return serve | (gap < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
}

static const void *chart(const Map *level, Arena *, Error *) {
    return board_of(level);
}

static Bearing bearing(const void *state, const Map *, const void *, int) {
    return (Bearing){.distance = 10 * (uint32_t)((const Breakout *)state)->bricks_left};
}

const Guide breakout_guide = {.chart = chart, .bearing = bearing, .pilot = pilot};
