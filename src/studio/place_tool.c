// Putting down a game's pieces, plain shapes, and tiles as objects.
#include "studio/state.h"

#include "base/containers.h"
#include "map/fields.h"
#include "map/grid.h"

#include <strings.h>

enum { LONGEST_ROW = 100 };

Point place_in_cell(const Studio *studio, ivec2s cell) {
    const Grid *grid = &studio->document.map.grid;
    Point centre = grid_centre(grid, cell);
    bool stands = studio_is_side_view(studio);
    return (Point){centre.x, centre.y + (stands ? grid->cell.y / 2.0 : 0)};
}

// The tile in hand if it is of the piece's class, so that one of several villagers can be chosen.
static Tile tile_to_place(Studio *studio) {
    const Piece *piece = studio->piece;
    Tile held = patch_single(&studio->brush) & ~TILE_FLIP_DIAGONAL;
    const TileKind *kind = map_kind(studio_map(studio), held);
    if (!piece ||
        (*piece->type && kind && strcasecmp(field_class(kind->node, ""), piece->type) == 0))
        return held;
    return piece->sheet || !*piece->type ? 0 : piece_tile(studio_map(studio), piece);
}

static const Node *add_rectangle(Studio *studio, Rect cells) {
    Document *document = &studio->document;
    const Grid *grid = &document->map.grid;
    Rect box = grid_bounds(grid, cells);
    if (grid->orientation == ISOMETRIC)
        box = (Rect){cells.x * grid->cell.y, cells.y * grid->cell.y, cells.width * grid->cell.y,
                     cells.height * grid->cell.y};
    const Node *object =
        edit_add_object(document, studio->layer, studio->piece->type,
                        affine_apply(grid_object_world(grid), (Point){box.x, box.y}));
    edit_number(document, object, "width", box.width);
    edit_number(document, object, "height", box.height);
    return object;
}

static const Node *add_one(Studio *studio, ivec2s cell) {
    Document *document = &studio->document;
    const Piece *piece = studio->piece;
    Tile tile = tile_to_place(studio);
    if (tile) return edit_add_tile_object(document, studio->layer, tile, cell);
    if (!piece) return nullptr;
    ivec2s size = piece->cells;
    if (size.x)
        return add_rectangle(studio,
                             (Rect){cell.x - size.x / 2, cell.y + 1 - size.y, size.x, size.y});
    const Node *object =
        edit_add_object(document, studio->layer, piece->type, place_in_cell(studio, cell));
    edit_add(document, object, "point", nullptr);
    return object;
}

static const Node *add_route(Studio *studio, ivec2s from, ivec2s to) {
    Document *document = &studio->document;
    Affine inverse;
    affine_invert(grid_object_world(&document->map.grid), &inverse);
    Point start = affine_apply(inverse, place_in_cell(studio, from));
    Point end = affine_apply(inverse, place_in_cell(studio, to));
    const Node *object =
        edit_add_object(document, studio->layer, studio->piece->type, place_in_cell(studio, from));
    edit_points(document, object, false, (Point[]){{0, 0}, {end.x - start.x, end.y - start.y}}, 2);
    return object;
}

static const Node *add_row(Studio *studio, ivec2s from, ivec2s to) {
    ivec2s *cells = line_of_cells(&studio_map(studio)->grid, from, to, false);
    const Node *last = nullptr;
    for (ptrdiff_t i = 0; i < arrlen(cells) && i < LONGEST_ROW; i++)
        last = add_one(studio, cells[i]);
    arrfree(cells);
    return last;
}

static const Node *add_dragged(Studio *studio, ivec2s from, ivec2s to) {
    const Piece *piece = studio->piece;
    if (!piece || iv2_equals(from, to)) return add_one(studio, to);
    if (piece->is_area) return add_rectangle(studio, cells_between(from, to));
    if (piece->has_route) return add_route(studio, from, to);
    return piece->is_single || piece->properties->name ? add_one(studio, to)
                                                       : add_row(studio, from, to);
}

static bool make_way(Studio *studio) {
    const Piece *piece = studio->piece;
    if (!piece || !piece->is_single || edit_remove_all(&studio->document, piece->type)) return true;
    document_cancel(&studio->document);
    return studio_warn(studio, "A map has only one of those, and it is on a locked layer.");
}

static bool is_solid(const Map *map, ivec2s cell) {
    int traits = 0;
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        traits |= layer_traits(map, layer, cells_get(&layer->cells, cell.x, cell.y));
    return traits & TRAIT_SOLID && !(traits & TRAIT_BREAKABLE);
}

// Seen from the side, a piece that is put in the floor's top cell is meant to stand on it.
static ivec2s on_the_ground(Studio *studio, ivec2s cell) {
    const Piece *piece = studio->piece;
    ivec2s above = iv2(cell.x, cell.y - 1);
    bool stands = piece && piece->sheet && studio_is_side_view(studio);
    return stands && is_solid(studio_map(studio), cell) && !is_solid(studio_map(studio), above)
               ? above
               : cell;
}

void place_drag(Studio *studio) {
    const Stroke *stroke = &studio->stroke;
    const Map *map = studio_map(studio);
    document_cancel(&studio->document);
    // A little way beyond the map is allowed, as for a hazard below it.
    bool is_near = map->infinite || rect_contains(rect_grow(map->area, 1), stroke->first);
    bool may_add = is_near && make_way(studio);
    const Node *object = may_add ? add_dragged(studio, on_the_ground(studio, stroke->first),
                                               on_the_ground(studio, stroke->cell))
                                 : nullptr;
    if (may_add && !object)
        studio_warn(studio, "Choose something to place from the Objects panel.");
    session_settle(studio);
    objects_select(studio, object);
}
