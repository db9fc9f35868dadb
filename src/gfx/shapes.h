// Lines and simple shapes. None paints a pixel twice, so translucent ones are even.
#pragma once

#include "gfx/canvas.h"

// Both ends are included, and the line is the same whichever comes first.
void shape_line(Canvas *canvas, ivec2s from, ivec2s to, Colour colour);

// The filled ellipse that fits in `bounds`.
void shape_ellipse(Canvas *canvas, Rect bounds, Colour colour);

// A filled rectangle without its four corner pixels.
void shape_rounded(Canvas *canvas, Rect rect, Colour colour);

// The outermost pixels of a rectangle.
void shape_outline(Canvas *canvas, Rect rect, Colour colour);
