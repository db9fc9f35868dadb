// The size of things, and drawing in units.
#include "studio/gui.h"

#include "base/containers.h"
#include "base/string.h"
#include "gfx/shapes.h"

#include <string.h>

extern const Asset studio_assets[];

// In CSS pixels.
enum { USUAL_UNIT = 2 };

// In units: what the full layout needs, what the compact one needs when it is upright, and beyond
// what a window is so large that the units grow with it.
static const ivec2s full_size = {{376, 284}}, least_size = {{156, 240}}, ample_size = {{900, 500}};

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

// In the device's pixels. It is less than 1 only in a window that is too small to use.
static float unit_for(Display display) {
    bool is_upright = display.size.y > display.size.x;
    float most =
        display_scale_for(display, is_upright ? least_size : iv2(least_size.y, least_size.x));
    float wanted = glm_max(roundf(USUAL_UNIT * display.density), 1);
    return glm_min(glm_max(wanted, display_scale_for(display, ample_size)), most);
}

bool gui_fit(Gui *gui, Display display) {
    float device_pixels = unit_for(display);
    int whole = int_max((int)device_pixels, 1);
    // On a dense screen the map has no need of every pixel.
    int unit = whole % 2 ? (whole % 3 ? whole : 3) : 2;
    float scale = device_pixels / (float)unit;
    float least = (float)int_max(display.size.x, display.size.y) / LONGEST_SIDE;
    if (scale < least) {
        scale = least > 1 ? ceilf(least) : least;
        unit = int_max((int)(device_pixels / scale), 1);
    }
    ivec2s pixels = display_pixels(display, scale);
    bool is_resized = pixels.x != gui->canvas.image.width || pixels.y != gui->canvas.image.height;
    if (!is_resized && scale == gui->scale && unit == gui->unit) return false;
    canvas_free(&gui->canvas);
    gui->canvas = canvas_new(pixels.x, pixels.y);
    gui->scale = scale;
    gui->unit = unit;
    gui->size = iv2((pixels.x + unit - 1) / unit, (pixels.y + unit - 1) / unit);
    gui->is_compact = gui->size.x < full_size.x || gui->size.y < full_size.y;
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

Rect gui_window(const Gui *gui) {
    return (Rect){0, 0, gui->size.x, gui->size.y};
}

int gui_row_height(const Gui *gui) {
    return gui->is_compact ? BUTTON_SIDE : ROW_HEIGHT;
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
    if (rect_is_empty(pixels)) return pixels;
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
