// The inside of the app, for the files of this folder alone.
#pragma once

#include "app/app.h"
#include "app/controls.h"
#include "app/touch.h"
#include "audio/mixer.h"
#include "play/clock.h"
#include "play/run.h"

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
    int last_played;  // the launcher's command for it
    double screen_ms; // since this screen opened
    double paused_ms; // since the run paused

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
    uint32_t gamepad_buttons;

    // Output.
    Mixer mixer;
    Requests requests;
    Buffer status;
};

static inline const Game *app_game(const App *app) {
    return app->run.launch.game;
}

void app_do(App *app, int command);

// Places everything on the screen. Call it after any change to what is there.
void app_arrange(App *app);

// Whether the menu over a paused or finished game is showing.
bool app_has_menu(const App *app);
