// Plays the best run of a level, or a friend's, beside the player's.
#include "app/state.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// A longer run would be large in the save.
enum { LONGEST_KEPT = 1 << 16 };

void ghost_free(App *app) {
    if (!HAS(GHOSTS)) return;
    history_free(&app->ghost.history);
    free(app->ghost.run.state);
    free(app->ghost.run.previous);
    app->ghost = (Ghost){};
    app->run.ghost = nullptr;
}

static void give_run(App *app) {
    ghost_free(app);
    Run *run = &app->ghost.run;
    *run = app->run;
    run->state = memory_new(1, run->setup.state_size);
    run->previous = memory_new(1, run->setup.state_size);
    app->ghost.is_sought = true;
}

// Ghosts from other rules, or from the level as it once was, are kept apart.
static uint32_t edition_of(const Run *run) {
    return run->level_hash + (uint32_t)game_rules(run->launch.game);
}

// Checking it all now would hold up the first frame, so its hashes are checked as it plays.
static void seek_best(App *app) {
    give_run(app);
    const char *text = progress_ghost(&app->saves, app->history.launch, edition_of(&app->run));
    Code code;
    Replay replay = {};
    Error error = {};
    if (code_read(&code, text, strlen(text), &error) &&
        replay_read(&replay, code, (const Game *const[]){app->run.launch.game, nullptr}, true,
                    &error)) {
        replay.history.launch.level = app->run.launch.level;
        if (!replay.obstacle.kind) {
            app->ghost.history = replay.history;
            replay.history = (History){};
            history_attach(&app->ghost.history, &app->ghost.run);
        }
    }
    replay_free(&replay);
    buffer_free(&code.bytes);
}

void ghost_follow(App *app) {
    Ghost *ghost = &app->ghost;
    Run *run = &app->run;
    run->ghost = nullptr;
    if (!HAS(GHOSTS) || !run->launch.game->has_ghost || run->is_own) return;
    if (!ghost->is_friends && !app->settings[SETTING_GHOST]) return;
    if (!ghost->is_sought) seek_best(app);
    // One from a checkpoint has no place in a race from the start.
    const int *options = ghost->history.launch.options;
    if (!ghost->history.changes || ghost->history.has_strayed ||
        memcmp(options, app->history.launch.options, sizeof run->launch.options) != 0)
        return;
    run->ghost = &ghost->run;
    uint32_t moment = run->played < ghost->history.length ? run->played : ghost->history.length;
    if (moment == ghost->run.played)
        memcpy(ghost->run.previous, ghost->run.state, run->setup.state_size);
    else if (moment == ghost->run.played + 1) history_step(&ghost->history, &ghost->run);
    else history_seek(&ghost->history, &ghost->run, moment);
}

void ghost_offer(App *app) {
    const Run *run = &app->run;
    const History *history = &app->history;
    if (!HAS(GHOSTS) || !run->launch.game->has_ghost || !launch_is_afresh(history->launch) ||
        history->length > LONGEST_KEPT)
        return;
    if (history->length >= progress_ghost_ticks(&app->saves, history->launch, edition_of(run)))
        return;
    Buffer code = {};
    if (replay_write(history, run, false, &code, &(Error){}))
        progress_offer_ghost(&app->saves, history->launch, edition_of(run), history->length,
                             code.bytes);
    buffer_free(&code);
}

void ghost_take_history(App *app) {
    give_run(app);
    app->ghost.history = app->history;
    app->history = (History){};
    app->ghost.is_friends = true;
    history_attach(&app->ghost.history, &app->ghost.run);
}
