#include "studio/patch.h"

#include "base/busy.h"
#include "base/hash.h"
#include "base/memory.h"
#include "map/fields.h"

#include <stdlib.h>
#include <string.h>

static size_t tile_count(const Patch *patch) {
    return (size_t)patch->planes * (size_t)patch->size.x * (size_t)patch->size.y;
}

static uint32_t *keys_of(const Patch *patch) {
    return patch->tiles + tile_count(patch);
}

static uint32_t key_of(const Layer *layer) {
    const char *text = field_text(layer->node, "id", field_text(layer->node, "name", ""));
    return hash_bytes(text, strlen(text));
}

static Patch patch_like(Patch model, ivec2s size) {
    Patch patch = model;
    patch.size = size;
    patch.tiles = memory_new(tile_count(&patch) + (size_t)patch.planes, sizeof(Tile));
    if (model.tiles) memcpy(keys_of(&patch), keys_of(&model), (size_t)patch.planes * sizeof(Tile));
    return patch;
}

Patch patch_new(ivec2s size) {
    return patch_like((Patch){.planes = 1}, size);
}

Patch patch_of(Tile tile) {
    Patch patch = patch_new(iv2(1, 1));
    *patch.tiles = tile;
    return patch;
}

Patch patch_from_map(const Map *map, const Layer *layer, Rect cells) {
    Patch patch = {.planes = layer ? 1 : map->layer_count, .has_all_layers = !layer};
    busy_with("Copying", 0, (int64_t)cells.width * cells.height * patch.planes);
    if (rect_is_empty(cells) ||
        (int64_t)cells.width * cells.height * patch.planes > MAX_PATCH_CELLS)
        return (Patch){};
    patch = patch_like(patch, iv2(cells.width, cells.height));
    for (int plane = 0; plane < patch.planes; plane++) {
        const Layer *from = layer ? layer : &map->layers[plane];
        keys_of(&patch)[plane] = key_of(from);
        for (int y = 0; y < cells.height && (layer || from->visible); y++)
            for (int x = 0; x < cells.width; x++)
                *patch_at(&patch, plane, x, y) = cells_get(&from->cells, cells.x + x, cells.y + y);
    }
    return patch;
}

int patch_plane_for(const Patch *patch, const Map *map, int layer) {
    if (!patch->has_all_layers) return 0;
    uint32_t key = key_of(&map->layers[layer]);
    // Layers with no id may share a name, and then they go by their order.
    int skipped = 0;
    for (int i = 0; i < layer; i++)
        skipped += key_of(&map->layers[i]) == key;
    for (int plane = 0; plane < patch->planes; plane++)
        if (keys_of(patch)[plane] == key && !skipped--) return plane;
    return -1;
}

Patch patch_copy(const Patch *patch) {
    Patch copy = patch_like(*patch, patch->size);
    if (patch->tiles) memcpy(copy.tiles, patch->tiles, tile_count(patch) * sizeof(Tile));
    return copy;
}

void patch_replace(Patch *patch, Patch fresh) {
    free(patch->tiles);
    *patch = fresh;
}

// A quarter turn is a flip about the diagonal, which swaps the other two, and then one of those.
Tile tile_turned(Tile tile, Turn turn) {
    if (turn >= TURN_RIGHT) {
        bool differ = !(tile & TILE_FLIP_X) != !(tile & TILE_FLIP_Y);
        tile ^= TILE_FLIP_DIAGONAL | (differ ? TILE_FLIP_X | TILE_FLIP_Y : 0);
    }
    return tile ^ (turn == TURN_MIRROR || turn == TURN_RIGHT ? TILE_FLIP_X : TILE_FLIP_Y);
}

// Terrains choose their own pictures, so they only change places.
static Tile picture_turned(const Map *map, Tile tile, Turn turn) {
    const TileKind *kind = map_kind(map, tile);
    return !kind || kind->overlay || kind->terrain ? tile : tile_turned(tile, turn);
}

static int along(int index, int length, bool backwards) {
    return backwards ? length - 1 - index : index;
}

void patch_turn(Patch *patch, const Map *map, Turn turn) {
    // On an isometric map, the screen's axes are the diagonals of the cells.
    bool is_slanted = map->grid.orientation == ISOMETRIC;
    bool swaps = is_slanted || turn >= TURN_RIGHT;
    bool back_x = is_slanted ? turn == TURN_UPSIDE_DOWN : turn == TURN_MIRROR || turn == TURN_RIGHT;
    bool back_y = turn == TURN_UPSIDE_DOWN || turn == TURN_LEFT;
    Patch turned = patch_like(*patch, swaps ? iv2(patch->size.y, patch->size.x) : patch->size);
    for (int plane = 0; plane < patch->planes; plane++)
        for (int y = 0; y < turned.size.y; y++)
            for (int x = 0; x < turned.size.x; x++)
                *patch_at(&turned, plane, along(x, turned.size.x, back_x),
                          along(y, turned.size.y, back_y)) =
                    picture_turned(map, *patch_at(patch, plane, swaps ? y : x, swaps ? x : y),
                                   turn);
    patch_replace(patch, turned);
}

bool patch_suits(const Patch *patch, const Map *map) {
    for (size_t i = 0; i < tile_count(patch); i++) {
        Tile id = patch->tiles[i] & TILE_ID;
        if (id && (!map_kind(map, id) || tile_id_of(map_kind(map, id)) != id)) return false;
    }
    return true;
}
