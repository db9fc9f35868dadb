// What the screens with no game on them share, and the first of them, the launcher.
#include "app/state.h"

#include "base/print.h"

#include <ctype.h>

// Short contents get no larger pixels than the launcher's.
enum { LEAST_HEIGHT = 200, MARGIN = 8, SCORE_GAP = 8, ROW = 22, FINGER_ROW = 34 };

// In the middle, or else beside or below the tools, which grow to suit a finger.
static bool find_room(App *app, ivec2s size) {
    Rect area = layout_menu_area(&app->layout);
    Rect tools = app_common_tools_area(app);
    Rect panel = app->menu_panel = rect_centred(area, size.x, size.y);
    if (!rect_overlaps(panel, tools)) return true;
    if (size.x <= tools.x) app->menu_panel.x = tools.x - size.x;
    else if (tools.height + size.y <= area.y + area.height) app->menu_panel.y = tools.height;
    return !rect_overlaps(app->menu_panel, tools);
}

Rect menu_place_panel(App *app, ivec2s size) {
    ivec2s needed = iv2(size.x + MARGIN, int_max(size.y + 2 * HINT_BAR_HEIGHT, LEAST_HEIGHT));
    app->layout = layout_for_menus(app->display, display_scale_for(app->display, needed));
    while (!find_room(app, size) && app->layout.scale > 1)
        app->layout = layout_for_menus(app->display, app->layout.scale - 1);
    return app->menu_panel;
}

int menu_row(const App *app) {
    bool is_tall = app->display.size.y > app->display.size.x * 3 / 2;
    return app->device == DEVICE_TOUCH && is_tall ? FINGER_ROW : ROW;
}

void menu_add_item(App *app, Rect rect, int command, Icon icon, const char *label) {
    Widget item = widget_for(command, icon, label, "");
    item.rect = rect;
    widgets_add(&app->widgets, item);
}

// From zero.
static int chosen_value(const App *app, const OptionSpec *choice) {
    const Game *game = app->menu_game;
    return progress_launch(&app->saves, game).options[choice - game->options] - choice->least;
}

void menu_add_choice(App *app, Rect rect) {
    const OptionSpec *choice = game_choice(app->menu_game);
    print_to(app->choice_words, sizeof app->choice_words, "%c%s: %s", toupper(*choice->name),
             choice->name + 1, choice->choices[chosen_value(app, choice)]);
    menu_add_item(app, rect, COMMAND_CHOICE, ICON_GAUGE, app->choice_words);
}

void menu_change_choice(App *app) {
    const OptionSpec *choice = game_choice(app->menu_game);
    int next = (chosen_value(app, choice) + 1) % (choice->most - choice->least + 1);
    progress_choose(&app->saves, app->menu_game, choice->least + next);
    storage_save_changes(app);
    app_arrange(app);
    mixer_play(&app->mixer, &app_chosen_sound, 2 * next);
    app_say(app, SAY_ALOUD, "%s", app->choice_words);
}

void menu_draw_heading(App *app, ivec2s top, const char *text) {
    Pen pen = {&app->theme.heading, COLOUR_GOLD, COLOUR_AMBER, COLOUR_INK, ALIGN_CENTRE};
    text_draw(&app->canvas, pen, top.x, top.y, text);
}

void menu_draw_scores(App *app, const Score *scores, int most, ivec2s top, Align align) {
    Pen pen = theme_pen(&app->theme, COLOUR_PAPER, ALIGN_LEFT);
    int widths[MAX_SCORES] = {};
    int total = -SCORE_GAP;
    for (int i = 0; i < most && scores[i].name; i++)
        if (scores[i].value >= 0)
            total += widths[i] =
                ICON_SIZE + 2 + text_measure(pen, score_text(scores[i]).text).x + SCORE_GAP;
    int x = top.x - total * (int)align / 2;
    for (int i = 0; i < most; x += widths[i++]) {
        if (!widths[i]) continue;
        theme_draw_icon(&app->theme, &app->canvas, scores[i].icon,
                        iv2(x + ICON_SIZE / 2, top.y + 7), COLOUR_GOLD);
        text_draw(&app->canvas, pen, x + ICON_SIZE + 2, top.y, score_text(scores[i]).text);
    }
}

static void arrange_launcher(App *app) {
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

static void draw_launcher(App *app) {
    if (app_has_launcher(app))
        app->product.launcher.draw(app->launcher, &app->canvas, &app->theme, &app->widgets);
}

// A new player goes straight into play. One who has begun a campaign chooses.
static void act_in_launcher(App *app, int command) {
    if (command == COMMAND_BACK) app->notice.kind = ERROR_NONE;
    if (!app_has_launcher(app)) title_menu_act(app, command);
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

const Menu launcher_menu = {"",
                            nullptr,
                            nullptr,
                            nullptr,
                            arrange_launcher,
                            draw_launcher,
                            act_in_launcher,
                            title_menu_list};

bool menu_is_listing(const App *app) {
    return app_menu(app)->list && (app->overlay || !app_has_launcher(app));
}
