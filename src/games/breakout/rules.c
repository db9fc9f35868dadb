#include "games/breakout/state.h"

#include <string.h>

const BreakoutRules breakout_rules = {
    .field = {{400, 400}},
    .first_brick = {{1, 40}},
    .brick_size = {{38.9F, 20}},
    .brick_gap = 1,
    .brick_score = 10,
    .ball_radius = 5,
    .paddle_size = {{80, 10}},
    .paddle_top = 364,
    .paddle_acceleration = 1.5F,
    .paddle_top_speed = 7.5F,
};

static void rest_ball_on_paddle(Breakout *breakout) {
    vec2s centre = v2(breakout->paddle_x, breakout_rules.paddle_top - breakout_rules.ball_radius);
    breakout->serving = true;
    breakout->streak = 0;
    breakout->ball = (Ball){.centre = centre};
    for (int i = 0; i < TRAIL_LENGTH; i++)
        breakout->ball.trail[i] = centre;
}

static void begin(Breakout *breakout, const Map *level) {
    *breakout = (Breakout){.random = breakout->random,
                           .speed = breakout->speed,
                           .lives = breakout->lives_at_start,
                           .lives_at_start = breakout->lives_at_start,
                           .bricks_left = breakout_count_bricks(level),
                           .paddle_x = breakout_rules.field.x / 2};
    memset(breakout->broken_at, 0,
           (size_t)(level->area.width * level->area.height) * sizeof *breakout->broken_at);
    rest_ball_on_paddle(breakout);
}

void breakout_start(void *state, const Start *start) {
    Breakout *breakout = state;
    breakout->random = random_from_seed(start->seed);
    breakout->speed = start->options[OPTION_SPEED];
    breakout->lives_at_start = start->options[OPTION_LIVES];
    begin(breakout, start->level);
}

// Keys start gently, for fine aim, and stop dead. The pointer places the paddle outright.
static void steer_paddle(Breakout *breakout, const Tick *tick) {
    const BreakoutRules *rules = &breakout_rules;
    float way = (float)buttons_direction(tick->held).x;
    float speed = glm_max(breakout->paddle_velocity * way, 0) + rules->paddle_acceleration;
    breakout->paddle_velocity = way * glm_min(speed, rules->paddle_top_speed);
    float x = tick->pointer_moved ? (float)tick->pointer.x
                                  : breakout->paddle_x + breakout->paddle_velocity;
    float half = rules->paddle_size.x / 2;
    breakout->paddle_x = glm_clamp(x, half, rules->field.x - half);
}

// A moving paddle serves the way that it is going.
static void serve(Breakout *breakout, const Tick *tick) {
    float lean = random_float(&breakout->random, 0.3F, 0.7F);
    bool leftwards = random_percent(&breakout->random, 50);
    if (breakout->paddle_velocity != 0) leftwards = breakout->paddle_velocity < 0;
    breakout->ball.direction = glms_vec2_normalize(v2(leftwards ? -lean : lean, -1));
    breakout->serving = false;
    breakout->struck_at = breakout->ticks;
    tick_emit(tick, EVENT_SERVE, breakout->ball.centre);
}

static void lose_ball(Breakout *breakout, const Tick *tick) {
    tick_emit(tick, EVENT_MISS, v2(breakout->ball.centre.x, breakout_rules.field.y));
    breakout->missed_at = breakout->ticks;
    if (--breakout->lives) rest_ball_on_paddle(breakout);
    else tick_emit(tick, EVENT_LOSE, box_centre(paddle_box(breakout->paddle_x)));
}

static void play_ball(Breakout *breakout, const Tick *tick) {
    Ball *ball = &breakout->ball;
    memmove(ball->trail + 1, ball->trail, (TRAIL_LENGTH - 1) * sizeof *ball->trail);
    ball->trail[0] = ball->centre;
    ball_fly(breakout, tick);
    if (!breakout->bricks_left) tick_emit(tick, EVENT_WIN, ball->centre);
    else if (ball->centre.y - breakout_rules.ball_radius > breakout_rules.field.y)
        lose_ball(breakout, tick);
}

void breakout_tick(void *state, const Tick *tick) {
    Breakout *breakout = state;
    if (!breakout->lives || !breakout->bricks_left) begin(breakout, tick->level);
    breakout->ticks++;
    steer_paddle(breakout, tick);
    if (!breakout->serving) {
        play_ball(breakout, tick);
        return;
    }
    rest_ball_on_paddle(breakout);
    if (tick->pressed & (BUTTON_UP | BUTTON_A)) serve(breakout, tick);
}
