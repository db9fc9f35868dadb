// Watching a replay: the player's own run so far, or one that has been sent.
#include "app/state.h"

// A few milliseconds' worth.
enum { VERIFYING_TICKS_A_FRAME = 8192 };
enum { JUMP_SECONDS = 5, SLOWEST = -2, FASTEST = 3 };

static bool is_own(const App *app) {
    return !app->watching.code.size;
}

static void start_over(App *app) {
    history_seek(&app->history, &app->run, 0);
    app->watching.is_stopped = false;
    app->run.ghost = nullptr;
    app->widgets = (Widgets){};
    app_arrange(app);
}

void watching_begin_own(App *app) {
    app->watching.is_on = true;
    app->wants_pause = false;
    start_over(app);
    app_say(app, SAY_ALOUD, "Watching your run.");
}

void watching_begin(App *app, Replay replay, Buffer code) {
    app->watching = (Watching){true, .is_verifying = true, .replay = replay, .code = code};
    app->attempt = (Attempt){};
    app->wants_pause = false;
    app_arrange(app);
    if (!app_game(app)) overlay_open(app, &replay_menu);
}

void watching_end(App *app) {
    replay_free(&app->watching.replay);
    buffer_free(&app->watching.code);
    app->watching = (Watching){};
}

// What it says of itself is replaced by what has been seen to happen.
static void verify(App *app) {
    Replay *replay = &app->watching.replay;
    if (!replay_verify(replay, &app->run, VERIFYING_TICKS_A_FRAME)) return;
    if (replay->obstacle.kind) {
        overlay_open(app, &replay_menu);
        return;
    }
    app->watching.is_verifying = false;
    history_free(&app->history);
    app->history = replay->history;
    replay->history = (History){};
    buffer_clear(&replay->story);
    replay_tell(&app->history, &app->run, &replay->story);
    start_over(app);
    app_say(app, SAY_NEWS, "Replay of %s", replay->story.bytes);
}

void watching_update(App *app, double milliseconds) {
    Watching *watching = &app->watching;
    Run *run = &app->run;
    if (watching->is_verifying) {
        verify(app);
        return;
    }
    if (watching->is_stopped || app->widgets.pressed == COMMAND_SEEK) return;
    int rate = int_max(run->setup.rate << (watching->doublings - SLOWEST) >> -SLOWEST, 1);
    for (int due = clock_advance(&app->clock, milliseconds, rate); due; due--) {
        // After the end, time goes on for the sake of the last effects.
        if (history_step(&app->history, run)) app_sound_events(app);
        else if (run->paused) run_tick(run, run->input);
        else app->clock.fraction = 1;
    }
}

static void jump(App *app, int seconds) {
    int64_t moment = (int64_t)app->run.played + seconds * app->run.setup.rate;
    history_seek(&app->history, &app->run, moment > 0 ? (uint32_t)moment : 0);
    app_say(app, SAY_ALOUD, "%s", transport_time(app).text);
}

static void set_speed(App *app, int doublings) {
    app->watching.doublings = int_clamp(doublings, SLOWEST, FASTEST);
    app_say(app, SAY_ALOUD, "Speed %s", transport_speed(app));
}

static void toggle_stop(App *app) {
    if (app->run.played == app->history.length) start_over(app);
    else app->watching.is_stopped = !app->watching.is_stopped;
    app_say(app, SAY_ALOUD, app->watching.is_stopped ? "Paused" : "Playing");
}

static void go_back_to_own(App *app) {
    history_seek(&app->history, &app->run, app->history.length);
    watching_end(app);
    ghost_follow(app);
    app->focus_beneath = COMMAND_WATCH;
    overlay_close(app);
}

// A race starts wherever the ghost did.
static void take_over(App *app, bool races) {
    Launch launch = races ? app->history.launch : launch_afresh(app->run.launch);
    if (HAS(GHOSTS) && races) ghost_take_history(app);
    watching_end(app);
    app->run.launch = launch;
    run_restart(&app->run, launch.seed);
    app_clear_notice(app);
    app_begin_run(app);
}

void watching_steer(App *app, Buttons pressed) {
    if (app->watching.is_verifying) return;
    ivec2s way = buttons_direction(pressed);
    if (way.x) jump(app, way.x * JUMP_SECONDS);
    if (way.y) set_speed(app, app->watching.doublings - way.y);
    if (pressed & BUTTON_A) toggle_stop(app);
    if (pressed & BUTTON_PAUSE) watching_act(app, COMMAND_BACK);
}

void watching_act(App *app, int command) {
    int doublings = app->watching.doublings;
    if (command == COMMAND_HOME) app_show_menu(app, &launcher_menu, nullptr);
    else if (app->watching.is_verifying) return;
    else if (command == COMMAND_BACK && is_own(app)) go_back_to_own(app);
    else if (command == COMMAND_BACK) overlay_open(app, &replay_menu);
    else if (command == COMMAND_PAUSE) toggle_stop(app);
    else if (command == COMMAND_RESTART) start_over(app);
    else if (command == COMMAND_SPEED)
        set_speed(app, doublings == FASTEST ? SLOWEST : doublings + 1);
    else if (command == COMMAND_RACE || command == COMMAND_TAKE_OVER)
        take_over(app, command == COMMAND_RACE);
}

static void list(App *app, Listing *listing) {
    const Replay *replay = &app->watching.replay;
    const Game *game = app->run.launch.game;
    Buffer *words = &app->sharing.words;
    listing->is_warning = replay->obstacle.kind;
    listing->heading = listing->is_warning ? "This replay cannot be played" : "Replay";
    buffer_clear(words);
    buffer_print(words, listing->is_warning ? "%s\nIt cannot be shown, because %s." : "%s",
                 replay->story.bytes, replay->obstacle.message);
    listing->words = words->bytes;
    if (!listing->is_warning && game->has_ghost)
        listing_add(listing, COMMAND_RACE, ICON_GHOST, "Race its ghost");
    if (game) listing_add(listing, COMMAND_TAKE_OVER, ICON_PLAY, "Play its level");
    if (!listing->is_warning) listing_add(listing, COMMAND_BACK, ICON_EYE, "Go on watching");
    if (game) listing_add(listing, COMMAND_SHARE, ICON_SHARE, "Share");
    listing_add(listing, COMMAND_LEAVE, ICON_HOME, app_home_title(app));
}

static void act(App *app, int command) {
    bool is_barred = app->watching.replay.obstacle.kind;
    if (command == COMMAND_LEAVE || (command == COMMAND_BACK && is_barred))
        app_show_menu(app, &launcher_menu, nullptr);
    else if (command == COMMAND_BACK) overlay_close(app);
    else if (command == COMMAND_SHARE) sharing_show(app);
    else if (command == COMMAND_RACE || command == COMMAND_TAKE_OVER)
        take_over(app, command == COMMAND_RACE);
}

const Menu replay_menu = {.list = list, .act = act};
