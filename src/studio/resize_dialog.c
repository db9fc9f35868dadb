// Asks for the map's new size, and which part of it stays put.
#include "studio/state.h"

#include "base/memory.h"

enum { WIDTH = 190 };

static void take_side(Studio *studio, int axis, const char *text) {
    dialog_read_number(studio, text, 1, MAX_MAP_SIDE, &studio->dialog.size.raw[axis]);
}

static void ask_side(Studio *studio, int axis) {
    dialog_ask_number(studio, (Deed){ask_side, axis}, studio->dialog.size.raw[axis], take_side);
}

static void choose_anchor(Studio *studio, int place) {
    studio->dialog.anchor = iv2(place % 3, place / 3);
}

// A wall joins all that is beyond the map, so those at the old edges and the new must choose again.
static void retile_edges(Document *document, Rect kept) {
    const Map *map = &document->map;
    kept = rect_intersect(kept, map->area);
    // The cells of a staggered map may have been moved by one more.
    const Rect edges[] = {{kept.x, kept.y, kept.width + 1, 2},
                          {kept.x, kept.y, 2, kept.height + 1},
                          {kept.x, kept.y + kept.height - 1, kept.width + 1, 2},
                          {kept.x + kept.width - 1, kept.y, 2, kept.height + 1}};
    for (int i = 0; i < map->layer_count; i++)
        for (int edge = 0; edge < COUNT(edges) && map->layers[i].terrains[0]; edge++)
            paint_retile(document, &map->layers[i], edges[edge]);
}

static void resize(Studio *studio, int unused) {
    Rect old = studio_map(studio)->area;
    ivec2s size = studio->dialog.size;
    ivec2s anchor = studio->dialog.anchor;
    Rect area = {(old.width - size.x) * anchor.x / 2, (old.height - size.y) * anchor.y / 2, size.x,
                 size.y};
    Error error = {};
    bool changes = size.x != old.width || size.y != old.height;
    if (changes && !edit_resize(&studio->document, area, &error)) {
        studio_fail(studio, "", &error);
        return;
    }
    dialog_close(studio, unused);
    if (changes && session_settle(studio))
        retile_edges(&studio->document, rect_move(old, -area.x, -area.y));
    session_commit(studio);
    view_pan(&studio->view, &studio->document, iv2(0, 0));
}

static void compose(Studio *studio) {
    static const char *const places[] = {"Top left",    "Top",    "Top right",
                                         "Left",        "Middle", "Right",
                                         "Bottom left", "Bottom", "Bottom right"};
    Gui *gui = &studio->gui;
    const Dialog *dialog = &studio->dialog;
    Rect room = dialog_begin(studio, iv2(dialog_width(studio, WIDTH), 5 * BUTTON_SIDE + 4));
    dialog_number(studio, cut_top(&room, BUTTON_SIDE), "Width", dialog->size.x,
                  (Deed){ask_side, 0});
    dialog_number(studio, cut_top(&room, BUTTON_SIDE), "Height", dialog->size.y,
                  (Deed){ask_side, 1});
    cut_top(&room, 4);
    Rect rows = cut_top(&room, 3 * BUTTON_SIDE);
    Rect grid = cut_right(&rows, 3 * BUTTON_SIDE);
    gui_words(gui, rect_grow(rows, -2), "What is there now stays at this side:", COLOUR_SILVER);
    gui_panel(gui, grid, COLOUR_PANEL, COLOUR_EDGE);
    for (int i = 0; i < 9; i++) {
        bool is_on = i == dialog->anchor.y * 3 + dialog->anchor.x;
        Rect rect = {grid.x + i % 3 * BUTTON_SIDE, grid.y + i / 3 * BUTTON_SIDE, BUTTON_SIDE,
                     BUTTON_SIDE};
        gui_button(gui, rect, is_on ? GLYPH_TILES : GLYPH_NONE,
                   (Control){places[i], {choose_anchor, i}, .is_on = is_on});
        if (!is_on) gui_fill(gui, rect_centred(rect, 2, 2), COLOUR_MUTED);
    }
    dialog_end(studio);
}

void resize_open(Studio *studio, int) {
    const Map *map = studio_map(studio);
    if (map->infinite) {
        studio_say(studio, "This map is infinite, and grows as it is painted.");
        return;
    }
    dialog_open(studio, compose, "Resize the map");
    dialog_set_button(studio, "Resize", (Deed){resize});
    studio->dialog.size = iv2(map->area.width, map->area.height);
    bool has_floor = studio_is_side_view(studio);
    studio->dialog.anchor = iv2(0, has_floor ? 2 : 0);
}
