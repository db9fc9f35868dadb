// Trees and mountains, which are larger in play than their tiles, and stand among the figures.
#include "games/explore/scene.h"

#include "base/hash.h"
#include "gfx/shapes.h"

enum { MOST_ASTRAY = 3, SEE_THROUGH = 120, FRUITFUL_ONE_IN = 4 };

typedef struct {
    Tall kind;
    ivec2s foot;
    uint32_t luck;
} Standing;

static bool is_rock(Tall kind) {
    return kind >= TALL_MOUNTAIN && kind <= TALL_MESA;
}

// Each stands a little off the middle of its cell, so that a wood is no grid.
static Standing standing_at(const Scene *scene, const Layer *layer, ivec2s cell) {
    const Island *island = scene->island;
    Tall kind = island->talls[cells_get(&layer->cells, cell.x, cell.y) & TILE_ID];
    if (!kind) return (Standing){};
    uint32_t luck = hash_place(cell.x, cell.y);
    ivec2s foot = scene_layer_place(scene, layer, cell);
    foot.x += (int)(luck % (2 * MOST_ASTRAY + 1)) - MOST_ASTRAY;
    foot.y += FIGURE_SIZE / 2 - (int)(luck >> 8) % (MOST_ASTRAY + 1);
    return (Standing){kind, foot, luck >> 16};
}

void scene_draw_tall_shadow(const Scene *scene, const Layer *layer, ivec2s cell) {
    Standing tall = standing_at(scene, layer, cell);
    int width = is_rock(tall.kind) ? 52 : 36;
    if (tall.kind)
        shape_ellipse(scene->canvas,
                      (Rect){tall.foot.x - width / 2 + 6, tall.foot.y - 12, width, 14}, SHADOW);
}

// It is seen through while it would hide a thing. So is a tree for the walker, but not a mountain,
// which would look like a way on.
void scene_draw_tall(const Scene *scene, const Layer *layer, ivec2s cell) {
    Standing tall = standing_at(scene, layer, cell);
    if (!tall.kind) return;
    // The sheet begins with a tree in fruit, and goes on in the order of the kinds.
    bool has_fruit = tall.kind == TALL_TREE && tall.luck % FRUITFUL_ONE_IN == 0;
    ivec2s behind = cell_beside(cell, SIDE_UP);
    bool hides = island_cell(scene->island, behind).has_thing ||
                 (!is_rock(tall.kind) && iv2_equals(behind, scene->game->walker.cell));
    canvas_styled(scene->canvas, &scene->frame->art[SHEET_TALL].sprites[has_fruit ? 0 : tall.kind],
                  tall.foot.x - TALL_SIZE / 2, tall.foot.y - TALL_SIZE,
                  (Style){.tint = layer->tint, .fade = hides ? SEE_THROUGH : 0});
}
