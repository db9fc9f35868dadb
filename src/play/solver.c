// A best-first search. A state's cost is its distance from the win, plus a toll that grows with
// the states already found in its cell, so that a dead end near the goal cannot soak up the budget.
// When there is nothing left to try, the search begins again in finer detail. Only the finest goes
// on through a setback, so that nothing is called unreachable for want of one.
#include "play/solver.h"

#include "base/containers.h"
#include "base/hash.h"
#include "base/heap.h"
#include "base/memory.h"

#include <string.h>

enum { USUAL_STRIDES = 8 };
// Once walls are known to be in the way, the search only shows how near one can get.
enum { WALLED_OFF_PATIENCE = 1000000 };
enum { BUTTONS_ACTING = BUTTON_A | BUTTON_B };

typedef struct {
    uint32_t parent, slot; // its state is in that slot until it has been expanded
    uint8_t buttons, ticks;
} Step;

struct Solver {
    Puzzle puzzle;
    Map level; // a shallow copy, so that a Run may be moved while its level is being made
    Arena arena;
    const void *chart;
    void *origin, *trial;
    Answer answer;

    int detail;
    Step *steps;
    Heap open;
    char *slots;
    uint32_t *free_slots;
    struct {
        uint64_t key;
    } *seen;
    struct {
        uint32_t key, value;
    } *crowds; // how many states have been found in each cell

    uint32_t first_distance, least_distance, nearest_step;
    int64_t nearer_at;
};

static Bearing bearing_of(const Solver *solver, const void *state) {
    const Puzzle *puzzle = &solver->puzzle;
    return puzzle->game->guide->bearing(state, puzzle->level, solver->chart, solver->detail);
}

static void *slot_at(const Solver *solver, uint32_t slot) {
    return solver->slots + slot * solver->puzzle.setup.state_size;
}

static uint32_t store_trial(Solver *solver) {
    size_t size = solver->puzzle.setup.state_size;
    if (!arrlen(solver->free_slots)) {
        arrput(solver->free_slots, (uint32_t)(arrlenu(solver->slots) / size));
        arrsetlen(solver->slots, arrlenu(solver->slots) + size);
    }
    uint32_t slot = arrpop(solver->free_slots);
    memcpy(slot_at(solver, slot), solver->trial, size);
    return slot;
}

// A held button cannot be pressed afresh, so it is part of what tells states apart.
static uint64_t key_of(Bearing bearing, Buttons held) {
    uint32_t low = bearing.key[1] + ((held & BUTTONS_ACTING) + bearing.is_setback) * 0x9e3779b1U;
    return (uint64_t)(bearing.key[0] & HASHABLE) << 32 | (low & HASHABLE);
}

static uint32_t toll_for(uint32_t crowd) {
    return crowd < UINT16_MAX ? crowd * crowd / 2 : INT32_MAX;
}

static void note_if_nearer(Solver *solver, uint32_t step, Bearing bearing) {
    if (bearing.distance >= solver->least_distance) return;
    solver->least_distance = bearing.distance;
    solver->nearest_step = step;
    solver->nearer_at = solver->answer.ticks_spent;
}

static void consider(Solver *solver, Step step, Bearing bearing) {
    uint64_t key = key_of(bearing, step.buttons);
    if (hmgeti(solver->seen, key) >= 0) return;
    hmputs(solver->seen, (typeof(*solver->seen)){key});
    uint32_t cell = (hash_place(bearing.cell.x, bearing.cell.y) + bearing.stage) & HASHABLE;
    uint32_t crowd = hmget(solver->crowds, cell);
    hmput(solver->crowds, cell, crowd + 1);

    uint32_t index = (uint32_t)arrlen(solver->steps);
    step.slot = store_trial(solver);
    arrput(solver->steps, step);
    heap_push(&solver->open, (HeapEntry){bearing.distance + toll_for(crowd), index});
    note_if_nearer(solver, index, bearing);
}

static Outcome play(Solver *solver, Buttons before, Buttons buttons) {
    const Game *game = solver->puzzle.game;
    solver->answer.ticks_spent++;
    game->tick(solver->trial, &(Tick){solver->puzzle.level, buttons, buttons & ~before});
    return game->result(solver->trial).outcome;
}

// Plays the steps that lead to `last` again, to write down the route.
static void trace_back(Solver *solver, uint32_t last) {
    Answer *answer = &solver->answer;
    int length = 0;
    for (uint32_t i = last; i; i = solver->steps[i].parent)
        length += solver->steps[i].ticks;
    Buttons *route = arena_new(&solver->arena, (size_t)length, sizeof *route);
    ivec2s *trail = arena_new(&solver->arena, (size_t)length, sizeof *trail);
    answer->length = length;
    for (uint32_t i = last; i; i = solver->steps[i].parent)
        for (int tick = 0; tick < solver->steps[i].ticks; tick++)
            route[--length] = solver->steps[i].buttons;
    memcpy(solver->trial, solver->origin, solver->puzzle.setup.state_size);
    for (int i = 0; i < answer->length; i++) {
        play(solver, i ? route[i - 1] : 0, route[i]);
        trail[i] = bearing_of(solver, solver->trial).cell;
    }
    answer->route = route;
    answer->trail = trail;
    answer->reached = bearing_of(solver, solver->trial).cell;
}

static void try_move(Solver *solver, uint32_t parent, Bearing before, Buttons buttons) {
    int stride = int_max(solver->puzzle.setup.rate / 10 / (1 + solver->detail * solver->detail), 1);
    Step from = solver->steps[parent];
    Step step = {parent, .buttons = (uint8_t)buttons};
    memcpy(solver->trial, slot_at(solver, from.slot), solver->puzzle.setup.state_size);
    uint64_t parent_key = key_of(before, from.buttons);
    int strides = solver->puzzle.game->guide->most_strides;
    int most_ticks = int_min((strides ? strides : USUAL_STRIDES) * stride, UINT8_MAX);
    Outcome outcome = OUTCOME_PLAYING;
    while (outcome == OUTCOME_PLAYING && step.ticks < most_ticks) {
        outcome = play(solver, step.ticks ? buttons : from.buttons, buttons);
        if (++step.ticks % stride || outcome != OUTCOME_PLAYING) continue;
        Bearing bearing = bearing_of(solver, solver->trial);
        if (bearing.is_setback) {
            if (!before.is_setback && solver->detail < FINEST_DETAIL) return;
            most_ticks = UINT8_MAX;
        }
        if (bearing.is_setback || key_of(bearing, buttons) == parent_key) continue;
        consider(solver, step, bearing);
        return;
    }
    if (outcome != OUTCOME_WON) return;
    arrput(solver->steps, step);
    solver->answer.verdict = VERDICT_WON;
    solver->least_distance = 0;
    solver->nearest_step = (uint32_t)arrlen(solver->steps) - 1;
}

static void expand(Solver *solver, uint32_t index) {
    const Guide *guide = solver->puzzle.game->guide;
    Step step = solver->steps[index];
    Bearing bearing = bearing_of(solver, slot_at(solver, step.slot));
    for (int i = 0; i < guide->move_count && !solver->answer.verdict; i++)
        try_move(solver, index, bearing, guide->moves[i] | bearing.also);
    arrput(solver->free_slots, step.slot);
}

// A pilot's steps are a tick each, and make one chain.
static void follow_pilot(Solver *solver) {
    const Puzzle *puzzle = &solver->puzzle;
    uint32_t last = (uint32_t)arrlen(solver->steps) - 1;
    Buttons buttons = puzzle->game->guide->pilot(solver->trial, puzzle->level);
    Outcome outcome = play(solver, solver->steps[last].buttons, buttons);
    arrput(solver->steps, ((Step){last, .buttons = (uint8_t)buttons, .ticks = 1}));
    note_if_nearer(solver, last + 1, bearing_of(solver, solver->trial));
    if (outcome == OUTCOME_PLAYING) return;
    solver->answer.verdict = outcome == OUTCOME_WON ? VERDICT_WON : VERDICT_LOST;
    solver->nearest_step = last + 1;
}

// The steps are kept, since the nearest so far may be among them.
static void begin_pass(Solver *solver) {
    hmfree(solver->seen);
    hmfree(solver->crowds);
    memcpy(solver->trial, solver->origin, solver->puzzle.setup.state_size);
    consider(solver, (Step){}, bearing_of(solver, solver->trial));
}

Solver *solver_new(Puzzle puzzle, Error *error) {
    const Guide *guide = puzzle.game->guide;
    if (!guide) {
        error_set(error, ERROR_CALL, "%s has no bot", puzzle.game->name);
        return nullptr;
    }
    Solver *solver = memory_new(1, sizeof *solver);
    solver->chart = guide->chart(puzzle.level, &solver->arena, error);
    if (!solver->chart) {
        solver_free(solver);
        return nullptr;
    }
    solver->level = *puzzle.level;
    solver->puzzle = puzzle;
    solver->puzzle.level = &solver->level;
    solver->origin = arena_copy(&solver->arena, puzzle.state, puzzle.setup.state_size);
    solver->trial = arena_new(&solver->arena, 1, puzzle.setup.state_size);
    Bearing start = bearing_of(solver, solver->origin);
    solver->first_distance = solver->least_distance = start.distance;
    solver->answer.is_walled_off = start.is_walled_off;
    if (!puzzle.patience) solver->puzzle.patience = DEFAULT_PATIENCE;
    if (start.is_walled_off && solver->puzzle.patience > WALLED_OFF_PATIENCE)
        solver->puzzle.patience = WALLED_OFF_PATIENCE;
    begin_pass(solver);
    return solver;
}

void solver_free(Solver *solver) {
    if (!solver) return;
    arena_free(&solver->arena);
    arrfree(solver->steps);
    heap_free(&solver->open);
    arrfree(solver->slots);
    arrfree(solver->free_slots);
    hmfree(solver->seen);
    hmfree(solver->crowds);
    free(solver);
}

// By a count that does not depend on the machine. The tables take about 64 bytes a step.
static bool is_spent(const Solver *solver) {
    size_t bytes = arrlenu(solver->slots) + 64 * arrlenu(solver->steps);
    return bytes > (size_t)MAX_SOLVER_MB << 20 ||
           solver->answer.ticks_spent - solver->nearer_at > solver->puzzle.patience;
}

static void advance(Solver *solver) {
    Answer *answer = &solver->answer;
    HeapEntry next;
    if (is_spent(solver))
        answer->verdict = answer->is_walled_off ? VERDICT_UNREACHABLE : VERDICT_UNDECIDED;
    else if (solver->puzzle.game->guide->pilot) follow_pilot(solver);
    else if (heap_pop(&solver->open, &next)) expand(solver, next.item);
    else if (solver->detail == FINEST_DETAIL) answer->verdict = VERDICT_UNREACHABLE;
    else {
        solver->detail++;
        begin_pass(solver);
    }
    if (answer->verdict) trace_back(solver, solver->nearest_step);
}

const Answer *solver_run(Solver *solver, int64_t ticks) {
    Answer *answer = &solver->answer;
    for (int64_t began = answer->ticks_spent;
         !answer->verdict && answer->ticks_spent - began < ticks;)
        advance(solver);
    answer->doubt =
        (int)((answer->ticks_spent - solver->nearer_at) * 100 / solver->puzzle.patience);
    uint64_t covered = solver->first_distance - solver->least_distance;
    answer->percent = answer->verdict == VERDICT_WON
                          ? 100
                          : (int)(covered * 100 / ((uint64_t)solver->first_distance + 1));
    return answer;
}

void solver_sketch(Solver *solver) {
    // A pilot plays on in the state that tracing would use.
    if (solver->answer.verdict || solver->puzzle.game->guide->pilot) return;
    int64_t spent = solver->answer.ticks_spent;
    trace_back(solver, solver->nearest_step);
    solver->answer.ticks_spent = spent;
}

const char *answer_cause(const Answer *answer) {
    if (answer->verdict == VERDICT_LOST) return "undecided: the bot lost";
    if (answer->is_walled_off) return "cannot be won: walls shut the goal off from the start";
    if (answer->verdict == VERDICT_UNDECIDED)
        return "undecided: the search for a way to win ran out of budget";
    return "cannot be won: no way of playing reaches the goal";
}

bool answer_explain(const Answer *answer, const Map *level, Error *error) {
    error_set(error, ERROR_DATA, "%s: %s", level->files[0]->path, answer_cause(answer));
    if (answer->verdict != VERDICT_LOST)
        error_append(error, "; the nearest was cell (%d, %d)", answer->reached.x,
                     answer->reached.y);
    error_append(error, ", %d%% of the way%s", answer->percent,
                 answer->verdict == VERDICT_LOST ? " through" : "");
    return false;
}
