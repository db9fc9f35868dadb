// Reminders of the controls: what to press, beside what it does.
#pragma once

#include "ui/theme.h"

enum { MAX_HINTS = 9 };

typedef struct {
    char control[48];
    const char *action;
} Hint;

typedef struct {
    Hint list[MAX_HINTS];
    int count;
} Hints;

// Centres the hints in `area`: in a row if it is wide, and in a column if it is tall. Those that
// do not fit are left off the end.
void hints_draw(const Hints *hints, Canvas *canvas, const Theme *theme, Rect area);
