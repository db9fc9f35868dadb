// The levels of the user's set, a page at a time. All of them are open.
#include "app/state.h"

#include "base/path.h"
#include "base/print.h"

#include <string.h>

enum { WIDTH = 282, HEADER = TEXT_HEIGHT + 4, LABEL_WIDTH = WIDTH - 30 };

static Launch launch_of(const App *app, int index) {
    Launch launch = progress_launch(&app->saves, app->set->game);
    launch.level = &app->set->levels[index];
    return launch;
}

static bool turn_to_current(App *app, Error *) {
    int index = set_number_of(progress_in_set(&app->saves, app->set)) - 1;
    app->first_in_set = index - index % SET_ROWS;
    return true;
}

// What does not fit is cut off the end.
static void fit(const App *app, char *label) {
    Pen pen = theme_pen(&app->theme, WHITE, ALIGN_LEFT);
    for (size_t length = strlen(label); text_measure(pen, label).x > LABEL_WIDTH;) {
        do
            length--;
        while ((label[length] & 0xc0) == 0x80);
        label[length] = '\0';
    }
}

static void arrange(App *app) {
    const LevelSet *set = app->set;
    int rows = int_min(set->count, SET_ROWS);
    Rect panel = menu_place_panel(app, iv2(WIDTH, HEADER), rows + 1);
    int height = app->menu_row;
    Rect row = {panel.x, panel.y + HEADER, WIDTH, height};
    for (int i = 0, index = app->first_in_set; i < rows && index < set->count; i++, index++) {
        char *label = app->set_labels[i];
        print_to(label, sizeof *app->set_labels, "%d. %s", index + 1, set->levels[index].title);
        fit(app, label);
        bool is_won = progress_scores(&app->saves, launch_of(app, index), &(Scores){});
        menu_add_item(app, rect_move(row, 0, i * height), COMMAND_PLAY + index,
                      is_won ? ICON_TICK : ICON_PLAY, label);
    }
    int current = COMMAND_PLAY + set_number_of(progress_in_set(&app->saves, set)) - 1;
    if (!app->widgets.focused) app->widgets.focused = current;
    Rect third = {row.x, row.y + rows * height, WIDTH / 3, height};
    menu_add_item(app, rect_move(third, third.width, 0), COMMAND_BACK, ICON_HOME,
                  app_home_title(app));
    if (set->count <= SET_ROWS) return;
    menu_add_item(app, third, COMMAND_FEWER, ICON_LEFT, "Earlier");
    menu_add_item(app, rect_move(third, 2 * third.width, 0), COMMAND_MORE, ICON_RIGHT, "Later");
}

static void draw(App *app) {
    Rect panel = app->menu_panel;
    char name[sizeof *app->set_labels];
    print_to(name, sizeof name, "%d %s of %s", app->set->count,
             app->set->count == 1 ? "level" : "levels", path_name(app->set->path));
    fit(app, name);
    text_draw(&app->canvas, theme_pen(&app->theme, COLOUR_GOLD, ALIGN_CENTRE), rect_centre(panel).x,
              panel.y, name);
}

static void act(App *app, int command) {
    int pages = (app->set->count + SET_ROWS - 1) / SET_ROWS;
    if (command == COMMAND_BACK) app_show_menu(app, &launcher_menu, nullptr);
    else if (command >= COMMAND_PLAY) app_play(app, launch_of(app, command - COMMAND_PLAY));
    else if (command == COMMAND_MORE || command == COMMAND_FEWER) {
        int page = app->first_in_set / SET_ROWS + (command == COMMAND_MORE ? 1 : pages - 1);
        app->first_in_set = page % pages * SET_ROWS;
        app->widgets.focused = command;
        app_arrange(app);
    }
}

const Menu set_menu = {"Levels", .load = turn_to_current, .arrange = arrange, .draw = draw,
                       .act = act};
