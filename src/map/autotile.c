#include "map/autotile.h"

#include "base/hash.h"
#include "base/string.h"
#include "map/fields.h"

#include <stdlib.h>

// A Wang id lists the colours clockwise from the top, edges and corners in turn.
static int mask_of(const char *wang_id) {
    int mask = 0;
    for (int i = 0; i < 8 && *wang_id; i++) {
        char *end = NULL;
        if (strtol(wang_id, &end, 10) == 1 && i % 2 == 0) mask |= 1 << i / 2;
        wang_id = end + (*end == ',');
    }
    return mask;
}

static void add_tile(Terrain *terrain, const Map *map, const Tileset *tileset, int id, int mask) {
    Tile tile = tileset->first + (Tile)id;
    const TileKind *kind = map_kind(map, tile);
    if (kind && kind->tileset == tileset && terrain->variants[mask] < MAX_VARIANTS)
        terrain->tiles[mask][terrain->variants[mask]++] = tile;
}

static void add_wang_set(Terrain *terrain, const Map *map, const Tileset *tileset,
                         const Node *set) {
    Error ignored = {0}; // an entry that names no tile adds nothing
    EACH_CHILD (entry, set, "wangtile") {
        int id = field_int(entry, "tileid", (Range){TILE_ID, 0, TILE_ID}, &ignored);
        add_tile(terrain, map, tileset, id, mask_of(field_text(entry, "wangid", "")));
    }
    for (const TileKind *kind = tileset->tiles; kind < tileset->tiles + tileset->count; kind++)
        if (string_is(property_text(property_find(kind->node, "lone")), node_get(set, "name")))
            add_tile(terrain, map, tileset, kind->id, 0);
}

bool terrain_find(Terrain *terrain, const Map *map, const char *name) {
    *terrain = (Terrain){0};
    for (int i = 0; i < map->tileset_count; i++) {
        const Tileset *tileset = map->tilesets[i];
        EACH_CHILD (set, node_child(tileset->node, "wangsets"), "wangset") {
            if (!tileset->first || !string_is(node_get(set, "name"), name)) continue;
            add_wang_set(terrain, map, tileset, set);
            return true;
        }
    }
    return false;
}

bool terrain_has(const Terrain *terrain, Tile tile) {
    for (int mask = 0; tile && mask < TERRAIN_SHAPES; mask++)
        for (int i = 0; i < terrain->variants[mask]; i++)
            if (terrain->tiles[mask][i] == (tile & TILE_ID)) return true;
    return false;
}

static int joins(const Cells *cells, const Terrain *terrain, int x, int y) {
    return !rect_contains(cells->area, iv2(x, y)) || terrain_has(terrain, *cells_at(cells, x, y));
}

static void retile(const Cells *cells, const Terrain *terrain, int x, int y) {
    if (!terrain_has(terrain, cells_get(cells, x, y))) return;
    int mask = joins(cells, terrain, x, y - 1) | joins(cells, terrain, x + 1, y) << 1 |
               joins(cells, terrain, x, y + 1) << 2 | joins(cells, terrain, x - 1, y) << 3;
    uint32_t variants = (uint32_t)terrain->variants[mask];
    if (variants) *cells_at(cells, x, y) = terrain->tiles[mask][hash_place(x, y) % variants];
}

void autotile_set(const Cells *cells, const Terrain *terrain, int x, int y, Tile tile) {
    if (!rect_contains(cells->area, iv2(x, y))) return;
    *cells_at(cells, x, y) = tile;
    retile(cells, terrain, x, y);
    retile(cells, terrain, x, y - 1);
    retile(cells, terrain, x + 1, y);
    retile(cells, terrain, x, y + 1);
    retile(cells, terrain, x - 1, y);
}

void autotile_all(const Cells *cells, const Terrain *terrain) {
    Rect area = cells->area;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            retile(cells, terrain, x, y);
}
