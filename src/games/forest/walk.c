#include "games/forest/state.h"

// Walkers stop this far short of a trunk, so that rounding never leaves them inside it.
#define CLEARANCE 0.01F

bool find_trunk(const Map *level, Box box, vec2s motion, Obstacle *obstacle) {
    bool found = false;
    for (const MapObject *tree = NULL; (tree = map_next_object(level, "tree", tree));) {
        Obstacle met = {.trunk =
                            footprint(forest_rules.tree, forest_place(forest_rules.tree, tree))};
        if (!sweep_box(box, motion, met.trunk, &met.contact)) continue;
        if (!found || met.contact.time < obstacle->contact.time) *obstacle = met;
        found = true;
    }
    return found;
}

bool walk(Walker *walker, Shape shape, vec2s motion, const Map *level, Obstacle *obstacle) {
    vec2s from = walker->position;
    vec2s to = within_field(shape, glms_vec2_add(from, motion));
    motion = glms_vec2_sub(to, from);
    bool stopped = find_trunk(level, footprint(shape, from), motion, obstacle);
    if (stopped) {
        float share = obstacle->contact.time - CLEARANCE / glms_vec2_norm(motion);
        to = glms_vec2_muladds(motion, glm_max(share, 0), from);
    }
    walker->position = to;
    return stopped;
}
