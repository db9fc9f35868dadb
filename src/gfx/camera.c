#include "gfx/camera.h"

static int centred(int focus, int view, int world) {
    if (world < view) return (world - view) / 2;
    return int_clamp(focus - view / 2, 0, world - view);
}

ivec2s camera_centred(ivec2s focus, ivec2s view, ivec2s world) {
    return iv2(centred(focus.x, view.x, world.x), centred(focus.y, view.y, world.y));
}
