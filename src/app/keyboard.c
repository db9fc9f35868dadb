#include "app/keyboard.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *code;
    Buttons button;
} bindings[] = {
    {"ArrowLeft", BUTTON_LEFT},
    {"KeyA", BUTTON_LEFT},
    {"ArrowRight", BUTTON_RIGHT},
    {"KeyD", BUTTON_RIGHT},
    {"ArrowUp", BUTTON_UP},
    {"KeyW", BUTTON_UP},
    {"ArrowDown", BUTTON_DOWN},
    {"KeyS", BUTTON_DOWN},
    {"Space", BUTTON_A},
    {"KeyZ", BUTTON_A},
    {"KeyX", BUTTON_B},
    {"Enter", BUTTON_PAUSE},
    {"NumpadEnter", BUTTON_PAUSE},
};

bool keyboard_set(Keyboard *keyboard, const char *code, bool down) {
    for (int i = 0; i < COUNT(bindings); i++) {
        if (strcmp(bindings[i].code, code) != 0) continue;
        keyboard->held = (keyboard->held & ~(1U << i)) | (uint32_t)down << i;
        return true;
    }
    return false;
}

Buttons keyboard_buttons(Keyboard keyboard) {
    Buttons buttons = 0;
    for (int i = 0; i < COUNT(bindings); i++)
        if (keyboard.held >> i & 1) buttons |= bindings[i].button;
    return buttons;
}

// A layout with another alphabet has the Latin letters printed in their usual places.
int keyboard_letter(Key key) {
    if ((unsigned char)key.key[0] >= 0x80)
        return strncmp(key.code, "Key", 3) == 0 ? key.code[3] : 0;
    return strlen(key.key) == 1 ? toupper((unsigned char)key.key[0]) : 0;
}

Command keyboard_shortcut(Key key) {
    if (strcmp(key.key, "Escape") == 0) return COMMAND_BACK;
    if (strcmp(key.key, "F3") == 0) return COMMAND_DEBUG;
    if (strcmp(key.key, "Backspace") == 0) return COMMAND_ERASE;
    int letter = keyboard_letter(key);
    if (letter >= '0' && letter <= '9') return (Command)(COMMAND_DIGIT + letter - '0');
    switch (letter) {
    case 'K': return COMMAND_KEYS;
    case 'N': return COMMAND_MUSIC;
    case 'B': return COMMAND_DOWNLOAD;
    case 'P': return COMMAND_PAUSE;
    case 'R': return COMMAND_RESTART;
    case 'M': return COMMAND_MUTE;
    case 'F': return COMMAND_FULL_SCREEN;
    case 'O': return COMMAND_OPEN;
    default: return COMMAND_NONE;
    }
}
