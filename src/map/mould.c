#include "map/mould.h"

#include "map/cycle.h"
#include "map/fields.h"

#include <stdlib.h>

enum { SURF_WIDTH = 3, LIGHT = 128 };

static const uint8_t mould_for[QUARTERS][CUTS] = {
    {7, 0, 3, 11}, {4, 0, 1, 8}, {6, 2, 3, 10}, {5, 2, 1, 9}};

// One mould, stretched over one terrain.
typedef struct {
    const Image *mould;
    const TileKind *terrain;
    ivec2s size;
    Colour rim;
} Casting;

// Beyond its edge a mould goes on as it was, as the next cell's will.
static bool is_filled(Casting casting, int x, int y) {
    const Image *mould = casting.mould;
    Colour pixel =
        *image_at(mould, int_clamp(x, 0, casting.size.x - 1) * mould->width / casting.size.x,
                  int_clamp(y, 0, casting.size.y - 1) * mould->height / casting.size.y);
    return (pixel >> 8 & 0xff) >= LIGHT;
}

// The steps to a pixel on the other side of the mould's outline, or zero if that is over `most`.
static int steps_to_outline(Casting casting, int x, int y, int most) {
    bool filled = is_filled(casting, x, y);
    for (int steps = 1; steps <= most; steps++)
        for (int across = -steps; across <= steps; across++) {
            int down = steps - abs(across);
            if (is_filled(casting, x + across, y + down) != filled ||
                is_filled(casting, x + across, y - down) != filled)
                return steps;
        }
    return 0;
}

static Colour piece_pixel(Casting casting, int x, int y) {
    if (!is_filled(casting, x, y)) return 0;
    if (casting.rim && steps_to_outline(casting, x, y, 1)) return casting.rim;
    return *image_at(&casting.terrain->art.sprite.image, x, y);
}

// Each band has the next colour of the cycle, so waves run up to the shore as it turns.
static Colour surf_pixel(Casting casting, int x, int y) {
    const Cycle *cycle = casting.terrain->cycle;
    int steps = is_filled(casting, x, y) ? 0 : steps_to_outline(casting, x, y, SURF_WIDTH);
    return steps ? cycle->colours[(steps - 1) % cycle->count] : 0;
}

static Sprite cast(Map *map, Casting casting, int quarter, Colour (*pixel)(Casting, int, int)) {
    Rect part = quarter_of(casting.size, quarter);
    Image image = image_new(part.width, part.height);
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            *image_at(&image, x, y) = pixel(casting, part.x + x, part.y + y);
    Sprite sprite = sprite_in(&map->tile_arena, &image);
    image_free(&image);
    if (casting.terrain->cycle) cycle_add(map, casting.terrain->cycle, &sprite);
    return sprite;
}

static void cut_overlay(Map *map, TileKind *terrain, const TileKind *moulds, Error *error) {
    Overlay *overlay = arena_new(&map->tile_arena, 1, sizeof *overlay);
    overlay->rank = tile_id_of(terrain);
    terrain->overlay = overlay;
    Casting casting = {nullptr, terrain, iv2(terrain->art.area.width, terrain->art.area.height),
                       field_colour(property_given(terrain->node, "rim"), "value", 0, error)};
    for (int quarter = 0; quarter < QUARTERS; quarter++)
        for (int cut = 0; cut < CUTS; cut++) {
            casting.mould = &moulds[mould_for[quarter][cut]].art.sprite.image;
            overlay->pieces[quarter][cut] = cast(map, casting, quarter, piece_pixel);
            if (terrain->cycle)
                overlay->surf[quarter][cut] = cast(map, casting, quarter, surf_pixel);
        }
}

const TileKind *mould_find(const Tileset *tileset) {
    for (int i = 0; i < tileset->count && tileset->first; i++)
        if (tileset->tiles[i].node && node_is_marked(tileset->tiles[i].node, "moulds"))
            return &tileset->tiles[i];
    return nullptr;
}

static bool check_terrain(const TileKind *kind, int count, Error *error) {
    Rect size = kind->art.area;
    if (int_min(size.width, size.height) < 2 ||
        int_max(size.width, size.height) > MAX_TEMPLATE_SIDE)
        return node_fail(kind->tileset->node, error, ERROR_LIMIT,
                         "a terrain that blends must be from 2 to the limit of %d pixels a side",
                         MAX_TEMPLATE_SIDE);
    return count <= MAX_BLENDED ||
           node_fail(kind->tileset->node, error, ERROR_LIMIT,
                     "there are over the limit of %d terrains that blend", MAX_BLENDED);
}

bool mould_study(Map *map, Error *error) {
    const TileKind *moulds = nullptr;
    for (int i = 0; i < map->tileset_count && !moulds; i++)
        moulds = mould_find(map->tilesets[i]);
    if (!moulds) return true;
    if (moulds->tileset->tiles + moulds->tileset->count - moulds < MOULDS)
        return node_fail(moulds->node, error, ERROR_DATA,
                         "the moulds are twelve tiles in a row, and the tileset ends before that");
    for (int i = 0, count = 0; i < map->tileset_count; i++) {
        const Tileset *tileset = map->tilesets[i];
        bool has_moulds = tileset == moulds->tileset;
        if (!has_moulds && !node_is_marked(tileset->node, "blend")) continue;
        for (int tile = 0; tile < tileset->count && !error->kind; tile++) {
            TileKind *kind = &tileset->tiles[tile];
            bool is_mould = has_moulds && kind >= moulds && kind < moulds + MOULDS;
            if (!is_mould && kind->coverage && check_terrain(kind, ++count, error))
                cut_overlay(map, kind, moulds, error);
        }
    }
    return !error->kind;
}
