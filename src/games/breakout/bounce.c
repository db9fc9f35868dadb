#include "games/breakout/bounce.h"

enum { ZONES = 5 };

// Rounded towards the allowed side.
static const vec2s flattest = {{0.9396925F, 0.3420203F}};
static const vec2s steepest = {{0.1736483F, 0.9848077F}};

vec2s bounce_off_faces(vec2s direction, ivec2s faces) {
    if (faces.x) direction.x = copysignf(direction.x, (float)faces.x);
    if (faces.y) direction.y = copysignf(direction.y, (float)faces.y);
    return direction;
}

vec2s bounce_off_corner(vec2s direction, ivec2s corner) {
    bool head_on = direction.x * (float)corner.x < 0 && direction.y * (float)corner.y < 0;
    // Swapping the parts, with the corner's signs, turns a glancing ball by a right angle.
    return bounce_off_faces(head_on ? direction : v2(direction.y, direction.x), corner);
}

vec2s bounce_off_paddle_top(vec2s direction, float along) {
    int zone = int_clamp((int)(along * ZONES), 0, ZONES - 1);
    if ((zone == 0 && direction.x > 0) || (zone == ZONES - 1 && direction.x < 0))
        return glms_vec2_negate(direction);
    direction.y = -direction.y;
    // The sum of two unit vectors halves the angle between them.
    if (zone == ZONES / 2) return glms_vec2_normalize(glms_vec2_add(direction, v2(0, -1)));
    return direction;
}

vec2s bounce_anywhere(Random *random) {
    float across = random_float(random, -0.9F, 0.9F);
    float down = sqrtf(1 - across * across);
    return v2(across, random_percent(random, 50) ? down : -down);
}

vec2s bounce_limit_angle(vec2s direction) {
    vec2s size = v2(fabsf(direction.x), fabsf(direction.y));
    if (size.y < flattest.y) size = flattest;
    if (size.x < steepest.x) size = steepest;
    return v2(copysignf(size.x, direction.x), copysignf(size.y, direction.y));
}
