// The bot floods the island from where it stands, and makes for the nearest goal.
#include "games/explore/state.h"

#include <string.h>

enum { MAX_BOT_SIDE = 2048, MAX_BOT_CELLS = MAX_BOT_SIDE * MAX_BOT_SIDE };

typedef struct {
    uint32_t steps; // from the walker, counting from 1; zero if it cannot be reached
    int32_t onward; // on the route, one more than the side to leave by; otherwise zero
} Mark;

// A route to one goal, kept until that is met or the walker strays.
typedef struct {
    const Island *island;
    const Explore *game; // only while flooding
    Mark *marks;
    uint32_t found;
    ivec2s end;
    bool is_planned, is_walled_off;
} Plan;

static Mark *mark_at(const Plan *plan, ivec2s cell) {
    return &plan->marks[island_index(plan->island, cell)];
}

// Things are marked as they are met, but not passed through.
static bool claim(void *context, ivec2s from, ivec2s to) {
    const Plan *plan = context;
    Mark *mark = mark_at(plan, to);
    if (mark->steps) return false;
    bool enters = iv2_equals(from, to) || explore_can_step(plan->game, plan->island, from, to);
    if (enters || island_cell(plan->island, to).has_thing)
        mark->steps = mark_at(plan, from)->steps + 1;
    return enters;
}

static ivec2s nearest_reached(const Plan *plan, ivec2s goal) {
    Rect area = plan->island->area;
    ivec2s nearest = plan->game->walker.cell;
    for (ivec2s at = iv2(area.x, area.y); at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            if (mark_at(plan, at)->steps && !island_cell(plan->island, at).has_thing &&
                cells_apart_squared(at, goal) < cells_apart_squared(nearest, goal))
                nearest = at;
    return nearest;
}

// With only what is out of reach left, it goes as near to that as it can.
static void choose_end(Plan *plan) {
    const Island *island = plan->island;
    const Thing *lost = mark_at(plan, island->treasure.cell)->steps ? nullptr : &island->treasure;
    uint32_t least = UINT32_MAX;
    plan->end = island->treasure.cell;
    for (int i = 0; i < island->counts[ROLE_FIND]; i++) {
        const Thing *find = &island->finds[i];
        uint32_t steps = mark_at(plan, find->cell)->steps;
        if (explore_has_emptied(plan->game, find)) continue;
        if (!steps) lost = find;
        if (!steps || steps >= least) continue;
        least = steps;
        plan->end = find->cell;
    }
    plan->is_walled_off = lost;
    if (lost && least == UINT32_MAX) plan->end = nearest_reached(plan, lost->cell);
}

static bool leads_to(const Plan *plan, ivec2s from, ivec2s to) {
    const Island *island = plan->island;
    return rect_contains(island->area, from) && !island_cell(island, from).has_thing &&
           mark_at(plan, from)->steps + 1 == mark_at(plan, to)->steps &&
           (island_cell(island, to).has_thing || explore_can_step(plan->game, island, from, to));
}

static void trace_route(const Plan *plan) {
    Side back = SIDE_UP;
    for (ivec2s at = plan->end; mark_at(plan, at)->steps > 1;) {
        while (!leads_to(plan, cell_beside(at, back), at))
            back = side_turned(back, 1);
        at = cell_beside(at, back);
        mark_at(plan, at)->onward = (int)side_turned(back, 2) + 1;
    }
}

static const Plan *plan_for(const void *chart, const Explore *game) {
    Plan *plan = *(Plan *const *)chart;
    ivec2s here = game->walker.cell;
    bool is_on_route = mark_at(plan, here)->onward || iv2_equals(here, plan->end);
    if (plan->is_planned && plan->found == game->found && is_on_route) return plan;
    Rect area = plan->island->area;
    memset(plan->marks, 0, (size_t)area.width * (size_t)area.height * sizeof(Mark));
    *plan = (Plan){plan->island, game, plan->marks, game->found, .is_planned = true};
    flood(area, here, claim, plan);
    choose_end(plan);
    trace_route(plan);
    return plan;
}

static const void *chart(const Map *level, Arena *arena, Error *error) {
    int cells = level->area.width * level->area.height;
    if (cells > MAX_BOT_CELLS) {
        error_set(error, ERROR_LIMIT, "%s: undecided: the bot tries maps of up to %dx%d cells",
                  level->files[0]->path, MAX_BOT_SIDE, MAX_BOT_SIDE);
        return nullptr;
    }
    Plan *plan = arena_new(arena, 1, sizeof *plan);
    *plan = (Plan){island_of(level), .marks = arena_new(arena, (size_t)cells, sizeof(Mark))};
    return arena_copy(arena, &plan, sizeof(Plan *));
}

// Each goal is an equal share of the way.
static Bearing bearing(const void *state, const Map *level, const void *plans, int) {
    const Explore *game = state;
    const Plan *plan = plan_for(plans, game);
    uint64_t length = mark_at(plan, plan->end)->steps + plan->is_walled_off;
    uint64_t left = length - mark_at(plan, game->walker.cell)->steps;
    uint64_t later = (uint64_t)explore_finds_left(game, island_of(level));
    ivec2s here = game->walker.cell;
    int onward = mark_at(plan, here)->onward;
    return (Bearing){.distance = (uint32_t)(later * MAX_BOT_CELLS + left * MAX_BOT_CELLS / length),
                     .cell = here,
                     .key = {(uint32_t)island_index(plan->island, here), game->found},
                     .also = onward ? side_buttons[onward - 1] : 0,
                     .is_walled_off = plan->is_walled_off};
}

// The route leaves the solver one move to try, which is to follow it.
const Guide explore_guide = {
    .move_count = 1, .most_strides = 24, .chart = chart, .bearing = bearing};
