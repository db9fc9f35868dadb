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

// No game sees this one.
enum { BUTTON_REWIND = 1 << BUTTON_COUNT, BINDABLE_BUTTONS = BUTTON_COUNT + 1 };
enum { MOST_HELD_KEYS = 16 };

typedef struct {
    char code[24], name[16];
} Binding;

// The player's own key for each button, by its bit, in place of the usual ones. Most are empty.
typedef struct {
    Binding own[BINDABLE_BUTTONS];
} Bindings;

// Menus keep the usual keys, whatever has been chosen for play.
typedef struct {
    Buttons in_menu, in_play;
} KeyMeaning;

typedef struct {
    struct {
        uint32_t key; // the hash of its code, or zero
        KeyMeaning meaning;
    } held[MOST_HELD_KEYS];
} Keyboard;

KeyMeaning bindings_meaning(const Bindings *bindings, const char *code);
// Of the first key that presses the button in play, or nullptr.
const char *bindings_name(const Bindings *bindings, int bit);
bool bindings_are_usual(const Bindings *bindings);
// The code is empty if it is a key that menus or the browser cannot spare.
Binding binding_for(Key key, int bit);

// Records a key going up or down.
void keyboard_set(Keyboard *keyboard, Key key, KeyMeaning meaning);
KeyMeaning keyboard_buttons(const Keyboard *keyboard);

// The capital letter or the sign that it types, or zero.
int keyboard_letter(Key key);
Command keyboard_shortcut(Key key);
