// What a map and its layers mean.
#include "map/meaning.h"

#include "base/busy.h"
#include "map/grid.h"

enum { BLOCK = 16 };

static void mean_arrangement(Map *map, const Node *root, Error *error) {
    Grid *grid = &map->grid;
    grid->orientation = (Orientation)field_choice(
        root, "orientation", "orthogonal isometric staggered hexagonal", error);
    int order = field_choice(root, "renderorder", "right-down right-up left-down left-up", error);
    grid->upwards = order % 2;
    grid->leftwards = order / 2;
    grid->staggers_x = field_choice(root, "staggeraxis", "y x", error);
    grid->staggers_even = field_choice(root, "staggerindex", "odd even", error);
    if (grid->orientation == HEXAGONAL)
        grid->hex_side = field_int(root, "hexsidelength", (Range){0, 0, MAX_CELL_SIDE}, error);
    map->infinite = field_flag(root, "infinite", false, error);
    map->parallax_origin.x = field_number(root, "parallaxoriginx", ANY_PLACE, error);
    map->parallax_origin.y = field_number(root, "parallaxoriginy", ANY_PLACE, error);
}

static void mean_grid(Map *map, const Node *root, Error *error) {
    Grid *grid = &map->grid;
    if (HAS(RICH_MAPS)) mean_arrangement(map, root, error);
    // Rows that interlock are half a cell apart, which must be at least a pixel.
    const Range cell = {0, grid->orientation < STAGGERED ? 1 : 2, MAX_CELL_SIDE};
    grid->cell.x = field_int(root, "tilewidth", cell, error);
    grid->cell.y = field_int(root, "tileheight", cell, error);
    const Range side = {0, map->infinite ? 0 : 1, MAX_MAP_SIDE};
    map->area.width = field_int(root, "width", side, error);
    map->area.height = field_int(root, "height", side, error);
    grid->origin_x = map->area.height * grid->cell.x / 2;
    if (map->infinite) map->area = (Rect){};
}

typedef struct {
    const Tileset *tileset;
    Tile first, end;
} IdRange;

// A tileset's ids end where the next one's begin, even if its image has since grown.
static void number_tiles(Meaning *meaning, IdRange *ranges, int count) {
    Map *map = meaning->map;
    for (IdRange *range = ranges; range < ranges + count; range++) {
        for (const IdRange *other = ranges; other < ranges + count; other++)
            if (other->first < range->end && other->first + (other > range) > range->first)
                range->end = other->first;
        if (range->end > map->kind_count) map->kind_count = range->end;
    }
    if (map->kind_count > MAX_TILE_ID + 1) {
        node_fail(map_root(map), meaning->error, ERROR_LIMIT, "tile ids go over the limit of %d",
                  MAX_TILE_ID);
        return;
    }
    map->kinds = arena_new(&meaning->map->tile_arena, map->kind_count, sizeof(TileKind *));
    for (const IdRange *range = ranges; range < ranges + count; range++)
        for (int i = 0; i < range->tileset->count; i++) {
            const TileKind *kind = &range->tileset->tiles[i];
            if (range->first + (Tile)kind->id >= range->end) break;
            map->kinds[range->first + (Tile)kind->id] = kind;
            map->reach = rect_union(map->reach, grid_reach(&map->grid, kind));
        }
}

static void mean_tilesets(Meaning *meaning, const Node *root) {
    if (node_count(root, "tileset") > MAX_FILES)
        node_fail(root, meaning->error, ERROR_LIMIT, "there are over the limit of %d tilesets",
                  MAX_FILES);
    IdRange *ranges =
        arena_new(&meaning->map->tile_arena, (size_t)node_count(root, "tileset"), sizeof *ranges);
    int count = 0;
    EACH_CHILD (reference, root, "tileset") {
        Tile first = tileset_first_id(reference, meaning->error);
        Tileset *tileset = meaning->error->kind ? nullptr : mean_tileset(meaning, reference);
        if (!tileset) return;
        tileset->first = first;
        Tile ids = tileset->count ? (Tile)tileset->tiles[tileset->count - 1].id + 1 : 0;
        ranges[count++] = (IdRange){tileset, first, first + ids};
    }
    number_tiles(meaning, ranges, count);
}

static void cover_cells(Map *map, int left, int right, int y) {
    int x = floor_divide(left, BLOCK) * BLOCK;
    Rect blocks = {x, floor_divide(y, BLOCK) * BLOCK, (floor_divide(right, BLOCK) + 1) * BLOCK - x,
                   BLOCK};
    map->area = rect_union(map->area, blocks);
}

static bool check_row(Map *map, const Layer *layer, int y, Error *error) {
    Rect area = layer->cells.area;
    const Tile *row = cells_at(&layer->cells, area.x, y);
    int first = area.width;
    int last = -1;
    for (int i = 0; i < area.width; i++) {
        if (!(row[i] & TILE_ID)) continue;
        if (!map_kind(map, row[i]))
            return node_fail(layer->node, error, ERROR_DATA,
                             "layer \"%.80s\", cell (%d, %d): the tile id %u is in no tileset",
                             field_text(layer->node, "name", ""), area.x + i, y, row[i] & TILE_ID);
        first = int_min(first, i);
        last = i;
    }
    if (map->infinite && last >= 0) cover_cells(map, area.x + first, area.x + last, y);
    return true;
}

static void mean_tile_layer(Meaning *meaning, Layer *layer) {
    layer->cells = *layer->node->cells;
    layer->is_scenery = layer->offset.x != 0 || layer->offset.y != 0 || layer->parallax.x != 1 ||
                        layer->parallax.y != 1;
    Rect area = layer->cells.area;
    // Baked cells are sound, but an infinite map's still give it its size.
    if (meaning->trusts_cells || !(HAS(READERS) || HAS(RICH_MAPS))) return;
    busy_with("Checking the layers", 0, (int64_t)area.width * area.height);
    for (int y = area.y; y < area.y + area.height; y++)
        if (!check_row(meaning->map, layer, y, meaning->error)) return;
}

static void mean_image_layer(Meaning *meaning, Layer *layer) {
    layer->image = mean_artwork(node_child(layer->node, "image"), meaning->error);
    layer->repeats_x = field_flag(layer->node, "repeatx", false, meaning->error);
    layer->repeats_y = field_flag(layer->node, "repeaty", false, meaning->error);
    spend_pixels(meaning, layer->node, (int64_t)layer->image.area.width * layer->image.area.height);
}

// What the groups round a layer do to it. The tint is kept unrounded until the end.
typedef struct {
    Layer layer;
    double opacity, tint[4];
} Inheritance;

static Inheritance inherit(Inheritance from, const Node *node, Error *error) {
    Layer *layer = &from.layer;
    layer->node = node;
    layer->visible &= field_flag(node, "visible", true, error);
    layer->traits |= mean_traits(node, &(int){}) & ~TRAIT_SLOPE;
    layer->tint = WHITE;
    if (!HAS(RICH_MAPS)) return from;
    layer->offset.x += field_number(node, "offsetx", ANY_PLACE, error);
    layer->offset.y += field_number(node, "offsety", ANY_PLACE, error);
    layer->parallax.x *= field_number(node, "parallaxx", (Range){1, -1e4, 1e4}, error);
    layer->parallax.y *= field_number(node, "parallaxy", (Range){1, -1e4, 1e4}, error);

    from.opacity *= fmin(field_number(node, "opacity", (Range){1, 0, 255}, error), 1);
    int alpha = (int)(from.opacity * 256) * 255 / 256; // rounded as Tiled does it
    Colour tint = field_colour(node, "tintcolor", WHITE, error);
    layer->tint = 0;
    for (int i = 0; i < 4; i++) {
        from.tint[i] *= (tint >> 8 * i & 0xff) / 255.0;
        layer->tint |= (Colour)(from.tint[i] * alpha + 0.5) << 8 * i;
    }
    return from;
}

static void add_layer(Meaning *meaning, Layer settings) {
    Layer *layer = &meaning->map->layers[meaning->map->layer_count++];
    *layer = settings;
    if (node_is(layer->node, "layer")) mean_tile_layer(meaning, layer);
    else if (node_is(layer->node, "objectgroup")) {
        layer->kind = LAYER_OBJECTS;
        mean_objects(meaning, layer);
    } else if (HAS(RICH_MAPS)) {
        layer->kind = LAYER_IMAGE;
        mean_image_layer(meaning, layer);
    }
}

static void mean_layers(Meaning *meaning, const Node *group, Inheritance outer) {
    for (const Node *node = group->first; node && !meaning->error->kind; node = node->next) {
        if (!node_is_layer(node)) continue;
        Inheritance own = inherit(outer, node, meaning->error);
        if (HAS(RICH_MAPS) && node_is(node, "group")) mean_layers(meaning, node, own);
        else add_layer(meaning, own.layer);
    }
}

static void count_contents(const Node *group, size_t *layers, size_t *objects) {
    for (const Node *node = group->first; node; node = node->next) {
        *layers += node_is_layer(node);
        if (node_is(node, "objectgroup")) *objects += (size_t)node_count(node, "object");
        if (HAS(RICH_MAPS) && node_is(node, "group")) count_contents(node, layers, objects);
    }
}

static bool mean_contents(Meaning *meaning) {
    Map *map = meaning->map;
    Error *error = meaning->error;
    const Node *root = map_root(map);
    size_t layers = 0;
    size_t objects = 0;
    count_contents(root, &layers, &objects);
    map->layers = arena_new(&map->layer_arena, layers, sizeof(Layer));
    map->objects = arena_new(&map->layer_arena, objects, sizeof(MapObject));
    map->background = field_colour(root, "backgroundcolor", 0, error);
    mean_layers(meaning, root,
                (Inheritance){{.visible = true, .parallax = {1, 1}}, 1, {1, 1, 1, 1}});
    if (rect_is_empty(map->area)) map->area = (Rect){0, 0, 1, 1};
    return !error->kind;
}

bool map_interpret(Map *map, Error *error) {
    Meaning meaning = {map, error};
    mean_grid(map, map_root(map), error);
    if (!error->kind) mean_tilesets(&meaning, map_root(map));
    return mean_contents(&meaning);
}

// Decoding a large picture again would hold up every edit.
static void keep_pictures(Map *map, Layer *old, int count) {
    for (Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        for (int i = 0; i < count && layer->image.file; i++) {
            if (old[i].node != layer->node) continue;
            layer->image.sprite = old[i].image.sprite;
            old[i].image.sprite = (Sprite){};
        }
}

bool map_interpret_layers(Map *map, Error *error) {
    Map old = *map;
    map->layer_arena = (Arena){};
    map->layer_count = 0;
    map_forget_layers(map);
    mean_grid(map, map_root(map), error);
    if (map->infinite) map->area = old.area;
    mean_contents(&(Meaning){map, error, .trusts_cells = true});
    keep_pictures(map, old.layers, old.layer_count);
    old.file_count = 0;
    map_forget_layers(&old);
    return !error->kind;
}
