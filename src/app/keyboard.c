#include "app/keyboard.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/print.h"
#include "base/string.h"

#include <ctype.h>
#include <string.h>

static const struct UsualKey {
    const char *code, *name;
    Buttons button;
} usual_keys[] = {
    {"ArrowLeft", "←", BUTTON_LEFT},
    {"ArrowRight", "→", BUTTON_RIGHT},
    {"ArrowUp", "↑", BUTTON_UP},
    {"ArrowDown", "↓", BUTTON_DOWN},
    {"Enter", "Enter", BUTTON_PAUSE},
    {"NumpadEnter", "Enter", BUTTON_PAUSE},
    {"KeyA", "A", BUTTON_LEFT},
    {"KeyD", "D", BUTTON_RIGHT},
    {"KeyW", "W", BUTTON_UP},
    {"KeyS", "S", BUTTON_DOWN},
    {"Space", "Space", BUTTON_A},
    {"KeyZ", "Z", BUTTON_A},
    {"KeyX", "X", BUTTON_B},
    {"KeyQ", "Q", BUTTON_REWIND},
    {"Backspace", "Backspace", BUTTON_REWIND},
};

static const struct UsualKey *find_usual(const char *code) {
    static const struct UsualKey none = {};
    for (int i = 0; i < COUNT(usual_keys); i++)
        if (string_is(usual_keys[i].code, code)) return &usual_keys[i];
    return &none;
}

KeyMeaning bindings_meaning(const Bindings *bindings, const char *code) {
    Buttons usual = find_usual(code)->button;
    KeyMeaning meaning = {usual, usual};
    for (int bit = 0; bit < BINDABLE_BUTTONS; bit++) {
        Buttons button = 1U << bit;
        if (!*bindings->own[bit].code) continue;
        // Pausing and rewinding must work from the pause menu too.
        bool outranks = !usual || usual == BUTTON_REWIND || button >= BUTTON_PAUSE;
        if (string_is(bindings->own[bit].code, code))
            return (KeyMeaning){outranks ? button : usual, button};
        if (button == usual && usual != BUTTON_PAUSE) meaning.in_play = 0;
    }
    return meaning;
}

const char *bindings_name(const Bindings *bindings, int bit) {
    const Binding *own = &bindings->own[bit];
    if (*own->code)
        return bindings_meaning(bindings, own->code).in_play == 1U << bit ? own->name : nullptr;
    for (int i = 0; i < COUNT(usual_keys); i++)
        if (bindings_meaning(bindings, usual_keys[i].code).in_play == 1U << bit)
            return usual_keys[i].name;
    return nullptr;
}

bool bindings_are_usual(const Bindings *bindings) {
    for (int bit = 0; bit < BINDABLE_BUTTONS; bit++)
        if (*bindings->own[bit].code) return false;
    return true;
}

Binding binding_for(Key key, int bit) {
    const struct UsualKey *usual = find_usual(key.code);
    bool is_arrow = strncmp(key.code, "Arrow", 5) == 0;
    bool is_taken = usual->button == BUTTON_PAUSE || (is_arrow && 1U << bit >= BUTTON_PAUSE) ||
                    string_is(key.code, "Tab") || key.modifiers & (MODIFIER_COMMAND | MODIFIER_ALT);
    Binding binding = {"", ""};
    if (is_taken || strlen(key.code) >= sizeof binding.code) return binding;
    char letter[] = {(char)keyboard_letter(key), '\0'};
    const char *name = *letter > ' ' && strncmp(key.code, "Numpad", 6) != 0 ? letter : key.code;
    print_to(binding.code, sizeof binding.code, "%s", key.code);
    print_to(binding.name, sizeof binding.name, "%s", is_arrow && usual->name ? usual->name : name);
    return binding;
}

void keyboard_set(Keyboard *keyboard, Key key, KeyMeaning meaning) {
    uint32_t hash = hash_bytes(key.code, strlen(key.code));
    int spare = 0;
    for (int i = 0; i < MOST_HELD_KEYS; i++) {
        if (keyboard->held[i].key == hash) keyboard->held[i].key = 0;
        if (!keyboard->held[i].key) spare = i;
    }
    if (!key.down || !(meaning.in_menu | meaning.in_play)) return;
    keyboard->held[spare].key = hash;
    keyboard->held[spare].meaning = meaning;
}

KeyMeaning keyboard_buttons(const Keyboard *keyboard) {
    KeyMeaning all = {};
    for (int i = 0; i < MOST_HELD_KEYS; i++) {
        if (!keyboard->held[i].key) continue;
        all.in_menu |= keyboard->held[i].meaning.in_menu;
        all.in_play |= keyboard->held[i].meaning.in_play;
    }
    return all;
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
    case 'V': return COMMAND_WATCH;
    case ',': return COMMAND_SETTINGS;
    default: return COMMAND_NONE;
    }
}
