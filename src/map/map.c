#include "map/map.h"

#include "base/memory.h"

#include <string.h>

Map map_new(int width, int height, ivec2s tile_size, int layer_count) {
    Map map = {.width = width,
               .height = height,
               .tile_size = tile_size,
               .layers = memory_new((size_t)layer_count, sizeof(Layer)),
               .layer_count = layer_count};
    for (int i = 0; i < layer_count; i++)
        map.layers[i] =
            (Layer){width, height, memory_new((size_t)width * (size_t)height, sizeof(Tile))};
    return map;
}

static void tileset_free(Tileset *tileset) {
    sheet_free(&tileset->sheet);
    free(tileset->flags);
}

void map_free(Map *map) {
    for (int i = 0; i < map->layer_count; i++)
        free(map->layers[i].cells);
    free(map->layers);
    free(map->objects);
    tileset_free(&map->tileset);
    *map = (Map){0};
}

void map_set_tileset(Map *map, Sheet sheet) {
    tileset_free(&map->tileset);
    map->tileset = (Tileset){sheet, memory_new((size_t)sheet.count, 1)};
}

void map_add_object(Map *map, MapObject object) {
    size_t count = (size_t)map->object_count++;
    bool full = (count & (count - 1)) == 0; // the room doubles at each power of two
    if (full) map->objects = memory_resize(map->objects, count ? 2 * count : 1, sizeof object);
    map->objects[count] = object;
}

const MapObject *map_next_object(const Map *map, const char *type, const MapObject *previous) {
    for (ptrdiff_t i = previous ? previous - map->objects + 1 : 0; i < map->object_count; i++)
        if (strcmp(map->objects[i].type, type) == 0) return &map->objects[i];
    return NULL;
}

int map_count_objects(const Map *map, const char *type) {
    int count = 0;
    for (const MapObject *object = NULL; (object = map_next_object(map, type, object));)
        count++;
    return count;
}

bool map_is_solid(const Map *map, int x, int y) {
    for (int i = 0; i < map->layer_count; i++) {
        const Layer *layer = &map->layers[i];
        Tile tile = layer_contains(layer, x, y) ? *layer_at(layer, x, y) : 0;
        if (tile && map->tileset.flags[tile - 1] & TILE_SOLID) return true;
    }
    return false;
}
