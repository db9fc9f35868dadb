// Goes from one screen to another, and keeps the address and the title in step.
#include "app/state.h"
#include "play/address.h"

#include <string.h>

#define OWN_LEVEL_ADDRESS "open"

static void name_screen(App *app) {
    const Game *game = app_game(app) ? app_game(app) : app->menu_game;
    const LevelSpec *level = app_game(app) ? app->run.launch.level : nullptr;
    Buffer title = {};
    if (HAS(MENUS) && !level && app->menu != &launcher_menu)
        buffer_print(&title, "%s – ", app->menu->title);
    if (HAS(READERS) && level && level->parcel && level->parcel != app_exported(app))
        buffer_print(&title, "%s – ", level->title);
    if (game && app_has_launcher(app)) buffer_print(&title, "%s – ", game->title);
    buffer_add_text(&title, app->product.title);
    requests_add(&app->requests, REQUEST_TITLE, title.bytes);
    if (app->notice.kind) app_say(app, SAY_ALOUD, "%s", app->notice.message);
    else app_say_with_focus(app, level && level->set ? level->title : title.bytes);
    buffer_free(&title);
}

static const Tune *choose_tune(const App *app) {
    if (app_game(app)) return app->run.setup.tune;
    return HAS(MENUS) && app->menu == &ending_menu ? app->menu_game->campaign->ending_tune
                                                   : nullptr;
}

static void reset_focus(App *app) {
    app->widgets = (Widgets){};
    if (app_game(app)) app->widgets.focused = pause_menu_first(app);
    else if (app->menu == &launcher_menu) app->widgets.focused = app->last_played;
}

// Shows the run from its start, or the menu if there is none.
static void begin_screen(App *app, bool is_resumed) {
    app->overlay = nullptr;
    app->rebinding = 0;
    app->is_rewinding = false;
    for (int i = 0; app_has_launcher(app) && app->product.games[i]; i++)
        if (app->product.games[i] == app_game(app) && !app->run.launch.level->maker)
            app->last_played = COMMAND_PLAY + i;
    app->clock = (Clock){};
    app->wants_pause = false;
    app->screens_opened++;
    app->screen_began_ms = app->now_ms;
    if (app_game(app)) history_begin(&app->history, &app->run);
    attempt_begin(app, is_resumed);
    reset_focus(app);
    // The studio keeps the keys to itself, so none that is held now would be heard to rise.
    if (app_shows_studio(app)) {
        app->keyboard = (Keyboard){};
        app->controls = app->menu_controls = (Controls){};
    }
    app->controls.last = (Input){};
    memset(app->controls.taps, 0, sizeof app->controls.taps);
    controls_ignore(&app->controls, ~(Buttons)BUTTONS_DIRECTIONS);
    mixer_stop(&app->mixer);
    mixer_set_tune(&app->mixer, choose_tune(app));
    app_arrange(app);
    name_screen(app);
}

void app_begin_run(App *app) {
    begin_screen(app, false);
    mixer_play(&app->mixer, &app_chosen_sound, 0);
}

void app_close_screen(App *app) {
    if (app_open_studio(app) && app->menu == &studio_menu) app_studio_spec(app)->blur(app->studio);
    app->is_trying = false;
    attempt_bookmark(app);
    app->attempt = (Attempt){};
    watching_end(app);
    ghost_free(app);
    history_free(&app->history);
    run_free(&app->run);
    for (int i = 0; HAS(MENUS) && i < MAX_CHAPTERS; i++)
        sheet_free(&app->menu_art[i]);
    app->menu = &launcher_menu;
    app->menu_game = nullptr;
}

// Another tab may have moved things on since we last looked.
static void open_menu(App *app, const Menu *menu, const Game *game) {
    app_close_screen(app);
    app->menu = menu;
    app->menu_game = game;
    if (HAS(MENUS) && menu->load && !menu->load(app, &app->notice)) app_close_screen(app);
    storage_sync(app);
    begin_screen(app, false);
}

// Shows the launcher if it cannot start.
static void open_run(App *app, Launch launch, bool is_resumed) {
    app_close_screen(app);
    run_open(&app->run, launch, &app->notice);
    run_bake(&app->run, &app->theme);
    begin_screen(app, is_resumed);
}

static void send_address(App *app, RequestKind kind) {
    // An exported game has one level, and the frame that a portal shows it in may have no address.
    if (!app_exported(app)) requests_add(&app->requests, kind, app->address.bytes);
    app_clear_notice(app);
}

void app_show_menu(App *app, const Menu *menu, const Game *game) {
    bool is_studio = HAS(READERS) && menu == &studio_menu;
    if (menu == &launcher_menu || is_studio) game = nullptr;
    bool is_back_at_work = is_studio && app->is_trying;
    if (is_studio && !is_back_at_work) studio_menu_set_place(app, "", 0);
    buffer_clear(&app->address);
    if (HAS(READERS) && menu == &set_menu) buffer_add_text(&app->address, OWN_LEVEL_ADDRESS);
    else if (is_studio) studio_menu_print_address(app, &app->address);
    else if (HAS(MENUS) && game) buffer_print(&app->address, "%s/%s", menu->address, game->name);
    send_address(app, is_back_at_work ? REQUEST_REPLACE_ADDRESS : REQUEST_ADDRESS);
    open_menu(app, menu, game);
    mixer_play(&app->mixer, game ? &app_chosen_sound : &app_paused_sound, 0);
}

// A checkpoint is left out of the address, which is for sharing.
static void play(App *app, Launch launch, bool is_resumed) {
    buffer_clear(&app->address);
    if (HAS(READERS) && launch.level->set) buffer_add_text(&app->address, OWN_LEVEL_ADDRESS);
    else if (HAS(READERS) && launch.level->parcel)
        buffer_add(&app->address, app->received_address.bytes, app->received_address.size);
    else address_print(&app->address, launch_afresh(launch));
    // One level after another is all one step, so Back still leads to the menu.
    send_address(app, app_game(app) ? REQUEST_REPLACE_ADDRESS : REQUEST_ADDRESS);
    open_run(app, launch, is_resumed);
    progress_set_current(&app->saves, launch);
    storage_save_changes(app);
    mixer_play(&app->mixer, &app_chosen_sound, 0);
}

void app_play(App *app, Launch launch) {
    play(app, launch_afresh(launch), false);
    attempt_offer_checkpoint(app);
}

void app_resume(App *app, Launch launch) {
    launch = launch_afresh(launch);
    bool is_resumed = progress_resume(&app->saves, &launch);
    play(app, launch, is_resumed);
}

void app_go_back(App *app) {
    Attempt before = app->attempt;
    if (attempt_go_back(app)) {
        begin_screen(app, before.counts);
        app->attempt.passes = before.passes;
    } else app_resume(app, app->run.launch);
}

void app_restart(App *app, uint32_t seed) {
    attempt_bookmark(app);
    app->run.launch = launch_afresh(app->run.launch);
    run_restart(&app->run, seed);
    app_begin_run(app);
}

// The level is not in the address, but Back still leaves it, and a reload asks for it again.
static void play_own(App *app, Run run, bool is_trying) {
    app_close_screen(app);
    app->run = run;
    app->is_trying = is_trying;
    run_bake(&app->run, &app->theme);
    buffer_clear(&app->address);
    if (is_trying) studio_menu_print_address(app, &app->address);
    buffer_add_text(&app->address, is_trying ? "/play" : OWN_LEVEL_ADDRESS);
    send_address(app, REQUEST_ADDRESS);
    app_begin_run(app);
}

void app_play_received(App *app, Run run, Parcel *parcel, const Buffer *code) {
    app_close_screen(app);
    if (HAS(READERS)) parcel_free(app->received);
    app->received = parcel;
    app->run = run;
    run_bake(&app->run, &app->theme);
    // A link that has been followed is in the address already, though perhaps untidily.
    RequestKind step = code_kind(app->address.bytes) ? REQUEST_REPLACE_ADDRESS : REQUEST_ADDRESS;
    buffer_clear(&app->received_address);
    buffer_add_text(&app->received_address, code ? code->bytes : OWN_LEVEL_ADDRESS);
    buffer_clear(&app->address);
    buffer_add_text(&app->address, app->received_address.bytes);
    send_address(app, step);
    storage_sync(app);
    app_begin_run(app);
}

void app_play_own(App *app, Run run) {
    play_own(app, run, false);
}

void app_try_level(App *app, Run run) {
    play_own(app, run, true);
}

void app_play_set(App *app, LevelSet *set) {
    app_close_screen(app);
    set_free(app->set);
    app->set = set;
    Launch launch = progress_launch(&app->saves, set->game);
    launch.level = progress_in_set(&app->saves, set);
    app_play(app, launch);
}

void app_show_launcher(App *app) {
    open_menu(app, &launcher_menu, nullptr);
}

Launch app_first_launch(const App *app) {
    Launch launch = progress_launch(&app->saves, app_exported(app) ? app->exported->game
                                                                   : app->product.games[0]);
    if (app_exported(app)) launch.level = app->exported->levels;
    return launch;
}

void app_start_at_home(App *app) {
    if (app_has_launcher(app)) {
        app_show_launcher(app);
        return;
    }
    storage_sync(app);
    open_run(app, app_first_launch(app), false);
}

static const Menu *menu_named_by(const char *address) {
    if (!HAS(MENUS)) return nullptr;
    static const Menu *const menus[] = {&levels_menu, &seeds_menu, nullptr};
    size_t length = strcspn(address, "/");
    for (const Menu *const *menu = menus; address[length] && *menu; menu++)
        if (strlen((*menu)->address) == length && strncmp((*menu)->address, address, length) == 0)
            return *menu;
    return nullptr;
}

static bool follow_to_studio(App *app, const char *address) {
    size_t length = strlen(STUDIO_ADDRESS);
    if (!app_studio_spec(app) || strncmp(address, STUDIO_ADDRESS, length) != 0 ||
        !strchr("/", address[length]))
        return false;
    const char *place = address + length + (address[length] == '/');
    studio_menu_set_place(app, place, strcspn(place, "/"));
    open_menu(app, &studio_menu, nullptr);
    return true;
}

static bool follow_address(App *app, const char *address, Error *error) {
    if (follow_to_studio(app, address)) return true;
    Launch launch;
    const Menu *menu = menu_named_by(address);
    if (!address_parse(&launch, app->product.games, menu ? strchr(address, '/') + 1 : address,
                       error))
        return false;
    if (menu && !menu->suits(launch.game))
        return error_set(error, ERROR_CALL, "%s has no %s to choose", launch.game->name,
                         menu->address);
    if (menu) open_menu(app, menu, launch.game);
    else open_run(app, launch, false);
    attempt_offer_checkpoint(app);
    return true;
}

void app_open(App *app, const char *address) {
    // The host echoes the addresses that we ask it for.
    if (strcmp(address, app->address.bytes) == 0 || (app_exported(app) && !code_kind(address)))
        return;
    buffer_clear(&app->address);
    buffer_print(&app->address, "%s", address);
    app_clear_notice(app);
    Error error = {};
    bool asks = strcmp(address, OWN_LEVEL_ADDRESS) == 0;
    if (code_kind(address)) {
        if (receive_code(app, "That link", address, strlen(address), true, &app->notice)) return;
    } else if (*address && !asks && follow_address(app, address, &error)) return;
    if (error.kind)
        error_set(&app->notice, error.kind, "That address did not open: %s.", error.message);
    app_show_launcher(app);
    if (asks) app_do(app, COMMAND_OPEN);
}

void app_go(App *app, const char *address) {
    if (!app_exported(app)) requests_add(&app->requests, REQUEST_ADDRESS, address);
    if (app->overlay) overlay_close(app);
    app_open(app, address);
}
