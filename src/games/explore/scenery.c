// The part of a level that map_draw() can be left to draw. It shares the level's cells and art.
#include "games/explore/island.h"

#include "map/fields.h"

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

// The tall pictures suit only cells of the walker's size.
static void read_talls(Island *island, Map *level, Error *error) {
    island->talls = arena_new(&level->arena, level->kind_count, sizeof(Tall));
    if (!iv2_equals(island->pitch, iv2(FIGURE_SIZE, FIGURE_SIZE))) return;
    for (Tile tile = 0; tile < level->kind_count && !error->kind; tile++)
        if (level->kinds[tile] && !tile_role(level->kinds[tile]))
            island->talls[tile] =
                (Tall)property_choice(level->kinds[tile]->node, "tall", TALL_WORDS, error);
}

static const TileKind **kinds_of_scenery(const Island *island, Map *level) {
    Arena *arena = &level->arena;
    Sprite nothing = sprite_in(arena, &(Image){1, 1, &(Colour){}});
    const TileKind **kinds = arena_new(arena, level->kind_count, sizeof(TileKind *));
    for (Tile tile = 0; tile < level->kind_count; tile++) {
        const TileKind *kind = kinds[tile] = level->kinds[tile];
        if (!tile_role(kind) && !island->talls[tile]) continue;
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

bool island_set_scenery(Island *island, Map *level, Error *error) {
    choose_zoom(island, level->grid.cell);
    read_talls(island, level, error);
    Map *scenery = &island->scenery;
    *scenery = *level;
    scenery->kinds = kinds_of_scenery(island, level);
    scenery->layers = arena_new(&level->arena, (size_t)level->layer_count, sizeof(Layer));
    for (int i = 0; i < level->layer_count; i++) {
        scenery->layers[i] = level->layers[i];
        if (island->is_roof[i]) scenery->layers[i].visible = false;
        leave_out_things(&scenery->layers[i], &level->arena);
    }
    return !error->kind;
}
