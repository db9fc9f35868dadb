// What Breakout makes of a map. Lengths are the field's units, two to a pixel.
#pragma once

#include "play/game.h"

enum { MOST_COLUMNS = 14, MOST_ROWS = 18, MOST_BRICKS = MOST_COLUMNS * MOST_ROWS };

typedef struct {
    vec2s field;
    ivec2s most_cells;
    vec2s first_brick, brick_size;
    float brick_gap;
    float paddle_top;
    float paddle_acceleration, paddle_top_speed; // under keys, per tick
    int first_pace, pace_gain; // of the ball, in percent of the speed option; it gains 1 a second
    int brick_score, life_score;
    int top_combo;    // the most that a streak multiplies a brick's score by
    bool aims;        // where the ball meets the paddle sets its way, in place of the five zones
    bool has_rockets; // for when the ball gets nowhere
} BreakoutRules;

// A ball breaks those before the wall, and all of them must go.
typedef enum {
    BRICK_NONE,
    BRICK_PLAIN,
    BRICK_HEALING,
    BRICK_HIDDEN,
    BRICK_BOMB,
    BRICK_SEED,
    BRICK_WALL,
    BRICK_STEEL,
    BRICK_CHAOS,
    BRICK_SPROUT, // grown from a seed, and so not in any map
} BrickKind;

// In the order of their pictures, from 1.
// clang-format off
typedef enum {
    BONUS_NONE,
    BONUS_200, BONUS_500, BONUS_1000, BONUS_2000, BONUS_5000, BONUS_10000,
    BONUS_WIDE, BONUS_NARROW, BONUS_LIFE, BONUS_BALL, BONUS_RANDOM, BONUS_JOKER, BONUS_RESET,
    BONUS_TIME, BONUS_GOLD, BONUS_STICKY, BONUS_FAST, BONUS_SLOW, BONUS_DARK, BONUS_GHOST,
    BONUS_MAGNET, BONUS_JINX, BONUS_FLOOR, BONUS_CHAOS, BONUS_BOMB, BONUS_WEAK, BONUS_ENERGY,
    BONUS_GUN, BONUS_FREEZE,
    BONUS_COUNT,
} Bonus;
// clang-format on

// A cell as the level begins.
typedef struct {
    Tile tile;
    Colour colour; // of its debris
    uint8_t kind, hits, bonus;
} Slot;

typedef struct {
    BreakoutRules rules;
    ivec2s size;             // in cells
    Slot slots[MOST_BRICKS]; // row after row
    const Layer *bricks;     // what lies below it is the backdrop
    const char *note;        // to show before the first serve, or nullptr
    const Tune *tune;
} Board;

bool breakout_accepts(Map *level, Error *error);

static inline const Board *board_of(const Map *level) {
    return level->notes;
}

static inline int board_cells(const Board *board) {
    return board->size.x * board->size.y;
}

static inline bool is_breakable(int kind) {
    return kind && (kind < BRICK_WALL || kind == BRICK_SPROUT);
}

static inline vec2s brick_pitch(const Board *board) {
    return glms_vec2_adds(board->rules.brick_size, board->rules.brick_gap);
}

static inline Box brick_box(const Board *board, int cell) {
    vec2s place = v2_from(iv2(cell % board->size.x, cell / board->size.x));
    return box_at(glms_vec2_muladd(place, brick_pitch(board), board->rules.first_brick),
                  board->rules.brick_size);
}

// The cells whose bricks might touch a box.
Rect board_cells_near(const Board *board, Box box);
