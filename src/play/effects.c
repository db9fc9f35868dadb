#include "play/effects.h"

#include "base/memory.h"
#include "base/random.h"
#include "gfx/shapes.h"

enum { USUAL_LIFE_MS = 400, SHAKE_MS = 240, JOLT_MS = 30 };

void events_add(Events *events, Event event) {
    if (events && events->count < MAX_EVENTS) events->list[events->count++] = event;
}

void effects_start(Effects *effects, const Effect *effect, const Event *event, uint32_t now) {
    if (!effect->burst.count && !effect->shake) return;
    unsigned slot = effects->count++ % MAX_BURSTS;
    effects->recent[slot].effect = effect;
    effects->recent[slot].place = event->place;
    effects->recent[slot].colour = event->colour;
    effects->recent[slot].began = now;
}

static vec2s random_within(Random *random, ivec2s reach) {
    vec2s unit;
    do {
        unit.x = random_float(random, -1, 1);
        unit.y = random_float(random, -1, 1);
    } while (glms_vec2_norm2(unit) > 1);
    return v2(unit.x * (float)reach.x, unit.y * (float)reach.y);
}

static void draw_particle(Canvas *canvas, const Burst *burst, vec2s origin, int age,
                          Random *random) {
    vec2s start = glms_vec2_add(origin, random_within(random, burst->scatter));
    vec2s velocity = random_within(random, burst->speed);
    int life = random_int(random, burst->life / 2, burst->life);
    Colour colour = burst->colours[random_int(random, 0, 2)];
    if (age >= life) return;

    float seconds = (float)age / 1000;
    velocity.y += (float)burst->gravity * seconds / 2 - (float)burst->lift;
    ivec2s at = nearest_pixel(glms_vec2_muladds(velocity, seconds, start));
    int size = 1 + burst->size * (life - age - 1) / life;
    Rect chip = {at.x - size / 2, at.y - size / 2, size, size};
    if (burst->sparkles) {
        canvas_fill(canvas, (Rect){at.x - size + 1, at.y, 2 * size - 1, 1}, colour);
        canvas_fill(canvas, (Rect){at.x, at.y - size + 1, 1, 2 * size - 1}, colour);
    } else if (size > 3) shape_rounded(canvas, chip, colour);
    else canvas_fill(canvas, chip, colour);
}

static Burst with_defaults(Burst burst) {
    if (!burst.life) burst.life = USUAL_LIFE_MS;
    for (int i = 0; i < COUNT(burst.colours); i++)
        if (!burst.colours[i]) burst.colours[i] = i ? burst.colours[0] : WHITE;
    return burst;
}

void effects_draw(const Effects *effects, Canvas *canvas, float scale, uint32_t now) {
    for (uint32_t i = 0; i < MAX_BURSTS && effects->recent[i].effect; i++) {
        Burst burst = with_defaults(effects->recent[i].effect->burst);
        uint32_t age = now - effects->recent[i].began;
        if (age >= (uint32_t)burst.life) continue;
        if (effects->recent[i].colour)
            burst.colours[0] = burst.colours[1] = effects->recent[i].colour;
        Random random = random_from_seed(effects->recent[i].began * MAX_BURSTS + i);
        vec2s origin = glms_vec2_scale(effects->recent[i].place, scale);
        for (int particle = 0; particle < burst.count; particle++)
            draw_particle(canvas, &burst, origin, (int)age, &random);
    }
}

ivec2s effects_shake(const Effects *effects, uint32_t now) {
    int reach = 0;
    for (int i = 0; i < MAX_BURSTS && effects->recent[i].effect; i++) {
        uint32_t age = now - effects->recent[i].began;
        int shake = effects->recent[i].effect->shake;
        if (age < SHAKE_MS)
            reach = int_max(reach, shake * (SHAKE_MS * 3 / 2 - (int)age) / SHAKE_MS);
    }
    Random random = random_from_seed(now / JOLT_MS);
    int x = random_int(&random, -reach, reach);
    return iv2(x, random_int(&random, -reach, reach));
}
