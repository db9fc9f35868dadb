// Guides the solver: to the nearest mushroom, and if it can, unseen, unhurt and past the poison.
#include "games/forest/state.h"

#include "base/hash.h"

// What each costs, where a cell is 10.
enum { A_MUSHROOM = 500, MARGIN = 50, AN_ALARM = 100, A_POISON = 4000 };
// Lost health costs by its square, since it is a trap to go on with little.
enum { HURT_DIVISOR = 16 };

// Monsters further off than this cannot matter soon, and would make every state new.
#define NEAR 330.0F
#define A_STRIDE 24.0F

// For each spot, every cell's steps to it.
typedef struct {
    const uint16_t *steps[MOST_MUSHROOMS];
    int mushroom_cost; // more than the longest walk, so that picking one is always progress
    bool is_walled_off;
} Chart;

static int steps_from(const Wood *wood, const uint16_t *steps, vec2s place) {
    return steps[paths_index(wood_grid(wood, 0), wood_cell_at(wood, place))];
}

static const void *chart_level(const Map *level, Arena *arena, Error *) {
    const Wood *wood = wood_of(level);
    PathGrid grid = wood_grid(wood, CELL_BLOCKED);
    Chart *chart = arena_new(arena, 1, sizeof *chart);
    chart->mushroom_cost = A_MUSHROOM;
    for (int i = 0; i < wood->spot_count; i++) {
        if (wood->spots[i].kind == MUSHROOM_POISON) continue;
        uint16_t *steps =
            arena_new(arena, (size_t)grid.size.x * (size_t)grid.size.y, sizeof *steps);
        paths_flood(grid, wood_cell_at(wood, wood->spots[i].place), iv2(-1, -1), steps);
        chart->steps[i] = steps;
        chart->is_walled_off |= steps_from(wood, steps, wood->start) == NO_PATH;
        for (int other = 0; other <= wood->spot_count; other++) {
            int walk = steps_from(
                wood, steps, other < wood->spot_count ? wood->spots[other].place : wood->start);
            if (walk != NO_PATH)
                chart->mushroom_cost = int_max(chart->mushroom_cost, 10 * walk + MARGIN);
        }
    }
    return chart;
}

// By the next cell on the way, so that each stride within a cell counts too.
static uint32_t distance_to(const Wood *wood, const Chart *chart, int spot, vec2s from) {
    PathGrid grid = wood_grid(wood, CELL_BLOCKED);
    vec2s place = wood->spots[spot].place;
    ivec2s next =
        paths_step(grid, chart->steps[spot], wood_cell_at(wood, from), wood_cell_at(wood, place));
    int steps = chart->steps[spot][paths_index(grid, next)];
    if (steps) place = wood_cell_centre(wood, next);
    float cells = (float)steps + glms_vec2_distance(from, place) / wood->obstacles.cell;
    return (uint32_t)(cells * 10);
}

static uint32_t key_with(uint32_t key, vec2s place, float unit) {
    ivec2s cell = nearest_pixel(glms_vec2_divs(place, unit));
    return hash_number(key + hash_place(cell.x, cell.y));
}

static uint32_t key_of_monsters(const Forest *forest, const Wood *wood, int detail) {
    uint32_t key = 0;
    for (const Monster *monster = forest->monsters; monster < forest->monsters + wood->lair_count;
         monster++) {
        if (glms_vec2_distance(monster->walker.place, forest->hero.place) > NEAR) continue;
        key = key_with(key, monster->walker.place, 40.0F / (float)(1 + detail));
        key = key_with(key, monster->gaze, 0.7F) +
              (uint32_t)(monster->mood + 8 * (monster->charge / 16));
    }
    return key;
}

// Near a sleeper, unless there is something to run from.
static bool should_sneak(const Forest *forest, const Wood *wood) {
    bool is_near = false;
    for (const Monster *monster = forest->monsters; monster < forest->monsters + wood->lair_count;
         monster++) {
        if (monster->mood == CHASING) return false;
        is_near |= monster->mood == RESTING &&
                   glms_vec2_distance(monster->walker.place, forest->hero.place) <
                       SLEEPER_HEARING + A_STRIDE;
    }
    return is_near && wood->rules->is_woods && !forest->veil;
}

static Bearing bearing(const void *state, const Map *level, const void *notes, int detail) {
    const Forest *forest = state;
    const Chart *chart = notes;
    const Wood *wood = wood_of(level);
    uint32_t nearest = (uint32_t)chart->mushroom_cost;
    uint32_t basket = (uint32_t)(forest->health / FOREST_RATE / 12);
    for (int i = 0; i < wood->spot_count; i++) {
        if (!is_wanted(forest->mushrooms[i])) continue;
        uint32_t distance = distance_to(wood, chart, i, forest->hero.place);
        nearest = distance < nearest ? distance : nearest;
        basket = hash_number(basket + 1) + (uint32_t)i;
    }
    int hurt = int_max(FIRST_HEALTH - forest->health / FOREST_RATE, 0);
    int costs = forest->left * chart->mushroom_cost + forest->alarms * AN_ALARM +
                forest->poisons * A_POISON + hurt * hurt / HURT_DIVISOR;
    return (Bearing){nearest + (uint32_t)costs,
                     wood_cell_at(wood, forest->hero.place),
                     {key_with(basket, forest->hero.place, A_STRIDE / (float)(1 + detail)),
                      key_of_monsters(forest, wood, detail)},
                     .stage = (uint32_t)(forest->left + MOST_MUSHROOMS * forest->alarms),
                     .also = should_sneak(forest, wood) ? BUTTON_A : 0U,
                     .is_walled_off = chart->is_walled_off};
}

const Guide forest_guide = {
    .moves = {BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT, BUTTON_UP, BUTTON_RIGHT | BUTTON_DOWN,
              BUTTON_DOWN | BUTTON_LEFT, BUTTON_LEFT | BUTTON_UP, BUTTON_UP | BUTTON_RIGHT, 0},
    .move_count = 9,
    .most_strides = 40, // for the slowest hero
    .chart = chart_level,
    .bearing = bearing,
};
