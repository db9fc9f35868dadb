// The screen for playing a level of one's own. It covers whatever was there, which waits.
#include "app/state.h"

#include "base/path.h"
#include "base/string.h"
#include "play/level.h"

enum { WIDE = 330, NARROW = 200, MARGIN = 8, ROW = 22, MAPS_A_PAGE = 6 };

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
    return "Drop a map from Tiled here with its tilesets and images, or its folder, or a zip, or "
           "an LBreakout level set. Nothing leaves this device.";
}

static Pen words_pen(const App *app, int width) {
    Pen pen = theme_pen(&app->theme, COLOUR_PAPER, ALIGN_LEFT);
    pen.wrap = width - 2 * MARGIN;
    return pen;
}

void opening_show(App *app) {
    app->is_opening = true;
    app->notice.kind = ERROR_NONE;
    app->widgets = (Widgets){0};
    controls_ignore(&app->controls, ~(Buttons)0);
    app_arrange(app);
    Buffer speech = {0};
    buffer_print(&speech, "%s. %s", heading(app), words(app));
    requests_add(&app->requests, REQUEST_ANNOUNCE, speech.bytes);
    buffer_free(&speech);
}

static void close_opening(App *app) {
    app->is_opening = false;
    app->opener.trouble.kind = ERROR_NONE;
    app_reset_focus(app);
    app->wants_pause = app_game(app) && !app->run.paused;
    app_arrange(app);
}

static void play_map(App *app) {
    Opener *opener = &app->opener;
    Map level;
    Run run;
    const Game *game = NULL;
    if (map_open(&level, &opener->files.source, opener->chosen, &opener->trouble))
        game = level_game(&level, app->product->games, &opener->trouble);
    if (!game) map_free(&level);
    if (game && run_start_on(&run, progress_launch(&app->saves, game), level, &opener->trouble))
        app_play_own(app, run);
    else opening_show(app);
}

static void edit_map(App *app) {
    Opener *opener = &app->opener;
    Map map;
    if (map_open(&map, &opener->files.source, opener->chosen, &opener->trouble) &&
        app->product->studio->take_map(app->studio, map, &opener->trouble))
        close_opening(app);
    else opening_show(app);
}

static void play_chosen(App *app) {
    LevelSet *set = NULL;
    if (app->menu == &studio_menu && !set_may_be_named(app->opener.chosen)) edit_map(app);
    else if (!opener_read_set(&app->opener, &set)) play_map(app);
    else if (set) app_play_set(app, set);
    else opening_show(app);
}

static bool is_backup(const App *app, const char *path) {
    return app->product->studio && path_has_extension(path, BACKUP_EXTENSION);
}

bool app_wants_file(App *app, const char *path, size_t size) {
    if (!is_backup(app, path) && !path_has_extension(path, SAVE_EXTENSION))
        return opener_wants(&app->opener, path, size);
    int most = is_backup(app, path) ? MAX_TOTAL_MB : MAX_SAVE_MB;
    if (size <= (size_t)most << 20) return true;
    app_say(app, SAY_WARNING, "%.80s is over the limit of %d MB, and was not read.",
            path_name(path), most);
    app->has_save_arrived = true;
    return false;
}

void app_add_file(App *app, const char *path, const void *bytes, size_t size) {
    bool is_save = is_backup(app, path) || path_has_extension(path, SAVE_EXTENSION);
    if (is_backup(app, path)) studio_menu_take_backup(app, (Asset){path_name(path), bytes, size});
    else if (is_save) app_import_save(app, path_name(path), bytes, size);
    else opener_add(&app->opener, path, bytes, size);
    *(is_save ? &app->has_save_arrived : &app->has_other_arrived) = true;
}

void app_open_files(App *app, const char *failure) {
    bool is_only_a_save = app->has_save_arrived && !app->has_other_arrived && !*failure;
    app->has_save_arrived = app->has_other_arrived = false;
    if (is_only_a_save || (!*failure && studio_menu_take_picture(app))) {
        if (app->is_opening) close_opening(app);
        return;
    }
    if (*failure) error_set(&app->opener.refusal, ERROR_FILE, "%s", failure);
    app->first_listed = 0;
    if (opener_settle(&app->opener)) play_chosen(app);
    else opening_show(app);
}

static void act(App *app, int command) {
    Opener *opener = &app->opener;
    if (command == COMMAND_PICK_FILES) requests_add(&app->requests, REQUEST_PICK, "files");
    else if (command == COMMAND_PICK_FOLDER) requests_add(&app->requests, REQUEST_PICK, "folder");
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

static int list_items(const App *app, int width, Widget *items) {
    const Opener *opener = &app->opener;
    int count = 0;
    if (is_choosing(app)) {
        for (int i = app->first_listed; i < opener->map_count && count < MAPS_A_PAGE; i++)
            items[count++] = (Widget){.command = COMMAND_PLAY + i,
                                      .icon = ICON_PLAY,
                                      .label = label_for(app, opener->maps[i], width - 48)};
        if (opener->map_count > MAPS_A_PAGE)
            items[count++] = (Widget){.command = COMMAND_MORE, .icon = ICON_DOWN, .label = "More"};
    }
    items[count++] =
        (Widget){.command = COMMAND_PICK_FILES, .icon = ICON_FILE, .label = "Add files"};
    items[count++] =
        (Widget){.command = COMMAND_PICK_FOLDER, .icon = ICON_FOLDER, .label = "Add a folder"};
    items[count++] = (Widget){.command = COMMAND_BACK, .icon = ICON_CLOSE, .label = "Back"};
    return count;
}

static void arrange(App *app) {
    Widget items[MAPS_A_PAGE + 4];
    int width = app->display.size.x > app->display.size.y ? WIDE : NARROW;
    int count = list_items(app, width, items);
    int top = 2 * MARGIN + TEXT_HEIGHT;
    if (*words(app)) top += text_measure(words_pen(app, width), words(app)).y + MARGIN / 2;
    int height = top + count * ROW + MARGIN;

    Rect panel = menu_place_panel(app, iv2(width, height));
    for (int i = 0; i < count; i++) {
        items[i].kind = WIDGET_ITEM;
        items[i].shortcut = "";
        items[i].rect =
            (Rect){panel.x + MARGIN - 2, panel.y + top + i * ROW, width - 2 * MARGIN + 4, ROW};
        widgets_add(&app->widgets, items[i]);
    }
}

static void draw(App *app) {
    Canvas *canvas = &app->canvas;
    Rect panel = app->menu_panel;
    ErrorKind trouble = app->opener.trouble.kind;
    theme_draw_panel(canvas, panel, COLOUR_NIGHT,
                     trouble && trouble != ERROR_MISSING ? COLOUR_RED : COLOUR_EDGE);
    text_draw(canvas, theme_pen(&app->theme, COLOUR_GOLD, ALIGN_LEFT), panel.x + MARGIN,
              panel.y + MARGIN - 2, heading(app));
    text_draw(canvas, words_pen(app, panel.width), panel.x + MARGIN,
              panel.y + MARGIN + TEXT_HEIGHT + 2, words(app));
}

const Menu opening_menu = {.arrange = arrange, .draw = draw, .act = act};
