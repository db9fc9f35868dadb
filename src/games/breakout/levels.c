// What Breakout makes of a map: each tile of its lowest tile layer is a brick.
#include "games/breakout/state.h"

#include "play/level.h"

enum { MOST_COLUMNS = 10, MOST_ROWS = 12 };

const LevelSpec breakout_levels[] = {{"classic", "classic.tmx"}, {0}};

int breakout_count_bricks(const Map *level) {
    int count = 0;
    for (int y = 0; y < level->area.height; y++)
        for (int x = 0; x < level->area.width; x++)
            count += brick_at(level, x, y) != 0;
    return count;
}

bool breakout_accepts(Map *level, Error *error) {
    if (!level_needs_squares(level, error)) return false;
    if (level->area.width > MOST_COLUMNS || level->area.height > MOST_ROWS)
        return node_fail(map_root(level), error, ERROR_LIMIT,
                         "Breakout needs a map that is not infinite, of up to %dx%d cells",
                         MOST_COLUMNS, MOST_ROWS);
    return (level->layer_count && breakout_count_bricks(level)) ||
           node_fail(map_root(level), error, ERROR_DATA,
                     "the level has no bricks; paint some tiles on its lowest tile layer");
}
