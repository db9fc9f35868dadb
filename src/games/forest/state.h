// What the forest's rules, levels and picture share. Lengths are the field's units, two to a pixel,
// and a position is a sprite's top left.
#pragma once

#include "base/random.h"
#include "physics/sweep.h"
#include "play/game.h"

enum { SHEET_HERO, SHEET_MONSTER, SHEET_TREES, SHEET_MUSHROOMS, SHEET_PLANTS, SHEET_ICONS };
enum { EVENT_STEP, EVENT_BUMP, EVENT_PICK, EVENT_WAKE, EVENT_BURN, EVENT_DIE, EVENT_WIN };
enum { OPTION_HERO_SPEED, OPTION_MONSTER_SPEED };
enum { FOREST_RATE = 60, UNITS_PER_PIXEL = 2, MUSHROOM_KINDS = 4 };

// A sprite's size, and the footprint at its bottom centre that collides.
typedef struct {
    vec2s size, footprint;
} Shape;

typedef struct {
    vec2s field;
    Shape hero, monster, tree, mushroom;
    int mushroom_percent;
    int health, laser_damage; // the damage is per second
    float laser_slope, laser_tolerance;
} ForestRules;

typedef struct {
    vec2s position;
    ivec2s facing;  // each part is -1 or 1
    int32_t walked; // ticks since it began to walk
} Walker;

typedef enum { RESTING, CHASING, SIDESTEPPING, PASSING } Pursuit;
typedef enum { ALIVE, CAUGHT, BURNT, FINISHED } Fate;

typedef struct {
    Walker walker;
    int32_t pursuit;
    ivec2s heading;  // the diagonal towards the hero
    ivec2s sidestep; // the diagonal that it takes while a trunk is in the way
    Box trunk;       // that trunk
    int32_t axis;    // on which it was stopped
    int32_t firing;  // ticks since the laser came on
} Monster;

typedef struct {
    uint32_t seed;
    Random random;
    int32_t hero_speed, monster_speed; // across, per second
    Walker hero;
    Monster monster;
    int32_t health; // in sixtieths, so that a tick of the laser takes a whole number
    int32_t picked, left, ticks, fate;
    uint8_t mushrooms[]; // for each of the level's objects: none, or a kind from 1
} Forest;

extern const Asset forest_assets[];
extern const ForestRules forest_rules;
extern const LevelSpec forest_levels[];
extern const Effect forest_effects[];

bool forest_accepts(Map *level, Error *error);

void forest_start(void *state, const Start *start);
void forest_tick(void *state, const Tick *tick);
void forest_draw(Canvas *canvas, const Frame *frame);

// Walks the monster, and decides whether it fires.
void monster_tick(Forest *forest, const Tick *tick);

typedef struct {
    Contact contact;
    Box trunk;
} Obstacle;

// Finds the first trunk that a moving box meets. A box of no size follows a line of sight.
bool find_trunk(const Map *level, Box box, vec2s motion, Obstacle *obstacle);

// Walks as far as the field and the trunks allow. Returns whether a trunk stopped it.
bool walk(Walker *walker, Shape shape, vec2s motion, const Map *level, Obstacle *obstacle);

static inline ivec2s forest_pixel(vec2s place) {
    return nearest_pixel(glms_vec2_divs(place, UNITS_PER_PIXEL));
}

// The position of something that stands at the bottom centre of one of the level's objects.
static inline vec2s forest_place(Shape shape, const MapObject *object) {
    return v2(box_centre(object->box).x * UNITS_PER_PIXEL - shape.size.x / 2,
              object->box.max.y * UNITS_PER_PIXEL - shape.size.y);
}

// The nearest position at which a sprite is wholly in the field.
static inline vec2s within_field(Shape shape, vec2s position) {
    return box_clamp((Box){.max = glms_vec2_sub(forest_rules.field, shape.size)}, position);
}

// One tick's motion along a diagonal: two across for one down.
static inline vec2s stride(ivec2s direction, int speed) {
    float across = (float)speed / FOREST_RATE;
    return v2((float)direction.x * across, (float)direction.y * across / 2);
}

static inline Box footprint(Shape shape, vec2s position) {
    return box_at(v2(position.x + (shape.size.x - shape.footprint.x) / 2,
                     position.y + shape.size.y - shape.footprint.y),
                  shape.footprint);
}

static inline vec2s sprite_centre(Shape shape, vec2s position) {
    return glms_vec2_muladds(shape.size, 0.5F, position);
}
