// The words over the picture: coins, time and what signs say.
#include "games/platformer/picture.h"

#include "games/platformer/platformer.h"
#include "map/fields.h"

#include <string.h>

enum { MARGIN = 4, SIGN_TOP = 24 };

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

// Those of the sign that was touched last. They stay for a while, so that a runner can read them.
static const char *words_to_show(const View *view) {
    const Actor *latest = nullptr;
    for (int i = 0, least = SIGN_FORGOTTEN; i < view->stage->actor_count; i++) {
        int touched = view->game->touched[i];
        if (view->stage->actors[i].kind != ACTOR_SIGN || !touched || touched >= least) continue;
        least = touched;
        latest = &view->stage->actors[i];
    }
    return latest ? property_text(object_property(latest->object, "text")) : nullptr;
}

void platformer_draw_signs(const View *view) {
    const char *words = words_to_show(view);
    if (words && *words && !view->frame->paused_for)
        banner_draw_note(words, SIGN_TOP, view->canvas, view->frame->theme);
}
