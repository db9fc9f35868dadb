// Draws a map whose art is loaded. The cost follows the cells in view, not the map's size.
#pragma once

#include "gfx/text.h"
#include "map/map.h"

struct Painter;
// A function, so that a page which draws no outlines does not link it.
typedef void Outliner(const struct Painter *painter, const MapObject *object, Affine placing);
Outliner map_outline;

// Zero draws every tile, tile object and image where Tiled does, with animations at their start.
typedef struct {
    uint32_t now;          // milliseconds, for animations
    bool parallax;         // layers move with the middle of what is visible
    bool is_calm;          // but repeating pictures keep to the screen, or else to the ground
    const Font *font;      // for text objects, which otherwise are not drawn
    Outliner *outlines;    // map_outline, to draw the objects that are only shapes
    Colour outline_colour; // on a layer that gives none, if not Tiled's grey
    bool (*hides)(const MapObject *); // those that a game draws for itself
    double zoom;                      // the canvas's pixels to each of the map's, if not 1
    const uint8_t *broken;            // see breakage.h
    const Layer *from, *until;        // the first layer to draw, and the first to leave
    bool retiles;                     // terrains are shown as autotile_map() would leave them
    int fade;                         // from 0 to 255, which is invisible
    bool *moves; // if given, it is set when something that is drawn changes with `now`
} MapLook;

void map_draw(Canvas *canvas, const Map *map, MapLook look);

// One tile, stretched over a rectangle. Its flips are the top bits of `flips`.
void map_draw_tile(Canvas *canvas, const Map *map, const TileKind *kind, Tile flips, Rect place,
                   Colour tint, uint32_t now);

// The pixels that a picture of the whole map takes: its bounds, widened by its layers' offsets.
Rect map_picture_bounds(const Map *map);
