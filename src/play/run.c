#include "play/run.h"

#include "base/hash.h"
#include "base/memory.h"
#include "play/level.h"
#include "play/set.h"

#include <string.h>

static bool load_art(Run *run, Error *error) {
    const Game *game = run->launch.game;
    for (int i = 0; i < MAX_SHEETS && game->sheets[i].file; i++)
        if (!sheet_load(&run->art[i], game->assets, game->sheets[i], error)) return false;
    return true;
}

// Without one, start() would write over the heap.
static bool has_state_size(const Run *run, Error *error) {
    const Game *game = run->launch.game;
    return game->state_size || (game->setup && game->setup(&run->level).state_size) ||
           error_set(error, ERROR_DATA, "the game needs a state_size, of its own or from setup");
}

void run_set_up(Run *run) {
    const Game *game = run->launch.game;
    Setup setup = game->setup ? game->setup(&run->level) : (Setup){};
    if (!setup.state_size) setup.state_size = game->state_size;
    if (!setup.view.x) setup.view = iv2(320, 180);
    if (!setup.rate) setup.rate = 60;
    if (!setup.least_view.x) setup.least_view = setup.view;
    run->setup = setup;
    run->level_hash = run_is_built_in(run) ? level_hash(&run->level) : 0;
    run->state = memory_resize(run->state, 1, setup.state_size);
    run->previous = memory_resize(run->previous, 1, setup.state_size);
    run->scratch = memory_resize(run->scratch, 1, setup.scratch_size);
    run_restart(run, run->launch.seed);
}

// Frees the run if it has failed.
static bool keep_if(Run *run, bool succeeded) {
    if (!succeeded) run_free(run);
    return succeeded;
}

static bool take_level(Run *run, Launch launch, Map level, bool is_own, Error *error) {
    *run = (Run){.launch = launch, .level = level, .is_own = is_own};
    if (HAS(READERS) && (is_own || launch.level->set))
        run->parcel = parcel_wrap_if_small(&level, launch.game);
    bool is_ready = level_prepare(&run->level, launch.game, error) && load_art(run, error) &&
                    (!HAS(READERS) || has_state_size(run, error));
    if (is_ready) run_set_up(run);
    return keep_if(run, is_ready);
}

static bool open_level(Launch launch, Map *map, Error *error) {
    const LevelSpec *level = launch.level;
    if (HAS(READERS) && level->set) return set_open_level(level, map, error);
    if (HAS(READERS) && level->parcel) return parcel_open(level->parcel, map, error);
    return level_open_asset(map, launch.game, level->file, error);
}

bool run_open(Run *run, Launch launch, Error *error) {
    *run = (Run){};
    Map level;
    return open_level(launch, &level, error) && take_level(run, launch, level, false, error) &&
           keep_if(run, !HAS(MENUS) || !launch.level->maker || run_begin_making(run, error));
}

bool run_start(Run *run, Launch launch, Error *error) {
    bool started = run_open(run, launch, error);
    while (started && run->proof)
        started = keep_if(run, run_make(run, INT64_MAX, error));
    return started;
}

bool run_start_on(Run *run, Launch launch, Map level, Error *error) {
    return take_level(run, launch, level, true, error);
}

bool run_start_in(Run *run, const Parcel *parcel, Error *error) {
    Launch launch = launch_default(parcel->game);
    launch.level = parcel->levels;
    return run_open(run, launch, error);
}

bool run_go_on(Run *run, Error *error) {
    Launch launch = run->launch;
    launch.level = level_after(launch.level);
    if (!launch.level) return error_set(error, ERROR_CALL, "there is no next level");
    Run next;
    if (!run_start(&next, launch, error)) return false;
    next.tick = next.played_tick = run->tick;
    next.input = run->input;
    run_free(run);
    *run = next;
    return true;
}

static void start_game(Run *run) {
    Launch *launch = &run->launch;
    memset(run->state, 0, run->setup.state_size);
    launch->game->start(run->state, &(Start){&run->level, launch->seed, launch->options});
    memcpy(run->previous, run->state, run->setup.state_size);
    run->began_at = run->played;
}

void run_restart(Run *run, uint32_t seed) {
    run->launch.seed = seed;
    run->tick = run->played_tick = run->played = 0;
    run->input = (Input){};
    run->events.count = 0;
    run->effects = (Effects){};
    run->paused = false;
    start_game(run);
}

bool run_begin_again(Run *run) {
    if (run->paused || run->setup.begins_itself || !run_is_over(run)) return false;
    run->launch = launch_afresh(run->launch);
    run->launch.seed += run->launch.game->reseeds;
    start_game(run);
    return true;
}

void run_free(Run *run) {
    if (HAS(MENUS)) solver_free(run->proof);
    if (HAS(READERS)) parcel_free(run->parcel);
    map_free(&run->level);
    for (int i = 0; i < MAX_SHEETS; i++)
        sheet_free(&run->art[i]);
    free(run->state);
    free(run->previous);
    free(run->scratch);
    *run = (Run){};
}

static bool pointer_moved(Input before, Input now) {
    return now.has_pointer && (!before.has_pointer || !iv2_equals(before.pointer, now.pointer));
}

static void step(Run *run, Input input, Events *events) {
    Tick tick = {.level = &run->level,
                 .held = input.buttons,
                 .pressed = input.buttons & ~run->input.buttons,
                 .pointer_moved = pointer_moved(run->input, input),
                 .pointer = input.pointer,
                 .events = events};
    run->tick++;
    run->input = input;
    if (!run->paused) {
        run->launch.game->tick(run->state, &tick);
        run->played_tick = run->tick;
        run->played++;
        run->paused = run_is_over(run);
        // A press in the very tick of a win would skip the results.
        if (run_result(run).outcome == OUTCOME_WON) tick.pressed = 0;
    }
    if (tick.pressed & BUTTON_PAUSE) run->paused = !run->paused;
}

void run_skim(Run *run, Input input) {
    run_begin_again(run);
    step(run, input, nullptr);
}

void run_tick(Run *run, Input input) {
    run_begin_again(run);
    run->events.count = 0;
    memcpy(run->previous, run->state, run->setup.state_size);
    step(run, input, &run->events);
    const Effect *effects = run->launch.game->effects;
    for (const Event *event = run->events.list; event < run->events.list + run->events.count;
         event++)
        effects_start(&run->effects, &effects[event->kind], event, run_time(run, 0.5F));
}

Buttons run_buttons(const Run *run) {
    return game_buttons(run->launch.game) & ~run->setup.unused;
}

Puzzle run_puzzle(const Run *run) {
    return (Puzzle){run->launch.game, &run->level, run->state, run->setup};
}

Result run_result(const Run *run) {
    static const Banner usual[] = {[OUTCOME_WON] = {"YOU WIN!", nullptr, COLOUR_GOLD},
                                   [OUTCOME_LOST] = {"GAME OVER", nullptr, COLOUR_RED}};
    Result result = run->launch.game->result(run->state);
    if (!result.banner.title) result.banner = usual[result.outcome];
    return result;
}

bool run_is_over(const Run *run) {
    return run_result(run).outcome != OUTCOME_PLAYING;
}

const Parcel *run_parcel(const Run *run) {
    return run->parcel ? run->parcel : run->launch.level->parcel;
}

bool run_is_built_in(const Run *run) {
    return !HAS(READERS) || (!run->is_own && run->launch.level->file);
}

Scores run_scores(const Run *run) {
    const Game *game = run->launch.game;
    Scores scores = game_scores(game);
    for (Score *score = scores.list; score < scores.list + scores_count(&scores); score++)
        if (score->kind == SCORE_TIME)
            score->value = ticks_as_milliseconds(run->played - run->began_at, run->setup.rate);
    if (game->score) game->score(run->state, &run->level, scores.list);
    return scores;
}

Description run_describe(const Run *run) {
    const Game *game = run->launch.game;
    if (!game_describes(game)) return (Description){};
    return game->describe(run->state, &run->level, run->paused);
}

uint32_t run_hash(const Run *run) {
    return hash_number(hash_bytes(run->state, run->setup.state_size) + run->paused);
}
