// What a game offers those who make levels for it. It is only data, for an editor to read.
#pragma once

#include "gfx/sprite.h"

enum { MAX_STARTERS = 3, MAX_SUGGESTIONS = 6 };

// A custom property that means something to the game.
typedef struct {
    const char *name;
    const char *type;    // as Tiled spells it; nullptr for text
    const char *usual;   // what the game takes it to be when it is not set
    const char *choices; // if it is one of a few words, these with spaces between
} Suggestion;

// A class of object.
typedef struct {
    const char *type;
    // Its picture is this sprite of one of the game's sheets. With none, it is placed as a tile of
    // its class if the map has one.
    const char *sheet;
    int sprite;
    ivec2s cells;   // the size of its rectangle, or zero for a point
    bool is_single; // a level has only one
    bool is_area;   // dragging it out gives its size
    bool has_route; // dragging it out gives the line that it follows
    Suggestion properties[MAX_SUGGESTIONS];
} Piece;

// Every list ends at its first nameless entry.
typedef struct {
    struct {
        const char *title, *file; // an almost empty level among the game's assets
    } starters[MAX_STARTERS];
    const Piece *pieces;
    Suggestion properties[MAX_SUGGESTIONS]; // of the map
    bool is_side_view;                      // things stand on the bottom of a cell, not its middle
} Kit;
