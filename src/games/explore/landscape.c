// A random island's coast, climate, rivers and plants.
#include "games/explore/plot.h"

#include "base/heap.h"

#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

// Heights, as the percentage of the plot that is lower.
enum { SHELF_LINE = 42, SHORE = 55, LOWLAND = 62, UPLAND = 90, TREE_LINE = 95, SNOW_LINE = 98 };
enum { ARID = 20, WOODED = 60, SODDEN = 84 };
enum { RIVERS = 4, SHORTEST_RIVER = 9, RIVER_TRIES = 600, ISLETS = 3 };

// From about -1 to 1, with features of about `size` cells. Each slice is unlike the others.
static float noise(ivec2s cell, float size, float slice) {
    return stb_perlin_fbm_noise3((float)cell.x / size, (float)cell.y / size, slice, 2, 0.45F, 3);
}

static float distance(ivec2s a, ivec2s b) {
    return sqrtf((float)cells_apart_squared(a, b));
}

// A rough dome. Round each islet it gives way to a smaller one, with a strait between them.
static float height_at(ivec2s cell, const ivec2s *islets, float slice) {
    float out = distance(cell, iv2(PLOT_SIDE / 2, PLOT_SIDE / 2)) / (PLOT_SIDE / 2.0F);
    int margin = int_min(int_min(cell.x, cell.y), PLOT_SIDE - 1 - int_max(cell.x, cell.y));
    float height = 0.55F - out * out + 0.75F * noise(cell, 17, slice);
    for (int i = 0; i < ISLETS; i++) {
        float far = distance(cell, islets[i]) + 2.5F * noise(cell, 6, slice) + (float)i * 0.7F;
        height = glm_max(glm_min(height, (far - 10) * 0.12F), (4.2F - far) * 0.1F);
    }
    return height - (float)int_max(6 - margin, 0) * 0.09F;
}

// Percentiles give every island its share of each terrain, whatever the noise does.
static void rank_sites(Plot *plot, const ivec2s *islets) {
    Heap heights = {};
    Heap wetnesses = {};
    float slice = random_float(&plot->random, 0, 256);
    float climate = random_float(&plot->random, 0, 256);
    for (uint32_t i = 0; i < PLOT_CELLS; i++) {
        ivec2s cell = plot_cell((int)i);
        heap_push(&heights,
                  (HeapEntry){(uint32_t)((height_at(cell, islets, slice) + 8) * 1e4F), i});
        heap_push(&wetnesses, (HeapEntry){(uint32_t)((noise(cell, 24, climate) + 8) * 1e4F), i});
    }
    HeapEntry next;
    for (int i = 0; heap_pop(&heights, &next); i++)
        plot->sites[next.item].height = (uint8_t)(i * 100 / PLOT_CELLS);
    for (int i = 0; heap_pop(&wetnesses, &next); i++)
        plot->sites[next.item].wetness = (uint8_t)(i * 100 / PLOT_CELLS);
    heap_free(&heights);
    heap_free(&wetnesses);
}

static uint8_t terrain_of(const Site *site) {
    if (site->height < SHORE) return site->height < SHELF_LINE ? SEA : SHALLOWS;
    if (site->height < LOWLAND) return SAND;
    if (site->height >= TREE_LINE) return site->height < SNOW_LINE ? ROCK : SNOW;
    if (site->wetness < ARID) return DESERT;
    if (site->height >= UPLAND) return MOOR;
    return site->wetness < SODDEN ? GRASS : MARSH;
}

static bool claim_ocean(void *plot, ivec2s, ivec2s to) {
    Site *site = plot_at(plot, to);
    if (site->is_ocean || !site_is_wet(site)) return false;
    site->is_ocean = true;
    return true;
}

void plot_raise_land(Plot *plot) {
    enum { NEAR = 6, FAR = 11 };
    ivec2s islets[ISLETS];
    int first = random_int(&plot->random, 0, 3);
    for (int i = 0; i < ISLETS; i++) {
        int x = random_int(&plot->random, NEAR, FAR);
        int y = NEAR + FAR - x;
        islets[i] =
            iv2((first + i) & 1 ? x : PLOT_SIDE - 1 - x, (first + i) & 2 ? y : PLOT_SIDE - 1 - y);
    }
    plot->islet = islets[0];
    rank_sites(plot, islets);
    for (Site *site = plot->sites; site < plot->sites + PLOT_CELLS; site++)
        site->terrain = terrain_of(site);
    for (int i = 0; i < PLOT_CELLS * SIDE_COUNT; i++) {
        Site *beside =
            plot_at(plot, cell_beside(plot_cell(i / SIDE_COUNT), (Side)(i % SIDE_COUNT)));
        if (!site_is_wet(&plot->sites[i / SIDE_COUNT]) && beside->terrain == SEA)
            beside->terrain = SHALLOWS;
    }
    flood((Rect){0, 0, PLOT_SIDE, PLOT_SIDE}, iv2(0, 0), claim_ocean, plot);
}

// A sea that rises reaches each site from the lowest beside it, which is where its water drains.
static uint32_t rising_sea(Plot *plot, ivec2s, ivec2s to, uint32_t) {
    return 1 + 4U * plot_at(plot, to)->height + random_next(&plot->random) % 6;
}

// By a house or another river.
static bool is_crowded(Plot *plot, ivec2s cell) {
    for (int i = 0; i < 25; i++)
        if (plot_within(plot, square_round(cell, 2), i)->shape) return true;
    return false;
}

static bool run_river(Plot *plot, ivec2s spring) {
    int height = plot_at(plot, spring)->height;
    if (height < UPLAND || height >= SNOW_LINE) return false;
    int length = 0;
    ivec2s at = spring;
    for (; !site_is_wet(plot_at(plot, at)); at = cell_beside(at, plot_at(plot, at)->back), length++)
        if (is_crowded(plot, at)) return false;
    if (length < SHORTEST_RIVER || !plot_at(plot, at)->is_ocean) return false;
    Side flow = SIDE_UP;
    for (at = spring; length--; at = cell_beside(at, flow)) {
        plot_at(plot, at)->shape = RIVER;
        flow = plot_at(plot, at)->back;
    }
    plot_at(plot, at)->shape = (uint8_t)(MOUTH + side_turned(flow, 2));
    return true;
}

void plot_run_rivers(Plot *plot) {
    plot_spread(plot, iv2(0, 0), rising_sea, nullptr);
    for (int tries = 0, rivers = 0; tries < RIVER_TRIES && rivers < RIVERS; tries++)
        rivers += run_river(plot, plot_any_cell(plot));
}

void plot_grow_plants(Plot *plot) {
    enum { KINDS = 6, WOOD = 0 };
    static const struct {
        uint8_t percent, shapes[KINDS];
    } plants[] = {
        [WOOD] = {55, {TREE, TREE, TREE, TREE, TREE, BUSH}},
        [SAND] = {10, {PALM, PALM, SHELLS, SHELLS, DRIFTWOOD, PEBBLES}},
        [DESERT] = {18, {DUNE, DUNE, CACTUS, CACTUS, BONES, MESA}},
        [MARSH] = {32, {REEDS, REEDS, REEDS, REEDS, TUFT, TREE}},
        [GRASS] = {18, {DAISIES, POPPIES, TUFT, TUFT, BUSH, TREE}},
        [MOOR] = {48, {PINE, PINE, PINE, PINE, HILL, TUFT}},
        [ROCK] = {66, {MOUNTAIN, MOUNTAIN, MOUNTAIN, CRAG, CRAG, BOULDER}},
        [SNOW] = {70, {PEAK, PEAK, PEAK, PEAK, PEAK, SNOWY_PINE}},
    };
    for (Site *site = plot->sites; site < plot->sites + PLOT_CELLS; site++) {
        int kind = site->terrain == GRASS && site->wetness >= WOODED ? WOOD : site->terrain;
        if (!site->shape && !site->is_kept && random_percent(&plot->random, plants[kind].percent))
            site->shape = plants[kind].shapes[random_int(&plot->random, 0, KINDS - 1)];
    }
}

// A meadow has no rim, so it keeps clear of all but grass.
static bool is_amid_grass(Plot *plot, ivec2s cell) {
    for (int i = 0; i < 9; i++) {
        int terrain = plot_within(plot, square_round(cell, 1), i)->terrain;
        if (terrain != GRASS && terrain < MEADOW) return false;
    }
    return plot_at(plot, cell)->terrain == GRASS;
}

void plot_sow_meadows(Plot *plot) {
    float slice = random_float(&plot->random, 0, 256);
    for (int i = 0; i < PLOT_CELLS; i++)
        if (is_amid_grass(plot, plot_cell(i)) && noise(plot_cell(i), 5.5F, slice) > 0.16F)
            plot->sites[i].terrain = MEADOW;
}
