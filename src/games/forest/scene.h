// What the files that draw the forest share.
#pragma once

#include "games/forest/state.h"

enum { HUD_HEIGHT = 15 };

// Someone who walks, as they are drawn in this frame.
typedef struct {
    vec2s place;
    ivec2s foot; // in the map's pixels, as is the picture
    Rect picture;
} Pose;

typedef struct {
    Canvas *canvas;
    const Frame *frame;
    const Forest *forest;
    const Wood *wood;
    Rect visible;
    Pose hero, monsters[MOST_MONSTERS];
} Scene;

typedef enum { SHADOW_SMALL, SHADOW_MIDDLING, SHADOW_LARGE } Shadow;

// draw_ground.c
void forest_bake(Map *level, const Sheet *art, const Theme *theme);
void forest_draw_ground(const Scene *scene);
void forest_draw_shadow(Canvas *canvas, const Frame *frame, Shadow size, ivec2s foot);

// draw_watch.c: what monsters sense and mean to do.
void forest_draw_senses(const Scene *scene);
void forest_draw_lasers(const Scene *scene);
void forest_draw_marks(const Scene *scene);

// draw_light.c
void forest_draw_light(const Scene *scene);

// draw_debug.c
void forest_draw_debug(const Scene *scene);

// hud.c
void forest_draw_pointers(const Scene *scene);
// This and the minimap are in the view's pixels, and all else is in the map's.
void forest_draw_hud(const Scene *scene);

// minimap.c
void forest_draw_minimap(const Scene *scene);

static inline Rect scene_below_hud(const Scene *scene) {
    Rect seen = scene->visible;
    return (Rect){seen.x, seen.y + HUD_HEIGHT, seen.width, seen.height - HUD_HEIGHT};
}

// All that the camera may show. The woods go on for a tree's height above their top corner.
static inline Rect wood_extent(const Wood *wood) {
    int headroom = wood->rules->is_woods ? 48 : 0;
    return (Rect){0, -headroom, wood->bounds.width, wood->bounds.height + headroom};
}

static inline Pose pose_at(const Wood *wood, const Shape *shape, vec2s place) {
    vec2s on_screen = wood_on_screen(wood, place);
    ivec2s corner = nearest_pixel(glms_vec2_divs(shape_corner(shape, on_screen), UNITS_PER_PIXEL));
    ivec2s size = nearest_pixel(glms_vec2_divs(shape->size, UNITS_PER_PIXEL));
    // In the woods a place is the middle of the feet, and in the field their front.
    Rect picture = {corner.x, corner.y + (wood->rules->is_woods ? 3 : 0), size.x, size.y};
    return (Pose){place, iv2(corner.x + size.x / 2, corner.y + size.y), picture};
}

static inline Pose mushroom_pose(const Wood *wood, int spot) {
    return pose_at(wood, &wood->rules->mushroom, wood->spots[spot].place);
}
