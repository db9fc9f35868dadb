// The map of what has been seen. A large island has several cells to a pixel, so that the state,
// which is copied in every tick, stays small.
#include "games/explore/state.h"

#include "map/overview.h"

enum { MOST_PATCHES = 192 };
enum { SPARSE = 48 }; // of a tile, out of 255

ivec2s island_patch_of(const Island *island, ivec2s cell) {
    return iv2((cell.x - island->area.x) / island->patch,
               (cell.y - island->area.y) / island->patch);
}

static int patch_index(const Island *island, ivec2s patch) {
    return patch.y * island->minimap.image.width + patch.x;
}

// A patch is known by its first cell.
static ivec2s first_cell(const Island *island, ivec2s patch) {
    return iv2(island->area.x + patch.x * island->patch, island->area.y + patch.y * island->patch);
}

static bool is_dry(const Island *island, ivec2s patch) {
    return island_cell(island, first_cell(island, patch)).ground != GROUND_WATER;
}

// The start and the boats leave no mark, since those move, and flowers would only be noise.
static bool leaves_mark(const TileKind *kind) {
    return kind && !tile_role(kind) && (kind->coverage > SPARSE || kind->traits & TRAIT_SOLID);
}

static Map landmarks_of(Map *level) {
    const TileKind **kinds = arena_new(&level->arena, level->kind_count, sizeof(TileKind *));
    for (Tile tile = 0; tile < level->kind_count; tile++)
        if (leaves_mark(level->kinds[tile])) kinds[tile] = level->kinds[tile];
    Map bare = *level;
    bare.kinds = kinds;
    return bare;
}

void island_paint_minimap(Island *island, Map *level) {
    Map bare = landmarks_of(level);
    Rect area = island->area;
    island->patch = (int_max(area.width, area.height) - 1) / MOST_PATCHES + 1;
    ivec2s last = island_patch_of(island, iv2(area.x + area.width - 1, area.y + area.height - 1));
    Image image = image_new(last.x + 1, last.y + 1);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            ivec2s cell = first_cell(island, iv2(x, y));
            *image_at(&image, x, y) = island_cell(island, cell).has_thing
                                          ? OVERVIEW_OBJECT
                                          : overview_cell_colour(&bare, cell.x, cell.y);
            island->dry_patches += is_dry(island, iv2(x, y));
        }
    island->minimap = sprite_in(&level->arena, &image);
    image_free(&image);
}

void explore_look_round(Explore *game, const Island *island) {
    ivec2s eye = game->walker.cell;
    Rect near = rect_intersect(square_round(eye, island->sight), island->area);
    for (ivec2s at = iv2(near.x, near.y); at.y < near.y + near.height; at.y++)
        for (at.x = near.x; at.x < near.x + near.width; at.x++) {
            ivec2s patch = island_patch_of(island, at);
            if (cells_apart_squared(at, eye) <= island->sight * (island->sight + 1) &&
                bit_set(game->seen, patch_index(island, patch)))
                game->dry_patches_seen += is_dry(island, patch);
        }
}

int explore_percent_seen(const Explore *game, const Island *island) {
    return 100 * game->dry_patches_seen / int_max(island->dry_patches, 1);
}

bool explore_has_seen(const Explore *game, const Island *island, ivec2s patch) {
    return bit_is_set(game->seen, patch_index(island, patch));
}
