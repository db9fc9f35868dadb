#include "games/forest/wood.h"

#include "map/fields.h"
#include "map/grid.h"
#include "play/level.h"

enum { FIELD_WIDTH = 800, FIELD_HEIGHT = 600, FIELD_CELL = 50 };
enum { LOWEST_CELL = 16, HIGHEST_CELL = 64 };

static bool check_grid(const Map *level, Error *error) {
    const Node *root = map_root(level);
    ivec2s cell = level->grid.cell;
    if (level->grid.orientation == ORTHOGONAL) return true;
    if (level->grid.orientation != ISOMETRIC)
        return node_fail(
            root, error, ERROR_DATA,
            "the forest needs an isometric or an orthogonal map, and this one is %.40s",
            node_get(root, "orientation"));
    if (cell.x != 2 * cell.y || cell.y < LOWEST_CELL || cell.y > HIGHEST_CELL)
        return node_fail(root, error, ERROR_LIMIT,
                         "a wood needs cells %d to %d pixels high and twice as wide, not %dx%d",
                         LOWEST_CELL, HIGHEST_CELL, cell.x, cell.y);
    return (!level->infinite && int_max(level->area.width, level->area.height) <= MAX_PATH_SIDE) ||
           node_fail(root, error, ERROR_LIMIT,
                     "a wood needs a map that is not infinite, of up to %dx%d cells", MAX_PATH_SIDE,
                     MAX_PATH_SIDE);
}

static void lay_ground(Wood *wood, Map *level) {
    bool is_woods = level->grid.orientation == ISOMETRIC;
    ivec2s size = is_woods ? iv2(level->area.width, level->area.height)
                           : iv2(FIELD_WIDTH / FIELD_CELL, FIELD_HEIGHT / FIELD_CELL);
    float cell = (float)(is_woods ? level->grid.cell.y * UNITS_PER_PIXEL : FIELD_CELL);
    wood->rules = is_woods ? &forest_woods_rules : &forest_classic_rules;
    wood->ground.max = glms_vec2_scale(v2_from(size), cell);
    wood->origin = (float)(level->grid.origin_x * UNITS_PER_PIXEL);
    wood->bounds =
        is_woods ? map_bounds(level)
                 : (Rect){0, 0, FIELD_WIDTH / UNITS_PER_PIXEL, FIELD_HEIGHT / UNITS_PER_PIXEL};
    wood->obstacles = obstacles_new(&level->arena, size, cell);
    wood->cells = arena_new(&level->arena, (size_t)size.x * (size_t)size.y, 1);
}

bool forest_accepts(Map *level, Error *error) {
    Wood *wood = arena_new(&level->arena, 1, sizeof *wood);
    level->notes = wood;
    wood->hour = &forest_hours[property_choice(map_root(level), "hour", HOUR_WORDS, error)];
    if (error->kind || !check_grid(level, error) ||
        !level_tune(level, forest_tunes, &wood->tune, error))
        return false;
    lay_ground(wood, level);
    if (!wood_populate(wood, level, error)) return false;
    if (wood->rules->is_woods) wood_make_minimap(wood, level);
    return true;
}
