#include "games/platformer/stage.h"

#include "map/fields.h"
#include "map/grid.h"
#include "play/level.h"

enum { SMALLEST_CELL = 4, LARGEST_CELL = 256, MOST_HEADROOM = 64 };

static bool check_cells(const Map *level, Error *error) {
    ivec2s cell = level->grid.cell;
    return (int_min(cell.x, cell.y) >= SMALLEST_CELL && int_max(cell.x, cell.y) <= LARGEST_CELL) ||
           node_fail(map_root(level), error, ERROR_LIMIT,
                     "the platformer needs cells of %d to %d pixels a side, not %dx%d",
                     SMALLEST_CELL, LARGEST_CELL, cell.x, cell.y);
}

static bool choose_rules(Stage *stage, const Map *level, Error *error) {
    stage->is_classic = property_choice(map_root(level), "rules", "campaign classic", error) == 1;
    stage->rules = rules_for(stage->is_classic, level->grid.cell.y);
    return !error->kind;
}

// The player is on the layer of the start.
static bool find_start(Stage *stage, const Map *level, Error *error) {
    const MapObject *start = stage->start = map_next_object(level, "start", nullptr);
    stage->foreground = level->layers;
    for (ptrdiff_t before = start - level->objects; before >= 0; stage->foreground++)
        before -= stage->foreground->object_count;
    ivec2s at = point_pixel((Point){box_centre(start->box).x, start->box.max.y});
    return rect_contains(rect_grow(stage->bounds, 4 * level->grid.cell.y), at) ||
           node_fail(start->node, error, ERROR_DATA, "the start is outside the map");
}

bool platformer_accepts(Map *level, Error *error) {
    Stage *stage = arena_new(&level->arena, 1, sizeof *stage);
    level->notes = stage;
    stage->bounds = map_bounds(level);
    Range cells = {0, 0, MOST_HEADROOM};
    stage->headroom =
        (int)(property_number(property_given(map_root(level), "headroom"), cells, error) *
              level->grid.cell.y);
    stage->wraps = node_is_marked(map_root(level), "wrap");
    return !error->kind && level_needs_squares(level, error) &&
           level_needs_object(level, "start", error) && check_cells(level, error) &&
           choose_rules(stage, level, error) &&
           level_tune(level, platformer_tunes, &stage->tune, error) &&
           find_start(stage, level, error) && stage_cast(stage, level, error);
}
