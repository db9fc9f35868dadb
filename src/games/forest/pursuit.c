// How a monster of the woods turns, and finds its way round what is in it.
#include "games/forest/state.h"

enum { TICKS_A_PATH = 15, LOOKAHEAD = 6, NOTCHES_WHILE_WALKING = 2 };

static const vec2s notch = {{0.9986295F, 0.0523360F}};

bool monster_turn(Monster *monster, vec2s way, int notches) {
    if (glms_vec2_norm2(way) < 0.01F) return true;
    way = glms_vec2_normalize(way);
    for (; notches && glms_vec2_dot(monster->gaze, way) < notch.x; notches--) {
        float side = glms_vec2_cross(monster->gaze, way) < 0 ? -1 : 1;
        monster->gaze = glms_vec2_normalize(turned(monster->gaze, v2(notch.x, side * notch.y)));
    }
    if (notches) monster->gaze = way;
    walker_face(&monster->walker, slant(monster->gaze));
    return notches;
}

static bool can_walk_to(const Wood *wood, vec2s from, vec2s to) {
    return !obstacles_sweep(&wood->obstacles, STOPS_FEET, footprint(&wood->rules->monster, from),
                            glms_vec2_sub(to, from), &(Meeting){});
}

// The furthest of the next few cells of the path that it can walk straight to. With no path, as
// across water, it goes as near as it can.
static vec2s next_turn(const Wood *wood, vec2s from, vec2s target) {
    if (can_walk_to(wood, from, target)) return target;
    uint16_t steps[MAX_PATH_CELLS];
    PathGrid grid = wood_grid(wood, CELL_BLOCKED);
    ivec2s cell = wood_cell_at(wood, from);
    ivec2s goal = wood_cell_at(wood, target);
    paths_flood(grid, goal, cell, steps);
    int length = steps[paths_index(grid, cell)];
    if (length == NO_PATH || !length) return target;
    vec2s turn = wood_cell_centre(wood, cell);
    for (int i = 0; i < int_min(length, LOOKAHEAD); i++) {
        cell = paths_step(grid, steps, cell, goal);
        if (!i || can_walk_to(wood, from, wood_cell_centre(wood, cell)))
            turn = wood_cell_centre(wood, cell);
    }
    return turn;
}

bool monster_approach(Monster *monster, const Wood *wood, vec2s target, float step) {
    Walker *walker = &monster->walker;
    vec2s from = walker->place;
    if (glms_vec2_distance(from, target) <= step) return false;
    if (--monster->path_ticks < 0 || glms_vec2_distance(from, monster->bound_for) <= step) {
        monster->bound_for = next_turn(wood, from, target);
        monster->path_ticks = TICKS_A_PATH;
    }
    vec2s way = glms_vec2_sub(monster->bound_for, from);
    bool hurries = monster->mood == CHASING;
    monster_turn(monster, way, NOTCHES_WHILE_WALKING * (hurries ? 3 : 1));
    // Unless it is in a hurry, it looks where it is going first.
    if (step == 0 ||
        (!hurries && glms_vec2_dot(monster->gaze, glms_vec2_normalize(way)) < HALF_CONE))
        return true;
    walk_sliding(walker, &wood->rules->monster, glms_vec2_scale_as(way, step), wood, &(Meeting){});
    bool has_moved = glms_vec2_distance(from, walker->place) > step / 16;
    walker->walked += has_moved * (1 + hurries);
    return has_moved;
}
