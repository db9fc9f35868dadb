// Hides a random island's finds, and gives it people and animals.
#include "games/explore/plot.h"

enum { TRIES = 1500, WANDERERS = 4, ANIMALS = 14, FAR_ENOUGH = 26 * 26 };

static uint32_t on_foot(Plot *plot, ivec2s, ivec2s to, uint32_t before) {
    return plot_is_open(plot, square_round(to, 0)) ? before + 1 : 0;
}

static uint32_t by_land_or_sea(Plot *plot, ivec2s from, ivec2s to, uint32_t before) {
    return plot_at(plot, to)->is_ocean ? before + 1 : on_foot(plot, from, to, before);
}

// With all eight neighbours open, nothing that stands there can be in the way.
static bool is_clearing(Plot *plot, ivec2s cell) {
    return !plot_at(plot, cell)->shape && plot_is_open(plot, square_round(cell, 1));
}

static int room_round(const Plot *plot, ivec2s cell) {
    int room = FAR_ENOUGH;
    for (int i = 0; i < VILLAGES; i++)
        room = int_min(room, cells_apart_squared(cell, plot->squares[i]));
    for (int i = 0; i < plot->secret_count; i++)
        room = int_min(room, cells_apart_squared(cell, plot->secrets[i]));
    return room;
}

// In the loneliest clearing that the latest spread reached, and is no lower than `least_terrain`.
static void hide(Plot *plot, uint8_t thing, int least_terrain) {
    ivec2s best = iv2(plot->squares[0].x + 2, plot->squares[0].y + 2);
    for (int i = 0, most = 0; i < PLOT_CELLS; i++) {
        const Site *site = &plot->sites[i];
        if (site->terrain < least_terrain || !site->is_reached) continue;
        int room = room_round(plot, plot_cell(i));
        if (room <= most || !is_clearing(plot, plot_cell(i))) continue;
        most = room;
        best = plot_cell(i);
    }
    plot_at(plot, best)->thing = thing;
    plot->secrets[plot->secret_count++] = best;
}

static uint8_t any_villager(Plot *plot) {
    return (uint8_t)random_int(&plot->random, FIRST_VILLAGER, SHEEP - 1);
}

static uint8_t any_animal(Plot *plot, const Site *site) {
    if (site->terrain <= MARSH) return (uint8_t[]){CRAB, CAMEL, DUCK}[site->terrain - SAND];
    if (site->is_kept) return (uint8_t)random_int(&plot->random, HEN, CAT);
    return site->terrain == GRASS && random_percent(&plot->random, 50) ? COW : SHEEP;
}

static bool is_by_road(Plot *plot, ivec2s cell) {
    return plot_at(plot, cell_beside(cell, SIDE_DOWN))->shape == ROAD;
}

static void scatter_life(Plot *plot) {
    for (int tries = 0, animals = 0, wanderers = 0; tries < TRIES; tries++) {
        ivec2s cell = plot_any_cell(plot);
        Site *site = plot_at(plot, cell);
        if (!is_clearing(plot, cell)) continue;
        if (is_by_road(plot, cell) && wanderers++ < WANDERERS)
            site->thing = wanderers % 2 ? any_villager(plot) : SIGNPOST;
        else if (animals++ < ANIMALS) site->thing = any_animal(plot, site);
    }
}

// The compass is in the last house to be built, which is far from the start.
static void fill_villages(Plot *plot) {
    for (int i = 0; i < plot->house_count; i++) {
        Site *back = plot_at(plot, iv2(plot->doors[i].x, plot->doors[i].y - 2));
        back->thing = i == plot->house_count - 1 ? COMPASS : any_villager(plot);
    }
    for (int i = 0; i < VILLAGES; i++) {
        Site *site = plot_at(plot, iv2(plot->squares[i].x - 1, plot->squares[i].y - 1));
        site->thing = any_villager(plot);
    }
}

void plot_hide_things(Plot *plot) {
    ivec2s start = cell_beside(plot->squares[0], SIDE_DOWN);
    fill_villages(plot);
    plot_at(plot, plot->islet)->thing = KEY;
    plot_at(plot, plot->islet)->shape = 0;
    plot_at(plot, cell_beside(plot->islet, SIDE_UP))->shape = LIGHTHOUSE;
    plot->secrets[plot->secret_count++] = plot->islet;
    plot_spread(plot, start, on_foot, nullptr);
    plot_at(plot, start)->thing = START;
    hide(plot, SPYGLASS, GRASS);
    hide(plot, TREASURE, SAND);
    plot_spread(plot, start, by_land_or_sea, nullptr);
    for (int i = 0; i < CHESTS; i++)
        hide(plot, CHEST, SAND);
    scatter_life(plot);
}
