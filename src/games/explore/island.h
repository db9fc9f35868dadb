// What Explore works out from a level, once. Places are the map's own cells.
#pragma once

#include "physics/flood.h"
#include "play/game.h"

enum { MAX_ISLAND_SIDE = 4096, MAX_SIGHT = 32 };
enum { MAX_FINDS = 8, MAX_BOATS = 64, MAX_CHESTS = 4096, MAX_OF_A_ROLE = 1 << 18 };
enum { VIEW_WIDTH = 416, VIEW_HEIGHT = 320, FIGURE_SIZE = 32, TALL_SIZE = 64 };

typedef enum {
    ROLE_NONE,
    ROLE_START,
    ROLE_BOAT,
    // The rest stand in the way, and are met by walking into them.
    ROLE_TREASURE,
    ROLE_FIND,
    ROLE_CHEST,
    ROLE_SIGN,
    ROLE_VILLAGER,
    ROLE_ANIMAL,
    ROLE_COUNT,
} Role;

// A tile or an object that has a role.
typedef struct {
    Role role;
    int number; // among those of its role
    ivec2s cell;
    const TileKind *kind; // or nullptr, for an object that is only a shape
    Tile flips;
    const MapObject *object; // or nullptr, for a tile
} Thing;

typedef enum { GROUND_OPEN, GROUND_ROAD, GROUND_WATER, GROUND_SOLID } Ground;

typedef struct {
    uint8_t ground : 7;
    bool has_thing : 1;
    uint8_t land;  // shared by cells that are a walk apart, if a goal is beside any of them
    uint16_t roof; // shared by the cells under one roof and in its doorways, or zero
} Cell;

// What a tile's "tall" property may name.
#define TALL_WORDS "none tree pine snowy_pine palm mountain crag peak mesa lighthouse"
typedef enum : uint8_t { TALL_NONE, TALL_TREE, TALL_MOUNTAIN = 5, TALL_MESA = 8 } Tall;

typedef enum { FOG_SPECKLED, FOG_TERRAIN } Fog;

typedef struct {
    Rect area;
    Cell *cells;
    Thing *things; // that stand in the way, in the order of their cells
    int thing_count;
    int counts[ROLE_COUNT];
    Thing start, treasure, finds[MAX_FINDS], boats[MAX_BOATS + 1];

    const char *title;
    const Tune *tune;
    int sight; // in cells
    Fog fog;

    Map scenery;   // the level, less its things, roofs and tall tiles, which the game draws itself
    int base;      // the layer of terrain
    bool *is_roof; // for each layer
    Tall *talls;   // for each tile
    double zoom;   // which brings cells near to the size of the walker
    ivec2s pitch;  // a cell's size at that zoom

    Sprite veil;   // as opaque as the fog is thick, round a walker in its middle
    Sprite clouds; // which repeat
    Sprite relief; // of those: the more opaque, the thicker the fog must be to show there

    Sprite minimap; // a pixel a patch
    int patch;      // the side of one, in cells
    int dry_patches;
} Island;

static inline const Island *island_of(const Map *level) {
    return level->notes;
}

// The cell must be within the area.
static inline ptrdiff_t island_index(const Island *island, ivec2s cell) {
    return (ptrdiff_t)(cell.y - island->area.y) * island->area.width + (cell.x - island->area.x);
}

// All beyond the area is solid.
static inline Cell island_cell(const Island *island, ivec2s cell) {
    return rect_contains(island->area, cell) ? island->cells[island_index(island, cell)]
                                             : (Cell){GROUND_SOLID};
}

static inline bool cell_blocks(Cell cell) {
    return cell.ground == GROUND_SOLID || cell.has_thing;
}

static inline bool cell_is_walkable(Cell cell) {
    return !cell_blocks(cell) && cell.ground != GROUND_WATER;
}

static inline Rect square_round(ivec2s middle, int reach) {
    return rect_grow((Rect){middle.x, middle.y, 1, 1}, reach);
}

// island.c
bool explore_accepts(Map *level, Error *error);

// things.c
Role tile_role(const TileKind *kind);
Role object_role(const MapObject *object);
bool island_gather_things(Island *island, Map *level, Error *error);
// nullptr if nothing stands there.
const Thing *island_thing_at(const Island *island, ivec2s cell);
// Its property of that name, or the fallback if that is missing or empty.
const char *thing_text(const Thing *thing, const char *name, const char *fallback);
const char *thing_name(const Thing *thing);

// regions.c
void island_number_roofs(Island *island, const Map *level);
void island_number_lands(Island *island);
// The goal is a find or the treasure.
bool island_can_walk(const Island *island, ivec2s from, const Thing *goal);

// scenery.c, fog.c and minimap.c
bool island_set_scenery(Island *island, Map *level, Error *error);
void island_weave_fog(Island *island, Arena *arena);
void island_paint_minimap(Island *island, Map *level);
