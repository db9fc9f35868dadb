#include "games/breakout/state.h"

enum { COLUMNS = 10, ROWS = 3, GLAZES = 3 };

static bool build_classic(Map *level, Error *error) {
    Sheet bricks;
    SheetSpec spec = {"bricks.png", 20, 11};
    if (!sheet_load(&bricks, breakout_assets, spec, error)) return false;
    *level = map_new(COLUMNS, ROWS, iv2(spec.width, spec.height), 1);
    map_set_tileset(level, bricks);
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            *layer_at(level->layers, x, y) = 1 + (Tile)(int_min(x, COLUMNS - 1 - x) + y) % GLAZES;
    return true;
}

const LevelSpec breakout_levels[] = {{.name = "classic", .build = build_classic}, {0}};
