// The score and lives above the field, the timers below it, and the words over it.
#include "games/breakout/state.h"

enum { HEART_STEP = 10, CAPSULE_WIDTH = 20, CAPSULE_HEIGHT = 12, TIMER_STEP = 36 };
enum { CAUGHT_TICKS = 50, CHARGE_WIDTH = 30, WARNING_TICKS = 2 * BREAKOUT_RATE };

void breakout_draw_label(Canvas *canvas, const Frame *frame, const char *text, Colour colour,
                         ivec2s top) {
    Pen pen = theme_outlined_pen(frame->theme, colour, ALIGN_CENTRE);
    int half = text_measure(pen, text).x / 2 + 2;
    Rect visible = canvas_visible(canvas);
    text_draw(canvas, pen, int_clamp(top.x, visible.x + half, visible.x + visible.width - half),
              top.y, text);
}

// The middle shows the combo or, once it is well on its way, the coming rocket.
static void draw_top(Canvas *canvas, const Frame *frame) {
    const Breakout *game = frame->state;
    const Board *board = board_of(frame->level);
    text_draw(canvas, theme_pen(frame->theme, COLOUR_MUTED, ALIGN_LEFT), FIELD_LEFT + 1, -2,
              "SCORE");
    text_print(canvas, theme_pen(frame->theme, COLOUR_GOLD, ALIGN_LEFT), FIELD_LEFT + 35, -2, "%d",
               game->score);
    int hearts = int_max(game->lives, game->lives_at_start);
    for (int i = 0; i < hearts; i++)
        canvas_sprite(canvas, &frame->art[SHEET_HEARTS].sprites[i >= game->lives],
                      frame->view.x - FIELD_LEFT - HEART_STEP * (hearts - i), 1);
    int middle = frame->view.x / 2;
    float charge = rocket_charge(game, board);
    if (charge > 0.5F && game->drought > WARNING_TICKS) {
        text_draw(canvas, theme_pen(frame->theme, COLOUR_SILVER, ALIGN_RIGHT), middle, -2,
                  "ROCKET");
        canvas_fill(canvas, (Rect){middle + 4, 3, CHARGE_WIDTH, 3}, COLOUR_EDGE);
        canvas_fill(canvas, (Rect){middle + 4, 3, (int)(charge * CHARGE_WIDTH), 3}, COLOUR_GOLD);
    } else if (bricks_combo(game, board) > 1)
        text_print(canvas, theme_pen(frame->theme, COLOUR_PAPER, ALIGN_CENTRE), middle, -2,
                   "COMBO ×%d", bricks_combo(game, board));
}

// Where there are too many for their seconds to fit, the bars still show.
static void draw_timers(Canvas *canvas, const Frame *frame) {
    const Breakout *game = frame->state;
    int count = 0;
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        count += game->effects[bonus] > 0;
    int step = int_min(TIMER_STEP, (frame->view.x - 2 * FIELD_LEFT) / int_max(count, 1));
    ivec2s at = iv2(FIELD_LEFT + 1, frame->view.y - CAPSULE_HEIGHT - 1);
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++) {
        int left = game->effects[bonus];
        if (!left) continue;
        int whole = bonus_specs[bonus].seconds * BREAKOUT_RATE;
        int bar = int_min((left * CAPSULE_WIDTH + whole - 1) / whole, CAPSULE_WIDTH);
        Colour colour = left < WARNING_TICKS ? COLOUR_GOLD : COLOUR_PAPER;
        canvas_sprite(canvas, &frame->art[SHEET_BONUSES].sprites[bonus - 1], at.x, at.y);
        canvas_fill(canvas, (Rect){at.x, at.y + CAPSULE_HEIGHT, bar, 1}, colour);
        if (step == TIMER_STEP)
            text_print(canvas, theme_outlined_pen(frame->theme, colour, ALIGN_LEFT),
                       at.x + CAPSULE_WIDTH + 2, at.y - 1, "%d",
                       (left + BREAKOUT_RATE - 1) / BREAKOUT_RATE);
        at.x += step;
    }
}

void breakout_draw_words(Canvas *canvas, const Frame *frame) {
    const Breakout *game = frame->state;
    const Board *board = board_of(frame->level);
    ivec2s paddle = field_pixel(v2(game->paddle.x, board->rules.paddle_top));
    if (game->serving && !game->missed_at && board->note)
        banner_draw_note(board->note, paddle.y - 4 * TEXT_HEIGHT, canvas, frame->theme);
    const char *hint = paddle_has_vanished(game) ? "Keep moving!" : nullptr;
    if (!game->bricks_left && !game->fate) hint = "Nothing to break. Serve to go on.";
    if (hint)
        breakout_draw_label(canvas, frame, hint, COLOUR_PAPER,
                            iv2(paddle.x, paddle.y - TEXT_HEIGHT - 7));
    else if (is_recent(game, game->caught_at, CAUGHT_TICKS))
        breakout_draw_label(
            canvas, frame, bonus_specs[game->last_caught].label, COLOUR_GOLD,
            iv2(paddle.x, paddle.y - TEXT_HEIGHT - 4 - (game->ticks - game->caught_at) / 4));
}

void breakout_draw_hud(Canvas *canvas, const Frame *frame) {
    draw_top(canvas, frame);
    draw_timers(canvas, frame);
}
