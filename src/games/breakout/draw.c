// The field and all that is in it.
#include "games/breakout/state.h"

#include "gfx/shapes.h"
#include "play/debug.h"

enum { PADDLE_IDLE, PADDLE_STRUCK, PADDLE_HURT, PADDLE_STICKY, PADDLE_FROZEN, PADDLE_GHOST };
enum { PIECE_LEFT, PIECE_MIDDLE, PIECE_JEWEL, PIECE_RIGHT, PIECE_WIDTH = 8, PIECE_MARGIN = 2 };
enum { BALL_PLAIN, BALL_HOT, BALL_ENERGY, BALL_BOMB, BALL_WEAK };
enum { BIT_GUN, BIT_SHOT, BIT_ROCKET, BIT_FLOOR, BIT_SIDE_WALL, BIT_TOP_WALL };
enum { PICTURE_SPROUT = 20, PICTURE_CRACKS, PICTURE_FLASH = PICTURE_CRACKS + 3 };
enum { FLASH_TICKS = 5, HURT_TICKS = 36, HOT_STREAK = 3, TOP_WALL = 3, MOST_LABELS = 8 };

// In darkness, a ball lights the bricks this near.
#define GLOW 70.0F

typedef struct {
    Canvas *canvas;
    const Frame *frame;
    const Breakout *game;
    const Board *board;
    float behind; // how much of the last tick's motion is still to come
} Scene;

static const Sprite *art(const Scene *scene, int sheet, int index) {
    return &scene->frame->art[sheet].sprites[index];
}

static void draw_centred(const Scene *scene, const Sprite *sprite, vec2s place) {
    ivec2s at = field_pixel(place);
    canvas_sprite(scene->canvas, sprite, at.x - sprite->image.width / 2,
                  at.y - (sprite->image.height + 1) / 2);
}

static void draw_surround(const Scene *scene, ivec2s view) {
    Canvas *canvas = scene->canvas;
    const Sprite *side = art(scene, SHEET_BITS, BIT_SIDE_WALL);
    canvas_fill(canvas, (Rect){0, 0, view.x, FIELD_TOP}, COLOUR_INK);
    Rect top = {0, FIELD_TOP - TOP_WALL, view.x, TOP_WALL};
    canvas_pattern(canvas, art(scene, SHEET_BITS, BIT_TOP_WALL), top, iv2(0, top.y));
    for (int right = 0; right < 2; right++) {
        int x = right * (view.x - FIELD_LEFT);
        Rect wall = {x, FIELD_TOP, FIELD_LEFT, view.y - FIELD_TOP};
        canvas_fill(canvas, wall, COLOUR_INK);
        canvas_pattern(canvas, side, wall, iv2(x, FIELD_TOP));
    }
}

static void draw_backdrop(const Scene *scene) {
    canvas_clear(scene->canvas, scene->game->effects[BONUS_DARK] ? COLOUR_INK : COLOUR_NIGHT);
    if (!scene->game->effects[BONUS_DARK])
        map_draw(scene->canvas, scene->frame->level,
                 (MapLook){scene->frame->now, .until = scene->board->bricks});
}

// From 0 to 255.
static int light_on(const Scene *scene, Box box) {
    const Breakout *game = scene->game;
    if (!game->effects[BONUS_DARK]) return 255;
    float nearest = GLOW;
    for (const Ball *ball = game->balls; ball < game->balls + game->ball_count; ball++)
        nearest = glm_min(nearest, glms_vec2_distance(ball->centre, box_clamp(box, ball->centre)));
    return (int)(255 - 255 * nearest / GLOW);
}

// Classic bricks are a fraction of a pixel apart. They are drawn on an even grid, which is within
// a pixel of the truth.
static Rect brick_pixels(const Board *board, int x, int y) {
    ivec2s size = field_pixel(brick_pitch(board));
    vec2s first = glms_vec2_subs(board->rules.first_brick, 1.5F * board->rules.brick_gap);
    return rect_move((Rect){x * size.x, y * size.y, size.x, size.y}, field_pixel(first).x,
                     field_pixel(first).y);
}

static void draw_brick(const Scene *scene, int cell, Rect place) {
    const Map *level = scene->frame->level;
    const Brick *brick = &scene->game->bricks[cell];
    const Slot *slot = &scene->board->slots[cell];
    bool is_damaged = brick->kind != BRICK_SPROUT && brick->hits < slot->hits;
    if (brick->kind == BRICK_HIDDEN && !is_damaged) return;
    int light = light_on(scene, brick_box(scene->board, cell));
    if (!light) return;
    Style style = {.width = place.width, .height = place.height, .tint = colour_fade(WHITE, light)};
    if (brick->kind == BRICK_SPROUT)
        canvas_styled(scene->canvas, art(scene, SHEET_BRICKS, PICTURE_SPROUT), place.x, place.y,
                      style);
    else
        map_draw_tile(scene->canvas, level, map_kind(level, slot->tile), slot->tile, place,
                      style.tint, scene->frame->now);
    if (is_damaged)
        canvas_styled(scene->canvas,
                      art(scene, SHEET_BRICKS, PICTURE_CRACKS + int_min(brick->hits - 1, 2)),
                      place.x, place.y, style);
}

static void draw_bricks(const Scene *scene) {
    const Breakout *game = scene->game;
    for (int y = 0, cell = 0; y < scene->board->size.y; y++)
        for (int x = 0; x < scene->board->size.x; x++, cell++) {
            const Brick *brick = &game->bricks[cell];
            bool flashes =
                !game->fate && (brick->fuse || is_recent(game, brick->hit_at, FLASH_TICKS));
            if (!flashes && !brick->kind) continue;
            Rect place = brick_pixels(scene->board, x, y);
            if (flashes)
                canvas_sprite(scene->canvas, art(scene, SHEET_BRICKS, PICTURE_FLASH), place.x,
                              place.y);
            else draw_brick(scene, cell, place);
        }
}

// It blinks in its last second.
static void draw_floor(const Scene *scene) {
    int left = scene->game->effects[BONUS_FLOOR];
    if (!left || (left < BREAKOUT_RATE && left / 8 % 2)) return;
    Rect floor = {0, field_pixel(floor_box(scene->board).min).y,
                  field_pixel(scene->board->rules.field).x, 3};
    canvas_pattern(scene->canvas, art(scene, SHEET_BITS, BIT_FLOOR), floor,
                   iv2((int)(scene->frame->now / 60 % 8), floor.y));
}

static int paddle_pose(const Breakout *game) {
    if (paddle_has_vanished(game)) return PADDLE_GHOST;
    if (game->effects[BONUS_FREEZE]) return PADDLE_FROZEN;
    if (game->missed_at > game->paddle.struck_at && is_recent(game, game->missed_at, HURT_TICKS))
        return PADDLE_HURT;
    if (is_recent(game, game->paddle.struck_at, FLASH_TICKS)) return PADDLE_STRUCK;
    return game->effects[BONUS_STICKY] ? PADDLE_STICKY : PADDLE_IDLE;
}

static void draw_paddle(const Scene *scene) {
    const Breakout *game = scene->game;
    const Breakout *before = scene->frame->previous;
    float top = scene->board->rules.paddle_top;
    vec2s place = frame_between(scene->frame, v2(before->paddle.x, top), v2(game->paddle.x, top));
    const Sprite *pieces = sheet_at(&scene->frame->art[SHEET_PADDLE], 0, paddle_pose(game));
    int half = (int)paddle_width(game) / UNITS_PER_PIXEL / 2 + PIECE_MARGIN;
    ivec2s at = iv2(field_pixel(place).x, field_pixel(place).y - 1);
    Rect middle = {at.x - half + PIECE_WIDTH, at.y, 2 * (half - PIECE_WIDTH), pieces->image.height};
    if (game->effects[BONUS_GUN])
        draw_centred(scene, art(scene, SHEET_BITS, BIT_GUN), v2(place.x, top - 6));
    canvas_pattern(scene->canvas, &pieces[PIECE_MIDDLE], middle, iv2(at.x - PIECE_WIDTH / 2, at.y));
    canvas_sprite(scene->canvas, &pieces[PIECE_LEFT], at.x - half, at.y);
    canvas_sprite(scene->canvas, &pieces[PIECE_JEWEL], at.x - PIECE_WIDTH / 2, at.y);
    canvas_sprite(scene->canvas, &pieces[PIECE_RIGHT], middle.x + middle.width, at.y);
}

static int ball_look(const Breakout *game) {
    if (game->effects[BONUS_ENERGY]) return BALL_ENERGY;
    if (game->effects[BONUS_BOMB]) return BALL_BOMB;
    if (game->effects[BONUS_WEAK]) return BALL_WEAK;
    return game->streak >= HOT_STREAK ? BALL_HOT : BALL_PLAIN;
}

// Dots show which way a caught ball will leave.
static void draw_aim(const Scene *scene, const Ball *ball, vec2s centre) {
    vec2s way = paddle_aim(scene->game, ball->centre.x);
    for (int i = 1; i <= 4 && ball->grip != 0; i++) {
        ivec2s at = field_pixel(glms_vec2_muladds(way, 14 * (float)i, centre));
        canvas_fill(scene->canvas, (Rect){at.x, at.y - 1, 1, 1}, COLOUR_PAPER);
    }
}

static void draw_ball(const Scene *scene, const Ball *ball) {
    static const Colour trails[] = {RGB(0x99ccff), COLOUR_GOLD, RGB(0x8fe6cf), RGB(0xf8755a),
                                    COLOUR_MUTED};
    int look = ball_look(scene->game);
    for (int i = TRAIL_LENGTH - 2; i >= 0 && !ball->held; i--) {
        ivec2s at = field_pixel(glms_vec2_lerp(ball->trail[i], ball->trail[i + 1], scene->behind));
        shape_rounded(scene->canvas, rect_grow((Rect){at.x, at.y - 1, 1, 1}, i < 3 ? 2 : 1),
                      colour_fade(trails[look], 120 - 20 * i));
    }
    vec2s centre = glms_vec2_lerp(ball->centre, ball->trail[0], scene->behind);
    if (ball->held) draw_aim(scene, ball, centre);
    draw_centred(scene, art(scene, SHEET_BALL, look), centre);
}

// Scores speak for themselves, and a crowd of names could not be read.
static void draw_bonuses(const Scene *scene) {
    static const Colour inks[] = {COLOUR_SILVER, RGB(0x9bdb55), RGB(0xf8755a)};
    const Breakout *game = scene->game;
    int labels = 0;
    for (const Falling *falling = game->falling; falling < game->falling + game->falling_count;
         falling++) {
        const BonusSpec *spec = &bonus_specs[falling->bonus];
        vec2s place = v2(falling->centre.x, falling->centre.y - FALL_SPEED * scene->behind);
        draw_centred(scene, art(scene, SHEET_BONUSES, falling->bonus - 1), place);
        if (!spec->points && labels++ < MOST_LABELS)
            breakout_draw_label(scene->canvas, scene->frame, spec->label, inks[spec->worth],
                                iv2(field_pixel(place).x, field_pixel(place).y - 6 - TEXT_HEIGHT));
    }
}

static void draw_shots(const Scene *scene) {
    const Breakout *game = scene->game;
    for (int i = 0; i < game->shot_count; i++)
        draw_centred(scene, art(scene, SHEET_BITS, BIT_SHOT),
                     v2(game->shots[i].x, game->shots[i].y + SHOT_SPEED * scene->behind));
    const Rocket *rocket = &game->rocket;
    vec2s target = box_centre(brick_box(scene->board, rocket->target));
    for (int i = int_min(rocket->flown - 1, TRAIL_LENGTH); i >= 0; i--) {
        float flown = ((float)(rocket->flown - i) - scene->behind) / (ROCKET_TICKS - 1);
        vec2s place = glms_vec2_lerp(rocket->from, target, flown * flown);
        if (!i) draw_centred(scene, art(scene, SHEET_BITS, BIT_ROCKET), place);
        else
            canvas_fill(scene->canvas, (Rect){field_pixel(place).x - 1, field_pixel(place).y, 2, 2},
                        colour_fade(COLOUR_GOLD, 255 - 36 * i));
    }
}

static void draw_boxes(const Scene *scene) {
    const Breakout *game = scene->game;
    float scale = 1.0F / UNITS_PER_PIXEL;
    for (int i = 0; i < board_cells(scene->board); i++)
        if (game->bricks[i].kind)
            debug_box(scene->canvas, brick_box(scene->board, i), scale,
                      is_breakable(game->bricks[i].kind) ? DEBUG_WANTED : DEBUG_SOLID);
    debug_box(scene->canvas, paddle_box(game, scene->board), scale, DEBUG_SOLID);
    for (int i = 0; i < game->ball_count; i++)
        debug_box(scene->canvas, ball_box(&game->balls[i]), scale, DEBUG_PLAYER);
}

// Nothing may hide the paddle or a ball, so they come last in the field.
void breakout_draw(Canvas *canvas, const Frame *frame) {
    const Breakout *game = frame->state;
    bool has_moved = ((const Breakout *)frame->previous)->ticks != game->ticks;
    Scene scene = {canvas, frame, game, board_of(frame->level),
                   has_moved ? 1 - frame->fraction : 0};
    ivec2s field = field_pixel(scene.board->rules.field);
    draw_surround(&scene, frame->view);
    Viewport view = canvas_enter(canvas, (Rect){FIELD_LEFT, FIELD_TOP, field.x, field.y});
    draw_backdrop(&scene);
    draw_bricks(&scene);
    effects_draw(frame->effects, canvas, 1.0F / UNITS_PER_PIXEL, frame->now);
    draw_floor(&scene);
    draw_bonuses(&scene);
    draw_shots(&scene);
    if (!frame->paused_for) breakout_draw_words(canvas, frame);
    draw_paddle(&scene);
    for (int i = 0; i < game->ball_count; i++)
        draw_ball(&scene, &game->balls[i]);
    if (frame->debugs) draw_boxes(&scene);
    canvas->viewport = view;
    breakout_draw_hud(canvas, frame);
}
