// Asks how the user's own picture is to be cut into tiles, and shows the cuts on it.
#include "studio/state.h"

#include "base/memory.h"
#include "gfx/shapes.h"
#include "map/mould.h"
#include "map/terrain.h"

enum { WIDTH = 330, LEAST_CHOICES_WIDTH = 140, LOW_PREVIEW = 80 };

static const char *const numbers[] = {"Tile width", "Tile height", "Margin", "Spacing"};

static int *number_at(Studio *studio, int index) {
    Cuts *cuts = &studio->dialog.sheet.cuts;
    int *fields[] = {&cuts->tile.x, &cuts->tile.y, &cuts->margin, &cuts->spacing};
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
    cell = iv2(int_min(cell.x, image->width), int_min(cell.y, image->height));
    sheet->cuts = use == USE_TILES ? cuts_guess(image, cell) : (Cuts){cell};
}

static void add(Studio *studio, int unused) {
    Error error = {};
    const Node *element = edit_add_tileset(&studio->document, studio->dialog.sheet, &error);
    if (!element) studio_fail(studio, "", &error);
    if (!element || !session_commit(studio)) return;
    dialog_close(studio, unused);
    tilesets_show(studio, element);
}

static void draw_preview(Studio *studio, Rect area) {
    Gui *gui = &studio->gui;
    const Sprite *picture = &studio->dialog.picture;
    gui_fill(gui, area, COLOUR_PANEL);
    Rect place = gui_picture(gui, gui_pixels(gui, rect_grow(area, -2)), picture);
    double zoom = (double)place.width / picture->image.width;
    Cuts cuts = studio->dialog.sheet.cuts;
    ivec2s size = iv2(picture->image.width, picture->image.height);
    ivec2s count = cuts_count(cuts, size);
    ivec2s step = iv2(cuts.tile.x + cuts.spacing, cuts.tile.y + cuts.spacing);
    Rect all = {cuts.margin, cuts.margin, count.x * step.x - cuts.spacing,
                count.y * step.y - cuts.spacing};
    for (int i = 0; i < count.x + count.y && !rect_is_empty(all); i++) {
        Rect strip = i < count.x
                         ? (Rect){all.x + i * step.x, all.y, cuts.tile.x, all.height}
                         : (Rect){all.x, all.y + (i - count.x) * step.y, all.width, cuts.tile.y};
        shape_outline(&gui->canvas, rect_move(rect_zoomed(strip, zoom), place.x, place.y),
                      colour_fade(COLOUR_GOLD, 140));
    }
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
    int use_count = COUNT(uses) - !has_moulds(studio_map(studio));
    int width = dialog_width(studio, WIDTH);
    bool is_stacked = width < LEAST_CHOICES_WIDTH + LOW_PREVIEW;
    int choices = (use_count + COUNT(numbers)) * BUTTON_SIDE;
    int note = gui_words_height(gui, width - 6, notes[use]) + 6;
    Rect room = dialog_begin(studio, iv2(width, is_stacked * LOW_PREVIEW + choices + note));
    gui_words(gui, rect_grow(cut_bottom(&room, note), -3), notes[use], COLOUR_MUTED);
    if (is_stacked) draw_preview(studio, cut_top(&room, LOW_PREVIEW));
    else {
        draw_preview(studio, cut_left(&room, width - LEAST_CHOICES_WIDTH));
        cut_left(&room, 8);
    }
    for (int i = 0; i < use_count; i++)
        gui_item(gui, cut_top(&room, BUTTON_SIDE),
                 use == (ImageUse)i ? APP_GLYPH(ICON_TICK) : GLYPH_BLANK,
                 (Control){uses[i], {choose_use, i}, .is_on = use == (ImageUse)i});
    for (int i = 0; i < COUNT(numbers); i++)
        dialog_number(studio, cut_top(&room, BUTTON_SIDE), numbers[i], *number_at(studio, i),
                      (Deed){ask_number, i});
    dialog_end(studio);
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
    dialog_set_button(studio, "Add", (Deed){add});
    dialog->picture = sprite_from(image);
    dialog->sheet.file =
        (Asset){arena_text(&dialog->arena, file.name),
                (uint8_t *)arena_copy(&dialog->arena, file.bytes, file.size), file.size};
    choose_use(studio, image.width == TEMPLATE_TILES * image.height ? USE_TEMPLATE : USE_TILES);
}
