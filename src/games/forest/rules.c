#include "games/forest/state.h"

#include <string.h>

const ForestRules forest_rules = {
    .field = {{800, 600}},
    .hero = {{{58, 96}}, {{58 / 2.0F, 96 / 3.0F}}},
    .monster = {{{64, 64}}, {{64, 32}}},
    .tree = {{{128, 128}}, {{128 / 6.0F, 128 / 6.0F}}},
    .mushroom = {{{32, 32}}, {{32, 32}}},
    .mushroom_percent = 15,
    .health = 100,
    .laser_damage = 66,
    .laser_slope = 0.5F,
    .laser_tolerance = 0.1F,
};

enum { TICKS_PER_FOOTSTEP = 10, HIGHEST_CHIME = 12 };

static void grow_mushrooms(Forest *forest, const Map *level) {
    for (const MapObject *spot = NULL; (spot = map_next_object(level, "mushroom", spot));) {
        if (!random_percent(&forest->random, forest_rules.mushroom_percent)) continue;
        forest->mushrooms[spot - level->objects] =
            (uint8_t)random_int(&forest->random, 1, MUSHROOM_KINDS);
        forest->left++;
    }
}

static void begin(Forest *forest, const Map *level) {
    vec2s start = forest_place(forest_rules.hero, map_next_object(level, "start", NULL));
    vec2s lair = forest_place(forest_rules.monster, map_next_object(level, "monster", NULL));
    *forest = (Forest){
        .seed = forest->seed,
        .random = random_from_seed(forest->seed),
        .hero_speed = forest->hero_speed,
        .monster_speed = forest->monster_speed,
        .hero = {.position = start, .facing = {{1, 1}}},
        .monster = {.walker = {.position = lair, .facing = {{-1, 1}}}, .heading = {{-1, 1}}},
        .health = forest_rules.health * FOREST_RATE,
    };
    memset(forest->mushrooms, 0, (size_t)level->object_count);
    while (!forest->left)
        grow_mushrooms(forest, level);
}

void forest_start(void *state, const Start *start) {
    Forest *forest = state;
    forest->seed = start->seed;
    forest->hero_speed = start->options[OPTION_HERO_SPEED];
    forest->monster_speed = start->options[OPTION_MONSTER_SPEED];
    begin(forest, start->level);
}

static void walk_hero(Forest *forest, const Tick *tick) {
    Walker *hero = &forest->hero;
    // Right is south-east and Down is south-west.
    ivec2s keys = buttons_direction(tick->held);
    ivec2s direction = iv2(keys.x - keys.y, keys.x + keys.y);
    for (int axis = 0; axis < 2; axis++)
        if (direction.raw[axis]) hero->facing.raw[axis] = direction.raw[axis] > 0 ? 1 : -1;

    vec2s from = hero->position;
    Obstacle obstacle;
    bool stopped = walk(hero, forest_rules.hero, stride(direction, forest->hero_speed), tick->level,
                        &obstacle);
    if (stopped && hero->walked) tick_emit(tick, EVENT_BUMP, box_centre(obstacle.trunk));
    hero->walked = stopped || glms_vec2_eqv(from, hero->position) ? 0 : hero->walked + 1;
    if (hero->walked % TICKS_PER_FOOTSTEP == 2) {
        Box feet = footprint(forest_rules.hero, hero->position);
        tick_emit(tick, EVENT_STEP, v2(box_centre(feet).x, feet.max.y));
    }
}

// Whether the hero's feet met a box anywhere on the way from `from`.
static bool hero_met(const Forest *forest, vec2s from, Box box) {
    Contact contact;
    vec2s motion = glms_vec2_sub(forest->hero.position, from);
    return sweep_box(footprint(forest_rules.hero, from), motion, box, &contact) && contact.time < 1;
}

static void pick_mushrooms(Forest *forest, const Tick *tick, vec2s from) {
    for (int i = 0; i < tick->level->object_count; i++) {
        if (!forest->mushrooms[i]) continue;
        vec2s place = forest_place(forest_rules.mushroom, &tick->level->objects[i]);
        Box mushroom = footprint(forest_rules.mushroom, place);
        if (!hero_met(forest, from, mushroom)) continue;
        events_add(tick->events, (Event){EVENT_PICK, box_centre(mushroom),
                                         int_min(forest->picked, HIGHEST_CHIME)});
        forest->mushrooms[i] = 0;
        forest->picked++;
        forest->left--;
        forest->health += FOREST_RATE;
    }
}

static Fate face_the_monster(Forest *forest, const Tick *tick, vec2s from) {
    monster_tick(forest, tick);
    if (forest->monster.firing)
        forest->health = int_max(forest->health - forest_rules.laser_damage, 0);
    if (hero_met(forest, from, footprint(forest_rules.monster, forest->monster.walker.position)))
        return CAUGHT;
    return forest->health ? ALIVE : BURNT;
}

void forest_tick(void *state, const Tick *tick) {
    Forest *forest = state;
    if (forest->fate != ALIVE) begin(forest, tick->level);
    forest->ticks++;
    vec2s from = forest->hero.position;
    walk_hero(forest, tick);
    pick_mushrooms(forest, tick, from);
    forest->fate = (int32_t)(forest->left ? face_the_monster(forest, tick, from) : FINISHED);

    if (forest->fate == ALIVE) return;
    if (forest->fate != BURNT) forest->monster.firing = 0;
    tick_emit(tick, forest->fate == FINISHED ? EVENT_WIN : EVENT_DIE,
              sprite_centre(forest_rules.hero, forest->hero.position));
}
