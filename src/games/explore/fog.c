// Both kinds of fog work alike. The view is first painted as it looks from afar, and a copy of that
// is cut through a dithered veil, to lie over what the walker sees. The veil moves with the walker
// pixel by pixel, so nothing pops.
#include "games/explore/scene.h"

#include "base/hash.h"

// In cells past the limit of sight, which is at the middle of a cell.
#define FOG_BEGINS (-0.1F)
#define FOG_ENDS 0.7F

enum { SPECKLES_SIDE = 128, DRIFT_MS = 140 };

// It must outlast the call that draws it.
typedef struct {
    Sprite sprite;
    Colour pixels[];
} Cloud;

static Image weave_veil(const Island *island) {
    static const uint8_t dither[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    vec2s pitch = v2_from(island->pitch);
    ivec2s reach = nearest_pixel(glms_vec2_scale(pitch, (float)island->sight + FOG_ENDS));
    reach = iv2(int_min(reach.x, VIEW_WIDTH), int_min(reach.y, VIEW_HEIGHT));
    Image veil = image_new(2 * reach.x, 2 * reach.y);
    for (int y = 0; y < veil.height; y++)
        for (int x = 0; x < veil.width; x++) {
            vec2s way = glms_vec2_adds(v2_from(iv2(x - reach.x, y - reach.y)), 0.5F);
            float past = glms_vec2_norm(glms_vec2_div(way, pitch)) - (float)island->sight;
            if ((past - FOG_BEGINS) / (FOG_ENDS - FOG_BEGINS) * 16 > (float)dither[y % 4][x % 4])
                *image_at(&veil, x, y) = WHITE;
        }
    return veil;
}

static Image weave_speckles() {
    Image image = image_new(SPECKLES_SIDE, SPECKLES_SIDE);
    for (int i = 0; i < SPECKLES_SIDE * SPECKLES_SIDE; i++) {
        uint32_t luck = hash_number((uint32_t)i + 1) % 100;
        image.pixels[i] = luck < 9 ? COLOUR_PANEL : COLOUR_NIGHT;
        if (luck < 2) image.pixels[i] = COLOUR_EDGE;
    }
    return image;
}

static Sprite keep(Arena *arena, Image image) {
    Sprite sprite = sprite_in(arena, &image);
    image_free(&image);
    return sprite;
}

void island_weave_fog(Island *island, Arena *arena) {
    island->veil = keep(arena, weave_veil(island));
    island->speckles = keep(arena, weave_speckles());
}

size_t fog_scratch_size(const Island *island) {
    const Image *veil = &island->veil.image;
    return sizeof(Cloud) + (size_t)veil->width * (size_t)veil->height * sizeof(Colour);
}

static Rect veil_place(const Scene *scene) {
    const Image *veil = &scene->island->veil.image;
    return rect_centred((Rect){scene->walker.x, scene->walker.y, 0, 0}, veil->width, veil->height);
}

// The four parts of an area that lie round a square in the middle of the veil, which is all clear.
static Rect rim_of(const Scene *scene, Rect area, Side side) {
    const Island *island = scene->island;
    int reach = (int)((float)int_min(island->pitch.x, island->pitch.y) *
                      ((float)island->sight + FOG_BEGINS) * 0.7F);
    Rect clear = rect_grow((Rect){scene->walker.x, scene->walker.y, 0, 0}, reach);
    const Rect parts[SIDE_COUNT] = {
        {area.x, area.y, area.width, clear.y - area.y},
        {clear.x + clear.width, clear.y, area.width, clear.height},
        {area.x, clear.y + clear.height, area.width, area.height},
        {area.x, clear.y, clear.x - area.x, clear.height},
    };
    return rect_intersect(parts[side], area);
}

static void cut_row(Colour *restrict to, const Colour *from, const Colour *veil, int count) {
    for (int i = 0; i < count; i++)
        to[i] = from[i] & veil[i];
}

static void cut_cloud(const Scene *scene) {
    const Sprite *veil = &scene->island->veil;
    Cloud *cloud = scene->frame->scratch;
    cloud->sprite = *veil;
    cloud->sprite.image.pixels = cloud->pixels;
    const Image *screen = canvas_finish(scene->canvas);
    ivec2s origin = scene->canvas->viewport.origin;
    Rect place = veil_place(scene);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Rect part = rim_of(scene, rect_intersect(place, canvas_visible(scene->canvas)), side);
        for (int y = part.y; part.width > 0 && y < part.y + part.height; y++)
            cut_row(image_at(&cloud->sprite.image, part.x - place.x, y - place.y),
                    image_at(screen, part.x + origin.x, y + origin.y),
                    image_at(&veil->image, part.x - place.x, y - place.y), part.width);
    }
}

Rect fog_begin(const Scene *scene) {
    const Island *island = scene->island;
    int drift = (int)(scene->frame->now / DRIFT_MS);
    canvas_pattern(scene->canvas, &island->speckles, canvas_visible(scene->canvas), iv2(drift, 0));
    if (island->fog == FOG_TERRAIN) scene_draw_layers(scene, 0, island->base + 1);
    cut_cloud(scene);
    return veil_place(scene);
}

void fog_end(const Scene *scene) {
    const Cloud *cloud = scene->frame->scratch;
    Rect place = veil_place(scene);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Rect part = rim_of(scene, place, side);
        Viewport all = canvas_enter(scene->canvas, part);
        canvas_sprite(scene->canvas, &cloud->sprite, place.x - part.x, place.y - part.y);
        scene->canvas->viewport = all;
    }
}
