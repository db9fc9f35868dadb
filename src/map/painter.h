// What the files of map_draw() share.
#pragma once

#include "map/draw.h"

// One layer being drawn.
typedef struct Painter {
    Canvas *canvas;
    const Map *map;
    const Layer *layer;
    const MapLook *look;
    Affine view; // takes the layer's pixels to the canvas's, by its offset, parallax and the zoom
    Colour tint;
} Painter;

// Fills a rectangle of `size`, whose top left `placing` puts on the screen.
void paint_tile(const Painter *painter, const TileKind *kind, Tile flips, Affine placing,
                Point size);

// `placing` is at the sprite's centre, and is not turned.
void paint_upright(const Painter *painter, const Sprite *sprite, Tile flips, Affine placing,
                   Point size);

// Over a cell of a layer that blends, which holds `kind`.
void paint_transitions(const Painter *painter, const TileKind *kind, int x, int y);

void paint_objects(Painter painter);
