#include "games/platformer/state.h"

#include "map/fields.h"
#include "map/grid.h"

enum { TICKS_PER_FOOTSTEP = 4 };

static vec2s body_point(Body body, float across, float down) {
    return v2(body.position.x + (float)body.size.x * across,
              body.position.y + (float)body.size.y * down);
}

static void go_to_start(Platformer *player, const Map *level) {
    *player = (Platformer){.body = platformer_body_at(level, map_next_object(level, "start", NULL)),
                           .facing = player->facing};
    mover_lift_out(level, &player->body);
}

void platformer_start(void *state, const Start *start) {
    Platformer *player = state;
    player->facing = 1;
    go_to_start(player, start->level);
}

// Speeds up towards one side while its button is held, and otherwise brakes motion that way.
static void steer(Platformer *player, const PlatformerRules *rules, int side, bool held) {
    float speed = player->velocity.x * (float)side;
    if (held) {
        player->facing = side;
        speed = glm_min(speed + rules->acceleration, rules->top_speed);
    } else if (speed > 0) speed = glm_max(speed - rules->acceleration, 0);
    player->velocity.x = speed * (float)side;
}

static void fall_or_jump(Platformer *player, const PlatformerRules *rules, const Tick *tick) {
    player->velocity.y = glm_min(player->velocity.y + rules->gravity, rules->top_fall);
    if (player->on_ground && tick->pressed & (BUTTON_UP | BUTTON_A)) {
        player->velocity.y = -rules->jump_speed;
        tick_emit(tick, EVENT_JUMP, body_point(player->body, 0.5F, 1));
    }
}

// Unless the world wraps round, its sides are walls.
static void keep_within(Platformer *player, Rect world) {
    float x = player->body.position.x;
    float right = (float)(world.x + world.width - player->body.size.x);
    player->velocity.x =
        glm_clamp(player->velocity.x, glm_min((float)world.x - x, 0), glm_max(right - x, 0));
}

static void move(Platformer *player, const Tick *tick) {
    ivec2s stopped = mover_move(tick->level, &player->body, player->velocity);
    vec2s feet = body_point(player->body, 0.5F, 1);
    if (stopped.x) player->velocity.x = 0;
    if (stopped.y) player->velocity.y = 0;
    if (stopped.y < 0) tick_emit(tick, EVENT_BUMP, body_point(player->body, 0.5F, 0));
    if (stopped.y > 0 && !player->on_ground) tick_emit(tick, EVENT_LAND, feet);
    player->on_ground = stopped.y > 0;

    player->walked = player->on_ground && player->velocity.x != 0 ? player->walked + 1 : 0;
    if (player->walked % TICKS_PER_FOOTSTEP == 2) tick_emit(tick, EVENT_STEP, feet);
}

static void wrap_round(Platformer *player, const Map *level, Rect world) {
    float centre = body_point(player->body, 0.5F, 0.5F).x - (float)world.x;
    if (centre >= 0 && centre <= (float)world.width) return;
    player->body.position.x =
        (float)(world.x + (centre < 0 ? world.width : 0)) - (float)player->body.size.x / 2;
    if (mover_lift_out(level, &player->body)) {
        player->velocity.y = 0;
        player->on_ground = true;
    }
}

// An object with no size, such as a point, counts as one of the player's.
static bool touches_object(const Map *level, Body body, const char *type) {
    Box box = box_at(body.position, v2_from(body.size));
    for (const MapObject *object = NULL; (object = map_next_object(level, type, object));) {
        Box area = object->box;
        if (glms_vec2_eqv(area.min, area.max))
            area = box_at(platformer_body_at(level, object).position, v2_from(body.size));
        if (box_overlaps(box, area)) return true;
    }
    return false;
}

// A near miss is forgiven, but a hazard that is also a wall hurts at a touch.
static bool touches_hazard(const Map *level, Body body) {
    Rect pixels = body_pixels(body);
    Rect wider = {pixels.x - 1, pixels.y, pixels.width + 2, pixels.height};
    Rect taller = {pixels.x, pixels.y - 1, pixels.width, pixels.height + 2};
    int touched =
        mover_meets(level, wider, TRAIT_HAZARD) | mover_meets(level, taller, TRAIT_HAZARD);
    int entered = mover_meets(level, rect_grow(pixels, -body.size.x / 4), TRAIT_HAZARD);
    return entered || touched & TRAITS_BLOCKING || touches_object(level, body, "hazard");
}

static Fate judge(Body body, const Map *level, Rect world) {
    if (touches_object(level, body, "goal")) return ARRIVED;
    if (body_point(body, 0.5F, 0.5F).y > (float)(world.y + world.height)) return FALLEN;
    return touches_hazard(level, body) ? HURT : RUNNING;
}

void platformer_tick(void *state, const Tick *tick) {
    Platformer *player = state;
    PlatformerRules rules = platformer_rules(tick->level);
    Rect world = map_bounds(tick->level);
    bool wraps = node_is_marked(map_root(tick->level), "wrap");
    if (player->fate != RUNNING) go_to_start(player, tick->level);
    steer(player, &rules, 1, tick->held & BUTTON_RIGHT);
    steer(player, &rules, -1, tick->held & BUTTON_LEFT);
    fall_or_jump(player, &rules, tick);
    if (!wraps) keep_within(player, world);
    move(player, tick);
    if (wraps) wrap_round(player, tick->level, world);

    player->fate = (int32_t)judge(player->body, tick->level, world);
    if (player->fate != RUNNING)
        tick_emit(tick, player->fate == ARRIVED ? EVENT_WIN : EVENT_DIE,
                  body_point(player->body, 0.5F, 0.5F));
}
