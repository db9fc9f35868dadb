// What the platformer makes of a map.
#include "games/platformer/state.h"

#include "map/fields.h"
#include "map/grid.h"
#include "play/level.h"

enum { SMALLEST_CELL = 4, LARGEST_CELL = 256, LARGEST_SHOWN = 32 };

const LevelSpec platformer_levels[] = {{"classic", "classic.tmx"}, {0}};

// Whatever the size of a level's tiles, the player is two of them tall and jumps over three.
PlatformerRules platformer_rules(const Map *level) {
    int cell = level->grid.cell.y;
    float zoom = (float)cell / CLASSIC_CELL;
    return (PlatformerRules){
        .view = iv2(VIEW_COLUMNS * cell, VIEW_ROWS * cell),
        .body = iv2(cell, 2 * cell),
        .acceleration = zoom,
        .top_speed = 10 * zoom,
        .gravity = zoom,
        .top_fall = 10 * zoom,
        .jump_speed = 10 * zoom,
    };
}

// Menus share the view's pixels, so it must be neither too small for them nor too fine to read.
int platformer_shown_cell(const Map *level) {
    int cell = level->grid.cell.y;
    if (cell < CLASSIC_CELL) return cell * ((CLASSIC_CELL + cell - 1) / cell);
    return cell / ((cell + LARGEST_SHOWN - 1) / LARGEST_SHOWN);
}

Body platformer_body_at(const Map *level, const MapObject *object) {
    ivec2s size = platformer_rules(level).body;
    vec2s corner =
        v2(box_centre(object->box).x - (float)size.x / 2, object->box.max.y - (float)size.y);
    return (Body){v2_from(nearest_pixel(corner)), size};
}

bool platformer_accepts(const Map *level, Error *error) {
    ivec2s cell = level->grid.cell;
    if (!level_needs_squares(level, error) || !level_needs_object(level, "start", error))
        return false;
    if (int_min(cell.x, cell.y) < SMALLEST_CELL || int_max(cell.x, cell.y) > LARGEST_CELL)
        return node_fail(map_root(level), error, ERROR_LIMIT,
                         "the platformer needs cells of %d to %d pixels a side, not %dx%d",
                         SMALLEST_CELL, LARGEST_CELL, cell.x, cell.y);
    const MapObject *start = map_next_object(level, "start", NULL);
    Rect world = rect_grow(map_bounds(level), 4 * cell.y);
    ivec2s at = point_pixel((Point){box_centre(start->box).x, start->box.max.y});
    return rect_contains(world, at) ||
           node_fail(start->node, error, ERROR_DATA, "the start is outside the map");
}
