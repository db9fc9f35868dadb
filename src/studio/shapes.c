// Which cells a tool covers.
#include "studio/paint.h"

#include "base/busy.h"
#include "base/containers.h"
#include "base/memory.h"
#include "map/grid.h"

#include <stdlib.h>

void shape_add_disc(Rect **shape, ivec2s centre, int size) {
    for (int row = 0; row < size; row++) {
        // In half cells from the middle.
        int down = 2 * row + 1 - size;
        int inset = 0;
        while ((2 * inset + 1 - size) * (2 * inset + 1 - size) + down * down > size * size)
            inset++;
        arrput(*shape, ((Rect){centre.x - size / 2 + inset, centre.y - size / 2 + row,
                               size - 2 * inset, 1}));
    }
}

// Returns false unless they meet only at a corner.
static bool find_cell_between(const Grid *grid, ivec2s a, ivec2s b, ivec2s *between) {
    *between = iv2(b.x, a.y);
    if (grid->orientation <= ISOMETRIC) return a.x != b.x && a.y != b.y;
    Point from = grid_centre(grid, a);
    Point to = grid_centre(grid, b);
    bool is_level = from.y == to.y;
    bool is_upright = from.x == to.x;
    *between = grid_cell_under(grid, (Point){(from.x + to.x + is_upright * grid->cell.x) / 2,
                                             (from.y + to.y + is_level * grid->cell.y) / 2});
    return grid->orientation == STAGGERED && is_level != is_upright;
}

ivec2s *line_of_cells(const Grid *grid, ivec2s from, ivec2s to, bool joined) {
    // Rows that interlock are closer together than their cells are tall.
    bool is_square = grid->orientation <= ISOMETRIC;
    int steps = int_max(abs(to.x - from.x), abs(to.y - from.y)) * (is_square ? 1 : 4);
    Point start = grid_centre(grid, from);
    Point end = grid_centre(grid, to);
    ivec2s *line = nullptr;
    arrput(line, from);
    for (int step = 1; step <= steps; step++) {
        double share = (double)step / steps;
        ivec2s last = arrlast(line);
        ivec2s cell = grid_cell_under(grid, (Point){start.x + (end.x - start.x) * share,
                                                    start.y + (end.y - start.y) * share});
        ivec2s between;
        if (joined && find_cell_between(grid, last, cell, &between)) arrput(line, between);
        if (!iv2_equals(cell, last)) arrput(line, cell);
    }
    return line;
}

static bool shows_in(const Grid *grid, ivec2s cell, Rect pixels) {
    Point centre = grid_centre(grid, cell);
    // How far the middle is from the pixels, in half cells.
    double across =
        fmax(fmax(pixels.x - centre.x, centre.x - pixels.x - pixels.width), 0) * 2 / grid->cell.x;
    double down =
        fmax(fmax(pixels.y - centre.y, centre.y - pixels.y - pixels.height), 0) * 2 / grid->cell.y;
    bool is_diamond = grid->orientation == ISOMETRIC || grid->orientation == STAGGERED;
    return (is_diamond ? across + down : fmax(across, down)) < 1;
}

void shape_add_seen(Rect **shape, const Grid *grid, Rect pixels, Rect bounds) {
    Rect near = rect_grow(pixels, int_max(grid->cell.x, grid->cell.y));
    Rect cells = rect_intersect(grid_cells_at(grid, near), bounds);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        Rect row = {cells.x, y, cells.width, 1};
        for (; row.width > 0 && !shows_in(grid, iv2(row.x, y), pixels); row.width--)
            row.x++;
        while (row.width > 0 && !shows_in(grid, iv2(row.x + row.width - 1, y), pixels))
            row.width--;
        if (row.width > 0) arrput(*shape, row);
    }
}

typedef struct {
    const Map *map;
    const Cells *cells;
    Rect bounds;
    Tile tile;
    const struct Terrain *terrain;
    const Tile *alike;
    uint8_t *taken; // a bit a cell
    ivec2s *waiting;
} Flood;

static size_t bit_for(const Flood *flood, int x, int y) {
    return (size_t)(y - flood->bounds.y) * (size_t)flood->bounds.width +
           (size_t)(x - flood->bounds.x);
}

// All of a terrain's tiles are alike, whatever their edges.
static bool is_open(const Flood *flood, int x, int y) {
    if (!rect_contains(flood->bounds, iv2(x, y))) return false;
    size_t bit = bit_for(flood, x, y);
    if (flood->taken[bit / 8] >> bit % 8 & 1) return false;
    Tile tile = cells_get(flood->cells, x, y);
    for (ptrdiff_t i = 0; i < arrlen(flood->alike); i++)
        if (flood->alike[i] == (tile & TILE_ID)) return true;
    const TileKind *kind = flood->terrain ? map_kind(flood->map, tile) : nullptr;
    return kind ? kind->terrain == flood->terrain : tile == flood->tile;
}

static void look_along(Flood *flood, int left, int right, int y) {
    for (int x = left; x < right; x++)
        if (is_open(flood, x, y) && (x == left || !is_open(flood, x - 1, y)))
            arrput(flood->waiting, iv2(x, y));
}

static Rect take_span(Flood *flood, ivec2s cell) {
    Rect span = {cell.x, cell.y, 0, 1};
    while (is_open(flood, span.x - 1, span.y))
        span.x--;
    for (; is_open(flood, span.x + span.width, span.y); span.width++) {
        size_t bit = bit_for(flood, span.x + span.width, span.y);
        flood->taken[bit / 8] |= (uint8_t)(1 << bit % 8);
    }
    look_along(flood, span.x, span.x + span.width, span.y - 1);
    look_along(flood, span.x, span.x + span.width, span.y + 1);
    return span;
}

// Where rows or columns interlock, a cell also touches two that are diagonal to it in the file.
static void look_aslant(Flood *flood, Rect span) {
    const Grid *grid = &flood->map->grid;
    for (int x = span.x; x < span.x + span.width; x++) {
        int shift = ((grid->staggers_x ? x : span.y) & 1) != grid->staggers_even ? 1 : -1;
        for (int side = -1; side <= 1; side += 2) {
            ivec2s cell =
                grid->staggers_x ? iv2(x + side, span.y + shift) : iv2(x + shift, span.y + side);
            look_along(flood, cell.x, cell.x + 1, cell.y);
        }
    }
}

void shape_add_flood(Rect **shape, const Map *map, const Layer *layer, ivec2s cell, Rect bounds,
                     const Tile *alike) {
    if (!rect_contains(bounds, cell) || (int64_t)bounds.width * bounds.height > MAX_CELLS) return;
    Flood flood = {map, &layer->cells, bounds, cells_get(&layer->cells, cell.x, cell.y),
                   .alike = alike};
    if (map_kind(map, flood.tile)) flood.terrain = map_kind(map, flood.tile)->terrain;
    flood.taken = memory_new((size_t)bounds.width * (size_t)bounds.height / 8 + 1, 1);
    busy_with("Filling", 0, (int64_t)bounds.width * bounds.height);
    arrput(flood.waiting, cell);
    while (arrlen(flood.waiting)) {
        cell = arrpop(flood.waiting);
        if (!is_open(&flood, cell.x, cell.y)) continue;
        Rect span = take_span(&flood, cell);
        arrput(*shape, span);
        if (map->grid.orientation >= STAGGERED) look_aslant(&flood, span);
    }
    arrfree(flood.waiting);
    free(flood.taken);
}
