// What keys mean. Buttons go by a key's place, so WASD keeps its shape on any layout. Shortcuts go
// by its letter, so M is always mute.
#pragma once

#include "app/product.h"

// With the names of the web's KeyboardEvent.
typedef struct {
    const char *code; // the place, such as "KeyW"
    const char *key;  // what it types, such as "z"
    bool down, repeat;
    unsigned modifiers;
} Key;

typedef struct {
    uint32_t held; // a bit for each key that is a button
} Keyboard;

// Records a key going up or down. Returns false if it is not a button.
bool keyboard_set(Keyboard *keyboard, const char *code, bool down);
Buttons keyboard_buttons(Keyboard keyboard);

// The capital letter or the sign that it types, or zero.
int keyboard_letter(Key key);
Command keyboard_shortcut(Key key);
