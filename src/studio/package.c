#include "studio/package.h"

#include "base/busy.h"
#include "base/containers.h"
#include "base/file.h"
#include "base/memory.h"
#include "formats/cells.h"
#include "formats/open.h"
#include "formats/save.h"
#include "formats/zip.h"

#include <stdio.h>

enum { BLOCK_SIDE = 128, LARGE_LAYER = 4 * BLOCK_SIDE * BLOCK_SIDE };
#define BLOCK_CELLS ((int64_t)BLOCK_SIDE * BLOCK_SIDE)

typedef struct PackedLayer {
    const Cells *cells;
    uint64_t *hashes; // of its blocks
} PackedLayer;

// Blocks are known by their contents, so the many that are alike are packed once.
typedef struct PackedBlock {
    uint64_t key;
    Buffer bytes;
} PackedBlock;

void packer_free(Packer *packer) {
    for (ptrdiff_t i = 0; i < arrlen(packer->layers); i++)
        free(packer->layers[i].hashes);
    for (ptrdiff_t i = 0; i < hmlen(packer->blocks); i++)
        buffer_free(&packer->blocks[i].bytes);
    arrfree(packer->layers);
    hmfree(packer->blocks);
}

static bool is_large(const Map *map, const Node *layer) {
    Rect area = layer->cells->area;
    // A finite map's chunks need not match its size, and only its own file can say where they are.
    return (int64_t)area.width * area.height > LARGE_LAYER &&
           (map->infinite || !node_child(node_child(layer, "data"), "chunk"));
}

static int blocks_along(int cells) {
    return (cells + BLOCK_SIDE - 1) / BLOCK_SIDE;
}

static int block_count(Rect area) {
    return blocks_along(area.width) * blocks_along(area.height);
}

static Rect block_at(Rect area, int index) {
    int columns = blocks_along(area.width);
    return rect_intersect(area,
                          (Rect){area.x + index % columns * BLOCK_SIDE,
                                 area.y + index / columns * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE});
}

static size_t bytes_of(Rect area) {
    return (size_t)area.width * (size_t)area.height * sizeof(Tile);
}

static void copy_cells(const Cells *to, const Cells *from, Rect area) {
    for (int y = area.y; y < area.y + area.height; y++)
        memcpy(cells_at(to, area.x, y), cells_at(from, area.x, y),
               (size_t)area.width * sizeof(Tile));
}

static uint64_t key_of(const Cells *block) {
    return cells_hash(block) & HASHABLE_KEY;
}

static PackedLayer add_layer(Packer *packer, const Cells *cells) {
    PackedLayer layer = {cells, memory_new((size_t)block_count(cells->area), sizeof(uint64_t))};
    arrput(packer->layers, layer);
    return layer;
}

// What `old` has is moved to `fresh` as it is needed, so what is left in it can go.
static const Buffer *find_block(Packer *fresh, Packer *old, uint64_t key) {
    PackedBlock *kept = hmgetp_null(fresh->blocks, key);
    PackedBlock *earlier = kept ? nullptr : hmgetp_null(old->blocks, key);
    if (!earlier) return kept ? &kept->bytes : nullptr;
    hmputs(fresh->blocks, *earlier);
    earlier->bytes = (Buffer){};
    return &hmgetp(fresh->blocks, key)->bytes;
}

static void write_cells(Packer *fresh, Packer *old, const Cells *cells, Rect changed, Buffer *out) {
    const uint64_t *known = nullptr;
    for (ptrdiff_t i = 0; i < arrlen(old->layers); i++)
        if (old->layers[i].cells == cells) known = old->layers[i].hashes;
    uint64_t *hashes = add_layer(fresh, cells).hashes;
    Cells block = {.tiles = memory_new((size_t)BLOCK_SIDE * BLOCK_SIDE, sizeof(Tile))};
    buffer_add(out, &cells->area, sizeof cells->area);
    for (int i = 0; i < block_count(cells->area); i++) {
        busy_with("Packing a layer", i * BLOCK_CELLS, block_count(cells->area) * BLOCK_CELLS);
        block.area = block_at(cells->area, i);
        bool is_known = known && rect_is_empty(rect_intersect(block.area, changed));
        if (!is_known) copy_cells(&block, cells, block.area);
        hashes[i] = is_known ? known[i] : key_of(&block);
        if (!find_block(fresh, old, hashes[i])) {
            PackedBlock packed = {hashes[i]};
            pack(PACKING_ZLIB, block.tiles, bytes_of(block.area), &packed.bytes);
            hmputs(fresh->blocks, packed);
        }
        const Buffer *bytes = find_block(fresh, old, hashes[i]);
        buffer_add(out, &(uint32_t){(uint32_t)bytes->size}, sizeof(uint32_t));
        buffer_add(out, bytes->bytes, bytes->size);
    }
    free(block.tiles);
}

typedef struct {
    char text[32];
} MemberName;

static MemberName name_for(int layer) {
    MemberName name;
    snprintf(name.text, sizeof name.text, "%d.cells", layer);
    return name;
}

bool package_write(Packer *packer, Document *document, Buffer *zip, Error *error) {
    const Map *map = &document->map;
    Bundle files = bundle_new();
    Packer fresh = {};
    bool is_written = map_gather(map, (Destination){"/", .omits = is_large}, &files, error);
    for (int i = 0; i < map->layer_count; i++) {
        const Node *layer = map->layers[i].node;
        if (!layer->cells || !is_large(map, layer)) continue;
        Buffer cells = {};
        write_cells(&fresh, packer, layer->cells, document->unsaved.cells, &cells);
        bundle_add(&files, name_for(i).text, cells.bytes, cells.size);
        buffer_free(&cells);
    }
    packer_free(packer);
    *packer = fresh;
    document->unsaved = (Change){};
    if (is_written) zip_write(&files, zip);
    bundle_free(&files);
    return is_written &&
           (zip->size <= MAX_FILE_BYTES ||
            error_set(error, ERROR_LIMIT, "with its pictures, the map is over the limit of %d MB",
                      MAX_FILE_MB));
}

static bool take_bytes(Buffer *from, void *to, size_t size) {
    if (from->size < size) return false;
    memcpy(to, from->bytes, size);
    *from = (Buffer){from->bytes + size, from->size - size};
    return true;
}

static bool read_block(Packer *packer, Buffer *from, const Cells *block, uint64_t *key) {
    uint32_t length = 0;
    size_t size = bytes_of(block->area);
    if (!take_bytes(from, &length, sizeof length) || length > from->size ||
        unpack(PACKING_ZLIB, &(Buffer){from->bytes, length}, block->tiles, &size) != UNPACKED ||
        size != bytes_of(block->area))
        return false;
    PackedBlock packed = { *key = key_of(block)};
    if (hmgeti(packer->blocks, *key) < 0) {
        buffer_add(&packed.bytes, from->bytes, length);
        hmputs(packer->blocks, packed);
    }
    *from = (Buffer){from->bytes + length, from->size - length};
    return true;
}

static bool is_possible(Rect area, int64_t *room) {
    return area.x >= -MAX_MAP_SIDE && area.y >= -MAX_MAP_SIDE && !rect_is_empty(area) &&
           area.width <= MAX_MAP_SIDE - area.x && area.height <= MAX_MAP_SIDE - area.y &&
           (*room -= (int64_t)area.width * area.height) >= 0;
}

static bool read_cells(Packer *packer, Map *map, Cells *cells, Buffer from, int64_t *room) {
    Rect area;
    if (!take_bytes(&from, &area, sizeof area) || !is_possible(area, room)) return false;
    if (map->infinite) *cells = (Cells){area, arena_new(&map->arena, 1, bytes_of(area))};
    if (memcmp(&area, &cells->area, sizeof area) != 0) return false;
    cells->hash_as_read = 0;
    uint64_t *hashes = add_layer(packer, cells).hashes;
    Cells block = {.tiles = memory_new((size_t)BLOCK_SIDE * BLOCK_SIDE, sizeof(Tile))};
    bool is_read = true;
    for (int i = 0; is_read && i < block_count(area); i++) {
        busy_with("Unpacking a layer", i * BLOCK_CELLS, block_count(area) * BLOCK_CELLS);
        block.area = block_at(area, i);
        is_read = read_block(packer, &from, &block, &hashes[i]);
        copy_cells(cells, &block, block.area);
    }
    free(block.tiles);
    return is_read;
}

static bool read_large_layers(Packer *packer, const Bundle *files, Map *map, Error *error) {
    int64_t room = MAX_CELLS;
    for (int i = 0; i < map->layer_count && !error->kind; i++) {
        MemberName name = name_for(i);
        if (!map->layers[i].node->cells || !bundle_has(files, name.text)) continue;
        Buffer bytes = {};
        if (files->source.read(&files->source, name.text, &bytes, error) &&
            !read_cells(packer, map, map->layers[i].node->cells, bytes, &room))
            error_set(error, ERROR_DATA, "%s: is damaged or cut short", name.text);
        buffer_free(&bytes);
    }
    if (error->kind || !packer->layers) return !error->kind;
    map_forget(map);
    return map_interpret(map, error);
}

bool package_read(Packer *packer, const void *zip, size_t size, Map *map, Error *error) {
    *map = (Map){};
    Bundle files = bundle_new();
    int count = 0;
    const char **maps =
        zip_read(&files, "", zip, size, error) ? bundle_list_maps(&files, &count) : nullptr;
    if (count != 1) error_set(error, ERROR_DATA, "what was stored is damaged");
    bool is_read = count == 1 && map_open(map, &files.source, *maps, error) &&
                   read_large_layers(packer, &files, map, error);
    if (!is_read) map_free(map);
    bundle_free(&files);
    return is_read;
}
