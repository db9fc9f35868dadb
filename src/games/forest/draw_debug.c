// The footprints that the rules see.
#include "games/forest/scene.h"

#include "gfx/shapes.h"
#include "play/debug.h"

static void outline(const Scene *scene, Box box, Colour colour) {
    const vec2s corners[] = {box.min, v2(box.max.x, box.min.y), box.max, v2(box.min.x, box.max.y)};
    for (int i = 0; i < 4; i++)
        shape_line(scene->canvas, wood_pixel(scene->wood, corners[i]),
                   wood_pixel(scene->wood, corners[(i + 1) % 4]), colour);
}

void forest_draw_debug(const Scene *scene) {
    const Forest *forest = scene->forest;
    const Wood *wood = scene->wood;
    for (int i = 0; i < wood->obstacles.size.x * wood->obstacles.size.y; i++)
        for (const Obstacle *it = wood->obstacles.cells[i]; it; it = it->next)
            if (it->stops & STOPS_FEET) outline(scene, it->box, DEBUG_SOLID);
    for (int i = 0; i < wood->spot_count; i++)
        if (forest->mushrooms[i])
            outline(scene, mushroom_reach(wood, i),
                    is_wanted(forest->mushrooms[i]) ? DEBUG_WANTED : DEBUG_HARMFUL);
    for (int i = 0; i < wood->lair_count; i++)
        outline(scene, footprint(&wood->rules->monster, forest->monsters[i].walker.place),
                DEBUG_HARMFUL);
    outline(scene, footprint(&wood->rules->hero, forest->hero.place), DEBUG_PLAYER);
}
