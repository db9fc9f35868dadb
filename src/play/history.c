#include "play/history.h"

#include "base/containers.h"
#include "base/memory.h"

// Room for minutes of play, so that frames seldom allocate.
enum { FIRST_CHANGES = 1 << 14, FIRST_CHECKS = 1 << 10 };
enum { FIRST_STRIDE = 64 };

// What a tick changes in a run. The state follows it.
typedef struct {
    Launch launch;
    uint32_t tick, played_tick, played, began_at;
    Input input;
    bool paused;
} Mark;

static size_t snapshot_size(const Run *run) {
    return (sizeof(Mark) + run->setup.state_size + 7) / 8 * 8;
}

// The one after the last is from just before wherever a seek ended, where rewinding will go next.
static Mark *snapshot_at(const History *history, const Run *run, uint32_t index) {
    return (Mark *)(history->snapshots + index * snapshot_size(run));
}

static void take(Mark *mark, const Run *run) {
    *mark = (Mark){run->launch,   run->tick,  run->played_tick, run->played,
                   run->began_at, run->input, run->paused};
    memcpy(mark + 1, run->state, run->setup.state_size);
}

static void restore(const Mark *mark, Run *run) {
    run->launch = mark->launch;
    run->tick = mark->tick;
    run->played_tick = mark->played_tick;
    run->played = mark->played;
    run->began_at = mark->began_at;
    run->input = mark->input;
    run->paused = mark->paused;
    memcpy(run->state, mark + 1, run->setup.state_size);
}

// Once they fill their room, every other one goes.
static void keep_snapshot(History *history, const Run *run) {
    if (run->played != history->snapshot_count * history->stride) return;
    if (history->snapshot_count == history->snapshot_room) {
        history->snapshot_count /= 2;
        history->stride *= 2;
        for (uint32_t i = 1; i < history->snapshot_count; i++)
            memcpy(snapshot_at(history, run, i), snapshot_at(history, run, 2 * i),
                   snapshot_size(run));
    }
    take(snapshot_at(history, run, history->snapshot_count++), run);
}

static void start_snapshots(History *history, Run *run) {
    size_t fitting = ((size_t)SNAPSHOTS_MB << 20) / snapshot_size(run);
    history->snapshot_room = (uint32_t)int_clamp((int)fitting - 1, 2, MOST_SNAPSHOTS) & ~1U;
    history->snapshots =
        memory_resize(history->snapshots, history->snapshot_room + 1, snapshot_size(run));
    history->snapshot_count = 0;
    history->stride = FIRST_STRIDE;
    run->played = run->began_at = 0;
    keep_snapshot(history, run);
    take(snapshot_at(history, run, history->snapshot_room), run);
}

void history_begin(History *history, Run *run) {
    History old = *history;
    *history = (History){run->launch, .last_tick = run->tick};
    history_free(&old);
    arrsetcap(history->changes, FIRST_CHANGES);
    arrsetcap(history->checks, FIRST_CHECKS);
    arrput(history->changes, ((InputChange){run->tick, run->input}));
    start_snapshots(history, run);
}

void history_attach(History *history, Run *run) {
    run->launch = history->launch;
    run_restart(run, history->launch.seed);
    run->tick = run->played_tick = history->changes->tick;
    run->input = history->changes->input;
    start_snapshots(history, run);
}

void history_free(History *history) {
    arrfree(history->changes);
    arrfree(history->checks);
    free(history->snapshots);
    *history = (History){};
}

// Call it after each tick that was played.
static void follow(History *history, const Run *run) {
    keep_snapshot(history, run);
    if (run->played != (history->checked + 1) * CHECK_EVERY) return;
    uint32_t hash = run_hash(run);
    if (history->checked == arrlenu(history->checks)) arrput(history->checks, hash);
    if (history->checks[history->checked] == hash) history->checked++;
    else history->has_strayed = true;
}

void history_cut(History *history, const Run *run) {
    if (run->tick == history->last_tick) return;
    while (arrlast(history->changes).tick > run->tick)
        (void)arrpop(history->changes);
    history->cursor = 0;
    history->last_tick = run->tick;
    history->length = run->played;
    history->checked = run->played / CHECK_EVERY;
    arrsetlen(history->checks, history->checked);
    history->snapshot_count = run->played / history->stride + 1;
    Mark *near = snapshot_at(history, run, history->snapshot_room);
    if (near->played > run->played) memcpy(near, history->snapshots, snapshot_size(run));
}

void history_record(History *history, Run *run, Input input) {
    history_cut(history, run);
    Input last = run->input;
    run_tick(run, input);
    if (input.buttons != last.buttons || input.has_pointer != last.has_pointer ||
        !iv2_equals(input.pointer, last.pointer))
        arrput(history->changes, ((InputChange){run->tick, input}));
    if (run->played > history->length) follow(history, run);
    history->last_tick = run->tick;
    history->length = run->played;
}

static uint32_t next_change(const History *history) {
    bool is_last = history->cursor + 1 == arrlen(history->changes);
    return is_last ? history->last_tick + 1 : history->changes[history->cursor + 1].tick;
}

Input history_input(History *history, uint32_t tick) {
    while (history->changes[history->cursor].tick > tick)
        history->cursor--;
    while (next_change(history) <= tick)
        history->cursor++;
    return history->changes[history->cursor].input;
}

// Nothing happens in a pause until the input changes.
static void skip_pause(History *history, Run *run) {
    while (run->paused && run->tick < history->last_tick) {
        run_skim(run, history_input(history, run->tick + 1));
        if (run->paused) run->tick = next_change(history) - 1;
    }
}

static bool advance(History *history, Run *run, void (*tick)(Run *, Input)) {
    if (run->played >= history->length || run->tick >= history->last_tick) return false;
    tick(run, history_input(history, run->tick + 1));
    follow(history, run);
    if (run->played < history->length) skip_pause(history, run);
    return true;
}

bool history_step(History *history, Run *run) {
    return advance(history, run, run_tick);
}

static const Mark *latest_snapshot(const History *history, const Run *run, uint32_t moment) {
    uint32_t index = moment / history->stride;
    const Mark *spaced = snapshot_at(
        history, run, index < history->snapshot_count ? index : history->snapshot_count - 1);
    const Mark *near = snapshot_at(history, run, history->snapshot_room);
    return near->played <= moment && near->played > spaced->played ? near : spaced;
}

void history_seek(History *history, Run *run, uint32_t moment) {
    if (moment > history->length) moment = history->length;
    const Mark *latest = latest_snapshot(history, run, moment);
    if (run->played >= moment || run->played < latest->played) restore(latest, run);
    skip_pause(history, run);
    while (run->played < moment && advance(history, run, run_skim))
        if (run->played + FIRST_STRIDE == moment)
            take(snapshot_at(history, run, history->snapshot_room), run);
    skip_pause(history, run);
    memcpy(run->previous, run->state, run->setup.state_size);
    run->events.count = 0;
    run->effects = (Effects){};
}
