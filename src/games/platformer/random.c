// The random side-scroller. Its file has the floor, the goal and the coins, and the seed does the
// rest.
#include "games/platformer/state.h"

#include "base/heap.h"
#include "base/random.h"
#include "base/string.h"
#include "games/platformer/chart.h"
#include "map/autotile.h"

enum { BRICK_ODDS = 6, PLANT_PERCENT = 30 };
enum { PLACES_TRIED = 40, MOST_CAREFUL_REPAIRS = 20, REAL_HELP = 100 };
// Ids in the tileset.
enum { FIRST_PLANT = 48, LAST_PLANT = 55 };

static const Layer *layer_named(const Map *level, const char *name) {
    const Layer *layer = level->layers;
    while (!string_is(node_get(layer->node, "name"), name))
        layer++;
    return layer;
}

// Columns pair up as 1 and 2, 3 and 4, and so on. `x` is the first of a pair.
static void set_brick(const Map *level, int x, int y, bool is_there) {
    const Layer *ground = layer_named(level, "Ground");
    Tile tile = is_there ? *cells_at(&ground->cells, 0, level->area.height - 1) : 0;
    autotile_set(level, ground, x, y, tile);
    autotile_set(level, ground, x + 1, y, tile);
}

static void fill(Map *level, uint32_t seed) {
    Random random = random_from_seed(seed);
    for (int y = 1; y < level->area.height - 1; y++)
        for (int x = 1; x + 1 < level->area.width; x += 2)
            if (random_int(&random, 1, BRICK_ODDS) == 1) set_brick(level, x, y, true);
}

static uint32_t distance_from_start(const Map *level) {
    Arena arena = {0};
    uint32_t distance = chart_distance(chart_new(level, &arena), iv2(0, level->area.height - 2), 0);
    arena_free(&arena);
    return distance;
}

static bool has_brick(const Map *level, ivec2s place) {
    return cells_get(&layer_named(level, "Ground")->cells, place.x, place.y);
}

static void toggle_brick(const Map *level, ivec2s place) {
    set_brick(level, place.x, place.y, !has_brick(level, place));
}

// The places for a brick, by how near they are to a cell.
static Heap places_near(const Map *level, ivec2s cell) {
    Heap places = {0};
    for (int y = 1; y < level->area.height - 1; y++)
        for (int x = 1; x + 1 < level->area.width; x += 2)
            heap_push(&places, (HeapEntry){(uint32_t)(abs(x - cell.x) + abs(y - cell.y)),
                                           (uint32_t)(y * level->area.width + x)});
    return places;
}

// Opens a door or adds a step: the nearest change that the chart finds a real help, or else the
// best. With no help in sight it takes the nearest brick away, so the map must give way in the end.
static bool repair(Map *level, ivec2s stuck, int earlier) {
    Heap places = places_near(level, iv2(stuck.x, stuck.y + 1));
    uint32_t before = distance_from_start(level);
    uint32_t least = before;
    ivec2s best = {0};
    int tries = earlier < MOST_CAREFUL_REPAIRS ? PLACES_TRIED : 0;
    for (HeapEntry next;
         least + REAL_HELP > before && (tries > 0 || !best.y) && heap_pop(&places, &next);
         tries--) {
        ivec2s place = iv2((int)next.item % level->area.width, (int)next.item / level->area.width);
        if (!best.y && has_brick(level, place)) best = place;
        if (tries <= 0) continue;
        toggle_brick(level, place);
        uint32_t distance = distance_from_start(level);
        toggle_brick(level, place);
        if (distance >= least) continue;
        least = distance;
        best = place;
    }
    heap_free(&places);
    if (best.y) toggle_brick(level, best);
    return best.y;
}

static void plant(const Map *level, Random *random) {
    const Cells *ground = &layer_named(level, "Ground")->cells;
    const Cells *plants = &layer_named(level, "Plants")->cells;
    for (int y = 0; y < level->area.height - 1; y++)
        for (int x = 1; x < level->area.width - 1; x++)
            if (!cells_get(ground, x, y) && cells_get(ground, x, y + 1) &&
                random_percent(random, PLANT_PERCENT))
                *cells_at(plants, x, y) =
                    level->tilesets[0]->first + (Tile)random_int(random, FIRST_PLANT, LAST_PLANT);
}

// Each coin stays in its column, and moves to a height at which the proved route crosses it. So all
// of them can be had, and they hint at a way through.
static void hang_coins(Map *level, Random *random, const ivec2s *trail, int ticks) {
    ivec2s cell = level->grid.cell;
    for (MapObject *coin = level->objects; coin < level->objects + level->object_count; coin++) {
        if (!object_is(coin, "coin")) continue;
        int column = (int)box_centre(coin->box).x / cell.x;
        int row = 0;
        for (int i = 0, crossings = 0; i < ticks; i++)
            if (trail[i].x == column && random_int(random, 0, crossings++) == 0)
                row = int_max(trail[i].y, 0);
        object_move(level, coin, iv2(0, (row + 1) * cell.y - (int)coin->box.max.y));
    }
}

static void finish(Map *level, uint32_t seed, const ivec2s *trail, int ticks) {
    Random random = random_from_seed(~seed);
    plant(level, &random);
    hang_coins(level, &random, trail, ticks);
}

const Maker platformer_maker = {fill, repair, finish};
