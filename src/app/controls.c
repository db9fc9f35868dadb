#include "app/controls.h"

// Beyond this, a drummed button would go on playing after the drumming stopped.
enum { MAX_WAITING_TAPS = 2 };

Buttons controls_held(const Controls *controls) {
    Buttons held = 0;
    for (int i = 0; i < DEVICE_COUNT; i++)
        held |= controls->held[i];
    return held;
}

Buttons controls_hold(Controls *controls, Device device, Buttons buttons) {
    Buttons pressed = buttons & ~controls_held(controls);
    controls->held[device] = buttons;
    controls->ignored &= controls_held(controls);
    controls_tap(controls, pressed);
    return pressed;
}

void controls_tap(Controls *controls, Buttons buttons) {
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (buttons >> i & 1 && controls->taps[i] < MAX_WAITING_TAPS) controls->taps[i]++;
}

void controls_point(Controls *controls, ivec2s place) {
    controls->last.has_pointer = true;
    controls->last.pointer = place;
}

void controls_ignore(Controls *controls, Buttons buttons) {
    controls->ignored |= buttons & controls_held(controls);
    for (int i = 0; i < BUTTON_COUNT; i++)
        if (buttons >> i & 1) controls->taps[i] = 0;
}

Input controls_sample(Controls *controls) {
    Buttons buttons = controls_held(controls) & ~controls->ignored;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        Buttons button = 1U << i;
        if (!controls->taps[i]) continue;
        // A press only counts after a tick with the button up.
        if (controls->last.buttons & button) buttons &= ~button;
        else {
            buttons |= button;
            controls->taps[i]--;
        }
    }
    controls->last.buttons = buttons;
    return controls->last;
}

Buttons stick_buttons(vec2s push, float dead_zone, bool diagonal) {
    if (!(glms_vec2_norm(push) > dead_zone)) return 0;
    // Isometric diagonals are shallow. Stretching puts them well inside their sectors, along with a
    // push at 45 degrees.
    if (diagonal) push = v2(push.x + 1.5F * push.y, 1.5F * push.y - push.x);
    float least = glms_vec2_norm(push) * 0.3827F; // the sine of 22.5 degrees
    return (push.x < -least ? BUTTON_LEFT : 0U) | (push.x > least ? BUTTON_RIGHT : 0U) |
           (push.y < -least ? BUTTON_UP : 0U) | (push.y > least ? BUTTON_DOWN : 0U);
}
