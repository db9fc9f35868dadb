// The sheet of shortcuts, from the table of commands.
#include "studio/state.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

enum { COLUMN_WIDTH = 186, LINE = 13, COLUMN_GAP = 12 };

static const Order gestures[] = {
    {"Pointer"},
    {"Pan", "Wheel, Space+drag"},
    {"Zoom", "Ctrl+wheel, pinch"},
    {"Pick tiles", "Right button"},
    {"On a touch screen", "Two fingers pan"},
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
    gui_label(gui, row, order->name, is_heading(order) ? COLOUR_PAPER : COLOUR_SILVER, ALIGN_LEFT);
    gui_label(gui, row, keys, COLOUR_GOLD, ALIGN_RIGHT);
}

static void compose(Studio *studio) {
    Gui *gui = &studio->gui;
    const Order *lines[96];
    int count = 0;
    for (const Order *order = studio_orders; order->name && count < COUNT(lines) - COUNT(gestures);
         order++)
        if (order->keys || is_heading(order)) lines[count++] = order;
    for (int i = 0; i < COUNT(gestures); i++)
        lines[count++] = &gestures[i];
    int columns = int_clamp((gui->size.x - 20) / (COLUMN_WIDTH + COLUMN_GAP), 1, 3);
    int rows = (count + columns - 1) / columns;
    Rect room = dialog_frame(studio, iv2(columns * (COLUMN_WIDTH + COLUMN_GAP), rows * LINE));
    Rect rest = gui_begin_scroll(gui, room, &studio->dialog.scroll);
    for (int i = 0; i < count; i++)
        compose_line(gui,
                     (Rect){rest.x + i / rows * (COLUMN_WIDTH + COLUMN_GAP),
                            rest.y + i % rows * LINE, COLUMN_WIDTH, LINE},
                     lines[i]);
    gui_end_scroll(gui, iv2(0, rows * LINE));
}

void shortcuts_open(Studio *studio, int) {
    dialog_open(studio, compose, "Shortcuts (on a Mac, Cmd is Ctrl)");
}
