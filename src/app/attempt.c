// Follows one attempt at a level, and saves its checkpoints and its result.
#include "app/state.h"

void attempt_begin(App *app, bool is_resumed) {
    Launch launch = app->run.launch;
    app->attempt = (Attempt){};
    if (!app->ghost.is_friends) ghost_free(app);
    if (!launch.game || app->run.is_own) return;
    // Starting part of the way along, by the address, is practice.
    app->attempt.counts = app->attempt.passes = is_resumed || launch_is_afresh(launch);
}

// The launch that would resume the run, and the game's number for it.
static int bookmark_of(const Run *run, Launch *launch) {
    *launch = run->launch;
    const Game *game = launch->game;
    return HAS(BOOKMARKS) && game && game->bookmark
               ? game->bookmark(run->state, &run->level, launch->options)
               : 0;
}

void attempt_bookmark(App *app) {
    Launch launch;
    if (!app->attempt.counts || !bookmark_of(&app->run, &launch) || run_is_over(&app->run) ||
        app->watching.is_on)
        return;
    // A tab that has only waited must not undo what another has done meanwhile.
    if (app->attempt.bookmarked_tick == app->run.played_tick) return;
    app->attempt.bookmarked_tick = app->run.played_tick;
    progress_bookmark(&app->saves, launch);
    storage_save_changes(app);
}

bool attempt_can_resume(const App *app) {
    Launch launch;
    return app->run.launch.game && !app->run.is_own && !bookmark_of(&app->run, &launch) &&
           progress_resume(&app->saves, &launch);
}

bool attempt_go_back(App *app) {
    Run *run = &app->run;
    Launch launch;
    if (!bookmark_of(run, &launch)) return false;
    attempt_bookmark(app);
    run->launch = launch;
    run_restart(run, launch.seed);
    return true;
}

// A level that was left half way should not seem to have been forgotten.
void attempt_offer_checkpoint(App *app) {
    if (app->watching.is_on || !attempt_can_resume(app)) return;
    app->wants_pause = true;
    app->attempt.is_offering = true;
}

static void record_win(App *app) {
    const Run *run = &app->run;
    Attempt *attempt = &app->attempt;
    attempt->scores = run_scores(run);
    if (attempt->passes && !attempt->counts) progress_pass(&app->saves, run->launch);
    if (!attempt->counts) return;
    attempt->had_won = progress_scores(&app->saves, run->launch, &attempt->earlier_best);
    progress_win(&app->saves, run->launch, attempt->scores);
    ghost_offer(app);
}

void attempt_read_table(App *app) {
    if (app->run.paused && app_has_table(app))
        app->attempt.table = progress_table(&app->saves, app->run.launch);
}

static void record_end(App *app) {
    const Run *run = &app->run;
    if (app_has_table(app))
        progress_enter(&app->saves, run->launch,
                       (TableRow){run_scores(run).list[0].value, (int)app->today});
    if (run_result(run).outcome == OUTCOME_WON) record_win(app);
    storage_save_changes(app);
}

void attempt_follow(App *app, bool was_over) {
    Run *run = &app->run;
    if (was_over && !run_is_over(run)) {
        run->launch = launch_afresh(run->launch);
        attempt_begin(app, false);
    }
    if (!was_over && run_is_over(run)) record_end(app);
    Launch launch;
    int bookmark = bookmark_of(run, &launch);
    if (bookmark != app->attempt.bookmark) attempt_bookmark(app);
    app->attempt.bookmark = bookmark;
}
