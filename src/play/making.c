// Makes a level from a seed: fill it, prove it with the solver, and repair it until that succeeds.
#include "play/run.h"

#include "play/level.h"

// After each change to the level, all that was worked out from it is worked out again.
static bool start_afresh(Run *run, Error *error) {
    solver_free(run->proof);
    run->proof = nullptr;
    if (!level_study(&run->level, run->launch.game, error)) return false;
    run_set_up(run);
    return true;
}

static bool begin_proof(Run *run, Error *error) {
    // A seed has one level, wherever in it play is to resume.
    Launch launch = run->launch;
    run->launch = launch_afresh(launch);
    bool has_started = start_afresh(run, error);
    run->launch = launch;
    if (!has_started) return false;
    Puzzle puzzle = run_puzzle(run);
    puzzle.patience = run->launch.level->maker->patience;
    run->proof = solver_new(puzzle, error);
    return run->proof;
}

bool run_begin_making(Run *run, Error *error) {
    run->launch.level->maker->fill(&run->level, run->launch.seed);
    return begin_proof(run, error);
}

bool run_make(Run *run, int64_t ticks, Error *error) {
    const Maker *maker = run->launch.level->maker;
    const Answer *answer = solver_run(run->proof, ticks);
    if (answer->verdict == VERDICT_SEARCHING) return true;
    if (answer->verdict == VERDICT_WON) {
        if (maker->finish)
            maker->finish(&run->level, run->launch.seed, answer->trail, answer->length);
        return start_afresh(run, error);
    }
    if (!maker->repair(&run->level, answer->reached, run->repairs++))
        return answer_explain(answer, &run->level, error);
    return begin_proof(run, error);
}
