// Roofs, and the shadows of the houses under them.
#include "games/explore/scene.h"

static int lift_of(const Explore *game, int roof) {
    if (roof == game->rising.number) return game->rising.lift;
    return roof == game->settling.number ? game->settling.lift : 0;
}

// A roof rises a little as it fades.
void scene_draw_roof(const Scene *scene, const Layer *layer, ivec2s cell) {
    const Island *island = scene->island;
    if (!island->is_roof[layer - scene->frame->level->layers]) return;
    Tile tile = cells_get(&layer->cells, cell.x, cell.y);
    const TileKind *kind = map_kind(&island->scenery, tile);
    if (!kind) return;
    int lift = lift_of(scene->game, island_cell(island, cell).roof);
    Rect place = scene_tile_place(scene, kind, scene_layer_place(scene, layer, cell));
    map_draw_tile(scene->canvas, &island->scenery, kind, tile & ~TILE_ID,
                  rect_move(place, 0, -lift * lift / LIFT_TICKS),
                  colour_fade(layer->tint, 255 - 255 * lift / LIFT_TICKS), scene->frame->now);
}

// Under a roof, or in the wall below its eaves.
static bool is_house(const Island *island, ivec2s cell) {
    Cell own = island_cell(island, cell);
    Cell above = island_cell(island, cell_beside(cell, SIDE_UP));
    return own.roof || (own.ground == GROUND_SOLID && above.roof);
}

// The sun is in the north-west, so a shadow lies along the east side and at the foot of the front.
static void draw_house_shadow(const Scene *scene, ivec2s cell) {
    const Island *island = scene->island;
    ivec2s pitch = island->pitch;
    Rect place = {cell.x * pitch.x, cell.y * pitch.y, pitch.x, pitch.y};
    int reach = pitch.x / 2;
    int foot = pitch.y / 8;
    bool has_corner = is_house(island, iv2(cell.x - 1, cell.y - 1));
    if (is_house(island, cell_beside(cell, SIDE_LEFT))) {
        int slant = has_corner ? 0 : int_min(reach, pitch.y);
        for (int y = 0; y < slant; y++)
            canvas_fill(scene->canvas, (Rect){place.x, place.y + y, y, 1}, SHADOW);
        canvas_fill(scene->canvas, (Rect){place.x, place.y + slant, reach, pitch.y - slant},
                    SHADOW);
    } else if (is_house(island, cell_beside(cell, SIDE_UP)))
        canvas_fill(scene->canvas, (Rect){place.x, place.y, pitch.x, foot}, SHADOW);
    else if (has_corner) canvas_fill(scene->canvas, (Rect){place.x, place.y, reach, foot}, SHADOW);
}

void scene_draw_house_shadows(const Scene *scene, Rect cells) {
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (!is_house(scene->island, iv2(x, y))) draw_house_shadow(scene, iv2(x, y));
}
