#include "app/display.h"

float display_scale_for(Display display, ivec2s needed) {
    float scale =
        glm_min((float)display.size.x / (float)needed.x, (float)display.size.y / (float)needed.y);
    return scale >= 1 ? floorf(scale) : glm_max(scale, SMALLEST_SCALE);
}

static int side_in_pixels(int device_pixels, float scale) {
    // The nudge keeps a fractional scale from losing the last pixel to rounding.
    return (int)glm_clamp((float)device_pixels / scale + 0.001F, 1, LONGEST_SIDE);
}

ivec2s display_pixels(Display display, float scale) {
    return iv2(side_in_pixels(display.size.x, scale), side_in_pixels(display.size.y, scale));
}

int display_length(Display display, float scale, int css_pixels) {
    return (int)ceilf((float)css_pixels * display.density / scale);
}
