// Where cells and objects fall on the screen, in each of the four orientations. The grid must be
// that of one of the game's maps, since a page links only the orientations that they may have.
#pragma once

#include "map/map.h"

// The bottom left of the rectangle round a cell, which is where its tile stands.
Point grid_foot(const Grid *grid, int x, int y);

Point grid_centre(const Grid *grid, ivec2s cell);
ivec2s grid_cell_under(const Grid *grid, Point pixel);

// The pixels round some cells.
Rect grid_bounds(const Grid *grid, Rect cells);

// Some cells that include all those whose foot is within `pixels`.
Rect grid_cells_at(const Grid *grid, Rect pixels);

// The size at which a tile is drawn in a cell.
ivec2s grid_tile_size(const Grid *grid, const TileKind *kind);

// Round all that a tile may cover, however it is flipped, from its cell's foot.
Rect grid_reach(const Grid *grid, const TileKind *kind);

// Takes an object's position to the map's pixels. On an isometric map, objects are placed in a
// square world whose unit is a cell's height.
Affine grid_object_world(const Grid *grid);

// Takes an object's own rectangle, which has its top left at (0, 0), to where `layer` puts its
// layer's pixels.
Affine grid_place_object(const Grid *grid, const MapObject *object, Affine layer);

static inline Rect map_bounds(const Map *map) {
    return grid_bounds(&map->grid, map->area);
}
