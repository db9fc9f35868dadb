// Turns keys and gamepads into buttons for the game and commands for the app.
#include "app/state.h"

#include <string.h>

#define GAMEPAD_DEAD_ZONE 0.4F
// Where the size of a push counts too.
#define FINE_DEAD_ZONE 0.2F

// Buttons of the web's standard gamepad.
enum { PAD_A, PAD_B, PAD_X, PAD_Y, PAD_SELECT = 8, PAD_START };
enum { PAD_SHOULDERS = 0xf0 };
enum { PAD_UP = 12, PAD_DOWN, PAD_LEFT, PAD_RIGHT };

static const Sound focus_sound = {{{WAVE_TRIANGLE, 0, 45, 880, 0, 22}}};

void app_use_device(App *app, Device device) {
    if (app->device == device) return;
    app->device = device;
    app_arrange(app);
}

static bool in_menu(const App *app) {
    return !app_game(app) || app_has_menu(app);
}

void app_say_with_focus(App *app, const char *words) {
    const Widget *focused =
        in_menu(app) ? widgets_find(&app->widgets, app->widgets.focused) : nullptr;
    Buffer speech = {};
    buffer_add_text(&speech, words);
    if (focused)
        buffer_print(&speech, "%s%s", *words && speech.bytes[speech.size - 1] != ' ' ? " " : "",
                     focused->label);
    // Only a listing's items have values in place of shortcuts.
    if (focused && app->overlay && focused->kind != WIDGET_TOOL && *focused->shortcut)
        buffer_print(&speech, ": %s", focused->shortcut);
    if (speech.size) requests_add(&app->requests, REQUEST_ANNOUNCE, speech.bytes);
    buffer_free(&speech);
}

void app_answer_focus(App *app, int focused_before) {
    const Widget *focused = widgets_find(&app->widgets, app->widgets.focused);
    if (!focused || focused->command == focused_before) return;
    mixer_play(&app->mixer, &focus_sound, 0);
    app_say_with_focus(app, "");
}

static void steer_menu(App *app, Buttons pressed) {
    int focused = app->widgets.focused;
    app_clear_notice(app);
    ivec2s way = buttons_direction(pressed);
    const Widget *widget = widgets_find(&app->widgets, focused);
    if (way.x && widget && widget->kind == WIDGET_DIAL) {
        app_do(app, focused + (way.x < 0 ? DIAL_LESS : DIAL_MORE));
        return;
    }
    widgets_step_focus(&app->widgets, way);
    app_answer_focus(app, focused);
    // On Resume, the pause button already does the right thing.
    Buttons confirming = pressed & (BUTTON_A | (focused == COMMAND_RESUME ? 0U : BUTTON_PAUSE));
    if (!confirming) return;
    controls_ignore(&app->controls, confirming);
    app_do(app, focused);
}

// A menu sees only the plain buttons, or its opening would make a held push seem a new press.
static void hold(App *app, Device device, Buttons plain, Buttons in_game) {
    controls_hold(&app->controls, device, in_game);
    Buttons pressed = controls_hold(&app->menu_controls, device, plain) & ~(Buttons)BUTTON_REWIND;
    if (pressed && in_menu(app)) steer_menu(app, pressed);
    else if (pressed && app->watching.is_on) watching_steer(app, pressed);
}

void app_hold(App *app, Device device, Buttons buttons) {
    hold(app, device, buttons, buttons);
}

// Keys that follow the screen are turned before the game, or a recording, sees them.
static void hold_keys(App *app) {
    KeyMeaning held = keyboard_buttons(&app->keyboard);
    if (app->keys_follow_screen && app_game(app) && game_is_diagonal(app_game(app)))
        held.in_play = (held.in_play & ~(Buttons)BUTTONS_DIRECTIONS) |
                       stick_buttons(v2_from(buttons_direction(held.in_play)), 0, true);
    hold(app, DEVICE_KEYBOARD, held.in_menu, held.in_play);
}

void app_follow_devices(App *app) {
    const Game *game = app_game(app);
    hold_keys(app);
    if (!game_has_pointer(game) || !game->nudge || glms_vec2_norm2(app->stick) == 0) return;
    ivec2s place = game->nudge(app->run.state, app->stick);
    // A game heeds only a pointer that moves, so a stick never gives one place twice running.
    place.y += iv2_equals(place, app->controls.last.pointer);
    controls_point(&app->controls, place);
}

// Typing takes the focus to what is typed, so that Enter accepts it. The keypad does not.
static void do_shortcut(App *app, Command shortcut) {
    bool types = shortcut >= COMMAND_DIGIT && shortcut <= COMMAND_ERASE;
    if (types && widgets_find(&app->widgets, COMMAND_TYPED)) app->widgets.focused = COMMAND_TYPED;
    app_do(app, (int)shortcut);
}

// Away from a game, only the usual keys are buttons, and there is nothing to rewind.
static KeyMeaning meaning_of(const App *app, const char *code) {
    if (app_game(app)) return bindings_meaning(&app->bindings, code);
    KeyMeaning usual = bindings_meaning(&(Bindings){}, code);
    if (usual.in_menu == BUTTON_REWIND || !usual.in_menu) return (KeyMeaning){};
    return (KeyMeaning){usual.in_menu, bindings_meaning(&app->bindings, code).in_play};
}

bool app_key(App *app, Key key) {
    if (app_shows_studio(app)) {
        // The studio keeps the keys to itself, so any that was down before is forgotten.
        app->keyboard = (Keyboard){};
        hold_keys(app);
        return app_studio_spec(app)->key(app->studio, key);
    }
    if (keys_menu_take(app, key)) return true;
    // macOS reports no key going up while Meta is down.
    if (strcmp(key.key, "Meta") == 0) app->keyboard = (Keyboard){};
    bool for_browser = key.modifiers & (MODIFIER_COMMAND | MODIFIER_ALT) && key.down;
    KeyMeaning meaning = meaning_of(app, key.code);
    bool is_button = !for_browser && meaning.in_menu;
    // A key that has just been given to a button may still be repeating.
    if (!for_browser && !(key.repeat && app->overlay)) keyboard_set(&app->keyboard, key, meaning);
    Command shortcut = is_button || for_browser ? COMMAND_NONE : keyboard_shortcut(key);
    if (key.down && (is_button || shortcut)) app_use_device(app, DEVICE_KEYBOARD);
    hold_keys(app);
    if (key.down && !key.repeat) do_shortcut(app, shortcut);
    return is_button || shortcut;
}

static float pad_axis(Gamepad gamepad, int less, int more) {
    return (float)(gamepad.buttons >> more & 1) - (float)(gamepad.buttons >> less & 1);
}

// With no game, for a menu. In one that is played with a pointer, the stick moves that instead.
static Buttons pad_directions(App *app, Gamepad gamepad, const Game *game) {
    vec2s cross = v2(pad_axis(gamepad, PAD_LEFT, PAD_RIGHT), pad_axis(gamepad, PAD_UP, PAD_DOWN));
    // Where Up and Down only double actions, a stick that strays must not set them off.
    if (game && !game_roams(game)) gamepad.stick.y = 0;
    if (game && game_is_four_way(game)) gamepad.stick = stick_straightened(gamepad.stick);
    float length = glm_min(glms_vec2_norm(gamepad.stick), 1);
    app->stick = v2(0, 0);
    if (game && game_has_pointer(game) && game->nudge) {
        if (length > FINE_DEAD_ZONE)
            app->stick =
                glms_vec2_scale_as(gamepad.stick, (length - FINE_DEAD_ZONE) / (1 - FINE_DEAD_ZONE));
        gamepad.stick = v2(0, 0);
    }
    return stick_buttons(glms_vec2_add(cross, gamepad.stick), GAMEPAD_DEAD_ZONE,
                         game && game_is_diagonal(game));
}

void app_gamepad(App *app, Gamepad gamepad) {
    Buttons plain = pad_directions(app, gamepad, nullptr);
    Buttons in_game = pad_directions(app, gamepad, app_game(app));
    Buttons buttons = 0;
    if (gamepad.buttons & (1U << PAD_A | 1U << PAD_Y)) buttons |= BUTTON_A;
    if (gamepad.buttons & (1U << PAD_B | 1U << PAD_X)) buttons |= BUTTON_B;
    if (gamepad.buttons & 1U << PAD_START) buttons |= BUTTON_PAUSE;
    if (gamepad.buttons & PAD_SHOULDERS) buttons |= BUTTON_REWIND;

    // B may still be being mashed when a result appears.
    bool is_way_out = in_menu(app) && !(app_game(app) && run_is_over(&app->run));
    uint32_t back_buttons = 1U << PAD_SELECT | (is_way_out ? 1U << PAD_B : 0);
    bool going_back = gamepad.buttons & ~app->gamepad_buttons & back_buttons;
    app->gamepad_buttons = gamepad.buttons;
    if ((buttons | plain) & ~app->menu_controls.held[DEVICE_GAMEPAD] ||
        glms_vec2_norm2(app->stick) > 0)
        app_use_device(app, DEVICE_GAMEPAD);
    hold(app, DEVICE_GAMEPAD, buttons | plain, buttons | in_game);
    if (!going_back) return;
    controls_ignore(&app->controls, BUTTON_B);
    app_do(app, COMMAND_BACK);
}

void app_focus(App *app) {
    if (app_open_studio(app)) app_open_studio(app)->focus(app->studio);
    storage_sync(app);
}

// It may be the last that the app hears, so a save that has failed is tried once more.
void app_blur(App *app) {
    if (app_open_studio(app)) app_open_studio(app)->blur(app->studio);
    attempt_bookmark(app);
    if (app->storage.has_failed) storage_sync(app);
    app->controls = (Controls){.last = app->controls.last};
    app->menu_controls = (Controls){};
    app->keyboard = (Keyboard){};
    app->stick = v2(0, 0);
    app->touch.finger_count = 0;
    app->steering.held = false;
    app->widgets.pressed = app->widgets.hovered = COMMAND_NONE;
    app->wants_pause = app_game(app) && !app->run.paused && !app->watching.is_on;
}
