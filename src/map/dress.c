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
    uint64_t sums[4] = {0};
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
        name = rest ? rest + strspn(rest, " ") : NULL;
    }
}

bool map_dress_layers(Map *map, Error *error) {
    for (Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        const Node *minimap = property_given(layer->node, "minimap");
        layer->has_minimap_colour = minimap;
        layer->minimap_colour = field_colour(minimap, "value", 0, error);
        layer->blends = node_is_marked(layer->node, "blend") && map->grid.orientation == ORTHOGONAL;
        if (HAS(RICH_MAPS)) take_wang_sets(map, layer, error);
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

bool map_is_simple(const Map *map) {
    bool is_rich = map->grid.orientation != ORTHOGONAL || map->infinite || map->cycles;
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        is_rich |= layer->blends || layer->terrains[0];
    for (int i = 0; i < map->tileset_count; i++) {
        const Node *node = map->tilesets[i]->node;
        is_rich |= node && !mean_artwork(node_child(node, "image"), &(Error){0}).file;
    }
    for (const MapObject *object = map->objects; object < map->objects + map->object_count;
         object++)
        is_rich |= object->shape >= OBJECT_POLYGON || object->template || object->rotation != 0;
    return !is_rich;
}
