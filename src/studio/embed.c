// Takes the files that the studio supplied into the map's own, so that it can be downloaded alone.
// The user has the files that their own map came with, so those stay as references.
#include "studio/state.h"

#include "base/path.h"
#include "formats/base64.h"
#include "formats/packing.h"
#include "formats/png.h"

#include <ctype.h>
#include <string.h>

// Each embedded image counts as one of the map's files.
enum { MOST_CUT_TILES = MAX_FILES / 2 };

static void fill_image(Arena *arena, Node *image, const char *format, const void *bytes,
                       size_t size) {
    Buffer text = {};
    base64_encode(bytes, size, &text);
    node_set(arena, image, "format", format);
    Node *data = node_add(arena, image, "data");
    node_set(arena, data, "encoding", "base64");
    data->text = arena_take(arena, &text);
}

static void embed_image(Arena *arena, Node *image) {
    const MapFile *file = image->link;
    const char *dot = strrchr(path_name(file->path), '.');
    char *format = arena_text(arena, dot ? dot + 1 : "png");
    for (char *letter = format; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    image->link = nullptr;
    node_set(arena, image, "source", nullptr);
    fill_image(arena, image, format, file->bytes.bytes, file->bytes.size);
}

static void embed_images(Map *map, Node *node) {
    if (node_is(node, "image") && is_supplied(map, node->link)) embed_image(&map->arena, node);
    for (Node *child = node->first; child; child = child->next)
        embed_images(map, child);
}

static void draw_sprite(Canvas *canvas, const void *sprite) {
    canvas_sprite(canvas, sprite, 0, 0);
}

// Tiled cuts no tiles from an embedded sheet, but it does show an image that is embedded in a tile.
static void cut_into_tiles(Document *document, const Tileset *tileset) {
    Arena *arena = &document->map.arena;
    for (const TileKind *kind = tileset->tiles; kind < tileset->tiles + tileset->count; kind++) {
        Rect size = {0, 0, kind->art.area.width, kind->art.area.height};
        Buffer png = {};
        png_encode_drawing(size, draw_sprite, &kind->art.sprite, &png);
        Node *image = edit_add(document, edit_tile(document, kind), "image", nullptr);
        node_set_int(arena, image, "width", size.width);
        node_set_int(arena, image, "height", size.height);
        fill_image(arena, image, "png", png.bytes, png.size);
        buffer_free(&png);
    }
    edit_remove(document, tileset->node, node_child(tileset->node, "image"));
    edit_attribute(document, tileset->node, "margin", nullptr);
    edit_attribute(document, tileset->node, "spacing", nullptr);
}

bool embed_supplied(Document *document, Error *error) {
    Map *map = &document->map;
    EACH_CHILD (reference, map_root(map), "tileset")
        if (is_supplied(map, reference->link)) edit_embed_tileset(document, reference);
    if (!document_settle(document, error)) return false;
    for (int i = 0, cut = map->file_count; i < map->tileset_count; i++) {
        const Tileset *tileset = map->tilesets[i];
        const Node *sheet = node_child(tileset->node, "image");
        if (!sheet || !is_supplied(map, sheet->link) || cut + tileset->count > MOST_CUT_TILES)
            continue;
        cut += tileset->count;
        cut_into_tiles(document, tileset);
    }
    embed_images(map, map_root(map));
    return true;
}
