#include "map/painter.h"

#include "map/autotile.h"
#include "map/breakage.h"
#include "map/cycle.h"
#include "map/grid.h"

// Whether a cell may show something other than what it holds.
static bool may_differ(const Painter *painter) {
    return (HAS(RICH_MAPS) && painter->look->broken && painter->layer->breakable_count) ||
           (painter->look->retiles && painter->map->terrains);
}

static Tile tile_shown(const Painter *painter, int x, int y) {
    if (!HAS(RICH_MAPS) || painter->look->retiles)
        return autotile_pick(painter->map, painter->layer, nullptr, x, y);
    return breakage_tile(painter->map, painter->layer, painter->look->broken, x, y);
}

static void paint_cell(const Painter *painter, int x, int y) {
    Tile tile = *cells_at(&painter->layer->cells, x, y);
    if (may_differ(painter)) tile = tile_shown(painter, x, y);
    if (!(tile & TILE_ID)) return;
    const Grid *grid = &painter->map->grid;
    const TileKind *kind = map_kind(painter->map, tile);
    ivec2s size = grid_tile_size(grid, kind);
    Point foot = grid_foot(grid, x, y);
    paint_tile(painter, kind, tile, affine_move(painter->view, foot.x, foot.y - size.y),
               (Point){size.x, size.y});
    if (HAS(RICH_MAPS) && painter->layer->blends) paint_transitions(painter, kind, x, y);
}

static ivec2s layer_pixel(const Painter *painter, int x, int y) {
    double zoom = painter->look->zoom;
    return iv2(pixel_below((x - painter->view.x) / zoom),
               pixel_below((y - painter->view.y) / zoom));
}

// The layer's own pixels that are visible.
static Rect visible_pixels(const Painter *painter) {
    Rect seen = canvas_visible(painter->canvas);
    ivec2s first = layer_pixel(painter, seen.x, seen.y);
    ivec2s last = layer_pixel(painter, seen.x + seen.width, seen.y + seen.height);
    return (Rect){first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y};
}

// The cells of the layer whose tiles might be seen.
static Rect visible_cells(const Painter *painter) {
    Rect seen = visible_pixels(painter);
    Rect reach = painter->map->reach;
    Rect feet = {seen.x - reach.x - reach.width + 1, seen.y - reach.y - reach.height + 1,
                 seen.width + reach.width - 1, seen.height + reach.height - 1};
    // Cut down first, so that what follows cannot overflow.
    const Grid *grid = &painter->map->grid;
    Rect area = painter->layer->cells.area;
    feet = rect_intersect(feet, rect_grow(grid_bounds(grid, area), 2 * MAX_CELL_SIDE));
    return rect_is_empty(feet) ? (Rect){} : rect_intersect(grid_cells_at(grid, feet), area);
}

// Whether tiles that are the size of a cell go straight to whole pixels.
static bool has_plain_diamonds(const Painter *painter) {
    ivec2s cell = painter->map->grid.cell;
    return painter->look->zoom == 1 && painter->tint == WHITE && !painter->layer->is_scenery &&
           !painter->look->moves && !may_differ(painter) && cell.x % 2 == 0 && cell.y % 2 == 0;
}

static void paint_plain_diamond(const Painter *painter, int x, int y) {
    const Grid *grid = &painter->map->grid;
    Tile tile = *cells_at(&painter->layer->cells, x, y);
    const TileKind *kind = tile <= TILE_ID ? painter->map->kinds[tile] : nullptr;
    if (kind && kind->is_plain && !kind->tileset->offset.x && !kind->tileset->offset.y)
        canvas_sprite(painter->canvas, &kind->art.sprite,
                      grid->origin_x + (x - y - 1) * (grid->cell.x / 2),
                      (x + y) * (grid->cell.y / 2));
    else paint_cell(painter, x, y);
}

static void paint_diagonals(const Painter *painter, Rect cells) {
    bool is_plain = has_plain_diamonds(painter);
    for (int sum = 0; sum < cells.width + cells.height - 1; sum++)
        for (int x = int_max(sum - cells.height + 1, 0); x <= int_min(sum, cells.width - 1); x++)
            if (is_plain) paint_plain_diamond(painter, cells.x + x, cells.y + sum - x);
            else paint_cell(painter, cells.x + x, cells.y + sum - x);
}

// In each row, the columns that stand higher are behind the others.
static void paint_staggered_columns(const Painter *painter, Rect cells) {
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int lower = 0; lower < 2; lower++) {
            int first = cells.x + ((cells.x ^ lower ^ painter->map->grid.staggers_even) & 1);
            for (int x = first; x < cells.x + cells.width; x += 2)
                paint_cell(painter, x, y);
        }
}

static void paint_cells(const Painter *painter) {
    const Grid *grid = &painter->map->grid;
    Rect cells = visible_cells(painter);
    bool is_orthogonal = !HAS(RICH_MAPS) || grid->orientation == ORTHOGONAL;
    if (!is_orthogonal && grid->orientation == ISOMETRIC) paint_diagonals(painter, cells);
    else if (!is_orthogonal && grid->staggers_x) paint_staggered_columns(painter, cells);
    else
        for (int y = 0; y < cells.height; y++)
            for (int x = 0; x < cells.width; x++)
                paint_cell(painter,
                           cells.x + (is_orthogonal && grid->leftwards ? cells.width - 1 - x : x),
                           cells.y + (is_orthogonal && grid->upwards ? cells.height - 1 - y : y));
}

// The copies of an image that might be seen along one axis, as the first and the last.
static ivec2s copies_seen(bool repeats, int start, int length, int side) {
    return repeats ? iv2(floor_divide(start, side), floor_divide(start + length, side)) : iv2(0, 0);
}

static void paint_image(const Painter *painter) {
    const Layer *layer = painter->layer;
    if (!layer->image.file) return;
    Rect size = layer->image.area;
    Rect seen = visible_pixels(painter);
    ivec2s columns = copies_seen(layer->repeats_x, seen.x, seen.width, size.width);
    ivec2s rows = copies_seen(layer->repeats_y, seen.y, seen.height, size.height);
    for (int y = rows.x; y <= rows.y; y++)
        for (int x = columns.x; x <= columns.y; x++)
            paint_upright(
                painter, &layer->image.sprite, 0,
                affine_move(painter->view, (x + 0.5) * size.width, (y + 0.5) * size.height),
                (Point){size.width, size.height});
}

static Painter painter_for(Painter painter, const Layer *layer) {
    painter.layer = layer;
    painter.tint = layer->visible ? colour_fade(layer->tint, 255 - painter.look->fade) : 0;
    double zoom = painter.look->zoom;
    Point shift = layer->offset;
    Point parallax = layer->parallax;
    if (painter.look->is_calm && layer->repeats_x) parallax.x = parallax.x < 1 ? 0 : 1;
    if (HAS(RICH_MAPS) && painter.look->parallax) {
        ivec2s middle = rect_centre(canvas_visible(painter.canvas));
        shift.x += (1 - parallax.x) * (middle.x / zoom - painter.map->parallax_origin.x);
        shift.y += (1 - parallax.y) * (middle.y / zoom - painter.map->parallax_origin.y);
    }
    painter.view = affine_scale(affine_at((Point){shift.x * zoom, shift.y * zoom}), zoom, zoom);
    return painter;
}

// Whether its tiles keep to their cells, untinted. Most layers of most games are like this.
static bool is_plain(const Map *map, const Layer *layer) {
    ivec2s cell = map->grid.cell;
    Rect all = rect_union(map->reach, (Rect){0, -cell.y, cell.x, cell.y});
    return map->grid.orientation == ORTHOGONAL && all.width == cell.x && all.height == cell.y &&
           layer->kind == LAYER_TILES && layer->visible && layer->tint == WHITE &&
           !layer->is_scenery;
}

// Zero unless it is whole pixels.
static ivec2s zoomed_cell(const Map *map, double zoom) {
    if (zoom == 1) return map->grid.cell;
    Point size = {map->grid.cell.x * zoom, map->grid.cell.y * zoom};
    bool is_whole = HAS(RICH_MAPS) && size.x == floor(size.x) && size.y == floor(size.y);
    return is_whole ? point_pixel(size) : iv2(0, 0);
}

enum { RUN = 256 };

// The columns of up to RUN cells that are not empty. A branch here would often be guessed wrong.
static int list_filled(const Cells *cells, int from, int end, int y, int *columns) {
    const Tile *row = cells_at(cells, from, y);
    int count = 0;
    for (int x = from; x < end; x++) {
        columns[count] = x;
        count += *row++ != 0;
    }
    return count;
}

static void paint_plain_run(const Painter *painter, int from, int end, int y) {
    const Cells *cells = &painter->layer->cells;
    const Tile *row = cells_at(cells, from, y);
    const TileKind *const *kinds = painter->map->kinds;
    ivec2s size = zoomed_cell(painter->map, painter->look->zoom);
    bool is_zoomed = HAS(RICH_MAPS) && painter->look->zoom != 1;
    bool is_changed = may_differ(painter);
    bool blends = HAS(RICH_MAPS) && painter->layer->blends;
    int columns[RUN];
    Placed zoomed[RUN];
    int zoomed_count = 0;
    for (int i = 0, count = list_filled(cells, from, end, y, columns); i < count; i++) {
        int x = columns[i]; // NOLINT(clang-analyzer-core.uninitialized.Assign): it is below `count`
        Tile tile = is_changed ? tile_shown(painter, x, y) : row[x - from];
        if (!tile || tile > TILE_ID || !kinds[tile]->is_plain || (is_zoomed && blends)) {
            paint_cell(painter, x, y);
            continue;
        }
        const Sprite *sprite = &kinds[tile]->art.sprite;
        if (is_zoomed) zoomed[zoomed_count++] = (Placed){sprite, x * size.x};
        else canvas_sprite(painter->canvas, sprite, x * size.x, y * size.y);
        if (blends) paint_transitions(painter, kinds[tile], x, y);
    }
    if (zoomed_count) canvas_row(painter->canvas, zoomed, zoomed_count, y * size.y, size);
}

static void paint_plain_row(const Painter *painter, Rect cells, int y) {
    cells = rect_intersect((Rect){cells.x, y, cells.width, 1}, painter->layer->cells.area);
    for (int x = cells.x; cells.height > 0 && x < cells.x + cells.width; x += RUN)
        paint_plain_run(painter, x, int_min(x + RUN, cells.x + cells.width), y);
}

// Each row takes all its layers while it is still in the cache.
static void paint_plain_layers(Painter painter, const Layer *first, const Layer *end) {
    Rect cells = {};
    for (const Layer *layer = first; layer < end; layer++) {
        painter = painter_for(painter, layer);
        cells = rect_union(cells, visible_cells(&painter));
    }
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (painter.layer = first; painter.layer < end; painter.layer++)
            paint_plain_row(&painter, cells, y);
}

void map_draw(Canvas *canvas, const Map *map, MapLook look) {
    if (look.zoom == 0) look.zoom = 1;
    // Plain tiles go straight to the canvas, with no look at whether they move.
    bool is_bare = zoomed_cell(map, look.zoom).x && !look.fade && !(look.moves && map->cycles);
    if (HAS(RICH_MAPS)) cycle_turn(map, look.now);
    if (!look.from) look.from = map->layers;
    const Layer *end = look.until ? look.until : map->layers + map->layer_count;
    for (const Layer *layer = look.from, *next = nullptr; layer < end; layer = next) {
        Painter painter = painter_for((Painter){canvas, map, .look = &look}, layer);
        next = layer + 1;
        if (is_bare && is_plain(map, layer)) {
            while (next < end && is_plain(map, next))
                next++;
            paint_plain_layers(painter, layer, next);
        } else if (!painter.tint) continue;
        else if (layer->kind == LAYER_TILES) paint_cells(&painter);
        else if (HAS(RICH_MAPS) && layer->kind == LAYER_IMAGE) paint_image(&painter);
        else paint_objects(painter);
    }
}

Rect map_picture_bounds(const Map *map) {
    ivec2s least = {};
    ivec2s most = {};
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        Point offset = layer->offset;
        least =
            iv2(int_min(least.x, pixel_below(offset.x)), int_min(least.y, pixel_below(offset.y)));
        most =
            iv2(int_max(most.x, -pixel_below(-offset.x)), int_max(most.y, -pixel_below(-offset.y)));
    }
    Rect bounds = rect_move(map_bounds(map), least.x, least.y);
    return (Rect){bounds.x, bounds.y, bounds.width + most.x - least.x,
                  bounds.height + most.y - least.y};
}
