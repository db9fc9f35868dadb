// A map as the studio shows it. Any part of the picture is the same whether it is drawn by itself
// or with the rest, which is what lets the view redraw only what has changed.
#pragma once

#include "play/game.h"

typedef struct {
    const Map *map;
    Rect area; // in cells
    double zoom;
    int block; // the size of a pixel when cells are too small for their pictures
    uint32_t now;
    const Font *font;
    // For a finished picture, leave the rest zero.
    bool is_draft; // shapes have outlines, and there is a backdrop
    const Game *game;
    const Sheet *art; // the game's, for its pieces
    const Layer *lit; // those above it are faint
    bool *moves;      // as in a MapLook
} Scene;

// Fills all that is visible, in the map's pixels times the zoom. It is a Drawing of a Scene.
void scene_draw(Canvas *canvas, const void *subject);

// A rectangle of the map's pixels, at a zoom.
Rect rect_zoomed(Rect pixels, double zoom);

// These return nullptr if there is none. A game may be nullptr.
const Piece *piece_named(const Game *game, const char *type);
const Piece *piece_of(const Game *game, const MapObject *object);
const Sprite *piece_sprite(const Game *game, const Sheet *art, const Piece *piece);
// The first tile that has the piece's class, or zero.
Tile piece_tile(const Map *map, const Piece *piece);

// The map's pixels in which an object's piece stands. It is empty if that has no picture.
Rect piece_place(const Scene *scene, const MapObject *object);
