// Fits a framebuffer to a window so that each of its pixels is a whole number of the device's.
#pragma once

#include "base/geometry.h"

// These keep the framebuffer a sane size in a window that is not.
#define SMALLEST_SCALE 0.2F
enum { LONGEST_SIDE = 4096 };

typedef struct {
    ivec2s size;   // in device pixels
    float density; // device pixels to a CSS pixel
} Display;

// The largest whole scale at which `needed` pixels fit. Only a window too small even for a scale
// of 1 gets a fraction.
float display_scale_for(Display display, ivec2s needed);

// The framebuffer that fills the display at a scale.
ivec2s display_pixels(Display display, float scale);

// A length that must suit a finger, from CSS pixels to the framebuffer's.
int display_length(Display display, float scale, int css_pixels);
