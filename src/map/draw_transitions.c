// Lays the pieces of later terrains over a cell. Each quarter of it has only three neighbours, so
// choosing a mould for each quarter also serves three terrains that meet, and strips one cell wide.
#include "map/painter.h"

#include "map/mould.h"

enum { UPRIGHT, ACROSS, DIAGONAL, NEIGHBOURS };

typedef struct {
    const Painter *painter;
    const TileKind *own;
    const TileKind *neighbours[NEIGHBOURS]; // nullptr for one that does not lie over it
    int number;
    Rect place;
} Quarter;

static const TileKind *later_terrain(const Painter *painter, const TileKind *own, int x, int y) {
    const Cells *cells = &painter->layer->cells;
    // Beyond the edge, the map goes on as it was.
    x = int_clamp(x, cells->area.x, cells->area.x + cells->area.width - 1);
    y = int_clamp(y, cells->area.y, cells->area.y + cells->area.height - 1);
    const TileKind *kind = map_kind(painter->map, *cells_at(cells, x, y));
    return kind && kind->overlay && kind->overlay->rank > own->overlay->rank ? kind : nullptr;
}

static Cut cut_for(const Quarter *quarter, const TileKind *terrain) {
    return (Cut)((quarter->neighbours[UPRIGHT] == terrain ? CUT_UPRIGHT : 0) +
                 (quarter->neighbours[ACROSS] == terrain ? CUT_ACROSS : 0));
}

static void paint_piece(const Quarter *quarter, const Sprite *piece) {
    Rect place = quarter->place;
    Affine centre = affine_move(quarter->painter->view, place.x + place.width / 2.0,
                                place.y + place.height / 2.0);
    paint_upright(quarter->painter, piece, 0, centre, (Point){place.width, place.height});
}

static const TileKind *next_after(const Quarter *quarter, const TileKind *terrain) {
    const TileKind *next = nullptr;
    for (int i = 0; i < NEIGHBOURS; i++) {
        const TileKind *kind = quarter->neighbours[i];
        if (kind && kind->overlay->rank > terrain->overlay->rank &&
            (!next || kind->overlay->rank < next->overlay->rank))
            next = kind;
    }
    return next;
}

// All the surf comes before any of the land, so that none runs over it.
static void paint_quarter(const Quarter *quarter) {
    bool wants_surf = quarter->own->cycle;
    for (const TileKind *terrain = quarter->own; (terrain = next_after(quarter, terrain));) {
        for (const TileKind *land = terrain; wants_surf && !terrain->cycle && land;
             land = next_after(quarter, land))
            paint_piece(quarter,
                        &quarter->own->overlay->surf[quarter->number][cut_for(quarter, land)]);
        wants_surf &= terrain->cycle != nullptr;
        paint_piece(quarter, &terrain->overlay->pieces[quarter->number][cut_for(quarter, terrain)]);
    }
}

static bool is_among_its_like(const Cells *cells, int x, int y) {
    if (!rect_contains(rect_grow(cells->area, -1), iv2(x, y))) return false;
    const Tile *at = cells_at(cells, x, y);
    Tile differences = 0;
    for (ptrdiff_t down = -1; down <= 1; down++)
        for (ptrdiff_t across = -1; across <= 1; across++)
            differences |= *at ^ at[down * cells->area.width + across];
    return !differences;
}

void paint_transitions(const Painter *painter, const TileKind *kind, int x, int y) {
    if (!kind->overlay || is_among_its_like(&painter->layer->cells, x, y)) return;
    ivec2s cell = painter->map->grid.cell;
    for (int number = 0; number < QUARTERS; number++) {
        ivec2s next = iv2(x + number % 2 * 2 - 1, y + number / 2 * 2 - 1);
        paint_quarter(&(Quarter){painter,
                                 kind,
                                 {[UPRIGHT] = later_terrain(painter, kind, x, next.y),
                                  [ACROSS] = later_terrain(painter, kind, next.x, y),
                                  [DIAGONAL] = later_terrain(painter, kind, next.x, next.y)},
                                 number,
                                 rect_move(quarter_of(cell, number), x * cell.x, y * cell.y)});
    }
}
