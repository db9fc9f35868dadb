// Makes an island from a seed, and writes it into the level's cells.
#include "games/explore/plot.h"

#include "base/hash.h"
#include "base/heap.h"
#include "base/memory.h"
#include "map/autotile.h"

#include <stdlib.h>

enum { MOST_REPAIRS = 20 };

ivec2s plot_spread(Plot *plot, ivec2s origin, Toll *toll, bool (*is_wanted)(const Site *)) {
    for (int i = 0; i < PLOT_CELLS; i++)
        plot->sites[i].is_reached = iv2_equals(plot_cell(i), origin);
    Heap open = {};
    HeapEntry next = {0, (uint32_t)(plot_at(plot, origin) - plot->sites)};
    while (!is_wanted || !is_wanted(&plot->sites[next.item])) {
        ivec2s from = plot_cell((int)next.item);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Site *site = plot_at(plot, cell_beside(from, side));
            uint32_t rank =
                site->is_reached ? 0 : toll(plot, from, cell_beside(from, side), next.cost);
            if (!rank) continue;
            site->is_reached = true;
            site->back = side_turned(side, 2);
            heap_push(&open, (HeapEntry){rank, (uint32_t)(site - plot->sites)});
        }
        if (!heap_pop(&open, &next)) break;
    }
    heap_free(&open);
    return plot_cell((int)next.item);
}

ivec2s plot_any_cell(Plot *plot) {
    return plot_cell(random_int(&plot->random, 0, PLOT_CELLS - 1));
}

static bool is_passable(const Plot *plot, const Site *site) {
    const TileKind *shape = map_kind(plot->level, site->shape);
    bool is_dry = site_is_wet(site) ? site->shape >= PIER_ACROSS : site->shape != RIVER;
    return is_dry && !site->thing && !(shape && shape->traits & TRAIT_SOLID);
}

bool plot_is_open(Plot *plot, Rect area) {
    for (int i = 0; i < area.width * area.height; i++)
        if (!is_passable(plot, plot_within(plot, area, i))) return false;
    return true;
}

static Tile tile_for(const Island *island, const Map *level, int layer, const Site *site) {
    if (layer == island->base) return site->terrain;
    if (island->is_roof[layer]) return site->roof;
    return level->layers[layer].terrains[0] ? site->shape : site->thing;
}

static void fill(Map *level, uint32_t seed) {
    Plot *plot = memory_new(1, sizeof *plot);
    plot->random = random_from_seed(seed);
    plot->level = level;
    plot_raise_land(plot);
    plot_build_villages(plot);
    plot_run_rivers(plot);
    plot_lay_roads(plot);
    plot_grow_plants(plot);
    plot_hide_things(plot);
    plot_adorn(plot);
    for (int i = 0; i < level->layer_count; i++) {
        const Layer *layer = &level->layers[i];
        if (layer->kind != LAYER_TILES) continue;
        for (int at = 0; at < PLOT_CELLS; at++)
            layer->cells.tiles[at] = tile_for(island_of(level), level, i, &plot->sites[at]);
        autotile_all(level, layer);
    }
    free(plot);
}

// So few islands fail that it is simplest to make another.
static bool repair(Map *level, ivec2s stuck, int earlier) {
    fill(level, hash_place(stuck.x, stuck.y) + (uint32_t)earlier);
    return earlier < MOST_REPAIRS;
}

const Maker explore_maker = {.heading = "RANDOM ISLAND", .fill = fill, .repair = repair};
