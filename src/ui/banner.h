// Large news across a dimmed game, such as PAUSE or GAME OVER.
#pragma once

#include "ui/theme.h"

typedef struct {
    const char *title, *detail;
    Colour colour;
} Banner;

void banner_draw(Banner banner, Canvas *canvas, const Theme *theme);

// A small title that slides in at the top, and soon leaves. `age` is in milliseconds.
void banner_draw_caption(const char *text, uint32_t age, Canvas *canvas, const Theme *theme);

// A few words on a plate, centred across the view, with its top at `top` or as near as fits.
void banner_draw_note(const char *text, int top, Canvas *canvas, const Theme *theme);

// The part of a view that a banner leaves free, below itself.
Rect banner_space_below(Rect view);
