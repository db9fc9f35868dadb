// Assembles a terrain's 47 tiles from the quarters of five.
#include "map/terrain.h"

#include "base/containers.h"
#include "base/string.h"
#include "map/fields.h"

#include <string.h>

typedef enum { ALONE, COLUMN, ROW, CROSSING, SURROUNDED } TemplateTile;

// A quarter depends only on the three neighbours that touch it.
static TemplateTile source_of(int shape, bool right, bool down) {
    static const int corners[2][2] = {{JOINS_UP_LEFT, JOINS_UP_RIGHT},
                                      {JOINS_DOWN_LEFT, JOINS_DOWN_RIGHT}};
    bool upright = shape & (down ? JOINS_DOWN : JOINS_UP);
    bool across = shape & (right ? JOINS_RIGHT : JOINS_LEFT);
    if (upright && across) return shape & corners[down][right] ? SURROUNDED : CROSSING;
    if (upright) return COLUMN;
    return across ? ROW : ALONE;
}

static Sprite assemble(const TileKind *template, int shape) {
    Image image = image_new(template->art.area.width, template->art.area.height);
    const int edges[] = {0, image.width / 2, image.width};
    for (int y = 0; y < image.height; y++)
        for (int half = 0; half < 2; half++) {
            const TileKind *source = &template[source_of(shape, half, y >= image.height / 2)];
            memcpy(image_at(&image, edges[half], y),
                   image_at(&source->art.sprite.image, edges[half], y),
                   (size_t)(edges[half + 1] - edges[half]) * sizeof(Colour));
        }
    return sprite_from(image);
}

static const char *terrain_named_by(const TileKind *kind) {
    return kind ? property_text(property_given(kind->node, "template")) : nullptr;
}

static bool check_template(const TileKind *template, Error *error) {
    Rect size = template->art.area;
    const Tileset *tileset = template->tileset;
    bool fits = tileset->tiles + tileset->count - template >= TEMPLATE_TILES;
    for (const TileKind *kind = template + 1; fits && kind < template + TEMPLATE_TILES; kind++)
        fits = kind->art.area.width == size.width && kind->art.area.height == size.height &&
               !terrain_named_by(kind);
    if (!fits)
        return node_fail(template->node, error, ERROR_DATA,
                         "a template is five tiles of one size in a row, and only the first has "
                         "the property \"template\"");
    return int_max(size.width, size.height) <= MAX_TEMPLATE_SIDE ||
           node_fail(template->node, error, ERROR_LIMIT,
                     "a template's tiles are over the limit of %d pixels a side",
                     MAX_TEMPLATE_SIDE);
}

// Templates in one tileset that name the same terrain are its variants.
static Terrain *terrain_for(Map *map, const Tileset *made, const TileKind *template) {
    const char *name = terrain_named_by(template);
    for (int i = 0; i < made->count; i += TERRAIN_SHAPES)
        if (made->tiles[i].tileset == template->tileset &&
            string_is(made->tiles[i].terrain->name, name))
            return (Terrain *)made->tiles[i].terrain;
    Terrain *terrain = terrain_new(map, name, template->tileset);
    terrain->has_corners = terrain->is_assembled = true;
    return terrain;
}

static void add_template(Map *map, Tileset *made, TileKind *template) {
    Terrain *terrain = terrain_for(map, made, template);
    for (int i = 0; i < TEMPLATE_TILES; i++)
        template[i].terrain = terrain;
    for (int shape = 0; shape < NEIGHBOURHOODS; shape++) {
        if (terrain_shape(shape) != shape) continue;
        TileKind *kind = &made->tiles[made->count++];
        *kind = *template;
        kind->art.sprite = assemble(template, shape);
        kind->frame_count = 0;
        map->kinds[map->kind_count] = kind;
        terrain_add(terrain, map, map->kind_count++, shape);
    }
    if (HAS(RICH_MAPS)) terrain_gather_joiners(terrain, template->tileset);
}

// The new tiles take the ids after all others, in a tileset that no file holds.
static Tileset *make_room(Map *map, size_t count) {
    Tileset *made = arena_new(&map->tile_arena, 1, sizeof *made);
    made->tiles = arena_new(&map->tile_arena, count, sizeof(TileKind));
    arrput(map->tilesets, made);
    map->tileset_count++;
    const TileKind **kinds =
        arena_new(&map->tile_arena, map->kind_count + count, sizeof(TileKind *));
    map->kinds = memcpy(kinds, map->kinds, map->kind_count * sizeof(TileKind *));
    return made;
}

// A download from the studio holds the assembled tiles, so that Tiled can show them.
static void adopt_copies(const Map *map, const Tileset *tileset) {
    const char *name = property_text(property_given(tileset->node, "assembled"));
    const Terrain *terrain = map->terrains;
    while (terrain && !string_is(name, terrain->name))
        terrain = terrain->next;
    for (int i = 0; terrain && i < tileset->count; i++)
        tileset->tiles[i].terrain = terrain;
}

int terrain_assemble_templates(Map *map, Error *error) {
    TileKind *templates[MAX_TEMPLATES];
    int count = 0;
    for (Tile id = 1; id < map->kind_count && !error->kind; id++) {
        const TileKind *kind = map->kinds[id];
        if (!terrain_named_by(kind) || (HAS(READERS) && !check_template(kind, error))) continue;
        if (count < MAX_TEMPLATES) templates[count++] = (TileKind *)kind;
        else
            node_fail(kind->node, error, ERROR_LIMIT, "there are over the limit of %d templates",
                      MAX_TEMPLATES);
    }
    if (!count || error->kind) return 0;
    Tileset *made = make_room(map, (size_t)count * TERRAIN_SHAPES);
    for (int i = 0; i < count; i++)
        add_template(map, made, templates[i]);
    for (int i = 0; HAS(RICH_MAPS) && i < map->tileset_count; i++)
        adopt_copies(map, map->tilesets[i]);
    return count;
}
