// What a monster can see, hear and shoot.
#include "games/forest/state.h"

#define HEARING 80.0F
// Ferns hide the hero from further than this, or from twice as far if it is on their heels.
#define FERN_SIGHT 44.0F
// In a chase it sees all round, and further. Once it has taken aim, further still.
#define CHASE_SIGHT 1.4F
#define AIMING_SIGHT 1.9F
#define SHORTEST_SHOT 70.0F

#define CLASSIC_SLOPE 0.5F
#define CLASSIC_TOLERANCE 0.1F

bool hero_is_in_ferns(const Forest *forest, const Wood *wood) {
    return *wood_cell(wood, forest->hero.place) & CELL_FERN;
}

static bool is_in_classic_range(const Forest *forest, const Wood *wood, const Monster *monster) {
    vec2s offset = classic_offset(forest, wood, monster);
    return fabsf(offset.x) + fabsf(offset.y) < (wood->ground.max.x + wood->ground.max.y) / 3;
}

static bool has_a_classic_shot(const Forest *forest, const Wood *wood, const Monster *monster) {
    vec2s offset = classic_offset(forest, wood, monster);
    float across = fabsf(offset.x);
    float error = fabsf(fabsf(offset.y) - CLASSIC_SLOPE * across);
    if (!is_in_classic_range(forest, wood, monster) || across == 0 ||
        error > CLASSIC_TOLERANCE * across)
        return false;
    vec2s eye = glms_vec2_sub(monster->walker.place, v2(0, wood->rules->monster.size.y / 2));
    vec2s target = glms_vec2_sub(forest->hero.place, v2(0, wood->rules->hero.size.y / 2));
    return obstacles_sight(&wood->obstacles, eye, target) == 1;
}

static bool is_in_view(const Forest *forest, const Wood *wood, const Monster *monster,
                       float range) {
    if (hero_is_in_ferns(forest, wood))
        range = monster->mood == CHASING ? 2 * FERN_SIGHT : FERN_SIGHT;
    return !forest->veil && glms_vec2_distance(forest->hero.place, monster->walker.place) < range &&
           obstacles_sight(&wood->obstacles, monster->walker.place, forest->hero.place) == 1;
}

// The nearer the hero, the sooner it is sure: up to four times.
int monster_senses(const Forest *forest, const Wood *wood, const Monster *monster) {
    if (!wood->rules->is_woods) return is_in_classic_range(forest, wood, monster) ? SURE : 0;
    const Temper *temper = temper_of(forest, wood);
    vec2s offset = glms_vec2_sub(forest->hero.place, monster->walker.place);
    float distance = glms_vec2_norm(offset);
    bool is_chasing = monster->mood == CHASING;
    bool is_asleep = monster->mood == RESTING;
    bool looks =
        is_chasing || (!is_asleep && glms_vec2_dot(offset, monster->gaze) >= HALF_CONE * distance);
    if (looks && is_in_view(forest, wood, monster, temper->sight * (is_chasing ? CHASE_SIGHT : 1)))
        return (int)ceilf((4 - 3 * glm_min(distance / temper->sight, 1)) * SURE /
                          (float)temper->notice);
    bool listens = is_asleep || monster->mood == NOTICING;
    bool hears = forest->is_noisy && distance < (listens ? SLEEPER_HEARING : HEARING);
    return hears ? SURE / temper->notice : 0;
}

// From near by it would rather bite, unless something is in the way.
static bool is_within_a_leap(const Wood *wood, vec2s from, vec2s to) {
    return glms_vec2_distance(from, to) <= SHORTEST_SHOT &&
           !obstacles_sweep(&wood->obstacles, STOPS_FEET, (Box){from, from},
                            glms_vec2_sub(to, from), &(Meeting){});
}

static bool is_any_aiming(const Forest *forest, const Wood *wood) {
    for (int i = 0; i < wood->lair_count; i++)
        if (forest->monsters[i].charge) return true;
    return false;
}

// They take turns, so that there is only ever one warning to answer.
bool monster_has_a_shot(const Forest *forest, const Wood *wood, const Monster *monster) {
    if (!wood->rules->is_woods) return has_a_classic_shot(forest, wood, monster);
    float sight = temper_of(forest, wood)->sight;
    if (monster->charge) return is_in_view(forest, wood, monster, sight * AIMING_SIGHT);
    return monster->mood == CHASING && !monster->reload && !is_any_aiming(forest, wood) &&
           is_in_view(forest, wood, monster, sight * CHASE_SIGHT) &&
           !is_within_a_leap(wood, monster->walker.place, forest->hero.place);
}
