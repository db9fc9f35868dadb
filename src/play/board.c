#include "play/board.h"

#include "map/fields.h"
#include "map/grid.h"

static Tile tile_on(const Layer *layer, ivec2s cell) {
    bool counts = layer->kind == LAYER_TILES && !layer->is_scenery;
    return counts ? cells_get(&layer->cells, cell.x, cell.y) : 0;
}

int board_traits(const Map *level, ivec2s cell) {
    int traits = 0;
    for (int i = 0; i < level->layer_count; i++)
        traits |= layer_traits(level, &level->layers[i], tile_on(&level->layers[i], cell));
    return traits;
}

bool board_has(const Map *level, ivec2s cell, const char *word) {
    for (int i = 0; i < level->layer_count; i++) {
        const TileKind *kind = map_kind(level, tile_on(&level->layers[i], cell));
        if (kind && node_is_marked(kind->node, word)) return true;
    }
    return false;
}

ivec2s board_cell(const Map *level, vec2s place) {
    return grid_cell_under(&level->grid, (Point){place.x, place.y});
}

vec2s board_centre(const Map *level, ivec2s cell) {
    Point centre = grid_centre(&level->grid, cell);
    return v2((float)centre.x, (float)centre.y);
}

int board_find(const Map *level, const char *type, ivec2s *cells, int most) {
    int count = 0;
    for (const MapObject *each = nullptr; (each = map_next_object(level, type, each)); count++)
        if (count < most) cells[count] = board_cell(level, box_centre(each->box));
    return count;
}
