// pixman, the compositor under Cairo and X, with premultiplied sprites in the screen's own format.
#include "renderer.h"

#include "base/memory.h"

#include <pixman.h>

static Image picture;
static pixman_image_t *screen;
static pixman_image_t **sprites;

static pixman_image_t *wrap(const Image *image) {
    return pixman_image_create_bits(PIXMAN_a8b8g8r8, image->width, image->height, image->pixels,
                                    image->width * 4);
}

static void open_scene(const Scene *scene) {
    const Sheet *sheet = &scene->ready;
    picture = image_new(scene->spec.width, scene->spec.height);
    screen = wrap(&picture);
    sprites = memory_new((size_t)sheet->count, sizeof(pixman_image_t *));
    for (int i = 0; i < sheet->count; i++)
        sprites[i] = wrap(&sheet->sprites[i].image);
}

// The quickest copy that pixman has. It does not clip, and some processors go without it.
static bool copy(const Image *image, int x, int y) {
    Rect area = rect_intersect((Rect){x, y, image->width, image->height},
                               (Rect){0, 0, picture.width, picture.height});
    return pixman_blt(image->pixels, picture.pixels, image->width, picture.width, 32, 32,
                      area.x - x, area.y - y, area.x, area.y, area.width, area.height);
}

static const Image *draw_frame(const Scene *scene, int frame) {
    DrawList list = scene->frames[frame];
    pixman_fill(picture.pixels, picture.width, 32, 0, 0, picture.width, picture.height,
                SCENE_BACKGROUND);
    for (const Draw *draw = list.draws; draw < list.draws + list.count; draw++) {
        const Sprite *sprite = &scene->ready.sprites[draw->sprite];
        bool opaque = sprite->kind == SPRITE_OPAQUE;
        if (opaque && copy(&sprite->image, draw->x, draw->y)) continue;
        pixman_image_composite32(opaque ? PIXMAN_OP_SRC : PIXMAN_OP_OVER, sprites[draw->sprite],
                                 nullptr, screen, 0, 0, 0, 0, draw->x, draw->y, sprite->image.width,
                                 sprite->image.height);
    }
    return &picture;
}

static void close_scene(const Scene *scene) {
    for (int i = 0; i < scene->ready.count; i++)
        pixman_image_unref(sprites[i]);
    free(sprites);
    pixman_image_unref(screen);
    image_free(&picture);
}

const Renderer with_pixman = {"pixman", open_scene, draw_frame, close_scene};
