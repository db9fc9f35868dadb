#include "physics/sweep.h"

bool sweep_point(vec2s point, vec2s motion, Box box, Contact *contact) {
    Contact entry = {.time = -FLT_MAX};
    float exit = FLT_MAX;
    for (int axis = 0; axis < 2; axis++) {
        float speed = motion.raw[axis];
        float to_min = box.min.raw[axis] - point.raw[axis];
        float to_max = box.max.raw[axis] - point.raw[axis];
        if (speed == 0) {
            if (to_min >= 0 || to_max <= 0) return false;
            continue;
        }
        float enters = (speed > 0 ? to_min : to_max) / speed;
        exit = glm_min(exit, (speed > 0 ? to_max : to_min) / speed);
        if (enters <= entry.time) continue;
        entry = (Contact){.time = enters};
        entry.side.raw[axis] = speed > 0 ? -1 : 1;
    }
    if (entry.time >= exit || entry.time > 1 || exit <= 0) return false;
    *contact = (Contact){glm_max(entry.time, 0), entry.side};
    return true;
}

bool sweep_box(Box mover, vec2s motion, Box box, Contact *contact) {
    box.min = glms_vec2_sub(box.min, glms_vec2_sub(mover.max, mover.min));
    return sweep_point(mover.min, motion, box, contact);
}

// Which of the nine regions round a box the point is in. (0, 0) is the box itself.
static ivec2s region_of(vec2s point, Box box) {
    return iv2((point.x > box.max.x) - (point.x < box.min.x),
               (point.y > box.max.y) - (point.y < box.min.y));
}

static bool sweep_corner(Circle circle, vec2s motion, Box box, ivec2s side, Contact *contact) {
    vec2s corner = v2(side.x < 0 ? box.min.x : box.max.x, side.y < 0 ? box.min.y : box.max.y);
    vec2s offset = glms_vec2_sub(circle.centre, corner);
    float closing = -glms_vec2_dot(offset, motion);
    float length2 = glms_vec2_norm2(motion);
    float miss = glms_vec2_cross(offset, motion);
    float spare = circle.radius * circle.radius * length2 - miss * miss;
    if (closing <= 0 || spare <= 0) return false;
    *contact = (Contact){glm_max((closing - sqrtf(spare)) / length2, 0), side};
    return contact->time <= 1;
}

// The centre meets the box grown by the radius. Beside a face that is the contact; beside a corner,
// where the true outline is round, it is settled against the corner itself.
bool sweep_circle(Circle circle, vec2s motion, Box box, Contact *contact) {
    if (!sweep_point(circle.centre, motion, box_grow(box, circle.radius), contact)) return false;
    vec2s there = glms_vec2_muladds(motion, contact->time, circle.centre);
    ivec2s side = region_of(there, box);
    if (side.x && side.y) return sweep_corner(circle, motion, box, side, contact);
    if (side.x || side.y) contact->side = side;
    return glms_vec2_dot(motion, v2_from(contact->side)) < 0;
}
