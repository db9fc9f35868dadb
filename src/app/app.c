// The app's life: which screen is open, what commands do, and the passing of time.
#include "app/address.h"
#include "app/state.h"
#include "base/memory.h"
#include "play/trace.h"

#include <stdio.h>
#include <string.h>

// A finished game is left in view this long, so a button still being mashed does not skip it.
enum { RESULT_PAUSE_MS = 700, LARGEST_FRESH_SEED = 999999 };

#define OWN_LEVEL_ADDRESS "open"

static const Sound chosen_sound = {
    {{WAVE_PULSE, 0, 70, 523, 0, 18}, {WAVE_PULSE, 60, 140, 784, 0, 18}}};
static const Sound paused_sound = {
    {{WAVE_TRIANGLE, 0, 80, 659, 0, 30}, {WAVE_TRIANGLE, 70, 140, 440, 0, 30}}};

static void name_screen(App *app) {
    char title[128];
    const Game *game = app_game(app);
    snprintf(title, sizeof title, "%s%s%s", game ? game->title : "", game ? " – " : "",
             app->product->title);
    requests_add(&app->requests, REQUEST_TITLE, title);
    requests_add(&app->requests, REQUEST_ANNOUNCE, app->notice.kind ? app->notice.message : title);
}

// Shows the run from its start, or the launcher if there is none.
static void begin_screen(App *app) {
    app->is_opening = false;
    for (int i = 0; app->product->games[i]; i++)
        if (app->product->games[i] == app_game(app)) app->last_played = COMMAND_PLAY + i;
    app->clock = (Clock){0};
    app->wants_pause = false;
    app->screens_opened++;
    app->screen_began_ms = app->now_ms;
    app->widgets = (Widgets){.focused = app_game(app) ? COMMAND_RESUME : app->last_played};
    app->controls.last = (Input){0};
    memset(app->controls.taps, 0, sizeof app->controls.taps);
    controls_ignore(&app->controls, ~(Buttons)BUTTONS_DIRECTIONS);
    mixer_stop(&app->mixer);
    app_arrange(app);
    name_screen(app);
}

// Shows the launcher if `launch` is NULL or cannot start.
static void change_screen(App *app, const Launch *launch) {
    run_free(&app->run);
    if (launch) run_start(&app->run, *launch, &app->notice);
    begin_screen(app);
}

static void go_to(App *app, const Launch *launch) {
    buffer_clear(&app->address);
    if (launch) address_print(&app->address, *launch);
    requests_add(&app->requests, REQUEST_ADDRESS, app->address.bytes);
    app->notice = (Error){0};
    change_screen(app, launch);
    mixer_play(&app->mixer, launch ? &chosen_sound : &paused_sound, 0);
}

// The level is not in the address, but Back still leaves it, and a reload asks for it again.
void app_play_own(App *app, Run run) {
    run_free(&app->run);
    app->run = run;
    app->notice = (Error){0};
    buffer_clear(&app->address);
    buffer_add_text(&app->address, OWN_LEVEL_ADDRESS);
    requests_add(&app->requests, REQUEST_ADDRESS, app->address.bytes);
    begin_screen(app);
    mixer_play(&app->mixer, &chosen_sound, 0);
}

void app_open(App *app, const char *address) {
    // The host echoes the addresses that we ask it for.
    if (strcmp(address, app->address.bytes) == 0) return;
    buffer_clear(&app->address);
    buffer_print(&app->address, "%s", address);
    app->notice = (Error){0};
    Launch launch;
    Error error = {0};
    bool asks = strcmp(address, OWN_LEVEL_ADDRESS) == 0;
    bool plays = *address && !asks && address_parse(&launch, app->product->games, address, &error);
    if (error.kind)
        error_set(&app->notice, error.kind, "That address did not open: %s.", error.message);
    change_screen(app, plays ? &launch : NULL);
    if (asks) opening_show(app);
}

App *app_new(const Product *product, Host host, Error *error) {
    App *app = memory_new(1, sizeof *app);
    app->product = product;
    app->host = host;
    app->opener = opener_new();
    app->random = random_from_seed(host.seed);
    app->device = host.has_touch ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    app->display = (Display){iv2(640, 360), 1};
    app->screen_click.ms = -INFINITY;
    buffer_clear(&app->address);
    if (theme_load(&app->theme, error)) app->launcher = product->launcher.open(error);
    if (!app->launcher) {
        app_free(app);
        return NULL;
    }
    change_screen(app, NULL);
    return app;
}

void app_free(App *app) {
    if (app->launcher) app->product->launcher.close(app->launcher);
    theme_free(&app->theme);
    run_free(&app->run);
    opener_free(&app->opener);
    canvas_free(&app->canvas);
    buffer_free(&app->address);
    buffer_free(&app->status);
    requests_free(&app->requests);
    free(app);
}

static uint32_t fresh_seed(App *app) {
    return (uint32_t)random_int(&app->random, 1, LARGEST_FRESH_SEED);
}

static void play_afresh(App *app, Launch launch) {
    if (launch.level->varies_with_seed) launch.seed = fresh_seed(app);
    go_to(app, &launch);
}

static void restart(App *app, uint32_t seed) {
    run_restart(&app->run, seed);
    begin_screen(app);
    mixer_play(&app->mixer, &chosen_sound, 0);
}

static void toggle_sound(App *app) {
    mixer_mute(&app->mixer, !app->mixer.muted);
    mixer_play(&app->mixer, &chosen_sound, 0);
    requests_add(&app->requests, REQUEST_ANNOUNCE, app->mixer.muted ? "Sound off" : "Sound on");
    app_arrange(app);
}

static void do_in_game(App *app, Command command) {
    if (command == COMMAND_BACK) command = run_is_over(&app->run) ? COMMAND_HOME : COMMAND_PAUSE;
    switch (command) {
    case COMMAND_HOME:
    case COMMAND_LEAVE: go_to(app, NULL); break;
    case COMMAND_RESTART: restart(app, app->run.launch.seed); break;
    case COMMAND_NEW_LEVEL:
        if (strcmp(app->address.bytes, OWN_LEVEL_ADDRESS) == 0) restart(app, fresh_seed(app));
        else play_afresh(app, app->run.launch);
        break;
    case COMMAND_PAUSE:
    case COMMAND_RESUME: controls_tap(&app->controls, BUTTON_PAUSE); break;
    default: break;
    }
}

void app_do(App *app, int command) {
    if (command == COMMAND_MUTE) toggle_sound(app);
    else if (command == COMMAND_FULL_SCREEN) requests_add(&app->requests, REQUEST_FULL_SCREEN, "");
    else if (app->is_opening) opening_do(app, command);
    else if (command == COMMAND_OPEN) opening_show(app);
    else if (command >= COMMAND_PLAY)
        play_afresh(app, launch_default(app->product->games[command - COMMAND_PLAY]));
    else if (app_game(app)) do_in_game(app, (Command)command);
    else if (command == COMMAND_BACK) app->notice.kind = ERROR_NONE;
}

bool app_has_menu(const App *app) {
    return app_game(app) && app->run.paused &&
           (!run_is_over(&app->run) || app->now_ms - app->pause_began_ms >= RESULT_PAUSE_MS);
}

static void answer_pause(App *app) {
    app->pause_began_ms = app->now_ms;
    app->widgets.focused = COMMAND_RESUME;
    if (app->run.paused && run_is_over(&app->run)) {
        requests_add(&app->requests, REQUEST_ANNOUNCE, run_result(&app->run).banner.detail);
        return;
    }
    mixer_play(&app->mixer, app->run.paused ? &paused_sound : &chosen_sound, 0);
    requests_add(&app->requests, REQUEST_ANNOUNCE, app->run.paused ? "Paused" : "Playing");
}

// Even a pause that the player did not ask for is a press of the button, so that the run's input
// tells its whole story.
static void tick(App *app) {
    Run *run = &app->run;
    if (app->wants_pause) {
        controls_ignore(&app->controls, BUTTON_PAUSE);
        if (!run->paused) controls_tap(&app->controls, BUTTON_PAUSE);
    }
    bool was_paused = run->paused;
    run_tick(run, controls_sample(&app->controls));
    app->wants_pause &= !run->paused;
    for (int i = 0; i < run->events.count; i++)
        mixer_play(&app->mixer, &app_game(app)->effects[run->events.list[i].kind].sound,
                   run->events.list[i].semitones_up);
    if (run->paused != was_paused) answer_pause(app);
}

static void update_cursor(App *app) {
    bool over_widget = app->widgets.hovered;
    if (over_widget != app->shows_hand)
        requests_add(&app->requests, REQUEST_CURSOR, over_widget ? "pointer" : "default");
    app->shows_hand = over_widget;
}

void app_update(App *app, double milliseconds) {
    update_cursor(app);
    app->now_ms += milliseconds;
    if (!app_game(app)) return;
    for (int due = clock_advance(&app->clock, milliseconds, app->run.setup.rate); due; due--)
        tick(app);
    app_arrange(app);
}

bool app_mix(App *app, float *samples, int count, int rate) {
    return mixer_render(&app->mixer, samples, count, rate);
}

Request app_take_request(App *app) {
    return requests_take(&app->requests);
}

const char *app_status(App *app) {
    buffer_clear(&app->status);
    if (!app_game(app)) return "screen\nlauncher\n";
    buffer_print(&app->status, "screen\t");
    trace_header(&app->run, &app->status);
    buffer_print(&app->status, "%s\t", app_game(app)->name);
    trace_row(&app->run, &app->status);
    return app->status.bytes;
}
