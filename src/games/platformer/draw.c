// The camera, and the order in which a frame is drawn.
#include "games/platformer/picture.h"

enum { LARGEST_SHOWN = 32, CURTAIN_TICKS = 8 };

// Menus share the view's pixels, so it must be neither too small for them nor too fine to read.
int platformer_shown_cell(const Map *level) {
    int cell = level->grid.cell.y;
    if (cell < ART_CELL) return cell * ((ART_CELL + cell - 1) / cell);
    return cell / ((cell + LARGEST_SHOWN - 1) / LARGEST_SHOWN);
}

// A small level has a smaller view, down to the classic one.
ivec2s platformer_view(const Map *level, int cell) {
    const Stage *stage = stage_of(level);
    ivec2s least = rules_for(true, cell).view;
    ivec2s most = rules_for(stage->is_classic, cell).view;
    int64_t own = level->grid.cell.y;
    return iv2(int_clamp((int)(stage->bounds.width * (int64_t)cell / own), least.x, most.x),
               int_clamp((int)(stage->bounds.height * (int64_t)cell / own), least.y, most.y));
}

static Rect shown_bounds(const View *view) {
    Box bounds = rect_box(view->stage->bounds);
    bounds.min.y -= (float)view->stage->headroom;
    ivec2s corner = view_pixel(view, bounds.min);
    ivec2s size = view_pixel(view, glms_vec2_sub(bounds.max, bounds.min));
    return (Rect){corner.x, corner.y, size.x, size.y};
}

// The lead is rounded apart from the hero, who would otherwise tremble against the camera.
static ivec2s view_corner(const View *view, vec2s aim, ivec2s size) {
    Rect bounds = shown_bounds(view);
    ivec2s focus = view_pixel(view, aim);
    focus.x += view_pixel(view, body_point(view->body, 0.5F, 0)).x;
    ivec2s corner = camera_centred(iv2(focus.x - bounds.x, focus.y - bounds.y), size,
                                   iv2(bounds.width, bounds.height));
    return iv2(bounds.x + corner.x, bounds.y + corner.y);
}

static vec2s aim_of(const Platformer *game) {
    return v2(game->camera.lead, game->camera.height);
}

ivec2s platformer_camera(const Platformer *game, const Map *level) {
    View view = {.stage = stage_of(level), .zoom = 1, .body = game->hero.body};
    return view_corner(&view, aim_of(game), platformer_view(level, level->grid.cell.y));
}

// Darkness gathers at the foot of the world, so that a gap in the ground reads as a pit.
static void draw_depths(const View *view) {
    Rect bounds = shown_bounds(view);
    for (int step = 4; step > 0; step--) {
        int height = step * 3 * view->cell / ART_CELL;
        canvas_fill(view->canvas,
                    (Rect){bounds.x, bounds.y + bounds.height - height, bounds.width, height},
                    colour_fade(COLOUR_INK, 85));
    }
}

// A blink hides the leap back to the checkpoint.
static void draw_curtain(const View *view) {
    const Platformer *game = view->game;
    uint32_t away = game->respawn_in ? (uint32_t)game->respawn_in : game->clock;
    if (game->deaths && game->ticks > game->clock && away < CURTAIN_TICKS &&
        !view->frame->paused_for)
        canvas_clear(view->canvas, colour_fade(COLOUR_INK, 255 - (int)away * 255 / CURTAIN_TICKS));
}

// A goal or a hazard may be its own picture.
static bool is_drawn_by_game(const MapObject *object) {
    return object_is(object, "start") || actor_has_costume(object);
}

static View view_of(Canvas *canvas, const Frame *frame, const void *state, const void *previous) {
    View view = {canvas, frame,    stage_of(frame->level),
                 state,  previous, .cell = platformer_shown_cell(frame->level)};
    view.zoom = (float)view.cell / (float)frame->level->grid.cell.y;
    view.body = view.game->hero.body;
    // Nothing glides across a wrap or a respawn.
    float moved = fabsf(view.body.position.x - view.before->hero.body.position.x);
    if (view.game->clock < view.before->clock || moved > (float)(2 * frame->level->grid.cell.y))
        view.before = view.game;
    view.body.position = frame_between(frame, view.before->hero.body.position, view.body.position);
    return view;
}

void platformer_draw(Canvas *canvas, const Frame *frame) {
    View view = view_of(canvas, frame, frame->state, frame->previous);
    MapLook look = frame_look(frame, is_drawn_by_game);
    look.zoom = view.zoom;
    look.broken = broken_cells(view.game, view.stage);
    vec2s aim = frame_between(frame, aim_of(view.before), aim_of(view.game));
    ivec2s corner = view_corner(&view, aim, frame->view);
    platformer_draw_backdrop(canvas, frame, corner.x - shown_bounds(&view).x);

    Viewport screen = canvas_shift(canvas, -corner.x, -corner.y);
    if (!frame->level->background) draw_depths(&view);
    look.until = view.stage->foreground;
    map_draw(canvas, frame->level, look);
    platformer_draw_actors(&view);
    if (frame->ghost) {
        View ghost = view_of(canvas, frame, frame->ghost, frame->ghost_previous);
        platformer_draw_ghost(&ghost);
    }
    platformer_draw_hero(&view);
    look.from = look.until;
    look.until = nullptr;
    map_draw(canvas, frame->level, look);
    effects_draw(frame->effects, canvas, view.zoom, frame->now);
    if (frame->debugs) platformer_draw_debug(&view);

    canvas->viewport = screen;
    if (view.stage->rules.respawn && !frame->is_calm) draw_curtain(&view);
    platformer_draw_signs(&view);
    if (!view.stage->is_classic) platformer_draw_hud(&view);
}
