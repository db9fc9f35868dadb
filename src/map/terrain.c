#include "map/terrain.h"

#include "base/string.h"
#include "map/fields.h"

#include <stdlib.h>

static bool names(const TileKind *kind, const char *property, const Terrain *terrain) {
    return string_is(property_text(property_find(kind->node, property)), terrain->name);
}

void terrain_add(Terrain *terrain, const Map *map, Tile tile, int shape) {
    TileKind *kind = (TileKind *)map_kind(map, tile);
    kind->terrain = terrain;
    terrain->may_break |= (kind->traits & TRAIT_BREAKABLE) != 0;
    if (terrain->variants[shape] < MAX_VARIANTS)
        terrain->tiles[shape][terrain->variants[shape]++] = tile;
}

void terrain_gather_joiners(Terrain *terrain, const Tileset *tileset) {
    for (TileKind *kind = tileset->tiles; kind < tileset->tiles + tileset->count; kind++) {
        if (!names(kind, "joins", terrain)) continue;
        kind->joins = terrain;
        terrain->may_break |= (kind->traits & TRAIT_BREAKABLE) != 0;
    }
}

static int shape_of(const char *wang_id, const Terrain *terrain) {
    int neighbours = 0;
    for (int i = 0; i < 8 && *wang_id; i++) {
        char *end = NULL;
        if (strtol(wang_id, &end, 10) == 1) neighbours |= 1 << i;
        wang_id = end + (*end == ',');
    }
    return terrain_shape(terrain->has_corners ? neighbours : neighbours & JOINS_SIDES);
}

static void add_from(Terrain *terrain, const Map *map, const Tileset *tileset, int id, int shape) {
    const TileKind *kind = map_kind(map, tileset->first + (Tile)id);
    if (kind && kind->tileset == tileset)
        terrain_add(terrain, map, tileset->first + (Tile)id, shape);
}

static Terrain *read_wang_set(Map *map, const Tileset *tileset, const Node *set) {
    Terrain *terrain = arena_new(&map->arena, 1, sizeof *terrain);
    terrain->name = node_get(set, "name");
    terrain->has_corners = string_is(node_get(set, "type"), "mixed");
    Error ignored = {0}; // an entry that names no tile adds nothing
    EACH_CHILD (entry, set, "wangtile") {
        int id = field_int(entry, "tileid", (Range){TILE_ID, 0, TILE_ID}, &ignored);
        add_from(terrain, map, tileset, id, shape_of(field_text(entry, "wangid", ""), terrain));
    }
    for (const TileKind *kind = tileset->tiles; kind < tileset->tiles + tileset->count; kind++)
        if (names(kind, "lone", terrain)) add_from(terrain, map, tileset, kind->id, 0);
    terrain_gather_joiners(terrain, tileset);
    return terrain;
}

const Terrain *terrain_from_wang_set(Map *map, const char *name) {
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        if (layer->terrain && string_is(layer->terrain->name, name)) return layer->terrain;
    for (int i = 0; i < map->tileset_count; i++) {
        const Tileset *tileset = map->tilesets[i];
        EACH_CHILD (set, node_child(tileset->node, "wangsets"), "wangset") {
            if (tileset->first && string_is(node_get(set, "name"), name))
                return read_wang_set(map, tileset, set);
        }
    }
    return NULL;
}
