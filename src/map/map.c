#include "map/meaning.h"

#include "base/containers.h"
#include "map/grid.h"

#include <stdlib.h>
#include <strings.h>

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

void map_forget_layers(Map *map) {
    for (int i = 0; i < map->layer_count; i++)
        sprite_free(&map->layers[i].image.sprite);
    for (int i = 0; i < map->file_count; i++)
        map->files[i]->object = nullptr;
    map->layer_count = map->object_count = 0;
    arena_free(&map->layer_arena);
}

void map_forget(Map *map) {
    visit_artwork(map, free_artwork, nullptr);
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

vec2s object_point(const MapObject *object, int index) {
    Affine placing = grid_place_object(&(Grid){ORTHOGONAL}, object, affine_at(object->shift));
    Point at = affine_apply(placing, object->points[index]);
    return v2((float)at.x, (float)at.y);
}

void object_move(Map *map, MapObject *object, ivec2s by) {
    object->position = (Point){object->position.x + by.x, object->position.y + by.y};
    object->box = box_move(object->box, v2_from(by));
    Node *node = (Node *)object->node;
    node_set(&map->arena, node, "x", arena_print(&map->arena, "%.15g", object->position.x));
    node_set(&map->arena, node, "y", arena_print(&map->arena, "%.15g", object->position.y));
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
    return nullptr;
}
