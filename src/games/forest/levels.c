#include "base/hash.h"
#include "games/forest/state.h"

// The lattice that trees and mushrooms stand on. Trees take every other place.
enum { STEP_X = 128, STEP_Y = 64 };
// One tile of ground, in pixels, spans two steps each way, so its trails run between the trees.
enum { GROUND_WIDTH = 128, GROUND_HEIGHT = 64 };

static bool fits_in_field(Shape shape, vec2s position) {
    return position.x + shape.size.x <= forest_rules.field.x &&
           position.y + shape.size.y <= forest_rules.field.y;
}

// With their head at the top of the field, the hero's feet are still some way down.
static bool is_within_reach(vec2s mushroom) {
    return footprint(forest_rules.mushroom, mushroom).max.y >
           footprint(forest_rules.hero, v2(0, 0)).min.y;
}

static void plant_lattice(Map *level) {
    for (int row = 0; row * STEP_Y < (int)forest_rules.field.y; row++)
        for (int column = 0; column * STEP_X < (int)forest_rules.field.x; column++) {
            vec2s place = v2((float)(column * STEP_X), (float)(row * STEP_Y));
            int kind = (column / 2 + row / 2 + row % 2 * 2) % TREE_KINDS;
            if (column % 2 == row % 2 && fits_in_field(forest_rules.tree, place))
                map_add_object(level, (MapObject){"tree", place, kind});
            if (fits_in_field(forest_rules.mushroom, place) && is_within_reach(place))
                map_add_object(level, (MapObject){.type = "mushroom", .position = place});
        }
}

static bool build_classic(Map *level, Error *error) {
    Sheet ground;
    SheetSpec spec = {"ground.png", GROUND_WIDTH, GROUND_HEIGHT};
    if (!sheet_load(&ground, forest_assets, spec, error)) return false;
    ivec2s pixels = forest_pixel(forest_rules.field);
    *level = map_new(pixels.x / GROUND_WIDTH + 1, pixels.y / GROUND_HEIGHT + 1,
                     iv2(GROUND_WIDTH, GROUND_HEIGHT), 1);
    map_set_tileset(level, ground);
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            *layer_at(level->layers, x, y) = 1 + hash_place(x, y) % (Tile)ground.count;

    plant_lattice(level);
    // From here, no single key leads into the laser.
    map_add_object(level, (MapObject){.type = "start", .position = v2(92, 96)});
    map_add_object(level, (MapObject){.type = "monster",
                                      .position = glms_vec2_scale(forest_rules.field, 0.5F)});
    return true;
}

const LevelSpec forest_levels[] = {
    {.name = "classic", .build = build_classic, .varies_with_seed = true}, {0}};
