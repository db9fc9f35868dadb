// The menu over a paused or finished game.
#include "app/state.h"

#include "base/memory.h"
#include "base/print.h"

// A finished game is left in view this long, so a button still being mashed does not skip it.
enum { RESULT_PAUSE_MS = 700 };
enum { MENU_WIDTH = 132, MOST_ROWS = 8, GAP = 4, STRIP_WIDTH = 2 * MENU_WIDTH };

bool app_has_menu(const App *app) {
    return app_game(app) && app->run.paused && !app->watching.is_on &&
           (!run_is_over(&app->run) || app->now_ms - app->pause_began_ms >= RESULT_PAUSE_MS);
}

bool app_has_results(const App *app) {
    return app->attempt.scores.list[0].name && run_is_over(&app->run);
}

bool app_has_table(const App *app) {
    return HAS(MENUS) && app->run.launch.game->has_table && app->attempt.counts;
}

const Menu *app_parent_menu(const App *app) {
    const Launch *launch = &app->run.launch;
    if (HAS(READERS) && app->is_trying) return &studio_menu;
    if (HAS(READERS) && launch->level->set) return &set_menu;
    if (!HAS(MENUS) || !run_is_built_in(&app->run)) return &launcher_menu;
    if (launch->level->maker) return &seeds_menu;
    return launch->game->campaign ? &levels_menu : &launcher_menu;
}

static bool leads_on(const App *app) {
    const LevelSpec *level = app->run.launch.level;
    return app_has_results(app) && !app->run.is_own &&
           (level_after(level) || (HAS(MENUS) && level->chapter && app->run.launch.game->campaign));
}

int pause_menu_first(const App *app) {
    if (leads_on(app)) return COMMAND_NEXT;
    return app->attempt.is_offering && attempt_can_resume(app) ? COMMAND_CONTINUE : COMMAND_RESUME;
}

// Ways round a level that is giving trouble.
static int list_helps(App *app, Widget *items) {
    const Run *run = &app->run;
    Launch launch = run->launch;
    const Game *game = launch.game;
    const OptionSpec *choice = game_choice(game);
    int count = 0;
    int chosen = HAS(MENUS) && choice ? *progress_choice_in(&launch) - choice->least : 0;
    if (chosen && run_result(run).outcome == OUTCOME_LOST && !run->is_own) {
        print_to(app->choice_words, sizeof app->choice_words, "Try on %s",
                 choice->choices[chosen - 1]);
        items[count++] = widget_for(COMMAND_EASIER, ICON_GAUGE, app->choice_words, "");
    }
    if (HAS(READERS) && run->launch.level->set && level_after(run->launch.level) && !leads_on(app))
        items[count++] = widget_for(COMMAND_NEXT, ICON_RIGHT, "Skip level", "");
    if (game_is_diagonal(game) && app->device == DEVICE_KEYBOARD && !run_is_over(run))
        items[count++] =
            widget_for(COMMAND_KEYS, ICON_KEYS,
                       app->keys_follow_screen ? "Keys: straight" : "Keys: slanted", "K");
    if (run->launch.level->parcel && sharing_can_edit(app))
        items[count++] = widget_for(COMMAND_EDIT_COPY, ICON_PENCIL, "Edit a copy", "");
    return count;
}

static int list_items(App *app, Widget *items) {
    const Run *run = &app->run;
    const Menu *parent = app_parent_menu(app);
    bool is_over = run_is_over(run);
    int count = 0;
    if (leads_on(app))
        items[count++] =
            widget_for(COMMAND_NEXT, ICON_RIGHT,
                       level_after(run->launch.level) ? "Next level" : "The ending", "");
    items[count++] = widget_for(COMMAND_RESUME, is_over ? ICON_RESTART : ICON_PLAY,
                                is_over ? "Play again" : "Resume", "");
    if (HAS(BOOKMARKS) && !is_over && (app->attempt.bookmark || attempt_can_resume(app)))
        items[count++] = widget_for(COMMAND_CONTINUE, ICON_FLAG, "Last checkpoint", "");
    if (!is_over) items[count++] = widget_for(COMMAND_RESTART, ICON_RESTART, "Restart", "R");
    else if (run->launch.level->varies_with_seed)
        items[count++] = widget_for(COMMAND_NEW_LEVEL, ICON_DIE, "New level", "");
    count += list_helps(app, items + count);
    const char *escape = is_over || app->is_trying ? "Esc" : "";
    if (HAS(MENUS) && parent != &launcher_menu)
        items[count++] = widget_for(COMMAND_PARENT, ICON_LEVELS, parent->title, escape);
    items[count++] = widget_for(COMMAND_LEAVE, ICON_HOME, app_home_title(app),
                                parent == &launcher_menu ? escape : "");
    return count;
}

// Fingers need more than the view can spare, and have the place of the touch controls too.
static Rect menu_space(const App *app) {
    Rect space = banner_space_below(app->layout.view);
    if (app->device == DEVICE_TOUCH) space.height = app->layout.size.y - space.y;
    return space;
}

// The strip under the list takes one more row.
static int row_height(const App *app, int count) {
    return int_min(app_finger_sized(app, MENU_ROW),
                   menu_space(app).height / (int_max(count, 3) + 1));
}

// With results, the menu is on the right and they are on the left.
static Rect column(const App *app, int side) {
    Rect space = menu_space(app);
    if (!app_has_results(app) && !app_has_table(app))
        return rect_centred(space, MENU_WIDTH, space.height);
    int width = int_min(MENU_WIDTH, space.width / 2 - GAP);
    return (Rect){rect_centre(space).x + (side > 0 ? 0 : -width), space.y, width, space.height};
}

// Along the foot of the view, or as near as the list and the results leave it.
static void add_strip(App *app, int height, int count) {
    const Widget items[] = {widget_for(COMMAND_WATCH, ICON_EYE, "Watch", ""),
                            widget_for(COMMAND_SHARE, ICON_SHARE, "Share", ""),
                            widget_for(COMMAND_SETTINGS, ICON_GEAR, "Settings", "")};
    Rect space = menu_space(app);
    int above = int_max(count * height, results_height(app));
    // Its words need their room even where the view is narrow.
    Rect strip = rect_centred(
        space, int_clamp(space.width - 2 * GAP, LEAST_GAME_WIDTH, STRIP_WIDTH), height);
    strip.y = space.y + int_min(above + GAP, space.height - height);
    for (int i = 0; i < COUNT(items); i++)
        menu_add_item(app, (Rect){strip.x + i * strip.width / 3, strip.y, strip.width / 3, height},
                      items[i].command, items[i].icon, items[i].label);
}

void pause_menu_arrange(App *app) {
    Widget items[MOST_ROWS];
    int count = list_items(app, items);
    Rect row = column(app, 1);
    row.height = row_height(app, count);
    for (Widget *item = items; item < items + count; item++) {
        if (app->device != DEVICE_KEYBOARD) item->shortcut = "";
        item->rect = row;
        widgets_add(&app->widgets, *item);
        row.y += row.height;
    }
    add_strip(app, row.height, count);
}

void pause_menu_draw(App *app) {
    Rect room = column(app, -1);
    const Widget *strip = widgets_find(&app->widgets, COMMAND_WATCH);
    if (strip) room.height = strip->rect.y - room.y;
    results_draw(app, room);
}
