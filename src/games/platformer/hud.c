// The words over the picture: coins, time and what signs say.
#include "games/platformer/picture.h"

#include "games/platformer/platformer.h"
#include "map/fields.h"

#include <string.h>

enum { MARGIN = 4, SIGN_TOP = 24, STALLED_SECONDS = 6 };

void platformer_draw_hud(const View *view) {
    const Frame *frame = view->frame;
    Scores scores = platformer_game.scores;
    platformer_score(view->game, frame->level, scores.list);
    Score coins = scores.list[SCORED_COINS];
    if (coins.out_of) {
        canvas_sprite(view->canvas, sheet_at(&frame->art[SHEET_ACTORS], 0, ROW_COIN), 1, 1);
        text_draw(view->canvas,
                  theme_outlined_pen(frame->theme,
                                     coins.value == coins.out_of ? COLOUR_GOLD : COLOUR_PAPER,
                                     ALIGN_LEFT),
                  17, 2, score_text(coins).text);
    }
    // It is set from the left, or digits of different widths would shake it.
    ScoreText time = score_text(scores.list[SCORED_TIME]);
    Pen pen = theme_outlined_pen(frame->theme, COLOUR_PAPER, ALIGN_LEFT);
    int width =
        text_measure(pen, "0:00.00").x + text_measure(pen, "0").x * ((int)strlen(time.text) - 7);
    text_draw(view->canvas, pen, frame->view.x - MARGIN - width, 2, time.text);
}

static const char *words_to_show(const View *view) {
    const Stage *stage = view->stage;
    for (const Actor *sign = stage->actors; sign < stage->actors + stage->actor_count; sign++)
        if (sign->kind == ACTOR_SIGN && rect_overlaps(sign->box, body_pixels(view->body)))
            return property_text(object_property(sign->object, "text"));
    // They go again after a while, since the player may be finding a way round.
    uint32_t seconds = (view->game->clock - view->game->furthest_at) / (uint32_t)stage->rules.rate;
    bool has_stalled =
        view->game->furthest_at && seconds % (2 * STALLED_SECONDS) >= STALLED_SECONDS;
    return has_stalled ? stage->stalled_words : nullptr;
}

void platformer_draw_signs(const View *view) {
    const char *words = words_to_show(view);
    if (words && *words && !view->frame->paused_for)
        banner_draw_note(words, SIGN_TOP, view->canvas, view->frame->theme);
}
