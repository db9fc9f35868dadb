// What the platformer's rules, bot and picture share.
#pragma once

#include "games/platformer/stage.h"

enum {
    EVENT_JUMP,
    EVENT_LAND,
    EVENT_BUMP,
    EVENT_STEP,
    EVENT_DIE,
    EVENT_POP, // a death that is not the end
    EVENT_RESPAWN,
    EVENT_COIN,
    EVENT_SPRING,
    EVENT_STOMP,
    EVENT_BREAK,
    EVENT_CRUMBLE,
    EVENT_DIVE,
    EVENT_POUND,
    EVENT_CHECKPOINT,
    EVENT_WIN,
};
enum { OPTION_CHECKPOINT, OPTION_TICKS, OPTION_DEATHS, OPTION_TAKEN };
enum { SCORED_TIME, SCORED_COINS, SCORED_FALLS };
// The option `taken` has a bit for each of so many coins.
enum { COINS_REMEMBERED = 31 };
enum { BUTTONS_JUMP = BUTTON_UP | BUTTON_A, BUTTONS_DIVE = BUTTON_DOWN | BUTTON_B };
// Sixtieths of a second since an actor was touched.
enum { SPRING_SETTLES = 18, CRUMBLE_FALLS = 32, SIGN_FORGOTTEN = 120, ACTOR_RETURNS = 160 };

typedef enum { RUNNING, FALLEN, HURT, ARRIVED } Fate;

typedef struct {
    Body body;
    vec2s velocity;
    int32_t facing;  // 1 is right, and -1 is left
    int32_t footing; // the traits of the ground, or zero in the air
    int32_t diving;
    // Ticks left in which a jump may start, a press still waits, and a held jump keeps its speed.
    int32_t grace, wish, lift;
    int32_t rebound;           // ticks left in which a stomp's neighbours do no harm
    uint32_t walked, grounded; // ticks since each began
} Hero;

typedef struct {
    Hero hero;
    Camera camera;
    int32_t fate;
    int32_t respawn_in; // ticks, while a death is not the end
    uint32_t clock;     // ticks since the last respawn, which the actors move by
    uint32_t ticks;     // in all
    uint32_t deaths;
    int32_t coins;
    int32_t checkpoint; // from 1, or zero
    // For each actor, sixtieths of a second since it was touched, or zero. The breakage follows.
    uint8_t touched[];
} Platformer;

extern const Asset platformer_assets[];
extern const LevelSpec platformer_levels[];
extern const Campaign platformer_campaign;
extern const Effect platformer_effects[];
extern const Guide platformer_guide;
extern const Kit platformer_kit;
extern const Maker platformer_maker;

void platformer_start(void *state, const Start *start);
void platformer_tick(void *state, const Tick *tick);
void platformer_score(const void *state, const Map *level, Score *scores);

// Runs, jumps, dives and breaks blocks, for one tick.
void hero_tick(Hero *hero, const World *world, uint8_t *broken, const Tick *tick);
// Sends the hero upwards. Holding jump carries them further if it `is_jump`.
void hero_launch(Hero *hero, const PlatformerRules *rules, float speed, bool is_jump);

enum { MAX_NEAR_PLATFORMS = 16 };

// The world round the hero. `room` is for its platforms.
World actors_world(const Platformer *game, const Map *level, Platform room[MAX_NEAR_PLATFORMS]);
void actors_age(Platformer *game, const Stage *stage);
// Whatever the hero touches does its part. `feet_before` is how low they were a tick ago.
void actors_meet(Platformer *game, const Tick *tick, float feet_before);
// Whether it is there to be touched.
bool actor_is_present(const Actor *actor, int touched);

static inline size_t touched_size(const Stage *stage) {
    return (size_t)(stage->actor_count + 3) / 4 * 4;
}

static inline uint8_t *broken_cells(const Platformer *game, const Stage *stage) {
    return (uint8_t *)game->touched + touched_size(stage);
}

static inline bool is_dead(const Platformer *game) {
    return game->fate == FALLEN || game->fate == HURT;
}

static inline bool is_game_over(const Platformer *game) {
    return is_dead(game) && !game->respawn_in;
}
