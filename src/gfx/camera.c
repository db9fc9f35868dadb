#include "gfx/camera.h"

static int centred(int focus, int view, int world) {
    if (world < view) return (world - view) / 2;
    return int_clamp(focus - view / 2, 0, world - view);
}

ivec2s camera_centred(ivec2s focus, ivec2s view, ivec2s world) {
    return iv2(centred(focus.x, view.x, world.x), centred(focus.y, view.y, world.y));
}

Camera camera_start(CameraRules rules, vec2s place) {
    return (Camera){
        .height = place.y - rules.above, .aim = place.y - rules.above, .ground = place.y};
}

// It arrives, rather than creeping by ever smaller parts of a pixel.
static float ease(float from, float to, float lag) {
    float left = (from - to) * lag;
    return fabsf(left) < 0.25F ? to : to + left;
}

void camera_follow(Camera *camera, CameraRules rules, Followed followed) {
    float y = followed.place.y;
    // Looking ahead swings more slowly, and only as fast as they run, so a short step back is calm.
    if (followed.pace != 0)
        camera->lead = ease(camera->lead, followed.pace > 0 ? rules.ahead : -rules.ahead,
                            1 - (1 - rules.lag) * fabsf(followed.pace) / 3);
    if (followed.is_grounded) camera->ground = y;
    camera->ground = glm_min(camera->ground, y + rules.rise);
    // The longer a fall, the further it has to look down, towards where they will land.
    float fallen = glm_max(y - camera->ground, 0);
    float lowest = y - rules.drop + glm_min(fallen / 3, 2 * rules.drop);
    // It eases towards an aim that is itself eased, so that it starts as gently as it stops.
    float wanted = glm_max(camera->ground + fallen - rules.above, lowest);
    camera->aim = ease(camera->aim, wanted, rules.lag * rules.lag);
    camera->height =
        glm_clamp(ease(camera->height, camera->aim, rules.lag), lowest, y + rules.rise);
    if (camera->height == lowest) camera->aim = glm_max(camera->aim, lowest);
}
