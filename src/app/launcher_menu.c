// The first screen: the product's launcher, or else a plain title menu for its one game or its
// exported level.
#include "app/state.h"

static bool has_levels_menu(const App *app) {
    return HAS(MENUS) && !app_exported(app) && app->product.games[0]->campaign;
}

// Returns whether that is past the first.
static bool find_current(const App *app, Launch *launch) {
    *launch = app_first_launch(app);
    if (!app_exported(app)) progress_current(&app->saves, launch->game, launch);
    return launch->level != app_first_launch(app).level;
}

static void list_title(App *app, Listing *listing) {
    Launch launch;
    bool has_gone_on = find_current(app, &launch);
    bool resumes = progress_resume(&app->saves, &launch);
    listing->heading = app->product.title;
    listing_add(listing, COMMAND_CONTINUE, ICON_PLAY, has_gone_on || resumes ? "Continue" : "Play");
    if (has_levels_menu(app)) listing_add(listing, COMMAND_PARENT, ICON_LEVELS, "Levels");
    else if (has_gone_on) listing_add(listing, COMMAND_RESTART, ICON_RESTART, "First level");
    listing_add(listing, COMMAND_PICK_FILES, ICON_FOLDER, "Open a replay or a save");
    listing_add(listing, COMMAND_PASTE, ICON_LINK, "Paste a code");
    listing_add(listing, COMMAND_SETTINGS, ICON_GEAR, "Settings");
}

static void act_on_title(App *app, int command) {
    Launch launch;
    find_current(app, &launch);
    if (launch.level->varies_with_seed) launch.seed = app_fresh_seed(app);
    if (command == COMMAND_CONTINUE) app_resume(app, launch);
    if (command == COMMAND_RESTART) app_play(app, app_first_launch(app));
    if (command == COMMAND_PARENT && has_levels_menu(app))
        app_show_menu(app, &levels_menu, launch.game);
}

static void arrange(App *app) {
    if (!app_has_launcher(app)) return;
    const Launcher *launcher = &app->product.launcher;
    float scale = launcher->fit(app->launcher, app->display, 2 * HINT_BAR_HEIGHT);
    app->layout = layout_for_menus(app->display, scale);
    launcher->arrange(app->launcher, layout_menu_area(&app->layout), &app->widgets);
    app_add_tool(app, 0, widget_for(COMMAND_OPEN, ICON_FOLDER, "Play your own level", "O"));
    app_add_tool(
        app, 1,
        app->storage.has_failed
            ? widget_for(COMMAND_DOWNLOAD, ICON_WARNING, "Not saved: download progress", "B")
            : widget_for(COMMAND_DOWNLOAD, ICON_FILE, "Back up your progress", "B"));
    app_add_tool(app, 2, widget_for(COMMAND_SETTINGS, ICON_GEAR, "Settings", ","));
}

static void draw(App *app) {
    if (app_has_launcher(app))
        app->product.launcher.draw(app->launcher, &app->canvas, &app->theme, &app->widgets);
}

// A new player goes straight into play. One who has begun a campaign chooses.
static void act(App *app, int command) {
    if (command == COMMAND_BACK) app_clear_notice(app);
    if (!app_has_launcher(app)) act_on_title(app, command);
    if (!app_has_launcher(app) || command < COMMAND_SEEDS) return;
    app->last_played = command;
    bool wants_seeds = command < COMMAND_PLAY;
    const Game *game = app->product.games[command - (wants_seeds ? COMMAND_SEEDS : COMMAND_PLAY)];
    Launch launch;
    bool has_begun = progress_current(&app->saves, game, &launch);
    if (launch.level->varies_with_seed) launch.seed = app_fresh_seed(app);
    if (wants_seeds) app_show_menu(app, &seeds_menu, game);
    else if (has_begun && game->campaign) app_show_menu(app, &levels_menu, game);
    else app_play(app, launch);
}

const Menu launcher_menu = {.arrange = arrange, .draw = draw, .act = act, .list = list_title};
