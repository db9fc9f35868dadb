// What the files that draw a frame share.
#pragma once

#include "games/explore/state.h"

enum { SHEET_WALKER, SHEET_THINGS, SHEET_EXTRAS, SHEET_TALL };

enum {
    EXTRA_SAILING,
    EXTRA_OPEN_TREASURE = 3,
    EXTRA_OPEN_CHEST,
    EXTRA_PEDESTAL,
    EXTRA_SHADOW,
    EXTRA_BUBBLE,
    EXTRA_COIN,
};

enum { HUD_MARGIN = 4 };

#define SHADOW colour_fade(RGB(0x1c2450), 64)
#define CLOUD RGB(0xdcf0ff)
#define CLOUD_SHADE RGB(0xb5dcff)
#define PARCHMENT RGB(0xfbe9bb)
#define OLD_PARCHMENT RGB(0xecc584)
#define WOOD RGB(0xa3653a)
#define SEPIA RGB(0x4f2b2b)

typedef struct {
    Canvas *canvas;
    const Frame *frame;
    const Explore *game;
    const Island *island;
    ivec2s walker; // the middle of their picture, in the island's pixels
} Scene;

static inline const Sprite *scene_extra(const Scene *scene, int extra) {
    return &scene->frame->art[SHEET_EXTRAS].sprites[extra];
}

// draw.c
void explore_draw(Canvas *canvas, const Frame *frame);
// Draws the layers of the scenery from one up to, but not including, another.
void scene_draw_layers(const Scene *scene, int from, int until);
// The middle of a cell, as a layer's offset moves it.
ivec2s scene_layer_place(const Scene *scene, const Layer *layer, ivec2s cell);
// Calls it for each tile in those cells, a visible layer at a time.
typedef void CellDrawer(const Scene *scene, const Layer *layer, ivec2s cell);
void scene_draw_cells(const Scene *scene, Rect cells, CellDrawer *draw);

// draw_tall.c and draw_roofs.c
CellDrawer scene_draw_tall, scene_draw_tall_shadow, scene_draw_roof;
void scene_draw_house_shadows(const Scene *scene, Rect cells);

// draw_figures.c
// Where a tile stands whose cell has this middle.
Rect scene_tile_place(const Scene *scene, const TileKind *kind, ivec2s middle);
void scene_draw_figures(const Scene *scene, Rect cells);
void scene_draw_portrait(const Scene *scene, const Thing *thing, Rect place, Colour tint);

// fog.c
size_t fog_scratch_size(const Island *island);
// Draws all that is visible as it looks from afar, and returns the part that is within sight.
Rect fog_begin(const Scene *scene);
// Brings that back over the edges of what has been drawn since.
void fog_end(const Scene *scene);

// draw_map.c and hud.c
void scene_draw_small_map(const Scene *scene);
void scene_draw_large_map(const Scene *scene);
// `walker_y` is how far down the view they are.
void scene_draw_hud(const Scene *scene, int walker_y);
