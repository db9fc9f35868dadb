// What the files of map_interpret() share.
#pragma once

#include "map/fields.h"
#include "map/map.h"

typedef struct {
    Map *map;
    Error *error;
    bool trusts_cells;
    int64_t tiles, pixels; // so far, against the limits
} Meaning;

#define ANY_PLACE ((Range){0, -MAX_PLACE, MAX_PLACE})

// Takes the tileset element of a map or a template. Returns nullptr on failure.
Tileset *mean_tileset(Meaning *meaning, const Node *reference);
Tile tileset_first_id(const Node *reference, Error *error);

// The traits that a node's words give. Those that it sets to false are added to `denied`.
int mean_traits(const Node *node, int *denied);

// The whole of an image element's picture.
Artwork mean_artwork(const Node *image, Error *error);
bool spend_pixels(Meaning *meaning, const Node *node, int64_t pixels);

void mean_objects(Meaning *meaning, Layer *layer);

// Parts of map_forget().
void map_free_art(Map *map);
void map_forget_layers(Map *map);
