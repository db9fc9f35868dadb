#include "map/autotile.h"

#include "base/hash.h"

bool terrain_has(Terrain terrain, Tile tile) {
    return tile - terrain.first < (Tile)(terrain.variants * TERRAIN_TILES);
}

static int joins(const Layer *layer, Terrain terrain, int x, int y) {
    return !layer_contains(layer, x, y) || terrain_has(terrain, *layer_at(layer, x, y));
}

static void retile(Layer *layer, Terrain terrain, int x, int y) {
    // By mask: 1 for a wall above, 2 right, 4 below and 8 left.
    static const uint8_t tiles[] = {0, 12, 1, 13, 4, 8, 5, 9, 3, 15, 2, 14, 7, 11, 6, 10};
    if (!layer_contains(layer, x, y) || !joins(layer, terrain, x, y)) return;
    int mask = joins(layer, terrain, x, y - 1) | joins(layer, terrain, x + 1, y) << 1 |
               joins(layer, terrain, x, y + 1) << 2 | joins(layer, terrain, x - 1, y) << 3;
    Tile variant = hash_place(x, y) % (Tile)terrain.variants;
    *layer_at(layer, x, y) = terrain.first + variant * TERRAIN_TILES + tiles[mask];
}

void autotile_set(Layer *layer, Terrain terrain, int x, int y, Tile tile) {
    if (!layer_contains(layer, x, y)) return;
    *layer_at(layer, x, y) = tile;
    retile(layer, terrain, x, y);
    retile(layer, terrain, x, y - 1);
    retile(layer, terrain, x + 1, y);
    retile(layer, terrain, x, y + 1);
    retile(layer, terrain, x - 1, y);
}

void autotile_all(Layer *layer, Terrain terrain) {
    for (int y = 0; y < layer->height; y++)
        for (int x = 0; x < layer->width; x++)
            retile(layer, terrain, x, y);
}
