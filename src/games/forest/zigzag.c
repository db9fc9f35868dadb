// A monster of the classic field walks only along diagonals. When a trunk stops it, it sidesteps
// along the other diagonal until its way is clear, and then holds its course until it has passed.
// Aiming afresh any sooner would lead it back into the same trunk.
#include "games/forest/state.h"

// It overshoots by this much before it turns back, so it zigzags instead of trembling.
#define TURNING_SLACK 6.0F

// Two across for one down.
static vec2s stride(ivec2s diagonal, float across) {
    return v2((float)diagonal.x * across, (float)diagonal.y * across / 2);
}

static Box feet_of(const Wood *wood, const Monster *monster) {
    return footprint(&wood->rules->monster, monster->walker.place);
}

static bool way_is_clear(const Wood *wood, const Monster *monster) {
    vec2s far_ahead = stride(monster->zigzag.heading, wood->ground.max.x);
    return !sweep_box(feet_of(wood, monster), far_ahead, box_grow(monster->zigzag.trunk, 1),
                      &(Contact){});
}

static bool has_passed(const Wood *wood, const Monster *monster) {
    const Zigzag *zigzag = &monster->zigzag;
    vec2s lead = glms_vec2_sub(box_centre(feet_of(wood, monster)), box_centre(zigzag->trunk));
    return lead.raw[zigzag->axis] * (float)zigzag->heading.raw[zigzag->axis] >= 0;
}

static void aim(Zigzag *zigzag, vec2s offset) {
    for (int axis = 0; axis < 2; axis++)
        if (fabsf(offset.raw[axis]) > TURNING_SLACK)
            zigzag->heading.raw[axis] = offset.raw[axis] > 0 ? 1 : -1;
}

static void advance(Forest *forest, const Wood *wood, Monster *monster, float step) {
    Zigzag *zigzag = &monster->zigzag;
    vec2s from = monster->walker.place;
    Meeting met;
    monster->walker.facing = zigzag->heading;
    if (walk(&monster->walker, &wood->rules->monster, stride(zigzag->heading, step), wood, &met)) {
        int way = random_percent(&forest->random, 50) ? 1 : -1;
        *zigzag = (Zigzag){SIDESTEPPING, zigzag->heading,
                           iv2(way * zigzag->heading.x, -way * zigzag->heading.y), met.box,
                           met.contact.side.y != 0};
        return;
    }
    if (has_passed(wood, monster)) zigzag->phase = AIMING;
    // The field's edge turns it back, and ends any passing.
    for (int axis = 0; axis < 2; axis++)
        if (monster->walker.place.raw[axis] == from.raw[axis]) {
            zigzag->heading.raw[axis] *= -1;
            zigzag->phase = AIMING;
        }
}

// One of the two ways leans on the trunk, so each axis moves alone and slides along it.
static void sidestep(const Wood *wood, Monster *monster, float step) {
    Zigzag *zigzag = &monster->zigzag;
    vec2s from = monster->walker.place;
    vec2s motion = stride(zigzag->sidestep, step);
    Meeting met;
    monster->walker.facing = zigzag->sidestep;
    walk(&monster->walker, &wood->rules->monster, v2(motion.x, 0), wood, &met);
    walk(&monster->walker, &wood->rules->monster, v2(0, motion.y), wood, &met);
    if (way_is_clear(wood, monster)) zigzag->phase = PASSING;
    else if (glms_vec2_eqv(from, monster->walker.place))
        zigzag->sidestep = iv2(-zigzag->sidestep.x, -zigzag->sidestep.y);
}

void monster_zigzag(Forest *forest, const Wood *wood, Monster *monster, float step) {
    Zigzag *zigzag = &monster->zigzag;
    if (!monster->mood_ticks) zigzag->phase = AIMING;
    if (zigzag->phase == AIMING) aim(zigzag, classic_offset(forest, wood, monster));
    if (zigzag->phase == SIDESTEPPING) sidestep(wood, monster, step);
    else if (step > 0) advance(forest, wood, monster, step);
    monster->walker.walked++;
}
