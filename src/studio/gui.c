// The size of things, and drawing in units.
#include "studio/gui.h"

#include "base/containers.h"
#include "base/string.h"
#include "gfx/shapes.h"

#include <string.h>

extern const Asset studio_assets[];

// The least that the panels need, in units, and the size of one in CSS pixels if there is room.
enum { LEAST_WIDTH = 376, LEAST_HEIGHT = 284, USUAL_UNIT = 2 };

bool gui_open(Gui *gui, const Theme *theme, Error *error) {
    *gui = (Gui){.theme = theme, .hover = iv2(-1, -1)};
    return sheet_load(&gui->glyphs, studio_assets, (SheetSpec){"icons.png", ICON_SIZE, ICON_SIZE},
                      error);
}

void gui_close(Gui *gui) {
    canvas_free(&gui->canvas);
    sheet_free(&gui->glyphs);
    arrfree(gui->controls);
}

bool gui_fit(Gui *gui, Display display) {
    float most = display_scale_for(display, iv2(LEAST_WIDTH, LEAST_HEIGHT));
    int device_pixels = (int)glm_clamp(roundf(USUAL_UNIT * display.density), 1, glm_max(most, 1));
    // On a dense screen the map has no need of every pixel.
    int unit = device_pixels % 2 ? (device_pixels % 3 ? device_pixels : 3) : 2;
    float scale = glm_min(most, (float)device_pixels / (float)unit);
    ivec2s pixels = display_pixels(display, scale);
    bool is_resized = pixels.x != gui->canvas.image.width || pixels.y != gui->canvas.image.height;
    if (!is_resized && scale == gui->scale && unit == gui->unit) return false;
    canvas_free(&gui->canvas);
    gui->canvas = canvas_new(pixels.x, pixels.y);
    gui->scale = scale;
    gui->unit = unit;
    gui->size = iv2((pixels.x + unit - 1) / unit, (pixels.y + unit - 1) / unit);
    return true;
}

void gui_begin(Gui *gui, bool draws) {
    const Image *image = &gui->canvas.image;
    gui->canvas.viewport =
        (Viewport){.clip = {0, 0, draws ? image->width : 0, draws ? image->height : 0}};
    const Control *under = gui_control_at(gui, gui->hover);
    gui->hovered = under ? *under : (Control){};
    if (gui->controls) arrdeln(gui->controls, 0, arrlenu(gui->controls));
    gui->first_live = 0;
}

Rect gui_pixels(const Gui *gui, Rect rect) {
    int unit = gui->unit;
    return (Rect){rect.x * unit, rect.y * unit, rect.width * unit, rect.height * unit};
}

void gui_fill(Gui *gui, Rect rect, Colour colour) {
    canvas_fill(&gui->canvas, gui_pixels(gui, rect), colour);
}

void gui_outline(Gui *gui, Rect rect, Colour colour) {
    for (int inset = 0; inset < gui->unit; inset++)
        shape_outline(&gui->canvas, rect_grow(gui_pixels(gui, rect), -inset), colour);
}

static void fill_rounded(Gui *gui, Rect rect, Colour colour) {
    gui_fill(gui, (Rect){rect.x + 1, rect.y, rect.width - 2, 1}, colour);
    gui_fill(gui, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 2}, colour);
    gui_fill(gui, (Rect){rect.x + 1, rect.y + rect.height - 1, rect.width - 2, 1}, colour);
}

void gui_panel(Gui *gui, Rect rect, Colour face, Colour rim) {
    fill_rounded(gui, rect, rim);
    if (face != rim) fill_rounded(gui, rect_grow(rect, -1), face);
}

void gui_glyph(Gui *gui, Rect rect, Glyph glyph, Colour colour) {
    if (!glyph || glyph == GLYPH_BLANK) return;
    const Sprite *sprite = glyph < GLYPHS_OF_OUR_OWN
                               ? &gui->glyphs.sprites[glyph - 1]
                               : &gui->theme->icons.sprites[glyph - GLYPHS_OF_OUR_OWN];
    Rect place = gui_pixels(gui, rect_centred(rect, ICON_SIZE, ICON_SIZE));
    canvas_styled(&gui->canvas, sprite, place.x, place.y,
                  (Style){0, place.width, place.height, colour});
}

Rect gui_picture(Gui *gui, Rect pixels, const Sprite *sprite) {
    ivec2s size = iv2(sprite->image.width, sprite->image.height);
    double zoom = fmin((double)pixels.width / size.x, (double)pixels.height / size.y);
    if (zoom > 1) zoom = floor(zoom);
    Rect place = rect_centred(pixels, int_max((int)(size.x * zoom + 0.5), 1),
                              int_max((int)(size.y * zoom + 0.5), 1));
    canvas_styled(&gui->canvas, sprite, place.x, place.y, (Style){0, place.width, place.height});
    return place;
}

int gui_label_width(const Gui *gui, const char *text) {
    return text_measure((Pen){&gui->theme->text}, text).x;
}

void gui_label(Gui *gui, Rect rect, const char *text, Colour colour, Align align) {
    enum { LONGEST = 200, ELLIPSIS_WIDTH = 7 };
    if (!rect_overlaps(gui_pixels(gui, rect), canvas_visible(&gui->canvas))) return;
    char line[LONGEST + sizeof "…"] = "";
    size_t length = strnlen(text, LONGEST);
    memcpy(line, text, length);
    if (strchr(line, '\n') || gui_label_width(gui, line) > rect.width) {
        length = strcspn(line, "\n");
        for (line[length] = '\0';
             length &&
             (gui_label_width(gui, line) + ELLIPSIS_WIDTH > rect.width || !string_is_utf8(line));)
            line[--length] = '\0';
        memcpy(line + length, "…", sizeof "…");
    }
    int x = rect.x + (rect.width - gui_label_width(gui, line)) * (int)align / 2;
    int y = rect.y + (rect.height - TEXT_HEIGHT) / 2;
    text_draw(&gui->canvas, (Pen){&gui->theme->text, colour, .zoom = gui->unit}, x * gui->unit,
              y * gui->unit, line);
}

static Pen words_pen(const Gui *gui, int width, Colour colour) {
    return (Pen){&gui->theme->text, colour, .wrap = int_max(width, 1) * gui->unit,
                 .zoom = gui->unit};
}

void gui_words(Gui *gui, Rect rect, const char *text, Colour colour) {
    text_draw(&gui->canvas, words_pen(gui, rect.width, colour), rect.x * gui->unit,
              rect.y * gui->unit, text);
}

int gui_words_height(const Gui *gui, int width, const char *text) {
    return text_measure(words_pen(gui, width, 0), text).y / gui->unit;
}
