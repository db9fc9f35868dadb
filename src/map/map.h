// The one model of a level: layers of tiles, and objects placed over them.
#pragma once

#include "gfx/sprite.h"

// Zero is no tile, and 1 is the first sprite of the tileset's sheet.
typedef uint32_t Tile;

enum { TILE_SOLID = 1 };

typedef struct {
    Sheet sheet;
    uint8_t *flags; // one a sprite
} Tileset;

typedef struct {
    int width, height; // in cells
    Tile *cells;       // row after row
} Layer;

// Something that a game places or starts from.
typedef struct {
    const char *type;
    vec2s position; // of its top left
    int variant;
} MapObject;

typedef struct {
    int width, height; // in cells
    ivec2s tile_size;
    Tileset tileset;
    Layer *layers; // back to front
    int layer_count;
    MapObject *objects;
    int object_count;
} Map;

// A map of empty layers, with no tileset yet.
Map map_new(int width, int height, ivec2s tile_size, int layer_count);
void map_free(Map *map);

// The map takes over the sheet. No tile has any flag yet.
void map_set_tileset(Map *map, Sheet sheet);
void map_add_object(Map *map, MapObject object);

// The first object of a type after `previous`, or from the start if that is NULL.
const MapObject *map_next_object(const Map *map, const char *type, const MapObject *previous);
int map_count_objects(const Map *map, const char *type);

static inline ivec2s map_pixel_size(const Map *map) {
    return iv2(map->width * map->tile_size.x, map->height * map->tile_size.y);
}

static inline bool layer_contains(const Layer *layer, int x, int y) {
    return rect_contains((Rect){0, 0, layer->width, layer->height}, iv2(x, y));
}

static inline Tile *layer_at(const Layer *layer, int x, int y) {
    return &layer->cells[(ptrdiff_t)y * layer->width + x];
}

// Whether any layer has a solid tile in the cell. Beyond the map, nothing is solid.
bool map_is_solid(const Map *map, int x, int y);
