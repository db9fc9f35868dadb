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
