// What the screens with no game on them share.
#include "app/state.h"

#include "base/print.h"

#include <ctype.h>

// Short contents get no larger pixels than the launcher's.
enum { LEAST_HEIGHT = 200, MARGIN = 8, SCORE_GAP = 8 };

// In the middle, or else beside or below the tools, which grow to suit a finger.
static bool find_room(App *app, ivec2s size) {
    Rect area = layout_menu_area(&app->layout);
    Rect tools = app_common_tools_area(app);
    Rect panel = app->menu_panel = rect_centred(area, size.x, size.y);
    if (!rect_overlaps(panel, tools)) return size.y <= area.height;
    if (size.x <= tools.x) app->menu_panel.x = tools.x - size.x;
    else if (tools.height + size.y <= area.y + area.height) app->menu_panel.y = tools.height;
    return size.y <= area.height && !rect_overlaps(app->menu_panel, tools);
}

// With the tallest rows that fit, up to a finger's.
static bool fit_rows(App *app, ivec2s size, int rows) {
    for (app->menu_row = app_finger_sized(app, MENU_ROW);; app->menu_row--) {
        bool fits = find_room(app, iv2(size.x, size.y + rows * app->menu_row));
        if (fits || app->menu_row == MENU_ROW) return fits;
    }
}

Rect menu_place_panel(App *app, ivec2s size, int rows) {
    int height = size.y + rows * MENU_ROW + 2 * HINT_BAR_HEIGHT;
    float scale =
        display_scale_for(app->display, iv2(size.x + MARGIN, int_max(height, LEAST_HEIGHT)));
    do
        app->layout = layout_for_menus(app->display, scale);
    while (!fit_rows(app, size, rows) && --scale >= 1);
    return app->menu_panel;
}

void menu_add_item(App *app, Rect rect, int command, Icon icon, const char *label) {
    Widget item = widget_for(command, icon, label, "");
    item.rect = rect;
    widgets_add(&app->widgets, item);
}

// From zero.
static int chosen_value(const App *app, const OptionSpec *choice) {
    Launch launch = progress_launch(&app->saves, app->menu_game);
    return *progress_choice_in(&launch) - choice->least;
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

bool menu_is_listing(const App *app) {
    return app_menu(app)->list && (app->overlay || !app_has_launcher(app));
}
