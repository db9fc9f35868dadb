#include "games/platformer/chart.h"

#include "base/heap.h"

#include <string.h>

// What it costs to enter a cell, and the extra for each lift that the hero would not have.
enum { OPEN = 10, BREAKABLE = 20, HAZARDOUS = 60, WALL = 120, FLYING = 100 };
// Added once to any distance that goes through a wall.
#define THROUGH_WALLS 0x40000000U
// A falling hero earns a step across for every two cells down, so lifts 0 and 1 allow none, and 2
// allows one. Each two above that are a cell of rise, which comes with a step across or can be
// swapped for one. An odd lift has used its step.
enum { FALLING_LIFT = 2, SPRING_LIFT = 2 + 2 * 9 };

enum { SKY_ROWS = 4 };

// A cell beyond the border counts as the nearest one on it.
static uint32_t index_of(const Chart *chart, int x, int y) {
    Rect area = chart->area;
    return (uint32_t)(int_clamp(y - area.y, 0, area.height - 1) * area.width +
                      int_clamp(x - area.x, 0, area.width - 1));
}

static ivec2s cell_of(const Chart *chart, uint32_t index) {
    return iv2(chart->area.x + (int)index % chart->area.width,
               chart->area.y + (int)index / chart->area.width);
}

static int cost_of(const Map *level, int x, int y, int *all_traits) {
    int cost = OPEN;
    for (const Layer *layer = level->layers; layer < level->layers + level->layer_count; layer++) {
        if (layer->kind != LAYER_TILES) continue;
        int traits = layer_traits(level, layer, cells_get(&layer->cells, x, y));
        if (traits & TRAIT_BREAKABLE) cost = int_max(cost, BREAKABLE);
        else if (traits & TRAIT_SOLID) cost = WALL;
        else if (traits & TRAIT_HAZARD) cost = int_max(cost, HAZARDOUS);
        *all_traits |= traits;
    }
    return cost;
}

// The part of the chart that stands for some pixels.
static Rect cells_under(const Chart *chart, Rect pixels, ivec2s cell) {
    Rect cells = rect_cells(pixels, cell);
    ivec2s first = cell_of(chart, index_of(chart, cells.x, cells.y));
    ivec2s last =
        cell_of(chart, index_of(chart, cells.x + cells.width - 1, cells.y + cells.height - 1));
    return (Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static void boost(Chart *chart, Rect cells, int lift) {
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            uint8_t *cell = &chart->boosts[index_of(chart, x, y)];
            *cell = (uint8_t)int_max(*cell, lift);
        }
}

// The sides of the map are walls, and the hero can fall a little way out of its bottom.
static void survey(Chart *chart, const Map *level, int jump_lift) {
    Rect area = chart->area;
    for (int x = area.x; x < area.x + area.width; x++)
        for (int y = area.y, above = OPEN; y < area.y + area.height; y++) {
            int traits = 0;
            int own = cost_of(level, x, y, &traits);
            int cost = y == area.y + area.height - 1 ? HAZARDOUS : own;
            // The hero is taller than a cell, so needs the one above as well.
            if (above == WALL || x == area.x || x == area.x + area.width - 1) cost = WALL;
            above = own;
            chart->costs[index_of(chart, x, y)] = (uint8_t)cost;
            if (traits & (TRAITS_BLOCKING | TRAIT_ONE_WAY))
                boost(chart, (Rect){x, y - 1, 1, 1}, jump_lift);
        }
    const Stage *stage = stage_of(level);
    for (const Actor *actor = stage->actors; actor < stage->actors + stage->actor_count; actor++)
        if (actor->kind == ACTOR_SPRING || actor->kind == ACTOR_BAT || is_platform(actor->kind))
            boost(chart, cells_under(chart, rect_move(actor->reach, 0, -1), level->grid.cell),
                  actor->kind == ACTOR_SPRING ? SPRING_LIFT : jump_lift);
}

// Adds to a distance, and keeps its mark.
static uint32_t longer(uint32_t distance, uint32_t more) {
    uint32_t walls = distance & THROUGH_WALLS;
    return walls |
           (distance - walls + more < THROUGH_WALLS ? distance - walls + more : THROUGH_WALLS - 1);
}

// More lift is never worse, so it shares the distance.
static void arrive(Chart *chart, Heap *open, ivec2s cell, int lift, uint32_t distance) {
    Rect area = chart->area;
    if (!rect_contains(area, cell)) return;
    uint32_t index = (uint32_t)((cell.y - area.y) * area.width + cell.x - area.x);
    uint32_t first = index * (uint32_t)chart->lifts;
    if (chart->costs[index] == WALL) distance |= THROUGH_WALLS;
    uint32_t *distances = &chart->distances[first];
    if (lift >= chart->lifts || distance >= distances[lift]) return;
    if (lift <= chart->boosts[index]) lift = 0;
    heap_push(open, (HeapEntry){distance, first + (uint32_t)lift});
    for (; lift < chart->lifts && distance < distances[lift]; lift++)
        distances[lift] = distance;
}

// The least lift that leaves `lift` after a step across: the even one above, which has a step to
// spend. Lift 1 is the top of a jump, and is only come to by swapping the last cell of rise.
static int lift_before_step(int lift) {
    return lift == 1 ? FALLING_LIFT + 1 : lift / 2 * 2 + 2;
}

// The same for a cell of rise, which gives the step back, so an odd lift will do.
static int lift_before_rise(int lift) {
    return int_max((lift + 1) / 2, 1) * 2 + 1;
}

// Finds the ways of coming to a cell with some lift left.
static void step_back(Chart *chart, Heap *open, HeapEntry entry) {
    uint32_t index = entry.item / (uint32_t)chart->lifts;
    int lift = (int)(entry.item % (uint32_t)chart->lifts);
    ivec2s to = cell_of(chart, index);
    uint32_t distance = longer(entry.cost, chart->costs[index]);
    for (int side = -1; side <= 1; side += 2)
        arrive(chart, open, iv2(to.x + side, to.y), lift_before_step(lift), distance);
    arrive(chart, open, iv2(to.x, to.y + 1), lift_before_rise(lift), distance);
    if (lift <= FALLING_LIFT)
        arrive(chart, open, iv2(to.x, to.y - 1), int_max(lift - 1, 0), distance);
    if (lift) arrive(chart, open, to, 0, longer(entry.cost, FLYING * (uint32_t)lift));
}

// Wherever the hero's feet can be while they touch an actor.
static Rect cells_touching(const Chart *chart, const Map *level, const Actor *actor) {
    ivec2s body = stage_of(level)->rules.body;
    Rect box = actor->box;
    Rect feet = {box.x - body.x / 2 - 1, box.y, box.width + body.x + 2, box.height + body.y};
    return cells_under(chart, feet, level->grid.cell);
}

// Dijkstra's way, back from the goals.
static void measure(Chart *chart, const Map *level) {
    const Stage *stage = stage_of(level);
    Heap open = {};
    for (const Actor *goal = stage->actors; goal < stage->actors + stage->actor_count; goal++) {
        if (goal->kind != ACTOR_GOAL) continue;
        Rect cells = cells_touching(chart, level, goal);
        for (int i = 0; i < cells.width * cells.height; i++)
            arrive(chart, &open, iv2(cells.x + i % cells.width, cells.y + i / cells.width), 0, 0);
    }
    for (HeapEntry next; heap_pop(&open, &next);)
        if (next.cost == chart->distances[next.item]) step_back(chart, &open, next);
    heap_free(&open);
}

static uint32_t distance_at(const Chart *chart, ivec2s cell, int lift) {
    return chart->distances[index_of(chart, cell.x, cell.y) * (uint32_t)chart->lifts +
                            (uint32_t)int_min(lift, chart->lifts - 1)];
}

// Whether it can be lit from the wrong side of a wall, and then respawns the hero on the right one.
static bool is_bypass(const Chart *chart, const Map *level, const Actor *checkpoint) {
    ivec2s feet = feet_cell(level, hero_body_at(level, checkpoint->object));
    if (distance_at(chart, feet, 0) & THROUGH_WALLS) return false;
    Rect cells = cells_touching(chart, level, checkpoint);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (chart->costs[index_of(chart, x, y)] != WALL &&
                distance_at(chart, iv2(x, y), 0) & THROUGH_WALLS)
                return true;
    return false;
}

Chart *chart_new(const Map *level, int jump, Arena *arena) {
    Chart *chart = arena_new(arena, 1, sizeof *chart);
    Rect area = level->area;
    chart->area = (Rect){area.x - 1, area.y - SKY_ROWS, area.width + 2, area.height + SKY_ROWS + 1};
    size_t cells = (size_t)chart->area.width * (size_t)chart->area.height;
    chart->costs = arena_new(arena, cells, 1);
    chart->boosts = arena_new(arena, cells, 1);
    int jump_lift = FALLING_LIFT + 2 * jump;
    chart->lifts = 1 + (stage_of(level)->counts[ACTOR_SPRING] ? SPRING_LIFT : jump_lift);
    size_t size = cells * (size_t)chart->lifts * sizeof(uint32_t);
    chart->distances = memset(arena_new(arena, size, 1), 0xff, size);
    survey(chart, level, jump_lift);
    measure(chart, level);
    const Stage *stage = stage_of(level);
    for (const Actor *actor = stage->actors; actor < stage->actors + stage->actor_count; actor++)
        chart->has_bypass |= actor->kind == ACTOR_CHECKPOINT && is_bypass(chart, level, actor);
    return chart;
}

uint32_t chart_distance(const Chart *chart, ivec2s cell, int rise) {
    return distance_at(chart, cell, FALLING_LIFT + 2 * rise) & ~THROUGH_WALLS;
}

bool chart_is_walled_off(const Chart *chart, ivec2s cell) {
    return !chart->has_bypass && distance_at(chart, cell, 0) & THROUGH_WALLS;
}
