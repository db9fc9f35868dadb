#include "games/platformer/stage.h"

#include "base/memory.h"

static const PlatformerRules classic = {
    .rate = 20,
    .view = {{240, 160}},
    .body = {{16, 32}},
    .acceleration = 1,
    .top_speed = 10,
    .air_grip = 1,
    .ice_grip = 0.25F,
    .gravity = 1,
    .top_fall = 10,
    .jump_speed = 10,
    .bounce_speed = 10,
    .spring_speed = 15,
};

// A full jump clears three cells and spans five. Speeds are in sixteenths, which floats hold
// exactly, and running is a whole two pixels a tick, which scrolls evenly.
static const PlatformerRules forgiving = {
    .rate = 60,
    .view = {{320, 180}},
    .body = {{10, 20}},
    .acceleration = 0.375F,
    .top_speed = 2,
    .air_grip = 0.625F,
    .ice_grip = 0.125F,
    .gravity = 0.4375F,
    .top_fall = 4.75F,
    .jump_speed = 3.25F,
    .peak_speed = 1.25F,
    .bounce_speed = 4.5F,
    .spring_speed = 9.5F,
    .dive_speed = 7,
    .jump_hold = 12,
    .grace = 6,
    .buffer = 6,
    .forgiveness = 4,
    .respawn = 30,
    .camera = {.ahead = 36, .above = 12, .rise = 56, .drop = 28, .lag = 0.875F},
};

static ivec2s scaled(ivec2s size, float zoom) {
    return nearest_pixel(glms_vec2_scale(v2_from(size), zoom));
}

PlatformerRules rules_for(bool is_classic, int cell) {
    PlatformerRules rules = is_classic ? classic : forgiving;
    float zoom = (float)cell / ART_CELL;
    float *lengths[] = {&rules.acceleration, &rules.top_speed,    &rules.gravity,
                        &rules.top_fall,     &rules.jump_speed,   &rules.peak_speed,
                        &rules.bounce_speed, &rules.spring_speed, &rules.dive_speed,
                        &rules.camera.ahead, &rules.camera.above, &rules.camera.rise,
                        &rules.camera.drop};
    for (int i = 0; i < COUNT(lengths); i++)
        *lengths[i] *= zoom;
    rules.view = scaled(rules.view, zoom);
    rules.body = scaled(rules.body, zoom);
    rules.forgiveness = rules.forgiveness * cell / ART_CELL;
    return rules;
}
