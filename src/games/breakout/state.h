// What Breakout's rules and picture share.
#pragma once

#include "base/random.h"
#include "games/breakout/board.h"

#define BALL_RADIUS 5.0F
#define PADDLE_HEIGHT 10.0F
#define FALL_SPEED 2.0F // of a bonus, per tick
#define SHOT_SPEED 10.0F

enum { SHEET_PADDLE, SHEET_BALL, SHEET_HEARTS, SHEET_BRICKS, SHEET_BONUSES, SHEET_BITS };
// clang-format off
enum {
    EVENT_SERVE, EVENT_WALL, EVENT_PADDLE, EVENT_BRICK, EVENT_MISS, EVENT_LOSE, EVENT_WIN,
    EVENT_CRACK, EVENT_CLANG, EVENT_BLAST, EVENT_SPROUT, EVENT_HEAL, EVENT_GOOD, EVENT_BAD,
    EVENT_COINS, EVENT_SHOT, EVENT_ROCKET, EVENT_CATCH, EVENT_DROP,
};
// clang-format on
enum { OPTION_SPEED, OPTION_LIVES };
enum { BREAKOUT_RATE = 60, UNITS_PER_PIXEL = 2, TRAIL_LENGTH = 6, ROCKET_TICKS = 30 };
enum { MOST_BALLS = 16, MOST_FALLING = 256, MOST_SHOTS = 8, MOST_LIVES = 9 };

// In pixels: where the field's top left is within the view.
enum { FIELD_LEFT = 4, FIELD_TOP = 12 };

typedef enum { NEUTRAL, GOOD, BAD } Worth;

typedef struct {
    const char *label;
    Worth worth;
    int seconds, points;
} BonusSpec;

typedef struct {
    vec2s centre;
    vec2s direction;           // of length 1, so that no bounce can change the speed
    vec2s trail[TRAIL_LENGTH]; // where it was in the last ticks, the latest first
    int32_t held;              // for how many ticks it has rested on the paddle, or zero
    float grip;                // where, from the paddle's centre
    // Since it last met the paddle or did harm: how far it has flown, and its bounces off bricks.
    float idle;
    int32_t futile;
} Ball;

typedef struct {
    uint8_t kind, hits, bonus;
    uint8_t fuse;   // ticks until a blast breaks it, or zero
    int32_t hit_at; // or broken, or healed
} Brick;

typedef struct {
    vec2s centre;
    int32_t bonus;
} Falling;

typedef struct {
    float x, velocity; // of its centre
    float pointer_x;
    int32_t follows_pointer;
    int32_t size; // steps wider than at the start
    int32_t moved_at, struck_at;
} Paddle;

typedef struct {
    vec2s from;
    int32_t target; // a cell
    int32_t flown;  // ticks, or zero while there is none
} Rocket;

typedef enum { PLAYING, CLEARED, OUT_OF_LIVES } Fate;

// A field that ends in _at is the tick at which something last happened, or zero.
typedef struct {
    Random random;
    int32_t speed, lives_at_start; // the options
    int32_t ticks, fate, lives, score, bricks_left;
    int32_t serving;             // a life is about to begin
    int32_t rally;               // ticks of flight in this life
    int32_t streak, best_streak; // bricks broken since a ball left the paddle
    int32_t drought;             // ticks of flight since the player last did harm
    int32_t missed_at, caught_at, last_caught;
    Paddle paddle;
    Rocket rocket;
    int32_t effects[BONUS_COUNT]; // the ticks that each has left
    int32_t ball_count, falling_count, shot_count;
    Ball balls[MOST_BALLS];
    Falling falling[MOST_FALLING];
    vec2s shots[MOST_SHOTS];
    Brick bricks[MOST_BRICKS];
} Breakout;

extern const Asset breakout_assets[];
extern const BonusSpec bonus_specs[];
extern const LevelSpec breakout_levels[];
extern const Campaign breakout_campaign;
extern const Effect breakout_effects[];
extern const Guide breakout_guide;
extern const Kit breakout_kit;
extern const Tune breakout_tunes[];
extern const struct SetFormat lbreakout_format;

// rules.c
void breakout_start(void *state, const Start *start);
void breakout_tick(void *state, const Tick *tick);

// paddle.c
void paddle_steer(Breakout *game, const Tick *tick);
float paddle_width(const Breakout *game);
Box paddle_box(const Breakout *game, const Board *board);
bool paddle_has_vanished(const Breakout *game);
// The way that an aiming paddle sends a ball that is at `x`.
vec2s paddle_aim(const Breakout *game, float x);
// Rests a ball on the paddle, as near to `x` as it reaches.
void paddle_hold(const Breakout *game, const Board *board, Ball *ball, float x);

// ball.c
// Per second.
float ball_speed(const Breakout *game, const Board *board);
// Moves a ball for one tick, through as many bounces as that takes.
void ball_fly(Breakout *game, const Tick *tick, Ball *ball);
// Adds a ball that rests on the middle of the paddle. Returns nullptr if there are too many.
Ball *ball_add(Breakout *game, const Board *board);
void ball_serve(Breakout *game, const Tick *tick, Ball *ball);

// bricks.c
// Takes one hit off a brick, and returns whether that did lasting harm.
bool brick_hit(Breakout *game, const Tick *tick, int cell);
// Breaks a brick outright, whatever it is.
void brick_smash(Breakout *game, const Tick *tick, int cell);
// Lights the fuses of the bricks round a cell.
void bricks_blast(Breakout *game, const Tick *tick, int cell);
void bricks_tick(Breakout *game, const Tick *tick);
// The cell of one of the bricks that must still go, by any number. There must be one.
int bricks_choose(const Breakout *game, uint32_t number);
// What the streak multiplies a brick's score by.
int bricks_combo(const Breakout *game, const Board *board);

// bonuses.c
void bonus_drop(Breakout *game, Bonus bonus, vec2s place);
void bonus_apply(Breakout *game, const Tick *tick, Bonus bonus);
void bonuses_end(Breakout *game);
void bonuses_tick(Breakout *game, const Tick *tick);
Box bonus_box(const Falling *falling);

// shots.c
void shots_tick(Breakout *game, const Tick *tick);
// How near the next rocket is, from 0 to 1.
float rocket_charge(const Breakout *game, const Board *board);

// draw.c and hud.c
void breakout_draw(Canvas *canvas, const Frame *frame);
void breakout_draw_hud(Canvas *canvas, const Frame *frame);
// These two are in the field's pixels.
void breakout_draw_words(Canvas *canvas, const Frame *frame);
// Centred below `top`, as far as the sides allow.
void breakout_draw_label(Canvas *canvas, const Frame *frame, const char *text, Colour colour,
                         ivec2s top);

static inline bool is_recent(const Breakout *game, int32_t at, int ticks) {
    return at && game->ticks - at < ticks;
}

static inline Box ball_box(const Ball *ball) {
    return box_grow((Box){ball->centre, ball->centre}, BALL_RADIUS);
}

// What the floor bonus lays under the paddle.
static inline Box floor_box(const Board *board) {
    vec2s field = board->rules.field;
    return (Box){v2(-field.x, board->rules.paddle_top + PADDLE_HEIGHT + 4),
                 v2(2 * field.x, 2 * field.y)};
}

static inline ivec2s field_pixel(vec2s place) {
    return nearest_pixel(glms_vec2_divs(place, UNITS_PER_PIXEL));
}
