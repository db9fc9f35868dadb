#include "gfx/text.h"

#include "base/print.h"
#include "base/string.h"

enum { FIRST_GLYPH = 0x20, UNKNOWN_GLYPH = 0x7f, FIRST_EXTRA = 0x180 };

static const uint16_t extras[] = u"←↑→↓↖↗↘↙‘’“”–—…€•✓★♥";

typedef struct {
    const char *start, *end, *next;
    int width;
} Line;

static const Sprite *find_glyph(const Font *font, uint32_t code_point) {
    int cell = code_point < FIRST_EXTRA ? (int)code_point : UNKNOWN_GLYPH;
    for (int i = 0; cell == UNKNOWN_GLYPH && extras[i]; i++)
        if (extras[i] == code_point) cell = FIRST_EXTRA + i;
    // A font of capitals stands in for the small letters too.
    if (cell - FIRST_GLYPH >= font->glyphs.count)
        cell = cell >= 'a' && cell <= 'z' ? cell - 'a' + 'A' : '?';
    int index = cell - FIRST_GLYPH;
    return &font->glyphs.sprites[index > 0 && index < font->glyphs.count ? index : 0];
}

static int zoom(Pen pen) {
    return int_max(pen.zoom, 1);
}

static int advance(Pen pen, const Sprite *glyph) {
    int width = rect_is_empty(glyph->ink) ? pen.font->space : glyph->ink.x + glyph->ink.width;
    return (width + 1) * zoom(pen);
}

static int line_height(Pen pen) {
    return (pen.font->glyphs.sprites[0].image.height + 1) * zoom(pen);
}

// Takes as many words as fit. A word wider than the line is broken.
static Line next_line(Pen pen, const char *text) {
    Line line = {text, text, text, 0};
    Line whole_words = {};
    for (int x = 0; *line.end && *line.end != '\n' && x < FARTHEST_PIXEL;) {
        if (*line.end == ' ') whole_words = (Line){text, line.end, line.end + 1, line.width};
        const char *after = line.end;
        x += advance(pen, find_glyph(pen.font, string_next_code_point(&after)));
        if (pen.wrap && x - 1 > pen.wrap && line.end != text)
            return whole_words.start ? whole_words : line;
        line = (Line){text, after, after, x - 1};
    }
    line.next += *line.end == '\n';
    return line;
}

static void draw_line(Canvas *canvas, Pen pen, Line line, int x, int y, Colour colour) {
    for (const char *at = line.start; colour && at < line.end;) {
        const Sprite *glyph = find_glyph(pen.font, string_next_code_point(&at));
        Style style = {.width = glyph->image.width * zoom(pen),
                       .height = glyph->image.height * zoom(pen),
                       .tint = colour};
        canvas_styled(canvas, glyph, x, y, style);
        x += advance(pen, glyph);
    }
}

void text_draw(Canvas *canvas, Pen pen, int x, int y, const char *text) {
    Rect visible = canvas_visible(canvas);
    for (; *text && y <= visible.y + visible.height; y += line_height(pen)) {
        Line line = next_line(pen, text);
        int left = x - line.width * (int)pen.align / 2;
        int rim = pen.outline != 0;
        for (int dy = -rim; dy <= rim + (pen.shadow != 0); dy++)
            for (int dx = -rim; dx <= rim; dx++)
                draw_line(canvas, pen, line, left + dx, y + dy, pen.outline);
        draw_line(canvas, pen, line, left, y + 1, pen.shadow);
        draw_line(canvas, pen, line, left, y, pen.colour);
        text = line.next;
    }
}

void text_print(Canvas *canvas, Pen pen, int x, int y, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    print_list(text, sizeof text, format, arguments);
    va_end(arguments);
    text_draw(canvas, pen, x, y, text);
}

ivec2s text_measure(Pen pen, const char *text) {
    ivec2s size = {};
    while (*text && size.y < FARTHEST_PIXEL) {
        Line line = next_line(pen, text);
        size = iv2(int_max(size.x, line.width), size.y + line_height(pen));
        text = line.next;
    }
    return size;
}
