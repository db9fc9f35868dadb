#include "physics/world.h"

#include "map/breakage.h"

// How far the contacts are from the corners, in pixels.
enum { CONTACT_INSET = 2, CONTACT_BELOW_TOP = 6, CONTACT_ABOVE_BOTTOM = 4 };

static bool meets_shape(const Map *map, Tile tile, ivec2s at, Rect pixels) {
    ivec2s cell = map->grid.cell;
    Box box = rect_box(rect_intersect(rect_move(pixels, -at.x * cell.x, -at.y * cell.y),
                                      (Rect){0, 0, cell.x, cell.y}));
    return tile_meets(
        map, tile,
        (Box){glms_vec2_div(box.min, v2_from(cell)), glms_vec2_div(box.max, v2_from(cell))});
}

static int traits_in_cell(const World *world, const Layer *layer, ivec2s at, Rect pixels,
                          int wanted) {
    Tile tile = *cells_at(&layer->cells, at.x, at.y);
    int traits = tile ? layer_traits(world->map, layer, tile) : 0;
    if (!(traits & wanted)) return 0;
    if (traits & TRAIT_BREAKABLE && world->broken &&
        breakage_has(world->map, layer, world->broken, at.x, at.y))
        return 0;
    bool has_shape = traits & TRAIT_SLOPE || traits == TRAIT_HAZARD;
    return has_shape && !meets_shape(world->map, tile, at, pixels) ? 0 : traits;
}

int world_meets(const World *world, Rect pixels, int wanted) {
    const Map *map = world->map;
    Rect all = rect_cells(pixels, map->grid.cell);
    int traits = 0;
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (layer->kind != LAYER_TILES) continue;
        Rect cells = rect_intersect(all, layer->cells.area);
        for (int y = cells.y; y < cells.y + cells.height; y++)
            for (int x = cells.x; x < cells.x + cells.width; x++)
                traits |= traits_in_cell(world, layer, iv2(x, y), pixels, wanted);
    }
    return traits;
}

int world_footing(const World *world, Rect pixels) {
    Rect under = {pixels.x, pixels.y + pixels.height, pixels.width, 1};
    bool is_on_a_cell = under.y % world->map->grid.cell.y == 0;
    int traits = world_meets(world, under, TRAITS_BLOCKING | (is_on_a_cell ? TRAIT_ONE_WAY : 0));
    for (int i = 0; i < world->platform_count; i++) {
        Rect place = world->platforms[i].place;
        if (place.y == under.y && rect_overlaps(place, under)) traits |= TRAIT_ONE_WAY;
    }
    return traits;
}

ivec2s contact_pixel(Body body, ContactPoint contact) {
    Rect box = body_pixels(body);
    ivec2s last = iv2(box.x + box.width - 1, box.y + box.height - 1);
    bool is_second = contact % 2;
    if (contact < CONTACT_LEFT_UPPER)
        return iv2(is_second ? last.x - CONTACT_INSET : box.x + CONTACT_INSET,
                   contact < CONTACT_FOOT_LEFT ? box.y - 1 : last.y + 1);
    return iv2(contact < CONTACT_RIGHT_UPPER ? box.x - 1 : last.x + 1,
               is_second ? last.y - CONTACT_ABOVE_BOTTOM : box.y + CONTACT_BELOW_TOP);
}

// Each contact answers for its half of the side, so that whatever stops the box shows in one.
static Rect contact_half(Body body, ContactPoint contact) {
    Rect box = body_pixels(body);
    ivec2s at = contact_pixel(body, contact);
    int second = (int)contact % 2;
    if (contact < CONTACT_LEFT_UPPER)
        return (Rect){box.x + second * (box.width / 2), at.y, (box.width + second) / 2, 1};
    return (Rect){at.x, box.y + second * (box.height / 2), 1, (box.height + second) / 2};
}

int world_contacts(const World *world, Body body) {
    int contacts = 0;
    for (ContactPoint contact = 0; contact < CONTACT_COUNT; contact++) {
        Rect half = contact_half(body, contact);
        bool is_foot = contact == CONTACT_FOOT_LEFT || contact == CONTACT_FOOT_RIGHT;
        if (is_foot ? world_footing(world, rect_move(half, 0, -1))
                    : world_meets(world, half, TRAITS_BLOCKING))
            contacts |= 1 << contact;
    }
    return contacts;
}
