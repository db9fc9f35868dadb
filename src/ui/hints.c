#include "ui/hints.h"

enum { WORD_GAP = 4, HINT_GAP = 11, STACKED_HEIGHT = 2 * TEXT_HEIGHT + 4 };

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
    int shown = int_min(hints->count, area.height / STACKED_HEIGHT);
    Rect column = rect_centred(area, 0, shown * STACKED_HEIGHT);
    for (int i = 0; i < shown; i++) {
        int y = column.y + i * STACKED_HEIGHT;
        text_draw(canvas, theme_pen(theme, COLOUR_GOLD, ALIGN_CENTRE), column.x, y,
                  hints->list[i].control);
        text_draw(canvas, theme_pen(theme, COLOUR_SILVER, ALIGN_CENTRE), column.x,
                  y + TEXT_HEIGHT - 2, hints->list[i].action);
    }
}

void hints_draw(const Hints *hints, Canvas *canvas, const Theme *theme, Rect area) {
    if (area.height > 2 * STACKED_HEIGHT) draw_column(hints, canvas, theme, area);
    else draw_row(hints, canvas, theme, area);
}
