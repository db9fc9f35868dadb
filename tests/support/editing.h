// Small maps of every kind to edit in the studio, and ways to look at what an edit did.
#pragma once

#include "support/studio.h"

// Its tileset is the platformer's tiles.tsx, and "box.tx" is a template 16 pixels square.
typedef struct {
    const char *attributes; // of the map
    const char *layers; // or nullptr for an empty "Low" and "High", and then "Things" for objects
    bool is_json;
} Sample;

enum { SAMPLE_WIDTH = 12, SAMPLE_HEIGHT = 10 };

#define SQUARES "tilewidth='16' tileheight='16' "
#define DIAMONDS "tilewidth='32' tileheight='16' "
#define AS_ISOMETRIC DIAMONDS "orientation='isometric' "
#define AS_STAGGERED DIAMONDS "orientation='staggered' "
#define AS_HEXAGONAL SQUARES "orientation='hexagonal' hexsidelength='8' staggeraxis='x' "
// In `layers`, this stands for the data of an empty one.
#define NO_CELLS "@"

// Each has a store of its own and a small window, with the whole map in view.
Tab edit_sample(Sample sample);
Tab edit_starter(const char *game, const char *title);
void edit_end(Tab *tab);

// These drag over a block of the palette, or press one tile, by their ids in tiles.tsx.
void take_tiles(Tab *tab, Tile from, Tile to);
void take_tile(Tab *tab, Tile tile);
void set_detail(Tab *tab, const char *name, const char *text);
void drop_picture(Tab *tab, const char *name, const Image *image);

Tile tile_on(const Tab *tab, const char *layer, int x, int y);
int count_tiles(const Tab *tab, const char *layer);
uint32_t edit_hash(const Tab *tab);
// The map as the view shows it, without the pointer's marks.
const Image *view_picture(Tab *tab);
