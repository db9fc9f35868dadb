#include "map/terrain.h"

#include "base/string.h"
#include "map/fields.h"

#include <stdlib.h>
#include <string.h>

// Whether a list with commas between its names has this one. The list may be nullptr.
static bool is_listed(const char *name, const char *list) {
    size_t length = strlen(name);
    for (const char *at = list; at; at = strchr(at, ',')) {
        if (*at == ',') at += strspn(at, ", ");
        if (strncmp(at, name, length) == 0 && strchr(",", at[length + strspn(at + length, " ")]))
            return true;
    }
    return false;
}

static bool names(const TileKind *kind, const char *property, const Terrain *terrain) {
    return is_listed(terrain->name, property_text(property_given(kind->node, property)));
}

Terrain *terrain_new(Map *map, const char *name, const Tileset *tileset) {
    Terrain **last = &map->terrains;
    while (*last)
        last = &(*last)->next;
    Terrain *terrain = *last = arena_new(&map->tile_arena, 1, sizeof *terrain);
    terrain->name = name;
    terrain->tileset = tileset;
    return terrain;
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
        int slot = 0;
        while (slot < MAX_JOINS - 1 && kind->joins[slot] && kind->joins[slot] != terrain)
            slot++;
        kind->joins[slot] = terrain;
        terrain->may_break |= (kind->traits & TRAIT_BREAKABLE) != 0;
    }
}

void terrain_read_wang_id(const char *text, uint8_t colours[8]) {
    // Before Tiled 1.5, it was eight hexadecimal digits, read from the right.
    bool is_packed = strncmp(text, "0x", 2) == 0;
    for (int i = 0; i < 8; i++) {
        char *end = nullptr;
        unsigned long number = strtoul(text, &end, is_packed ? 16 : 10);
        colours[i] = (uint8_t)(is_packed ? number >> 4 * i & 0xf : number);
        if (!is_packed) text = end + (*end == ',');
    }
}

static int shape_of(const char *wang_id, const Terrain *terrain) {
    uint8_t colours[8];
    terrain_read_wang_id(wang_id, colours);
    int neighbours = 0;
    for (int i = 0; i < 8; i++)
        neighbours |= (colours[i] == 1) << i;
    return terrain_shape(terrain->has_corners ? neighbours : neighbours & JOINS_SIDES);
}

static void add_from(Terrain *terrain, const Map *map, const Tileset *tileset, int id, int shape) {
    const TileKind *kind = map_kind(map, tileset->first + (Tile)id);
    if (kind && kind->tileset == tileset)
        terrain_add(terrain, map, tileset->first + (Tile)id, shape);
}

static Terrain *read_wang_set(Map *map, const Tileset *tileset, const Node *set) {
    Terrain *terrain = terrain_new(map, node_get(set, "name"), tileset);
    terrain->has_corners = string_is(node_get(set, "type"), "mixed");
    Error ignored = {}; // an entry that names no tile adds nothing
    EACH_CHILD (entry, set, "wangtile") {
        int id = field_int(entry, "tileid", (Range){TILE_ID, 0, TILE_ID}, &ignored);
        add_from(terrain, map, tileset, id, shape_of(field_text(entry, "wangid", ""), terrain));
    }
    for (const TileKind *kind = tileset->tiles; kind < tileset->tiles + tileset->count; kind++)
        if (names(kind, "lone", terrain)) add_from(terrain, map, tileset, kind->id, 0);
    for (int i = 0; i < map->tileset_count; i++)
        terrain_gather_joiners(terrain, map->tilesets[i]);
    return terrain;
}

const Terrain *terrain_from_wang_set(Map *map, const char *name) {
    for (const Terrain *known = map->terrains; known; known = known->next)
        if (!known->is_assembled && string_is(known->name, name)) return known;
    for (int i = 0; i < map->tileset_count; i++) {
        const Tileset *tileset = map->tilesets[i];
        EACH_CHILD (set, node_child(tileset->node, "wangsets"), "wangset") {
            if (tileset->first && string_is(node_get(set, "name"), name))
                return read_wang_set(map, tileset, set);
        }
    }
    return nullptr;
}
