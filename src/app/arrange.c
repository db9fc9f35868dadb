// Places the menu or the game in the window, with the tool bar.
#include "app/state.h"

enum { TOOL_WIDTH = 20 };
// In CSS pixels.
enum { THUMB_RADIUS = 36 };

int app_finger_sized(const App *app, int pixels) {
    if (app->device != DEVICE_TOUCH) return pixels;
    return int_max(pixels, display_length(app->display, app->layout.scale, FINGER));
}

// One that would cover the game goes on a second row.
void app_add_tool(App *app, int slot, Widget tool) {
    int width = app_finger_sized(app, TOOL_WIDTH);
    tool.kind = WIDGET_TOOL;
    tool.rect = (Rect){slot * width + (slot < 0 ? app->layout.size.x : 0), 0, width,
                       app_finger_sized(app, TOOL_BAR_HEIGHT)};
    if ((slot < -2 || slot > 1) && rect_overlaps(tool.rect, app->layout.view))
        tool.rect = rect_move(tool.rect, slot < 0 ? 2 * width : -2 * width, tool.rect.height);
    widgets_add(&app->widgets, tool);
}

static bool has_music_tool(const App *app) {
    return HAS(MUSIC) && (app->run.setup.tune || (HAS(MENUS) && app->menu == &ending_menu));
}

Rect app_common_tools_area(const App *app) {
    int width =
        (1 + app->host.has_full_screen + has_music_tool(app)) * app_finger_sized(app, TOOL_WIDTH);
    return (Rect){app->layout.size.x - width, 0, width, app_finger_sized(app, TOOL_BAR_HEIGHT)};
}

static void add_common_tools(App *app) {
    int slot = -1;
    if (app->host.has_full_screen)
        app_add_tool(app, slot--,
                     widget_for(COMMAND_FULL_SCREEN, ICON_FULL_SCREEN, "Full screen", "F"));
    app_add_tool(app, slot--,
                 app->mixer.muted ? widget_for(COMMAND_MUTE, ICON_MUTED, "Sound on", "M")
                                  : widget_for(COMMAND_MUTE, ICON_SOUND, "Mute", "M"));
    if (has_music_tool(app))
        app_add_tool(app, slot,
                     app->mixer.music_off
                         ? widget_for(COMMAND_MUSIC, ICON_NO_MUSIC, "Music on", "N")
                         : widget_for(COMMAND_MUSIC, ICON_MUSIC, "Music off", "N"));
}

static void add_game_tools(App *app) {
    app_add_tool(app, 0,
                 HAS(READERS) && app->is_trying
                     ? widget_for(COMMAND_STUDIO, ICON_LEFT, "Back to the studio", "Esc")
                     : widget_for(COMMAND_HOME, ICON_HOME, app_home_title(app), ""));
    if (app->watching.is_on) {
        if (app->watching.code.size)
            app_add_tool(app, 1, widget_for(COMMAND_BACK, ICON_LEVELS, "More", "Enter"));
        return;
    }
    app_add_tool(app, 1,
                 app->run.paused ? widget_for(COMMAND_PAUSE, ICON_PLAY, "Resume", "P")
                                 : widget_for(COMMAND_PAUSE, ICON_PAUSE, "Pause", "P"));
    const char *key = bindings_name(&app->bindings, BUTTON_COUNT);
    app_add_tool(app, 2, widget_for(COMMAND_REWIND, ICON_REWIND, "Hold to rewind", key ? key : ""));
}

static void arrange_game(App *app) {
    const Game *game = app_game(app);
    bool touched = app->device == DEVICE_TOUCH;
    app->layout = layout_for_game(app->display, app->run.setup, touched);
    if (app_has_menu(app)) pause_menu_arrange(app);
    else if (touched && !game_has_pointer(game))
        touch_arrange(&app->touch, game, run_buttons(&app->run), &app->layout,
                      display_length(app->display, app->layout.scale, THUMB_RADIUS));
}

void app_arrange(App *app) {
    app->widgets.count = 0;
    app->touch.control_count = 0;
    app->widgets.keys_reach_tools = !app_game(app);
    if (app_game(app)) (app->watching.is_on ? transport_arrange : arrange_game)(app);
    else if (menu_is_listing(app)) listing_arrange(app);
    else app_menu(app)->arrange(app);
    if (app_game(app)) add_game_tools(app);
    if (!app_shows_studio(app)) add_common_tools(app);
    widgets_keep_focus(&app->widgets);
}

static bool is_upright(Display display) {
    return display.size.y > display.size.x;
}

void app_resize(App *app, Display display) {
    // A host may report its size on every frame.
    if (iv2_equals(display.size, app->display.size) && display.density == app->display.density)
        return;
    // Turning a phone moves every control from under the thumbs.
    if (app->device == DEVICE_TOUCH && app->run.tick &&
        is_upright(display) != is_upright(app->display))
        app_blur(app);
    app->display = display;
    app_arrange(app);
}
