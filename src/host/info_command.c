#include "host/arguments.h"

#include "formats/syntax.h"
#include "host/level_file.h"
#include "map/fields.h"

#include <stdio.h>

static void print_help() {
    fputs("info FILE\n"
          "Describes a Tiled map, a zip of them or a level set, as JSON. \"levels\" is how many\n"
          "the file holds, and the rest is about the first, or the Nth if you write FILE#N.\n",
          stdout);
}

typedef struct {
    Arena *arena;
    Node *node;
} Json;

static Json add_group(Json parent, const char *key, NodeKind kind) {
    return (Json){parent.arena, json_add(parent.arena, parent.node, key, kind, nullptr)};
}

static void add_text(Json parent, const char *key, const char *text) {
    json_add(parent.arena, parent.node, key, text ? NODE_STRING : NODE_BARE, text ? text : "null");
}

static void add_number(Json parent, const char *key, int number) {
    json_add(parent.arena, parent.node, key, NODE_BARE, arena_print(parent.arena, "%d", number));
}

static void add_flag(Json parent, const char *key, bool flag) {
    json_add(parent.arena, parent.node, key, NODE_BARE, flag ? "true" : "false");
}

static int count_tiles(const Cells *cells) {
    int count = 0;
    for (int i = 0; i < cells->area.width * cells->area.height; i++)
        count += (cells->tiles[i] & TILE_ID) != 0;
    return count;
}

static void add_layer(Json list, const Layer *layer) {
    static const char *const kinds[] = {"tiles", "objects", "image"};
    Json json = add_group(list, nullptr, NODE_OBJECT);
    add_text(json, "name", field_text(layer->node, "name", ""));
    add_text(json, "kind", kinds[layer->kind]);
    add_flag(json, "visible", layer->visible);
    if (layer->kind == LAYER_TILES) add_number(json, "tiles", count_tiles(&layer->cells));
    if (layer->kind == LAYER_OBJECTS) add_number(json, "objects", layer->object_count);
}

static void add_map(Json json, const Map *map) {
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    add_text(json, "game", property_text(property_find(map_root(map), "game")));
    add_text(json, "title", property_text(property_find(map_root(map), "title")));
    add_text(json, "author", property_text(property_find(map_root(map), "author")));
    add_text(json, "orientation", orientations[map->grid.orientation]);
    add_flag(json, "infinite", map->infinite);
    add_number(json, "width", map->area.width);
    add_number(json, "height", map->area.height);
    add_number(json, "tilewidth", map->grid.cell.x);
    add_number(json, "tileheight", map->grid.cell.y);
    Json layers = add_group(json, "layers", NODE_ARRAY);
    for (int i = 0; i < map->layer_count; i++)
        add_layer(layers, &map->layers[i]);
    Json tilesets = add_group(json, "tilesets", NODE_ARRAY);
    for (int i = 0; i < map->tileset_count; i++) {
        Json tileset = add_group(tilesets, nullptr, NODE_OBJECT);
        add_text(tileset, "name", field_text(map->tilesets[i]->node, "name", ""));
        add_number(tileset, "tiles", map->tilesets[i]->count);
    }
    Json files = add_group(json, "files", NODE_ARRAY);
    for (int i = 0; i < map->file_count; i++)
        if (map->files[i]->meant) add_text(files, nullptr, map->files[i]->path);
}

static void print_info(LevelFile *file) {
    Json json = {&file->zip.arena, &(Node){NODE_OBJECT}};
    add_number(json, "levels", file->level_count);
    Json names = add_group(json, "names", NODE_ARRAY);
    for (int i = 0; i < file->level_count; i++)
        add_text(names, nullptr, file->levels[i].name);
    add_map(json, &file->map);
    Buffer text = {};
    json_write(json.node, &text);
    fputs(text.bytes, stdout);
    buffer_free(&text);
}

static bool info(const Flag *, const char *const *operands, Error *error) {
    LevelFile file;
    bool opened = level_file_open(&file, operands[0], true, error);
    if (opened) print_info(&file);
    level_file_close(&file);
    return opened;
}

static const struct option options[] = {{"help", no_argument, nullptr, 'h'}, {}};

const CommandSpec info_command = {
    "info", "describe a map, as JSON", options, {"file to describe"}, print_help, info};
