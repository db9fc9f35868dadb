#include "app/legend.h"

static void add(Hints *hints, const char *control, const char *action) {
    hints->list[hints->count++] = (Hint){control, action};
}

static const char *key_name(const Game *game, Buttons buttons) {
    if (buttons == BUTTONS_DIRECTIONS) return "←↑→↓ WASD";
    if (buttons & BUTTON_DOWN) return buttons & BUTTON_B ? "↓ X" : "↓";
    if (buttons & BUTTONS_ACROSS) return game->locate ? "←→ Mouse" : "←→";
    if (buttons & BUTTON_UP) return buttons & BUTTON_A ? "↑ Space" : "↑";
    return buttons & BUTTON_A ? "Space" : "X";
}

static const char *control_name(const Game *game, Buttons buttons, Device device) {
    bool is_action = buttons & (BUTTON_A | BUTTON_B);
    if (device == DEVICE_TOUCH) return is_action ? "Tap" : "Drag";
    if (device != DEVICE_GAMEPAD) return key_name(game, buttons);
    if (!is_action) return "Stick";
    return buttons & BUTTON_A ? "A" : "B";
}

Hints legend_for_game(const Run *run, Device device, bool keys_follow_screen) {
    const Game *game = run->launch.game;
    Hints hints = {0};
    // Controls that are drawn on the screen speak for themselves.
    if (device == DEVICE_TOUCH && !game->locate) return hints;
    for (int i = 0; i < MAX_ACTIONS && game->actions[i].name; i++)
        if (game->actions[i].buttons & run_buttons(run))
            add(&hints, control_name(game, game->actions[i].buttons, device),
                game->actions[i].name);
    if (game->diagonal && device == DEVICE_KEYBOARD) {
        add(&hints, "↑", keys_follow_screen ? "goes up" : "goes ↗");
        add(&hints, "K", keys_follow_screen ? "Slant" : "Straighten");
    }
    if (device == DEVICE_TOUCH) return hints;
    add(&hints, device == DEVICE_GAMEPAD ? "Start" : "Enter", run->paused ? "Select" : "Pause");
    if (device != DEVICE_GAMEPAD) add(&hints, "R", "Restart");
    return hints;
}

Hints legend_for_menu(Device device) {
    Hints hints = {0};
    if (device == DEVICE_TOUCH) return hints;
    add(&hints, device == DEVICE_GAMEPAD ? "Stick" : "Arrows", "Choose");
    add(&hints, device == DEVICE_GAMEPAD ? "A" : "Enter", "Select");
    return hints;
}

Hints legend_for_launcher(Device device) {
    Hints hints = legend_for_menu(device);
    if (device == DEVICE_TOUCH) add(&hints, "Tap", "a game to play");
    return hints;
}
