// Where a game's view goes in the window, and what fits round it. The controls lie in bars above
// and below, or in columns at the sides, whichever leaves the game larger.
#pragma once

#include "app/display.h"
#include "play/game.h"

enum { TOOL_BAR_HEIGHT = 18, HINT_BAR_HEIGHT = 14 };
// The least size of something to touch, in CSS pixels.
enum { FINGER = 40 };
// A narrower view still has this much room round it, for its pause menu.
enum { LEAST_GAME_WIDTH = 210 };

typedef struct {
    float scale;
    ivec2s size; // of the framebuffer
    Rect view;
    Rect title; // empty if there is no room
    Rect hints;
    Rect left_thumb, right_thumb; // for touch controls
} Layout;

// `thumbs` keeps room for touch controls.
Layout layout_for_game(Display display, Setup setup, bool thumbs);

// For a screen with no game on it, and the area between its bars.
Layout layout_for_menus(Display display, float scale);
Rect layout_menu_area(const Layout *layout);
