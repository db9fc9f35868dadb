// The order of a tick, and the course of a game: serves, lives and the win.
#include "games/breakout/state.h"

#include <string.h>

// A ball that has been caught leaves by itself after this long.
enum { MOST_HELD_TICKS = 2 * BREAKOUT_RATE };
// One that flies this far to no purpose is shut in, and is brought back to the paddle.
#define MOST_IDLE 5000.0F

static void begin_life(Breakout *game, const Board *board) {
    bonuses_end(game);
    game->serving = true;
    game->rally = game->streak = game->drought = 0;
    game->falling_count = game->shot_count = 0;
    ball_add(game, board);
}

void breakout_start(void *state, const Start *start) {
    Breakout *game = state;
    const Board *board = board_of(start->level);
    game->random = random_from_seed(start->seed);
    game->speed = start->options[OPTION_SPEED];
    game->lives = game->lives_at_start = start->options[OPTION_LIVES];
    game->paddle.x = board->rules.field.x / 2;
    for (int i = 0; i < board_cells(board); i++) {
        const Slot *slot = &board->slots[i];
        game->bricks[i] = (Brick){slot->kind, slot->hits, slot->bonus};
        game->bricks_left += is_breakable(slot->kind);
    }
    begin_life(game, board);
}

static void carry(Breakout *game, const Tick *tick, Ball *ball) {
    int32_t held = ball->held;
    paddle_hold(game, board_of(tick->level), ball, game->paddle.x + ball->grip);
    ball->held = int_min(held + 1, MOST_HELD_TICKS);
    bool is_due = !game->serving && held == MOST_HELD_TICKS;
    if (is_due || tick->pressed & (BUTTON_UP | BUTTON_A)) ball_serve(game, tick, ball);
}

// Returns whether it is still in play.
static bool play_ball(Breakout *game, const Tick *tick, Ball *ball) {
    const Board *board = board_of(tick->level);
    memmove(ball->trail + 1, ball->trail, (TRAIL_LENGTH - 1) * sizeof *ball->trail);
    ball->trail[0] = ball->centre;
    if (ball->held) carry(game, tick, ball);
    else ball_fly(game, tick, ball);
    if (ball->idle > MOST_IDLE) {
        tick_emit(tick, EVENT_DROP, ball->centre);
        paddle_hold(game, board, ball, game->paddle.x + BALL_RADIUS);
        ball->trail[0] = ball->centre;
        tick_emit(tick, EVENT_CATCH, ball->centre);
    }
    if (ball_box(ball).min.y <= board->rules.field.y) return true;
    tick_emit(tick, game->ball_count > 1 ? EVENT_DROP : EVENT_MISS,
              v2(ball->centre.x, board->rules.field.y));
    return false;
}

static void play_balls(Breakout *game, const Tick *tick) {
    bool any_flies = false;
    for (int i = game->ball_count - 1; i >= 0; i--) {
        any_flies |= !game->balls[i].held;
        if (!play_ball(game, tick, &game->balls[i]))
            game->balls[i] = game->balls[--game->ball_count];
    }
    game->rally += any_flies;
    game->drought += any_flies;
}

static void settle(Breakout *game, const Tick *tick) {
    const Board *board = board_of(tick->level);
    // A level with nothing to break waits for its first serve, so that it can be seen.
    if (!game->bricks_left && (!game->serving || game->missed_at)) {
        game->fate = CLEARED;
        game->score += game->lives * board->rules.life_score;
        tick_emit(tick, EVENT_WIN, glms_vec2_scale(board->rules.field, 0.5F));
    }
    if (game->ball_count || game->fate) return;
    game->missed_at = game->ticks;
    if (--game->lives) begin_life(game, board);
    else {
        game->fate = OUT_OF_LIVES;
        tick_emit(tick, EVENT_LOSE, box_centre(paddle_box(game, board)));
    }
}

void breakout_tick(void *state, const Tick *tick) {
    Breakout *game = state;
    game->ticks++;
    bonuses_tick(game, tick);
    paddle_steer(game, tick);
    play_balls(game, tick);
    shots_tick(game, tick);
    bricks_tick(game, tick);
    settle(game, tick);
}
