// Shares a pointer's events among the widgets, the touch controls and the game.
#include "app/state.h"

// A tap is short and still, and the second click of a double one is soon and near.
enum { TAP_MS = 400, TAP_CSS_PIXELS = 12 };

// Kept in CSS pixels, since the size of the picture's changes from screen to screen.
static Moment moment_of(const App *app, Pointer pointer) {
    float zoom = app->layout.scale / app->display.density;
    return (Moment){glms_vec2_scale(v2_from(pointer.place), zoom), app->now_ms};
}

static bool is_close_to(const App *app, Pointer pointer, Moment moment) {
    return app->now_ms - moment.ms < TAP_MS &&
           glms_vec2_distance(moment_of(app, pointer).place, moment.place) < TAP_CSS_PIXELS;
}

static void steer(App *app, Pointer pointer) {
    Rect view = app->layout.view;
    controls_point(&app->controls,
                   app_game(app)->locate(iv2(pointer.place.x - view.x, pointer.place.y - view.y)));
}

static void steer_by_mouse(App *app, Pointer pointer) {
    if (pointer.phase != POINTER_CANCEL) steer(app, pointer);
    if (pointer.phase == POINTER_DOWN) app_hold(app, DEVICE_MOUSE, BUTTON_A);
}

// The first finger steers until it lifts, so a resting thumb does no harm. Only a tap acts.
static void steer_by_finger(App *app, Pointer pointer) {
    Steering *steering = &app->steering;
    if (!steering->held && pointer.phase == POINTER_DOWN)
        *steering = (Steering){true, pointer.id, moment_of(app, pointer)};
    if (!steering->held || steering->id != pointer.id || pointer.phase == POINTER_CANCEL) return;
    steer(app, pointer);
    if (pointer.phase == POINTER_UP && is_close_to(app, pointer, steering->began))
        controls_tap(&app->controls, BUTTON_A);
}

static bool point_at_widgets(App *app, Pointer pointer, int *command) {
    int focused = app->widgets.focused;
    bool taken = widgets_point(&app->widgets, pointer, command);
    app_answer_focus(app, focused);
    if (taken && app->widgets.pressed == COMMAND_SEEK) transport_drag(app, pointer.place);
    return taken;
}

static void point_at_game(App *app, Pointer pointer) {
    if (!app_game(app) || !game_has_pointer(app_game(app)) || app->run.paused ||
        app->watching.is_on)
        return;
    if (pointer.is_touch) steer_by_finger(app, pointer);
    else steer_by_mouse(app, pointer);
}

// Whatever had the pointer hears that it has gone.
static void let_go(App *app, Pointer pointer) {
    if (app->steering.id == pointer.id) app->steering.held = false;
    if (!pointer.is_touch) app_hold(app, DEVICE_MOUSE, 0);
}

// A click that changes the screen is remembered, so that a double click does not act on the next.
static void run_clicked(App *app, Pointer pointer, int command) {
    Moment click = moment_of(app, pointer);
    unsigned screens = app->screens_opened;
    app_do(app, command);
    if (app->screens_opened != screens) app->screen_click = click;
}

void app_point(App *app, Pointer pointer) {
    if (is_close_to(app, pointer, app->screen_click)) {
        // Only the end of a gesture gets through, and it does nothing but let go.
        if (!pointer_is_lifted(pointer)) return;
        pointer.phase = POINTER_CANCEL;
    }
    if (app_shows_studio(app)) {
        // A level that is tried starts with the controls for what was last used.
        if (pointer.phase == POINTER_DOWN)
            app_use_device(app, pointer.is_touch ? DEVICE_TOUCH : DEVICE_KEYBOARD);
        app_studio_spec(app)->point(app->studio, pointer);
        return;
    }
    if (pointer.phase == POINTER_DOWN && pointer.button != PRESS_MAIN) return;
    if (pointer.phase == POINTER_DOWN) app_clear_notice(app);
    int command = COMMAND_NONE;
    bool taken = point_at_widgets(app, pointer, &command);
    if (!taken) point_at_game(app, pointer);
    if (pointer.is_touch && (!taken || pointer_is_lifted(pointer)))
        touch_point(&app->touch, pointer);
    if (pointer_is_lifted(pointer)) let_go(app, pointer);
    app_hold(app, DEVICE_TOUCH, touch_buttons(&app->touch));
    run_clicked(app, pointer, command);
    // The layout follows the device only now, or it would move under the finger.
    if (pointer.phase == POINTER_UP)
        app_use_device(app, pointer.is_touch ? DEVICE_TOUCH : DEVICE_KEYBOARD);
}
