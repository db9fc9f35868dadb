// A run as a picture: the game's own, shaken, under any banner or caption.
#include "play/run.h"

#include "base/print.h"
#include "play/set.h"

#include <string.h>

enum { LONGEST_TITLE = 30 };

typedef struct {
    char text[64];
} Caption;

// Which level of the campaign or the set it is, or which seed. For any other level it is empty.
static Caption caption_of(const Run *run) {
    const LevelSpec *level = run->launch.level;
    Caption caption = {""};
    if (run->is_own) return caption;
    if (HAS(MENUS) && level->maker)
        print_to(caption.text, sizeof caption.text, "Seed %u", run->launch.seed);
    else if (HAS(READERS) && level->set) {
        const char *title = level->set->contents[set_number_of(level) - 1].title;
        bool fits = *title && strlen(title) <= LONGEST_TITLE;
        print_to(caption.text, sizeof caption.text, "Level %d of %d%s%s", set_number_of(level),
                 level->set->count, fits ? ": " : "", fits ? title : "");
    } else if (HAS(READERS) && level->parcel) {
        if (strlen(level->title) <= LONGEST_TITLE + LONGEST_TITLE / 2)
            print_to(caption.text, sizeof caption.text, "%s", level->title);
    } else if (HAS(MENUS) && level->chapter && level->title)
        print_to(caption.text, sizeof caption.text, "%s %s", level->name, level->title);
    return caption;
}

static void draw_news(const Run *run, Canvas *canvas, const Theme *theme, uint32_t now) {
    Caption caption = caption_of(run);
    Banner banner = {"PAUSE", *caption.text ? caption.text : nullptr, COLOUR_PAPER};
    bool is_making = HAS(MENUS) && run->proof;
    if (is_making) banner = (Banner){"BUILDING", "Making sure that it can be won.", COLOUR_PAPER};
    else if (run_is_over(run)) banner = run_result(run).banner;
    if (*caption.text && run_result(run).outcome == OUTCOME_WON) banner.detail = caption.text;
    if (run->paused || is_making || run_is_over(run)) {
        banner_draw(banner, canvas, theme);
        return;
    }
    if (!HAS(MENUS)) return;
    Viewport all =
        canvas_enter(canvas, rect_move(canvas_visible(canvas), 0, run->setup.caption_top));
    banner_draw_caption(caption.text, now, canvas, theme);
    canvas->viewport = all;
}

void run_bake(Run *run, const Theme *theme) {
    const Game *game = run->launch.game;
    if (game && game->bake && !run->proof) game->bake(&run->level, run->art, theme);
}

static uint32_t time_paused(const Run *run, float fraction) {
    double ticks = (double)(run->tick - run->played_tick) - 1 + fraction;
    return ticks > 0 ? (uint32_t)(uint64_t)(ticks * 1000 / run->setup.rate) : 0;
}

void run_draw(const Run *run, Canvas *canvas, const Theme *theme, float fraction) {
    static const Effects no_effects;
    Rect view = canvas_visible(canvas);
    // Nothing glides from where the last game ended to where this one begins.
    bool begun_again = run->launch.game->result(run->previous).outcome != OUTCOME_PLAYING;
    const Run *ghost = HAS(GHOSTS) ? run->ghost : nullptr;
    Frame frame = {.level = &run->level,
                   .state = run->state,
                   .previous = begun_again ? run->state : run->previous,
                   .fraction = fraction,
                   .now = run_time(run, fraction),
                   .paused_for = time_paused(run, fraction),
                   .view = iv2(view.width, view.height),
                   .art = run->art,
                   .theme = theme,
                   .effects = run->is_calm ? &no_effects : &run->effects,
                   .scratch = run->scratch,
                   .ghost = ghost ? ghost->state : nullptr,
                   .ghost_previous = ghost ? ghost->previous : nullptr,
                   .is_calm = run->is_calm,
                   .debugs = run->debugs};

    ivec2s shake = effects_shake(frame.effects, frame.now);
    if (shake.x || shake.y) canvas_clear(canvas, COLOUR_INK);
    Viewport steady = canvas_enter(canvas, rect_move(view, shake.x, shake.y));
    run->launch.game->draw(canvas, &frame);
    canvas->viewport = steady;
    draw_news(run, canvas, theme, frame.now);
}
