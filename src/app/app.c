// The app's life: what commands do, and the passing of time.
#include "app/state.h"
#include "base/memory.h"
#include "base/print.h"
#include "play/trace.h"

enum { LARGEST_FRESH_SEED = 999999, NOTICE_MS = 7000, LONG_PLAY_SECONDS = 30 };

const Sound app_chosen_sound = {
    {{WAVE_PULSE, 0, 70, 523, 0, 18}, {WAVE_PULSE, 60, 140, 784, 0, 18}}};
const Sound app_paused_sound = {
    {{WAVE_TRIANGLE, 0, 80, 659, 0, 30}, {WAVE_TRIANGLE, 70, 140, 440, 0, 30}}};

static bool open_product(App *app, Error *error) {
    const char *level = app->host.level;
    if (HAS(READERS) && level && *level && !receive_exported(app, level, error)) return false;
    if (!app->storage.name)
        app->storage.name = app->product.title ? app->product.title : app->product.games[0]->name;
    if (!app->product.title) app->product.title = app->product.games[0]->title;
    if (!theme_load(&app->theme, error)) return false;
    if (app_has_launcher(app)) app->launcher = app->product.launcher.open(error);
    return app->launcher || !app_has_launcher(app);
}

App *app_new(const Product *product, Host host, Error *error) {
    App *app = memory_new(1, sizeof *app);
    app->product = *product;
    app->host = host;
    if (HAS(READERS)) app->opener = opener_new(product->games);
    app->random = random_from_seed(host.seed);
    app->device = host.has_touch ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    app->display = (Display){iv2(640, 360), 1};
    app->screen_click.ms = -INFINITY;
    buffer_clear(&app->address);
    settings_follow(app);
    if (!open_product(app, error)) {
        if (HAS(READERS)) app_free(app); // any other is a page, which is about to stop
        return nullptr;
    }
    app_start_at_home(app);
    return app;
}

void app_free(App *app) {
    app_close_screen(app);
    if (app_open_studio(app)) app_open_studio(app)->close(app->studio);
    buffer_free(&app->studio_place);
    if (app->launcher) app->product.launcher.close(app->launcher);
    theme_free(&app->theme);
    if (HAS(READERS)) {
        set_free(app->set);
        opener_free(&app->opener);
        parcel_free(app->received);
        parcel_free(app->exported);
    }
    buffer_free(&app->received_address);
    sharing_free(&app->sharing);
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
    print_list(words.message, sizeof words.message, format, arguments);
    va_end(arguments);
    requests_add(&app->requests, REQUEST_ANNOUNCE, words.message);
    if (saying == SAY_ALOUD) return;
    if (app_shows_studio(app) && app->studio) {
        app_studio_spec(app)->tell(app->studio, words.message, saying == SAY_WARNING);
        return;
    }
    app->notice = words;
    app->notice_saying = saying;
    app->notice_ends_ms = app->now_ms + NOTICE_MS;
}

void app_clear_notice(App *app) {
    app->notice = (Error){};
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
    else if (HAS(MENUS)) app_show_menu(app, &ending_menu, launch.game);
}

static void play_new_level(App *app) {
    Launch launch = app->run.launch;
    launch.seed = app_fresh_seed(app);
    if (app->run.is_own) app_restart(app, launch.seed);
    else app_play(app, launch);
}

static void play_easier(App *app) {
    Launch launch = app->run.launch;
    progress_choose(&app->saves, launch.game, --*progress_choice_in(&launch));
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
    case COMMAND_LEAVE: app_show_menu(app, &launcher_menu, nullptr); break;
    case COMMAND_PARENT: app_show_menu(app, app_parent_menu(app), launch.game); break;
    case COMMAND_RESTART: restart(app); break;
    case COMMAND_CONTINUE: app_go_back(app); break;
    case COMMAND_NEXT: play_next(app); break;
    case COMMAND_EASIER:
        if (HAS(MENUS)) play_easier(app);
        break;
    case COMMAND_WATCH:
        if (app_has_menu(app)) watching_begin_own(app);
        break;
    case COMMAND_SHARE: sharing_show(app); break;
    case COMMAND_EDIT_COPY:
        if (HAS(READERS)) sharing_edit_copy(app);
        break;
    case COMMAND_KEYS:
        if (game_is_diagonal(launch.game)) settings_toggle(app, COMMAND_KEYS);
        break;
    case COMMAND_NEW_LEVEL: play_new_level(app); break;
    case COMMAND_PAUSE:
    case COMMAND_RESUME: controls_tap(&app->controls, BUTTON_PAUSE); break;
    default: break;
    }
}

void app_do(App *app, int command) {
    if (command == COMMAND_MUTE || command == COMMAND_MUSIC) {
        settings_toggle(app, (Command)command);
        mixer_play(&app->mixer, &app_chosen_sound, 0);
    } else if (command == COMMAND_FULL_SCREEN)
        requests_add(&app->requests, REQUEST_FULL_SCREEN, "");
    else if (command == COMMAND_DEBUG) app->debugs = !app->debugs;
    else if (command == COMMAND_STUDIO && app_studio_spec(app))
        app_show_menu(app, &studio_menu, nullptr);
    else if (command == COMMAND_OPEN && !app->overlay && HAS(READERS) && !app_exported(app))
        opening_show(app);
    else if (command == COMMAND_SETTINGS && !app->overlay) overlay_open(app, &settings_menu);
    else if (app_game(app) && app->watching.is_on) watching_act(app, command);
    else if (app_game(app)) do_in_game(app, command);
    else if (command == COMMAND_DOWNLOAD) storage_download(app);
    else if (command == COMMAND_PICK_FILES) requests_add(&app->requests, REQUEST_PICK, "files");
    else if (command == COMMAND_PASTE) receive_ask(app);
    else app_menu(app)->act(app, command);
}

void app_sound_events(App *app) {
    const Events *events = &app->run.events;
    for (const Event *event = events->list; event < events->list + events->count; event++)
        mixer_play(&app->mixer, &app->run.launch.game->effects[event->kind].sound,
                   event->semitones_up);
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
    if (app->notice_ends_ms > 0 && app->now_ms > app->notice_ends_ms) app_clear_notice(app);
    if (app_open_studio(app)) app_open_studio(app)->update(app->studio, milliseconds);
    if (app_game(app)) playing_update(app, milliseconds);
    // In the settings, the music is there to be judged.
    bool is_waiting =
        app->overlay || app->run.paused || app->is_rewinding || app->watching.is_stopped;
    app->mixer.ducked = is_waiting && app->overlay != &settings_menu;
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
        app_studio_spec(app)->status(app->studio, &app->status);
        return app->status.bytes;
    }
    if (!app_game(app)) return "screen\nlauncher\n";
    buffer_print(&app->status, "screen\t");
    trace_header(&app->run, &app->status);
    buffer_print(&app->status, "%s\t", app_game(app)->name);
    trace_row(&app->run, &app->status);
    return app->status.bytes;
}
