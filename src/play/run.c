#include "play/run.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/print.h"
#include "play/level.h"
#include "play/set.h"

#include <string.h>

static bool load_art(Run *run, Error *error) {
    const Game *game = run->launch.game;
    for (int i = 0; i < MAX_SHEETS && game->sheets[i].file; i++)
        if (!sheet_load(&run->art[i], game->assets, game->sheets[i], error)) return false;
    return true;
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
    bool is_ready = level_prepare(&run->level, launch.game, error) && load_art(run, error);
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

// The time in milliseconds when the picture is `fraction` of the way to the last tick's state.
static uint32_t time_at(const Run *run, float fraction) {
    return (uint32_t)(uint64_t)(((double)run->tick + fraction) * 1000 / run->setup.rate);
}

static uint32_t time_paused(const Run *run, float fraction) {
    double ticks = (double)(run->tick - run->played_tick) - 1 + fraction;
    return ticks > 0 ? (uint32_t)(uint64_t)(ticks * 1000 / run->setup.rate) : 0;
}

static bool pointer_moved(Input before, Input now) {
    return now.has_pointer && (!before.has_pointer || before.pointer.x != now.pointer.x ||
                               before.pointer.y != now.pointer.y);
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
        effects_start(&run->effects, &effects[event->kind], event, time_at(run, 0.5F));
}

enum { LONGEST_TITLE = 30 };

typedef struct {
    char text[64];
} Caption;

// Which level of the campaign or the set it is, or which seed. For any other level it is empty.
static Caption caption_of(const Run *run) {
    const LevelSpec *level = run->launch.level;
    Caption caption = {""};
    if (run->is_own) return caption;
    if (HAS(MENUS) && level->maker)
        print_to(caption.text, sizeof caption.text, "Seed %u", run->launch.seed);
    else if (HAS(READERS) && level->set) {
        const char *title = level->set->contents[set_number_of(level) - 1].title;
        bool fits = *title && strlen(title) <= LONGEST_TITLE;
        print_to(caption.text, sizeof caption.text, "Level %d of %d%s%s", set_number_of(level),
                 level->set->count, fits ? ": " : "", fits ? title : "");
    } else if (HAS(READERS) && level->parcel) {
        if (strlen(level->title) <= LONGEST_TITLE + LONGEST_TITLE / 2)
            print_to(caption.text, sizeof caption.text, "%s", level->title);
    } else if (level->chapter && level->title)
        print_to(caption.text, sizeof caption.text, "%s %s", level->name, level->title);
    return caption;
}

static void draw_news(const Run *run, Canvas *canvas, const Theme *theme, uint32_t now) {
    Caption caption = caption_of(run);
    Banner banner = {"PAUSE", *caption.text ? caption.text : nullptr, COLOUR_PAPER};
    if (HAS(MENUS) && run->proof)
        banner = (Banner){"BUILDING", "Making sure that it can be won.", COLOUR_PAPER};
    else if (run_is_over(run)) banner = run_result(run).banner;
    if (*caption.text && run_result(run).outcome == OUTCOME_WON) banner.detail = caption.text;
    if (run->paused || run->proof || run_is_over(run)) {
        banner_draw(banner, canvas, theme);
        return;
    }
    if (!HAS(MENUS)) return;
    Viewport all =
        canvas_enter(canvas, rect_move(canvas_visible(canvas), 0, run->setup.caption_top));
    banner_draw_caption(caption.text, now, canvas, theme);
    canvas->viewport = all;
}

void run_bake(Run *run, const Theme *theme) {
    const Game *game = run->launch.game;
    if (game && game->bake && !run->proof) game->bake(&run->level, run->art, theme);
}

void run_draw(const Run *run, Canvas *canvas, const Theme *theme, float fraction) {
    static const Effects no_effects;
    Rect view = canvas_visible(canvas);
    // Nothing glides from where the last game ended to where this one begins.
    bool begun_again = run->launch.game->result(run->previous).outcome != OUTCOME_PLAYING;
    Frame frame = {.level = &run->level,
                   .state = run->state,
                   .previous = begun_again ? run->state : run->previous,
                   .fraction = fraction,
                   .now = time_at(run, fraction),
                   .paused_for = time_paused(run, fraction),
                   .view = iv2(view.width, view.height),
                   .art = run->art,
                   .theme = theme,
                   .effects = run->is_calm ? &no_effects : &run->effects,
                   .scratch = run->scratch,
                   .ghost = run->ghost ? run->ghost->state : nullptr,
                   .ghost_previous = run->ghost ? run->ghost->previous : nullptr,
                   .is_calm = run->is_calm,
                   .debugs = run->debugs};

    ivec2s shake = effects_shake(frame.effects, frame.now);
    if (shake.x || shake.y) canvas_clear(canvas, COLOUR_INK);
    Viewport steady = canvas_enter(canvas, rect_move(view, shake.x, shake.y));
    run->launch.game->draw(canvas, &frame);
    canvas->viewport = steady;
    draw_news(run, canvas, theme, frame.now);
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
    if (game->score) game->score(run->state, &run->level, scores.list);
    else scores.list[0].value = ticks_as_milliseconds(run->played - run->began_at, run->setup.rate);
    return scores;
}

Description run_describe(const Run *run) {
    const Game *game = run->launch.game;
    return game->describe ? game->describe(run->state, &run->level, run->paused) : (Description){};
}

uint32_t run_hash(const Run *run) {
    return hash_number(hash_bytes(run->state, run->setup.state_size) + run->paused);
}
