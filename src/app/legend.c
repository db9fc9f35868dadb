#include "app/legend.h"

#include "base/print.h"

#include <string.h>

static void add(Hints *hints, const char *control, const char *action) {
    Hint *hint = &hints->list[hints->count++];
    print_to(hint->control, sizeof hint->control, "%s", control);
    hint->action = action;
}

static void add_bound(Hints *hints, const Bindings *bindings, Buttons buttons, const char *action) {
    add(hints, "", action);
    Hint *hint = &hints->list[hints->count - 1];
    for (int bit = 0; bit < BINDABLE_BUTTONS; bit++) {
        const char *name = buttons >> bit & 1 ? bindings_name(bindings, bit) : nullptr;
        size_t used = strlen(hint->control);
        if (name)
            print_to(hint->control + used, sizeof hint->control - used, used ? " %s" : "%s", name);
    }
}

static const char *key_name(const Game *game, Buttons buttons) {
    if (buttons == BUTTONS_DIRECTIONS) return "←↑→↓ WASD";
    if (buttons & BUTTON_DOWN) return buttons & BUTTON_B ? "↓ X" : "↓";
    if (buttons & BUTTONS_ACROSS) return game_has_pointer(game) ? "←→ Mouse" : "←→";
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

Hints legend_for_game(const Run *run, Device device, const Bindings *bindings,
                      bool keys_follow_screen) {
    const Game *game = run->launch.game;
    Hints hints = {};
    // Controls that are drawn on the screen speak for themselves.
    if (device == DEVICE_TOUCH && !game_has_pointer(game)) return hints;
    bool is_rebound = device == DEVICE_KEYBOARD && !bindings_are_usual(bindings);
    for (const Action *action = game->actions; action < game->actions + MAX_ACTIONS; action++) {
        if (!(action->buttons & run_buttons(run))) continue;
        if (is_rebound) add_bound(&hints, bindings, action->buttons, action->name);
        else add(&hints, control_name(game, action->buttons, device), action->name);
    }
    if (game_is_diagonal(game) && device == DEVICE_KEYBOARD) {
        add_bound(&hints, bindings, BUTTON_UP, keys_follow_screen ? "goes up" : "goes ↗");
        if (!bindings_meaning(bindings, "KeyK").in_play)
            add(&hints, "K", keys_follow_screen ? "Slant" : "Straighten");
    }
    if (device == DEVICE_TOUCH) return hints;
    add(&hints, device == DEVICE_GAMEPAD ? "Start" : "Enter", run->paused ? "Select" : "Pause");
    if (device == DEVICE_GAMEPAD) add(&hints, "Shoulder", "Rewind");
    else add_bound(&hints, bindings, BUTTON_REWIND, "Rewind");
    if (device != DEVICE_GAMEPAD && !bindings_meaning(bindings, "KeyR").in_play)
        add(&hints, "R", "Restart");
    return hints;
}

Hints legend_for_replay(Device device, bool has_menu) {
    Hints hints = {};
    if (device == DEVICE_TOUCH) return hints;
    add(&hints, device == DEVICE_GAMEPAD ? "A" : "Space", "Pause");
    add(&hints, "←→", "Seek");
    add(&hints, "↑↓", "Speed");
    add(&hints, device == DEVICE_GAMEPAD ? "Start" : "Enter", has_menu ? "More" : "Done");
    return hints;
}

Hints legend_for_menu(Device device, bool has_way_back) {
    Hints hints = {};
    if (device == DEVICE_TOUCH) return hints;
    add(&hints, device == DEVICE_GAMEPAD ? "Stick" : "Arrows", "Choose");
    add(&hints, device == DEVICE_GAMEPAD ? "A" : "Enter", "Select");
    if (has_way_back) add(&hints, device == DEVICE_GAMEPAD ? "B" : "Esc", "Back");
    return hints;
}

Hints legend_for_launcher(Device device) {
    Hints hints = legend_for_menu(device, false);
    if (device == DEVICE_TOUCH) add(&hints, "Tap", "a game to play");
    return hints;
}
