#include "base/hash.h"
#include "games/platformer/state.h"

enum { TILE = 16, WIDTH = 30, HEIGHT = 10, PLANT_KINDS = 7 };

static const Terrain earth = {.first = 1, .variants = 3};
static const Tile first_plant = 49;

static const char classic_walls[HEIGHT][WIDTH + 1] = {
    // clang-format off
    "#............................#",
    "#............................#",
    "#............#...............#",
    "#............................#",
    "#.......................###..#",
    "#..###..................###..#",
    "#....###...........#.........#",
    "##.................#.........#",
    "###................#.........#",
    "##############..##############",
    // clang-format on
};

static void sow_plants(Map *level) {
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++) {
            Tile kind = hash_place(x, y) % (PLANT_KINDS + 5);
            if (kind < PLANT_KINDS && !map_is_solid(level, x, y) && map_is_solid(level, x, y + 1))
                *layer_at(&level->layers[LAYER_PLANTS], x, y) = first_plant + kind;
        }
}

static bool build_classic(Map *level, Error *error) {
    Sheet tiles;
    if (!sheet_load(&tiles, platformer_assets, (SheetSpec){"tiles.png", TILE, TILE}, error))
        return false;
    *level = map_new(WIDTH, HEIGHT, iv2(TILE, TILE), LAYER_COUNT);
    map_set_tileset(level, tiles);
    for (int i = 0; i < tiles.count; i++)
        if (terrain_has(earth, (Tile)i + 1)) level->tileset.flags[i] = TILE_SOLID;

    Layer *walls = &level->layers[LAYER_WALLS];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (classic_walls[y][x] == '#') *layer_at(walls, x, y) = earth.first;
    autotile_all(walls, earth);
    sow_plants(level);
    map_add_object(level, (MapObject){.type = "start", .position = v2(48, 16)});
    return true;
}

const LevelSpec platformer_levels[] = {{.name = "classic", .build = build_classic}, {0}};
