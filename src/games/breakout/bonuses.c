// Bonuses as they fall and are caught. The other files look at `effects` for those that last.
#include "games/breakout/state.h"

#include <string.h>

#define MAGNET_SPEED 4.0F

enum { LEAST_SIZE = -1, MOST_SIZE = 4, ADDED_SECONDS = 7, MOST_SECONDS = 99 };

const BonusSpec bonus_specs[BONUS_COUNT] = {
    [BONUS_200] = {"200", GOOD, .points = 200},
    [BONUS_500] = {"500", GOOD, .points = 500},
    [BONUS_1000] = {"1000", GOOD, .points = 1000},
    [BONUS_2000] = {"2000", GOOD, .points = 2000},
    [BONUS_5000] = {"5000", GOOD, .points = 5000},
    [BONUS_10000] = {"10000", GOOD, .points = 10000},
    [BONUS_WIDE] = {"Wide", GOOD},
    [BONUS_NARROW] = {"Narrow", BAD},
    [BONUS_LIFE] = {"Life", GOOD},
    [BONUS_BALL] = {"Extra ball", GOOD},
    [BONUS_RANDOM] = {"Surprise", NEUTRAL},
    [BONUS_JOKER] = {"Collect", GOOD},
    [BONUS_RESET] = {"End all", NEUTRAL},
    [BONUS_TIME] = {"More time", NEUTRAL},
    [BONUS_GOLD] = {"Gold", GOOD, 20},
    [BONUS_STICKY] = {"Sticky", GOOD, 20},
    [BONUS_FAST] = {"Fast", BAD, 20},
    [BONUS_SLOW] = {"Slow", GOOD, 20},
    [BONUS_DARK] = {"Dark", BAD, 20},
    [BONUS_GHOST] = {"Ghost", BAD, 20},
    [BONUS_MAGNET] = {"Magnet", GOOD, 20},
    [BONUS_JINX] = {"Jinx", BAD, 20},
    [BONUS_FLOOR] = {"Floor", GOOD, 10},
    [BONUS_CHAOS] = {"Chaos", BAD, 10},
    [BONUS_BOMB] = {"Bomb", GOOD, 10},
    [BONUS_WEAK] = {"Weak", BAD, 10},
    [BONUS_ENERGY] = {"Energy", GOOD, 5},
    [BONUS_GUN] = {"Gun", GOOD, 5},
    [BONUS_FREEZE] = {"Freeze", BAD, 1},
};

Box bonus_box(const Falling *falling) {
    return box_at(glms_vec2_sub(falling->centre, v2(18, 10)), v2(36, 20));
}

void bonus_drop(Breakout *game, Bonus bonus, vec2s place) {
    if (game->falling_count < MOST_FALLING)
        game->falling[game->falling_count++] = (Falling){place, (int32_t)bonus};
}

void bonuses_end(Breakout *game) {
    memset(game->effects, 0, sizeof game->effects);
    game->paddle.size = 0;
}

// One that has been taken keeps its place in the list until the end of the tick.
static void take(Breakout *game, const Tick *tick, Falling *falling) {
    Bonus bonus = (Bonus)falling->bonus;
    falling->bonus = BONUS_NONE;
    while (bonus == BONUS_RANDOM)
        bonus = (Bonus)random_int(&game->random, BONUS_200, BONUS_COUNT - 1);
    const BonusSpec *spec = &bonus_specs[bonus];
    int event = spec->worth == BAD ? EVENT_BAD : EVENT_GOOD;
    tick_emit(tick, spec->points ? EVENT_COINS : event, falling->centre);
    bonus_apply(game, tick, bonus);
}

static void take_all_good(Breakout *game, const Tick *tick) {
    for (Falling *falling = game->falling; falling < game->falling + game->falling_count; falling++)
        if (falling->bonus == BONUS_JOKER) falling->bonus = BONUS_NONE;
        else if (bonus_specs[falling->bonus].worth == GOOD) take(game, tick, falling);
}

static void add_time(Breakout *game) {
    for (int32_t *left = game->effects; left < game->effects + BONUS_COUNT; left++)
        if (*left)
            *left = int_min(*left + ADDED_SECONDS * BREAKOUT_RATE, MOST_SECONDS * BREAKOUT_RATE);
}

static void add_ball(Breakout *game, const Tick *tick) {
    Ball *ball = ball_add(game, board_of(tick->level));
    if (ball) ball_serve(game, tick, ball);
}

void bonus_apply(Breakout *game, const Tick *tick, Bonus bonus) {
    game->score += bonus_specs[bonus].points;
    game->effects[bonus] =
        int_max(game->effects[bonus], bonus_specs[bonus].seconds * BREAKOUT_RATE);
    switch (bonus) {
    case BONUS_WIDE: game->paddle.size = int_min(game->paddle.size + 1, MOST_SIZE); break;
    case BONUS_NARROW: game->paddle.size = int_max(game->paddle.size - 1, LEAST_SIZE); break;
    case BONUS_LIFE: game->lives = int_min(game->lives + 1, MOST_LIVES); break;
    case BONUS_BALL: add_ball(game, tick); break;
    case BONUS_JOKER: take_all_good(game, tick); break;
    case BONUS_RESET: bonuses_end(game); break;
    case BONUS_TIME: add_time(game); break;
    case BONUS_FAST: game->effects[BONUS_SLOW] = 0; break;
    case BONUS_SLOW: game->effects[BONUS_FAST] = 0; break;
    case BONUS_GHOST: game->paddle.moved_at = game->ticks; break;
    default: break;
    }
    game->last_caught = (int32_t)bonus;
    game->caught_at = game->ticks;
}

static void fall(const Breakout *game, Falling *falling) {
    Worth worth = bonus_specs[falling->bonus].worth;
    falling->centre.y += FALL_SPEED;
    if (worth != NEUTRAL && game->effects[worth == GOOD ? BONUS_MAGNET : BONUS_JINX])
        falling->centre.x +=
            glm_clamp(game->paddle.x - falling->centre.x, -MAGNET_SPEED, MAGNET_SPEED);
}

void bonuses_tick(Breakout *game, const Tick *tick) {
    const Board *board = board_of(tick->level);
    for (int32_t *left = game->effects; left < game->effects + BONUS_COUNT; left++)
        *left -= *left > 0;
    Box paddle = paddle_box(game, board);
    for (Falling *falling = game->falling; falling < game->falling + game->falling_count;
         falling++) {
        fall(game, falling);
        if (falling->bonus && !paddle_has_vanished(game) &&
            box_overlaps(bonus_box(falling), paddle))
            take(game, tick, falling);
    }
    int kept = 0;
    for (const Falling *falling = game->falling; falling < game->falling + game->falling_count;
         falling++)
        if (falling->bonus && bonus_box(falling).min.y < board->rules.field.y)
            game->falling[kept++] = *falling;
    game->falling_count = kept;
}
