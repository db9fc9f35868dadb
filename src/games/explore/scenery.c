// The part of a level that map_draw() can be left to draw. It shares the level's cells and art.
#include "games/explore/island.h"

enum { SMALL_CELL = 20, LARGE_CELL = 56 };

static void choose_zoom(Island *island, ivec2s cell) {
    ivec2s pitch = cell;
    while (int_max(pitch.x, pitch.y) <= SMALL_CELL)
        pitch = iv2(pitch.x * 2, pitch.y * 2);
    while (int_min(pitch.x, pitch.y) >= LARGE_CELL && (pitch.x | pitch.y) % 2 == 0)
        pitch = iv2(pitch.x / 2, pitch.y / 2);
    island->pitch = pitch;
    island->zoom = (double)pitch.x / cell.x;
}

static const TileKind **kinds_without_things(Map *level) {
    Arena *arena = &level->arena;
    Sprite nothing = sprite_in(arena, &(Image){1, 1, &(Colour){}});
    const TileKind **kinds = arena_new(arena, level->kind_count, sizeof(TileKind *));
    for (Tile tile = 0; tile < level->kind_count; tile++) {
        const TileKind *kind = kinds[tile] = level->kinds[tile];
        if (!tile_role(kind)) continue;
        TileKind *blank = arena_new(arena, 1, sizeof *blank);
        *blank = (TileKind){
            {.area = kind->art.area, .sprite = nothing}, kind->tileset, .is_plain = kind->is_plain};
        kinds[tile] = blank;
    }
    return kinds;
}

static void leave_out_things(Layer *layer, Arena *arena) {
    const MapObject **all = layer->objects;
    int count = layer->object_count;
    layer->objects = arena_new(arena, (size_t)count, sizeof(MapObject *));
    layer->object_count = 0;
    for (int i = 0; i < count; i++)
        if (!object_role(all[i])) layer->objects[layer->object_count++] = all[i];
}

void island_set_scenery(Island *island, Map *level) {
    choose_zoom(island, level->grid.cell);
    Map *scenery = &island->scenery;
    *scenery = *level;
    scenery->kinds = kinds_without_things(level);
    scenery->layers = arena_new(&level->arena, (size_t)level->layer_count, sizeof(Layer));
    for (int i = 0; i < level->layer_count; i++) {
        scenery->layers[i] = level->layers[i];
        if (island->is_roof[i]) scenery->layers[i].visible = false;
        leave_out_things(&scenery->layers[i], &level->arena);
    }
}
