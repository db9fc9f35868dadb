// Proportional bitmap text, from UTF-8.
#pragma once

#include "gfx/canvas.h"

// White glyphs, each at the left of its cell, from U+0020 on. A sheet that is long enough goes on
// after U+017F with arrows and punctuation. A glyph is as wide as its ink.
typedef struct {
    Sheet glyphs;
    int space; // the width of a blank glyph
} Font;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    const Font *font;
    Colour colour;
    Colour shadow;  // one pixel below, if set
    Colour outline; // all round, if set
    Align align;    // which part of each line lies at x
    int wrap;       // the width to break lines at, if set
    int zoom;       // a whole number of times the size, if set
} Pen;

// `y` is the top of the first line. A newline starts another.
void text_draw(Canvas *canvas, Pen pen, int x, int y, const char *text);
// Draws at most 511 bytes.
[[gnu::format(printf, 5, 6)]] void text_print(Canvas *canvas, Pen pen, int x, int y,
                                              const char *format, ...);

// The width of the widest line, and the height of them all.
ivec2s text_measure(Pen pen, const char *text);
