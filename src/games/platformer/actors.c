// What actors do to the hero, and the hero to them.
#include "games/platformer/state.h"

// A dive on to a spring goes this much faster, and half as high again.
#define DIVE_BONUS 1.25F

bool actor_is_present(const Actor *actor, int touched) {
    if (actor->kind == ACTOR_CRUMBLE) return touched < CRUMBLE_FALLS;
    return !touched || actor->kind == ACTOR_SPRING || actor->kind == ACTOR_SIGN;
}

World actors_world(const Platformer *game, const Map *level, Platform room[MAX_NEAR_PLATFORMS]) {
    const Stage *stage = stage_of(level);
    World world = {level, broken_cells(game, stage), room};
    if (!stage->counts[ACTOR_PLATFORM] && !stage->counts[ACTOR_CRUMBLE]) return world;
    Rect near = rect_grow(body_pixels(game->hero.body), 2 * level->grid.cell.y);
    for (int i = 0; i < stage->actor_count && world.platform_count < MAX_NEAR_PLATFORMS; i++) {
        const Actor *actor = &stage->actors[i];
        if (!is_platform(actor->kind) || !rect_overlaps(actor->reach, near) ||
            !actor_is_present(actor, game->touched[i]))
            continue;
        Rect place = actor_box(actor, game->clock);
        Rect before = actor_box(actor, game->clock - 1);
        if (rect_overlaps(place, near))
            room[world.platform_count++] =
                (Platform){place, iv2(place.x - before.x, place.y - before.y)};
    }
    return world;
}

// What can be a stepping stone comes back, so that no level is spoilt by using it.
void actors_age(Platformer *game, const Stage *stage) {
    for (int i = 0, count = stage->actor_count; i < count; i++) {
        if (!game->touched[i] || game->touched[i] == UINT8_MAX) continue;
        ActorKind kind = stage->actors[i].kind;
        int age = int_min(game->touched[i] + 60 / stage->rules.rate, UINT8_MAX);
        bool returns = (kind == ACTOR_BAT || kind == ACTOR_CRUMBLE) && age >= ACTOR_RETURNS;
        bool settles = kind == ACTOR_SPRING && age >= SPRING_SETTLES;
        game->touched[i] = returns || settles ? 0 : (uint8_t)age;
    }
}

typedef struct {
    Platformer *game;
    const Tick *tick;
    const PlatformerRules *rules;
    const Actor *actor;
    Rect box;
    float feet_before;
} Meeting;

static void touch_silently(Meeting meeting) {
    meeting.game->touched[meeting.actor - stage_of(meeting.tick->level)->actors] = 1;
}

static void touch(Meeting meeting, int event) {
    touch_silently(meeting);
    tick_emit(meeting.tick, event, box_centre(rect_box(meeting.box)));
}

static void hurt(Platformer *game) {
    if (game->fate == RUNNING) game->fate = HURT;
}

static void meet_spring(Meeting meeting) {
    Hero *hero = &meeting.game->hero;
    if (hero->velocity.y < 0) return;
    float speed = meeting.rules->spring_speed * (hero->diving ? DIVE_BONUS : 1);
    hero_launch(hero, meeting.rules, speed, false);
    touch(meeting, EVENT_SPRING);
}

static void meet_soft_creature(Meeting meeting) {
    if (meeting.feet_before > (float)rect_centre(meeting.box).y) {
        if (!meeting.game->hero.rebound) hurt(meeting.game);
        return;
    }
    meeting.game->hero.rebound = meeting.rules->rate / 10;
    hero_launch(&meeting.game->hero, meeting.rules, meeting.rules->bounce_speed, true);
    touch(meeting, EVENT_STOMP);
}

// Each works once, so falling back past an earlier one loses nothing.
static void meet_checkpoint(Meeting meeting) {
    meeting.game->checkpoint = meeting.actor->number + 1;
    meeting.box = standing_at(meeting.actor->object, meeting.rules->body);
    touch(meeting, EVENT_CHECKPOINT);
}

static void meet(Meeting meeting) {
    switch (meeting.actor->kind) {
    case ACTOR_GOAL: meeting.game->fate = ARRIVED; break;
    case ACTOR_HAZARD:
    case ACTOR_URCHIN: hurt(meeting.game); break;
    case ACTOR_CHECKPOINT: meet_checkpoint(meeting); break;
    case ACTOR_SIGN: touch_silently(meeting); break;
    case ACTOR_SPRING: meet_spring(meeting); break;
    case ACTOR_BEETLE:
    case ACTOR_BAT: meet_soft_creature(meeting); break;
    case ACTOR_COIN:
        meeting.game->coins++;
        touch(meeting, EVENT_COIN);
        break;
    default: break;
    }
}

void actors_meet(Platformer *game, const Tick *tick, float feet_before) {
    const Stage *stage = stage_of(tick->level);
    Rect body = body_pixels(game->hero.body);
    Rect with_ground = {body.x, body.y, body.width, body.height + 1};
    for (int i = 0; i < stage->actor_count; i++) {
        const Actor *actor = &stage->actors[i];
        if (!rect_overlaps(actor->reach, with_ground) || !actor_is_present(actor, game->touched[i]))
            continue;
        Rect box = actor_box(actor, game->clock);
        Meeting meeting = {game, tick, &stage->rules, actor, box, feet_before};
        bool stands_on_it =
            game->hero.footing && box.y == body.y + body.height && rect_overlaps(box, with_ground);
        if (rect_overlaps(box, body)) meet(meeting);
        else if (actor->kind == ACTOR_CRUMBLE && stands_on_it && !game->touched[i])
            touch(meeting, EVENT_CRUMBLE);
    }
}
