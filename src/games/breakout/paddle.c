#include "games/breakout/bounce.h"
#include "games/breakout/state.h"

enum { FIRST_WIDTH = 80, WIDTH_STEP = 24, GHOST_TICKS = 30 };

float paddle_width(const Breakout *game) {
    return (float)(FIRST_WIDTH + WIDTH_STEP * game->paddle.size);
}

Box paddle_box(const Breakout *game, const Board *board) {
    float width = paddle_width(game);
    return box_at(v2(game->paddle.x - width / 2, board->rules.paddle_top),
                  v2(width, PADDLE_HEIGHT));
}

bool paddle_has_vanished(const Breakout *game) {
    return game->effects[BONUS_GHOST] && !is_recent(game, game->paddle.moved_at, GHOST_TICKS);
}

// Keys start gently, for fine aim, and stop dead. The pointer places the paddle outright.
void paddle_steer(Breakout *game, const Tick *tick) {
    const BreakoutRules *rules = &board_of(tick->level)->rules;
    Paddle *paddle = &game->paddle;
    float way = (float)buttons_direction(tick->held).x;
    float speed = glm_max(paddle->velocity * way, 0) + rules->paddle_acceleration;
    paddle->velocity = way * glm_min(speed, rules->paddle_top_speed);
    if (tick->pointer_moved) paddle->pointer_x = (float)tick->pointer.x;
    paddle->follows_pointer = tick->pointer_moved || (paddle->follows_pointer && way == 0);

    float x = paddle->follows_pointer ? paddle->pointer_x : paddle->x + paddle->velocity;
    // Pushing against a wall counts, or a ghost could not guard a corner.
    if (x != paddle->x || tick->pointer_moved) paddle->moved_at = game->ticks;
    if (game->effects[BONUS_FREEZE]) x = paddle->x;
    float half = paddle_width(game) / 2;
    paddle->x = glm_clamp(x, half, rules->field.x - half);
}

vec2s paddle_aim(const Breakout *game, float x) {
    float along = glm_clamp((x - game->paddle.x) / (paddle_width(game) / 2), -1, 1);
    // From 10 degrees off the vertical near the middle, to 62 at either end.
    return bounce_limit_angle(glms_vec2_normalize(v2(along, 0.47F * along * along - 1)));
}

void paddle_hold(const Breakout *game, const Board *board, Ball *ball, float x) {
    float reach = paddle_width(game) / 2 - BALL_RADIUS;
    ball->grip = glm_clamp(x - game->paddle.x, -reach, reach);
    ball->centre = v2(game->paddle.x + ball->grip, board->rules.paddle_top - BALL_RADIUS);
    ball->direction = v2(0, 0);
    ball->held = 1;
    ball->idle = 0;
    ball->futile = 0;
}
