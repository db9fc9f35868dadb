// The first screen of a product that is one game, or of an exported level.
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

void title_menu_list(App *app, Listing *listing) {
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

void title_menu_act(App *app, int command) {
    Launch launch;
    find_current(app, &launch);
    if (launch.level->varies_with_seed) launch.seed = app_fresh_seed(app);
    if (command == COMMAND_CONTINUE) app_resume(app, launch);
    if (command == COMMAND_RESTART) app_play(app, app_first_launch(app));
    if (command == COMMAND_PARENT && has_levels_menu(app))
        app_show_menu(app, &levels_menu, launch.game);
}
