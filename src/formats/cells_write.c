#include "base/busy.h"
#include "formats/base64.h"
#include "formats/cells.h"

enum { CHUNK = 16, MOST_DIGITS = 10 };

// printf would take most of the time of saving a large map.
static char *print_id(char *to, Tile tile) {
    int digits = 1;
    for (Tile rest = tile / 10; rest; rest /= 10)
        digits++;
    for (int i = digits - 1; i >= 0; i--, tile /= 10)
        to[i] = (char)('0' + tile % 10);
    return to + digits;
}

static void write_csv(const Cells *cells, Rect area, Buffer *text) {
    buffer_add_text(text, "\n");
    for (int y = area.y; y < area.y + area.height; y++) {
        size_t room = (size_t)area.width * (MOST_DIGITS + 1) + 1;
        char *start = buffer_extend(text, room);
        char *to = start;
        for (int x = area.x; x < area.x + area.width; x++) {
            to = print_id(to, cells_get(cells, x, y));
            *to++ = ',';
        }
        if (y == area.y + area.height - 1) to--;
        *to++ = '\n';
        buffer_drop(text, room - (size_t)(to - start));
    }
}

static void write_base64(const Cells *cells, Rect area, Packing packing, Buffer *text) {
    Buffer tiles = {};
    Buffer packed = {};
    Tile *to = (void *)buffer_extend(&tiles, (size_t)area.width * (size_t)area.height * sizeof *to);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            *to++ = cells_get(cells, x, y);
    pack(packing, tiles.bytes, tiles.size, &packed);
    base64_encode(packed.bytes, packed.size, text);
    buffer_free(&tiles);
    buffer_free(&packed);
}

static void write_block(Arena *arena, const Node *layer, Node *block, Encoding encoding) {
    if (encoding.is_base64 && block->text) return;
    Rect area = cells_block(layer, block, &(Error){});
    Buffer text = {};
    if (encoding.is_base64) write_base64(layer->cells, area, encoding.packing, &text);
    else write_csv(layer->cells, area, &text);
    block->text = arena_take(arena, &text);
}

static bool holds_a_tile(const Cells *cells, Rect area) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (cells_get(cells, x, y)) return true;
    return false;
}

static void cut_into_chunks(Arena *arena, Node *layer, Node *data) {
    node_remove_all(data, "chunk");
    node_set(arena, layer, "x", nullptr);
    node_set(arena, layer, "y", nullptr);
    Rect area = layer->cells->area;
    for (int y = floor_divide(area.y, CHUNK) * CHUNK; y < area.y + area.height; y += CHUNK)
        for (int x = floor_divide(area.x, CHUNK) * CHUNK; x < area.x + area.width; x += CHUNK) {
            if (!holds_a_tile(layer->cells, (Rect){x, y, CHUNK, CHUNK})) continue;
            Node *chunk = node_add(arena, data, "chunk");
            node_set_int(arena, chunk, "x", x);
            node_set_int(arena, chunk, "y", y);
            node_set_int(arena, chunk, "width", CHUNK);
            node_set_int(arena, chunk, "height", CHUNK);
        }
}

void cells_write(Arena *arena, Node *layer, bool infinite) {
    Node *data = node_child(layer, "data");
    if (!data) data = node_add(arena, layer, "data");
    Encoding encoding = cells_encoding(data, &(Error){});
    busy_with("Writing a layer", 0, (int64_t)layer->cells->area.width * layer->cells->area.height);
    bool has_changed = cells_hash(layer->cells) != layer->cells->hash_as_read;
    bool is_chunked = node_child(data, "chunk") ||
                      (infinite && (has_changed || rect_is_empty(layer->cells->area)));
    if ((has_changed || (!is_chunked && !data->text)) && encoding.packing == PACKING_ZSTD) {
        encoding.packing = PACKING_ZLIB;
        node_set(arena, data, "compression", "zlib");
    }
    node_set(arena, data, "encoding", encoding.is_base64 ? "base64" : "csv");

    if (has_changed || is_chunked) data->text = nullptr;
    if (has_changed && is_chunked) cut_into_chunks(arena, layer, data);
    if (!is_chunked) write_block(arena, layer, data, encoding);
    EACH_CHILD (chunk, data, "chunk")
        write_block(arena, layer, chunk, encoding);
}
