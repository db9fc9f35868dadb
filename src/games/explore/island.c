// Checks a level, and reads its settings and its ground.
#include "games/explore/state.h"

#include "map/fields.h"
#include "play/level.h"

enum { USUAL_SIGHT = 5 };

static bool check_size(const Map *level, Error *error) {
    Rect area = level->area;
    return int_max(area.width, area.height) <= MAX_ISLAND_SIDE ||
           node_fail(map_root(level), error, ERROR_LIMIT,
                     "the map is %dx%d cells; make it no more than %dx%d", area.width, area.height,
                     MAX_ISLAND_SIDE, MAX_ISLAND_SIDE);
}

static bool read_settings(Island *island, const Map *level, Error *error) {
    const Node *root = map_root(level);
    island->title = property_text(property_given(root, "title"));
    island->fog = (Fog)property_choice(root, "fog", "speckled terrain", error);
    island->sight = (int)property_number(property_given(root, "sight"),
                                         (Range){USUAL_SIGHT, 1, MAX_SIGHT}, error);
    return !error->kind && level_tune(level, explore_tunes, &island->tune, error);
}

static void find_layers(Island *island, Map *level) {
    island->is_roof = arena_new(&level->arena, (size_t)level->layer_count, sizeof(bool));
    island->base = level->layer_count - 1;
    for (int i = level->layer_count - 1; i >= 0; i--) {
        const Layer *layer = &level->layers[i];
        if (layer->kind != LAYER_TILES) continue;
        island->is_roof[i] = node_is_marked(layer->node, "roof");
        // The terrain is the lowest layer that blends, or else the lowest of all.
        if (layer->blends || !level->layers[island->base].blends) island->base = i;
    }
}

static bool tile_is(const TileKind *kind, const char *mark) {
    return node_is_marked(kind->node, mark) || node_is_marked(kind->tileset->node, mark);
}

static uint8_t ground_of(const TileKind *kind) {
    if (tile_is(kind, "bridge") || tile_is(kind, "road")) return GROUND_ROAD;
    return tile_is(kind, "water") ? GROUND_WATER : GROUND_OPEN;
}

// Higher layers have the last word, but only a bridge makes a way over what is not open.
static void lay_layer(Island *island, const Map *level, const Layer *layer,
                      const uint8_t *grounds) {
    Rect area = rect_intersect(layer->cells.area, island->area);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            Tile tile = *cells_at(&layer->cells, x, y) & TILE_ID;
            if (!tile) continue;
            Cell *cell = &island->cells[island_index(island, iv2(x, y))];
            if (layer_traits(level, layer, tile) & TRAITS_BLOCKING) cell->ground = GROUND_SOLID;
            else if (grounds[tile] == GROUND_WATER) cell->ground = GROUND_WATER;
            else if (grounds[tile] == GROUND_ROAD &&
                     (cell->ground == GROUND_OPEN || tile_is(level->kinds[tile], "bridge")))
                cell->ground = GROUND_ROAD;
        }
}

static void lay_ground(Island *island, Map *level) {
    size_t count = (size_t)island->area.width * (size_t)island->area.height;
    island->cells = arena_new(&level->arena, count, sizeof(Cell));
    uint8_t *grounds = arena_new(&level->arena, level->kind_count, 1);
    for (Tile tile = 0; tile < level->kind_count; tile++)
        if (level->kinds[tile]) grounds[tile] = ground_of(level->kinds[tile]);
    for (int i = 0; i < level->layer_count; i++)
        if (!island->is_roof[i] && !level->layers[i].is_scenery)
            lay_layer(island, level, &level->layers[i], grounds);
}

bool explore_accepts(Map *level, Error *error) {
    Island *island = arena_new(&level->arena, 1, sizeof *island);
    level->notes = island;
    island->area = level->area;
    if (!level_needs_squares(level, error) || !check_size(level, error) ||
        !read_settings(island, level, error))
        return false;
    find_layers(island, level);
    lay_ground(island, level);
    if (!island_gather_things(island, level, error) || !island_set_scenery(island, level, error))
        return false;
    island_number_roofs(island, level);
    island_number_lands(island);
    island_weave_fog(island, &level->arena);
    island_paint_minimap(island, level);
    return true;
}
