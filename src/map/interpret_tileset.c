// What a tileset means.
#include "map/meaning.h"

#include "base/containers.h"
#include "base/memory.h"

#include <stdlib.h>

static const Range any_length = {0, 0, IMAGE_MAX_SIDE};
static const Range any_id = {-1, 0, TILE_ID};

Artwork mean_artwork(const Node *image, Error *error) {
    if (!image || !image->link) return (Artwork){};
    const Image *picture = &image->link->image;
    return (Artwork){image->link,
                     {0, 0, picture->width, picture->height},
                     field_colour(image, "trans", 0, error)};
}

bool spend_pixels(Meaning *meaning, const Node *node, int64_t pixels) {
    int most = map_limit(MAX_PIXELS, meaning->map->is_from_link);
    return (meaning->pixels += pixels) <= most ||
           node_fail(node, meaning->error, ERROR_LIMIT,
                     "the tiles and image layers are over the limit of %d pixels", most);
}

static bool make_room(Meaning *meaning, Tileset *tileset, int count) {
    int most = map_limit(MAX_TILES, meaning->map->is_from_link);
    if ((meaning->tiles += count) > most)
        return node_fail(tileset->node, meaning->error, ERROR_LIMIT,
                         "the tilesets are over the limit of %d tiles", most);
    tileset->tiles = arena_new(&meaning->map->tile_arena, (size_t)count, sizeof(TileKind));
    return true;
}

// The image's real size decides how many tiles there are, whatever the file declares.
static void cut_sheet(Meaning *meaning, Tileset *tileset, Artwork art) {
    const Node *node = tileset->node;
    Error *error = meaning->error;
    const Range side = {0, 1, IMAGE_MAX_SIDE};
    int width = field_int(node, "tilewidth", side, error);
    int height = field_int(node, "tileheight", side, error);
    int margin = field_int(node, "margin", any_length, error);
    int spacing = field_int(node, "spacing", any_length, error);
    int columns = int_max(art.area.width - margin + spacing, 0) / (width + spacing);
    int count = columns * (int_max(art.area.height - margin + spacing, 0) / (height + spacing));
    if (error->kind || !spend_pixels(meaning, node, (int64_t)count * width * height) ||
        !make_room(meaning, tileset, count))
        return;
    for (int id = 0; id < count; id++) {
        art.area = (Rect){margin + id % columns * (width + spacing),
                          margin + id / columns * (height + spacing), width, height};
        tileset->tiles[tileset->count++] = (TileKind){art, tileset, .id = id};
    }
}

static int compare_ids(const void *a, const void *b) {
    const TileKind *first = a;
    const TileKind *second = b;
    return first->id - second->id;
}

static Rect part_of_image(const Node *tile, Rect whole, Error *error) {
    Rect part = {};
    part.x = field_int(tile, "x", any_length, error);
    part.y = field_int(tile, "y", any_length, error);
    part.width = field_int(tile, "width", any_length, error);
    part.height = field_int(tile, "height", any_length, error);
    part = rect_is_empty(part) ? whole : rect_intersect(part, whole);
    if (rect_is_empty(part)) node_fail(tile, error, ERROR_DATA, "the tile lies outside its image");
    return part;
}

static void gather_collection(Meaning *meaning, Tileset *tileset) {
    Error *error = meaning->error;
    if (!make_room(meaning, tileset, node_count(tileset->node, "tile"))) return;
    EACH_CHILD (tile, tileset->node, "tile") {
        Artwork art = mean_artwork(node_child(tile, "image"), error);
        if (!art.file) continue;
        art = (Artwork){art.file, part_of_image(tile, art.area, error)};
        spend_pixels(meaning, tile, (int64_t)art.area.width * art.area.height);
        tileset->tiles[tileset->count++] =
            (TileKind){art, tileset, .id = field_int(tile, "id", any_id, error)};
    }
    qsort(tileset->tiles, (size_t)tileset->count, sizeof(TileKind), compare_ids);
    for (int i = 1; i < tileset->count; i++)
        if (tileset->tiles[i].id == tileset->tiles[i - 1].id)
            node_fail(tileset->node, error, ERROR_DATA, "two tiles have the id %d",
                      tileset->tiles[i].id);
}

const TileKind *tileset_find(const Tileset *tileset, int64_t id) {
    if (id < 0 || id > TILE_ID || !tileset->count) return nullptr;
    return bsearch(&(TileKind){.id = (int)id}, tileset->tiles, (size_t)tileset->count,
                   sizeof(TileKind), compare_ids);
}

int mean_traits(const Node *node, int *denied) {
    // In the order of their bits.
    static const char *const words[] = {"solid",  "hazard",    "slope",
                                        "oneway", "breakable", "slippery"};
    int traits = 0;
    for (int i = 0; i < COUNT(words); i++)
        if (node_is_marked(node, words[i])) traits |= 1 << i;
        else if (property_find(node, words[i])) *denied |= 1 << i;
    if (traits & TRAIT_SLOPE) return traits & ~(TRAIT_SOLID | TRAIT_ONE_WAY);
    if (traits & TRAIT_ONE_WAY) return traits & ~TRAIT_SOLID;
    return traits & (TRAIT_BREAKABLE | TRAIT_SLIPPERY) ? traits | TRAIT_SOLID : traits;
}

// Words that are true replace what it had, and words that are false take from it.
static void take_traits(TileKind *kind, const Node *node) {
    int traits = mean_traits(node, &kind->denied);
    kind->traits = traits ? traits : kind->traits & ~kind->denied;
}

static float slope_height(const TileKind *kind, const char *side, double fallback, Error *error) {
    double height = kind->art.area.height;
    Range range = {fallback * height, 0, height};
    return (float)(property_number(property_find(kind->node, side), range, error) / height);
}

// Tiled keeps frames whose tiles have since been removed. They are left out.
static void mean_animation(Meaning *meaning, TileKind *kind) {
    const Node *animation = node_child(kind->node, "animation");
    TileFrame *frames = arena_new(&meaning->map->tile_arena, (size_t)node_count(animation, "frame"),
                                  sizeof *frames);
    int count = 0;
    int64_t time = 0;
    EACH_CHILD (frame, animation, "frame") {
        const TileKind *shown =
            tileset_find(kind->tileset, field_int(frame, "tileid", any_id, meaning->error));
        if (!shown) continue;
        time += field_int(frame, "duration", (Range){0, 0, INT32_MAX}, meaning->error);
        frames[count++] = (TileFrame){shown, time};
    }
    kind->frames = frames;
    kind->frame_count = count;
    if (count) kind->is_plain = false;
}

static void describe_tiles(Meaning *meaning, Tileset *tileset) {
    TileKind common = {};
    take_traits(&common, tileset->node);
    ivec2s cell = meaning->map->grid.cell;
    for (TileKind *kind = tileset->tiles; kind < tileset->tiles + tileset->count; kind++) {
        kind->traits = common.traits & ~TRAIT_SLOPE;
        kind->denied = common.denied;
        kind->is_plain = kind->art.area.width == cell.x && kind->art.area.height == cell.y;
    }
    EACH_CHILD (tile, tileset->node, "tile") {
        TileKind *kind =
            (TileKind *)tileset_find(tileset, field_int(tile, "id", any_id, meaning->error));
        if (!kind || meaning->error->kind) continue;
        kind->node = tile;
        take_traits(kind, tile);
        if (!HAS(RICH_MAPS)) continue;
        mean_animation(meaning, kind);
        if (!(kind->traits & TRAIT_SLOPE)) continue;
        kind->slope.x = slope_height(kind, "left", 0, meaning->error);
        kind->slope.y = slope_height(kind, "right", 1, meaning->error);
        meaning->map->has_slopes = true;
    }
}

static vec2s mean_anchor(const Node *node, Orientation orientation, Error *error) {
    int place = field_choice(node, "objectalignment",
                             "unspecified topleft top topright left center right "
                             "bottomleft bottom bottomright",
                             error);
    if (!place) return v2(orientation == ISOMETRIC ? 0.5F : 0, 1);
    return glms_vec2_scale(v2_from(iv2((place - 1) % 3, (place - 1) / 3)), 0.5F);
}

static void mean_placing(Tileset *tileset, Orientation orientation, Error *error) {
    const Node *node = tileset->node;
    const Range shift = {0, -IMAGE_MAX_SIDE, IMAGE_MAX_SIDE};
    tileset->offset.x = field_int(node_child(node, "tileoffset"), "x", shift, error);
    tileset->offset.y = field_int(node_child(node, "tileoffset"), "y", shift, error);
    tileset->anchor = mean_anchor(node, orientation, error);
    tileset->fits_cell = field_choice(node, "tilerendersize", "tile grid", error);
    tileset->keeps_aspect = field_choice(node, "fillmode", "stretch preserve-aspect-fit", error);
}

static Tileset *mean_definition(Meaning *meaning, const Node *node) {
    Map *map = meaning->map;
    Error *error = meaning->error;
    Tileset *tileset = arena_new(&meaning->map->tile_arena, 1, sizeof *tileset);
    arrput(map->tilesets, tileset);
    map->tileset_count++;
    tileset->node = node;
    tileset->anchor = v2(0, 1);
    if (HAS(RICH_MAPS)) mean_placing(tileset, map->grid.orientation, error);

    Artwork sheet = mean_artwork(node_child(node, "image"), error);
    if (sheet.file) cut_sheet(meaning, tileset, sheet);
    else if (HAS(RICH_MAPS)) gather_collection(meaning, tileset);
    if (!error->kind) describe_tiles(meaning, tileset);
    return error->kind ? nullptr : tileset;
}

Tileset *mean_tileset(Meaning *meaning, const Node *reference) {
    MapFile *file = reference->link;
    if (!file) return mean_definition(meaning, reference);
    if (file->root->link)
        node_fail(file->root, meaning->error, ERROR_DATA,
                  "a tileset's own file cannot include %s as its source",
                  file->root->link == file ? "itself" : "another");
    else if (!file->tileset) file->tileset = mean_definition(meaning, file->root);
    return file->tileset;
}

Tile tileset_first_id(const Node *reference, Error *error) {
    return (Tile)field_int(reference, "firstgid", (Range){0, 1, MAX_TILE_ID}, error);
}
