// The monster walks only along diagonals. When a trunk stops it, it sidesteps along the other
// diagonal until its way is clear, and then holds its course until it has passed. Aiming afresh any
// sooner would lead it back into the same trunk.
#include "games/forest/state.h"

// It overshoots by this much before it turns back, so it zigzags instead of trembling.
#define TURNING_SLACK 6.0F

enum { TICKS_PER_BURN = 6 };

static vec2s offset_to_hero(const Forest *forest) {
    return glms_vec2_sub(forest->hero.position, forest->monster.walker.position);
}

static bool hero_in_range(const Forest *forest) {
    vec2s offset = offset_to_hero(forest);
    return fabsf(offset.x) + fabsf(offset.y) < (forest_rules.field.x + forest_rules.field.y) / 3;
}

static Box monster_footprint(const Monster *monster) {
    return footprint(forest_rules.monster, monster->walker.position);
}

static bool way_is_clear(const Monster *monster) {
    Contact contact;
    vec2s far_ahead = stride(monster->heading, (int)forest_rules.field.x * FOREST_RATE);
    return !sweep_box(monster_footprint(monster), far_ahead, box_grow(monster->trunk, 1), &contact);
}

static bool has_passed(const Monster *monster) {
    vec2s lead = glms_vec2_sub(box_centre(monster_footprint(monster)), box_centre(monster->trunk));
    return lead.raw[monster->axis] * (float)monster->heading.raw[monster->axis] >= 0;
}

static void aim(Monster *monster, vec2s offset) {
    for (int axis = 0; axis < 2; axis++)
        if (fabsf(offset.raw[axis]) > TURNING_SLACK)
            monster->heading.raw[axis] = offset.raw[axis] > 0 ? 1 : -1;
}

static void advance(Forest *forest, const Map *level) {
    Monster *monster = &forest->monster;
    vec2s from = monster->walker.position;
    Obstacle obstacle;
    monster->walker.facing = monster->heading;
    if (walk(&monster->walker, forest_rules.monster,
             stride(monster->heading, forest->monster_speed), level, &obstacle)) {
        int way = random_percent(&forest->random, 50) ? 1 : -1;
        monster->pursuit = SIDESTEPPING;
        monster->sidestep = iv2(way * monster->heading.x, -way * monster->heading.y);
        monster->trunk = obstacle.trunk;
        monster->axis = obstacle.contact.side.y != 0;
        return;
    }
    if (has_passed(monster)) monster->pursuit = CHASING;
    // The field's edge turns it back, and ends any passing.
    for (int axis = 0; axis < 2; axis++)
        if (monster->walker.position.raw[axis] == from.raw[axis]) {
            monster->heading.raw[axis] *= -1;
            monster->pursuit = CHASING;
        }
}

// One of the two ways leans on the trunk, so each axis moves alone and slides along it.
static void sidestep(Forest *forest, const Map *level) {
    Monster *monster = &forest->monster;
    vec2s from = monster->walker.position;
    vec2s motion = stride(monster->sidestep, forest->monster_speed);
    Obstacle obstacle;
    monster->walker.facing = monster->sidestep;
    walk(&monster->walker, forest_rules.monster, v2(motion.x, 0), level, &obstacle);
    walk(&monster->walker, forest_rules.monster, v2(0, motion.y), level, &obstacle);
    if (way_is_clear(monster)) monster->pursuit = PASSING;
    else if (glms_vec2_eqv(from, monster->walker.position))
        monster->sidestep = iv2(-monster->sidestep.x, -monster->sidestep.y);
}

static bool has_a_shot(const Forest *forest, const Map *level) {
    vec2s offset = offset_to_hero(forest);
    float across = fabsf(offset.x);
    float error = fabsf(fabsf(offset.y) - forest_rules.laser_slope * across);
    if (!hero_in_range(forest) || across == 0 || error > forest_rules.laser_tolerance * across)
        return false;
    vec2s eye = sprite_centre(forest_rules.monster, forest->monster.walker.position);
    vec2s target = sprite_centre(forest_rules.hero, forest->hero.position);
    Obstacle obstacle;
    return !find_trunk(level, (Box){eye, eye}, glms_vec2_sub(target, eye), &obstacle);
}

static void pursue(Forest *forest, const Tick *tick) {
    Monster *monster = &forest->monster;
    if (monster->pursuit == RESTING) {
        monster->pursuit = CHASING;
        tick_emit(tick, EVENT_WAKE, sprite_centre(forest_rules.monster, monster->walker.position));
    }
    if (monster->pursuit == CHASING) aim(monster, offset_to_hero(forest));
    if (monster->pursuit == SIDESTEPPING) sidestep(forest, tick->level);
    else if (forest->monster_speed) advance(forest, tick->level);
    monster->walker.walked++;
}

void monster_tick(Forest *forest, const Tick *tick) {
    Monster *monster = &forest->monster;
    if (hero_in_range(forest)) pursue(forest, tick);
    else {
        monster->pursuit = RESTING;
        monster->walker.walked = 0;
    }
    monster->firing = has_a_shot(forest, tick->level) ? monster->firing + 1 : 0;
    if (monster->firing % TICKS_PER_BURN == 1)
        tick_emit(tick, EVENT_BURN, sprite_centre(forest_rules.hero, forest->hero.position));
}
