#include "support/driving.h"

#include "base/string.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

App *open_app_on(Display display, bool has_touch, const char *address) {
    Error error;
    App *app = app_new(&baldosa_product, (Host){7, has_touch, true}, &error);
    assert_non_null(app);
    app_resize(app, display);
    app_open(app, address);
    return app;
}

App *open_app(const char *address) {
    return open_app_on((Display){iv2(1366, 768), 1}, false, address);
}

bool key_down(App *app, const char *code, const char *key) {
    return app_key(app, (Key){code, key, .down = true});
}

bool key_up(App *app, const char *code, const char *key) {
    return app_key(app, (Key){code, key, .down = false});
}

void key_tap(App *app, const char *code, const char *key) {
    key_down(app, code, key);
    key_up(app, code, key);
}

void finger(App *app, PointerPhase phase, int id, ivec2s place) {
    app_point(app, (Pointer){phase, id, true, place});
}

void click(App *app, int command, bool is_touch) {
    const Widget *widget = widgets_find(&app->widgets, command);
    assert_non_null(widget);
    ivec2s place = rect_centre(widget->rect);
    app_point(app, (Pointer){POINTER_DOWN, 9, is_touch, place});
    app_point(app, (Pointer){POINTER_UP, 9, is_touch, place});
}

void wait_ticks(App *app, int ticks) {
    for (int i = 0; i < ticks; i++)
        app_update(app, 1000.0001 / (app_game(app) ? app->run.setup.rate : 60));
}

const char *status_text(App *app, const char *name) {
    static char status[1024];
    snprintf(status, sizeof status, "%s", app_status(app));
    char *names = status;
    char *values = string_split(names, '\n');
    string_split(values, '\n');
    while (names) {
        char *next_name = string_split(names, '\t');
        char *next_value = string_split(values, '\t');
        if (strcmp(names, name) == 0) return values;
        names = next_name;
        values = next_value;
    }
    fail_msg("the status has no %s", name);
    return "";
}

double status_number(App *app, const char *name) {
    return strtod(status_text(app, name), NULL);
}

const char *last_request(App *app, RequestKind kind) {
    const char *text = NULL;
    for (Request request; (request = app_take_request(app)).kind;)
        if (request.kind == kind) text = request.text;
    return text;
}
