#include "formats/cells.h"

#include "base/busy.h"
#include "base/memory.h"
#include "base/string.h"
#include "formats/base64.h"
#include "map/fields.h"

#include <stdlib.h>
#include <string.h>

// Packed cells are little-endian words, and are unpacked straight into place.
static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the machine must be little-endian");

Encoding cells_encoding(const Node *data, Error *error) {
    bool is_base64 = field_choice(data, "encoding", "csv base64", error);
    int packing = is_base64 ? field_choice(data, "compression", "none zlib gzip zstd", error) : 0;
    return (Encoding){is_base64, (Packing)packing};
}

static int side_of(const Node *node, const char *name, Error *error) {
    const Node *owner =
        field_text(node, name, nullptr) || node_is(node, "chunk") ? node : node->file->root;
    return field_int(owner, name, (Range){-1, 0, MAX_MAP_SIDE}, error);
}

static ivec2s place_of(const Node *node, Error *error) {
    const Range reach = {0, -MAX_MAP_SIDE, MAX_MAP_SIDE};
    int x = field_int(node, "x", reach, error);
    return iv2(x, field_int(node, "y", reach, error));
}

Rect cells_block(const Node *layer, const Node *block, Error *error) {
    const Node *sized = block && node_is(block, "chunk") ? block : layer;
    ivec2s at = place_of(layer, error);
    ivec2s within = sized == block ? place_of(block, error) : iv2(0, 0);
    Rect area = {at.x + within.x, at.y + within.y, side_of(sized, "width", error)};
    area.height = side_of(sized, "height", error);
    if (abs(area.x) > MAX_MAP_SIDE || area.x + area.width > MAX_MAP_SIDE ||
        abs(area.y) > MAX_MAP_SIDE || area.y + area.height > MAX_MAP_SIDE)
        node_fail(sized, error, ERROR_LIMIT,
                  "the %s reaches over the limit of %d cells from (0, 0)", sized->name,
                  MAX_MAP_SIDE);
    return error->kind || rect_is_empty(area) ? (Rect){} : area;
}

static size_t cell_count(Rect area) {
    return (size_t)area.width * (size_t)area.height;
}

uint64_t cells_hash(const Cells *cells) {
    // No tile can cancel this, and so make the empty cells after it count for nothing.
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0, count = cell_count(cells->area); i < count; i++) {
        hash = (hash ^ cells->tiles[i]) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return hash;
}

// One data element or chunk, being read.
typedef struct {
    const Node *layer, *node;
    Rect area;
    Tile *tiles;
    Error *error;
} Block;

static bool fail(Block block, const char *cause) {
    return node_fail(block.node, block.error, ERROR_DATA, "layer \"%.80s\": %s",
                     field_text(block.layer, "name", ""), cause);
}

static bool check_count(Block block, size_t count) {
    if (count == cell_count(block.area)) return true;
    bool is_short = count < cell_count(block.area);
    fail(block, is_short ? "the data is short" : "the data is too long");
    if (is_short) error_append(block.error, ", with %zu tiles", count);
    error_append(block.error, " for %dx%d cells", block.area.width, block.area.height);
    return false;
}

static bool is_blank(char character) {
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

static bool ends_number(char character) {
    return character == ',' || !character || is_blank(character);
}

// Plain digits are the hot path. Other programs also write ids as 5.0, or signed.
static bool read_tile(const char **text, Tile *tile) {
    const char *at = *text;
    uint64_t id = 0;
    for (; *at >= '0' && *at <= '9' && id <= UINT32_MAX; at++)
        id = id * 10 + (uint64_t)(*at - '0');
    if (at == *text || !ends_number(*at) || id > UINT32_MAX) {
        at = *text;
        double number = string_take_real(&at);
        if (!ends_number(*at) || number != floor(number) || number < INT32_MIN ||
            number > UINT32_MAX)
            return false;
        id = (uint64_t)(int64_t)number;
    }
    *tile = (Tile)id;
    *text = at;
    return true;
}

static bool read_csv(Block block, const char *text) {
    size_t count = 0;
    for (bool has_comma = false; *text; text++) {
        if (is_blank(*text)) continue;
        if (*text == ',' && count && !has_comma) has_comma = true;
        else if (count == cell_count(block.area)) return check_count(block, count + 1);
        else if (read_tile(&text, &block.tiles[count++])) has_comma = false, text--;
        else
            return node_fail(block.node, block.error, ERROR_DATA,
                             "layer \"%.80s\", cell (%d, %d): \"%.*s\" is not a tile id",
                             field_text(block.layer, "name", ""),
                             block.area.x + (int)(count - 1) % block.area.width,
                             block.area.y + (int)(count - 1) / block.area.width,
                             (int)fmin((double)strcspn(text, ", \n"), 40), text);
    }
    return check_count(block, count);
}

static bool read_base64(Block block, const char *text, Packing packing) {
    Buffer packed = {};
    base64_decode(text, &packed);
    size_t size = cell_count(block.area) * sizeof(Tile);
    Unpacking result = unpack(packing, &packed, block.tiles, &size);
    buffer_free(&packed);
    if (result == UNPACKED_DAMAGED) return fail(block, "the packed data is damaged or cut short");
    return check_count(block, result == UNPACKED ? size / sizeof(Tile) : SIZE_MAX);
}

static bool read_block(Block block, Encoding encoding) {
    const char *text = block.node->text ? block.node->text : "";
    return encoding.is_base64 ? read_base64(block, text, encoding.packing) : read_csv(block, text);
}

static bool read_chunk(const Node *layer, const Node *chunk, Encoding encoding, Error *error) {
    Rect area = cells_block(layer, chunk, error);
    Cells part = {area, memory_new(cell_count(area), sizeof(Tile))};
    bool is_read = read_block((Block){layer, chunk, area, part.tiles, error}, encoding);
    for (int y = area.y; is_read && y < area.y + area.height; y++)
        memcpy(cells_at(layer->cells, area.x, y), cells_at(&part, area.x, y),
               (size_t)area.width * sizeof(Tile));
    free(part.tiles);
    return is_read;
}

typedef struct {
    Arena *arena;
    Error *error;
    bool infinite;
    int most_cells;
    int64_t cells, cells_read; // the first counts those measured so far
    int layers;
} Reader;

// Tiled takes a layer with no data at all as empty. An empty JSON array is short, not absent.
static bool has_text(const Node *data) {
    return data && data->text && (data->file->is_json || !string_is_blank(data->text));
}

// A layer of an infinite map has only chunks, and may have none.
static bool is_chunked(const Reader *reader, const Node *data) {
    return node_child(data, "chunk") || (reader->infinite && !has_text(data));
}

static void measure_layer(Reader *reader, Node *layer) {
    const Node *data = node_child(layer, "data");
    if (data && node_again(data))
        node_fail(node_again(data), reader->error, ERROR_DATA, "the layer has its data twice");
    Cells *cells = layer->cells = arena_new(reader->arena, 1, sizeof *cells);
    if (!is_chunked(reader, data)) cells->area = cells_block(layer, data, reader->error);
    int64_t in_chunks = 0;
    EACH_CHILD (chunk, data, "chunk") {
        Rect area = cells_block(layer, chunk, reader->error);
        cells->area = rect_union(cells->area, area);
        in_chunks += (int64_t)area.width * area.height;
    }
    int64_t in_bounds = (int64_t)cells->area.width * cells->area.height;
    if ((reader->cells += in_chunks > in_bounds ? in_chunks : in_bounds) > reader->most_cells)
        node_fail(layer, reader->error, ERROR_LIMIT,
                  "with this layer's %dx%d, the map is over the limit of %d cells",
                  cells->area.width, cells->area.height, reader->most_cells);
}

static void read_layer(Reader *reader, Node *layer) {
    Node *data = node_child(layer, "data");
    Cells *cells = layer->cells;
    busy_with("Reading the layers", reader->cells_read, reader->cells);
    reader->cells_read += (int64_t)cell_count(cells->area);
    cells->tiles = arena_new(reader->arena, cell_count(cells->area), sizeof(Tile));
    Encoding encoding = cells_encoding(data, reader->error);
    if (reader->error->kind) return;
    if (data && !has_text(data)) data->text = nullptr;
    else if (data && !is_chunked(reader, data))
        read_block((Block){layer, data, cells->area, cells->tiles, reader->error}, encoding);
    EACH_CHILD (chunk, data, "chunk")
        if (!read_chunk(layer, chunk, encoding, reader->error)) return;
    if (!reader->error->kind) cells->hash_as_read = cells_hash(cells);
}

static bool measure_group(Reader *reader, Node *group, int depth) {
    if (depth > MAX_NESTING)
        node_fail(group, reader->error, ERROR_LIMIT,
                  "groups are nested over the limit of %d levels", MAX_NESTING);
    for (Node *node = group->first; node && !reader->error->kind; node = node->next)
        if (node_is_layer(node) && ++reader->layers > MAX_LAYERS)
            node_fail(node, reader->error, ERROR_LIMIT, "the map is over the limit of %d layers",
                      MAX_LAYERS);
        else if (node_is(node, "layer")) measure_layer(reader, node);
        else if (node_is(node, "group")) measure_group(reader, node, depth + 1);
    return !reader->error->kind;
}

static bool read_group(Reader *reader, Node *group) {
    for (Node *node = group->first; node && !reader->error->kind; node = node->next)
        if (node_is(node, "layer")) read_layer(reader, node);
        else if (node_is(node, "group")) read_group(reader, node);
    return !reader->error->kind;
}

bool cells_read(Map *map, Error *error) {
    Node *root = map_root(map);
    Reader reader = {&map->arena, error, field_flag(root, "infinite", false, error),
                     map_limit(MAX_CELLS, map->is_from_link)};
    return measure_group(&reader, root, 0) && read_group(&reader, root);
}
