// Finds the tiles and objects that have a role.
#include "games/explore/island.h"

#include "base/containers.h"
#include "map/fields.h"
#include "map/grid.h"

#include <stdlib.h>

static const struct {
    const char *word, *name;
    int most;
} roles[ROLE_COUNT] = {
    [ROLE_START] = {"start", "Start", INT32_MAX},
    [ROLE_BOAT] = {"boat", "Boat", MAX_BOATS},
    [ROLE_TREASURE] = {"treasure", "Treasure", 1},
    [ROLE_FIND] = {"find", "Find", MAX_FINDS},
    [ROLE_CHEST] = {"chest", "Chest", MAX_CHESTS},
    [ROLE_SIGN] = {"sign", "Sign", MAX_OF_A_ROLE},
    [ROLE_VILLAGER] = {"villager", "Villager", MAX_OF_A_ROLE},
    [ROLE_ANIMAL] = {"animal", "Animal", MAX_OF_A_ROLE},
};

Role tile_role(const TileKind *kind) {
    for (Role role = ROLE_START; kind && kind->node && role < ROLE_COUNT; role++)
        if (node_is_marked(kind->node, roles[role].word)) return role;
    return ROLE_NONE;
}

Role object_role(const MapObject *object) {
    for (Role role = ROLE_START; role < ROLE_COUNT; role++)
        if (object_is(object, roles[role].word)) return role;
    return tile_role(object->tile);
}

const char *thing_text(const Thing *thing, const char *name, const char *fallback) {
    const Node *tile = thing->kind ? thing->kind->node : nullptr;
    const char *text = property_text(thing->object ? object_property(thing->object, name)
                                                   : property_find(tile, name));
    return text && *text ? text : fallback;
}

const char *thing_name(const Thing *thing) {
    return thing->object && *thing->object->name
               ? thing->object->name
               : thing_text(thing, "name", roles[thing->role].name);
}

// Of two that would stand in one cell, or of two starts, the first is kept.
static void add(Island *island, Thing thing, const Node *node, Error *error) {
    if (!thing.role || error->kind || !rect_contains(island->area, thing.cell)) return;
    Cell *cell = &island->cells[island_index(island, thing.cell)];
    bool stands = thing.role >= ROLE_TREASURE;
    if (stands && cell->has_thing) return;
    thing.number = island->counts[thing.role]++;
    if (thing.number == roles[thing.role].most) {
        node_fail(node, error, ERROR_LIMIT,
                  "the %s at cell (%d, %d) is one too many; remove it, as a level may have only %d",
                  roles[thing.role].word, thing.cell.x, thing.cell.y, thing.number);
        return;
    }
    if (thing.role == ROLE_START && !thing.number) island->start = thing;
    if (thing.role == ROLE_BOAT) island->boats[thing.number] = thing;
    if (thing.role == ROLE_TREASURE) island->treasure = thing;
    if (thing.role == ROLE_FIND) island->finds[thing.number] = thing;
    if (!stands) return;
    cell->has_thing = true;
    arrput(island->things, thing);
}

static void add_objects(Island *island, const Map *level, Error *error) {
    for (int i = 0; i < level->object_count; i++) {
        const MapObject *object = &level->objects[i];
        vec2s middle = box_centre(object->box);
        ivec2s cell = grid_cell_under(&level->grid, (Point){middle.x, middle.y});
        add(island, (Thing){object_role(object), 0, cell, object->tile, object->flips, object},
            object->node, error);
    }
}

static void add_tiles(Island *island, Map *level, Error *error) {
    uint8_t *tile_roles = arena_new(&level->arena, level->kind_count, 1);
    for (Tile tile = 0; tile < level->kind_count; tile++)
        tile_roles[tile] = (uint8_t)tile_role(level->kinds[tile]);
    for (int i = level->layer_count - 1; i >= 0; i--) {
        const Layer *layer = &level->layers[i];
        Rect area = layer->cells.area;
        for (int at = 0; at < area.width * area.height; at++) {
            Tile tile = layer->cells.tiles[at];
            if (!(tile & TILE_ID) || !tile_roles[tile & TILE_ID]) continue;
            ivec2s cell = iv2(area.x + at % area.width, area.y + at / area.width);
            add(island,
                (Thing){tile_roles[tile & TILE_ID], 0, cell, map_kind(level, tile),
                        tile & ~TILE_ID},
                layer->node, error);
        }
    }
}

static int compare_cells(const void *a, const void *b) {
    ivec2s first = ((const Thing *)a)->cell;
    ivec2s second = ((const Thing *)b)->cell;
    return first.y == second.y ? first.x - second.x : first.y - second.y;
}

const Thing *island_thing_at(const Island *island, ivec2s cell) {
    if (!island_cell(island, cell).has_thing) return nullptr;
    return bsearch(&(Thing){.cell = cell}, island->things, (size_t)island->thing_count,
                   sizeof(Thing), compare_cells);
}

static ivec2s nearest_free_cell(const Island *island, ivec2s from) {
    for (int reach = 0; reach < island->area.width + island->area.height; reach++)
        for (int across = -reach; across <= reach; across++)
            for (int sign = 1; sign >= -1; sign -= 2) {
                ivec2s cell = iv2(from.x + across, from.y + sign * (reach - abs(across)));
                if (!cell_blocks(island_cell(island, cell))) return cell;
            }
    return from;
}

// A start in a wall steps out of it, and one on water is given a boat.
static void settle_start(Island *island) {
    ivec2s cell = island->start.cell = nearest_free_cell(island, island->start.cell);
    int *count = &island->counts[ROLE_BOAT];
    for (int i = 0; i < *count; i++)
        if (iv2_equals(island->boats[i].cell, cell)) return;
    if (island_cell(island, cell).ground == GROUND_WATER)
        island->boats[(*count)++] = (Thing){ROLE_BOAT, .cell = cell};
}

static bool needs(const Island *island, const Map *level, Role role, Error *error) {
    return island->counts[role] ||
           node_fail(map_root(level), error, ERROR_DATA,
                     "the level has no %s; put a tile or an object whose class (or type) is \"%s\" "
                     "within the map",
                     roles[role].word, roles[role].word);
}

bool island_gather_things(Island *island, Map *level, Error *error) {
    add_objects(island, level, error);
    add_tiles(island, level, error);
    Thing *loose = island->things;
    bool is_fit = !error->kind && needs(island, level, ROLE_START, error) &&
                  needs(island, level, ROLE_TREASURE, error);
    if (is_fit) {
        island->thing_count = (int)arrlen(loose);
        qsort(loose, arrlenu(loose), sizeof(Thing), compare_cells);
        island->things = (void *)arena_copy(&level->arena, loose, arrlenu(loose) * sizeof(Thing));
        settle_start(island);
    }
    arrfree(loose);
    return is_fit;
}
