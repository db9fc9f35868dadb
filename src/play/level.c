#include "play/level.h"

#include "base/busy.h"
#include "base/hash.h"
#include "formats/baked.h"
#include "formats/bundle.h"
#include "map/autotile.h"
#include "map/breakage.h"
#include "map/fields.h"

#include <strings.h>

bool level_open_asset(Map *level, const Game *game, const char *file, Error *error) {
    if (!HAS(READERS)) return map_unbake(level, game->assets, file, error);
    Bundle assets = bundle_new();
    bundle_add_assets(&assets, game->assets);
    bool opened = map_open(level, &assets.source, file, error);
    bundle_free(&assets);
    return opened;
}

const Game *level_game(const Map *level, const Game *const *games, Error *error) {
    const Node *property = property_given(map_root(level), "game");
    if (!property && !games[1]) return games[0];
    for (int i = 0; property && games[i]; i++)
        if (strcasecmp(games[i]->name, property_text(property)) == 0) return games[i];
    if (property)
        node_fail(property, error, ERROR_DATA, "there is no game \"%.80s\"",
                  property_text(property));
    else node_fail(map_root(level), error, ERROR_DATA, "the map does not name its game");
    error_append(error, "; set the map's custom property \"game\" to one of:");
    for (int i = 0; games[i]; i++)
        error_append(error, " %s", games[i]->name);
    return nullptr;
}

bool level_study(Map *level, const Game *game, Error *error) {
    for (int i = 0; HAS(READERS) && i < MAX_NEEDS && game->needs[i]; i++)
        if (!level_needs_object(level, game->needs[i], error)) return false;
    breakage_index(level);
    return !game->accepts || game->accepts(level, error);
}

bool level_prepare(Map *level, const Game *game, Error *error) {
    *error = (Error){};
    const Node *property = HAS(READERS) ? property_given(map_root(level), "game") : nullptr;
    if (property && strcasecmp(property_text(property), game->name) != 0)
        return node_fail(property, error, ERROR_DATA, "the level is for \"%.80s\", not for %s",
                         property_text(property), game->name);
    busy_with("Setting up the level", 0, (int64_t)level->area.width * level->area.height);
    if (!map_dress(level, error)) return false;
    autotile_map(level);
    return level_study(level, game, error);
}

bool level_needs_object(const Map *level, const char *type, Error *error) {
    return map_next_object(level, type, nullptr) ||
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

bool level_tune(const Map *level, const Tune *tunes, const Tune **tune, Error *error) {
    const Node *property = property_given(map_root(level), "tune");
    *tune = property ? nullptr : tunes;
    if (!property) return true;
    const char *name = property_text(property);
    for (const Tune *known = tunes; known->name; known++)
        if (strcasecmp(known->name, name) == 0) *tune = known;
    if (*tune || strcasecmp(name, "none") == 0) return true;
    node_fail(property, error, ERROR_DATA, "there is no tune \"%.80s\"; try none", name);
    for (const Tune *known = tunes; known->name; known++)
        error_append(error, ", %s", known->name);
    return false;
}

uint32_t level_hash(const Map *level) {
    uint32_t hash = 0;
    for (const Layer *layer = level->layers; layer < level->layers + level->layer_count; layer++) {
        size_t count = (size_t)layer->cells.area.width * (size_t)layer->cells.area.height;
        hash = hash_number(hash) ^ hash_bytes(layer->cells.tiles, count * sizeof(Tile));
    }
    for (int i = 0; i < level->object_count; i++)
        hash = hash_number(hash) ^ hash_bytes(&level->objects[i].box, sizeof(Box));
    return hash;
}
