#include "map/breakage.h"

#include "map/autotile.h"

#include <stdlib.h>

static bool is_breakable(const Map *map, const Layer *layer, Tile tile) {
    return HAS(RICH_MAPS) && layer_traits(map, layer, tile) & TRAIT_BREAKABLE;
}

void breakage_index(Map *map) {
    int before = 0;
    for (Layer *layer = map->layers; HAS(RICH_MAPS) && layer < map->layers + map->layer_count;
         layer++) {
        Buffer places = {};
        for (int32_t i = 0; i < layer->cells.area.width * layer->cells.area.height; i++)
            if (is_breakable(map, layer, layer->cells.tiles[i])) buffer_add(&places, &i, sizeof i);
        layer->breakables_before = before;
        layer->breakable_count = (int)(places.size / sizeof(int32_t));
        layer->breakables = (const void *)arena_take(&map->arena, &places);
        before += layer->breakable_count;
    }
}

size_t breakage_size(const Map *map) {
    if (!map->layer_count) return 0;
    const Layer *last = &map->layers[map->layer_count - 1];
    return (size_t)(last->breakables_before + last->breakable_count + 31) / 32 * 4;
}

static int compare_places(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

// Returns -1 for a cell that cannot break.
static int bit_of(const Map *map, const Layer *layer, int x, int y) {
    if (!is_breakable(map, layer, cells_get(&layer->cells, x, y))) return -1;
    int32_t place = (int32_t)(cells_at(&layer->cells, x, y) - layer->cells.tiles);
    const int32_t *found = bsearch(&place, layer->breakables, (size_t)layer->breakable_count,
                                   sizeof place, compare_places);
    return found ? layer->breakables_before + (int)(found - layer->breakables) : -1;
}

bool breakage_has(const Map *map, const Layer *layer, const uint8_t *broken, int x, int y) {
    int bit = bit_of(map, layer, x, y);
    return bit >= 0 && broken[bit / 8] >> bit % 8 & 1;
}

bool breakage_add(const Map *map, uint8_t *broken, int x, int y) {
    bool broke = false;
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        int bit = bit_of(map, layer, x, y);
        if (bit < 0 || broken[bit / 8] >> bit % 8 & 1) continue;
        broken[bit / 8] |= (uint8_t)(1 << bit % 8);
        broke = true;
    }
    return broke;
}

Tile breakage_tile(const Map *map, const Layer *layer, const uint8_t *broken, int x, int y) {
    if (breakage_has(map, layer, broken, x, y)) return 0;
    Tile tile = cells_get(&layer->cells, x, y);
    const TileKind *kind = map_kind(map, tile);
    bool may_change =
        kind && kind->terrain && (kind->terrain->may_break || layer->traits & TRAIT_BREAKABLE);
    return may_change ? autotile_pick(map, layer, broken, x, y) : tile;
}
