// Breakout levels drawn in LBreakout's letters, and ways to put the ball where a test wants it.
// A cell is 40x20, the field is 560x456, and the paddle starts from (240, 412) to (320, 422).
#pragma once

#include "games/breakout/breakout.h"
#include "games/breakout/state.h"
#include "play/set.h"
#include "support/check.h"
#include "support/playing.h"

#include <string.h>

// Fills out the lines of `rows` to 18 of 14 cells.
static inline void write_rows(Buffer *text, const char *rows) {
    for (int y = 0; y < 18; y++) {
        int length = (int)strcspn(rows, "\n");
        buffer_print(text, "%.*s%.*s\n", length, rows, 14 - length, "..............");
        rows += length + (rows[length] != '\0');
    }
}

static inline void write_level(Buffer *text, const char *credits, const char *bricks,
                               const char *bonuses) {
    buffer_print(text, "Level:\n%s\nBricks:\n", credits);
    write_rows(text, bricks);
    buffer_add_text(text, "Bonus:\n");
    write_rows(text, bonuses);
}

static inline Run play_credited(const char *credits, const char *bricks, const char *bonuses) {
    Buffer text = {};
    write_level(&text, credits, bricks, bonuses);
    Error error = {};
    Map map;
    Run run = {};
    LevelSet *set = set_read(&breakout_game, "sketch", &text, &error);
    if (!set || !set_open_level(set->levels, &map, &error) ||
        !run_start_on(&run, launch_default(&breakout_game), map, &error))
        fail_msg("%s", error.message);
    set_free(set);
    buffer_free(&text);
    return run;
}

static inline Run play_bricks(const char *bricks, const char *bonuses) {
    return play_credited("\n", bricks, bonuses);
}

static inline Breakout *game_of(const Run *run) {
    return run->state;
}

static inline bool stands_at(const Run *run, int x, int y) {
    return game_of(run)->bricks[y * 14 + x].kind;
}

// Directions are degrees clockwise from straight up.
static inline double heading(const Run *run) {
    return fmod(atan2(figure(run, "ball_vx"), -figure(run, "ball_vy")) * 180 / M_PI + 360, 360);
}

static inline vec2s towards(double degrees) {
    return v2((float)sin(degrees * M_PI / 180), (float)-cos(degrees * M_PI / 180));
}

static inline double speed_of(const Run *run) {
    return hypot(figure(run, "ball_vx"), figure(run, "ball_vy"));
}

static inline void put_ball(Run *run, vec2s centre, double degrees) {
    game_of(run)->serving = false;
    game_of(run)->balls[0] = (Ball){centre, towards(degrees)};
}

// Plays one tick, in which the ball's centre would pass through `point`.
static inline void throw_through(Run *run, vec2s point, double degrees) {
    put_ball(run, glms_vec2_muladds(towards(degrees), -2, point), degrees);
    hold_for(run, 0, 1);
}

// From below, at 20 degrees.
static inline void strike_cell(Run *run, int x, int y) {
    throw_through(run, v2_from(iv2(40 * x + 20, 20 * y + 25)), 20);
}

// Time passes with the ball waiting to be served.
static inline void rest_for(Run *run, int ticks) {
    paddle_hold(game_of(run), board_of(&run->level), game_of(run)->balls, game_of(run)->paddle.x);
    game_of(run)->serving = true;
    hold_for(run, 0, ticks);
}

// The pointer keeps the paddle under the first ball, this far to its left.
static inline void follow_ball(Run *run, int offset) {
    ivec2s pointer = iv2((int)game_of(run)->balls[0].centre.x - offset, 0);
    run_tick(run, (Input){run->tick % 2 ? BUTTON_A : 0U, true, pointer});
}

// What is wrong with a ball in a field of 14x18 cells, or nullptr. It is run millions of times.
static inline const char *fault_of_ball(const Breakout *game, const Ball *ball) {
    float x = ball->centre.x;
    float y = ball->centre.y;
    if (!(x > 4.99F && x < 555.01F && y > 4.99F && y <= 461)) return "is outside the walls";
    for (int row = (int)(y - 4.99F) / 20; row <= (int)(y + 5) / 20 && row < 18; row++)
        for (int column = (int)(x - 4.99F) / 40; column <= (int)(x + 4.98F) / 40; column++) {
            if (!game->bricks[row * 14 + column].kind) continue;
            float across = glm_max(fabsf(x - (float)(40 * column + 20)) - 20, 0);
            float down = glm_max(fabsf(y - (float)(20 * row + 10)) - 10, 0);
            if (across * across + down * down < 4.99F * 4.99F) return "is inside a brick";
        }
    if (ball->held) return nullptr;
    float across = fabsf(ball->direction.x);
    float down = fabsf(ball->direction.y);
    if (fabsf(across * across + down * down - 1) > 1e-5F) return "has changed its speed";
    // The sines of 10 and 20 degrees.
    return across < 0.173648F || down < 0.342020F ? "is too steep or too flat" : nullptr;
}

static inline void check_balls(const Breakout *game, const char *level) {
    for (const Ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        const char *fault = fault_of_ball(game, ball);
        if (fault)
            fail_msg("%s, tick %d: the ball at (%g, %g) %s", level, game->ticks,
                     (double)ball->centre.x, (double)ball->centre.y, fault);
    }
}
