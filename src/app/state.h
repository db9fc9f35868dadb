// The inside of the app, for the files of this folder alone.
#pragma once

#include "app/app.h"
#include "app/controls.h"
#include "app/opener.h"
#include "app/touch.h"
#include "audio/mixer.h"
#include "play/clock.h"
#include "play/run.h"

// A pointer's place in CSS pixels, and when it was there.
typedef struct {
    vec2s place;
    double ms;
} Moment;

// The finger that a game played by pointer is following.
typedef struct {
    bool held;
    int id;
    Moment began;
} Steering;

struct App {
    const Product *product;
    Host host;
    Random random;
    Theme theme;
    void *launcher;

    // What is showing.
    Buffer address;
    Error notice; // why the launcher is here, rather than what was asked for
    Run run;
    Clock clock;
    bool wants_pause;
    int last_played; // the launcher's command for it
    unsigned screens_opened;
    double now_ms, screen_began_ms, pause_began_ms;

    // The user's own levels.
    Opener opener;
    bool is_opening; // that screen is over the launcher or the run
    int first_listed;
    Rect opening_panel;

    // How it is shown.
    Display display;
    Layout layout;
    Canvas canvas;
    Widgets widgets;

    // Input.
    Device device; // the last one used, which the hints and the layout follow
    Controls controls;
    Keyboard keyboard;
    TouchPad touch;
    Steering steering;
    Moment screen_click; // that opened this screen
    uint32_t gamepad_buttons;

    // Output.
    Mixer mixer;
    Requests requests;
    bool shows_hand; // the cursor last asked for
    Buffer status;
};

// The game on the screen, or NULL.
static inline const Game *app_game(const App *app) {
    return app->is_opening ? NULL : app->run.launch.game;
}

void app_do(App *app, int command);

// Sets the buttons that a device holds. In a menu, new presses steer it.
void app_hold(App *app, Device device, Buttons buttons);
void app_use_device(App *app, Device device);

// Sounds and announces the focused widget, if it is not the one from before.
void app_answer_focus(App *app, int focused_before);

// Places everything on the screen. Call it after any change to what is there.
void app_arrange(App *app);

// Whether the menu over a paused or finished game is showing.
bool app_has_menu(const App *app);

// Takes over a run of the user's own level.
void app_play_own(App *app, Run run);

void opening_show(App *app);
void opening_do(App *app, int command);
void opening_arrange(App *app);
void opening_draw(App *app);
