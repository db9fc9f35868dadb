#include "games/platformer/state.h"

const PlatformerRules platformer_classic_rules = {
    .rate = 20,
    .view = {{240, 160}},
    .body = {{16, 32}},
    .acceleration = 1,
    .top_speed = 10,
    .gravity = 1,
    .top_fall = 10,
    .jump_speed = 10,
};

enum { TICKS_PER_FOOTSTEP = 4 };

static vec2s body_point(Body body, float across, float down) {
    return v2(body.position.x + (float)body.size.x * across,
              body.position.y + (float)body.size.y * down);
}

static void go_to_start(Platformer *player, const Map *level, const PlatformerRules *rules) {
    *player = (Platformer){.body = {map_next_object(level, "start", NULL)->position, rules->body},
                           .facing = player->facing};
}

void platformer_start(void *state, const Start *start) {
    Platformer *player = state;
    player->facing = 1;
    go_to_start(player, start->level, &platformer_classic_rules);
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

static void wrap_round(Platformer *player, const Map *level) {
    float width = (float)map_pixel_size(level).x;
    float centre = body_point(player->body, 0.5F, 0.5F).x;
    if (centre >= 0 && centre <= width) return;
    player->body.position.x = (centre < 0 ? width : 0) - (float)player->body.size.x / 2;
    if (mover_lift_out(level, &player->body)) {
        player->velocity.y = 0;
        player->on_ground = true;
    }
}

void platformer_tick(void *state, const Tick *tick) {
    Platformer *player = state;
    const PlatformerRules *rules = &platformer_classic_rules;
    if (player->game_over) go_to_start(player, tick->level, rules);
    steer(player, rules, 1, tick->held & BUTTON_RIGHT);
    steer(player, rules, -1, tick->held & BUTTON_LEFT);
    fall_or_jump(player, rules, tick);
    move(player, tick);
    wrap_round(player, tick->level);

    vec2s centre = body_point(player->body, 0.5F, 0.5F);
    player->game_over = centre.y > (float)map_pixel_size(tick->level).y;
    if (player->game_over) tick_emit(tick, EVENT_FALL, centre);
}
