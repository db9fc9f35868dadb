// The sprites of a map's tiles and image layers.
#include "map/meaning.h"

#include <stdlib.h>

static bool cut_artwork(Artwork *art, Error *error) {
    MapFile *file = art->file;
    if (!file || art->sprite.spans) return true;
    if (!file->image.pixels && !image_decode(&file->image, &file->bytes, error)) return false;
    Image part = image_crop(&file->image, art->area);
    for (Colour *pixel = part.pixels; art->transparent && pixel < image_at(&part, 0, part.height);
         pixel++)
        if (*pixel == art->transparent) *pixel = 0;
    art->sprite = sprite_from(part);
    return true;
}

static bool free_artwork(Artwork *art, Error *) {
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
        map->files[i]->image.pixels = nullptr;
    }
    return loaded;
}

void map_free_art(Map *map) {
    visit_artwork(map, free_artwork, nullptr);
}
