#include "games/platformer/state.h"

#include "base/hash.h"
#include "gfx/camera.h"
#include "map/grid.h"

#define SKY RGB(0x99ccff)

enum { POSE_STAND, POSE_BLINK, POSE_WALK, POSE_AIR = POSE_WALK + 2, POSE_HURT };
enum { WALK_FRAMES_PER_SECOND = 10, FLAG_FRAME_MS = 140 };
enum { BACKDROP_WIDTH = 240, BACKDROP_HEIGHT = 160, CLOUD_SPACING = 88 };

ivec2s platformer_camera(Body body, const Map *level, ivec2s view) {
    Rect world = map_bounds(level);
    ivec2s corner = nearest_pixel(body.position);
    ivec2s focus = iv2(corner.x + body.size.x / 2 - world.x, corner.y + body.size.y / 2 - world.y);
    ivec2s camera = camera_centred(focus, view, iv2(world.width, world.height));
    return iv2(world.x + camera.x, world.y + camera.y);
}

// The backdrop is laid out for the classic view, and stretched to fill a larger one.
static void draw_far(Canvas *canvas, const Frame *frame, const Sprite *sprite, int x, int y) {
    int shown = frame->view.y;
    int left = floor_divide(x * shown, BACKDROP_HEIGHT);
    int top = y * shown / BACKDROP_HEIGHT;
    Style size = {.width = floor_divide((x + sprite->image.width) * shown, BACKDROP_HEIGHT) - left,
                  .height = (y + sprite->image.height) * shown / BACKDROP_HEIGHT - top};
    canvas_styled(canvas, sprite, left, top, size);
}

static void draw_clouds(Canvas *canvas, const Frame *frame, int travel) {
    const Sheet *clouds = &frame->art[SHEET_CLOUDS];
    int drift = travel / 8 + (int)(frame->now / 320);
    for (int i = drift / CLOUD_SPACING - 1; i * CLOUD_SPACING < drift + BACKDROP_WIDTH; i++) {
        uint32_t luck = hash_place(i, 0);
        draw_far(canvas, frame, &clouds->sprites[(i + clouds->count) % clouds->count],
                 i * CLOUD_SPACING + (int)(luck % 32) - drift, 2 + (int)(luck / 32 % 40));
    }
}

// A level that has a background colour brings its own scenery.
static void draw_backdrop(Canvas *canvas, const Frame *frame, ivec2s camera) {
    canvas_clear(canvas, SKY);
    canvas_clear(canvas, frame->level->background);
    if (frame->level->background) return;
    int travel =
        int_max(camera.x - map_bounds(frame->level).x, 0) * BACKDROP_HEIGHT / frame->view.y;
    draw_clouds(canvas, frame, travel);
    const Sheet *hills = &frame->art[SHEET_HILLS];
    for (int i = 0; i < hills->count; i++) {
        const Image *size = &hills->sprites[i].image;
        for (int x = -(travel * (i + 1) / 5 % size->width); x < BACKDROP_WIDTH; x += size->width)
            draw_far(canvas, frame, &hills->sprites[i], x, BACKDROP_HEIGHT - size->height);
    }
}

// Darkness gathers at the foot of the world, so that a gap in the ground reads as a pit.
static void draw_depths(Canvas *canvas, const Map *level) {
    Rect world = map_bounds(level);
    for (int step = 4; step > 0; step--) {
        int height = step * 3 * level->grid.cell.y / 16;
        canvas_fill(canvas, (Rect){world.x, world.y + world.height - height, world.width, height},
                    colour_fade(COLOUR_INK, 85));
    }
}

// Stands a sprite where a body's feet are, at the size of the level's tiles.
static void draw_standing(Canvas *canvas, const Map *level, const Sprite *sprite, Body body,
                          int flip) {
    ivec2s size = nearest_pixel(glms_vec2_scale(
        v2_from(iv2(sprite->image.width, sprite->image.height)), platformer_rules(level).zoom));
    ivec2s corner = nearest_pixel(body.position);
    canvas_styled(canvas, sprite, corner.x + (body.size.x - size.x) / 2,
                  corner.y + body.size.y - size.y, (Style){flip, size.x, size.y});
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
        body.position.y += (float)tumble(frame->paused_for) * platformer_rules(frame->level).zoom;
    draw_standing(canvas, frame->level, sprite, body, player->facing < 0 ? FLIP_X : 0);
    // A jump can leave the top of the world, where the camera does not follow.
    ivec2s corner = nearest_pixel(body.position);
    int top = canvas_visible(canvas).y;
    if (corner.y + body.size.y <= top)
        theme_draw_pointer(frame->theme, canvas, ICON_UP,
                           iv2(corner.x + body.size.x / 2, top + ICON_SIZE / 2));
}

static bool is_start(const MapObject *object) {
    return object_is(object, "start");
}

void platformer_draw(Canvas *canvas, const Frame *frame) {
    Body body = ((const Platformer *)frame->state)->body;
    vec2s before = ((const Platformer *)frame->previous)->body.position;
    bool wrapped = fabsf(body.position.x - before.x) > platformer_rules(frame->level).top_speed + 1;
    if (!wrapped) body.position = frame_between(frame, before, body.position);

    ivec2s camera = platformer_camera(body, frame->level, frame->view);
    draw_backdrop(canvas, frame, camera);
    canvas_shift(canvas, -camera.x, -camera.y);
    draw_depths(canvas, frame->level);
    map_draw(canvas, frame->level, frame_look(frame, is_start));
    draw_flags(canvas, frame);
    draw_player(canvas, frame, body);
    effects_draw(frame->effects, canvas, 1, frame->now);
}
