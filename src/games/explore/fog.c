// Both kinds of fog work alike. The view is first painted as it looks from afar, and a copy of that
// is cut through a dithered veil, to lie over what the walker sees. The veil moves with the walker
// pixel by pixel, so nothing pops.
#include "games/explore/scene.h"

// In cells past the limit of sight, which is at the middle of a cell.
#define FOG_BEGINS (-0.1F)
#define FOG_ENDS 0.7F

enum { DRIFT_MS = 140 };

// It must outlast the call that draws it.
typedef struct {
    Sprite sprite;
    Colour pixels[];
} Cloud;

void island_weave_veil(Island *island, Arena *arena) {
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
    island->veil = sprite_in(arena, &veil);
    image_free(&veil);
}

size_t fog_scratch_size(const Island *island) {
    const Image *veil = &island->veil.image;
    return sizeof(Cloud) + (size_t)veil->width * (size_t)veil->height * sizeof(Colour);
}

static Rect veil_place(const Scene *scene) {
    const Image *veil = &scene->island->veil.image;
    return rect_centred((Rect){scene->walker.x, scene->walker.y, 0, 0}, veil->width, veil->height);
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
    Viewport viewport = scene->canvas->viewport;
    Rect place = rect_move(veil_place(scene), viewport.origin.x, viewport.origin.y);
    Rect part = rect_intersect(place, viewport.clip);
    for (int y = part.y; part.width > 0 && y < part.y + part.height; y++)
        cut_row(image_at(&cloud->sprite.image, part.x - place.x, y - place.y),
                image_at(screen, part.x, y), image_at(&veil->image, part.x - place.x, y - place.y),
                part.width);
}

Rect fog_begin(const Scene *scene) {
    const Island *island = scene->island;
    int drift = (int)(scene->frame->now / DRIFT_MS);
    canvas_pattern(scene->canvas, scene_extra(scene, EXTRA_FOG), canvas_visible(scene->canvas),
                   iv2(drift, 0));
    if (island->fog == FOG_TERRAIN) scene_draw_layers(scene, 0, island->base + 1);
    cut_cloud(scene);
    return veil_place(scene);
}

void fog_end(const Scene *scene) {
    Rect place = veil_place(scene);
    canvas_sprite(scene->canvas, &((const Cloud *)scene->frame->scratch)->sprite, place.x, place.y);
}
