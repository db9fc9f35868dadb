// Controls under the thumbs. A finger presses whatever it is over now, so it can slide from one
// button to the next, and sliding off lets go.
#pragma once

#include "app/layout.h"
#include "ui/pointer.h"

enum { MAX_FINGERS = 10, MAX_TOUCH_CONTROLS = 4 };

typedef struct {
    ivec2s centre;
    int radius;
    Buttons buttons; // all four directions make it a stick
    const char *label;
} TouchControl;

typedef struct {
    TouchControl controls[MAX_TOUCH_CONTROLS];
    int control_count;
    bool diagonal, four_way;
    Pointer fingers[MAX_FINGERS];
    int finger_count;
} TouchPad;

// Makes the controls that a game's actions call for. `radius` is a comfortable one for a button.
void touch_arrange(TouchPad *pad, const Game *game, Buttons used, const Layout *layout, int radius);

void touch_point(TouchPad *pad, Pointer pointer);
Buttons touch_buttons(const TouchPad *pad);

void touch_draw(const TouchPad *pad, Canvas *canvas, const Theme *theme);
