// The sheet of shortcuts, from the table of commands.
#include "studio/state.h"

#include "base/containers.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

enum { COLUMN_WIDTH = 186, LINE = 13, COLUMN_GAP = 12, MOST_COLUMNS = 3 };

static const Order gestures[] = {
    {"Pointer"},
    {"Pan", "Wheel, Space+drag"},
    {"Zoom", "Ctrl+wheel, pinch"},
    {"Pick tiles", "Right button"},
    {"Select more", "Shift+press"},
    {"By touch", "Two fingers pan"},
    {"On a Mac", "Cmd is Ctrl"},
};

static bool is_heading(const Order *order) {
    return !order->keys && !order->deed.run;
}

static void compose_line(Gui *gui, Rect row, const Order *order) {
    char keys[40] = "";
    if (order->keys)
        snprintf(keys, sizeof keys, "%.*s", order->deed.run ? (int)strcspn(order->keys, " ") : 30,
                 order->keys);
    char *arrow = strstr(keys, "Arrow");
    if (arrow) memcpy(arrow, strstr(keys, "Up") ? "↑" : "↓", sizeof "↑");
    if (is_heading(order)) gui_fill(gui, row, COLOUR_PANEL);
    row = rect_centred(row, row.width - 4, row.height);
    gui_label(gui, cut_right(&row, gui_label_width(gui, keys)), keys, COLOUR_GOLD, ALIGN_RIGHT);
    gui_label(gui, row, order->name, is_heading(order) ? COLOUR_PAPER : COLOUR_SILVER, ALIGN_LEFT);
}

static void compose(Studio *studio) {
    const Order **lines = nullptr;
    for (const Order *order = studio_orders; order->name; order++)
        if (order->keys || is_heading(order)) arrput(lines, order);
    for (int i = 0; i < COUNT(gestures); i++)
        arrput(lines, &gestures[i]);
    int count = (int)arrlen(lines);
    int room_across = dialog_width(studio, MOST_COLUMNS * (COLUMN_WIDTH + COLUMN_GAP)) + COLUMN_GAP;
    int columns = int_max(room_across / (COLUMN_WIDTH + COLUMN_GAP), 1);
    int step = int_min(room_across, COLUMN_WIDTH + COLUMN_GAP);
    int rows = (count + columns - 1) / columns;
    Rect room = dialog_begin(studio, iv2(columns * step - COLUMN_GAP, rows * LINE));
    for (int i = 0; i < count; i++)
        compose_line(
            &studio->gui,
            (Rect){room.x + i / rows * step, room.y + i % rows * LINE, step - COLUMN_GAP, LINE},
            lines[i]);
    dialog_end(studio);
    arrfree(lines);
}

void shortcuts_open(Studio *studio, int) {
    dialog_open(studio, compose, "Shortcuts");
}
