#include "formats/save.h"

#include "base/containers.h"
#include "base/file.h"
#include "base/path.h"
#include "base/string.h"
#include "formats/cells.h"
#include "formats/open.h"
#include "formats/tmj.h"
#include "map/fields.h"

#include <string.h>

// A file is saved from a copy of its tree, so that the map itself is never touched.
typedef struct {
    Arena arena;
    const Map *map;
    Destination destination;
    const char *new_folder;
    Error *error;
} Saving;

// The attribute of a path that we never follow, but must keep right.
static const char *loose_path_attribute(const Node *node) {
    if (node_is(node, "export")) return "target";
    bool has_value = node_is(node, "property") || node_is(node, "item");
    return has_value && string_is(node_get(node, "type"), "file") ? "value" : nullptr;
}

static void move_paths(Saving *saving, Node *node) {
    Arena *arena = &saving->arena;
    const char *attribute = node->link ? link_attribute(node) : loose_path_attribute(node);
    const char *path = attribute ? field_text(node, attribute, nullptr) : nullptr;
    if (!path) return;
    const char *old_folder =
        path_folder(arena, path_join(arena, saving->destination.base, node->file->path));
    if (node->link) path = path_join(arena, saving->destination.base, node->link->path);
    else if (saving->destination.keeps_loose_paths || path_is_absolute(path) || path_is_url(path) ||
             string_is(old_folder, saving->new_folder))
        return;
    else path = path_join(arena, old_folder, path);
    path = path_relative(arena, saving->new_folder, path);
    if (!string_is_utf8(path))
        node_fail(node, saving->error, ERROR_FILE, "the path %s cannot be saved: it is not UTF-8",
                  path);
    node_set(arena, node, attribute, path);
}

static const char *without_blanks(Arena *arena, const char *text) {
    char *bare = arena_text(arena, text);
    char *to = bare;
    for (; *text; text++)
        if ((unsigned char)*text > ' ') *to++ = *text;
    *to = '\0';
    return bare;
}

// JSON also says where a layer's chunks lie, which programs other than Tiled rely on.
static void describe_chunks(Saving *saving, Node *layer) {
    Arena *arena = &saving->arena;
    node_set(arena, layer, "startx", nullptr);
    node_set(arena, layer, "starty", nullptr);
    if (!saving->destination.as_json || !node_child(node_child(layer, "data"), "chunk")) return;
    Rect area = {};
    EACH_CHILD (chunk, node_child(layer, "data"), "chunk")
        area = rect_union(area, cells_block(layer, chunk, &(Error){}));
    node_set_int(arena, layer, "startx", area.x);
    node_set_int(arena, layer, "starty", area.y);
    node_set_int(arena, layer, "width", area.width);
    node_set_int(arena, layer, "height", area.height);
}

static void finish_element(Saving *saving, Node *node) {
    Arena *arena = &saving->arena;
    move_paths(saving, node);
    if (node_is_layer(node)) { // Tiled hides a JSON layer that lacks these
        node_set(arena, node, "visible", field_text(node, "visible", "1"));
        node_set(arena, node, "opacity", field_text(node, "opacity", "1"));
    }
    if (node->cells && saving->destination.omits && saving->destination.omits(saving->map, node)) {
        Node *data = node_child(node, "data");
        if (data) node_remove_all(data, "chunk");
        if (data) data->text = nullptr;
    } else if (node->cells) {
        cells_write(arena, node, saving->map->infinite);
        describe_chunks(saving, node);
    }
    // Other programs choose how to read JSON by its version, and we write properties as 1.2 does.
    const char *version = node_get(node, "version");
    if (saving->destination.as_json && (node_is(node, "map") || node_is(node, "tileset")) &&
        (string_is(version, "1") || string_is(version, "1.0") || string_is(version, "1.1")))
        node_set(arena, node, "version", "1.2");
}

static Node *copy_for_saving(Saving *saving, const Node *node, bool in_base64) {
    Arena *arena = &saving->arena;
    Node *copy = arena_new(arena, 1, sizeof *copy);
    *copy = *node;
    if (node->kind != NODE_ELEMENT) return copy;
    node_own_attributes(arena, copy);
    in_base64 = node_is(node, "data") ? cells_encoding(node, &(Error){}).is_base64
                                      : in_base64 && node_is(node, "chunk");
    if (in_base64 && node->text) copy->text = without_blanks(arena, node->text);
    copy->first = copy->last = nullptr;
    for (const Node *child = node->first; child; child = child->next)
        node_adopt(copy, copy_for_saving(saving, child, in_base64));
    finish_element(saving, copy);
    return copy;
}

bool map_write(const Map *map, const MapFile *file, Destination destination, Buffer *text,
               Error *error) {
    *error = (Error){};
    Saving saving = {.map = map, .destination = destination, .error = error};
    Arena *arena = &saving.arena;
    saving.new_folder = path_folder(arena, destination.target);
    Node *root = copy_for_saving(&saving, file->root, false);
    if (destination.as_json) json_write(tmj_write(arena, root), text);
    else xml_write(root, text, error);
    arena_free(arena);
    if (!error->kind && text->size > MAX_FILE_BYTES)
        error_set(error, ERROR_LIMIT, "%s: would be over the limit of %d MB, and not open again",
                  destination.target, MAX_FILE_MB);
    return !error->kind;
}

typedef struct {
    const char *key; // its path
    const MapFile *value;
} NamedFile;

static void list_links(const Node *node, NamedFile **files) {
    if (node->link && node->link->meant) shput(*files, node->link->path, node->link);
    for (const Node *child = node->first; child; child = child->next)
        list_links(child, files);
}

// Its own comes first. One that nothing names any more, after an edit, is left out.
static NamedFile *list_files(const Map *map) {
    NamedFile *files = nullptr;
    shput(files, map->files[0]->path, map->files[0]);
    for (ptrdiff_t i = 0; i < shlen(files); i++)
        if (files[i].value->root) list_links(files[i].value->root, &files);
    return files;
}

static size_t shared_folder_length(Arena *arena, const NamedFile *files, const char *base) {
    char *folder = path_folder(arena, path_join(arena, base, files[0].key));
    for (ptrdiff_t i = 1; i < shlen(files); i++)
        folder[path_shared_length(folder, path_join(arena, base, files[i].key))] = '\0';
    return strlen(folder);
}

bool map_gather(const Map *map, Destination destination, Bundle *bundle, Error *error) {
    Arena arena = {};
    Buffer text = {};
    NamedFile *files = list_files(map);
    size_t shared = shared_folder_length(&arena, files, destination.base);
    bool gathered = true;
    for (ptrdiff_t i = 0; gathered && i < shlen(files); i++) {
        const MapFile *file = files[i].value;
        const char *path = path_join(&arena, destination.base, file->path);
        // In a zip, only its extension marks a file as a map.
        if (i == 0 && !path_has_extension(path, "tmx tmj json xml"))
            path = arena_print(&arena, "%s.%s", path, file->is_json ? "tmj" : "tmx");
        destination.target = path;
        destination.as_json = file->is_json;
        buffer_clear(&text);
        if (!file->root) buffer_add(&text, file->bytes.bytes, file->bytes.size);
        else gathered = map_write(map, file, destination, &text, error);
        bundle_add(bundle, path + shared, text.bytes, text.size);
    }
    shfree(files);
    buffer_free(&text);
    arena_free(&arena);
    return gathered;
}
