#include "games/platformer/state.h"

#include "gfx/camera.h"
#include "map/grid.h"

enum { POSE_STAND, POSE_BLINK, POSE_WALK, POSE_AIR = POSE_WALK + 2, POSE_HURT };
enum { WALK_FRAMES_PER_SECOND = 10, FLAG_FRAME_MS = 140 };

// The screen's pixels to each of the level's.
static float zoom_of(const Map *level) {
    return (float)platformer_shown_cell(level) / (float)level->grid.cell.y;
}

static Rect zoomed(vec2s corner, ivec2s size, float zoom) {
    ivec2s at = nearest_pixel(glms_vec2_scale(corner, zoom));
    size = nearest_pixel(glms_vec2_scale(v2_from(size), zoom));
    return (Rect){at.x, at.y, size.x, size.y};
}

static Rect zoomed_world(const Map *level, float zoom) {
    Rect world = map_bounds(level);
    return zoomed(v2_from(iv2(world.x, world.y)), iv2(world.width, world.height), zoom);
}

static ivec2s follow(Body body, const Map *level, ivec2s view, float zoom) {
    Rect world = zoomed_world(level, zoom);
    ivec2s focus =
        rect_centre(rect_move(zoomed(body.position, body.size, zoom), -world.x, -world.y));
    ivec2s camera = camera_centred(focus, view, iv2(world.width, world.height));
    return iv2(world.x + camera.x, world.y + camera.y);
}

ivec2s platformer_camera(Body body, const Map *level) {
    return follow(body, level, platformer_rules(level).view, 1);
}

// Darkness gathers at the foot of the world, so that a gap in the ground reads as a pit.
static void draw_depths(Canvas *canvas, const Map *level) {
    Rect world = zoomed_world(level, zoom_of(level));
    for (int step = 4; step > 0; step--) {
        int height = step * 3 * platformer_shown_cell(level) / CLASSIC_CELL;
        canvas_fill(canvas, (Rect){world.x, world.y + world.height - height, world.width, height},
                    colour_fade(COLOUR_INK, 85));
    }
}

// Stands a sprite where a body's feet are, at the size of the level's tiles.
static void draw_standing(Canvas *canvas, const Map *level, const Sprite *sprite, Body body,
                          int flip) {
    Rect place = zoomed(body.position, body.size, zoom_of(level));
    int width = sprite->image.width * platformer_shown_cell(level) / CLASSIC_CELL;
    canvas_styled(canvas, sprite, place.x + (place.width - width) / 2, place.y,
                  (Style){flip, width, place.height});
}

// A goal that is a tile object is its own picture.
static void draw_flags(Canvas *canvas, const Frame *frame) {
    const Sheet *flag = &frame->art[SHEET_FLAG];
    const Sprite *sprite = &flag->sprites[frame->now / FLAG_FRAME_MS % (uint32_t)flag->count];
    for (const MapObject *goal = NULL; (goal = map_next_object(frame->level, "goal", goal));)
        if (!goal->tile && goal->visible)
            draw_standing(canvas, frame->level, sprite, platformer_body_at(frame->level, goal), 0);
}

static int choose_pose(const Platformer *player, uint32_t now) {
    if (is_game_over(player)) return POSE_HURT;
    if (!player->on_ground) return POSE_AIR;
    if (!player->walked || player->fate == ARRIVED)
        return now % 3200 > 3050 ? POSE_BLINK : POSE_STAND;
    return POSE_WALK + (player->walked - 1) * WALK_FRAMES_PER_SECOND / PLATFORMER_RATE % 2;
}

// After a game over the player is tossed up, and then drops out of sight.
static int tumble(uint32_t milliseconds) {
    float seconds = glm_min((float)milliseconds / 1000, 2);
    return (int)(seconds * (330 * seconds - 230));
}

static void draw_player(Canvas *canvas, const Frame *frame, Body body) {
    const Platformer *player = frame->state;
    const Sprite *sprite = &frame->art[SHEET_HERO].sprites[choose_pose(player, frame->now)];
    if (is_game_over(player))
        body.position.y += (float)(tumble(frame->paused_for) * body.size.x) / CLASSIC_CELL;
    draw_standing(canvas, frame->level, sprite, body, player->facing < 0 ? FLIP_X : 0);
    // A jump can leave the top of the world, where the camera does not follow.
    Rect place = zoomed(body.position, body.size, zoom_of(frame->level));
    int top = canvas_visible(canvas).y;
    if (place.y + place.height <= top)
        theme_draw_pointer(frame->theme, canvas, ICON_UP,
                           iv2(rect_centre(place).x, top + ICON_SIZE / 2));
}

static bool is_start(const MapObject *object) {
    return object_is(object, "start");
}

void platformer_draw(Canvas *canvas, const Frame *frame) {
    Body body = ((const Platformer *)frame->state)->body;
    vec2s before = ((const Platformer *)frame->previous)->body.position;
    bool wrapped = fabsf(body.position.x - before.x) > platformer_rules(frame->level).top_speed + 1;
    if (!wrapped) body.position = frame_between(frame, before, body.position);

    float zoom = zoom_of(frame->level);
    MapLook look = frame_look(frame, is_start);
    look.zoom = zoom;
    ivec2s camera = follow(body, frame->level, frame->view, zoom);
    platformer_draw_backdrop(canvas, frame, camera.x - zoomed_world(frame->level, zoom).x);
    canvas_shift(canvas, -camera.x, -camera.y);
    draw_depths(canvas, frame->level);
    map_draw(canvas, frame->level, look);
    draw_flags(canvas, frame);
    draw_player(canvas, frame, body);
    effects_draw(frame->effects, canvas, zoom, frame->now);
}
