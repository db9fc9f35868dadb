// Lines and simple shapes. None paints a pixel twice, so translucent ones are even.
#pragma once

#include "gfx/canvas.h"

typedef void Brush(Canvas *canvas, Rect rect, Colour colour);

// Both ends are included, and the line is the same whichever comes first.
void shape_line(Canvas *canvas, ivec2s from, ivec2s to, Colour colour);

// The filled ellipse that fits in `bounds`.
void shape_ellipse(Canvas *canvas, Rect bounds, Colour colour);

// What is inside one ellipse and outside another. An empty `outer` stands for all that is visible.
// The brush is canvas_fill or canvas_tint.
void shape_between_ellipses(Canvas *canvas, Rect outer, Rect inner, Colour colour, Brush *brush);

enum { MAX_CORNERS = 48 };

// The pixels whose centres are inside it. It may be concave.
void shape_polygon(Canvas *canvas, const vec2s *corners, int count, Colour colour);

// A filled rectangle without its four corner pixels.
void shape_rounded(Canvas *canvas, Rect rect, Colour colour);

// The outermost pixels of a rectangle.
void shape_outline(Canvas *canvas, Rect rect, Colour colour);
