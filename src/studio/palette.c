// The tiles to paint with: first the terrains, then each tileset laid out as it is in its picture.
#include "studio/state.h"

#include "base/containers.h"
#include "gfx/shapes.h"
#include "map/fields.h"
#include "map/mould.h"
#include "map/terrain.h"

#include <stdio.h>

// In units.
enum {
    SWATCH_SIDE = 22,
    LEAST_TILE = 12,
    MOST_TILE = 32,
    LOOSE_HEIGHT = 14,
    MARGIN = 2,
    HEADING = 14
};
enum { LOOSE_COLUMNS = 5 };

// How a tileset is laid out.
typedef struct {
    const Tileset *tileset;
    int columns, rows;
    ivec2s cell; // in pixels
    int skipped; // tiles, before the first row
} Shelf;

const char *tile_name(const TileKind *kind) {
    const Node *name = property_given(kind->node, "name");
    if (!name) name = property_given(kind->node, "bonus");
    if (name) return property_text(name);
    return kind->terrain ? kind->terrain->name : field_class(kind->node, "");
}

// The tiles of a wall that joins up are all painted by its swatch.
static int count_wall_tiles(const Studio *studio, const Tileset *tileset) {
    int count = 0;
    while (count < tileset->count && !studio->mark && tileset->tiles[count].terrain &&
           !tileset->tiles[count].terrain->is_assembled)
        count++;
    return count;
}

// Squares of a sheet may make a larger picture together, so they keep their places. Other tiles are
// put in as many columns as show them well.
static Shelf shelf_of(Studio *studio, int index) {
    const Map *map = studio_map(studio);
    const Tileset *tileset = map->tilesets[index];
    const TileKind *first = tileset->tiles;
    int unit = studio->gui.unit;
    int room = (studio->scrolls[TAB_TILES].area.width - 4 * MARGIN - 2) * unit;
    ivec2s size = iv2(first->art.area.width, first->art.area.height);
    int columns = LOOSE_COLUMNS;
    int loose_height = LOOSE_HEIGHT * (studio->gui.is_compact ? 2 : 1);
    bool is_sheet = node_child(tileset->node, "image");
    // One that was cut from a sheet for a download still says how wide that was.
    int declared = field_int(tileset->node, "columns", (Range){0, 0, IMAGE_MAX_SIDE}, &(Error){});
    if (!is_sheet && !declared) size = iv2(int_max(room / columns, 1), int_max(room / columns, 1));
    else if (size.x != size.y || map->grid.orientation != ORTHOGONAL)
        columns = int_clamp(room / (size.x * int_max(loose_height * unit / size.y, 1)),
                            LOOSE_COLUMNS - 1, 8);
    else if (!is_sheet) columns = declared;
    else
        for (columns = 1;
             columns < tileset->count && first[columns].art.area.y == first->art.area.y;)
            columns++;
    int width = int_clamp(room / columns, LEAST_TILE * unit, MOST_TILE * unit);
    // A finger needs the room more than the picture needs whole pixels.
    if (studio->gui.is_compact)
        width = int_clamp(room / columns, BUTTON_SIDE * unit, 2 * BUTTON_SIDE * unit);
    else if (width > size.x) width = width / size.x * size.x;
    int skipped = count_wall_tiles(studio, tileset) / columns * columns;
    return (Shelf){tileset, columns, (tileset->count - skipped + columns - 1) / columns,
                   iv2(width, int_clamp(width * size.y / size.x, unit, 4 * width)), skipped};
}

// nullptr for a place with nothing to paint.
static const TileKind *kind_at(Studio *studio, Shelf shelf, ivec2s place) {
    int index = shelf.skipped + place.y * shelf.columns + place.x;
    const TileKind *kind = index < shelf.tileset->count ? &shelf.tileset->tiles[index] : nullptr;
    if (!kind || node_is_marked(kind->node, "unlisted")) return nullptr;
    return map_kind(studio_map(studio), tile_id_of(kind)) == kind ? kind : nullptr;
}

static ivec2s place_under(Shelf shelf, ivec2s pixel) {
    return iv2(int_clamp(floor_divide(pixel.x, shelf.cell.x), 0, shelf.columns - 1),
               int_clamp(floor_divide(pixel.y, shelf.cell.y), 0, shelf.rows - 1));
}

// A terrain is marked as a whole.
static void mark_block(Studio *studio, Shelf shelf, Rect block) {
    const TileKind *first = kind_at(studio, shelf, studio->palette_from);
    if (!first) return;
    const TileKind **tiles = nullptr;
    for (int i = 0; i < shelf.tileset->count; i++) {
        const TileKind *kind = &shelf.tileset->tiles[i];
        if (rect_contains(block, iv2(i % shelf.columns, i / shelf.columns)) ||
            (first->terrain && kind->terrain == first->terrain))
            arrput(tiles, kind);
    }
    marks_toggle(studio, first, tiles);
    arrfree(tiles);
}

static void drag_shelf(Studio *studio, int index, Pointer pointer) {
    // An undo may have taken it away since the press.
    if (index >= studio_map(studio)->tileset_count || !studio_map(studio)->tilesets[index]->first)
        return;
    Shelf shelf = shelf_of(studio, index);
    if (!shelf.rows) return;
    ivec2s place = place_under(shelf, pointer.place);
    if (pointer.phase == POINTER_DOWN) studio->palette_from = place;
    Rect block = cells_between(studio->palette_from, place);
    if (studio->mark) {
        if (pointer.phase == POINTER_UP) mark_block(studio, shelf, block);
        return;
    }
    Patch patch = patch_new(iv2(block.width, block.height));
    for (int i = 0; i < block.width * block.height; i++) {
        const TileKind *kind =
            kind_at(studio, shelf, iv2(block.x + i % block.width, block.y + i / block.width));
        // In a stamp, a blank tile would only rub out what is under it.
        if (kind && (kind->coverage || block.width * block.height == 1))
            patch.tiles[i] = tile_id_of(kind);
    }
    brush_take(studio, patch, -1);
    studio->palette_block = block;
    studio->palette_tileset = shelf.tileset->first;
}

// Where the brush came from, unless it has since been turned or picked from the map.
static Rect block_in_hand(Studio *studio, Shelf shelf) {
    const TileKind *kind = map_kind(studio_map(studio), patch_single(&studio->brush));
    if (brush_swatch(studio)) return (Rect){};
    if (kind && kind->tileset == shelf.tileset) {
        int index = (int)(kind - shelf.tileset->tiles) - shelf.skipped;
        return index < 0 ? (Rect){} : (Rect){index % shelf.columns, index / shelf.columns, 1, 1};
    }
    return !kind && studio->palette_tileset == shelf.tileset->first ? studio->palette_block
                                                                    : (Rect){};
}

static void frame(Gui *gui, Rect pixels, Colour colour) {
    for (int i = 0; i <= gui->unit; i++)
        shape_outline(&gui->canvas, rect_grow(pixels, -i), i == gui->unit ? COLOUR_INK : colour);
}

static void draw_tile(Studio *studio, Rect place, const TileKind *kind) {
    Gui *gui = &studio->gui;
    Rect own = kind->art.area;
    // Tiles that make a picture together must touch.
    if (place.width * own.height == place.height * own.width)
        canvas_styled(&gui->canvas, &kind->art.sprite, place.x, place.y,
                      (Style){0, place.width, place.height});
    else gui_picture(gui, place, &kind->art.sprite);
    if (!studio->mark || !marks_has(studio, kind)) return;
    canvas_fill(&gui->canvas, place, colour_fade(COLOUR_RED, 110));
    frame(gui, rect_grow(place, -1), COLOUR_RED);
}

static void compose_shelf(Studio *studio, Shelf shelf, int index, ivec2s corner) {
    Gui *gui = &studio->gui;
    Rect all = {corner.x, corner.y, shelf.columns * shelf.cell.x, shelf.rows * shelf.cell.y};
    bool is_lit = gui_control_in_pixels(gui, all,
                                        (Control){field_text(shelf.tileset->node, "name", "Tiles"),
                                                  {nullptr, index},
                                                  .drag = drag_shelf});
    canvas_fill(&gui->canvas, all, COLOUR_PANEL);
    Rect seen = rect_intersect(all, canvas_visible(&gui->canvas));
    seen = rect_is_empty(seen) ? (Rect){}
                               : rect_cells(rect_move(seen, -corner.x, -corner.y), shelf.cell);
    for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            const TileKind *kind = kind_at(studio, shelf, iv2(x, y));
            Rect place = {corner.x + x * shelf.cell.x, corner.y + y * shelf.cell.y, shelf.cell.x,
                          shelf.cell.y};
            if (kind) draw_tile(studio, place, kind);
            if (!kind || !is_lit || !rect_contains(place, gui->hover)) continue;
            shape_outline(&gui->canvas, place, COLOUR_PAPER);
            studio->hovered_tile = kind;
        }
    Rect block = studio->mark ? (Rect){} : block_in_hand(studio, shelf);
    if (!rect_is_empty(block))
        frame(gui,
              (Rect){corner.x + block.x * shelf.cell.x, corner.y + block.y * shelf.cell.y,
                     block.width * shelf.cell.x, block.height * shelf.cell.y},
              COLOUR_GOLD);
}

static void compose_heading(Studio *studio, Rect *rest, const char *text) {
    Rect row = rect_move(cut_top(rest, HEADING), studio->scrolls[TAB_TILES].at.x, 1);
    gui_label(&studio->gui, row, text, COLOUR_MUTED, ALIGN_LEFT);
}

static void compose_swatches(Studio *studio, Rect *rest) {
    Gui *gui = &studio->gui;
    int columns = int_max(rest->width / SWATCH_SIDE, 1);
    compose_heading(studio, rest, "Terrains");
    Rect row = {};
    for (int i = 0; i < arrlen(studio->swatches); i++) {
        const Swatch *swatch = &studio->swatches[i];
        if (i % columns == 0) row = cut_top(rest, SWATCH_SIDE);
        Rect rect = cut_left(&row, SWATCH_SIDE);
        bool is_lit = gui_control(gui, rect,
                                  (Control){swatch->name, {brush_take_swatch, i}, .has_tip = true});
        Colour rim = is_lit ? COLOUR_PAPER : COLOUR_PANEL;
        gui_panel(gui, rect_grow(rect, -1), COLOUR_PANEL,
                  swatch == brush_swatch(studio) ? COLOUR_GOLD : rim);
        gui_picture(gui, gui_pixels(gui, rect_grow(rect, -3)),
                    &map_kind(studio_map(studio), swatch->picture)->art.sprite);
    }
}

// The one with the moulds is all in the swatches above, and so is a copy of a template's tiles.
static bool has_own_tiles(const Studio *studio, const Tileset *tileset) {
    if (!tileset->first || count_wall_tiles(studio, tileset) == tileset->count ||
        property_given(tileset->node, "assembled"))
        return false;
    return studio->mark || !mould_find(tileset);
}

void palette_compose(Studio *studio, Rect area) {
    Gui *gui = &studio->gui;
    const Map *map = studio_map(studio);
    Rect bar = cut_bottom(&area, BUTTON_SIDE);
    Rect rest = rect_move(gui_begin_scroll(gui, area, &studio->scrolls[TAB_TILES]), MARGIN, 0);
    ivec2s content = iv2(0, -rest.y);
    studio->hovered_tile = nullptr;
    if (arrlen(studio->swatches) && !studio->mark) compose_swatches(studio, &rest);
    for (int i = 0; i < map->tileset_count; i++) {
        if (!has_own_tiles(studio, map->tilesets[i])) continue;
        Shelf shelf = shelf_of(studio, i);
        if (shelf.tileset->first == studio->tileset_to_reveal) {
            studio->scrolls[TAB_TILES].at = iv2(0, content.y + rest.y);
            studio->must_arrange = true;
        }
        compose_heading(studio, &rest, field_text(shelf.tileset->node, "name", "Tiles"));
        compose_shelf(studio, shelf, i, iv2(rest.x * gui->unit, rest.y * gui->unit));
        cut_top(&rest, shelf.rows * shelf.cell.y / gui->unit + 1);
        content.x = int_max(content.x, shelf.columns * shelf.cell.x / gui->unit + MARGIN);
    }
    studio->tileset_to_reveal = 0;
    gui_end_scroll(gui, iv2(content.x, content.y + rest.y + MARGIN));
    gui_fill(gui, bar, COLOUR_PANEL);
    order_button(studio, cut_right(&bar, BUTTON_SIDE), "Mark tiles");
    order_button(studio, cut_right(&bar, BUTTON_SIDE), "Add your own tiles");
    if (gui->is_compact) bars_compose_brush_size(studio, cut_right(&bar, BUTTON_SIDE));
    const TileKind *kind =
        studio->hovered_tile ? studio->hovered_tile : map_kind(map, patch_single(&studio->brush));
    const char *name = brush_swatch(studio) && !studio->hovered_tile
                           ? brush_swatch(studio)->name
                           : (kind ? tile_name(kind) : "");
    cut_left(&bar, 2 * MARGIN);
    gui_label(gui, bar, studio->mark ? studio->mark->label : name, COLOUR_SILVER, ALIGN_LEFT);
}
