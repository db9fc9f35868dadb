// Changes to a document's nodes. Each joins the open step, and none settles it. Text is copied.
#pragma once

#include "studio/cuts.h"
#include "studio/document.h"

// What the studio adds to a map is in this folder beside it. A download of one file takes it in.
#define SUPPLIED_FOLDER "baldosa/"

// edit_nodes.c
// A nullptr value removes the attribute.
void edit_attribute(Document *document, const Node *node, const char *name, const char *value);
void edit_number(Document *document, const Node *node, const char *name, double value);
// A nullptr `type` keeps the one that it has, and a nullptr value removes the property.
void edit_property(Document *document, const Node *owner, const char *name, const char *type,
                   const char *value);
// Puts a node before one of the parent's children, or last if that is nullptr.
void edit_insert(Document *document, const Node *parent, const Node *node, const Node *before);
Node *edit_add(Document *document, const Node *parent, const char *name, const Node *before);
void edit_remove(Document *document, const Node *parent, const Node *node);
// A node and all within it, in no parent yet.
Node *edit_copy(Document *document, const Node *node);
// Gives a layer or an object the next id by the map's `counter`, which is at least `least`.
void edit_give_id(Document *document, const Node *node, const char *counter, int least);

// edit_layers.c
// `element` is "layer" or "objectgroup". It goes above another layer, or on top.
const Node *edit_add_layer(Document *document, const char *element, const Node *above,
                           Error *error);
// One place up or down, into and out of groups.
void edit_move_layer(Document *document, const Node *layer, bool upwards);
// `area` is the new map, in the cells of the old, which must be finite.
bool edit_resize(Document *document, Rect area, Error *error);
// Makes a layer of an infinite map large enough to hold some cells, and settles.
bool edit_make_room(Document *document, const Node *layer, Rect cells, Error *error);
// What an empty cell holds: nothing or, on a layer that blends, the lowest terrain.
Tile edit_blank_tile(const Map *map, const Layer *layer);

// edit_objects.c
// These two take the layer's pixels. The object has a class, unless `type` is empty.
const Node *edit_add_object(Document *document, const Node *layer, const char *type, Point pixel);
// It stands in that cell.
const Node *edit_add_tile_object(Document *document, const Node *layer, Tile tile, ivec2s cell);
const Node *edit_add_copy(Document *document, const Node *layer, const Node *object);
void edit_position(Document *document, const Node *object, Point position);
// Makes it a polyline, unless it is a polygon.
void edit_points(Document *document, const Node *object, bool is_closed, const Point *points,
                 int count);
// Every object and every tile of a class. Returns false if any was on a locked layer.
bool edit_remove_all(Document *document, const char *type);
const Layer *layer_of_object(const Map *map, const MapObject *object);

// edit_tilesets.c
typedef enum { USE_TILES, USE_TEMPLATE, USE_TERRAINS } ImageUse;

typedef struct {
    Asset file;
    ImageUse use;
    Cuts cuts;
} NewTileset;

// Returns the tileset's element, or nullptr.
const Node *edit_add_tileset(Document *document, NewTileset sheet, Error *error);
// The same for a copy of another map's tileset, with its pictures.
const Node *edit_import_tileset(Document *document, const Node *definition, Error *error);
Tile edit_first_tile(const Node *element);
// Moves a tileset from its own file into the map. It does nothing if it is there already.
void edit_embed_tileset(Document *document, const Node *reference);
// A tile's element, ready to change.
const Node *edit_tile(Document *document, const TileKind *kind);
bool is_supplied(const Map *map, const MapFile *file);
