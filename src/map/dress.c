// What a map's custom properties add to its look.
#include "map/cycle.h"
#include "map/meaning.h"
#include "map/mould.h"
#include "map/terrain.h"

#include "base/string.h"

#include <string.h>

static void study_colour(TileKind *kind) {
    const Image *image = &kind->art.sprite.image;
    uint64_t pixels = (uint64_t)image->width * (uint64_t)image->height;
    uint64_t sums[4] = {};
    for (uint64_t i = 0; i < pixels; i++)
        for (int channel = 0; channel < 4; channel++)
            sums[channel] += image->pixels[i] >> 8 * channel & 0xff;
    kind->colour = 0;
    for (int channel = 0; channel < 4 && sums[3]; channel++)
        kind->colour |= (Colour)(sums[channel] * 255 / sums[3]) << 8 * channel;
    kind->coverage = (uint8_t)(sums[3] ? (sums[3] + pixels - 1) / pixels : 0);
}

// A name may itself hold a comma, so the whole of the list is tried first.
static void take_wang_sets(Map *map, Layer *layer, Error *error) {
    const Node *property = property_given(layer->node, "autotile");
    if (!property) return;
    char *name = arena_text(&map->layer_arena, property_text(property));
    if ((layer->terrains[0] = terrain_from_wang_set(map, name))) return;
    for (int i = 0; name && !error->kind; i++) {
        char *rest = string_split(name, ',');
        for (char *end = name + strlen(name); end > name && end[-1] == ' ';)
            *--end = '\0';
        if (i == MAX_LAYER_TERRAINS)
            node_fail(property, error, ERROR_LIMIT,
                      "the layer lists over the limit of %d terrain sets", MAX_LAYER_TERRAINS);
        else if (!(layer->terrains[i] = terrain_from_wang_set(map, name)))
            node_fail(property, error, ERROR_DATA, "no tileset has a terrain set \"%.80s\"", name);
        name = rest ? rest + strspn(rest, " ") : nullptr;
    }
}

bool map_dress_layers(Map *map, Error *error) {
    for (Layer *layer = map->layers; HAS(RICH_MAPS) && layer < map->layers + map->layer_count;
         layer++) {
        const Node *minimap = property_given(layer->node, "minimap");
        layer->has_minimap_colour = minimap;
        layer->minimap_colour = field_colour(minimap, "value", 0, error);
        layer->blends = node_is_marked(layer->node, "blend") && map->grid.orientation == ORTHOGONAL;
        take_wang_sets(map, layer, error);
    }
    return !error->kind && map_load_art(map, error);
}

bool map_dress(Map *map, Error *error) {
    if (!map_load_art(map, error)) return false;
    terrain_assemble_templates(map, error);
    for (int i = 0; i < map->tileset_count; i++)
        for (int tile = 0; tile < map->tilesets[i]->count; tile++)
            study_colour(&map->tilesets[i]->tiles[tile]);
    return !error->kind &&
           (!HAS(RICH_MAPS) || (cycle_study(map, error) && mould_study(map, error))) &&
           map_dress_layers(map, error);
}

static bool is_simple_layer(const Layer *layer) {
    for (int i = 1; i < layer->object_count; i++)
        if (layer->objects[i] < layer->objects[i - 1]) return false;
    return layer->kind != LAYER_IMAGE && layer->tint == WHITE && layer->offset.x == 0 &&
           layer->offset.y == 0 && layer->parallax.x == 1 && layer->parallax.y == 1 &&
           !layer->blends && !layer->terrains[0] && !layer->has_minimap_colour &&
           !(layer->traits & TRAIT_BREAKABLE);
}

static bool is_simple_tileset(const Tileset *tileset) {
    for (const TileKind *kind = tileset->tiles; kind < tileset->tiles + tileset->count; kind++)
        if (kind->traits & (TRAIT_BREAKABLE | TRAIT_SLOPE) || kind->frame_count || kind->joins[0])
            return false;
    const Node *node = tileset->node;
    return !node || (mean_artwork(node_child(node, "image"), &(Error){}).file &&
                     !node_child(node, "tileoffset") && !property_given(node, "assembled") &&
                     tileset->anchor.x == 0 && tileset->anchor.y == 1 && !tileset->fits_cell &&
                     !tileset->keeps_aspect);
}

bool map_is_simple(const Map *map) {
    const Grid *grid = &map->grid;
    bool is_simple = grid->orientation == ORTHOGONAL && !grid->upwards && !grid->leftwards &&
                     !map->infinite && !map->cycles && !node_child(map_root(map), "group");
    for (int i = 0; i < map->layer_count; i++)
        is_simple &= is_simple_layer(&map->layers[i]);
    for (int i = 0; i < map->tileset_count; i++)
        is_simple &= is_simple_tileset(map->tilesets[i]);
    for (const MapObject *object = map->objects; object < map->objects + map->object_count;
         object++)
        is_simple &= object->shape < OBJECT_POLYGON && !object->template && object->rotation == 0;
    return is_simple;
}
