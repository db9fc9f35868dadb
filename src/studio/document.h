// A map that is being edited. Every change is one of two kinds of swap, of a run of cells or of a
// node, and doing a step's swaps again backwards undoes it exactly. Nodes and cells are never freed
// while it is open, so the swaps can hold plain pointers.
#pragma once

#include "map/map.h"

#define ALL_POSSIBLE_CELLS \
    ((Rect){-MAX_MAP_SIDE, -MAX_MAP_SIDE, 2 * MAX_MAP_SIDE, 2 * MAX_MAP_SIDE})

// How much must be worked out again after a change.
typedef enum { REACH_CELLS, REACH_LAYERS, REACH_TILESETS } Reach;

typedef struct {
    Reach reach;
    Rect cells;
} Change;

typedef struct {
    struct TileSwap *tiles;
    struct NodeSwap *nodes;
    Change change;
} Step;

// The oldest steps are forgotten once they all take more than this.
enum { MAX_HISTORY_MB = 256 };

typedef struct {
    Map map; // dressed, and never re-tiled as a whole
    Step *steps;
    int done; // how many of them; the rest can be redone
    Step open;
    size_t history_bytes;
    int64_t cells_made; // since it was opened

    Change unsettled;
    // So far, for telling whether there has been one. A meaning is a change beyond the cells.
    uint32_t changes, meanings;
    Change undrawn, unsaved; // each is cleared by its reader
} Document;

// Takes over an open map, even on failure.
bool document_open(Document *document, Map map, Error *error);
void document_close(Document *document);

// The only two ways to change it. A cell beyond the area is left alone. A node may be changed once
// it is touched, but its list of attributes must be replaced and not altered.
void document_put(Document *document, const Cells *cells, int x, int y, Tile tile);
Node *document_touch(Document *document, const Node *node);
// Says that the nodes being touched matter to the tilesets.
void document_reach_tilesets(Document *document);

// Brings the map up to date with its nodes, which moves every Layer and MapObject. If they no
// longer make a map, it cancels the open step and says why.
bool document_settle(Document *document, Error *error);
// The same, and then it ends the step.
bool document_commit(Document *document, Error *error);
void document_cancel(Document *document);

bool document_can_undo(const Document *document);
bool document_can_redo(const Document *document);
void document_undo(Document *document);
void document_redo(Document *document);

// These return nullptr if the node is not, or no longer, one of the map's.
const Layer *document_layer(const Document *document, const Node *node);
const MapObject *document_object(const Document *document, const Node *node);
// The map or the group that holds a layer.
const Node *document_group_of(const Document *document, const Node *layer);

// Whether it, or a group that holds it, is locked.
bool layer_is_locked(const Document *document, const Node *layer);
// Whether it is in sight and not locked.
bool layer_is_open(const Document *document, const Layer *layer);

// The map's cells or, if it is infinite, all that its layers have room for.
Rect document_area(const Document *document);
