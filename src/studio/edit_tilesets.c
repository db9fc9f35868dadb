#include "studio/edit.h"

#include "base/containers.h"
#include "base/path.h"
#include "base/string.h"
#include "formats/source.h"
#include "map/fields.h"
#include "map/terrain.h"

#include <string.h>

bool is_supplied(const Map *map, const MapFile *file) {
    const char *own = map->files[0]->path;
    size_t folder = (size_t)(path_name(own) - own);
    return file && strncmp(file->path, own, folder) == 0 &&
           strncmp(file->path + folder, SUPPLIED_FOLDER, strlen(SUPPLIED_FOLDER)) == 0;
}

// Letter case does not count, since it does not on many disks.
static bool has_file(Map *map, const char *path) {
    Arena arena = {};
    const char *folded = source_fold(&arena, path);
    bool has = false;
    for (int i = 0; i < map->file_count; i++)
        has |= string_is(source_fold(&arena, map->files[i]->path), folded);
    arena_free(&arena);
    return has;
}

static bool has_room_for(const Map *map, const MapFile *image, Error *error) {
    int64_t pixels = (int64_t)image->image.width * image->image.height;
    for (int i = 0; i < map->file_count; i++)
        pixels += (int64_t)map->files[i]->image.width * map->files[i]->image.height;
    return (pixels <= MAX_PIXELS && map->file_count < MAX_FILES) ||
           error_set(error, ERROR_LIMIT,
                     "%s would take the map over the limit of %d files, or of %d pixels in them",
                     image->bytes.name, MAX_FILES, MAX_PIXELS);
}

static MapFile *new_image(Map *map, Asset picture, Error *error) {
    Arena *arena = &map->arena;
    const char *folder = path_folder(arena, map->files[0]->path);
    const char *name = path_safe_name(arena, picture.name);
    const char *path = arena_print(arena, "%s" SUPPLIED_FOLDER "%s", folder, name);
    for (int number = 2; has_file(map, path); number++)
        path = arena_print(arena, "%s" SUPPLIED_FOLDER "%d-%s", folder, number, name);
    MapFile *file = arena_new(arena, 1, sizeof *file);
    *file = (MapFile){path, path};
    file->bytes =
        (Asset){name, (uint8_t *)arena_copy(arena, picture.bytes, picture.size), picture.size};
    bool fits = image_measure(&file->image, &file->bytes, error) && has_room_for(map, file, error);
    return fits ? file : nullptr;
}

static void add_file(Map *map, MapFile *file) {
    arrput(map->files, file);
    map->file_count++;
}

Tile edit_first_tile(const Node *element) {
    return (Tile)field_int(element, "firstgid", (Range){1, 1, TILE_ID}, &(Error){});
}

// Tiled reads a layer with the tilesets that have come before it.
static const Node *add_element(Document *document) {
    const Map *map = &document->map;
    const Node *root = map_root(map);
    const Node *before = root->first;
    while (before && !node_is_layer(before))
        before = before->next;
    double first = 1;
    for (int i = 0; i < map->tileset_count; i++) {
        const Tileset *tileset = map->tilesets[i];
        int ids = tileset->count ? tileset->tiles[tileset->count - 1].id + 1 : 1;
        if (tileset->first) first = fmax(first, (double)tileset->first + ids);
    }
    EACH_CHILD (other, root, "tileset") // those added since the map was settled
        first =
            fmax(first, edit_first_tile(other) +
                            field_number(other, "tilecount", (Range){0, 0, MAX_TILES}, &(Error){}));
    const Node *element = edit_add(document, root, "tileset", before);
    edit_number(document, element, "firstgid", first);
    document_reach_tilesets(document);
    return element;
}

static const Node *add_tile(Document *document, const Node *tileset, int id) {
    const Node *tile = edit_add(document, tileset, "tile", node_child(tileset, "wangsets"));
    edit_number(document, tile, "id", id);
    return tile;
}

// Tiles of the cell's shape are meant to fill it. Others are tall or wide on purpose.
static void fit_to_cells(Document *document, const Node *tileset, ivec2s tile) {
    ivec2s cell = document->map.grid.cell;
    if (tile.x != cell.x && tile.x * cell.y == tile.y * cell.x)
        edit_attribute(document, tileset, "tilerendersize", "grid");
}

static void describe_sheet(Document *document, const Node *tileset, NewTileset sheet,
                           ivec2s count) {
    const char *name = path_stem(&document->map.arena, sheet.file.name);
    edit_attribute(document, tileset, "name", name);
    edit_number(document, tileset, "tilewidth", sheet.cuts.tile.x);
    edit_number(document, tileset, "tileheight", sheet.cuts.tile.y);
    if (sheet.cuts.spacing) edit_number(document, tileset, "spacing", sheet.cuts.spacing);
    if (sheet.cuts.margin) edit_number(document, tileset, "margin", sheet.cuts.margin);
    edit_number(document, tileset, "tilecount", count.x * count.y);
    edit_number(document, tileset, "columns", count.x);
    fit_to_cells(document, tileset, sheet.cuts.tile);
    if (sheet.use == USE_TERRAINS) edit_property(document, tileset, "blend", "bool", "true");
    for (int row = 0; sheet.use == USE_TEMPLATE && row < int_min(count.y, MAX_VARIANTS); row++) {
        const Node *tile = add_tile(document, tileset, row * count.x);
        edit_property(document, tile, "solid", "bool", "true");
        edit_property(document, tile, "template", nullptr, name);
    }
}

const Node *edit_add_tileset(Document *document, NewTileset sheet, Error *error) {
    MapFile *file = new_image(&document->map, sheet.file, error);
    if (!file) return nullptr;
    sheet.file.name = file->bytes.name;
    ivec2s count = cuts_count(sheet.cuts, iv2(file->image.width, file->image.height));
    bool is_template = sheet.use == USE_TEMPLATE;
    if (count.x < (is_template ? TEMPLATE_TILES : 1) || count.y < 1) {
        error_set(error, ERROR_DATA, "%s is %dx%d pixels, too small for %s of %dx%d",
                  file->bytes.name, file->image.width, file->image.height,
                  is_template ? "a row of five tiles" : "a tile", sheet.cuts.tile.x,
                  sheet.cuts.tile.y);
        return nullptr;
    }
    add_file(&document->map, file);
    const Node *tileset = add_element(document);
    Node *image = edit_add(document, tileset, "image", nullptr);
    image->link = file;
    edit_attribute(document, image, "source", file->path);
    edit_number(document, image, "width", file->image.width);
    edit_number(document, image, "height", file->image.height);
    describe_sheet(document, tileset, sheet, count);
    return tileset;
}

// Makes an element of the map's the definition of a tileset, and not a reference to one.
static void define(Document *document, const Node *element, const Node *definition) {
    for (const Attribute *each = definition->attributes; each; each = each->next)
        if (string_find_word(each->name, "version tiledversion firstgid") < 0)
            edit_attribute(document, element, each->name, each->value);
    for (const Node *child = definition->first; child; child = child->next)
        edit_insert(document, element, edit_copy(document, child), nullptr);
    document_reach_tilesets(document);
}

// A picture that several tiles are cut from is taken only once.
static MapFile *import_image(Map *map, const Node *image, Error *error) {
    Asset picture = image->link->bytes;
    for (int i = 0; i < map->file_count; i++) {
        Asset known = map->files[i]->bytes;
        if (known.size == picture.size && memcmp(known.bytes, picture.bytes, known.size) == 0 &&
            is_supplied(map, map->files[i]))
            return map->files[i];
    }
    picture.name = image->link->meant
                       ? path_name(image->link->path)
                       : arena_print(&map->arena, "tile.%s", field_text(image, "format", "png"));
    MapFile *file = new_image(map, picture, error);
    if (file) add_file(map, file);
    return file;
}

// Another map's node, with nothing left that points into that map.
static Node *import_node(Map *map, const Node *node, Error *error) {
    Arena *arena = &map->arena;
    Node *copy = arena_new(arena, 1, sizeof *copy);
    *copy = (Node){node->kind, map_root(map)->line, map->files[0],
                   node->name ? arena_text(arena, node->name) : nullptr,
                   node->text ? arena_text(arena, node->text) : nullptr};
    for (const Attribute *each = node->attributes; each; each = each->next)
        node_set(arena, copy, arena_text(arena, each->name), arena_text(arena, each->value));
    for (const Node *child = node->first; child && !error->kind; child = child->next)
        node_adopt(copy, import_node(map, child, error));
    if (node_is(node, "image") && node->link && (copy->link = import_image(map, node, error))) {
        node_remove_all(copy, "data");
        node_set(arena, copy, "source", copy->link->path);
    }
    return copy;
}

const Node *edit_import_tileset(Document *document, const Node *definition, Error *error) {
    definition = import_node(&document->map, definition, error);
    if (error->kind) return nullptr;
    const Node *tileset = add_element(document);
    define(document, tileset, definition);
    const Range side = {1, 1, IMAGE_MAX_SIDE};
    fit_to_cells(document, tileset,
                 iv2(field_int(tileset, "tilewidth", side, &(Error){}),
                     field_int(tileset, "tileheight", side, &(Error){})));
    // A collection's pictures are of any shape.
    if (!node_child(tileset, "image") && node_get(tileset, "tilerendersize"))
        edit_attribute(document, tileset, "fillmode", "preserve-aspect-fit");
    return tileset;
}

void edit_embed_tileset(Document *document, const Node *reference) {
    if (!reference->link) return;
    const Node *definition = reference->link->root;
    document_touch(document, reference)->link = nullptr;
    edit_attribute(document, reference, "source", nullptr);
    define(document, reference, definition);
}

// Only the map's own file is ever changed, so a tileset with a file of its own is taken in first.
const Node *edit_tile(Document *document, const TileKind *kind) {
    const Range any_id = {0, 0, TILE_ID};
    const Node *tileset = node_child(map_root(&document->map), "tileset");
    while (edit_first_tile(tileset) != kind->tileset->first)
        tileset = node_again(tileset);
    edit_embed_tileset(document, tileset);
    document_reach_tilesets(document);
    const Node *found = nullptr;
    EACH_CHILD (tile, tileset, "tile")
        if (field_int(tile, "id", any_id, &(Error){}) == kind->id) found = tile;
    return found ? found : add_tile(document, tileset, kind->id);
}
