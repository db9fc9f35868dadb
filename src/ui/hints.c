#include "ui/hints.h"

enum { WORD_GAP = 4, HINT_GAP = 11, LINE_OVERLAP = 2 };

// A column stacks each hint's two parts, and a row sets them side by side.
void hints_draw(const Hints *hints, Canvas *canvas, const Theme *theme, Rect area) {
    int is_column = area.height > 4 * TEXT_HEIGHT;
    Pen pen = theme_pen(theme, COLOUR_GOLD, is_column ? ALIGN_CENTRE : ALIGN_LEFT);
    pen.wrap = is_column ? area.width - 2 : 0;
    const int gaps[] = {is_column ? -LINE_OVERLAP : WORD_GAP,
                        is_column ? WORD_GAP + LINE_OVERLAP : HINT_GAP};
    const char *parts[2 * MAX_HINTS];
    int starts[2 * MAX_HINTS + 1] = {};
    int shown = 0;
    for (int i = 0; i < 2 * hints->count; i++) {
        parts[i] = i % 2 ? hints->list[i / 2].action : hints->list[i / 2].control;
        int end = starts[i] + text_measure(pen, parts[i]).raw[is_column];
        if (end > (is_column ? area.height : area.width)) break;
        starts[i + 1] = end + gaps[i % 2];
        if (i % 2) shown = i + 1;
    }
    int length = starts[shown] - gaps[1];
    Rect all = rect_centred(area, is_column ? 0 : length, is_column ? length : TEXT_HEIGHT);
    for (int i = 0; i < shown; i++) {
        pen.colour = i % 2 ? COLOUR_SILVER : COLOUR_GOLD;
        text_draw(canvas, pen, all.x + starts[i] * !is_column, all.y + starts[i] * is_column,
                  parts[i]);
    }
}
