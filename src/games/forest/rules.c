// The hero, the mushrooms, and the course of a game.
#include "games/forest/state.h"

#include "base/memory.h"

#define HALF_ROOT_2 0.7071068F

enum { TICKS_PER_FOOTSTEP = 12, HIGHEST_CHIME = 12, HURT_TICKS = 90, POISON_DAMAGE = 30 };
// In percent of the usual pace.
enum { SNEAKING_PACE = 50, HASTY_PACE = 165, POISONED_PACE = 55 };

Event forest_event(const Wood *wood, int kind, vec2s place, float height) {
    return (Event){kind, glms_vec2_sub(wood_on_screen(wood, place), v2(0, height))};
}

void forest_emit(const Tick *tick, int kind, vec2s place, float height) {
    events_add(tick->events, forest_event(wood_of(tick->level), kind, place, height));
}

static void grow_mushrooms(Forest *forest, const Wood *wood) {
    int chance = wood->rules->mushroom_percent;
    for (int i = 0; i < wood->spot_count; i++) {
        if (!chance) forest->mushrooms[i] = (uint8_t)wood->spots[i].kind;
        else if (random_percent(&forest->random, chance))
            forest->mushrooms[i] =
                (uint8_t)random_int(&forest->random, MUSHROOM_HEALING, MUSHROOM_CEP);
        forest->left += is_wanted(forest->mushrooms[i]);
    }
}

void forest_start(void *state, const Start *start) {
    Forest *forest = state;
    const Wood *wood = wood_of(start->level);
    const int *options = start->options;
    *forest = (Forest){.terms = {start->seed, options[OPTION_HERO_SPEED],
                                 options[OPTION_MONSTER_SPEED], options[OPTION_DIFFICULTY]},
                       .random = random_from_seed(start->seed),
                       .hero = {wood->start, {{1, 1}}},
                       .health = FIRST_HEALTH * FOREST_RATE};
    for (int i = 0; i < wood->lair_count; i++)
        forest->monsters[i] = monster_new(&wood->lairs[i]);
    while (!forest->left)
        grow_mushrooms(forest, wood);
}

// Right is south-east and Down is south-west. In the field two keys add up; in the woods no way
// is faster than another.
static vec2s hero_motion(const Forest *forest, const ForestRules *rules, vec2s keys, bool sneaks) {
    int pace = rules->hero_pace;
    if (sneaks) pace = pace * SNEAKING_PACE / 100;
    if (forest->haste) pace = pace * HASTY_PACE / 100;
    if (forest->poison) pace = pace * POISONED_PACE / 100;
    float step = (float)(forest->terms.hero_speed * pace) / 100 / FOREST_RATE;
    if (!rules->is_woods) return glms_vec2_scale(slant(keys), step);
    return glms_vec2_scale(keys, keys.x * keys.y == 0 ? step : step * HALF_ROOT_2);
}

static void walk_hero(Forest *forest, const Tick *tick) {
    const Wood *wood = wood_of(tick->level);
    const ForestRules *rules = wood->rules;
    Walker *hero = &forest->hero;
    vec2s keys = v2_from(buttons_direction(tick->held));
    bool sneaks = rules->is_woods && tick->held & BUTTON_A;
    bool was_in_ferns = hero_is_in_ferns(forest, wood);
    vec2s from = hero->place;
    Meeting met;
    walker_face(hero, slant(keys));
    bool has_met = (rules->is_woods ? walk_sliding : walk)(
        hero, &rules->hero, hero_motion(forest, rules, keys, sneaks), wood, &met);
    bool is_still = glms_vec2_distance(from, hero->place) < 0.02F || (has_met && !rules->is_woods);
    if (has_met && is_still && hero->walked) forest_emit(tick, EVENT_BUMP, box_centre(met.box), 0);
    hero->walked = is_still ? 0 : hero->walked + (!sneaks || forest->ticks % 2 || !hero->walked);
    forest->is_noisy = !is_still && !sneaks && !forest->veil;
    if (forest->is_noisy && hero->walked % TICKS_PER_FOOTSTEP == 2)
        forest_emit(tick, EVENT_STEP, hero->place, 0);
    if (!was_in_ferns && hero_is_in_ferns(forest, wood))
        forest_emit(tick, EVENT_RUSTLE, hero->place, 16);
}

// Whether the hero's feet met a box anywhere on the way from `from`.
static bool hero_met(const Forest *forest, const Wood *wood, vec2s from, Box box) {
    Contact contact;
    Box feet = footprint(&wood->rules->hero, from);
    vec2s motion = glms_vec2_sub(forest->hero.place, from);
    return box_overlaps(box_swept(feet, motion), box) && sweep_box(feet, motion, box, &contact) &&
           contact.time < 1;
}

static void harm(Forest *forest, int sixtieths, Fate fate) {
    forest->health = int_max(forest->health - sixtieths, 0);
    if (!forest->health && !forest->fate) forest->fate = (int32_t)fate;
}

static void eat_poison(Forest *forest, const Tick *tick, vec2s place) {
    forest->poisons++;
    forest->poison = POISON_TICKS;
    forest->haste = 0;
    harm(forest, POISON_DAMAGE * FOREST_RATE, POISONED);
    forest_emit(tick, EVENT_POISON, place, 16);
}

static void pick(Forest *forest, const Tick *tick, MushroomKind kind, vec2s place) {
    const Wood *wood = wood_of(tick->level);
    const ForestRules *rules = wood->rules;
    Event chime = forest_event(wood, EVENT_PICK, place, 16);
    chime.semitones_up = int_min(forest->picked, HIGHEST_CHIME);
    events_add(tick->events, chime);
    forest->picked++;
    if (!--forest->left) forest->fate = FINISHED;
    if (!rules->is_woods || kind == MUSHROOM_HEALING) {
        forest->health =
            int_min(forest->health + rules->healing * FOREST_RATE, rules->top_health * FOREST_RATE);
        return;
    }
    if (kind == MUSHROOM_HASTE) forest->haste = HASTE_TICKS;
    else forest->veil = VEIL_TICKS;
    forest_emit(tick, kind == MUSHROOM_HASTE ? EVENT_HASTE : EVENT_VEIL, place, HEART_HEIGHT);
}

static void pick_mushrooms(Forest *forest, const Tick *tick, vec2s from) {
    const Wood *wood = wood_of(tick->level);
    for (int i = 0; i < wood->spot_count && !forest->fate; i++) {
        MushroomKind kind = (MushroomKind)forest->mushrooms[i];
        vec2s place = wood->spots[i].place;
        if (!kind || !hero_met(forest, wood, from, mushroom_reach(wood, i))) continue;
        forest->mushrooms[i] = MUSHROOM_NONE;
        if (kind == MUSHROOM_POISON) eat_poison(forest, tick, place);
        else pick(forest, tick, kind, place);
    }
}

static void contend_with_monster(Forest *forest, const Tick *tick, int index, vec2s from) {
    const Wood *wood = wood_of(tick->level);
    Monster *monster = &forest->monsters[index];
    monster_tick(forest, tick, index);
    Box body = footprint(&wood->rules->monster, monster->walker.place);
    if (!forest->hurt && hero_met(forest, wood, from, body)) {
        harm(forest, temper_of(forest, wood)->bite * FOREST_RATE, CAUGHT);
        forest->hurt = HURT_TICKS;
        monster_bite(forest, tick, monster);
        forest_emit(tick, EVENT_BITE, forest->hero.place, HEART_HEIGHT);
    }
    if (is_firing(forest, wood, monster)) harm(forest, LASER_DAMAGE, BURNT);
}

void forest_tick(void *state, const Tick *tick) {
    Forest *forest = state;
    const Wood *wood = wood_of(tick->level);
    forest->ticks++;
    int32_t *timers[] = {&forest->haste, &forest->veil, &forest->poison, &forest->hurt};
    for (int i = 0; i < COUNT(timers); i++)
        *timers[i] -= *timers[i] > 0;
    vec2s from = forest->hero.place;
    walk_hero(forest, tick);
    pick_mushrooms(forest, tick, from);
    for (int i = 0; i < wood->lair_count && !forest->fate; i++)
        contend_with_monster(forest, tick, i, from);

    if (!forest->fate) return;
    for (int i = 0; i < wood->lair_count && forest->fate != BURNT; i++)
        forest->monsters[i].charge = 0;
    forest_emit(tick, forest->fate == FINISHED ? EVENT_WIN : EVENT_DIE, forest->hero.place,
                HEART_HEIGHT);
}
