// A random island while it is being made, in the cells of blank.tmx.
#pragma once

#include "base/random.h"
#include "games/explore/state.h"

enum { PLOT_SIDE = 64, PLOT_CELLS = PLOT_SIDE * PLOT_SIDE };
enum { VILLAGES = 3, HOUSES = 3, CHESTS = 6 };

// Ids in the cells of that map.
// clang-format off
enum {
    SEA = 1, SHALLOWS, SAND, DESERT, MARSH, SOIL, GRASS, MOOR, ROCK, SNOW, MEADOW, COBBLES,
    RIVER = 25, MOUTH = 41, BRIDGE_ACROSS = 45, BRIDGE_UP, FOUNTAIN, WELL,
    ROAD = 49, HOUSE_WALL = 65, DOOR = 97, WINDOW, PLANKS = 100, PIER_ACROSS = 102, PIER_UP, RUG,
    MOUNTAIN, CRAG, PEAK, MESA, HILL, DUNE, WHEAT, CABBAGES,
    TREE, PINE, PALM, SNOWY_PINE, DAISIES, POPPIES, TUFT, REEDS,
    BOULDER, CACTUS, COLUMN, LIGHTHOUSE, BED, TABLE, SHELF, HEARTH,
    PEBBLES, SHELLS, BONES, BUSH, BLADES = 134, PAVING, DRIFTWOOD,
    START = 137, BOAT, TREASURE, COMPASS, SPYGLASS, KEY, SIGNPOST, CHEST,
    FIRST_VILLAGER, SHEEP = 153, COW, HEN, DOG, CAT, CRAB, CAMEL, DUCK,
    TILED_ROOF = 161, THATCH = 177, GABLE = 193, DORMER = 196,
    CARGO = 209, FLOWER_BOX, STUMP,
};
// clang-format on

typedef struct {
    uint8_t terrain, shape, thing, roof;
    uint8_t height, wetness; // as percentiles of the whole plot
    bool is_ocean;           // water that is no lake
    bool is_kept;            // clear of plants
    // From the latest plot_spread():
    bool is_reached;
    Side back;
} Site;

typedef struct {
    Site sites[PLOT_CELLS];
    Random random;
    const Map *level;
    ivec2s islet;             // the middle of the largest
    ivec2s squares[VILLAGES]; // the middle of each village
    ivec2s doors[VILLAGES * HOUSES];
    ivec2s secrets[CHESTS + 3]; // all that is hidden out of doors
    int house_count, secret_count;
} Plot;

static inline ivec2s plot_cell(int index) {
    return iv2(index % PLOT_SIDE, index / PLOT_SIDE);
}

// Beyond the edge is the nearest site, which is sea.
static inline Site *plot_at(Plot *plot, ivec2s cell) {
    return &plot->sites[int_clamp(cell.y, 0, PLOT_SIDE - 1) * PLOT_SIDE +
                        int_clamp(cell.x, 0, PLOT_SIDE - 1)];
}

static inline Site *plot_within(Plot *plot, Rect area, int index) {
    return plot_at(plot, iv2(area.x + index % area.width, area.y + index / area.width));
}

static inline bool site_is_wet(const Site *site) {
    return site->terrain <= SHALLOWS;
}

// Gives the rank of a step into `to`, from one of rank `before`, or zero if there is no such step.
typedef uint32_t Toll(Plot *plot, ivec2s from, ivec2s to, uint32_t before);

// plot.c
// Reaches sites in order of rank, and returns the first that is wanted, or else the last.
ivec2s plot_spread(Plot *plot, ivec2s origin, Toll *toll, bool (*is_wanted)(const Site *));
ivec2s plot_any_cell(Plot *plot);
// Whether all of it can be walked on.
bool plot_is_open(Plot *plot, Rect area);

// landscape.c
void plot_raise_land(Plot *plot);
void plot_run_rivers(Plot *plot);
void plot_grow_plants(Plot *plot);
void plot_sow_meadows(Plot *plot);

// villages.c, hiding.c and adornment.c
void plot_build_villages(Plot *plot);
void plot_lay_roads(Plot *plot);
void plot_hide_things(Plot *plot);
void plot_adorn(Plot *plot);
