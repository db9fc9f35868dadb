#include "ui/hints.h"

enum { WORD_GAP = 4, HINT_GAP = 11 };

static void draw_row(const Hints *hints, Canvas *canvas, const Theme *theme, Rect area) {
    Pen control = theme_pen(theme, COLOUR_GOLD, ALIGN_LEFT);
    Pen action = theme_pen(theme, COLOUR_SILVER, ALIGN_LEFT);
    int starts[MAX_HINTS + 1] = {0};
    int shown = 0;
    for (; shown < hints->count; shown++) {
        const Hint *hint = &hints->list[shown];
        int end = starts[shown] + text_measure(control, hint->control).x + WORD_GAP +
                  text_measure(action, hint->action).x;
        if (end > area.width) break;
        starts[shown + 1] = end + HINT_GAP;
    }
    Rect row = rect_centred(area, starts[shown] - HINT_GAP, TEXT_HEIGHT);
    for (int i = 0; i < shown; i++) {
        const Hint *hint = &hints->list[i];
        int x = row.x + starts[i];
        text_draw(canvas, control, x, row.y, hint->control);
        text_draw(canvas, action, x + text_measure(control, hint->control).x + WORD_GAP, row.y,
                  hint->action);
    }
}

static void draw_column(const Hints *hints, Canvas *canvas, const Theme *theme, Rect area) {
    Pen control = theme_pen(theme, COLOUR_GOLD, ALIGN_CENTRE);
    Pen action = theme_pen(theme, COLOUR_SILVER, ALIGN_CENTRE);
    control.wrap = action.wrap = area.width - 2;
    int tops[MAX_HINTS + 1] = {0};
    int shown = 0;
    for (; shown < hints->count; shown++) {
        const Hint *hint = &hints->list[shown];
        int end = tops[shown] + text_measure(control, hint->control).y +
                  text_measure(action, hint->action).y;
        if (end > area.height) break;
        tops[shown + 1] = end + WORD_GAP;
    }
    Rect column = rect_centred(area, 0, tops[shown] - WORD_GAP);
    for (int i = 0; i < shown; i++) {
        const Hint *hint = &hints->list[i];
        int y = column.y + tops[i];
        text_draw(canvas, control, column.x, y, hint->control);
        text_draw(canvas, action, column.x, y + text_measure(control, hint->control).y - 2,
                  hint->action);
    }
}

void hints_draw(const Hints *hints, Canvas *canvas, const Theme *theme, Rect area) {
    if (area.height > 4 * TEXT_HEIGHT) draw_column(hints, canvas, theme, area);
    else draw_row(hints, canvas, theme, area);
}
