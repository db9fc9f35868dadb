// The hour's colour, the lantern, and what gleams beyond it.
#include "games/forest/scene.h"

#include "base/hash.h"
#include "gfx/shapes.h"

enum { RINGS = 3, RING_WIDTH = 14, MOTE_SPACING = 96, GLINT_MS = 1600 };

// Each pixel is covered once: by the lantern's light, or a ring, or the dark.
static void draw_lantern(const Scene *scene) {
    const Hour *hour = scene->wood->hour;
    int width = 2 * hour->lantern + 2 * (int)(hash_number(scene->frame->now / 160) % 2);
    Rect outer = {};
    for (int ring = 0; ring <= RINGS; ring++, width -= 2 * RING_WIDTH) {
        Rect inner = rect_centred(rect_move(scene->hero.picture, 0, 8), width, width * 2 / 3);
        shape_between_ellipses(scene->canvas, outer, inner,
                               colour_mix(hour->dark, hour->light, 255 * ring / (RINGS + 1)),
                               canvas_tint);
        outer = inner;
    }
    shape_between_ellipses(scene->canvas, outer, (Rect){}, hour->light, canvas_tint);
}

// A triangle wave, from 0 to `reach` and back.
static int sway(uint32_t time, int reach) {
    return abs((int)(time % (uint32_t)(2 * reach)) - reach);
}

// Fireflies by night, and seeds on the air by day.
static void draw_motes(const Scene *scene) {
    uint32_t now = scene->frame->now;
    bool is_dark = scene->wood->hour->lantern;
    Rect cells = rect_cells(scene->visible, iv2(MOTE_SPACING, MOTE_SPACING));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            uint32_t luck = hash_place(x, y);
            Rect mote = {x * MOTE_SPACING + sway(luck + now / 90, MOTE_SPACING - 2),
                         y * MOTE_SPACING + sway((luck >> 12) + now / 170, MOTE_SPACING - 2), 1, 1};
            int glow = sway((luck >> 20) + now / 8, 255);
            if (is_dark)
                shape_rounded(scene->canvas, rect_grow(mote, 1),
                              colour_fade(RGB(0x9bdb55), glow / 3));
            canvas_fill(scene->canvas, mote, colour_fade(RGB(0xfff08c), glow));
        }
}

static void draw_bubble(const Scene *scene, Rect mushroom, uint32_t age) {
    Rect bubble = {mushroom.x + 5 + sway(age / 200, 4), mushroom.y - (int)(age * 10 / GLINT_MS), 3,
                   3};
    shape_rounded(scene->canvas, bubble, RGB(0xdcf58a));
}

// Good mushrooms glint and poison bubbles, even in the dark.
static void draw_glints(const Scene *scene) {
    for (int i = 0; i < scene->wood->spot_count; i++) {
        uint32_t age = (scene->frame->now + (uint32_t)i * 370) % GLINT_MS;
        Rect at = mushroom_pose(scene->wood, i).picture;
        if (scene->forest->mushrooms[i] == MUSHROOM_POISON) draw_bubble(scene, at, age);
        if (!is_wanted(scene->forest->mushrooms[i]) || age > GLINT_MS / 4) continue;
        int size = 3 - sway(age * 24 / GLINT_MS, 3);
        canvas_fill(scene->canvas, (Rect){at.x + 3 - size, at.y + 2, 2 * size + 1, 1},
                    COLOUR_PAPER);
        canvas_fill(scene->canvas, (Rect){at.x + 3, at.y + 2 - size, 1, 2 * size + 1},
                    COLOUR_PAPER);
    }
}

// Beyond the lantern, a monster is only an eye.
static void draw_eyes(const Scene *scene) {
    for (int i = 0; i < scene->wood->lair_count; i++) {
        const Monster *monster = &scene->forest->monsters[i];
        ivec2s eye = rect_centre(scene->monsters[i].picture);
        vec2s offset = glms_vec2_sub(v2_from(eye), v2_from(rect_centre(scene->hero.picture)));
        float lit = (float)(scene->wood->hour->lantern - RING_WIDTH);
        if (monster->mood == RESTING || glms_vec2_norm(v2(offset.x, offset.y * 3 / 2)) < lit)
            continue;
        Rect white = {eye.x - 3 + 3 * monster->walker.facing.x, eye.y - 2, 7, 5};
        shape_rounded(scene->canvas, white,
                      monster->mood == CHASING ? RGB(0xf8755a) : RGB(0xfff08c));
        canvas_fill(scene->canvas, (Rect){white.x + 3, white.y + 1, 1, 3}, COLOUR_INK);
    }
}

void forest_draw_light(const Scene *scene) {
    const Hour *hour = scene->wood->hour;
    if (hour->lantern) {
        draw_lantern(scene);
        draw_eyes(scene);
    } else canvas_tint(scene->canvas, scene->visible, hour->light);
    if (!scene->wood->rules->is_woods) return;
    draw_motes(scene);
    draw_glints(scene);
}
