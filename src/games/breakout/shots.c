// What the paddle fires: the gun's shots, and rockets. A rocket flies over everything to a brick
// when the ball has done no harm for a while, so the last bricks are never a chore.
#include "games/breakout/state.h"

enum { TICKS_A_SHOT = 16, TICKS_A_ROCKET = 75 };
// The wait for a rocket is so many seconds, and one more for each brick that is left.
enum { LEAST_WAIT = 3, MOST_WAIT = 12 };

static void fire_gun(Breakout *game, const Tick *tick) {
    int left = game->effects[BONUS_GUN];
    if (!left || left % TICKS_A_SHOT || game->shot_count == MOST_SHOTS) return;
    vec2s muzzle = v2(game->paddle.x, board_of(tick->level)->rules.paddle_top - SHOT_SPEED);
    game->shots[game->shot_count++] = muzzle;
    tick_emit(tick, EVENT_SHOT, muzzle);
}

// Returns whether it flies on.
static bool fly_shot(Breakout *game, const Tick *tick, vec2s *shot) {
    const Board *board = board_of(tick->level);
    shot->y -= SHOT_SPEED;
    Box box = box_grow((Box){*shot, *shot}, 1);
    Rect cells = board_cells_near(board, box);
    for (int y = cells.y + cells.height - 1; y >= cells.y; y--)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            int cell = y * board->size.x + x;
            if (!game->bricks[cell].kind || !box_overlaps(box, brick_box(board, cell))) continue;
            if (is_breakable(game->bricks[cell].kind)) brick_hit(game, tick, cell);
            else tick_emit(tick, EVENT_CLANG, *shot);
            return false;
        }
    return shot->y > 0;
}

static int rocket_wait(const Breakout *game) {
    return int_min(LEAST_WAIT + game->bricks_left, MOST_WAIT) * BREAKOUT_RATE;
}

float rocket_charge(const Breakout *game, const Board *board) {
    if (!board->rules.has_rockets || !game->bricks_left) return 0;
    return glm_min((float)game->drought / (float)rocket_wait(game), 1);
}

static void fire_rocket(Breakout *game, const Tick *tick) {
    const Board *board = board_of(tick->level);
    if (game->rocket.flown || rocket_charge(game, board) < 1) return;
    vec2s from = v2(game->paddle.x, board->rules.paddle_top);
    game->rocket = (Rocket){from, bricks_choose(game, random_next(&game->random)), 1};
    game->drought = rocket_wait(game) - TICKS_A_ROCKET;
    tick_emit(tick, EVENT_ROCKET, from);
}

static void fly_rocket(Breakout *game, const Tick *tick) {
    Rocket *rocket = &game->rocket;
    if (!rocket->flown || ++rocket->flown < ROCKET_TICKS) return;
    rocket->flown = 0;
    if (game->bricks[rocket->target].kind) brick_smash(game, tick, rocket->target);
    bricks_blast(game, tick, rocket->target);
}

void shots_tick(Breakout *game, const Tick *tick) {
    for (int i = game->shot_count - 1; i >= 0; i--)
        if (!fly_shot(game, tick, &game->shots[i]))
            game->shots[i] = game->shots[--game->shot_count];
    fire_gun(game, tick);
    fly_rocket(game, tick);
    fire_rocket(game, tick);
}
