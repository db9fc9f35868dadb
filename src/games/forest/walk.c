#include "games/forest/state.h"

// Walkers stop this far short of an obstacle, so that rounding never leaves them inside it.
#define CLEARANCE 0.01F

bool walk(Walker *walker, const Shape *shape, vec2s motion, const Wood *wood, Meeting *met) {
    vec2s from = walker->place;
    vec2s to = wood_confine(wood, shape, glms_vec2_add(from, motion));
    motion = glms_vec2_sub(to, from);
    bool stopped =
        obstacles_sweep(&wood->obstacles, STOPS_FEET, footprint(shape, from), motion, met);
    if (stopped) {
        float inward = fabsf(motion.raw[met->contact.side.y != 0]);
        float share = inward > 0 ? met->contact.time - CLEARANCE / inward : 0;
        to = glms_vec2_muladds(motion, glm_max(share, 0), from);
    }
    walker->place = to;
    return stopped;
}

// How far to go sideways to be clear of what was met, or zero if the way is shut there too.
static float way_round(Box feet, const Wood *wood, const Meeting *met, int across) {
    float less = met->box.min.raw[across] - feet.max.raw[across] - 1;
    float more = met->box.max.raw[across] - feet.min.raw[across] + 1;
    vec2s aside = {};
    aside.raw[across] = -less < more ? less : more;
    vec2s onward = glms_vec2_scale(v2_from(met->contact.side), -wood->obstacles.cell / 2);
    feet = box_move(feet, aside);
    bool is_shut = feet.min.raw[across] < wood->ground.min.raw[across] ||
                   feet.max.raw[across] > wood->ground.max.raw[across] ||
                   obstacles_sweep(&wood->obstacles, STOPS_FEET, feet, onward, &(Meeting){});
    return is_shut ? 0 : aside.raw[across];
}

bool walk_sliding(Walker *walker, const Shape *shape, vec2s motion, const Wood *wood,
                  Meeting *met) {
    if (!walk(walker, shape, motion, wood, met)) return false;
    int across = met->contact.side.x != 0;
    float left = glms_vec2_norm(motion) * (1 - met->contact.time);
    vec2s slide = {};
    slide.raw[across] = motion.raw[across] * (1 - met->contact.time);
    if (fabsf(slide.raw[across]) < left / 4)
        slide.raw[across] =
            glm_clamp(way_round(footprint(shape, walker->place), wood, met, across), -left, left);
    walk(walker, shape, slide, wood, &(Meeting){});
    return true;
}

void walker_face(Walker *walker, vec2s on_screen) {
    float least = glms_vec2_norm(on_screen) / 8;
    for (int axis = 0; axis < 2; axis++)
        if (fabsf(on_screen.raw[axis]) > least)
            walker->facing.raw[axis] = on_screen.raw[axis] > 0 ? 1 : -1;
}
