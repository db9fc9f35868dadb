// The menu over a paused or finished game, and the results beside it.
#include "app/state.h"

// A finished game is left in view this long, so a button still being mashed does not skip it.
enum { RESULT_PAUSE_MS = 700 };
enum { MENU_WIDTH = 132, MENU_ROW = 22, MOST_ROWS = 5, SCORE_ROW = 28, GAP = 4 };

bool app_has_menu(const App *app) {
    return app_game(app) && app->run.paused &&
           (!run_is_over(&app->run) || app->now_ms - app->pause_began_ms >= RESULT_PAUSE_MS);
}

bool app_has_results(const App *app) {
    return app->attempt.scores.list[0].name && run_is_over(&app->run);
}

const Menu *app_parent_menu(const App *app) {
    const Launch *launch = &app->run.launch;
    if (app->run.is_own) return &launcher_menu;
    if (launch->level->maker) return &seeds_menu;
    return launch->game->campaign ? &levels_menu : &launcher_menu;
}

static bool leads_on(const App *app) {
    return app_has_results(app) && !app->run.is_own && app->run.launch.level->chapter;
}

int pause_menu_first(const App *app) {
    if (leads_on(app)) return COMMAND_NEXT;
    return app->attempt.is_offering && attempt_can_resume(app) ? COMMAND_CONTINUE : COMMAND_RESUME;
}

static int list_items(const App *app, Widget *items) {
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
    if (!is_over && (app->attempt.bookmark || attempt_can_resume(app)))
        items[count++] = widget_for(COMMAND_CONTINUE, ICON_FLAG, "Last checkpoint", "");
    if (!is_over) items[count++] = widget_for(COMMAND_RESTART, ICON_RESTART, "Restart", "R");
    else if (run->launch.level->varies_with_seed)
        items[count++] = widget_for(COMMAND_NEW_LEVEL, ICON_DIE, "New level", "");
    const char *escape = is_over ? "Esc" : "";
    if (parent != &launcher_menu)
        items[count++] = widget_for(COMMAND_PARENT, ICON_LEVELS, parent->title, escape);
    items[count++] =
        widget_for(COMMAND_LEAVE, ICON_HOME, "All games", parent == &launcher_menu ? escape : "");
    return count;
}

// With results, the menu is on the right and they are on the left.
static Rect column(const App *app, int side) {
    Rect space = banner_space_below(app->layout.view);
    if (!app_has_results(app)) return rect_centred(space, MENU_WIDTH, space.height);
    int width = int_min(MENU_WIDTH, space.width / 2 - GAP);
    return (Rect){rect_centre(space).x + (side > 0 ? 0 : -width), space.y, width, space.height};
}

void pause_menu_arrange(App *app) {
    Widget items[MOST_ROWS];
    int count = list_items(app, items);
    Rect row = column(app, 1);
    row.height = int_min(app_finger_sized(app, MENU_ROW), row.height / int_max(count, 3));
    for (Widget *item = items; item < items + count; item++) {
        if (app->device != DEVICE_KEYBOARD) item->shortcut = "";
        item->rect = row;
        widgets_add(&app->widgets, *item);
        row.y += row.height;
    }
}

static void draw_score(App *app, Rect row, Score score, Score best) {
    Canvas *canvas = &app->canvas;
    const Theme *theme = &app->theme;
    bool is_better = score.kind == SCORE_MORE ? score.value > best.value : score.value < best.value;
    bool is_record = app->attempt.had_won && is_better;
    int right = row.x + row.width - GAP - 1;
    theme_draw_icon(theme, canvas, score.icon, iv2(row.x + 11, row.y + 9), COLOUR_GOLD);
    text_draw(canvas, theme_pen(theme, COLOUR_SILVER, ALIGN_LEFT), row.x + 21, row.y + 2,
              score.name);
    text_draw(canvas, theme_pen(theme, is_record ? COLOUR_GOLD : COLOUR_PAPER, ALIGN_RIGHT), right,
              row.y + 2, score_text(score).text);
    Pen small = theme_pen(theme, is_record ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_RIGHT);
    if (app->attempt.had_won && best.value >= 0)
        text_print(canvas, small, right, row.y + 13, is_record ? "★ Beats %s" : "Best %s",
                   score_text(best).text);
}

void results_draw(App *app) {
    const Attempt *attempt = &app->attempt;
    int count = scores_count(&attempt->scores);
    Rect panel = rect_grow(column(app, -1), -2);
    int step =
        int_min(attempt->had_won ? SCORE_ROW : MENU_ROW - 2, panel.height / int_max(count, 1));
    panel.height = count * step;
    theme_draw_panel(&app->canvas, panel, COLOUR_NIGHT, COLOUR_EDGE);
    for (int i = 0; i < count; i++)
        draw_score(app, rect_move(panel, 0, i * step), attempt->scores.list[i],
                   attempt->earlier_best.list[i]);
}
