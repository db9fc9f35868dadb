// What is being painted with, and the terrains that it may be.
#include "studio/state.h"

#include "base/containers.h"
#include "base/memory.h"
#include "base/string.h"
#include "map/autotile.h"
#include "map/fields.h"

#include <strings.h>

enum { MAX_SWATCHES = 256 };

static void add_swatch(Studio *studio, Swatch swatch) {
    if (swatch.tile && arrlen(studio->swatches) < MAX_SWATCHES) arrput(studio->swatches, swatch);
}

static void add_terrain(Studio *studio, const Terrain *terrain) {
    const Map *map = studio_map(studio);
    int shape = terrain->is_assembled ? 0 : JOINS_LEFT | JOINS_RIGHT;
    for (int other = 0; !terrain->variants[shape] && other < NEIGHBOURHOODS; other++)
        shape = other;
    Tile picture = terrain->tiles[shape][0];
    if (picture)
        add_swatch(studio, (Swatch){terrain->name, tile_id_of(map_kind(map, picture)), picture});
}

static bool is_walls(const Map *map, const Node *set) {
    for (const Terrain *terrain = map->terrains; terrain; terrain = terrain->next)
        if (string_is(terrain->name, field_text(set, "name", ""))) return true;
    return false;
}

static void add_wang_colours(Studio *studio, const Tileset *tileset) {
    EACH_CHILD (set, node_child(tileset->node, "wangsets"), "wangset") {
        WangColour wang = {studio_map(studio), tileset, set};
        for (const Node *colour = is_walls(wang.map, set) ? nullptr : node_child(set, "wangcolor");
             colour && arrlen(studio->swatches) < MAX_SWATCHES; colour = node_again(colour)) {
            wang.colour++;
            Tile sample = wang_sample(wang);
            add_swatch(studio,
                       (Swatch){field_text(colour, "name", "Terrain"), sample, sample, wang});
        }
    }
}

void brush_list_swatches(Studio *studio) {
    const Map *map = studio_map(studio);
    arrfree(studio->swatches);
    for (int i = 0; i < map->tileset_count; i++)
        for (int tile = 0; tile < map->tilesets[i]->count; tile++) {
            const TileKind *kind = &map->tilesets[i]->tiles[tile];
            if (kind->overlay && map_kind(map, tile_id_of(kind)) == kind)
                add_swatch(studio, (Swatch){tile_name(kind), tile_id_of(kind), tile_id_of(kind)});
        }
    for (const Terrain *terrain = map->terrains; terrain; terrain = terrain->next)
        add_terrain(studio, terrain);
    for (int i = 0; i < map->tileset_count; i++)
        if (map->tilesets[i]->first) add_wang_colours(studio, map->tilesets[i]);
}

const Swatch *brush_swatch(const Studio *studio) {
    bool is_listed = studio->swatch >= 0 && studio->swatch < arrlen(studio->swatches);
    const Swatch *swatch = is_listed ? &studio->swatches[studio->swatch] : nullptr;
    return swatch && swatch->tile == patch_single(&studio->brush) ? swatch : nullptr;
}

Ink brush_ink(const Studio *studio, ivec2s anchor) {
    const Swatch *swatch = brush_swatch(studio);
    return swatch && swatch->wang.colour ? (Ink){.wang = swatch->wang}
                                         : (Ink){&studio->brush, anchor};
}

void brush_hold(Studio *studio, Patch patch) {
    patch_replace(&studio->brush, patch);
    studio->swatch = -1;
    studio->palette_tileset = 0;
    if (studio->tool == TOOL_ERASER || studio->tool > TOOL_FILL) tool_choose(studio, TOOL_BRUSH);
}

static bool names_layer(const Node *owner, const Layer *layer) {
    const char *name = property_text(property_given(owner, "layer"));
    return name && strcasecmp(name, field_text(layer->node, "name", "")) == 0;
}

static bool is_claimed(const Map *map, const Layer *layer) {
    bool is = false;
    for (int i = 0; i < map->tileset_count; i++)
        is |= names_layer(map->tilesets[i]->node, layer);
    return is || layer->terrains[0] || layer->blends;
}

static bool belongs_on(const TileKind *kind, const Layer *layer) {
    if (layer->kind != LAYER_TILES) return false;
    if (kind->terrain && !kind->terrain->is_assembled)
        return autotile_applies(layer, kind->terrain);
    return kind->overlay ? layer->blends : names_layer(kind->tileset->node, layer);
}

// A layer of the user's own is never left, except for a terrain that would not work on it.
static void move_to_layer_of(Studio *studio, const TileKind *kind) {
    const Map *map = studio_map(studio);
    layers_recall(studio, LAYER_TILES);
    const Layer *own = session_layer(studio);
    bool needs_its_layer = kind->overlay || (kind->terrain && !kind->terrain->is_assembled);
    if (own && own->kind == LAYER_TILES &&
        (belongs_on(kind, own) || !(needs_its_layer || is_claimed(map, own))))
        return;
    for (int i = 0; i < map->layer_count; i++) {
        const Layer *layer = &map->layers[i];
        // A tile with no layer of its own would make a hole in the one that blends.
        bool is_refuge = own && own->blends && layer == own + 1 && layer->kind == LAYER_TILES;
        if (belongs_on(kind, layer) || (is_refuge && studio->layer == own->node))
            studio->layer = layer->node;
    }
}

void brush_take(Studio *studio, Patch patch, int swatch) {
    const TileKind *kind = nullptr;
    for (int i = 0; !kind && i < patch.size.x * patch.size.y; i++)
        kind = map_kind(studio_map(studio), patch.tiles[i]);
    const Piece *piece = kind && patch_single(&patch)
                             ? piece_named(studio->game, field_class(kind->node, ""))
                             : nullptr;
    bool places =
        studio->tool == TOOL_PLACE && !studio->piece && patch_single(&patch) && swatch < 0;
    brush_hold(studio, patch);
    studio->swatch = swatch;
    // What is one of a kind, or has something to say, is better as an object.
    if (places || (piece && (piece->is_single || piece->properties->name))) {
        studio->piece = places ? nullptr : piece;
        tool_choose(studio, TOOL_PLACE);
    } else if (kind) move_to_layer_of(studio, kind);
}

void brush_take_swatch(Studio *studio, int swatch) {
    brush_take(studio, patch_of(studio->swatches[swatch].tile), swatch);
}

void brush_take_next_swatch(Studio *studio, int) {
    if (!arrlen(studio->swatches)) {
        studio_warn(studio, "This map's tilesets have no terrains.");
        return;
    }
    bool has_one = brush_swatch(studio) && studio->tool <= TOOL_FILL && studio->tool != TOOL_ERASER;
    brush_take_swatch(studio,
                      (int_max(studio->swatch, 0) + has_one) % (int)arrlen(studio->swatches));
}

// A step of zero goes up, and round again.
void brush_resize(Studio *studio, int step) {
    static const int sizes[] = {1, 2, 3, 5, 9};
    int index = 0;
    while (sizes[index] < studio->brush_size)
        index++;
    studio->brush_size =
        sizes[step ? int_clamp(index + step, 0, COUNT(sizes) - 1) : (index + 1) % COUNT(sizes)];
}
