// The objects that can be placed: the game's own pieces, and then plain shapes for any other use.
#include "studio/state.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdio.h>

enum { LEAST_WIDTH = 80 };

// With no class. The last stands for the tile in hand.
static const struct {
    const char *label;
    Glyph glyph;
    Piece piece;
} shapes[] = {
    {"Box", GLYPH_RECTANGLE, {"", .cells = {{1, 1}}, .is_area = true}},
    {"Point", GLYPH_PLACE, {""}},
    {"Path", GLYPH_ROUTE, {"", .has_route = true}},
    {"Any tile", GLYPH_TILES},
};

static int count_pieces(const Studio *studio) {
    const Piece *pieces = studio->game && studio->game->kit ? studio->game->kit->pieces : nullptr;
    int count = 0;
    while (pieces && pieces[count].type)
        count++;
    return count;
}

static const Piece *piece_at(const Studio *studio, int index) {
    int shape = index - count_pieces(studio);
    if (shape < 0) return &studio->game->kit->pieces[index];
    return shapes[shape].piece.type ? &shapes[shape].piece : nullptr;
}

static void choose(Studio *studio, int index) {
    studio->piece = piece_at(studio, index);
    tool_choose(studio, TOOL_PLACE);
    if (studio->piece) return;
    editor_show_tab(studio, TAB_TILES);
    studio_say(studio, "Choose a tile, and press the map to place it as an object.");
}

static const Sprite *picture_of(Studio *studio, const Piece *piece) {
    const TileKind *kind =
        piece->sheet ? nullptr
                     : map_kind(studio_map(studio), piece_tile(studio_map(studio), piece));
    return kind ? &kind->art.sprite : piece_sprite(studio->game, studio->art, piece);
}

static void compose_piece(Studio *studio, Rect rect, int index) {
    Gui *gui = &studio->gui;
    int shape = index - count_pieces(studio);
    const Piece *piece = piece_at(studio, index);
    const Sprite *picture = shape < 0 ? picture_of(studio, piece) : nullptr;
    char label[48];
    snprintf(label, sizeof label, "%s", shape < 0 ? piece->type : shapes[shape].label);
    *label = (char)toupper((unsigned char)*label);
    Control control = {
        label, {choose, index}, .is_on = studio->tool == TOOL_PLACE && studio->piece == piece};
    gui_item(gui, rect, shape >= 0 ? shapes[shape].glyph : (picture ? GLYPH_BLANK : GLYPH_SELECT),
             control);
    if (picture)
        gui_picture(gui, gui_pixels(gui, rect_grow(cut_left(&rect, BUTTON_SIDE), -2)), picture);
}

void pieces_compose(Studio *studio, Rect area) {
    int count = count_pieces(studio) + COUNT(shapes);
    Rect rest = gui_begin_scroll(&studio->gui, area, &studio->scrolls[TAB_OBJECTS]);
    int columns = int_max(rest.width / LEAST_WIDTH, 1);
    int width = rest.width / columns;
    for (int i = 0; i < count; i++)
        compose_piece(studio,
                      (Rect){rest.x + i % columns * width, rest.y + i / columns * BUTTON_SIDE,
                             width, BUTTON_SIDE},
                      i);
    gui_end_scroll(&studio->gui, iv2(0, (count + columns - 1) / columns * BUTTON_SIDE));
}
