// What Breakout's rules, levels and picture share. Lengths are the field's units, two to a pixel.
#pragma once

#include "base/random.h"
#include "play/game.h"

enum { SHEET_BACKDROP, SHEET_PADDLE, SHEET_BALL, SHEET_HEARTS, SHEET_BRICKS };
enum { EVENT_SERVE, EVENT_WALL, EVENT_PADDLE, EVENT_BRICK, EVENT_MISS, EVENT_LOSE, EVENT_WIN };
enum { OPTION_SPEED, OPTION_LIVES };
enum { BREAKOUT_RATE = 60, UNITS_PER_PIXEL = 2, TRAIL_LENGTH = 6 };

// In pixels: the view, and where the field's top left is within it.
enum { VIEW_WIDTH = 208, VIEW_HEIGHT = 212, FIELD_LEFT = 4, FIELD_TOP = 12 };

typedef struct {
    vec2s field;
    vec2s first_brick, brick_size;
    float brick_gap;
    int brick_score;
    float ball_radius;
    vec2s paddle_size;
    float paddle_top;
    float paddle_acceleration, paddle_top_speed; // under keys, per tick
} BreakoutRules;

typedef struct {
    vec2s centre;
    vec2s direction;           // of length 1, so that no bounce can change the speed
    vec2s trail[TRAIL_LENGTH]; // where it was in the last ticks, the latest first
} Ball;

typedef struct {
    Random random;
    int32_t speed; // of the ball, per second
    int32_t lives, lives_at_start;
    int32_t score, bricks_left;
    int32_t serving; // the ball rests on the paddle
    int32_t streak;  // bricks broken since the ball left the paddle
    Ball ball;
    float paddle_x, paddle_velocity; // of its centre
    // Timers are the ticks at which things last happened, or zero.
    int32_t ticks, struck_at, missed_at;
    int32_t broken_at[]; // for each cell of the level
} Breakout;

extern const Asset breakout_assets[];
extern const BreakoutRules breakout_rules;
extern const LevelSpec breakout_levels[];
extern const Effect breakout_effects[];

bool breakout_accepts(Map *level, Error *error);
int breakout_count_bricks(const Map *level);

void breakout_start(void *state, const Start *start);
void breakout_tick(void *state, const Tick *tick);
void breakout_draw(Canvas *canvas, const Frame *frame);

// Moves the ball for one tick, through as many bounces as that takes.
void ball_fly(Breakout *breakout, const Tick *tick);

static inline Tile brick_at(const Map *level, int x, int y) {
    const Layer *layer = level->layers;
    while (layer < level->layers + level->layer_count - 1 && layer->kind != LAYER_TILES)
        layer++;
    Tile tile = rect_contains(level->area, iv2(x, y)) ? cells_get(&layer->cells, x, y) : 0;
    return tile & TILE_ID ? tile : 0;
}

static inline bool brick_stands(const Breakout *breakout, const Map *level, int x, int y) {
    return brick_at(level, x, y) && !breakout->broken_at[y * level->area.width + x];
}

static inline Box brick_box(int x, int y) {
    vec2s pitch = glms_vec2_adds(breakout_rules.brick_size, breakout_rules.brick_gap);
    return box_at(glms_vec2_muladd(v2((float)x, (float)y), pitch, breakout_rules.first_brick),
                  breakout_rules.brick_size);
}

static inline Box paddle_box(float centre) {
    return box_at(v2(centre - breakout_rules.paddle_size.x / 2, breakout_rules.paddle_top),
                  breakout_rules.paddle_size);
}
