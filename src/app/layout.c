#include "app/layout.h"

enum { COLUMN_WIDTH = 62 };
// In CSS pixels.
enum { THUMB_WIDTH = 132, THUMB_HEIGHT = 170, HIGHEST_THUMB_REACH = 280 };

static Display without(Display display, int css_width, int css_height) {
    display.size.x -= display_length(display, 1, css_width);
    display.size.y -= display_length(display, 1, css_height);
    return display;
}

static float scale_with_bars(Display display, ivec2s view, bool thumbs) {
    if (thumbs)
        return display_scale_for(without(display, 0, THUMB_HEIGHT),
                                 iv2(view.x, view.y + TOOL_BAR_HEIGHT));
    return display_scale_for(display, iv2(view.x, view.y + TOOL_BAR_HEIGHT + HINT_BAR_HEIGHT));
}

static float scale_with_columns(Display display, ivec2s view, bool thumbs) {
    if (thumbs) return display_scale_for(without(display, 2 * THUMB_WIDTH, 0), view);
    return display_scale_for(display, iv2(view.x + 2 * COLUMN_WIDTH, view.y));
}

static Rect view_within(Rect room, Setup setup) {
    return rect_centred(room, int_clamp(room.width, setup.least_view.x, setup.view.x),
                        int_clamp(room.height, setup.least_view.y, setup.view.y));
}

static void arrange_bars(Layout *layout, Display display, Setup setup, bool thumbs) {
    ivec2s size = layout->size;
    int below = thumbs ? display_length(display, layout->scale, THUMB_HEIGHT) : HINT_BAR_HEIGHT;
    Rect view =
        view_within((Rect){0, TOOL_BAR_HEIGHT, size.x, size.y - TOOL_BAR_HEIGHT - below}, setup);
    int bottom = view.y + view.height;
    int thumb_top =
        int_max(bottom, size.y - display_length(display, layout->scale, HIGHEST_THUMB_REACH));
    layout->view = view;
    layout->title = (Rect){0, view.y - TOOL_BAR_HEIGHT, size.x, TOOL_BAR_HEIGHT};
    layout->hints = (Rect){0, bottom + 1, size.x, int_min(size.y - bottom - 1, TOOL_BAR_HEIGHT)};
    layout->left_thumb = (Rect){0, thumb_top, size.x / 2, size.y - thumb_top};
    layout->right_thumb = rect_move(layout->left_thumb, size.x / 2, 0);
}

static void arrange_columns(Layout *layout, Display display, Setup setup, bool thumbs) {
    ivec2s size = layout->size;
    int side = thumbs ? display_length(display, layout->scale, THUMB_WIDTH) : COLUMN_WIDTH;
    Rect view = view_within((Rect){side, 0, size.x - 2 * side, size.y}, setup);
    int thumb_height = int_min(size.y, display_length(display, layout->scale, THUMB_HEIGHT + 40));
    layout->view = view;
    layout->hints = (Rect){0, TOOL_BAR_HEIGHT, view.x, size.y - 2 * TOOL_BAR_HEIGHT};
    layout->left_thumb = (Rect){0, size.y - thumb_height, view.x, thumb_height};
    layout->right_thumb = rect_move(layout->left_thumb, size.x - view.x, 0);
}

Layout layout_for_game(Display display, Setup setup, bool thumbs) {
    float bars = scale_with_bars(display, setup.least_view, thumbs);
    float columns = scale_with_columns(display, setup.least_view, thumbs);
    Layout layout = {.scale = glm_max(bars, columns)};
    layout.size = display_pixels(display, layout.scale);
    // A device held sideways has its thumbs at the sides.
    bool sideways = thumbs && display.size.x > display.size.y;
    if (columns > bars || (columns == bars && sideways))
        arrange_columns(&layout, display, setup, thumbs);
    else arrange_bars(&layout, display, setup, thumbs);
    return layout;
}
