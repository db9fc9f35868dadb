// The random side-scroller. Its file has the floor, the goal, the coins and the lanterns, and the
// seed does the rest.
#include "games/platformer/state.h"

#include "base/heap.h"
#include "base/random.h"
#include "base/string.h"
#include "games/platformer/chart.h"
#include "games/platformer/ladders.h"
#include "map/autotile.h"

#include <string.h>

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

static uint32_t distance_from(const Map *level, ivec2s cell, int jump) {
    Arena arena = {};
    uint32_t distance = chart_distance(chart_new(level, jump, &arena), cell, 0);
    arena_free(&arena);
    return distance;
}

static bool has_brick(const Map *level, ivec2s place) {
    return cells_get(&layer_named(level, "Ground")->cells, place.x, place.y);
}

static void toggle_brick(const Map *level, ivec2s place) {
    set_brick(level, place.x, place.y, !has_brick(level, place));
}

// Until it is planted, that layer marks where repairs were made, so that none undoes another.
static Tile *mark_at(const Map *level, ivec2s place) {
    return cells_at(&layer_named(level, "Plants")->cells, place.x, place.y);
}

// The places for a brick, by how near they are to the feet of a hero in a cell.
static Heap places_near(const Map *level, ivec2s cell) {
    Heap places = {};
    for (int y = 1; y < level->area.height - 1; y++)
        for (int x = 1; x + 1 < level->area.width; x += 2)
            heap_push(&places, (HeapEntry){(uint32_t)(abs(x - cell.x) + abs(y - cell.y - 1)),
                                           (uint32_t)(y * level->area.width + x)});
    return places;
}

static ivec2s place_of(const Map *level, HeapEntry entry) {
    return iv2((int)entry.item % level->area.width, (int)entry.item / level->area.width);
}

// The nearest change that is a real help on the way from a cell, or else the best. Its y is zero if
// none helps.
static ivec2s find_help(const Map *level, ivec2s stuck, ivec2s from, int jump) {
    Heap places = places_near(level, stuck);
    uint32_t before = distance_from(level, from, jump);
    uint32_t least = before;
    ivec2s best = {};
    HeapEntry next;
    for (int i = 0; i < PLACES_TRIED && least + REAL_HELP > before && heap_pop(&places, &next);
         i++) {
        ivec2s place = place_of(level, next);
        if (*mark_at(level, place)) continue;
        toggle_brick(level, place);
        uint32_t distance = distance_from(level, from, jump);
        toggle_brick(level, place);
        if (distance >= least) continue;
        least = distance;
        best = place;
    }
    heap_free(&places);
    return best;
}

static ivec2s nearest_brick(const Map *level, ivec2s stuck) {
    Heap places = places_near(level, stuck);
    ivec2s nearest = {};
    for (HeapEntry next; !nearest.y && heap_pop(&places, &next);)
        if (has_brick(level, place_of(level, next))) nearest = place_of(level, next);
    heap_free(&places);
    return nearest;
}

// Opens a door or adds a step. If the chart sees no need for one, it trusts a jump that the hero
// cannot make, so it is asked about a weaker hero. As a last resort the nearest brick goes, so the
// map must give way in the end.
static bool repair(Map *level, ivec2s stuck, int earlier) {
    ivec2s start = iv2(0, level->area.height - 2);
    ivec2s place = {};
    for (int jump = FULL_JUMP; jump && !place.y && earlier < MOST_CAREFUL_REPAIRS; jump--)
        place = find_help(level, stuck, jump == FULL_JUMP ? start : stuck, jump);
    if (!place.y) place = nearest_brick(level, stuck);
    if (!place.y) return false;
    toggle_brick(level, place);
    *mark_at(level, place) = level->tilesets[0]->first + FIRST_PLANT;
    return true;
}

static void plant(const Map *level, Random *random) {
    const Cells *ground = &layer_named(level, "Ground")->cells;
    const Cells *plants = &layer_named(level, "Plants")->cells;
    memset(plants->tiles, 0,
           (size_t)plants->area.width * (size_t)plants->area.height * sizeof(Tile));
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

// Each stands on the ground of the proved route that is nearest to its column.
static void stand_lanterns(Map *level, const ivec2s *trail, int ticks) {
    ivec2s cell = level->grid.cell;
    for (MapObject *post = level->objects; post < level->objects + level->object_count; post++) {
        if (!object_is(post, "checkpoint")) continue;
        int column = (int)post->box.min.x / cell.x;
        ivec2s best = iv2(0, level->area.height - 2);
        for (const ivec2s *at = trail; at < trail + ticks; at++)
            if (has_brick(level, iv2(at->x, at->y + 1)) &&
                abs(at->x - column) < abs(best.x - column))
                best = *at;
        object_move(level, post,
                    iv2((best.x - column) * cell.x, (best.y + 1) * cell.y - (int)post->box.max.y));
    }
}

static void finish(Map *level, uint32_t seed, const ivec2s *trail, int ticks) {
    Random random = random_from_seed(~seed);
    plant(level, &random);
    hang_coins(level, &random, trail, ticks);
    stand_lanterns(level, trail, ticks);
    ladders_hang(level, layer_named(level, "Ground"), trail, ticks);
}

const Maker platformer_maker = {"RANDOM RUN", fill, repair, finish, .patience = 8000};
