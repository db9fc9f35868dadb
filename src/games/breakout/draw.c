#include "games/breakout/state.h"

#include "gfx/shapes.h"
#include "play/debug.h"

enum { PADDLE_IDLE, PADDLE_STRUCK, PADDLE_HURT };
enum { BRICK_FLASH = 3, FLASH_TICKS = 6, HURT_TICKS = 36, HOT_STREAK = 3 };

static ivec2s to_pixel(vec2s place) {
    return nearest_pixel(glms_vec2_divs(place, UNITS_PER_PIXEL));
}

static bool within(const Breakout *breakout, int32_t timer, int ticks) {
    return timer && breakout->ticks - timer < ticks;
}

static void draw_hud(Canvas *canvas, const Frame *frame) {
    const Breakout *breakout = frame->state;
    text_draw(canvas, theme_pen(frame->theme, COLOUR_MUTED, ALIGN_LEFT), FIELD_LEFT + 1, -2,
              "SCORE");
    text_print(canvas, theme_pen(frame->theme, COLOUR_GOLD, ALIGN_LEFT), FIELD_LEFT + 35, -2, "%d",
               breakout->score);
    for (int i = 0; i < breakout->lives_at_start; i++)
        canvas_sprite(canvas, &frame->art[SHEET_HEARTS].sprites[i >= breakout->lives],
                      VIEW_WIDTH - FIELD_LEFT - 10 * (breakout->lives_at_start - i), 1);
}

// Bricks are a fraction of a pixel apart. They are drawn on the even grid of their tiles, which is
// within a pixel of the truth.
static void draw_bricks(Canvas *canvas, const Frame *frame) {
    const Breakout *breakout = frame->state;
    const Map *level = frame->level;
    int top = to_pixel(breakout_rules.first_brick).y - 1;
    const Sprite *flash = &frame->art[SHEET_BRICKS].sprites[BRICK_FLASH];
    Rect place = {.width = flash->image.width, .height = flash->image.height};
    for (int i = 0; i < level->area.width * level->area.height; i++) {
        ivec2s cell = iv2(i % level->area.width, i / level->area.width);
        Tile tile = brick_at(level, cell.x, cell.y);
        place.x = cell.x * place.width;
        place.y = top + cell.y * place.height;
        if (tile && !breakout->broken_at[i])
            map_draw_tile(canvas, level, map_kind(level, tile), tile, place, WHITE, frame->now);
        else if (breakout->bricks_left && within(breakout, breakout->broken_at[i], FLASH_TICKS))
            canvas_sprite(canvas, flash, place.x, place.y);
    }
}

static void draw_paddle(Canvas *canvas, const Frame *frame) {
    const Breakout *breakout = frame->state;
    const Breakout *before = frame->previous;
    int pose = within(breakout, breakout->struck_at, FLASH_TICKS) ? PADDLE_STRUCK : PADDLE_IDLE;
    if (breakout->missed_at > breakout->struck_at &&
        within(breakout, breakout->missed_at, HURT_TICKS))
        pose = PADDLE_HURT;
    const Sprite *sprite = &frame->art[SHEET_PADDLE].sprites[pose];
    ivec2s top = to_pixel(frame_between(frame, v2(before->paddle_x, breakout_rules.paddle_top),
                                        v2(breakout->paddle_x, breakout_rules.paddle_top)));
    canvas_sprite(canvas, sprite, top.x - sprite->image.width / 2, top.y - 1);
}

static void draw_ball(Canvas *canvas, const Frame *frame) {
    const Breakout *breakout = frame->state;
    const Breakout *before = frame->previous;
    bool hot = breakout->streak >= HOT_STREAK;
    bool new_ball = breakout->lives != before->lives;
    const Ball *ball = &breakout->ball;
    const Ball *was = new_ball ? ball : &before->ball;
    for (int i = TRAIL_LENGTH - 1; i >= 0 && !breakout->serving; i--) {
        ivec2s at = to_pixel(frame_between(frame, was->trail[i], ball->trail[i]));
        shape_rounded(canvas, rect_grow((Rect){at.x, at.y - 1, 1, 1}, i < 3 ? 2 : 1),
                      colour_fade(hot ? COLOUR_GOLD : RGB(0x99ccff), 100 - 15 * i));
    }
    const Sprite *sprite = &frame->art[SHEET_BALL].sprites[hot];
    ivec2s centre = to_pixel(frame_between(frame, was->centre, ball->centre));
    canvas_sprite(canvas, sprite, centre.x - sprite->image.width / 2,
                  centre.y - 1 - sprite->image.height / 2);
}

static void draw_boxes(Canvas *canvas, const Frame *frame) {
    const Breakout *breakout = frame->state;
    float scale = 1.0F / UNITS_PER_PIXEL;
    for (int y = 0; y < frame->level->area.height; y++)
        for (int x = 0; x < frame->level->area.width; x++)
            if (brick_stands(breakout, frame->level, x, y))
                debug_box(canvas, brick_box(x, y), scale, DEBUG_WANTED);
    debug_box(canvas, paddle_box(breakout->paddle_x), scale, DEBUG_SOLID);
    vec2s centre = breakout->ball.centre;
    debug_box(canvas, box_grow((Box){centre, centre}, breakout_rules.ball_radius), scale,
              DEBUG_PLAYER);
}

void breakout_draw(Canvas *canvas, const Frame *frame) {
    canvas_sprite(canvas, frame->art[SHEET_BACKDROP].sprites, 0, 0);
    draw_hud(canvas, frame);
    canvas_shift(canvas, FIELD_LEFT, FIELD_TOP);
    draw_bricks(canvas, frame);
    draw_paddle(canvas, frame);
    draw_ball(canvas, frame);
    effects_draw(frame->effects, canvas, 1.0F / UNITS_PER_PIXEL, frame->now);
    if (frame->debugs) draw_boxes(canvas, frame);
}
