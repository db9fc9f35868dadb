#include "map/grid.h"

// Staggered and hexagonal grids, described as if the rows were staggered. For staggered columns,
// x and y are swapped on the way in and out.
typedef struct {
    ivec2s cell; // made even
    int slant;   // how far one row reaches into the next
    int pitch;   // from one row to the next
} Rows;

static Orientation orientation_of(const Grid *grid) {
    return HAS(RICH_MAPS) ? grid->orientation : ORTHOGONAL;
}

static ivec2s as_rows(const Grid *grid, ivec2s pair) {
    return grid->staggers_x ? iv2(pair.y, pair.x) : pair;
}

static Rect rect_as_rows(const Grid *grid, Rect rect) {
    return grid->staggers_x ? rect_transpose(rect) : rect;
}

static Rows rows_of(const Grid *grid) {
    Rows rows = {as_rows(grid, iv2(grid->cell.x & ~1, grid->cell.y & ~1))};
    rows.slant = (rows.cell.y - grid->hex_side) / 2;
    rows.pitch = rows.slant + grid->hex_side;
    return rows;
}

Point grid_foot(const Grid *grid, int x, int y) {
    ivec2s size = grid->cell;
    if (orientation_of(grid) == ORTHOGONAL) return (Point){x * size.x, (y + 1) * size.y};
    if (orientation_of(grid) == ISOMETRIC) // rounded as Tiled does, where a side is odd
        return (Point){grid->origin_x + floor_divide((x - y - 1) * size.x + 1, 2),
                       ((x + y + 2) * size.y + size.y % 2) / 2.0};
    Rows rows = rows_of(grid);
    ivec2s cell = as_rows(grid, iv2(x, y));
    bool shifted = (cell.y & 1) != grid->staggers_even;
    ivec2s corner =
        as_rows(grid, iv2(cell.x * rows.cell.x + shifted * rows.cell.x / 2, cell.y * rows.pitch));
    return (Point){corner.x, corner.y + (size.y & ~1)};
}

Rect grid_bounds(const Grid *grid, Rect cells) {
    ivec2s size = grid->cell;
    if (orientation_of(grid) == ORTHOGONAL)
        return (Rect){cells.x * size.x, cells.y * size.y, cells.width * size.x,
                      cells.height * size.y};
    if (orientation_of(grid) == ISOMETRIC) {
        int side = cells.width + cells.height;
        return (Rect){grid->origin_x + (cells.x - cells.y - cells.height) * size.x / 2,
                      (cells.x + cells.y) * size.y / 2, side * size.x / 2, side * size.y / 2};
    }
    Rows rows = rows_of(grid);
    cells = rect_as_rows(grid, cells);
    int overhang = cells.height > 1 ? rows.cell.x / 2 : 0;
    return rect_as_rows(grid, (Rect){cells.x * rows.cell.x, cells.y * rows.pitch,
                                     cells.width * rows.cell.x + overhang,
                                     cells.height * rows.pitch + rows.slant});
}

// The cells of a plain grid whose bottom left is within `pixels`.
static Rect cells_of_size(ivec2s size, Rect pixels) {
    int left = floor_divide(pixels.x - 1, size.x) + 1;
    int top = floor_divide(pixels.y - 1, size.y);
    return (Rect){left, top, floor_divide(pixels.x + pixels.width - 1, size.x) + 1 - left,
                  floor_divide(pixels.y + pixels.height - 1, size.y) - top};
}

Rect grid_cells_at(const Grid *grid, Rect pixels) {
    if (orientation_of(grid) == ORTHOGONAL) return cells_of_size(grid->cell, pixels);
    if (orientation_of(grid) == ISOMETRIC) {
        Rect boxes = rect_grow(cells_of_size(grid->cell, rect_move(pixels, -grid->origin_x, 0)), 2);
        int side = boxes.width + boxes.height;
        return (Rect){boxes.y + boxes.x, boxes.y - boxes.x - boxes.width, side, side};
    }
    Rows rows = rows_of(grid);
    return rect_grow(cells_of_size(as_rows(grid, iv2(rows.cell.x, rows.pitch)), pixels), 2);
}

Point grid_centre(const Grid *grid, ivec2s cell) {
    Point foot = grid_foot(grid, cell.x, cell.y);
    return (Point){foot.x + grid->cell.x / 2.0, foot.y - grid->cell.y / 2.0};
}

// Hexagons go to the nearest centre, and so do diamonds, by the steps across and down.
static ivec2s nearest_staggered(const Grid *grid, Point pixel) {
    Rows rows = rows_of(grid);
    ivec2s pitch = as_rows(grid, iv2(rows.cell.x, rows.pitch));
    ivec2s guess = iv2(pixel_below(pixel.x / pitch.x), pixel_below(pixel.y / pitch.y));
    ivec2s nearest = guess;
    double least = INFINITY;
    for (int i = 0; i < 4; i++) {
        ivec2s cell = iv2(guess.x - i % 2, guess.y - i / 2);
        Point centre = grid_centre(grid, cell);
        Point way = {fabs(pixel.x - centre.x), fabs(pixel.y - centre.y)};
        double distance = orientation_of(grid) == HEXAGONAL
                              ? way.x * way.x + way.y * way.y
                              : way.x / grid->cell.x + way.y / grid->cell.y;
        if (distance >= least) continue;
        least = distance;
        nearest = cell;
    }
    return nearest;
}

ivec2s grid_cell_under(const Grid *grid, Point pixel) {
    if (orientation_of(grid) > ISOMETRIC) return nearest_staggered(grid, pixel);
    double down = pixel.y / grid->cell.y;
    if (orientation_of(grid) == ORTHOGONAL)
        return iv2(pixel_below(pixel.x / grid->cell.x), pixel_below(down));
    double across = (pixel.x - grid->origin_x) / grid->cell.x;
    return iv2(pixel_below(down + across), pixel_below(down - across));
}

ivec2s grid_tile_size(const Grid *grid, const TileKind *kind) {
    return kind->tileset->fits_cell ? grid->cell : iv2(kind->art.area.width, kind->art.area.height);
}

Rect grid_reach(const Grid *grid, const TileKind *kind) {
    ivec2s size = grid_tile_size(grid, kind);
    Rect reach = rect_union((Rect){0, -size.y, size.x, size.y}, (Rect){0, -size.x, size.y, size.x});
    if (orientation_of(grid) == HEXAGONAL) reach = rect_grow(reach, reach.width / 2 + 1);
    // An isometric cell's foot can be at half a pixel.
    if (orientation_of(grid) == ISOMETRIC) reach = rect_grow(reach, 1);
    if (!HAS(RICH_MAPS)) return reach;
    // The offset stretches with the picture, and an animation's frames may be of any size.
    Rect all = {};
    for (int i = kind->frame_count ? 0 : -1; i < kind->frame_count; i++) {
        Rect shown = (i < 0 ? kind : kind->frames[i].kind)->art.area;
        ivec2s offset = kind->tileset->offset;
        bool stretched = size.x != shown.width || size.y != shown.height;
        Rect moved =
            rect_move(reach, offset.x * size.x / shown.width, offset.y * size.y / shown.height);
        all = rect_union(all, stretched ? rect_union(rect_grow(moved, 1), reach) : moved);
    }
    return all;
}

Affine grid_object_world(const Grid *grid) {
    if (orientation_of(grid) != ISOMETRIC) return affine_at((Point){0, 0});
    double across = grid->cell.x / 2.0 / grid->cell.y;
    return (Affine){grid->origin_x, 0, {across, 0.5}, {-across, 0.5}};
}

Affine grid_place_object(const Grid *grid, const MapObject *object, Affine layer) {
    Affine world = grid_object_world(grid);
    Point at = affine_apply(world, object->position);
    Affine placing = affine_move(layer, at.x, at.y);
    if (HAS(RICH_MAPS) && object->rotation != 0) placing = affine_turn(placing, object->rotation);
    if (object->tile) {
        vec2s anchor = object->tile->tileset->anchor;
        return affine_move(placing, -anchor.x * object->size.x, -anchor.y * object->size.y);
    }
    // Text stands upright, like a tile. Other shapes lie on the ground.
    return object->shape == OBJECT_TEXT ? placing
                                        : affine_with_axes(placing, world.across, world.down);
}
