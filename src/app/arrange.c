// Places the launcher or the game in the window, with the tool bar and the pause menu.
#include "app/state.h"

enum { TOOL_WIDTH = 20, MENU_WIDTH = 132, MENU_ROW = 22, MENU_ROWS = 3 };
// In CSS pixels.
enum { THUMB_RADIUS = 36 };

static int finger_sized(const App *app, int pixels) {
    if (app->device != DEVICE_TOUCH) return pixels;
    return int_max(pixels, display_length(app->display, app->layout.scale, FINGER));
}

// Slots count from the left edge, or from the right if they are negative.
static void add_tool(App *app, int slot, Widget tool) {
    int width = finger_sized(app, TOOL_WIDTH);
    tool.kind = WIDGET_TOOL;
    tool.rect = (Rect){slot * width + (slot < 0 ? app->layout.size.x : 0), 0, width,
                       finger_sized(app, TOOL_BAR_HEIGHT)};
    widgets_add(&app->widgets, tool);
}

static Widget widget(Command command, Icon icon, const char *label, const char *shortcut) {
    return (Widget){.command = (int)command, .icon = icon, .label = label, .shortcut = shortcut};
}

static void add_common_tools(App *app) {
    int slot = -1;
    if (app->host.has_full_screen)
        add_tool(app, slot--, widget(COMMAND_FULL_SCREEN, ICON_FULL_SCREEN, "Full screen", "F"));
    add_tool(app, slot,
             app->mixer.muted ? widget(COMMAND_MUTE, ICON_MUTED, "Sound on", "M")
                              : widget(COMMAND_MUTE, ICON_SOUND, "Mute", "M"));
}

static void add_game_tools(App *app) {
    add_tool(app, 0, widget(COMMAND_HOME, ICON_HOME, "All games", ""));
    add_tool(app, 1,
             app->run.paused ? widget(COMMAND_PAUSE, ICON_PLAY, "Resume", "P")
                             : widget(COMMAND_PAUSE, ICON_PAUSE, "Pause", "P"));
}

static void add_menu(App *app) {
    bool finished = run_is_over(&app->run);
    Widget items[MENU_ROWS] = {
        widget(COMMAND_RESUME, ICON_PLAY, finished ? "Play again" : "Resume", ""),
        finished ? widget(COMMAND_NEW_LEVEL, ICON_RESTART, "New level", "")
                 : widget(COMMAND_RESTART, ICON_RESTART, "Restart", "R"),
        widget(COMMAND_LEAVE, ICON_HOME, "All games", finished ? "Esc" : ""),
    };
    Rect space = banner_space_below(app->layout.view);
    Rect row = rect_centred(space, MENU_WIDTH, 0);
    row.y = space.y;
    row.height = int_min(finger_sized(app, MENU_ROW), space.height / MENU_ROWS);
    for (Widget *item = items; item < items + MENU_ROWS; item++) {
        if (item->command == COMMAND_NEW_LEVEL && !app->run.launch.level->varies_with_seed)
            continue;
        if (app->device != DEVICE_KEYBOARD) item->shortcut = "";
        item->kind = WIDGET_ITEM;
        item->rect = row;
        widgets_add(&app->widgets, *item);
        row.y += row.height;
    }
}

static void arrange_game(App *app) {
    const Game *game = app_game(app);
    bool touched = app->device == DEVICE_TOUCH;
    app->layout = layout_for_game(app->display, app->run.setup, touched);
    if (touched && !game->locate)
        touch_arrange(&app->touch, game, &app->layout,
                      display_length(app->display, app->layout.scale, THUMB_RADIUS));
    add_game_tools(app);
    if (app_has_menu(app)) add_menu(app);
}

static void arrange_launcher(App *app) {
    const Launcher *launcher = &app->product->launcher;
    float scale = launcher->fit(app->launcher, app->display, 2 * HINT_BAR_HEIGHT);
    app->layout = layout_for_menus(app->display, scale);
    launcher->arrange(app->launcher, layout_menu_area(&app->layout), &app->widgets);
    add_tool(app, 0, widget(COMMAND_OPEN, ICON_FOLDER, "Play your own level", "O"));
}

void app_arrange(App *app) {
    app->widgets.count = 0;
    app->touch.control_count = 0;
    if (app_game(app)) arrange_game(app);
    else if (app->is_opening) opening_arrange(app);
    else arrange_launcher(app);
    add_common_tools(app);
}

static bool is_upright(Display display) {
    return display.size.y > display.size.x;
}

void app_resize(App *app, Display display) {
    // A host may report its size on every frame.
    if (display.size.x == app->display.size.x && display.size.y == app->display.size.y &&
        display.density == app->display.density)
        return;
    // Turning a phone moves every control from under the thumbs.
    if (app->device == DEVICE_TOUCH && app->run.tick &&
        is_upright(display) != is_upright(app->display))
        app_blur(app);
    app->display = display;
    app_arrange(app);
}
