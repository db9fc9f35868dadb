// Painting cells. A tool makes a shape, which is a list of rectangles, and fills it with an ink.
#pragma once

#include "studio/document.h"
#include "studio/patch.h"

// A colour of one of Tiled's terrain sets.
typedef struct {
    const Map *map;
    const Tileset *tileset;
    const Node *set;
    int colour; // from 1; zero for none
} WangColour;

// With neither a patch nor a colour, it erases.
typedef struct {
    const Patch *patch;
    ivec2s anchor; // where one copy of the patch has its top left
    WangColour wang;
} Ink;

// Re-tiles what it paints and the cells round that. A nullptr `layer`, or a patch of all layers,
// means all that are visible and unlocked. It adds to the open step, and fails only if an infinite
// map cannot grow.
bool paint_shape(Document *document, const Node *layer, Ink ink, const Rect *shape, Error *error);
// A Wang set's tiles are stored as they show. A template's exist only when they are drawn.
void paint_retile(Document *document, const Layer *layer, Rect rect);
// Whether a tile would leave the base terrain open. Such a tile is never painted.
bool paint_leaves_hole(const Map *map, const Layer *layer, Tile tile);

// For each id, whether any cell holds it. Free it.
bool *list_painted_tiles(const Map *map);

// Each of these adds to a shape, which is one of stb's arrays.
void shape_add_disc(Rect **shape, ivec2s centre, int size);
// The cells like this one that can be reached from it within `bounds`. So are those that
// hold one of `alike`, which is one of stb's arrays.
void shape_add_flood(Rect **shape, const Map *map, const Layer *layer, ivec2s cell, Rect bounds,
                     const Tile *alike);
// The cells that show any part of themselves in some of the map's pixels.
void shape_add_seen(Rect **shape, const Grid *grid, Rect pixels, Rect bounds);

// The cells from one to another, as one of stb's arrays. In a `joined` line they share sides.
ivec2s *line_of_cells(const Grid *grid, ivec2s from, ivec2s to, bool joined);

// wang.c
// Gives the cells the colour all round, and their neighbours the tiles that lead up to it.
void wang_paint(Document *document, const Layer *layer, WangColour colour, const Rect *shape);
// The tiles of the colour's set that are coloured as this one is, as one of stb's arrays.
Tile *wang_variants(WangColour colour, Tile tile);
// A tile that shows the colour, or zero.
Tile wang_sample(WangColour colour);
