#include "ui/theme.h"

#include "gfx/shapes.h"

extern const Asset ui_assets[];

bool theme_load(Theme *theme, Error *error) {
    *theme = (Theme){.text.space = 2, .heading.space = 5};
    return sheet_load(&theme->text.glyphs, ui_assets, (SheetSpec){"font.png", 8, 12}, error) &&
           sheet_load(&theme->heading.glyphs, ui_assets, (SheetSpec){"heading.png", 16, 16},
                      error) &&
           sheet_load(&theme->icons, ui_assets, (SheetSpec){"icons.png", ICON_SIZE, ICON_SIZE},
                      error) &&
           sheet_load(&theme->wall, ui_assets, (SheetSpec){.file = "wall.png"}, error);
}

void theme_free(Theme *theme) {
    sheet_free(&theme->text.glyphs);
    sheet_free(&theme->heading.glyphs);
    sheet_free(&theme->icons);
    sheet_free(&theme->wall);
}

Pen theme_pen(const Theme *theme, Colour colour, Align align) {
    return (Pen){.font = &theme->text, .colour = colour, .shadow = COLOUR_INK, .align = align};
}

Pen theme_outlined_pen(const Theme *theme, Colour colour, Align align) {
    return (Pen){&theme->text, colour, .outline = COLOUR_INK, .align = align};
}

void theme_draw_icon(const Theme *theme, Canvas *canvas, Icon icon, ivec2s centre, Colour colour) {
    canvas_styled(canvas, &theme->icons.sprites[icon], centre.x - ICON_SIZE / 2,
                  centre.y - ICON_SIZE / 2, (Style){.tint = colour});
}

void theme_draw_pointer(const Theme *theme, Canvas *canvas, Icon arrow, ivec2s centre) {
    theme_draw_icon(theme, canvas, arrow, iv2(centre.x, centre.y + 1), COLOUR_INK);
    theme_draw_icon(theme, canvas, arrow, centre, COLOUR_GOLD);
}

void theme_draw_panel(Canvas *canvas, Rect rect, Colour face, Colour rim) {
    shape_rounded(canvas, rect_move(rect_grow(rect, 1), 0, 1), COLOUR_INK);
    shape_rounded(canvas, rect_grow(rect, 1), COLOUR_INK);
    shape_rounded(canvas, rect, rim);
    shape_rounded(canvas, rect_grow(rect, -1), face);
}
