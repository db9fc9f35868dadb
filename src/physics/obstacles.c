#include "physics/obstacles.h"

Obstacles obstacles_new(Arena *arena, ivec2s size, float cell) {
    size_t cells = (size_t)size.x * (size_t)size.y;
    return (Obstacles){size, cell, .cells = arena_new(arena, cells, sizeof(Obstacle *))};
}

ivec2s obstacles_cell_at(const Obstacles *obstacles, vec2s point) {
    Box grid = {.max = v2_from(iv2(obstacles->size.x - 1, obstacles->size.y - 1))};
    vec2s cell = box_clamp(grid, glms_vec2_divs(point, obstacles->cell));
    return iv2((int)cell.x, (int)cell.y);
}

void obstacles_add(Obstacles *obstacles, Arena *arena, Box box, unsigned stops) {
    ivec2s at = obstacles_cell_at(obstacles, box_centre(box));
    const Obstacle **first = &obstacles->cells[at.y * obstacles->size.x + at.x];
    Obstacle *obstacle = arena_new(arena, 1, sizeof *obstacle);
    *obstacle = (Obstacle){box, stops, *first};
    *first = obstacle;

    Box cell =
        box_at(glms_vec2_scale(v2_from(at), obstacles->cell), v2(obstacles->cell, obstacles->cell));
    vec2s out = glms_vec2_maxv(glms_vec2_sub(cell.min, box.min), glms_vec2_sub(box.max, cell.max));
    obstacles->reach = glm_max(obstacles->reach, glm_max(out.x, out.y));
}

bool obstacles_sweep(const Obstacles *obstacles, unsigned stops, Box box, vec2s motion,
                     Meeting *meeting) {
    Box around = box_grow(box_swept(box, motion), obstacles->reach);
    ivec2s from = obstacles_cell_at(obstacles, around.min);
    ivec2s to = obstacles_cell_at(obstacles, around.max);
    bool found = false;
    for (int y = from.y; y <= to.y; y++)
        for (int x = from.x; x <= to.x; x++)
            for (const Obstacle *it = obstacles->cells[y * obstacles->size.x + x]; it;
                 it = it->next) {
                Contact contact;
                if (!(it->stops & stops) || !sweep_box(box, motion, it->box, &contact)) continue;
                if (!found || contact.time < meeting->contact.time)
                    *meeting = (Meeting){contact, it->box};
                found = true;
            }
    return found;
}

float obstacles_sight(const Obstacles *obstacles, vec2s from, vec2s to) {
    Meeting meeting;
    return obstacles_sweep(obstacles, STOPS_SIGHT, (Box){from, from}, glms_vec2_sub(to, from),
                           &meeting)
               ? meeting.contact.time
               : 1;
}
