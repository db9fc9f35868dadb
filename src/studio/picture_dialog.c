// Asks how the user's own picture is to be cut into tiles, and shows the cuts on it.
#include "studio/state.h"

#include "base/containers.h"
#include "base/memory.h"
#include "gfx/shapes.h"
#include "map/fields.h"
#include "map/mould.h"
#include "map/terrain.h"

enum { WIDTH = 330, PREVIEW_WIDTH = 150, MOST_CUTS = 4096 };

static const char *const numbers[] = {"Tile width", "Tile height", "Margin", "Spacing"};

static int *number_at(Studio *studio, int index) {
    NewTileset *sheet = &studio->dialog.sheet;
    int *fields[] = {&sheet->tile.x, &sheet->tile.y, &sheet->margin, &sheet->spacing};
    return fields[index];
}

static void take_number(Studio *studio, int index, const char *text) {
    dialog_read_number(studio, text, index < 2, IMAGE_MAX_SIDE, number_at(studio, index));
}

static void ask_number(Studio *studio, int index) {
    dialog_ask_number(studio, (Deed){ask_number, index}, *number_at(studio, index), take_number);
}

static void choose_use(Studio *studio, int use) {
    NewTileset *sheet = &studio->dialog.sheet;
    const Image *image = &studio->dialog.picture.image;
    ivec2s cell = studio_map(studio)->grid.cell;
    int width = int_max(image->width / TEMPLATE_TILES, 1);
    sheet->use = (ImageUse)use;
    if (use == USE_TEMPLATE) cell = iv2(width, int_max(width * cell.y / cell.x, 1));
    sheet->tile = iv2(int_min(cell.x, image->width), int_min(cell.y, image->height));
}

static void add(Studio *studio, int unused) {
    Error error = {};
    const Node *element = edit_add_tileset(&studio->document, studio->dialog.sheet, &error);
    ImageUse use = studio->dialog.sheet.use;
    if (!element) studio_fail(studio, "", &error);
    if (!element || !session_commit(studio)) return;
    dialog_close(studio, unused);
    Tile first = (Tile)field_int(element, "firstgid", (Range){0, 1, MAX_TILE_ID}, &error);
    int swatch = (int)arrlen(studio->swatches) - 1;
    while (swatch >= 0 && studio->swatches[swatch].tile != first)
        swatch--;
    brush_take(studio, patch_of(first), swatch);
    studio->tab = TAB_TILES;
    studio->scrolls[TAB_TILES].at = iv2(0, swatch < 0 ? INT16_MAX : 0);
    if (use == USE_TILES)
        studio_say(
            studio,
            "Its tiles are at the end of the palette. The wall button marks the solid ones.");
}

static void draw_preview(Studio *studio, Rect area) {
    Gui *gui = &studio->gui;
    const NewTileset *sheet = &studio->dialog.sheet;
    const Sprite *picture = &studio->dialog.picture;
    gui_fill(gui, area, COLOUR_PANEL);
    Rect place = gui_picture(gui, gui_pixels(gui, rect_grow(area, -2)), picture);
    double zoom = (double)place.width / picture->image.width;
    int cuts = 0;
    for (int y = sheet->margin; y + sheet->tile.y <= picture->image.height;
         y += sheet->tile.y + sheet->spacing)
        for (int x = sheet->margin; x + sheet->tile.x <= picture->image.width && cuts++ < MOST_CUTS;
             x += sheet->tile.x + sheet->spacing)
            shape_outline(&gui->canvas,
                          rect_move(rect_zoomed((Rect){x, y, sheet->tile.x, sheet->tile.y}, zoom),
                                    place.x, place.y),
                          colour_fade(COLOUR_GOLD, 140));
}

static bool has_moulds(const Map *map) {
    bool has = false;
    for (int i = 0; i < map->tileset_count; i++)
        has |= mould_find(map->tilesets[i]) != nullptr;
    return has;
}

static void compose(Studio *studio) {
    static const char *const uses[] = {"Tileset", "Autotile template", "Ground terrains"};
    static const char *const notes[] = {
        "Any sheet of tiles of one size.",
        "Five tiles in a row: a wall alone, in a column, in a row, at a crossing and surrounded. More rows are variants.",
        "Each tile is a seamless texture. The moulds cut its edges."};
    Gui *gui = &studio->gui;
    ImageUse use = studio->dialog.sheet.use;
    Rect room = dialog_frame(studio, iv2(WIDTH, 8 * BUTTON_SIDE + 2 * TEXT_HEIGHT + 12));
    dialog_buttons(studio, cut_bottom(&room, BUTTON_SIDE), "Add", (Deed){add});
    gui_words(gui, rect_grow(cut_bottom(&room, 2 * TEXT_HEIGHT + 10), -3), notes[use],
              COLOUR_MUTED);
    draw_preview(studio, cut_left(&room, PREVIEW_WIDTH));
    cut_left(&room, 8);
    for (int i = 0; i < COUNT(uses) - !has_moulds(studio_map(studio)); i++)
        gui_item(gui, cut_top(&room, BUTTON_SIDE),
                 use == (ImageUse)i ? APP_GLYPH(ICON_TICK) : GLYPH_BLANK,
                 (Control){uses[i], {choose_use, i}, .is_on = use == (ImageUse)i});
    for (int i = 0; i < COUNT(numbers); i++)
        dialog_number(studio, cut_top(&room, BUTTON_SIDE), numbers[i], *number_at(studio, i),
                      (Deed){ask_number, i});
}

void picture_open(Studio *studio, Asset file) {
    Image image;
    Error error = {};
    if (!image_decode(&image, &file, &error)) {
        studio_fail(studio, "", &error);
        return;
    }
    Dialog *dialog = &studio->dialog;
    dialog_open(studio, compose, file.name);
    dialog->picture = sprite_from(image);
    dialog->sheet.file =
        (Asset){arena_text(&dialog->arena, file.name),
                (uint8_t *)arena_copy(&dialog->arena, file.bytes, file.size), file.size};
    choose_use(studio, image.width == TEMPLATE_TILES * image.height ? USE_TEMPLATE : USE_TILES);
}
