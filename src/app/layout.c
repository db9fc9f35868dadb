#include "app/layout.h"

enum { COLUMN_WIDTH = 50 };
// In CSS pixels.
enum { THUMB_WIDTH = 132, THUMB_HEIGHT = 160, THUMB_REACH = 280, SIDE_THUMB_REACH = 210 };

// The room kept on the two sides of the view along one axis. Each side needs so many pixels, and
// for touch so many CSS pixels, whichever is more.
typedef struct {
    int axis;
    int pixels[2], css_pixels[2];
} Margins;

static int margin(Margins margins, int side, Display display, float scale) {
    return int_max(margins.pixels[side], display_length(display, scale, margins.css_pixels[side]));
}

static Rect room_within(Margins margins, Display display, float scale) {
    ivec2s size = display_pixels(display, scale);
    int before = margin(margins, 0, display, scale);
    int both = before + margin(margins, 1, display, scale);
    if (margins.axis == 0) return (Rect){before, 0, size.x - both, size.y};
    return (Rect){0, before, size.x, size.y - both};
}

static float largest_scale(Margins margins, Display display, ivec2s view) {
    view.x = int_max(view.x, LEAST_GAME_WIDTH);
    int percent = (int)(display_scale_for(display, view) * 100);
    // Scales are whole down to 1, and below that any will do.
    for (; percent > (int)(SMALLEST_SCALE * 100); percent -= percent > 100 ? 100 : 1) {
        Rect room = room_within(margins, display, (float)percent / 100);
        if (room.width >= view.x && room.height >= view.y) break;
    }
    return (float)percent / 100;
}

static void arrange_bars(Layout *layout, Display display) {
    ivec2s size = layout->size;
    int bottom = layout->view.y + layout->view.height;
    int thumb_top = int_max(bottom, size.y - display_length(display, layout->scale, THUMB_REACH));
    layout->title = (Rect){0, layout->view.y - TOOL_BAR_HEIGHT, size.x, TOOL_BAR_HEIGHT};
    layout->hints = (Rect){0, bottom + 1, size.x, int_min(size.y - bottom - 1, TOOL_BAR_HEIGHT)};
    layout->left_thumb = (Rect){0, thumb_top, size.x / 2, size.y - thumb_top};
    layout->right_thumb = rect_move(layout->left_thumb, size.x / 2, 0);
}

static void arrange_columns(Layout *layout, Display display) {
    ivec2s size = layout->size;
    int width = layout->view.x;
    int thumb_height = int_min(size.y, display_length(display, layout->scale, SIDE_THUMB_REACH));
    // A narrow column has its tools in two rows.
    layout->hints = (Rect){0, 2 * TOOL_BAR_HEIGHT, width, size.y - 2 * TOOL_BAR_HEIGHT};
    layout->left_thumb = (Rect){0, size.y - thumb_height, width, thumb_height};
    layout->right_thumb = rect_move(layout->left_thumb, size.x - width, 0);
}

Layout layout_for_game(Display display, Setup setup, bool thumbs) {
    Margins bars = {
        1, {TOOL_BAR_HEIGHT, HINT_BAR_HEIGHT}, {thumbs * FINGER, thumbs * THUMB_HEIGHT}};
    Margins columns = {
        0, {COLUMN_WIDTH, COLUMN_WIDTH}, {thumbs * THUMB_WIDTH, thumbs * THUMB_WIDTH}};
    float with_bars = largest_scale(bars, display, setup.least_view);
    float with_columns = largest_scale(columns, display, setup.least_view);
    // A device held sideways has its thumbs at the sides.
    bool sideways = thumbs && display.size.x > display.size.y;
    bool in_columns = with_columns > with_bars || (with_columns == with_bars && sideways);

    Layout layout = {.scale = glm_max(with_bars, with_columns)};
    layout.size = display_pixels(display, layout.scale);
    Rect room = room_within(in_columns ? columns : bars, display, layout.scale);
    layout.view = rect_centred(room, int_clamp(room.width, setup.least_view.x, setup.view.x),
                               int_clamp(room.height, setup.least_view.y, setup.view.y));
    if (in_columns) arrange_columns(&layout, display);
    else arrange_bars(&layout, display);
    return layout;
}

Layout layout_for_menus(Display display, float scale) {
    ivec2s size = display_pixels(display, scale);
    return (Layout){.scale = scale,
                    .size = size,
                    .hints = {0, size.y - HINT_BAR_HEIGHT - 1, size.x, HINT_BAR_HEIGHT}};
}

Rect layout_menu_area(const Layout *layout) {
    return (Rect){0, HINT_BAR_HEIGHT, layout->size.x, layout->size.y - 2 * HINT_BAR_HEIGHT};
}
