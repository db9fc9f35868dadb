// Tiled knows nothing of templates. So a download gets each template's 47 tiles as a tileset, with
// a terrain set for Tiled's brush, and cells that hold the right ones.
#include "studio/state.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/png.h"
#include "map/autotile.h"

#include <stdlib.h>

// Each variant takes six rows, and leaves the last place blank.
enum { COLUMNS = 8, SLOTS = 48 };

typedef struct {
    const Map *map;
    const Terrain *terrain;
    ivec2s size; // of a tile
} Baking;

// The assembled tile that goes in a place of the sheet, or zero.
static Tile tile_in_slot(const Terrain *terrain, int slot, int *shape) {
    *shape = 0;
    for (int left = slot % SLOTS; *shape < NEIGHBOURHOODS; ++*shape)
        if (terrain_shape(*shape) == *shape && !left--) return terrain->tiles[*shape][slot / SLOTS];
    return 0;
}

static int slot_count(const Terrain *terrain) {
    return terrain->variants[0] * SLOTS;
}

static void draw_sheet(Canvas *canvas, const void *subject) {
    const Baking *baking = subject;
    for (int slot = 0, shape = 0; slot < slot_count(baking->terrain); slot++) {
        const TileKind *kind = map_kind(baking->map, tile_in_slot(baking->terrain, slot, &shape));
        if (kind && kind->art.area.width == baking->size.x)
            canvas_sprite(canvas, &kind->art.sprite, slot % COLUMNS * baking->size.x,
                          slot / COLUMNS * baking->size.y);
    }
}

static void add_wang_set(Document *document, const Node *tileset, const Terrain *terrain) {
    const Node *set =
        edit_add(document, edit_add(document, tileset, "wangsets", nullptr), "wangset", nullptr);
    const Node *colour = edit_add(document, set, "wangcolor", nullptr);
    edit_attribute(document, set, "name", terrain->name);
    edit_attribute(document, set, "type", "mixed");
    edit_number(document, set, "tile", 0);
    edit_attribute(document, colour, "name", terrain->name);
    edit_attribute(document, colour, "color", "#ffcb3d");
    edit_number(document, colour, "tile", 0);
    edit_number(document, colour, "probability", 1);
    for (int slot = 0, shape = 0; slot < slot_count(terrain); slot++) {
        if (!tile_in_slot(terrain, slot, &shape) || !shape) continue;
        char id[] = "0,0,0,0,0,0,0,0";
        for (size_t i = 0; i < 8; i++)
            id[2 * i] = shape >> i & 1 ? '1' : '0';
        const Node *entry = edit_add(document, set, "wangtile", nullptr);
        edit_number(document, entry, "tileid", slot);
        edit_attribute(document, entry, "wangid", id);
    }
}

// Returns the id of its first tile, or zero.
static Tile add_sheet(Document *document, const Terrain *terrain, Error *error) {
    Map *map = &document->map;
    Rect tile = map_kind(map, terrain->tiles[0][0])->art.area;
    Baking baking = {map, terrain, iv2(tile.width, tile.height)};
    Buffer png = {};
    png_encode_drawing(
        (Rect){0, 0, COLUMNS * tile.width, slot_count(terrain) / COLUMNS * tile.height}, draw_sheet,
        &baking, &png);
    Asset file = {arena_print(&map->arena, "%s, assembled.png", terrain->name),
                  (uint8_t *)png.bytes, png.size};
    const Node *tileset =
        edit_add_tileset(document, (NewTileset){file, USE_TILES, {baking.size}}, error);
    buffer_free(&png);
    if (!tileset) return 0;
    edit_property(document, tileset, "assembled", nullptr, terrain->name);
    add_wang_set(document, tileset, terrain);
    return edit_first_tile(tileset);
}

// A map that has been downloaded before has the sheet already.
static Tile find_sheet(const Map *map, const Terrain *terrain) {
    for (int i = 0; i < map->tileset_count; i++) {
        const Tileset *tileset = map->tilesets[i];
        if (tileset->first && tileset != terrain->tileset &&
            tileset->count == slot_count(terrain) && tileset->tiles->terrain == terrain)
            return tileset->first;
    }
    return 0;
}

// The user's own templates are left as they came. Only one terrain of a name can have a sheet.
static bool is_to_bake(const Map *map, const Terrain *terrain) {
    const Terrain *first = map->terrains;
    while (!string_is(first->name, terrain->name))
        first = first->next;
    return terrain->is_assembled && first == terrain &&
           (find_sheet(map, terrain) ||
            is_supplied(map, map_kind(map, terrain->tiles[0][0])->art.file));
}

// Gives the terrain's cells their assembled tiles, and returns whether there are any.
static bool resolve(const Map *map, const Terrain *terrain) {
    bool is_used = false;
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        Rect area = layer->cells.area;
        for (int y = area.y; y < area.y + area.height; y++)
            for (int x = area.x; x < area.x + area.width; x++) {
                const TileKind *kind = map_kind(map, *cells_at(&layer->cells, x, y));
                if (!kind || kind->terrain != terrain) continue;
                *cells_at(&layer->cells, x, y) = autotile_pick(map, layer, nullptr, x, y);
                is_used = true;
            }
    }
    return is_used;
}

bool bake_templates(Document *document, Error *error) {
    const Map *map = &document->map;
    // The new sheets take over the ids of assembled tiles, so those all change at once, at the end.
    Tile *baked = memory_new(map->kind_count, sizeof *baked);
    bool is_any = false;
    for (const Terrain *terrain = map->terrains; terrain && !error->kind; terrain = terrain->next) {
        if (!is_to_bake(map, terrain) || !resolve(map, terrain)) continue;
        Tile first = find_sheet(map, terrain);
        if (!first) first = add_sheet(document, terrain, error);
        for (int slot = 0, shape = 0; slot < slot_count(terrain); slot++)
            if (tile_in_slot(terrain, slot, &shape))
                baked[tile_in_slot(terrain, slot, &shape)] = first + (Tile)slot;
        is_any = true;
    }
    for (const Layer *layer = map->layers; is_any && layer < map->layers + map->layer_count;
         layer++)
        for (int i = 0; i < layer->cells.area.width * layer->cells.area.height; i++) {
            Tile *tile = &layer->cells.tiles[i];
            if (*tile < map->kind_count && baked[*tile]) *tile = baked[*tile];
        }
    free(baked);
    return !error->kind;
}
