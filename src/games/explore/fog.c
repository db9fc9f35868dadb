// Both kinds of fog work alike. The view is first painted as it looks from afar, and a copy of that
// lies over what the walker sees, wherever a veil is thicker than the clouds' relief. The veil
// moves with the walker and the relief does not, so the clouds shrink and billow, and nothing pops.
#include "games/explore/scene.h"

#include "base/hash.h"
#include "gfx/quad.h"

// In cells past the limit of sight, which is at the middle of a cell.
#define FOG_BEGINS 0.1F
#define FOG_ENDS 0.75F

enum { PUFFS_ACROSS = 5, PUFF_PITCH = 30, CLOUDS_SIDE = PUFFS_ACROSS * PUFF_PITCH };
enum { FRINGE = 44, DEEPEST = 254 - FRINGE }; // in thickness, which goes up to 255
enum { DRIFT_MS = 140, STRIP = 32 };

// It must outlast the call that draws it.
typedef struct {
    Sprite sprite;
    Colour pixels[];
} Cloud;

static Colour thickness(int level) {
    return (Colour)level << 24;
}

static int within_clouds(int place) {
    return place - floor_divide(place, CLOUDS_SIDE) * CLOUDS_SIDE;
}

static Image weave_veil(const Island *island) {
    vec2s pitch = v2_from(island->pitch);
    ivec2s reach = nearest_pixel(glms_vec2_scale(pitch, (float)island->sight + FOG_ENDS));
    reach = iv2(int_min(reach.x, VIEW_WIDTH), int_min(reach.y, VIEW_HEIGHT));
    Image veil = image_new(2 * reach.x, 2 * reach.y);
    for (int y = 0; y < veil.height; y++)
        for (int x = 0; x < veil.width; x++) {
            vec2s way = glms_vec2_adds(v2_from(iv2(x - reach.x, y - reach.y)), 0.5F);
            float past = glms_vec2_norm(glms_vec2_div(way, pitch)) - (float)island->sight;
            float share = glm_clamp_zo((past - FOG_BEGINS) / (FOG_ENDS - FOG_BEGINS));
            *image_at(&veil, x, y) = thickness((int)(share * 255));
        }
    return veil;
}

// It lies over earlier ones, and is shaded on its side from the sun.
static void add_puff(Image *clouds, Image *relief, ivec2s middle, int radius) {
    for (int y = -PUFF_PITCH; y <= PUFF_PITCH; y++)
        for (int x = -PUFF_PITCH; x <= PUFF_PITCH; x++) {
            ivec2s at = iv2(within_clouds(middle.x + x), within_clouds(middle.y + y));
            Colour *depth = image_at(relief, at.x, at.y);
            *depth = thickness(int_min((x * x + y * y) / 2, (int)colour_alpha(*depth)));
            if (x * x + y * y > radius * radius) continue;
            bool is_shaded = cells_apart_squared(iv2(x, y), iv2(-2, -5)) > radius * radius;
            bool is_speck = hash_place(at.x, at.y) % 128 == 0;
            *image_at(clouds, at.x, at.y) = is_speck ? WHITE : is_shaded ? CLOUD_SHADE : CLOUD;
        }
}

static Sprite keep(Arena *arena, Image image) {
    Sprite sprite = sprite_in(arena, &image);
    image_free(&image);
    return sprite;
}

void island_weave_fog(Island *island, Arena *arena) {
    island->veil = keep(arena, weave_veil(island));
    Image clouds = image_new(CLOUDS_SIDE, CLOUDS_SIDE);
    Image relief = image_new(CLOUDS_SIDE, CLOUDS_SIDE);
    for (int i = 0; i < CLOUDS_SIDE * CLOUDS_SIDE; i++) {
        clouds.pixels[i] = CLOUD_SHADE;
        relief.pixels[i] = thickness(DEEPEST);
    }
    for (int i = PUFFS_ACROSS * PUFFS_ACROSS; i--;) {
        uint32_t luck = hash_number((uint32_t)i + 1);
        ivec2s middle = iv2(i % PUFFS_ACROSS * PUFF_PITCH + (int)(luck % 16),
                            i / PUFFS_ACROSS * PUFF_PITCH + (int)(luck >> 4 & 15));
        add_puff(&clouds, &relief, middle, 18 + (int)(luck >> 8 & 7));
    }
    island->clouds = keep(arena, clouds);
    island->relief = keep(arena, relief);
}

size_t fog_scratch_size(const Island *island) {
    const Image *veil = &island->veil.image;
    return sizeof(Cloud) + (size_t)veil->width * (size_t)veil->height * sizeof(Colour);
}

static Rect veil_place(const Scene *scene) {
    const Image *veil = &scene->island->veil.image;
    return rect_centred((Rect){scene->walker.x, scene->walker.y, 0, 0}, veil->width, veil->height);
}

// The veil is clear in the middle, so only what lies to the left and the right of that is worked
// on, a strip at a time. Returns one of those parts, within `area`.
static Rect rim_of(const Scene *scene, Rect area, int part) {
    vec2s clear = glms_vec2_scale(v2_from(scene->island->pitch), (float)scene->island->sight);
    Rect strip = {0, area.y + part / 2 * STRIP, 2 * VIEW_WIDTH, STRIP};
    int top = strip.y - scene->walker.y;
    float out = (float)int_max(abs(top), abs(top + STRIP)) / clear.y;
    int half = (int)(clear.x * sqrtf(glm_max(1 - out * out, 0)));
    strip.x = part % 2 ? scene->walker.x + half : scene->walker.x - half - strip.width;
    return rect_intersect(strip, area);
}

static int rim_count(Rect area) {
    return (area.height + STRIP - 1) / STRIP * 2;
}

// A cloud's fringe is half as opaque as the rest.
static Quad cut(Quad from, Quad veil, Quad relief) {
    typedef int32_t Levels __attribute__((vector_size(sizeof(Quad))));
    Levels excess = (Levels)(veil >> 24) - (Levels)(relief >> 24);
    return (from & (Quad)(excess > FRINGE)) |
           (from >> 1 & 0x7f7f7f7f & (Quad)((excess > 0) ^ (excess > FRINGE)));
}

static void cut_run(Colour *to, const Colour *from, const Colour *veil, const Colour *relief,
                    int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4)
        quad_store(to + i, cut(quad_load(from + i), quad_load(veil + i), quad_load(relief + i)));
    for (; i < count; i++)
        to[i] = cut(quad_of(from[i]), quad_of(veil[i]), quad_of(relief[i]))[0];
}

static int drift_of(const Frame *frame) {
    return frame->is_calm ? 0 : (int)(frame->now / DRIFT_MS % CLOUDS_SIDE);
}

static void cut_part(const Scene *scene, const Image *screen, Rect part) {
    const Island *island = scene->island;
    Cloud *cloud = scene->frame->scratch;
    ivec2s origin = scene->canvas->viewport.origin;
    Rect place = veil_place(scene);
    for (int x = part.x, count = 0; x < part.x + part.width; x += count) {
        int column = within_clouds(x - drift_of(scene->frame));
        count = int_min(CLOUDS_SIDE - column, part.x + part.width - x);
        for (int y = part.y; y < part.y + part.height; y++)
            cut_run(image_at(&cloud->sprite.image, x - place.x, y - place.y),
                    image_at(screen, x + origin.x, y + origin.y),
                    image_at(&island->veil.image, x - place.x, y - place.y),
                    image_at(&island->relief.image, column, within_clouds(y)), count);
    }
}

// The cloud is clear and opaque wherever the veil is, so it can borrow what is known of that.
static void cut_cloud(const Scene *scene) {
    Cloud *cloud = scene->frame->scratch;
    cloud->sprite = scene->island->veil;
    cloud->sprite.image.pixels = cloud->pixels;
    const Image *screen = canvas_finish(scene->canvas);
    Rect seen = rect_intersect(veil_place(scene), canvas_visible(scene->canvas));
    for (int part = 0; part < rim_count(seen); part++)
        cut_part(scene, screen, rim_of(scene, seen, part));
}

Rect fog_begin(const Scene *scene) {
    const Island *island = scene->island;
    canvas_pattern(scene->canvas, &island->clouds, canvas_visible(scene->canvas),
                   iv2(drift_of(scene->frame), 0));
    if (island->fog == FOG_TERRAIN) scene_draw_layers(scene, 0, island->base + 1);
    cut_cloud(scene);
    return veil_place(scene);
}

void fog_end(const Scene *scene) {
    const Cloud *cloud = scene->frame->scratch;
    Rect place = veil_place(scene);
    Rect seen = rect_intersect(place, canvas_visible(scene->canvas));
    for (int part = 0; part < rim_count(seen); part++) {
        Viewport all = canvas_clip(scene->canvas, rim_of(scene, seen, part));
        canvas_sprite(scene->canvas, &cloud->sprite, place.x, place.y);
        scene->canvas->viewport = all;
    }
}
