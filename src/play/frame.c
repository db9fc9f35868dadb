#include "play/frame.h"

#include "gfx/camera.h"
#include "map/grid.h"

Viewport frame_draw_level(const Frame *frame, Canvas *canvas, ivec2s focus,
                          bool (*hides)(const MapObject *)) {
    Rect bounds = map_bounds(frame->level);
    ivec2s corner = camera_centred(iv2(focus.x - bounds.x, focus.y - bounds.y), frame->view,
                                   iv2(bounds.width, bounds.height));
    canvas_clear(canvas, frame->level->background | RGB(0));
    Viewport screen = canvas_shift(canvas, -bounds.x - corner.x, -bounds.y - corner.y);
    map_draw(canvas, frame->level, frame_look(frame, hides));
    return screen;
}
