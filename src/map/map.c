#include "map/map.h"

#include "base/containers.h"
#include "map/fields.h"

#include <stdlib.h>
#include <strings.h>

static bool cut_artwork(Artwork *art, Error *error) {
    MapFile *file = art->file;
    if (!file) return true;
    if (!file->image.pixels && !image_decode(&file->image, &file->bytes, error)) return false;
    Image part = image_crop(&file->image, art->area);
    for (Colour *pixel = part.pixels; art->transparent && pixel < image_at(&part, 0, part.height);
         pixel++)
        if (*pixel == art->transparent) *pixel = 0;
    art->sprite = sprite_from(part);
    return true;
}

static bool free_artwork(Artwork *art, Error *error) {
    (void)error;
    sprite_free(&art->sprite);
    return true;
}

static bool visit_artwork(Map *map, bool (*visit)(Artwork *, Error *), Error *error) {
    for (int i = 0; i < map->tileset_count; i++)
        for (int tile = 0; tile < map->tilesets[i]->count; tile++)
            if (!visit(&map->tilesets[i]->tiles[tile].art, error)) return false;
    for (int i = 0; i < map->layer_count; i++)
        if (!visit(&map->layers[i].image, error)) return false;
    return true;
}

bool map_load_art(Map *map, Error *error) {
    bool loaded = visit_artwork(map, cut_artwork, error);
    for (int i = 0; i < map->file_count; i++) {
        free(map->files[i]->image.pixels);
        map->files[i]->image.pixels = NULL;
    }
    return loaded;
}

void map_free(Map *map) {
    visit_artwork(map, free_artwork, NULL);
    arrfree(map->files);
    arrfree(map->tilesets);
    arena_free(&map->arena);
    *map = (Map){0};
}

int layer_traits(const Map *map, const Layer *layer, int x, int y) {
    const TileKind *kind = layer->is_scenery ? NULL : map_kind(map, cells_get(&layer->cells, x, y));
    if (!kind) return 0;
    return kind->traits ? kind->traits : layer->traits & ~kind->denied;
}

bool object_is(const MapObject *object, const char *type) {
    return strcasecmp(*object->type ? object->type : object->name, type) == 0;
}

const Node *object_property(const MapObject *object, const char *name) {
    const Node *property = property_find(object->node, name);
    for (const MapObject *base = object->template; base && !property; base = base->template)
        property = property_find(base->node, name);
    return property || !object->tile ? property : property_find(object->tile->node, name);
}

const MapObject *map_next_object(const Map *map, const char *type, const MapObject *previous) {
    for (ptrdiff_t i = previous ? previous - map->objects + 1 : 0; i < map->object_count; i++)
        if (object_is(&map->objects[i], type)) return &map->objects[i];
    return NULL;
}
