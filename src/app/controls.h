// Gathers buttons from every device, and deals them out a tick at a time. A tap that begins and
// ends between two ticks still gets a tick of its own.
#pragma once

#include "play/input.h"

typedef enum { DEVICE_KEYBOARD, DEVICE_GAMEPAD, DEVICE_TOUCH, DEVICE_MOUSE, DEVICE_COUNT } Device;

typedef struct {
    Buttons held[DEVICE_COUNT];
    Buttons ignored;            // until they are let go
    uint8_t taps[BUTTON_COUNT]; // presses that no tick has seen yet
    Input last;                 // the last tick's buttons, and the latest pointer
} Controls;

// Sets what a device holds, and returns the buttons that this newly presses.
Buttons controls_hold(Controls *controls, Device device, Buttons buttons);
Buttons controls_held(const Controls *controls);
void controls_tap(Controls *controls, Buttons buttons);
void controls_point(Controls *controls, ivec2s place);

// Keeps presses that a menu has used from reaching the game.
void controls_ignore(Controls *controls, Buttons buttons);

// The input for the next tick.
Input controls_sample(Controls *controls);

// For a game on a grid, where two directions at once would be a wrong move.
static inline vec2s stick_straightened(vec2s push) {
    return fabsf(push.x) > fabsf(push.y) ? v2(push.x, 0) : v2(0, push.y);
}

// The nearest of eight directions, or none for a push shorter than `dead_zone`. For a `diagonal`
// game, these are the buttons that move that way on the screen.
Buttons stick_buttons(vec2s push, float dead_zone, bool diagonal);
