#include "games/platformer/state.h"

#include "base/hash.h"
#include "gfx/camera.h"
#include "map/draw.h"

#define SKY RGB(0x99ccff)

enum { POSE_STAND, POSE_BLINK, POSE_WALK, POSE_AIR = POSE_WALK + 2, POSE_HURT };
enum { WALK_FRAMES_PER_SECOND = 10, CLOUD_SPACING = 88 };

ivec2s platformer_camera(Body body, const Map *level, ivec2s view) {
    ivec2s corner = nearest_pixel(body.position);
    return camera_centred(iv2(corner.x + body.size.x / 2, corner.y + body.size.y / 2), view,
                          map_pixel_size(level));
}

static void draw_clouds(Canvas *canvas, const Frame *frame, ivec2s camera) {
    const Sheet *clouds = &frame->art[SHEET_CLOUDS];
    int drift = camera.x / 8 + (int)(frame->now / 320);
    for (int i = drift / CLOUD_SPACING - 1; i * CLOUD_SPACING < drift + frame->view.x; i++) {
        uint32_t luck = hash_place(i, 0);
        canvas_sprite(canvas, &clouds->sprites[(i + clouds->count) % clouds->count],
                      i * CLOUD_SPACING + (int)(luck % 32) - drift, 2 + (int)(luck / 32 % 40));
    }
}

static void draw_backdrop(Canvas *canvas, const Frame *frame, ivec2s camera) {
    canvas_clear(canvas, SKY);
    draw_clouds(canvas, frame, camera);
    const Sheet *hills = &frame->art[SHEET_HILLS];
    for (int i = 0; i < hills->count; i++) {
        int height = hills->sprites[i].image.height;
        Rect band = {0, frame->view.y - height, frame->view.x, height};
        canvas_pattern(canvas, &hills->sprites[i], band, iv2(-camera.x * (i + 1) / 5, band.y));
    }
}

// Darkness gathers at the foot of the world, so that a gap in the ground reads as a pit.
static void draw_depths(Canvas *canvas, const Map *level) {
    ivec2s world = map_pixel_size(level);
    for (int height = 12; height > 0; height -= 3)
        canvas_fill(canvas, (Rect){0, world.y - height, world.x, height},
                    colour_fade(COLOUR_INK, 85));
}

static int choose_pose(const Platformer *player, uint32_t now) {
    if (player->game_over) return POSE_HURT;
    if (!player->on_ground) return POSE_AIR;
    if (!player->walked) return now % 3200 > 3050 ? POSE_BLINK : POSE_STAND;
    return POSE_WALK +
           (player->walked - 1) * WALK_FRAMES_PER_SECOND / platformer_classic_rules.rate % 2;
}

// After a game over the player is tossed up, and then drops out of sight.
static int tumble(uint32_t milliseconds) {
    float seconds = glm_min((float)milliseconds / 1000, 2);
    return (int)(seconds * (330 * seconds - 230));
}

static void draw_player(Canvas *canvas, const Frame *frame, Body body) {
    const Platformer *player = frame->state;
    const Sprite *sprite = &frame->art[SHEET_HERO].sprites[choose_pose(player, frame->now)];
    ivec2s corner = nearest_pixel(body.position);
    ivec2s feet = iv2(corner.x + body.size.x / 2, corner.y + body.size.y);
    if (player->game_over) feet.y += tumble(frame->paused_for);
    canvas_styled(canvas, sprite, feet.x - sprite->image.width / 2, feet.y - sprite->image.height,
                  (Style){.flip = player->facing < 0 ? FLIP_X : 0});
    // A jump can leave the top of the world, where the camera does not follow.
    if (feet.y <= 0) theme_draw_pointer(frame->theme, canvas, ICON_UP, iv2(feet.x, ICON_SIZE / 2));
}

void platformer_draw(Canvas *canvas, const Frame *frame) {
    Body body = ((const Platformer *)frame->state)->body;
    vec2s before = ((const Platformer *)frame->previous)->body.position;
    bool wrapped = fabsf(body.position.x - before.x) > (float)map_pixel_size(frame->level).x / 2;
    if (!wrapped) body.position = frame_between(frame, before, body.position);

    ivec2s camera = platformer_camera(body, frame->level, frame->view);
    draw_backdrop(canvas, frame, camera);
    canvas_shift(canvas, -camera.x, -camera.y);
    draw_depths(canvas, frame->level);
    map_draw(canvas, frame->level);
    draw_player(canvas, frame, body);
    effects_draw(frame->effects, canvas, 1, frame->now);
}
