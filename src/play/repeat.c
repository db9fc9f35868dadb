#include "play/repeat.h"

static Buttons first_of(Buttons buttons) {
    return buttons & -buttons;
}

Buttons repeat_next(Repeat *repeat, const Tick *tick, int every) {
    Buttons held = tick->held & ~(Buttons)BUTTON_PAUSE;
    Buttons pressed = tick->pressed & held;
    repeat->waiting |= pressed;
    repeat->delay = int_max(repeat->delay - 1, 0);
    repeat->resting = int_max(repeat->resting - 1, 0);
    if (pressed || !(held & repeat->newest)) {
        repeat->newest = first_of(pressed ? pressed : held);
        repeat->delay = REPEAT_DELAY;
    }
    if (repeat->resting) return 0;
    Buttons given = first_of(repeat->waiting);
    if (!given && !repeat->delay) given = repeat->newest;
    repeat->waiting &= ~given;
    if (given) repeat->resting = every;
    return given;
}
