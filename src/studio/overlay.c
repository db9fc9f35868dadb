// What lies over the map and is not part of it: the grid, the brush, selections and the route.
#include "studio/state.h"

#include "base/containers.h"
#include "gfx/shapes.h"
#include "map/grid.h"

#define COLOUR_GRID colour_fade(COLOUR_INK, 90)
#define COLOUR_ROUTE RGB(0xe79ae6) // which no ground has

enum { LEAST_GRID_CELL = 6, MOST_OUTLINED_CELLS = 1 << 15, BRUSH_FADE = 80, HANDLE_UNITS = 5 };

// What each part of the overlay needs.
typedef struct {
    Studio *studio;
    Canvas *canvas;
    const Grid *grid;
    Point offset; // of the layer in use
    int unit;
} Film;

static ivec2s on_screen(Film film, Point pixel) {
    return view_to_screen(&film.studio->view,
                          (Point){pixel.x + film.offset.x, pixel.y + film.offset.y});
}

// Only where cells lie in straight rows.
static ivec2s corner_of(Film film, int x, int y) {
    ivec2s cell = film.grid->cell;
    Point pixel = {(double)x * cell.x, (double)y * cell.y};
    if (film.grid->orientation == ISOMETRIC)
        pixel = (Point){film.grid->origin_x + (x - y) * (cell.x / 2.0), (x + y) * (cell.y / 2.0)};
    return on_screen(film, pixel);
}

static void draw_loop(Film film, const ivec2s *corners, int count, Colour colour, int width) {
    for (int i = 0; i < count * width * width; i++) {
        Viewport before =
            canvas_shift(film.canvas, i / count % width - width / 2, i / count / width - width / 2);
        shape_line(film.canvas, corners[i % count], corners[(i + 1) % count], colour);
        film.canvas->viewport = before;
    }
}

// A diamond is a hexagon whose sides have no length.
static void outline_hexagon(Film film, ivec2s cell, Colour colour, int width) {
    const Grid *grid = film.grid;
    Point centre = grid_centre(grid, cell);
    double across = (grid->staggers_x ? grid->cell.y : grid->cell.x) / 2.0;
    double along = (grid->staggers_x ? grid->cell.x : grid->cell.y) / 2.0;
    double side = grid->hex_side / 2.0;
    const Point shape[] = {{0, -along}, {across, -side}, {across, side},
                           {0, along},  {-across, side}, {-across, -side}};
    ivec2s corners[6];
    for (int i = 0; i < 6; i++)
        corners[i] = on_screen(film, grid->staggers_x
                                         ? (Point){centre.x + shape[i].y, centre.y + shape[i].x}
                                         : (Point){centre.x + shape[i].x, centre.y + shape[i].y});
    draw_loop(film, corners, 6, colour, width);
}

static Rect cells_in_sight(Film film) {
    ivec2s offset = point_pixel(film.offset);
    Rect seen = rect_move(view_seen(&film.studio->view), -offset.x, -offset.y);
    return rect_intersect(rect_grow(grid_cells_at(film.grid, seen), 1), ALL_POSSIBLE_CELLS);
}

static void outline_cells(Film film, Rect cells, Colour colour, int width) {
    if (rect_is_empty(cells)) return;
    int right = cells.x + cells.width;
    int bottom = cells.y + cells.height;
    if (film.grid->orientation <= ISOMETRIC) {
        draw_loop(film,
                  (ivec2s[]){corner_of(film, cells.x, cells.y), corner_of(film, right, cells.y),
                             corner_of(film, right, bottom), corner_of(film, cells.x, bottom)},
                  4, colour, width);
        return;
    }
    Rect seen = rect_intersect(cells, cells_in_sight(film));
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        bool is_edge = y == cells.y || y == bottom - 1;
        for (int x = is_edge ? seen.x : cells.x; x < seen.x + seen.width;
             x += is_edge ? 1 : int_max(cells.width - 1, 1))
            outline_hexagon(film, iv2(x, y), colour, width);
    }
}

static void mark_cells(Film film, Rect cells, Colour colour) {
    outline_cells(film, cells, COLOUR_INK, film.unit + 2);
    outline_cells(film, cells, colour, film.unit);
}

static void draw_grid(Film film) {
    const Map *map = studio_map(film.studio);
    if (int_max(map->grid.cell.x, map->grid.cell.y) * view_zoom(&film.studio->view) <
        LEAST_GRID_CELL)
        return;
    Rect cells =
        map->infinite ? cells_in_sight(film) : rect_intersect(cells_in_sight(film), map->area);
    if (rect_is_empty(cells)) return;
    if (film.grid->orientation > ISOMETRIC) {
        for (int i = 0; i < int_min(cells.width * cells.height, MOST_OUTLINED_CELLS); i++)
            outline_hexagon(film, iv2(cells.x + i % cells.width, cells.y + i / cells.width),
                            COLOUR_GRID, 1);
        return;
    }
    // A light line and a dark one, so that it shows on any ground.
    for (int pass = 0; pass < 2; pass++) {
        Viewport before = canvas_shift(film.canvas, -pass, -pass);
        Colour colour = pass ? colour_fade(COLOUR_PAPER, 36) : COLOUR_GRID;
        for (int x = cells.x; x <= cells.x + cells.width; x++)
            shape_line(film.canvas, corner_of(film, x, cells.y),
                       corner_of(film, x, cells.y + cells.height), colour);
        for (int y = cells.y; y <= cells.y + cells.height; y++)
            shape_line(film.canvas, corner_of(film, cells.x, y),
                       corner_of(film, cells.x + cells.width, y), colour);
        film.canvas->viewport = before;
    }
}

// The brush's tiles are drawn as one more layer of the map, faintly.
static void draw_brush_tiles(Film film, Rect cells) {
    Studio *studio = film.studio;
    const Patch *brush = &studio->brush;
    if ((int64_t)cells.width * cells.height > MOST_OUTLINED_CELLS || brush->size.x != cells.width)
        return;
    Viewport before = canvas_shift(film.canvas, studio->view.area.x - studio->view.scroll.x,
                                   studio->view.area.y - studio->view.scroll.y);
    for (int plane = 0; plane < brush->planes; plane++) {
        Layer layer = {LAYER_TILES, .visible = true, .tint = WHITE, .offset = film.offset,
                       .cells = {cells, patch_at(brush, plane, 0, 0)}};
        map_draw(film.canvas, studio_map(studio),
                 (MapLook){studio->view.now, .zoom = view_zoom(&studio->view), .from = &layer,
                           .until = &layer + 1, .fade = BRUSH_FADE});
    }
    film.canvas->viewport = before;
}

static void draw_cursor(Film film) {
    Studio *studio = film.studio;
    const Stroke *stroke = &studio->stroke;
    Tool tool = stroke->is_held ? stroke->tool : studio->tool;
    ivec2s cell;
    if (!events_hover_cell(studio, &cell) || studio->holds_space || tool == TOOL_HAND ||
        tool == TOOL_OBJECTS)
        return;
    Rect cells = tool <= TOOL_LINE ? tool_footprint(studio, cell) : (Rect){cell.x, cell.y, 1, 1};
    if (stroke->is_held && (tool == TOOL_RECTANGLE || tool == TOOL_PICKER))
        cells = cells_between(stroke->first, cell);
    if (!stroke->is_held && tool <= TOOL_FILL && tool != TOOL_ERASER &&
        studio->brush.size.y == cells.height)
        draw_brush_tiles(film, cells);
    if (!stroke->is_held || tool != TOOL_SELECT)
        mark_cells(film, cells, tool == TOOL_ERASER ? COLOUR_RED : COLOUR_PAPER);
}

static void draw_dot(Film film, ivec2s at, int side, Colour colour) {
    Rect dot = rect_centred((Rect){at.x, at.y}, side, side);
    canvas_fill(film.canvas, rect_grow(dot, 1), COLOUR_INK);
    canvas_fill(film.canvas, dot, colour);
}

static void mark_box(Film film, Rect pixels, Colour colour) {
    Rect box = view_on_screen(&film.studio->view, pixels);
    for (int i = 0; i <= film.unit; i++)
        shape_outline(film.canvas, rect_grow(box, i + 1), i == film.unit ? COLOUR_INK : colour);
}

static void name_object(Film film, const MapObject *object, Colour colour) {
    Rect box = view_on_screen(&film.studio->view, object_bounds(film.studio, object));
    Pen pen = theme_outlined_pen(film.studio->desk.theme, colour, ALIGN_CENTRE);
    pen.zoom = film.unit;
    text_print(film.canvas, pen, rect_centre(box).x, box.y - (TEXT_HEIGHT + 2) * film.unit, "%.40s",
               *object->name ? object->name : object->type);
}

static void draw_handles(Film film, const MapObject *object) {
    Point handle;
    for (int i = 0; object_handle(film.studio, object, i, &handle); i++) {
        bool is_middle = i && i >= object->point_count;
        draw_dot(film, view_to_screen(&film.studio->view, handle),
                 (HANDLE_UNITS - 2 * is_middle) * film.unit,
                 is_middle ? COLOUR_PAPER : COLOUR_GOLD);
    }
}

static void mark_objects(Film film) {
    Studio *studio = film.studio;
    const Stroke *stroke = &studio->stroke;
    bool is_pointing =
        studio->tool == TOOL_OBJECTS && !stroke->is_held && events_hover_cell(studio, &(ivec2s){});
    const MapObject *hovered =
        is_pointing ? object_under(studio, view_to_map(&studio->view, studio->gui.hover)) : nullptr;
    if (hovered && !objects_has(studio, hovered)) {
        mark_box(film, object_bounds(studio, hovered), COLOUR_PAPER);
        name_object(film, hovered, COLOUR_PAPER);
    }
    for (int i = 0; i < objects_count(studio); i++)
        mark_box(film, object_bounds(studio, objects_at(studio, i)), COLOUR_GOLD);
    if (objects_count(studio) == 1) {
        name_object(film, objects_at(studio, 0), COLOUR_GOLD);
        if (studio->tool == TOOL_OBJECTS) draw_handles(film, objects_at(studio, 0));
    }
    if (stroke->is_held && stroke->handle == BOX_OF_OBJECTS && stroke->has_moved)
        mark_box(film, object_box(stroke), COLOUR_PAPER);
}

// A jump of more than a few cells is a death or a wrap, and not a way that was walked.
static void draw_route(Film film) {
    const Check *check = &film.studio->check;
    ptrdiff_t count = arrlen(check->trail);
    film.offset = (Point){0, 0};
    for (int pass = 0; pass < 2; pass++)
        for (ptrdiff_t i = 1; i < count; i++) {
            ivec2s ends[] = {on_screen(film, grid_centre(film.grid, check->trail[i - 1])),
                             on_screen(film, grid_centre(film.grid, check->trail[i]))};
            Rect step = cells_between(check->trail[i - 1], check->trail[i]);
            if (step.width + step.height <= 6 &&
                rect_overlaps(cells_between(ends[0], ends[1]), film.studio->view.area))
                draw_loop(film, ends, 2, pass ? COLOUR_ROUTE : COLOUR_INK,
                          film.unit + (pass ? 1 : 3));
        }
    if (!count) return;
    ivec2s end = on_screen(film, grid_centre(film.grid, check->trail[count - 1]));
    Rect badge = {end.x / film.unit - 8, end.y / film.unit - 8, 16, 16};
    gui_panel(&film.studio->gui, badge, check->is_won ? RGB(0x2f8a4a) : COLOUR_RED, COLOUR_INK);
    gui_glyph(&film.studio->gui, badge, APP_GLYPH(check->is_won ? ICON_TICK : ICON_CLOSE),
              COLOUR_PAPER);
}

void overlay_draw(Studio *studio) {
    const Map *map = studio_map(studio);
    const Layer *layer = session_layer(studio);
    Film film = {studio, &studio->gui.canvas, &map->grid, .unit = studio->gui.unit};
    if (!map->infinite && map->grid.orientation <= ISOMETRIC)
        outline_cells(film, map->area, COLOUR_MUTED, 1);
    if (layer && layer->kind != LAYER_IMAGE) film.offset = layer->offset;
    if (studio->switches[SHOWS_GRID]) draw_grid(film);
    draw_route(film);
    mark_cells(film, studio->selection, COLOUR_GOLD);
    draw_cursor(film);
    mark_objects(film);
}
