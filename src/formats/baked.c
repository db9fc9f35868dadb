#include "formats/baked.h"

#include "base/bytes.h"
#include "base/containers.h"

// What follows an element's attributes, in any order, up to END.
typedef enum { END, CHILD, TEXT, LINK, CELLS } Item;

// The linker would cut the data in two at each run of zeros.
enum { NOT_ZERO = 0x7f };

static void bake_cells(const Cells *cells, Buffer *baked) {
    bytes_put_number(baked, CELLS);
    buffer_add(baked, &cells->area, sizeof cells->area);
    for (int i = 0; i < cells->area.width * cells->area.height; i++)
        bytes_put_number(baked, cells->tiles[i] ^ NOT_ZERO);
}

static void bake_link(const Map *map, const MapFile *link, Buffer *baked) {
    uint64_t index = 0;
    while (map->files[index] != link)
        index++;
    bytes_put_number(baked, LINK);
    bytes_put_number(baked, index);
}

static void bake_node(const Map *map, const Node *node, Buffer *baked) {
    bytes_put_text(baked, node->name);
    for (const Attribute *each = node->attributes; each; each = each->next) {
        bytes_put_text(baked, each->name);
        bytes_put_text(baked, each->value);
    }
    bytes_put_text(baked, "");
    if (node->text) {
        bytes_put_number(baked, TEXT);
        bytes_put_text(baked, node->text);
    }
    if (node->link) bake_link(map, node->link, baked);
    if (node->cells) bake_cells(node->cells, baked);
    for (const Node *child = node->first; child; child = child->next) {
        if (child->kind != NODE_ELEMENT || node_is(child, "data")) continue;
        bytes_put_number(baked, CHILD);
        bake_node(map, child, baked);
    }
    bytes_put_number(baked, END);
}

void map_bake(const Map *map, Buffer *baked) {
    bytes_put_number(baked, (uint64_t)map->file_count);
    for (int i = 0; i < map->file_count; i++) {
        const MapFile *file = map->files[i];
        bytes_put_text(baked, file->path);
        bytes_put_number(baked, file->root != nullptr);
        if (file->root) bake_node(map, file->root, baked);
    }
}

static uint32_t next(Bytes *bytes) {
    return (uint32_t)bytes_number(bytes, UINT32_MAX);
}

static Cells *unbake_cells(Arena *arena, Bytes *bytes) {
    Cells *cells = arena_new(arena, 1, sizeof *cells);
    memcpy(&cells->area, bytes_take(bytes, sizeof cells->area), sizeof cells->area);
    int count = cells->area.width * cells->area.height;
    cells->tiles = arena_new(arena, (size_t)count, sizeof(Tile));
    for (int i = 0; i < count; i++)
        cells->tiles[i] = next(bytes) ^ NOT_ZERO;
    return cells;
}

static Node *unbake_node(Map *map, Node *parent, Bytes *bytes) {
    Node *node = node_add(&map->arena, parent, bytes_text(bytes));
    for (const char *name = nullptr; *(name = bytes_text(bytes));)
        node_set(&map->arena, node, name, bytes_text(bytes));
    for (uint32_t item = END; (item = next(bytes)) != END;)
        if (item == CHILD) unbake_node(map, node, bytes);
        else if (item == TEXT) node->text = bytes_text(bytes);
        else if (item == LINK) node->link = map->files[next(bytes)];
        else node->cells = unbake_cells(&map->arena, bytes);
    return node;
}

bool map_unbake(Map *map, const Asset *assets, const char *name, Error *error) {
    const Asset *baked = asset_find(assets, name);
    Bytes bytes = bytes_in(baked->bytes, baked->size);
    *error = (Error){};
    *map = (Map){.file_count = (int)next(&bytes)};
    for (int i = 0; i < map->file_count; i++)
        arrput(map->files, arena_new(&map->arena, 1, sizeof(MapFile)));
    for (int i = 0; i < map->file_count; i++) {
        MapFile *file = map->files[i];
        file->path = bytes_text(&bytes);
        if (next(&bytes)) file->root = unbake_node(map, &(Node){.file = file}, &bytes);
        else {
            file->bytes = *asset_find(assets, file->path);
            image_measure(&file->image, &file->bytes, error);
        }
    }
    return map_interpret(map, error);
}
