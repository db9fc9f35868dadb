#include "play/level.h"

#include "map/autotile.h"
#include "map/breakage.h"
#include "map/fields.h"

#include <strings.h>

const Game *level_game(const Map *level, const Game *const *games, Error *error) {
    const Node *property = property_given(map_root(level), "game");
    for (int i = 0; property && games[i]; i++)
        if (strcasecmp(games[i]->name, property_text(property)) == 0) return games[i];
    if (property)
        node_fail(property, error, ERROR_DATA, "there is no game \"%.80s\"",
                  property_text(property));
    else node_fail(map_root(level), error, ERROR_DATA, "the map does not name its game");
    error_append(error, "; set the map's custom property \"game\" to one of:");
    for (int i = 0; games[i]; i++)
        error_append(error, " %s", games[i]->name);
    return NULL;
}

bool level_study(Map *level, const Game *game, Error *error) {
    breakage_index(level);
    return game->accepts(level, error);
}

bool level_prepare(Map *level, const Game *game, Error *error) {
    *error = (Error){0};
    const Node *property = property_given(map_root(level), "game");
    if (property && strcasecmp(property_text(property), game->name) != 0)
        return node_fail(property, error, ERROR_DATA, "the level is for \"%.80s\", not for %s",
                         property_text(property), game->name);
    return map_load_art(level, error) && autotile_map(level, error) &&
           level_study(level, game, error);
}

bool level_needs_object(const Map *level, const char *type, Error *error) {
    return map_next_object(level, type, NULL) ||
           node_fail(map_root(level), error, ERROR_DATA,
                     "the level has no %s; add an object whose class (or type) is \"%s\"", type,
                     type);
}

bool level_needs_squares(const Map *level, Error *error) {
    return level->grid.orientation == ORTHOGONAL ||
           node_fail(map_root(level), error, ERROR_DATA,
                     "this game needs an orthogonal map, and this one is %.40s",
                     node_get(map_root(level), "orientation"));
}
