// A level from its start to its goal: the order of a tick, deaths and respawning.
#include "games/platformer/state.h"

#include "map/breakage.h"

#include <string.h>

static const MapObject *spawn_point(const Platformer *game, const Stage *stage) {
    for (const Actor *actor = stage->actors; actor < stage->actors + stage->actor_count; actor++)
        if (actor->kind == ACTOR_CHECKPOINT && actor->number + 1 == game->checkpoint)
            return actor->object;
    return stage->start;
}

// All but the coins and checkpoints is as it was at first, so a death never leaves a level
// unwinnable.
static void spawn(Platformer *game, const Map *level) {
    const Stage *stage = stage_of(level);
    for (int i = 0; i < stage->actor_count; i++)
        if (stage->actors[i].kind != ACTOR_COIN && stage->actors[i].kind != ACTOR_CHECKPOINT)
            game->touched[i] = 0;
    memset(broken_cells(game, stage), 0, breakage_size(level));
    game->fate = RUNNING;
    game->clock = 0;

    game->hero = (Hero){hero_body_at(level, spawn_point(game, stage)), .facing = game->hero.facing};
    game->camera = camera_start(stage->rules.camera, body_point(game->hero.body, 0.5F, 0.5F));
}

void platformer_start(void *state, const Start *start) {
    Platformer *game = state;
    const Stage *stage = stage_of(start->level);
    game->hero.facing = 1;
    game->checkpoint = int_min(start->options[OPTION_CHECKPOINT], stage->counts[ACTOR_CHECKPOINT]);
    game->ticks = (uint32_t)start->options[OPTION_TICKS];
    game->deaths = (uint32_t)start->options[OPTION_DEATHS];
    for (int i = 0; i < stage->actor_count; i++) {
        const Actor *actor = &stage->actors[i];
        bool is_taken = actor->kind == ACTOR_COIN && actor->number < COINS_REMEMBERED &&
                        start->options[OPTION_TAKEN] >> actor->number & 1;
        bool is_passed = actor->kind == ACTOR_CHECKPOINT && actor->number < game->checkpoint;
        if (is_taken || is_passed) game->touched[i] = UINT8_MAX;
        game->coins += is_taken;
    }
    spawn(game, start->level);
}

// By the classic rules, the hero goes on facing the same way.
static void begin_again(Platformer *game, const Map *level) {
    *game = (Platformer){.hero.facing = game->hero.facing};
    memset(game->touched, 0, touched_size(stage_of(level)));
    spawn(game, level);
}

// A near miss is forgiven, but a hazard that is also a wall hurts at a touch.
static bool touches_hazard(const World *world, Body body) {
    Rect pixels = body_pixels(body);
    if (!world_meets(world, rect_grow(pixels, 1), TRAIT_HAZARD)) return false;
    Rect wider = {pixels.x - 1, pixels.y, pixels.width + 2, pixels.height};
    Rect taller = {pixels.x, pixels.y - 1, pixels.width, pixels.height + 2};
    int touched =
        world_meets(world, wider, TRAIT_HAZARD) | world_meets(world, taller, TRAIT_HAZARD);
    Rect core = rect_grow(pixels, -body.size.x / 4);
    int ears = body.size.y / 5;
    core = (Rect){core.x, core.y + ears, core.width, core.height - ears};
    return touched & TRAITS_BLOCKING || world_meets(world, core, TRAIT_HAZARD);
}

static void judge(Platformer *game, const World *world, const Tick *tick) {
    const Stage *stage = stage_of(tick->level);
    vec2s centre = body_point(game->hero.body, 0.5F, 0.5F);
    if (game->fate == RUNNING) {
        if (centre.y > (float)(stage->bounds.y + stage->bounds.height)) game->fate = FALLEN;
        else if (touches_hazard(world, game->hero.body)) game->fate = HURT;
    }
    if (game->fate == ARRIVED) tick_emit(tick, EVENT_WIN, centre);
    if (!is_dead(game)) return;
    game->deaths++;
    game->respawn_in = stage->rules.respawn;
    tick_emit(tick, game->respawn_in ? EVENT_POP : EVENT_DIE, centre);
}

// A spring leaves the camera no time to wait for a landing.
static void follow(Platformer *game, const PlatformerRules *rules) {
    const Hero *hero = &game->hero;
    camera_follow(&game->camera, rules->camera,
                  (Followed){body_point(hero->body, 0.5F, 0.5F),
                             hero->velocity.x / rules->top_speed,
                             hero->footing || hero->velocity.y < -rules->bounce_speed});
}

void platformer_tick(void *state, const Tick *tick) {
    Platformer *game = state;
    const Stage *stage = stage_of(tick->level);
    if (game->fate == ARRIVED || is_game_over(game)) begin_again(game, tick->level);
    game->ticks++;
    game->clock++;
    actors_age(game, stage);
    if (game->respawn_in) {
        if (--game->respawn_in) return;
        spawn(game, tick->level);
        tick_emit(tick, EVENT_RESPAWN, body_point(game->hero.body, 0.5F, 0.5F));
        return;
    }
    Platform platforms[MAX_NEAR_PLATFORMS];
    World world = actors_world(game, tick->level, platforms);
    float feet_before = body_point(game->hero.body, 0.5F, 1).y;
    hero_tick(&game->hero, &world, broken_cells(game, stage), tick);
    actors_meet(game, tick, feet_before);
    judge(game, &world, tick);
    follow(game, &stage->rules);
}
