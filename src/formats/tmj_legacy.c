// Before Tiled 1.2, JSON kept properties and tiles in objects, with their types apart.
#include "formats/tmj.h"

#include "base/containers.h"

typedef struct {
    const char *key;
    Node *value;
} Index;

static bool is_object(const Node *node) {
    return node && node->kind == NODE_OBJECT;
}

static Index *index_members(const Node *object) {
    Index *index = nullptr;
    for (Node *member = is_object(object) ? object->first : nullptr; member; member = member->next)
        shput(index, member->name, member);
    return index;
}

static void list_properties(Arena *arena, Node *owner, Node *properties) {
    Index *types = index_members(json_member(owner, "propertytypes"));
    Node values = *properties;
    *properties = (Node){NODE_ARRAY, values.line, values.file, values.name, .next = values.next};
    for (const Node *value = values.first; value; value = value->next) {
        Node *property = json_add(arena, properties, nullptr, NODE_OBJECT, nullptr);
        json_add(arena, property, "name", NODE_STRING, value->name);
        json_add_copy(arena, property, "type", shget(types, value->name));
        json_add_copy(arena, property, "value", value);
    }
    shfree(types);
    node_remove_all(owner, "propertytypes");
}

// Moves each member of the tileset's `from` into the tile of that id, as its `key`.
static void hand_to_tiles(Arena *arena, Node *tileset, const char *from, const char *key) {
    const Node *all = json_member(tileset, from);
    if (!is_object(all)) return;
    Node *tiles = json_member(tileset, "tiles");
    if (!tiles) tiles = json_add(arena, tileset, "tiles", NODE_OBJECT, nullptr);
    if (!is_object(tiles)) return;
    Index *index = index_members(tiles);
    for (const Node *member = all->first; member; member = member->next) {
        Node *tile = shget(index, member->name);
        if (!tile) tile = json_add(arena, tiles, member->name, NODE_OBJECT, nullptr);
        if (is_object(tile)) json_add_copy(arena, tile, key, member);
    }
    shfree(index);
    node_remove_all(tileset, from);
}

void tmj_modernise(Arena *arena, Node *object) {
    Node *properties = json_member(object, "properties");
    if (is_object(properties)) list_properties(arena, object, properties);
    hand_to_tiles(arena, object, "tileproperties", "properties");
    hand_to_tiles(arena, object, "tilepropertytypes", "propertytypes");
    Node *tiles = json_member(object, "tiles");
    if (!is_object(tiles) || !json_member(object, "tilewidth")) return;
    tiles->kind = NODE_ARRAY;
    for (Node *tile = tiles->first; tile; tile = tile->next)
        if (is_object(tile)) json_add(arena, tile, "id", NODE_STRING, tile->name);
}
