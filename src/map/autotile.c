#include "map/autotile.h"

#include "base/hash.h"
#include "map/breakage.h"

// Whether a slope fills the edge or corner that looks back along `step`.
static bool slope_faces(const Map *map, Tile tile, ivec2s step) {
    vec2s nearest = v2(0.5F - 0.49F * (float)step.x, 0.5F - 0.49F * (float)step.y);
    return tile_meets(map, tile, (Box){nearest, nearest});
}

static bool counts_as(const TileKind *kind, const Terrain *terrain) {
    bool counts = kind->terrain == terrain;
    for (int i = 0; i < MAX_JOINS; i++)
        counts |= kind->joins[i] == terrain;
    return counts;
}

static bool joins(const Map *map, const Layer *layer, const Terrain *terrain, ivec2s at,
                  ivec2s step) {
    if (!rect_contains(layer->cells.area, at)) return !map->infinite;
    Tile tile = *cells_at(&layer->cells, at.x, at.y);
    const TileKind *kind = map_kind(map, tile);
    if (!kind || !counts_as(kind, terrain)) return false;
    return !HAS(RICH_MAPS) || !(kind->traits & TRAIT_SLOPE) || slope_faces(map, tile, step);
}

bool autotile_applies(const Layer *layer, const Terrain *terrain) {
    for (int i = 0; i < MAX_LAYER_TERRAINS && layer->terrains[i]; i++)
        if (layer->terrains[i] == terrain) return true;
    return terrain && terrain->is_assembled;
}

Tile autotile_pick(const Map *map, const Layer *layer, const uint8_t *broken, int x, int y) {
    static const ivec2s steps[8] = {{{0, -1}}, {{1, -1}}, {{1, 0}},  {{1, 1}},
                                    {{0, 1}},  {{-1, 1}}, {{-1, 0}}, {{-1, -1}}};
    Tile tile = cells_get(&layer->cells, x, y);
    const TileKind *kind = map_kind(map, tile);
    const Terrain *terrain = kind ? kind->terrain : nullptr;
    if (!terrain || !autotile_applies(layer, terrain)) return tile;
    int neighbours = 0;
    for (int i = 0; i < 8; i += terrain->has_corners ? 1 : 2) {
        ivec2s at = iv2(x + steps[i].x, y + steps[i].y);
        if (joins(map, layer, terrain, at, steps[i]) &&
            !(broken && breakage_has(map, layer, broken, at.x, at.y)))
            neighbours |= 1 << i;
    }
    int shape = terrain_shape(neighbours);
    uint32_t variants = terrain->variants[shape];
    return variants ? terrain->tiles[shape][hash_place(x, y) % variants] : tile;
}

static void retile(const Map *map, const Layer *layer, Rect area) {
    area = rect_intersect(area, layer->cells.area);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (*cells_at(&layer->cells, x, y))
                *cells_at(&layer->cells, x, y) = autotile_pick(map, layer, nullptr, x, y);
}

void autotile_set(const Map *map, const Layer *layer, int x, int y, Tile tile) {
    if (!rect_contains(layer->cells.area, iv2(x, y))) return;
    *cells_at(&layer->cells, x, y) = tile;
    retile(map, layer, (Rect){x - 1, y - 1, 3, 3});
}

void autotile_all(const Map *map, const Layer *layer) {
    retile(map, layer, layer->cells.area);
}

void autotile_map(const Map *map) {
    for (int i = 0; i < map->layer_count && map->terrains; i++)
        autotile_all(map, &map->layers[i]);
}
