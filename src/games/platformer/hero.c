// How the hero moves.
#include "games/platformer/state.h"

#include "map/breakage.h"

enum { FOOTSTEPS_A_SECOND = 5 };

// Speeds up towards one side while its button is held, and otherwise brakes motion that way.
static void steer(Hero *hero, const PlatformerRules *rules, int side, bool held) {
    float grip = hero->footing & TRAIT_SLIPPERY ? rules->ice_grip : 1;
    float change = rules->acceleration * (hero->footing ? grip : rules->air_grip);
    float speed = hero->velocity.x * (float)side;
    if (held) {
        hero->facing = side;
        speed = glm_min(speed + change, rules->top_speed);
    } else if (speed > 0) speed = glm_max(speed - change, 0);
    hero->velocity.x = speed * (float)side;
}

void hero_launch(Hero *hero, const PlatformerRules *rules, float speed, bool is_jump) {
    hero->velocity.y = -speed;
    hero->lift = is_jump ? rules->jump_hold : 0;
    hero->footing = hero->diving = hero->grace = hero->wish = 0;
}

static void fall(Hero *hero, const PlatformerRules *rules, bool holds_jump) {
    bool floats = holds_jump && fabsf(hero->velocity.y) < rules->peak_speed;
    float gravity = floats ? rules->gravity / 2 : rules->gravity;
    hero->velocity.y = glm_min(hero->velocity.y + gravity, rules->top_fall);
    if (!holds_jump) hero->lift = 0;
    if (!hero->lift) return;
    hero->lift--;
    hero->velocity.y = glm_min(hero->velocity.y, -rules->jump_speed);
}

static void jump(Hero *hero, const PlatformerRules *rules, const Tick *tick) {
    hero->grace = hero->footing ? rules->grace + 1 : int_max(hero->grace - 1, 0);
    hero->wish = tick->pressed & BUTTONS_JUMP ? rules->buffer + 1 : int_max(hero->wish - 1, 0);
    if (!hero->grace || !hero->wish) return;
    hero_launch(hero, rules, rules->jump_speed, true);
    tick_emit(tick, EVENT_JUMP, body_point(hero->body, 0.5F, 1));
}

// On a ledge, the same button drops through it.
static void dive(Hero *hero, const PlatformerRules *rules, const World *world, const Tick *tick) {
    bool asked = rules->dive_speed > 0 && tick->pressed & BUTTONS_DIVE;
    if (asked && hero->footing) {
        if (mover_drop(world, &hero->body)) hero->footing = hero->grace = 0;
    } else if (asked && !hero->diving) {
        hero->diving = true;
        hero->lift = hero->grace = 0;
        tick_emit(tick, EVENT_DIVE, body_point(hero->body, 0.5F, 0.5F));
    }
    if (hero->diving) hero->velocity = v2(0, rules->dive_speed);
}

// Unless the world wraps round, its sides are walls.
static void keep_within(Hero *hero, Rect bounds) {
    float x = hero->body.position.x;
    float right = (float)(bounds.x + bounds.width - hero->body.size.x);
    hero->velocity.x =
        glm_clamp(hero->velocity.x, glm_min((float)bounds.x - x, 0), glm_max(right - x, 0));
}

// Breaks the blocks against the hero's head, or with a `side` of 1 their feet.
static bool smash(const Hero *hero, int side, uint8_t *broken, const Tick *tick) {
    ivec2s cell = tick->level->grid.cell;
    Rect body = body_pixels(hero->body);
    Rect cells = rect_cells(
        (Rect){body.x, side < 0 ? body.y - 1 : body.y + body.height, body.width, 1}, cell);
    bool smashed = false;
    for (int x = cells.x; x < cells.x + cells.width; x++) {
        if (!breakage_add(tick->level, broken, x, cells.y)) continue;
        Rect block = {x * cell.x, cells.y * cell.y, cell.x, cell.y};
        tick_emit(tick, EVENT_BREAK, box_centre(rect_box(block)));
        smashed = true;
    }
    return smashed;
}

// A spring's speed carries on through blocks.
static void hit_ceiling(Hero *hero, const PlatformerRules *rules, uint8_t *broken,
                        const Tick *tick) {
    if (!smash(hero, -1, broken, tick))
        tick_emit(tick, EVENT_BUMP, body_point(hero->body, 0.5F, 0));
    else if (hero->velocity.y < -rules->bounce_speed) return;
    hero->velocity.y = 0;
    hero->lift = 0;
}

// So does a dive, for as long as its button is held. Returns whether the hero stays on the ground.
static bool hit_ground(Hero *hero, uint8_t *broken, const Tick *tick) {
    bool smashed = hero->diving && smash(hero, 1, broken, tick);
    if (!smashed && !hero->footing)
        tick_emit(tick, hero->diving ? EVENT_POUND : EVENT_LAND, body_point(hero->body, 0.5F, 1));
    hero->diving = smashed && tick->held & BUTTONS_DIVE;
    hero->velocity.y = 0;
    return !smashed;
}

static void move(Hero *hero, const World *world, uint8_t *broken, const Tick *tick) {
    const PlatformerRules *rules = &stage_of(tick->level)->rules;
    ivec2s stopped = mover_move(world, &hero->body, hero->velocity, rules->forgiveness);
    if (stopped.x) hero->velocity.x = 0;
    if (stopped.y < 0) hit_ceiling(hero, rules, broken, tick);
    bool stands = stopped.y > 0 && hit_ground(hero, broken, tick);
    hero->footing = stands ? world_footing(world, body_pixels(hero->body)) : 0;

    hero->grounded = stands ? hero->grounded + 1 : 0;
    hero->walked = stands && hero->velocity.x != 0 ? hero->walked + 1 : 0;
    if (hero->walked % (uint32_t)(rules->rate / FOOTSTEPS_A_SECOND) == 2)
        tick_emit(tick, EVENT_STEP, body_point(hero->body, 0.5F, 1));
}

static void wrap_round(Hero *hero, const World *world, Rect bounds) {
    float centre = body_point(hero->body, 0.5F, 0.5F).x - (float)bounds.x;
    if (centre >= 0 && centre <= (float)bounds.width) return;
    hero->body.position.x =
        (float)(bounds.x + (centre < 0 ? bounds.width : 0)) - (float)hero->body.size.x / 2;
    if (mover_lift_out(world, &hero->body)) {
        hero->velocity.y = 0;
        hero->footing = TRAIT_SOLID;
    }
}

void hero_tick(Hero *hero, const World *world, uint8_t *broken, const Tick *tick) {
    const Stage *stage = stage_of(tick->level);
    const PlatformerRules *rules = &stage->rules;
    hero->rebound = int_max(hero->rebound - 1, 0);
    mover_ride(world, &hero->body);
    steer(hero, rules, 1, tick->held & BUTTON_RIGHT);
    steer(hero, rules, -1, tick->held & BUTTON_LEFT);
    fall(hero, rules, tick->held & BUTTONS_JUMP);
    jump(hero, rules, tick);
    dive(hero, rules, world, tick);
    if (!stage->wraps) keep_within(hero, stage->bounds);
    move(hero, world, broken, tick);
    if (stage->wraps) wrap_round(hero, world, stage->bounds);
}
