#include "studio/document.h"

#include "base/containers.h"
#include "map/autotile.h"
#include "map/fields.h"

// All of the cells hold one tile, which is swapped with `other`.
typedef struct TileSwap {
    Tile *at;
    uint32_t count;
    Tile other;
} TileSwap;

typedef struct NodeSwap {
    Node *node;
    Node other;
} NodeSwap;

bool document_open(Document *document, Map map, Error *error) {
    *document = (Document){map, .undrawn.reach = REACH_TILESETS};
    if (map_dress(&document->map, error)) return true;
    document_close(document);
    return false;
}

static size_t step_bytes(const Step *step) {
    return arrcap(step->tiles) * sizeof(TileSwap) + arrcap(step->nodes) * sizeof(NodeSwap);
}

static void step_free(Step *step) {
    arrfree(step->tiles);
    arrfree(step->nodes);
    *step = (Step){};
}

static void forget_step(Document *document, int index) {
    document->history_bytes -= step_bytes(&document->steps[index]);
    step_free(&document->steps[index]);
    arrdel(document->steps, (size_t)index);
}

void document_close(Document *document) {
    while (arrlen(document->steps))
        forget_step(document, (int)arrlen(document->steps) - 1);
    arrfree(document->steps);
    step_free(&document->open);
    map_free(&document->map);
    *document = (Document){};
}

static void widen(Change *change, Change more) {
    if (more.reach > change->reach) change->reach = more.reach;
    change->cells = rect_union(change->cells, more.cells);
}

void document_put(Document *document, const Cells *cells, int x, int y, Tile tile) {
    if (!rect_contains(cells->area, iv2(x, y))) return;
    Tile *at = cells_at(cells, x, y);
    if (*at == tile) return;
    TileSwap *last = arrlen(document->open.tiles) ? &arrlast(document->open.tiles) : nullptr;
    if (last && last->at + last->count == at && last->other == *at && *last->at == tile)
        last->count++;
    else arrput(document->open.tiles, ((TileSwap){at, 1, *at}));
    *at = tile;
    if (!rect_contains(document->unsettled.cells, iv2(x, y)))
        widen(&document->unsettled, (Change){REACH_CELLS, {x, y, 1, 1}});
}

Node *document_touch(Document *document, const Node *node) {
    arrput(document->open.nodes, ((NodeSwap){(Node *)node, *node}));
    widen(&document->unsettled, (Change){REACH_LAYERS});
    return (Node *)node;
}

void document_reach_tilesets(Document *document) {
    document->unsettled.reach = REACH_TILESETS;
}

static void swap_all(Step *step, bool backwards) {
    for (ptrdiff_t i = 0, count = arrlen(step->tiles); i < count; i++) {
        TileSwap *swap = &step->tiles[backwards ? count - 1 - i : i];
        Tile tile = swap->other;
        swap->other = *swap->at;
        for (uint32_t cell = 0, cells = swap->count; cell < cells; cell++)
            swap->at[cell] = tile;
    }
    for (ptrdiff_t i = 0, count = arrlen(step->nodes); i < count; i++) {
        NodeSwap *swap = &step->nodes[backwards ? count - 1 - i : i];
        Node node = swap->other;
        swap->other = *swap->node;
        *swap->node = node;
    }
}

// A Wang set stays a terrain of walls after the last layer that listed it has let it go.
static bool has_stale_terrain(const Map *map) {
    for (const Terrain *terrain = map->terrains; terrain; terrain = terrain->next) {
        bool is_used = terrain->is_assembled;
        for (int i = 0; i < map->layer_count; i++)
            is_used |= autotile_applies(&map->layers[i], terrain);
        if (!is_used) return true;
    }
    return false;
}

static bool follow(Document *document, Change change, Error *error) {
    Map *map = &document->map;
    int tilesets = map->tileset_count;
    *error = (Error){};
    if (change.reach == REACH_LAYERS) {
        if (map_interpret_layers(map, error)) map_dress_layers(map, error);
        // An object that comes back may bring its template's tileset.
        if (map->tileset_count != tilesets || has_stale_terrain(map)) change.reach = REACH_TILESETS;
    }
    if (change.reach == REACH_TILESETS) {
        *error = (Error){};
        map_forget(map);
        if (map_interpret(map, error)) map_dress(map, error);
    }
    document->changes += change.reach || !rect_is_empty(change.cells);
    document->meanings += change.reach != REACH_CELLS;
    widen(&document->undrawn, change);
    widen(&document->unsaved, change);
    return !error->kind;
}

// The map goes back to something that it has been, which cannot fail.
static void replay(Document *document, Step *step, bool backwards) {
    swap_all(step, backwards);
    follow(document, step->change, &(Error){});
}

static Change take_unsettled(Document *document) {
    Change change = document->unsettled;
    document->unsettled = (Change){};
    widen(&document->open.change, change);
    return change;
}

void document_cancel(Document *document) {
    take_unsettled(document);
    replay(document, &document->open, true);
    step_free(&document->open);
}

bool document_settle(Document *document, Error *error) {
    if (follow(document, take_unsettled(document), error)) return true;
    // The attempt may have gone further than the change itself, and left any of the map undone.
    document->open.change.reach = REACH_TILESETS;
    document_cancel(document);
    return false;
}

bool document_commit(Document *document, Error *error) {
    if (!document_settle(document, error)) return false;
    Step step = document->open;
    document->open = (Step){};
    if (!step_bytes(&step)) return true;
    while (document_can_redo(document))
        forget_step(document, (int)arrlen(document->steps) - 1);
    document->history_bytes += step_bytes(&step);
    while (arrlen(document->steps) && document->history_bytes > (size_t)MAX_HISTORY_MB << 20)
        forget_step(document, 0);
    arrput(document->steps, step);
    document->done = (int)arrlen(document->steps);
    return true;
}

bool document_can_undo(const Document *document) {
    return document->done > 0;
}

bool document_can_redo(const Document *document) {
    return document->done < arrlen(document->steps);
}

void document_undo(Document *document) {
    document_cancel(document);
    if (document_can_undo(document)) replay(document, &document->steps[--document->done], true);
}

void document_redo(Document *document) {
    document_cancel(document);
    if (document_can_redo(document)) replay(document, &document->steps[document->done++], false);
}

const Layer *document_layer(const Document *document, const Node *node) {
    for (int i = 0; i < document->map.layer_count; i++)
        if (document->map.layers[i].node == node) return &document->map.layers[i];
    return nullptr;
}

const MapObject *document_object(const Document *document, const Node *node) {
    for (int i = 0; node && i < document->map.object_count; i++)
        if (document->map.objects[i].node == node) return &document->map.objects[i];
    return nullptr;
}

static const Node *group_within(const Node *group, const Node *layer) {
    for (const Node *child = group->first; child; child = child->next) {
        if (child == layer) return group;
        const Node *inner = node_is(child, "group") ? group_within(child, layer) : nullptr;
        if (inner) return inner;
    }
    return nullptr;
}

const Node *document_group_of(const Document *document, const Node *layer) {
    return group_within(map_root(&document->map), layer);
}

bool layer_is_locked(const Document *document, const Node *layer) {
    for (; layer; layer = document_group_of(document, layer))
        if (field_flag(layer, "locked", false, &(Error){})) return true;
    return false;
}

bool layer_is_open(const Document *document, const Layer *layer) {
    return layer->visible && !layer_is_locked(document, layer->node);
}

Rect document_area(const Document *document) {
    const Map *map = &document->map;
    if (!map->infinite) return map->area;
    Rect area = {};
    for (int i = 0; i < map->layer_count; i++)
        area = rect_union(area, map->layers[i].cells.area);
    return rect_is_empty(area) ? (Rect){0, 0, 16, 16} : area;
}
