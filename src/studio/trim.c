// Blanks the tiles that a map does not use, since few whole sheets are small enough for a link.
#include "studio/state.h"

#include "base/memory.h"
#include "base/path.h"
#include "formats/png.h"
#include "map/fields.h"
#include "map/mould.h"

typedef struct {
    const Map *map;
    bool *is_used; // by the id in a cell
    const MapFile *file;
} Trimming;

// A game may take up a tile by its class or its properties, and a terrain may need any of its own.
static bool may_be_needed(const Trimming *trimming, const TileKind *kind) {
    const Tileset *tileset = kind->tileset;
    if (map_kind(trimming->map, tile_id_of(kind)) != kind || trimming->is_used[tile_id_of(kind)])
        return true;
    if (property_given(tileset->node, "assembled")) return false;
    bool has_meaning = *field_class(kind->node, "") || node_child(kind->node, "properties");
    return kind->terrain || kind->overlay || (has_meaning && !kind->traits);
}

static void draw_needed(Canvas *canvas, const void *subject) {
    const Trimming *trimming = subject;
    for (int i = 0; i < trimming->map->tileset_count; i++) {
        const Tileset *tileset = trimming->map->tilesets[i];
        bool has_moulds = mould_find(tileset);
        for (const TileKind *kind = tileset->tiles; kind < tileset->tiles + tileset->count; kind++)
            if (kind->art.file == trimming->file && (has_moulds || may_be_needed(trimming, kind)))
                canvas_sprite(canvas, &kind->art.sprite, kind->art.area.x, kind->art.area.y);
    }
}

// Sheets that overlap, and backdrops, are left whole. So are the game's own, which are not sent.
static bool may_trim(const Map *map, const Game *game, const MapFile *file) {
    const Asset *asset = asset_find(game->assets, path_name(file->path));
    if (file->root || (asset && asset->size == file->bytes.size)) return false;
    for (int i = 0; i < map->layer_count; i++)
        if (map->layers[i].image.file == file) return false;
    int cutters = 0;
    for (int i = 0; i < map->tileset_count; i++) {
        const Tileset *tileset = map->tilesets[i];
        bool cuts = false;
        for (int tile = 0; tile < tileset->count; tile++)
            cuts |= tileset->tiles[tile].art.file == file;
        cutters += cuts;
    }
    return cutters == 1;
}

// A template's tileset has no ids in the map.
static void note(const Map *map, bool *flags, const TileKind *kind) {
    if (map_kind(map, tile_id_of(kind)) == kind) flags[tile_id_of(kind)] = true;
}

static bool *list_shown(const Map *map) {
    bool *is_used = list_painted_tiles(map);
    for (int i = 0; i < map->object_count; i++)
        if (map->objects[i].tile) note(map, is_used, map->objects[i].tile);
    bool *is_shown = memory_new(map->kind_count, sizeof *is_shown);
    for (Tile tile = 1; tile < map->kind_count; tile++) {
        is_shown[tile] |= is_used[tile];
        for (int i = 0; is_used[tile] && i < map->kinds[tile]->frame_count; i++)
            note(map, is_shown, map->kinds[tile]->frames[i].kind);
    }
    free(is_used);
    return is_shown;
}

bool trim_pictures(Map *map, const Game *game, Error *error) {
    if (!map_dress(map, error)) return false;
    Trimming trimming = {map, list_shown(map)};
    for (int i = 0; i < map->file_count; i++) {
        MapFile *file = map->files[i];
        if (!may_trim(map, game, trimming.file = file)) continue;
        Buffer png = {};
        png_encode_drawing((Rect){0, 0, file->image.width, file->image.height}, draw_needed,
                           &trimming, &png);
        size_t size = png.size;
        if (size < file->bytes.size)
            file->bytes = (Asset){file->bytes.name, (uint8_t *)arena_take(&map->arena, &png), size};
        buffer_free(&png);
    }
    free(trimming.is_used);
    return true;
}
