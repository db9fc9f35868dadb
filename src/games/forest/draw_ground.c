// All that lies flat: the map's layers, and shadows. Where none of it moves and the wood is not
// huge, it can be painted once, so that a frame only copies what is in view.
#include "games/forest/scene.h"

#include "base/hash.h"

#include <string.h>

#define GRASS RGB(0x3d6646) // wherever a level has no ground

enum { BAND_ROWS = 128, PLANT_SPACING = 26, SHADOW_FADE = 155, MOST_BAKED_PIXELS = 4 << 20 };

static void draw_plants(Canvas *canvas, const Sheet *plants) {
    Rect cells = rect_cells(rect_grow(canvas_visible(canvas), 2 * PLANT_SPACING),
                            iv2(PLANT_SPACING, PLANT_SPACING));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            uint32_t luck = hash_place(x, y);
            if (luck % 3) continue;
            canvas_sprite(canvas, &plants->sprites[(luck >> 8) % (uint32_t)plants->count],
                          x * PLANT_SPACING + (int)(luck >> 16 & 15),
                          y * PLANT_SPACING + (int)(luck >> 24 & 15));
        }
}

// The light is from the upper left, so shadows lie a little to the right.
void forest_draw_shadow(Canvas *canvas, const Frame *frame, Shadow size, ivec2s foot) {
    const Sprite *sprite = &frame->art[SHEET_SHADOWS].sprites[size];
    int lift = wood_of(frame->level)->rules->is_woods ? -2 : 1;
    canvas_styled(canvas, sprite, foot.x - sprite->image.width / 2 + 1 + 2 * (int)size,
                  foot.y - sprite->image.height / 2 - lift, (Style){.fade = SHADOW_FADE});
}

static void paint_ground(Canvas *canvas, const Frame *frame) {
    const Map *level = frame->level;
    const Wood *wood = wood_of(level);
    MapLook look = frame_look(frame, wood_takes_object);
    canvas_clear(canvas, level->background ? level->background | RGB(0) : GRASS);
    for (int i = 0; i < level->layer_count; i++) {
        look.from = &level->layers[i];
        look.until = look.from + 1;
        if (!wood->stands[i]) map_draw(canvas, level, look);
    }
    if (!wood->rules->is_woods) draw_plants(canvas, &frame->art[SHEET_PLANTS]);
    Rect near = rect_grow(canvas_visible(canvas), frame->art[SHEET_SHADOWS].sprites->image.width);
    for (const Prop *prop = wood->props; prop < wood->props + wood->prop_count; prop++)
        if (rect_contains(near, prop->foot) && prop->picture.width && prop->kind != PROP_SCENERY &&
            prop->kind != PROP_FERN)
            forest_draw_shadow(canvas, frame, SHADOW_LARGE, prop->foot);
}

static bool lies_still(const Map *level) {
    for (const Layer *layer = level->layers; layer < level->layers + level->layer_count; layer++)
        if (layer->parallax.x != 1 || layer->parallax.y != 1) return false;
    for (int i = 0; i < level->tileset_count; i++)
        for (int tile = 0; tile < level->tilesets[i]->count; tile++)
            if (level->tilesets[i]->tiles[tile].frame_count) return false;
    return true;
}

void forest_bake(Map *level, const Sheet *art, const Theme *theme) {
    Wood *wood = (Wood *)wood_of(level);
    Rect all = wood_extent(wood);
    if ((int64_t)all.width * all.height > MOST_BAKED_PIXELS || !lies_still(level)) return;
    // A band at a time, so that the picture is never held twice.
    size_t row_size = (size_t)all.width * sizeof(Colour);
    Image ground = {all.width, all.height, arena_new(&level->arena, (size_t)all.height, row_size)};
    Canvas canvas = canvas_new(all.width, BAND_ROWS);
    for (int y = 0; y < all.height; y += BAND_ROWS) {
        canvas.viewport.origin = iv2(-all.x, -all.y - y);
        paint_ground(&canvas, &(Frame){level, .art = art, .theme = theme});
        memcpy(image_at(&ground, 0, y), canvas_finish(&canvas)->pixels,
               row_size * (size_t)int_min(BAND_ROWS, all.height - y));
    }
    canvas_free(&canvas);
    wood->baked = sprite_study(ground, arena_new(&level->arena, 1, sprite_notes_size(&ground)));
}

void forest_draw_ground(const Scene *scene) {
    const Sprite *baked = &scene->wood->baked;
    Rect all = wood_extent(scene->wood);
    if (baked->image.pixels && all.width >= scene->frame->view.x &&
        all.height >= scene->frame->view.y)
        canvas_sprite(scene->canvas, baked, all.x, all.y);
    else paint_ground(scene->canvas, scene->frame);
}
