// The app's life: what commands do, and the passing of time.
#include "app/state.h"
#include "base/memory.h"
#include "play/trace.h"

#include <stdarg.h>
#include <stdio.h>

enum { LARGEST_FRESH_SEED = 999999, NOTICE_MS = 7000, LONG_PLAY_SECONDS = 30 };
// Of the solver's, while a level is being made: a few milliseconds' worth.
enum { MAKING_TICKS_A_FRAME = 10000 };

const Sound app_chosen_sound = {
    {{WAVE_PULSE, 0, 70, 523, 0, 18}, {WAVE_PULSE, 60, 140, 784, 0, 18}}};
const Sound app_paused_sound = {
    {{WAVE_TRIANGLE, 0, 80, 659, 0, 30}, {WAVE_TRIANGLE, 70, 140, 440, 0, 30}}};

App *app_new(const Product *product, Host host, Error *error) {
    App *app = memory_new(1, sizeof *app);
    app->product = product;
    app->host = host;
    app->opener = opener_new(product->games);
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
    app_show_launcher(app);
    return app;
}

void app_free(App *app) {
    app_close_screen(app);
    if (app->studio) app->product->studio->close(app->studio);
    buffer_free(&app->studio_place);
    if (app->launcher) app->product->launcher.close(app->launcher);
    theme_free(&app->theme);
    set_free(app->set);
    opener_free(&app->opener);
    saves_free(&app->saves);
    canvas_free(&app->canvas);
    buffer_free(&app->storage.text);
    buffer_free(&app->address);
    buffer_free(&app->status);
    requests_free(&app->requests);
    free(app);
}

void app_say(App *app, Saying saying, const char *format, ...) {
    Error words = {ERROR_FILE};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.message, sizeof words.message, format, arguments);
    va_end(arguments);
    requests_add(&app->requests, REQUEST_ANNOUNCE, words.message);
    if (saying == SAY_ALOUD) return;
    if (app->menu == &studio_menu && app->studio) {
        app->product->studio->tell(app->studio, words.message, saying == SAY_WARNING);
        return;
    }
    app->notice = words;
    app->notice_saying = saying;
    app->notice_ends_ms = app->now_ms + NOTICE_MS;
}

void app_clear_notice(App *app) {
    app->notice = (Error){0};
    app->notice_ends_ms = 0;
}

void app_set_date(App *app, uint32_t date) {
    app->today = date;
}

uint32_t app_fresh_seed(App *app) {
    return (uint32_t)random_int(&app->random, 1, LARGEST_FRESH_SEED);
}

static void play_next(App *app) {
    Launch launch = app->run.launch;
    launch.level = level_after(launch.level);
    if (launch.level) app_play(app, launch);
    else app_show_menu(app, &ending_menu, launch.game);
}

static void play_new_level(App *app) {
    Launch launch = app->run.launch;
    launch.seed = app_fresh_seed(app);
    if (app->run.is_own) app_restart(app, launch.seed);
    else app_play(app, launch);
}

static void play_easier(App *app) {
    Launch launch = app->run.launch;
    int *value = &launch.options[game_choice(launch.game) - launch.game->options];
    progress_choose(&app->saves, launch.game, --*value);
    app_play(app, launch);
}

// R lies beside the keys for walking, so it asks first where much would be lost.
static void restart(App *app) {
    const Run *run = &app->run;
    if (run->paused || run->launch.game->bookmark ||
        run->tick < (uint32_t)(LONG_PLAY_SECONDS * run->setup.rate)) {
        app_restart(app, run->launch.seed);
        return;
    }
    app->wants_pause = true;
    app_say(app, SAY_NEWS, "Press R again to restart.");
}

static void do_in_game(App *app, int command) {
    Launch launch = app->run.launch;
    if (command == COMMAND_BACK)
        command = run_is_over(&app->run) || app->is_trying ? COMMAND_PARENT : COMMAND_PAUSE;
    switch (command) {
    case COMMAND_HOME:
    case COMMAND_LEAVE: app_show_menu(app, &launcher_menu, NULL); break;
    case COMMAND_PARENT: app_show_menu(app, app_parent_menu(app), launch.game); break;
    case COMMAND_RESTART: restart(app); break;
    case COMMAND_CONTINUE: app_go_back(app); break;
    case COMMAND_NEXT: play_next(app); break;
    case COMMAND_EASIER: play_easier(app); break;
    case COMMAND_KEYS:
        if (launch.game->diagonal) storage_toggle_setting(app, COMMAND_KEYS);
        break;
    case COMMAND_NEW_LEVEL: play_new_level(app); break;
    case COMMAND_PAUSE:
    case COMMAND_RESUME: controls_tap(&app->controls, BUTTON_PAUSE); break;
    default: break;
    }
}

void app_do(App *app, int command) {
    if (command == COMMAND_MUTE || command == COMMAND_MUSIC) {
        storage_toggle_setting(app, (Command)command);
        mixer_play(&app->mixer, &app_chosen_sound, 0);
    } else if (command == COMMAND_FULL_SCREEN)
        requests_add(&app->requests, REQUEST_FULL_SCREEN, "");
    else if (command == COMMAND_DEBUG) app->debugs = !app->debugs;
    else if (command == COMMAND_STUDIO) app_show_menu(app, &studio_menu, NULL);
    else if (command == COMMAND_OPEN && !app->is_opening) opening_show(app);
    else if (app_game(app)) do_in_game(app, command);
    else if (command == COMMAND_DOWNLOAD) storage_download(app);
    else app_menu(app)->act(app, command);
}

static void announce_result(App *app) {
    Buffer speech = {0};
    buffer_add_text(&speech, run_result(&app->run).banner.detail);
    const Scores *scores = &app->attempt.scores;
    for (const Score *score = scores->list; score < scores->list + scores_count(scores); score++)
        buffer_print(&speech, " %s %s.", score->name, score_text(*score).text);
    app_say(app, SAY_ALOUD, "%s", speech.bytes);
    buffer_free(&speech);
}

static void answer_pause(App *app) {
    app->pause_began_ms = app->now_ms;
    app->widgets.focused = pause_menu_first(app);
    app->attempt.is_offering = false;
    attempt_read_table(app);
    if (app->run.paused && run_is_over(&app->run)) {
        announce_result(app);
        return;
    }
    attempt_bookmark(app);
    mixer_play(&app->mixer, app->run.paused ? &app_paused_sound : &app_chosen_sound, 0);
    app_say(app, SAY_ALOUD, app->run.paused ? "Paused" : "Playing");
}

// Even a pause that the player did not ask for is a press of the button, so that the run's input
// tells its whole story.
static void tick(App *app) {
    Run *run = &app->run;
    if (app->wants_pause || (app_has_results(app) && !app_has_menu(app)))
        controls_ignore(&app->controls, BUTTON_PAUSE);
    if (app->wants_pause && !run->paused) controls_tap(&app->controls, BUTTON_PAUSE);
    bool was_paused = run->paused;
    bool was_over = run_is_over(run);
    if (!run->paused) app_follow_devices(app);
    run_tick(run, controls_sample(&app->controls));
    app->wants_pause &= !run->paused;
    attempt_follow(app, was_over);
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

static void play(App *app, double milliseconds) {
    if (app->run.proof) {
        if (!run_make(&app->run, MAKING_TICKS_A_FRAME, &app->notice)) app_show_launcher(app);
        run_bake(&app->run, &app->theme);
        return;
    }
    if (app->debugs) cost_begin(&app->cost);
    for (int due = clock_advance(&app->clock, milliseconds, app->run.setup.rate); due; due--)
        tick(app);
    if (app->debugs) cost_end(&app->cost, COST_TICKING);
    cost_count_frame(&app->cost, milliseconds);
    app_arrange(app);
}

void app_update(App *app, double milliseconds) {
    update_cursor(app);
    app->now_ms += milliseconds;
    if (app->notice_ends_ms > 0 && app->now_ms > app->notice_ends_ms) app_clear_notice(app);
    if (app->studio) app->product->studio->update(app->studio, milliseconds);
    if (app_game(app)) play(app, milliseconds);
    app->mixer.ducked = app->is_opening || app->run.paused;
}

bool app_mix(App *app, float *samples, int count, int rate) {
    return mixer_render(&app->mixer, samples, count, rate);
}

Request app_take_request(App *app) {
    return requests_take(&app->requests);
}

const char *app_status(App *app) {
    buffer_clear(&app->status);
    if (app_shows_studio(app)) {
        app->product->studio->status(app->studio, &app->status);
        return app->status.bytes;
    }
    if (!app_game(app)) return "screen\nlauncher\n";
    buffer_print(&app->status, "screen\t");
    trace_header(&app->run, &app->status);
    buffer_print(&app->status, "%s\t", app_game(app)->name);
    trace_row(&app->run, &app->status);
    return app->status.bytes;
}
