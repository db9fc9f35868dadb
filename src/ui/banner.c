#include "ui/banner.h"

enum { PADDING = 6, HEIGHT = PADDING + HEADING_HEIGHT + TEXT_HEIGHT + PADDING };

static Rect band_of(Rect view) {
    return (Rect){view.x, view.y + int_max(view.height / 2 - 66, 0), view.width, HEIGHT};
}

Rect banner_space_below(Rect view) {
    int top = band_of(view).y + HEIGHT + PADDING;
    return (Rect){view.x, top, view.width, view.y + view.height - top};
}

void banner_draw(Banner banner, Canvas *canvas, const Theme *theme) {
    Rect band = band_of(canvas_visible(canvas));
    canvas_clear(canvas, colour_fade(COLOUR_INK, 80));
    canvas_fill(canvas, band, colour_fade(COLOUR_INK, 215));
    canvas_fill(canvas, (Rect){band.x, band.y, band.width, 1}, banner.colour);
    canvas_fill(canvas, (Rect){band.x, band.y + HEIGHT - 1, band.width, 1}, banner.colour);

    ivec2s centre = rect_centre(band);
    Pen heading = {.font = &theme->heading,
                   .colour = banner.colour,
                   .shadow = colour_fade(banner.colour, 110),
                   .outline = COLOUR_INK,
                   .align = ALIGN_CENTRE};
    int top = banner.detail ? band.y + PADDING : centre.y - HEADING_HEIGHT / 2;
    text_draw(canvas, heading, centre.x, top, banner.title);
    if (banner.detail)
        text_draw(canvas, theme_pen(theme, COLOUR_PAPER, ALIGN_CENTRE), centre.x,
                  top + HEADING_HEIGHT + 1, banner.detail);
}

void banner_draw_caption(const char *text, uint32_t age, Canvas *canvas, const Theme *theme) {
    enum { SHOWN_MS = 2600, MS_A_PIXEL = 14, TOP = 3, TALL = TEXT_HEIGHT + 3 };
    if (age >= SHOWN_MS || !*text) return;
    int shown = int_min(int_min((int)age, SHOWN_MS - (int)age) / MS_A_PIXEL, TOP + TALL);
    Rect view = canvas_visible(canvas);
    Pen pen = theme_pen(theme, COLOUR_GOLD, ALIGN_CENTRE);
    Rect plate = rect_centred(view, text_measure(pen, text).x + 2 * PADDING, TALL);
    plate.y = view.y + shown - TALL;
    theme_draw_panel(canvas, plate, COLOUR_NIGHT, COLOUR_EDGE);
    text_draw(canvas, pen, rect_centre(plate).x, plate.y + 1, text);
}

void banner_draw_note(const char *text, int top, Canvas *canvas, const Theme *theme) {
    enum { WIDEST = 220 };
    Pen pen = theme_pen(theme, COLOUR_PAPER, ALIGN_CENTRE);
    pen.wrap = WIDEST;
    ivec2s size = text_measure(pen, text);
    Rect view = canvas_visible(canvas);
    Rect plate = rect_centred(view, size.x + 2 * PADDING, size.y + 4);
    plate.y = int_min(top, view.y + view.height - plate.height - 2);
    theme_draw_panel(canvas, plate, COLOUR_NIGHT, COLOUR_EDGE);
    text_draw(canvas, pen, rect_centre(plate).x, plate.y + 1, text);
}
