// A wood drawn small: its ground once, and who is on it in each frame.
#include "games/forest/scene.h"

#include "gfx/shapes.h"

enum { MINIMAP_WIDTH = 88, MARGIN = 3 };

// Open ground has the colour at the middle of its topmost tile.
static Colour colour_of_cell(const Wood *wood, const Map *level, vec2s place) {
    unsigned holds = *wood_cell(wood, place);
    if (holds & CELL_WATER) return RGB(0x2a7d85);
    if (holds & CELL_BLOCKED) return RGB(0x12292e);
    if (holds & CELL_FERN) return RGB(0x47b5ae);
    ivec2s cell = wood_cell_at(wood, place);
    Colour colour = RGB(0x3d6646);
    for (int i = 0; i < level->layer_count; i++) {
        const TileKind *kind = map_kind(level, cells_get(&level->layers[i].cells, cell.x, cell.y));
        if (!kind || wood->stands[i]) continue;
        const Image *image = &kind->art.sprite.image;
        Colour middle = *image_at(image, image->width / 2, image->height / 2);
        if (colour_alpha(middle) == 255) colour = middle;
    }
    return colour;
}

void wood_make_minimap(Wood *wood, Map *level) {
    Image image = image_new(MINIMAP_WIDTH, MINIMAP_WIDTH / 2);
    float scale = (float)(wood->bounds.width * UNITS_PER_PIXEL) / MINIMAP_WIDTH;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            vec2s seen = v2(((float)x + 0.5F) * scale - wood->origin, ((float)y + 0.5F) * scale);
            vec2s place = v2(seen.y + seen.x / 2, seen.y - seen.x / 2);
            if (box_overlaps((Box){place, place}, wood->ground))
                *image_at(&image, x, y) = colour_of_cell(wood, level, place);
        }
    wood->minimap = sprite_in(&level->arena, &image);
    image_free(&image);
}

static void draw_dot(const Scene *scene, Rect map, vec2s place, Colour colour) {
    ivec2s at = wood_pixel(scene->wood, place);
    int width = scene->wood->bounds.width;
    Rect dot = {map.x + at.x * map.width / width - 1, map.y + at.y * map.width / width - 1, 2, 2};
    shape_rounded(scene->canvas, rect_grow(dot, 1), COLOUR_INK);
    canvas_fill(scene->canvas, dot, colour);
}

// Monsters show on it only while they hunt.
void forest_draw_minimap(const Scene *scene) {
    const Forest *forest = scene->forest;
    const Wood *wood = scene->wood;
    const Image *image = &wood->minimap.image;
    Rect map = {scene->frame->view.x - image->width - 2 * MARGIN, HUD_HEIGHT + 2 * MARGIN,
                image->width, image->height};
    shape_rounded(scene->canvas, rect_grow(map, MARGIN), colour_fade(COLOUR_INK, 170));
    canvas_sprite(scene->canvas, &wood->minimap, map.x, map.y);
    for (int i = 0; i < wood->spot_count; i++)
        if (is_wanted(forest->mushrooms[i]))
            draw_dot(scene, map, wood->spots[i].place, COLOUR_GOLD);
    for (int i = 0; i < wood->lair_count; i++)
        if (forest->monsters[i].mood == CHASING || forest->monsters[i].mood == SEARCHING)
            draw_dot(scene, map, scene->monsters[i].place, RGB(0xe79ae6));
    draw_dot(scene, map, scene->hero.place,
             scene->frame->now / 300 % 2 ? COLOUR_PAPER : COLOUR_RED);
}
