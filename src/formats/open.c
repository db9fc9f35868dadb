#include "formats/open.h"

#include "base/containers.h"
#include "base/path.h"
#include "base/string.h"
#include "formats/base64.h"
#include "formats/cells.h"
#include "formats/tmj.h"
#include "map/fields.h"

enum { MISSING_LISTED = 8, LONGEST_PATH = 1024 };

typedef struct {
    const char *key;
    MapFile *value; // nullptr if it is missing
} FileIndex;

typedef struct {
    Map *map;
    Arena *arena;
    const Source *source;
    Error *error;
    FileIndex *by_reference, *by_path;
    Error missing;
    int missing_count, parts;
    int64_t bytes, pixels;
} Opening;

const char *link_attribute(const Node *node) {
    if (node_is(node, "tileset") || node_is(node, "image")) return "source";
    return node_is(node, "object") ? "template" : nullptr;
}

static bool parse(Parsing parsing, const Buffer *text) {
    MapFile *file = parsing.file;
    if (!syntax_read(parsing, text)) return false;
    if (file->is_json) file->root = tmj_read(parsing.arena, file->root, parsing.error);
    return file->root;
}

static bool take_image(Opening *opening, MapFile *file, const Buffer *bytes) {
    file->bytes = (Asset){
        file->path, (uint8_t *)arena_copy(opening->arena, bytes->bytes, bytes->size), bytes->size};
    if (!image_measure(&file->image, &file->bytes, opening->error)) return false;
    int most = map_limit(MAX_PIXELS, opening->map->is_from_link);
    return (opening->pixels += (int64_t)file->image.width * file->image.height) <= most ||
           error_set(opening->error, ERROR_LIMIT,
                     "%s: the images are over the limit of %d pixels together", file->path, most);
}

static MapFile *add_file(Opening *opening, const char *path, const char *meant) {
    MapFile *file = arena_new(opening->arena, 1, sizeof *file);
    *file = (MapFile){path, meant};
    arrput(opening->map->files, file);
    opening->map->file_count++;
    return file;
}

static MapFile *load(Opening *opening, const char *path, const char *meant, bool is_image) {
    MapFile *file = add_file(opening, path, meant);
    shput(opening->by_path, path, file);
    Buffer bytes = {};
    if (opening->source->read(opening->source, path, &bytes, opening->error)) {
        if ((opening->bytes += (int64_t)bytes.size) > (int64_t)MAX_TOTAL_MB << 20)
            source_over_total(path, opening->error);
        else if (is_image) take_image(opening, file, &bytes);
        else
            parse((Parsing){opening->arena, file, opening->error, &opening->parts,
                            opening->map->is_from_link},
                  &bytes);
    }
    buffer_free(&bytes);
    return file;
}

static bool check_role(const MapFile *file, const char *role, Error *error) {
    const char *is = file->root ? file->root->name : "image";
    if (error->kind || string_is(is, role)) return !error->kind;
    return error_set(error, ERROR_DATA, "%s: is not a %s; it holds <%.40s>", file->path,
                     string_is(role, "image") ? "picture" : role, is);
}

static const char *role_of(const Node *reference) {
    return node_is(reference, "object") ? "template" : reference->name;
}

static void note_missing(Opening *opening, const Node *node, const char *path) {
    if (++opening->missing_count > MISSING_LISTED) return;
    error_append(&opening->missing, "%s%s:%d: the %s %s is missing",
                 opening->missing_count > 1 ? "\n" : "", node->file->path, node->line,
                 role_of(node), path);
}

// Among files that have lost their folders, one tiles.png must not stand in for two.
static bool is_another_file(Arena *arena, const MapFile *file, const char *meant) {
    return !path_is_absolute(meant) && !path_is_absolute(file->meant) &&
           !string_is(source_fold(arena, meant), source_fold(arena, file->meant));
}

static MapFile *find_and_load(Opening *opening, const Node *node, const char *reference) {
    Arena *arena = opening->arena;
    const char *beside = path_folder(arena, node->file->path);
    const char *meant = path_join(arena, path_folder(arena, node->file->meant), reference);
    Error doubt = {};
    const char *path = opening->source->find(opening->source, arena, beside, reference, &doubt);
    MapFile *file = path ? shget(opening->by_path, path) : nullptr;
    if (doubt.kind) node_fail(node, opening->error, doubt.kind, "%s", doubt.message);
    else if (!path) note_missing(opening, node, meant);
    else if (!file) return load(opening, path, meant, node_is(node, "image"));
    else if (opening->source->loses_folders && is_another_file(arena, file, meant))
        node_fail(node, opening->error, ERROR_DATA,
                  "%s could be either %s or %s; add the folder that holds them both", path,
                  file->meant, meant);
    return file;
}

static void link_file(Opening *opening, Node *node, const char *reference) {
    Error *error = opening->error;
    if (strncmp(reference, ":/", 2) == 0 || strncmp(reference, "qrc:", 4) == 0)
        node_fail(node, error, ERROR_DATA, "%.200s is part of Tiled itself, and is not a file",
                  reference);
    else if (path_is_url(reference))
        node_fail(node, error, ERROR_DATA,
                  "the %s %.200s is an address, and only files are read; save it beside the map",
                  role_of(node), reference);
    else if (strlen(reference) > LONGEST_PATH)
        node_fail(node, error, ERROR_LIMIT, "a path is over the limit of %d bytes", LONGEST_PATH);
    if (error->kind) return;
    const char *key = arena_print(opening->arena, "%p %s", (const void *)node->file, reference);
    if (shgeti(opening->by_reference, key) < 0) {
        MapFile *file = find_and_load(opening, node, reference);
        shput(opening->by_reference, key, file);
    }
    node->link = shget(opening->by_reference, key);
    if (node->link) check_role(node->link, role_of(node), error);
    if (opening->map->file_count + opening->missing_count > MAX_FILES)
        node_fail(node, error, ERROR_LIMIT, "the map names over the limit of %d files", MAX_FILES);
}

// JSON has no element for an embedded image, and spells it as a data: address.
static void embed_data_address(Arena *arena, Node *image) {
    const char *source = field_text(image, "source", "");
    const char *code = strstr(source, ";base64,");
    const char *format = source + strcspn(source, "/") + 1;
    if (strncmp(source, "data:image/", strlen("data:image/")) != 0 || !code) return;
    node_set(arena, image, "source", nullptr);
    node_set(arena, image, "format", arena_copy(arena, format, (size_t)(code - format)));
    node_remove_all(image, "data");
    node_add(arena, image, "data")->text = code + strlen(";base64,");
}

static void link_embedded_image(Opening *opening, Node *image, Node *data) {
    node_set(opening->arena, data, "encoding", "base64"); // the only one that an image can have
    Buffer bytes = {};
    base64_decode(data->text ? data->text : "", &bytes);
    const char *label = arena_print(opening->arena, "%s:%d", image->file->path, image->line);
    image->link = add_file(opening, label, nullptr);
    take_image(opening, image->link, &bytes);
    buffer_free(&bytes);
}

// Before Tiled 0.15, an image layer's offset was its x and y. It still is, in TMX with no offsetx.
static void settle_offset(Arena *arena, Node *layer) {
    const char *x = field_text(layer, "x", "0");
    const char *y = field_text(layer, "y", "0");
    bool is_plain = string_is(x, "0") && string_is(y, "0") && !node_get(layer, "offsety");
    if (is_plain || node_get(layer, "offsetx")) return;
    node_set(arena, layer, "offsetx", layer->file->is_json ? "0" : x);
    if (layer->file->is_json) return;
    node_set(arena, layer, "offsety", y);
    node_set(arena, layer, "x", nullptr);
    node_set(arena, layer, "y", nullptr);
}

// Goes only where Tiled looks, so that an element we do not know never has a file read.
static void link_files(Opening *opening, Node *node) {
    if (node_is(node, "imagelayer")) settle_offset(opening->arena, node);
    if (node_is(node, "image")) embed_data_address(opening->arena, node);
    const char *attribute = link_attribute(node);
    const char *reference = attribute ? field_text(node, attribute, nullptr) : nullptr;
    if (reference) link_file(opening, node, reference);
    else if (node_is(node, "image") && node_child(node, "data"))
        link_embedded_image(opening, node, node_child(node, "data"));
    for (Node *child = node->first; child && !opening->error->kind; child = child->next)
        if (link_attribute(child) || node_is_layer(child) || node_is(child, "tile"))
            link_files(opening, child);
}

static bool gather(Opening *opening, const char *path) {
    Map *map = opening->map;
    Error *error = opening->error;
    if (!check_role(load(opening, path, path, false), "map", error)) return false;
    for (int i = 0; i < map->file_count && !error->kind; i++)
        if (map->files[i]->root) link_files(opening, map->files[i]->root);
    if (error->kind || !opening->missing_count) return !error->kind;
    error_set(error, ERROR_MISSING, "%s", opening->missing.message);
    if (opening->missing_count > MISSING_LISTED)
        error_append(error, "\nand %d more", opening->missing_count - MISSING_LISTED);
    return false;
}

bool map_open(Map *map, const Source *source, const char *path, Error *error) {
    *map = (Map){.is_from_link = source->is_link};
    *error = (Error){};
    Opening opening = {map, &map->arena, source, error};
    bool opened = gather(&opening, arena_text(&map->arena, path)) && cells_read(map, error) &&
                  map_interpret(map, error);
    shfree(opening.by_reference);
    shfree(opening.by_path);
    if (!opened) map_free(map);
    return opened;
}

bool file_may_be_a_map(const Source *source, const char *path) {
    Arena arena = {};
    Buffer text = {};
    Error error = {};
    MapFile file = {path};
    bool may_be = !source->read(source, path, &text, &error);
    if (!may_be && parse((Parsing){&arena, &file, &error, &(int){}}, &text))
        may_be = node_is(file.root, "map");
    else if (!may_be) may_be = strstr(text.bytes, "\"layers\"") || strstr(text.bytes, "<map ");
    buffer_free(&text);
    arena_free(&arena);
    return may_be;
}
