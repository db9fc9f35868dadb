// SDL2's software blitter, with run-length encoded sprites in the screen's own format.
#include "renderer.h"

#include "base/memory.h"

#include <SDL_surface.h>

static Image picture;
static SDL_Surface *screen;
static SDL_Surface **sprites;

// The format has no alpha, so nothing is blended. The fourth byte is copied with the rest.
static SDL_Surface *wrap(const Image *image) {
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                              image->width * 4, SDL_PIXELFORMAT_XBGR8888);
}

// SDL's colours are not premultiplied.
static SDL_Surface *straightened(const Image *image) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, image->width, image->height, 32,
                                                          SDL_PIXELFORMAT_ABGR8888);
    for (int i = 0; i < image->width * image->height; i++)
        ((Colour *)surface->pixels)[i] = colour_straighten(image->pixels[i]);
    return surface;
}

static void open_scene(const Scene *scene) {
    const Sheet *sheet = &scene->ready;
    picture = image_new(scene->spec.width, scene->spec.height);
    screen = wrap(&picture);
    sprites = memory_new((size_t)sheet->count, sizeof(SDL_Surface *));
    for (int i = 0; i < sheet->count; i++) {
        bool blends = sheet->sprites[i].kind == SPRITE_TRANSLUCENT;
        sprites[i] = (blends ? straightened : wrap)(&sheet->sprites[i].image);
        // Encoding speeds up even the opaque tiles, which become a memcpy() a row.
        if (!blends) SDL_SetColorKey(sprites[i], SDL_TRUE, 0);
        SDL_SetSurfaceRLE(sprites[i], SDL_TRUE);
    }
}

static const Image *draw_frame(const Scene *scene, int frame) {
    DrawList list = scene->frames[frame];
    // SDL_FillRect() writes past the cache, which slows the sprites that follow.
    SDL_memset4(picture.pixels, SCENE_BACKGROUND, (size_t)picture.width * (size_t)picture.height);
    for (const Draw *draw = list.draws; draw < list.draws + list.count; draw++)
        SDL_BlitSurface(sprites[draw->sprite], nullptr, screen, &(SDL_Rect){draw->x, draw->y});
    return &picture;
}

static void close_scene(const Scene *scene) {
    for (int i = 0; i < scene->ready.count; i++)
        SDL_FreeSurface(sprites[i]);
    free(sprites);
    SDL_FreeSurface(screen);
    image_free(&picture);
}

const Renderer with_sdl = {"sdl", open_scene, draw_frame, close_scene};
