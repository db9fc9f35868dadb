// The screen for playing a level of one's own. It covers whatever was there, which waits.
#include "app/state.h"

#include "base/path.h"
#include "base/string.h"
#include "play/level.h"

enum { MAPS_A_PAGE = 6 };

static bool is_choosing(const App *app) {
    return app->opener.map_count > 1 && !app->opener.trouble.kind;
}

static const char *heading(const App *app) {
    const Opener *opener = &app->opener;
    if (is_choosing(app)) return "Which one?";
    if (!opener->trouble.kind)
        return app->menu == &studio_menu ? "Edit your own map" : "Play your own level";
    return opener->trouble.kind == ERROR_MISSING ? "Some files are still needed"
                                                 : "That level did not open";
}

static const char *words(const App *app) {
    if (app->opener.trouble.kind) return app->opener.trouble.message;
    if (is_choosing(app)) return "";
    if (app->menu == &studio_menu)
        return "Drop a map from Tiled here with its tilesets and images, or its folder, or a zip. "
               "The studio works on a copy. Nothing leaves this device.";
    return "Drop a map from Tiled here with its tilesets and images, or its folder, or a zip, "
           "a replay or an LBreakout level set. Nothing leaves this device.";
}

void opening_show(App *app) {
    overlay_open(app, &opening_menu);
}

static void close_opening(App *app) {
    app->opener.trouble.kind = ERROR_NONE;
    overlay_close(app);
}

static void play_map(App *app) {
    Opener *opener = &app->opener;
    Map level;
    Run run;
    const Game *game = nullptr;
    if (map_open(&level, &opener->files.source, opener->chosen, &opener->trouble))
        game = level_game(&level, app->product.games, &opener->trouble);
    if (!game) map_free(&level);
    if (game && run_start_on(&run, progress_launch(&app->saves, game), level, &opener->trouble))
        app_play_own(app, run);
    else opening_show(app);
}

static void edit_map(App *app) {
    Opener *opener = &app->opener;
    Map map;
    if (map_open(&map, &opener->files.source, opener->chosen, &opener->trouble) &&
        app_studio_spec(app)->take_map(app->studio, map, &opener->trouble))
        close_opening(app);
    else opening_show(app);
}

static void play_chosen(App *app) {
    LevelSet *set = nullptr;
    if (app->menu == &studio_menu && !set_may_be_named(app->opener.chosen)) edit_map(app);
    else if (!opener_read_set(&app->opener, &set)) play_map(app);
    else if (set) app_play_set(app, set);
    else opening_show(app);
}

void opening_take_arrivals(App *app, bool is_taken, const char *failure) {
    if (is_taken || (!*failure && studio_menu_take_tiles(app))) {
        if (app->overlay == &opening_menu) close_opening(app);
        return;
    }
    if (*failure) error_set(&app->opener.refusal, ERROR_FILE, "%s", failure);
    app->first_listed = 0;
    if (opener_settle(&app->opener)) play_chosen(app);
    else opening_show(app);
}

static void act(App *app, int command) {
    Opener *opener = &app->opener;
    if (command == COMMAND_PICK_FOLDER) requests_add(&app->requests, REQUEST_PICK, "folder");
    else if (command == COMMAND_MORE) {
        app->first_listed += MAPS_A_PAGE;
        if (app->first_listed >= opener->map_count) app->first_listed = 0;
        app->widgets.focused = COMMAND_MORE;
        app_arrange(app);
    } else if (command >= COMMAND_PLAY && is_choosing(app)) {
        opener->chosen = opener->maps[command - COMMAND_PLAY];
        play_chosen(app);
    } else if (command == COMMAND_BACK && opener->map_count > 1 && !is_choosing(app)) {
        opener->trouble.kind = ERROR_NONE;
        opening_show(app);
    } else if (command == COMMAND_BACK) close_opening(app);
}

// As much of the end of a path as fits.
static const char *label_for(const App *app, const char *path, int width) {
    const char *const *maps = app->opener.maps;
    path += path_shared_length(maps[0], maps[app->opener.map_count - 1]);
    while (*path && text_measure(theme_pen(&app->theme, WHITE, ALIGN_LEFT), path).x > width)
        string_next_code_point(&path);
    return path;
}

static void list(App *app, Listing *listing) {
    const Opener *opener = &app->opener;
    ErrorKind trouble = opener->trouble.kind;
    *listing = (Listing){heading(app), words(app), trouble && trouble != ERROR_MISSING};
    if (is_choosing(app)) {
        for (int i = app->first_listed; i < opener->map_count && listing->count < MAPS_A_PAGE; i++)
            listing_add(listing, COMMAND_PLAY + i, ICON_PLAY,
                        label_for(app, opener->maps[i], listing_width(app) - 48));
        if (opener->map_count > MAPS_A_PAGE) listing_add(listing, COMMAND_MORE, ICON_DOWN, "More");
    }
    listing_add(listing, COMMAND_PICK_FILES, ICON_FILE, "Add files");
    listing_add(listing, COMMAND_PICK_FOLDER, ICON_FOLDER, "Add a folder");
    if (!is_choosing(app) && !trouble)
        listing_add(listing, COMMAND_PASTE, ICON_LINK, "Paste a link or a code");
    listing_add(listing, COMMAND_BACK, ICON_CLOSE, "Back");
}

const Menu opening_menu = {.list = list, .act = act, .is_wide = true};
