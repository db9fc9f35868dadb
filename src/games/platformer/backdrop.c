// The sky, clouds and hills behind a level.
#include "games/platformer/picture.h"

#include "base/hash.h"

#define SKY RGB(0x99ccff)

enum { BACKDROP_HEIGHT = 160, CLOUD_SPACING = 88 };

// The backdrop is laid out for the classic view, and stretched to fill a larger one.
static void draw_far(Canvas *canvas, const Frame *frame, const Sprite *sprite, int x, int y) {
    int shown = frame->view.y;
    int left = floor_divide(x * shown, BACKDROP_HEIGHT);
    int top = y * shown / BACKDROP_HEIGHT;
    Style size = {.width = floor_divide((x + sprite->image.width) * shown, BACKDROP_HEIGHT) - left,
                  .height = (y + sprite->image.height) * shown / BACKDROP_HEIGHT - top};
    canvas_styled(canvas, sprite, left, top, size);
}

static int width_of(const Frame *frame) {
    return frame->view.x * BACKDROP_HEIGHT / frame->view.y + 1;
}

static void draw_clouds(Canvas *canvas, const Frame *frame, int travel) {
    const Sheet *clouds = &frame->art[SHEET_CLOUDS];
    int drift = travel / 8 + (int)(frame->now / 320);
    for (int i = drift / CLOUD_SPACING - 1; i * CLOUD_SPACING < drift + width_of(frame); i++) {
        uint32_t luck = hash_place(i, 0);
        draw_far(canvas, frame, &clouds->sprites[(i + clouds->count) % clouds->count],
                 i * CLOUD_SPACING + (int)(luck % 32) - drift, 2 + (int)(luck / 32 % 40));
    }
}

// A level that has a background colour brings its own scenery.
void platformer_draw_backdrop(Canvas *canvas, const Frame *frame, int scrolled) {
    if (colour_alpha(frame->level->background) < 255) canvas_clear(canvas, SKY);
    canvas_clear(canvas, frame->level->background);
    if (frame->level->background) return;
    int travel = int_max(scrolled, 0) * BACKDROP_HEIGHT / frame->view.y;
    draw_clouds(canvas, frame, travel);
    const Sheet *hills = &frame->art[SHEET_HILLS];
    for (int i = 0; i < hills->count; i++) {
        const Image *size = &hills->sprites[i].image;
        for (int x = -(travel * (i + 1) / 5 % size->width); x < width_of(frame); x += size->width)
            draw_far(canvas, frame, &hills->sprites[i], x, BACKDROP_HEIGHT - size->height);
    }
}
