#include "games/platformer/picture.h"

// The frames of a sheet for each thing that the hero does.
typedef struct {
    int sheet;
    int breathe, blink, rise, fall, dive, hurt, land, cheer;
    int run, run_frames, run_frames_a_second;
} Costume;

static const Costume classic = {SHEET_HERO, .blink = 1, .rise = 4,       .fall = 4,
                                .hurt = 5,  .run = 2,   .run_frames = 2, .run_frames_a_second = 10};
static const Costume cub = {SHEET_CUB,   .breathe = 1, .blink = 2,      .rise = 9,
                            .fall = 10,  .dive = 11,   .hurt = 12,      .land = 13,
                            .cheer = 14, .run = 3,     .run_frames = 6, .run_frames_a_second = 15};

#define GHOST_TINT RGB(0xb8e8ff)

enum { LANDING_TICKS = 5, HURT_TICKS = 12 };

static int choose_pose(const View *view, const Costume *costume) {
    const Hero *hero = &view->game->hero;
    uint32_t now = view->frame->now;
    if (is_dead(view->game)) return costume->hurt;
    if (view->game->fate == ARRIVED) return costume->cheer;
    if (hero->diving) return costume->dive;
    if (!hero->footing) return hero->velocity.y < 0 ? costume->rise : costume->fall;
    if (costume->land && hero->grounded <= LANDING_TICKS) return costume->land;
    if (hero->walked)
        return costume->run +
               (int)((hero->walked - 1) * (uint32_t)costume->run_frames_a_second /
                     (uint32_t)view->stage->rules.rate % (uint32_t)costume->run_frames);
    if (now % 3200 > 3050) return costume->blink;
    return now / 500 % 2 ? costume->breathe : 0;
}

// After a game over the hero is tossed up, and then drops out of sight.
static int tumble(uint32_t milliseconds) {
    float seconds = glm_min((float)milliseconds / 1000, 2);
    return (int)(seconds * (330 * seconds - 230));
}

// A box rests on a slope by one corner, which would leave the feet in the air.
static int sinking(const View *view) {
    const Hero *hero = &view->game->hero;
    if (!(hero->footing & TRAIT_SLOPE)) return 0;
    World world = {view->frame->level, broken_cells(view->game, view->stage)};
    Rect pin = body_pixels(hero->body);
    pin = (Rect){pin.x + pin.width / 2, pin.y, 1, pin.height};
    int depth = 0;
    while (depth < hero->body.size.x / 2 && !world_footing(&world, rect_move(pin, 0, depth)))
        depth++;
    return depth;
}

// Returns where the feet are.
static ivec2s draw_figure(const View *view, Style style) {
    const Platformer *game = view->game;
    const Costume *costume = view->stage->is_classic ? &classic : &cub;
    const Sprite *sprite = &view->frame->art[costume->sheet].sprites[choose_pose(view, costume)];
    vec2s place = body_point(view->body, 0.5F, 1);
    ivec2s feet = view_pixel(view, v2(place.x, place.y + (float)sinking(view)));
    if (is_game_over(game)) feet.y += tumble(view->frame->paused_for) * view->cell / ART_CELL;
    style.flip = game->hero.facing < 0 ? FLIP_X : 0;
    view_stand(view, sprite, feet, style);
    return feet;
}

static bool has_vanished(const View *view) {
    int respawn_in = view->game->respawn_in;
    return respawn_in && view->stage->rules.respawn - respawn_in > HURT_TICKS;
}

void platformer_draw_hero(const View *view) {
    if (has_vanished(view)) return;
    ivec2s feet = draw_figure(view, (Style){});
    // A jump can leave the top of the world, where the camera does not follow.
    int top = canvas_visible(view->canvas).y;
    if (feet.y <= top)
        theme_draw_pointer(view->frame->theme, view->canvas, ICON_UP,
                           iv2(feet.x, top + ICON_SIZE / 2));
}

// Out of view, it is marked at the edge, so that the player knows who is ahead.
void platformer_draw_ghost(const View *view) {
    if (has_vanished(view)) return;
    ivec2s feet = draw_figure(view, (Style){.tint = GHOST_TINT, .fade = 95});
    Rect seen = canvas_visible(view->canvas);
    if (rect_contains(rect_grow(seen, view->cell / 2), feet)) return;
    seen = rect_grow(seen, -ICON_SIZE);
    ivec2s mark = iv2(int_clamp(feet.x, seen.x, seen.x + seen.width),
                      int_clamp(feet.y - view->cell / 2, seen.y + ICON_SIZE, seen.y + seen.height));
    theme_draw_icon(view->frame->theme, view->canvas, ICON_GHOST, iv2(mark.x, mark.y + 1),
                    COLOUR_INK);
    theme_draw_icon(view->frame->theme, view->canvas, ICON_GHOST, mark, COLOUR_PAPER);
}
