// What the forest makes of a map: its tiles are the ground, and its objects all that stands there.
#include "games/forest/state.h"

#include "play/level.h"

const LevelSpec forest_levels[] = {{"classic", "classic.tmx", .varies_with_seed = true}, {0}};

static bool stands_in_field(const Map *level, const char *type, Shape shape, Error *error) {
    for (const MapObject *object = NULL; (object = map_next_object(level, type, object));) {
        vec2s place = forest_place(shape, object);
        if (!glms_vec2_eqv(place, within_field(shape, place)))
            return node_fail(object->node, error, ERROR_DATA,
                             "the %s must be wholly within the top left %dx%d pixels", type,
                             forest_pixel(forest_rules.field).x,
                             forest_pixel(forest_rules.field).y);
    }
    return true;
}

bool forest_accepts(Map *level, Error *error) {
    return level_needs_squares(level, error) && level_needs_object(level, "start", error) &&
           level_needs_object(level, "monster", error) &&
           level_needs_object(level, "mushroom", error) &&
           stands_in_field(level, "start", forest_rules.hero, error) &&
           stands_in_field(level, "monster", forest_rules.monster, error) &&
           stands_in_field(level, "mushroom", forest_rules.mushroom, error) &&
           stands_in_field(level, "tree", forest_rules.tree, error);
}
