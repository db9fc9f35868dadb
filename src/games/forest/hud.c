#include "games/forest/hud.h"

#include "games/forest/state.h"
#include "gfx/shapes.h"

enum { PICTURE_HEART, PICTURE_BASKET, PICTURE_MUSHROOM, PICTURE_CLOCK };
enum { PICTURE_WIDTH = 14, BAR_WIDTH = 50 };

// Returns where the figure beside it starts.
static int draw_picture(Canvas *canvas, const Frame *frame, int picture, int x) {
    canvas_sprite(canvas, &frame->art[SHEET_ICONS].sprites[picture], x, 2);
    return x + PICTURE_WIDTH;
}

static void draw_health(Canvas *canvas, const Frame *frame, Pen pen) {
    const Forest *forest = frame->state;
    int health = (forest->health + FOREST_RATE - 1) / FOREST_RATE;
    int filled =
        int_min((health * BAR_WIDTH + forest_rules.health - 1) / forest_rules.health, BAR_WIDTH);
    Rect bar = {draw_picture(canvas, frame, PICTURE_HEART, 4) + 1, 5, BAR_WIDTH, 5};
    shape_rounded(canvas, rect_grow(bar, 1), COLOUR_INK);
    canvas_fill(canvas, bar, COLOUR_PANEL);
    canvas_fill(canvas, (Rect){bar.x, bar.y, filled, bar.height},
                forest->monster.firing ? COLOUR_GOLD : COLOUR_RED);
    canvas_fill(canvas, (Rect){bar.x, bar.y, filled, 1}, RGB(0xffb08a));
    text_print(canvas, pen, bar.x + BAR_WIDTH + 5, 1, "%d", health);
}

void forest_draw_hud(Canvas *canvas, const Frame *frame) {
    const Forest *forest = frame->state;
    Pen pen = theme_pen(frame->theme, COLOUR_PAPER, ALIGN_LEFT);
    int middle = frame->view.x / 2;
    int seconds = forest->ticks / FOREST_RATE;
    canvas_fill(canvas, (Rect){0, 0, frame->view.x, FOREST_HUD_HEIGHT},
                colour_fade(COLOUR_INK, 190));
    draw_health(canvas, frame, pen);
    text_print(canvas, pen, draw_picture(canvas, frame, PICTURE_BASKET, middle - 60), 1,
               "%d picked", forest->picked);
    text_print(canvas, pen, draw_picture(canvas, frame, PICTURE_MUSHROOM, middle + 14), 1,
               "%d left", forest->left);
    text_print(canvas, pen, draw_picture(canvas, frame, PICTURE_CLOCK, frame->view.x - 46), 1,
               "%d:%02d", seconds / 60, seconds % 60);
}
