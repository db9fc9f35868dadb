// The panel beside the pause menu: the scores of a win, or a game's table of high scores.
#include "app/state.h"

enum { SCORE_ROW = 28, SHORT_ROW = 20, GAP = 4 };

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

static int score_row(const App *app) {
    return app->attempt.had_won ? SCORE_ROW : SHORT_ROW;
}

static int table_height(const App *app) {
    bool is_won = app_has_results(app);
    return (1 + TABLE_ROWS + is_won) * TEXT_HEIGHT + (2 + is_won) * GAP;
}

int results_height(const App *app) {
    if (app_has_table(app)) return table_height(app);
    return app_has_results(app) ? scores_count(&app->attempt.scores) * score_row(app) : 0;
}

static void draw_scores(App *app, Rect panel) {
    const Attempt *attempt = &app->attempt;
    int count = scores_count(&attempt->scores);
    int step = int_min(score_row(app), panel.height / int_max(count, 1));
    panel.height = count * step;
    theme_draw_panel(&app->canvas, panel, COLOUR_NIGHT, COLOUR_EDGE);
    for (int i = 0; i < count; i++)
        draw_score(app, rect_move(panel, 0, i * step), attempt->scores.list[i],
                   attempt->earlier_best.list[i]);
}

// The game that has just ended is in gold.
static void draw_row(App *app, Rect row, int rank) {
    static const char months[][4] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                     "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    TableRow entry = app->attempt.table.rows[rank];
    bool is_ours = run_is_over(&app->run) && entry.score == run_scores(&app->run).list[0].value;
    Pen pen =
        theme_pen(&app->theme, is_ours && entry.score ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_LEFT);
    text_print(&app->canvas, pen, row.x + GAP + 1, row.y, "%d", rank + 1);
    pen.align = ALIGN_RIGHT;
    int right = row.x + row.width - GAP - 1;
    if (entry.date)
        text_print(&app->canvas, pen, right, row.y, "%d %s", entry.date % 100,
                   months[int_clamp(entry.date / 100 % 100 - 1, 0, 11)]);
    if (!is_ours && entry.score) pen.colour = COLOUR_PAPER;
    text_print(&app->canvas, pen, row.x + row.width * 5 / 9, row.y, entry.score ? "%d" : "-",
               entry.score);
}

static void draw_table(App *app, Rect panel) {
    bool is_won = app_has_results(app);
    int middle = rect_centre(panel).x;
    panel.height = table_height(app);
    theme_draw_panel(&app->canvas, panel, COLOUR_NIGHT, COLOUR_EDGE);
    text_draw(&app->canvas, theme_pen(&app->theme, COLOUR_SILVER, ALIGN_CENTRE), middle,
              panel.y + 2, "HIGH SCORES");
    for (int rank = 0; rank < TABLE_ROWS; rank++)
        draw_row(app, rect_move(panel, 0, (rank + 1) * TEXT_HEIGHT + GAP), rank);
    if (is_won)
        menu_draw_scores(app, app->attempt.scores.list + 1, MAX_SCORES - 1,
                         iv2(middle, panel.y + panel.height - TEXT_HEIGHT - GAP), ALIGN_CENTRE);
}

void results_draw(App *app, Rect column) {
    if (app_has_table(app)) draw_table(app, rect_grow(column, -2));
    else if (app_has_results(app)) draw_scores(app, rect_grow(column, -2));
}
