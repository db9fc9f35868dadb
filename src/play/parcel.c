// The files are the game's name, the title, and then for each file its path and its size plus one,
// followed by its bytes. A size of zero stands for the game's asset of that name.
#include "play/parcel.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/print.h"
#include "base/string.h"
#include "formats/open.h"
#include "formats/packing.h"
#include "formats/save.h"
#include "map/fields.h"
#include "play/launch.h"
#include "play/parcel_words.h"

#include <string.h>

// Deep enough for every path that climbs out of the map's folder.
#define HOME "/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m/m"

// Cells compress far better as numbers than as text. Only a map's own file can place chunks.
static bool has_plain_cells(const Map *map, const Node *layer) {
    return layer->cells && !map->infinite && !node_child(node_child(layer, "data"), "chunk");
}

static int64_t cells_in(const Layer *layer) {
    return (int64_t)layer->cells.area.width * layer->cells.area.height;
}

// Objects are mostly numbered in order, which deflate cannot see. So where each next one begins,
// the map's own file has a byte that neither XML nor JSON can hold.
// It stops once it is over `most` bytes.
static void swap_next_objects(Asset file, bool wraps, size_t most, Buffer *swapped) {
    char spellings[2][32] = {"<object id=\"1\"", "\1"};
    buffer_clear(swapped);
    for (size_t at = 0, number = 1; at < file.size && swapped->size <= most;) {
        const char *from = spellings[!wraps];
        size_t length = strlen(from);
        if (length > file.size - at || memcmp(file.bytes + at, from, length) != 0) {
            *buffer_extend(swapped, 1) = (char)file.bytes[at++];
            continue;
        }
        buffer_add_text(swapped, spellings[wraps]);
        at += length;
        print_to(spellings[0], sizeof spellings[0], "<object id=\"%zu\"", ++number);
    }
}

static void wrap_file(Parcel *parcel, const Entry *file) {
    const Asset *asset = asset_find(parcel->game->assets, path_name(file->key));
    bool is_asset =
        asset && asset->size == file->size && memcmp(asset->bytes, file->bytes, file->size) == 0;
    bytes_put_text(&parcel->files, file->key);
    bytes_put_number(&parcel->files, is_asset ? 0 : file->size + 1);
    if (!is_asset) buffer_add(&parcel->files, file->bytes, file->size);
}

static void wrap_cells(Parcel *parcel, const Map *map) {
    buffer_clear(&parcel->cells);
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        for (int64_t i = 0, count = has_plain_cells(map, layer->node) ? cells_in(layer) : 0;
             i < count; i++)
            bytes_put_number(&parcel->cells, layer->cells.tiles[i]);
}

static void label(Parcel *parcel) {
    Bytes files = bytes_in(parcel->files.bytes, parcel->files.size);
    bytes_text(&files);
    print_to(parcel->name, sizeof parcel->name, "level-%08x%08x",
             hash_bytes(parcel->files.bytes, parcel->files.size),
             hash_bytes(parcel->cells.bytes, parcel->cells.size));
    parcel->levels[0] = (LevelSpec){parcel->name, .title = bytes_text(&files), .parcel = parcel};
}

static bool is_within(size_t size, bool is_from_link, Error *error) {
    int most = map_limit(MAX_PARCEL_MB, is_from_link);
    return size <= (size_t)most << 20 ||
           error_set(error, ERROR_LIMIT, "its level unpacks to over the limit of %d MB", most);
}

Parcel *parcel_wrap(const Map *map, const Game *game, Error *error) {
    Parcel *parcel = memory_new(1, sizeof *parcel);
    parcel->game = game;
    Bundle files = bundle_new();
    const char *title = property_text(property_given(map_root(map), "title"));
    bytes_put_text(&parcel->files, game->name);
    bytes_put_text(&parcel->files, title ? title : path_stem(&files.arena, map->files[0]->path));
    bool is_wrapped = map_gather(map, (Destination){HOME, .omits = has_plain_cells}, &files, error);
    Buffer own = {};
    for (int i = 0; is_wrapped && i < bundle_count(&files); i++) {
        Entry *file = &files.entries[i];
        if (!i)
            swap_next_objects((Asset){file->key, file->bytes, file->size}, true, MAX_FILE_BYTES,
                              &own);
        wrap_file(parcel, i ? file : &(Entry){file->key, .bytes = own.bytes, own.size});
    }
    buffer_free(&own);
    bundle_free(&files);
    wrap_cells(parcel, map);
    label(parcel);
    if (is_wrapped && is_within(parcel->files.size + parcel->cells.size, false, error))
        return parcel;
    parcel_free(parcel);
    return nullptr;
}

Parcel *parcel_wrap_if_small(const Map *map, const Game *game) {
    int64_t cells = 0;
    for (int i = 0; i < map->layer_count; i++)
        cells += cells_in(&map->layers[i]);
    return cells <= MOST_CELLS_IN_REPLAY ? parcel_wrap(map, game, &(Error){}) : nullptr;
}

void parcel_free(Parcel *parcel) {
    if (!parcel) return;
    buffer_free(&parcel->files);
    buffer_free(&parcel->cells);
    free(parcel);
}

static bool add_file(Bundle *bundle, const char *path, Asset file, Error *error) {
    bool is_link = bundle->source.is_link;
    if (!bundle_count(bundle)) {
        Buffer own = {};
        swap_next_objects(file, false, (size_t)map_limit(MAX_PARCEL_MB, is_link) << 20, &own);
        file.size = own.size;
        file.bytes = (const uint8_t *)arena_take(&bundle->arena, &own);
    }
    // They last as long as the bundle, and so need no copy.
    bundle_add(bundle, path, nullptr, file.size)->bytes = file.bytes;
    return is_within(file.size, is_link, error);
}

static bool unwrap_files(const Parcel *parcel, Bundle *bundle, Error *error) {
    Bytes files = bytes_in(parcel->files.bytes, parcel->files.size);
    bytes_text(&files);
    bytes_text(&files);
    do {
        const char *path = bytes_text(&files);
        size_t size = (size_t)bytes_number(&files, parcel->files.size);
        const Asset *file =
            size ? &(Asset){path, (const uint8_t *)bytes_take(&files, size - 1), size - 1}
                 : asset_find(parcel->game->assets, path_name(path));
        bool is_too_many = bundle_count(bundle) > MAX_FILES;
        if (files.has_failed || is_too_many || (file && file->size > MAX_FILE_BYTES))
            return code_is_damaged(error);
        if (!file)
            return error_set(error, ERROR_DATA, "it needs %.200s, which this release lacks", path);
        if (!add_file(bundle, path, *file, error)) return false;
    } while (!bytes_are_spent(&files));
    return true;
}

static bool unwrap_cells(const Parcel *parcel, Map *map, Error *error) {
    Bytes cells = bytes_in(parcel->cells.bytes, parcel->cells.size);
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        for (int64_t i = 0, count = has_plain_cells(map, layer->node) ? cells_in(layer) : 0;
             i < count; i++)
            layer->cells.tiles[i] = (Tile)bytes_number(&cells, UINT32_MAX);
    if (!bytes_are_spent(&cells)) return code_is_damaged(error);
    map_forget(map);
    return map_interpret(map, error);
}

bool parcel_open(const Parcel *parcel, Map *map, Error *error) {
    *map = (Map){};
    Bundle files = bundle_new();
    files.source.is_link = parcel->is_from_link;
    bool opened = unwrap_files(parcel, &files, error) &&
                  map_open(map, &files.source, files.entries[0].key, error) &&
                  unwrap_cells(parcel, map, error);
    if (!opened) map_free(map);
    bundle_free(&files);
    return opened;
}

bool parcel_suits_link(const Parcel *parcel) {
    Parcel strict = *parcel;
    strict.is_from_link = true;
    Map map = {};
    Error error = {};
    bool suits = is_within(parcel->files.size + parcel->cells.size, true, &error) &&
                 parcel_open(&strict, &map, &error);
    map_free(&map);
    return suits;
}

// The two halves are so unlike that they compress better apart.
void parcel_write(const Parcel *parcel, Buffer *bytes) {
    Buffer files = {};
    pack_with_words(parcel_words, &parcel->files, &files);
    bytes_put_number(bytes, parcel->files.size);
    bytes_put_number(bytes, parcel->cells.size);
    bytes_put_number(bytes, files.size);
    buffer_add(bytes, files.bytes, files.size);
    pack_with_words("", &parcel->cells, bytes);
    buffer_free(&files);
}

static bool unpack_half(Bytes *bytes, size_t packed_size, const char *words, Buffer *half,
                        size_t size) {
    Buffer packed = {(char *)bytes_take(bytes, packed_size), packed_size};
    buffer_extend(half, size);
    return packed.bytes && unpack_with_words(words, &packed, half);
}

static bool unpack_halves(Parcel *parcel, Bytes *bytes, Error *error) {
    size_t files = (size_t)bytes_number(bytes, INT32_MAX);
    size_t cells = (size_t)bytes_number(bytes, INT32_MAX);
    size_t packed = (size_t)bytes_number(bytes, INT32_MAX);
    if (!is_within(files + cells, parcel->is_from_link, error)) return false;
    return (unpack_half(bytes, packed, parcel_words, &parcel->files, files) &&
            unpack_half(bytes, (size_t)(bytes->end - bytes->at), "", &parcel->cells, cells)) ||
           code_is_damaged(error);
}

Parcel *parcel_read(Bytes *bytes, const Game *const *games, bool is_from_link, Error *error) {
    Parcel *parcel = memory_new(1, sizeof *parcel);
    parcel->is_from_link = is_from_link;
    Launch launch;
    if (!unpack_halves(parcel, bytes, error) ||
        !launch_set_game(&launch, games, parcel->files.bytes, error)) {
        error->kind = error->kind == ERROR_CALL ? ERROR_DATA : error->kind;
        parcel_free(parcel);
        return nullptr;
    }
    parcel->game = launch.game;
    label(parcel);
    return parcel;
}

Parcel *parcel_from_code(Code code, const Game *const *games, bool is_from_link, Error *error) {
    Bytes bytes = bytes_in(code.bytes.bytes, code.bytes.size);
    if (code.kind == CODE_LEVEL) return parcel_read(&bytes, games, is_from_link, error);
    error_set(error, ERROR_DATA, "it is a replay, not a level");
    return nullptr;
}

Parcel *parcel_from_text(const char *text, size_t size, const Game *const *games, Error *error) {
    Code code;
    Parcel *parcel =
        code_read(&code, text, size, error) ? parcel_from_code(code, games, false, error) : nullptr;
    buffer_free(&code.bytes);
    return parcel;
}

bool parcel_write_code(const Parcel *parcel, Buffer *text, Error *error) {
    Code code = {CODE_LEVEL};
    parcel_write(parcel, &code.bytes);
    return code_finish(code, text, error);
}
