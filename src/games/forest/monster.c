// A monster's moods, what it does in each, and its laser.
//
// It rests or patrols until it senses the hero. Then it stops to look, and once it is sure it gives
// chase. Where it loses them it searches for a while, and then goes back. In the classic field it
// is sure at once, and lies down where it is as soon as they are out of range.
#include "games/forest/state.h"

// In ticks.
enum { ROUTE_PAUSE = 30, SENTRY_GLANCE = 150, BITE_PAUSE = 70, FIRST_SHOT = 40, RE_AIM = 30 };
enum { INTUITION = 30, LONGEST_TRAIL = 240, LONGEST_SEARCH = 200, SEARCH_GLANCE = 66 };
enum { TICKS_PER_BURN = 6, BEEPS = 3, FORGETTING = 10 };

#define EYE_HEIGHT 32.0F
#define ELBOW_ROOM 36.0F

static const vec2s right_angle = {{0, 1}};

typedef struct {
    Forest *forest;
    const Tick *tick;
    const Wood *wood;
    const Lair *lair;
    Monster *monster;
} Mind;

static vec2s waypoint(const Lair *lair, int leg) {
    int round = lair->goes_round ? lair->count : int_max(2 * lair->count - 2, 1);
    leg %= round;
    return lair->points[leg < lair->count ? leg : round - leg];
}

Monster monster_new(const Lair *lair) {
    Monster monster = {.walker = {lair->points[0], {{-1, 1}}},
                       .gaze = lair->gaze,
                       .mood = lair->sleeps ? RESTING : PATROLLING,
                       .leg = lair->count > 1,
                       .zigzag.heading = {{-1, 1}}};
    if (lair->count > 1)
        monster_turn(&monster, glms_vec2_sub(lair->points[1], lair->points[0]), 100);
    else if (!lair->sleeps) walker_face(&monster.walker, slant(lair->gaze));
    return monster;
}

static void set_mood(Monster *monster, Mood mood) {
    monster->mood = (int32_t)mood;
    monster->mood_ticks = monster->path_ticks = 0;
}

static void announce(const Mind *mind, int event) {
    forest_emit(mind->tick, event, mind->monster->walker.place, EYE_HEIGHT);
}

static void give_chase(const Mind *mind) {
    Monster *monster = mind->monster;
    monster->suspicion = SURE;
    if (monster->mood == CHASING) return;
    set_mood(monster, CHASING);
    monster->pause = 0;
    monster->reload = int_max(monster->reload, FIRST_SHOT);
    mind->forest->alarms++;
    announce(mind, EVENT_WAKE);
}

static void grow_suspicious(const Mind *mind, int more) {
    Monster *monster = mind->monster;
    monster->quarry = mind->forest->hero.place;
    monster->unseen = 0;
    monster->suspicion += more;
    if (monster->suspicion >= SURE) give_chase(mind);
    else if (monster->mood != NOTICING) {
        set_mood(monster, NOTICING);
        announce(mind, EVENT_NOTICE);
    }
}

static void lose_trail(const Mind *mind) {
    bool searches = mind->wood->rules->is_woods;
    set_mood(mind->monster, searches ? SEARCHING : RESTING);
    mind->monster->suspicion = searches ? SURE / 2 : 0;
    if (searches) announce(mind, EVENT_LOST_TRAIL);
}

// For a moment it can tell where they have gone, so it follows round a corner.
static void sense_nothing(const Mind *mind) {
    Monster *monster = mind->monster;
    monster->unseen = int_min(monster->unseen + 1, LONGEST_TRAIL);
    if (monster->mood == NOTICING) {
        monster->suspicion = int_max(monster->suspicion - FORGETTING, 0);
        if (!monster->suspicion && monster->unseen > INTUITION) set_mood(monster, RETURNING);
    }
    if (monster->mood != CHASING) return;
    if (!mind->wood->rules->is_woods || monster->unseen == LONGEST_TRAIL) lose_trail(mind);
    else if (monster->unseen < INTUITION && !mind->forest->veil &&
             !hero_is_in_ferns(mind->forest, mind->wood))
        monster->quarry = mind->forest->hero.place;
}

static float step_at(const Mind *mind, int pace) {
    int percent = pace * temper_of(mind->forest, mind->wood)->pace;
    return (float)(mind->forest->terms.monster_speed * percent) / 10000 / FOREST_RATE;
}

static bool walk_route(const Mind *mind) {
    return monster_approach(mind->monster, mind->wood, waypoint(mind->lair, mind->monster->leg),
                            step_at(mind, mind->wood->rules->patrol_pace));
}

// A sentry looks each way in turn.
static void patrol(const Mind *mind) {
    Monster *monster = mind->monster;
    if (mind->lair->count == 1) {
        vec2s way = mind->lair->gaze;
        for (int turns = monster->mood_ticks / SENTRY_GLANCE % 4; turns; turns--)
            way = turned(way, right_angle);
        monster_turn(monster, way, 1);
    } else if (!walk_route(mind)) {
        monster->leg++;
        monster->pause = ROUTE_PAUSE;
        monster->path_ticks = 0;
    }
}

// Chasers keep in file, or they would pile up on one spot.
static bool is_behind_another(const Mind *mind) {
    const Monster *monster = mind->monster;
    const Monster *all = mind->forest->monsters;
    vec2s hero = mind->forest->hero.place;
    float ours = glms_vec2_distance2(monster->walker.place, hero);
    for (const Monster *other = all; other < all + mind->wood->lair_count; other++) {
        if (other->mood != CHASING ||
            glms_vec2_distance(other->walker.place, monster->walker.place) > ELBOW_ROOM)
            continue;
        float theirs = glms_vec2_distance2(other->walker.place, hero);
        if (theirs < ours || (theirs == ours && other < monster)) return true;
    }
    return false;
}

static void chase(const Mind *mind) {
    Monster *monster = mind->monster;
    float step = step_at(mind, mind->wood->rules->chase_pace);
    if (!mind->wood->rules->is_woods) monster_zigzag(mind->forest, mind->wood, monster, step);
    else if (monster->charge)
        monster_turn(monster, glms_vec2_sub(mind->forest->hero.place, monster->walker.place), 6);
    else if (!is_behind_another(mind) &&
             !monster_approach(monster, mind->wood, monster->quarry, step) &&
             monster->unseen > INTUITION)
        lose_trail(mind);
}

static void search(Monster *monster) {
    float side = (monster->mood_ticks + SEARCH_GLANCE / 2) / SEARCH_GLANCE % 2 ? -1 : 1;
    monster_turn(monster, glms_vec2_scale(turned(monster->gaze, right_angle), side), 1);
    if (monster->mood_ticks < LONGEST_SEARCH) return;
    set_mood(monster, RETURNING);
    monster->suspicion = 0;
}

static void act(const Mind *mind) {
    Monster *monster = mind->monster;
    switch ((Mood)monster->mood) {
    case RESTING: break;
    case PATROLLING: patrol(mind); break;
    case NOTICING:
        monster_turn(monster, glms_vec2_sub(monster->quarry, monster->walker.place), 2);
        break;
    case CHASING: chase(mind); break;
    case SEARCHING: search(monster); break;
    case RETURNING:
        if (!walk_route(mind)) set_mood(monster, mind->lair->sleeps ? RESTING : PATROLLING);
        break;
    }
}

// The warning is a few beeps, each higher than the last.
static void use_laser(const Mind *mind) {
    Monster *monster = mind->monster;
    const ForestRules *rules = mind->wood->rules;
    int warning = temper_of(mind->forest, mind->wood)->warning;
    bool is_spent = rules->burst && monster->charge == warning + rules->burst;
    monster->reload -= monster->reload > 0;
    if (is_spent || monster->pause || !monster_has_a_shot(mind->forest, mind->wood, monster)) {
        if (monster->charge) monster->reload = is_spent ? rules->reload : RE_AIM;
        monster->charge = 0;
        return;
    }
    int fired = ++monster->charge - warning;
    if (fired % TICKS_PER_BURN == 1)
        forest_emit(mind->tick, EVENT_BURN, mind->forest->hero.place, HEART_HEIGHT);
    if (fired > 0 || (monster->charge - 1) % (warning / BEEPS)) return;
    Event beep = forest_event(mind->wood, EVENT_AIM, monster->walker.place, EYE_HEIGHT);
    beep.semitones_up = 4 * (monster->charge / (warning / BEEPS));
    events_add(mind->tick->events, beep);
}

void monster_tick(Forest *forest, const Tick *tick, int index) {
    const Wood *wood = wood_of(tick->level);
    Monster *monster = &forest->monsters[index];
    Mind mind = {forest, tick, wood, &wood->lairs[index], monster};
    int32_t walked = monster->walker.walked;
    int sensed = monster_senses(forest, wood, monster);
    if (sensed || (monster->charge && wood->rules->is_woods)) grow_suspicious(&mind, sensed);
    else sense_nothing(&mind);
    if (monster->pause) monster->pause--;
    else act(&mind);
    if (monster->walker.walked == walked) monster->walker.walked = 0;
    monster->mood_ticks++;
    use_laser(&mind);
}

// It stops to gloat, which is the hero's chance.
void monster_bite(Forest *forest, const Tick *tick, Monster *monster) {
    Mind mind = {forest, tick, .monster = monster};
    grow_suspicious(&mind, SURE);
    monster->pause = BITE_PAUSE;
    monster->charge = 0;
}
