// What the forest's rules and picture share. Places are on the ground: see wood.h.
#pragma once

#include "base/random.h"
#include "games/forest/wood.h"

// Monsters see this far to either side of their gaze: the cosine of 42 degrees.
#define HALF_CONE 0.7431F
// How far a sleeper hears footsteps.
#define SLEEPER_HEARING 140.0F
// Of the hero, above their feet.
#define HEART_HEIGHT 48.0F

// clang-format off
enum {
    SHEET_HERO, SHEET_MONSTER, SHEET_TREES, SHEET_MUSHROOMS, SHEET_PLANTS, SHEET_ICONS, SHEET_MARKS,
    SHEET_SHADOWS,
};
enum {
    EVENT_STEP, EVENT_BUMP, EVENT_PICK, EVENT_WAKE, EVENT_BURN, EVENT_DIE, EVENT_WIN, EVENT_NOTICE,
    EVENT_AIM, EVENT_LOST_TRAIL, EVENT_BITE, EVENT_HASTE, EVENT_VEIL, EVENT_POISON, EVENT_RUSTLE,
};
// clang-format on
enum { OPTION_HERO_SPEED, OPTION_MONSTER_SPEED, OPTION_DIFFICULTY };
enum { FOREST_RATE = 60, FIRST_HEALTH = 100, LASER_DAMAGE = 66 }; // the damage is per second
enum {
    HASTE_TICKS = 6 * FOREST_RATE,
    VEIL_TICKS = 7 * FOREST_RATE,
    POISON_TICKS = 3 * FOREST_RATE
};
enum { SURE = 1000 }; // a monster's suspicion when it gives chase

typedef struct {
    vec2s place;
    ivec2s facing;  // on the screen; each part is -1 or 1
    int32_t walked; // ticks since it began to walk
} Walker;

typedef enum { RESTING, PATROLLING, NOTICING, CHASING, SEARCHING, RETURNING } Mood;
typedef enum { ALIVE, CAUGHT, BURNT, POISONED, FINISHED } Fate;

// How a monster of the classic field gets round a trunk.
enum { AIMING, SIDESTEPPING, PASSING };
typedef struct {
    int32_t phase;
    ivec2s heading;  // the diagonal towards the hero
    ivec2s sidestep; // the diagonal that it takes while a trunk is in the way
    Box trunk;       // that trunk
    int32_t axis;    // on which it was stopped
} Zigzag;

typedef struct {
    Walker walker;
    vec2s gaze; // of length 1
    int32_t mood, mood_ticks;
    int32_t suspicion;
    vec2s quarry;       // where it takes the hero to be
    int32_t unseen;     // ticks since it last sensed them
    int32_t leg;        // of its route, counted on for ever
    int32_t pause;      // ticks for which it will stand still
    vec2s bound_for;    // the next turn of its path
    int32_t path_ticks; // until it thinks about that again
    int32_t charge;     // ticks since it took aim
    int32_t reload;     // ticks until it can again
    Zigzag zigzag;
} Monster;

typedef struct {
    uint32_t seed;
    int32_t hero_speed, monster_speed, difficulty; // the options
} Terms;

typedef struct {
    Terms terms;
    Random random;
    Walker hero;
    int32_t is_noisy;
    int32_t health; // in sixtieths, so that a tick of the laser takes a whole number
    int32_t haste, veil, poison, hurt; // the ticks that each has left
    int32_t picked, left, poisons, alarms, ticks, fate;
    uint8_t mushrooms[MOST_MUSHROOMS]; // what grows at each spot
    Monster monsters[];                // one for each lair
} Forest;

extern const Asset forest_assets[];
extern const LevelSpec forest_levels[];
extern const Campaign forest_campaign;
extern const Effect forest_effects[];
extern const Guide forest_guide;
extern const Kit forest_kit;
extern const Maker forest_maker;

// rules.c
void forest_start(void *state, const Start *start);
void forest_tick(void *state, const Tick *tick);
// An event, so many units above a place on the ground.
Event forest_event(const Wood *wood, int kind, vec2s place, float height);
void forest_emit(const Tick *tick, int kind, vec2s place, float height);

// walk.c
// Walks as far as the wood allows, and returns whether it met an obstacle.
bool walk(Walker *walker, const Shape *shape, vec2s motion, const Wood *wood, Meeting *met);
// The same, but it slides along what it meets, and slips round what it meets head on.
bool walk_sliding(Walker *walker, const Shape *shape, vec2s motion, const Wood *wood, Meeting *met);
// Along an axis on which the way barely goes, it faces as it did.
void walker_face(Walker *walker, vec2s on_screen);

// monster.c
Monster monster_new(const Lair *lair);
void monster_tick(Forest *forest, const Tick *tick, int index);
void monster_bite(Forest *forest, const Tick *tick, Monster *monster);

// senses.c
// How much surer of the hero a monster becomes in this tick, or zero if it senses nothing.
int monster_senses(const Forest *forest, const Wood *wood, const Monster *monster);
bool monster_has_a_shot(const Forest *forest, const Wood *wood, const Monster *monster);
bool hero_is_in_ferns(const Forest *forest, const Wood *wood);

// pursuit.c
// Turns its gaze by at most so many notches of 3 degrees. Returns whether it now looks that way.
bool monster_turn(Monster *monster, vec2s way, int notches);
// One tick's walk round any obstacles. Returns false once it has arrived, or can get no nearer.
bool monster_approach(Monster *monster, const Wood *wood, vec2s target, float step);

// zigzag.c
void monster_zigzag(Forest *forest, const Wood *wood, Monster *monster, float step);

// draw.c
void forest_draw(Canvas *canvas, const Frame *frame);

static inline const Temper *temper_of(const Forest *forest, const Wood *wood) {
    return &wood->rules->tempers[forest->terms.difficulty - 1];
}

static inline bool is_firing(const Forest *forest, const Wood *wood, const Monster *monster) {
    return monster->charge > temper_of(forest, wood)->warning;
}

static inline bool forest_is_burning(const Forest *forest, const Wood *wood) {
    bool burns = false;
    for (int i = 0; i < wood->lair_count; i++)
        burns |= is_firing(forest, wood, &forest->monsters[i]);
    return burns;
}

// In whole points. Any life at all shows as one.
static inline int forest_health(const Forest *forest) {
    return (forest->health + FOREST_RATE - 1) / FOREST_RATE;
}

static inline bool is_wanted(int mushroom) {
    return mushroom && mushroom != MUSHROOM_POISON;
}

// From the corner of one picture to the other's, which is what the classic rules compare.
static inline vec2s classic_offset(const Forest *forest, const Wood *wood, const Monster *monster) {
    return glms_vec2_sub(shape_corner(&wood->rules->hero, forest->hero.place),
                         shape_corner(&wood->rules->monster, monster->walker.place));
}

// Turned clockwise by an angle, which is given as its cosine and sine.
static inline vec2s turned(vec2s way, vec2s angle) {
    return v2(way.x * angle.x - way.y * angle.y, way.x * angle.y + way.y * angle.x);
}
