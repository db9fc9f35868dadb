#include "map/meaning.h"

#include "base/containers.h"

void map_forget_layers(Map *map) {
    for (int i = 0; i < map->layer_count; i++)
        sprite_free(&map->layers[i].image.sprite);
    for (int i = 0; i < map->file_count; i++)
        map->files[i]->object = nullptr;
    map->layer_count = map->object_count = 0;
    arena_free(&map->layer_arena);
}

void map_forget(Map *map) {
    map_free_art(map);
    map_forget_layers(map);
    for (int i = 0; i < map->file_count; i++)
        map->files[i]->tileset = nullptr;
    arrfree(map->tilesets);
    arena_free(&map->tile_arena);
    *map = (Map){map->arena, .files = map->files, .file_count = map->file_count,
                 .is_from_link = map->is_from_link};
}

void map_free(Map *map) {
    map_forget(map);
    arrfree(map->files);
    arena_free(&map->arena);
    *map = (Map){};
}

// One that shows nothing, as on a hidden layer of hazards, fills its cell.
static bool ink_meets(const Sprite *sprite, Box box) {
    vec2s size = v2_from(iv2(sprite->image.width, sprite->image.height));
    return rect_is_empty(sprite->ink) ||
           box_overlaps(rect_box(sprite->ink),
                        (Box){glms_vec2_mul(box.min, size), glms_vec2_mul(box.max, size)});
}

// Undoing the flips on the box keeps collision the same as the picture.
bool tile_meets(const Map *map, Tile tile, Box box) {
    if (tile & TILE_FLIP_X) box = (Box){v2(1 - box.max.x, box.min.y), v2(1 - box.min.x, box.max.y)};
    if (tile & TILE_FLIP_Y) box = (Box){v2(box.min.x, 1 - box.max.y), v2(box.max.x, 1 - box.min.y)};
    if (tile & TILE_FLIP_DIAGONAL) box = (Box){v2(box.min.y, box.min.x), v2(box.max.y, box.max.x)};
    const TileKind *kind = map_kind(map, tile);
    if (!HAS(RICH_MAPS) || !(kind->traits & TRAIT_SLOPE)) return ink_meets(&kind->art.sprite, box);
    vec2s slope = kind->slope;
    float highest = glm_lerp(slope.x, slope.y, slope.y > slope.x ? box.max.x : box.min.x);
    return highest + box.max.y > 1 + 1e-4F; // beyond what rounding could add to a touch
}
