// Drives the whole app as the page does, through events and requests.
#pragma once

#include "app/app.h"
#include "app/state.h" // to find where things are on the screen

App *open_app(const char *address);
App *open_app_on(Display display, bool has_touch, const char *address);

// These return whether the app used the key.
bool key_down(App *app, const char *code, const char *key);
bool key_up(App *app, const char *code, const char *key);
void key_tap(App *app, const char *code, const char *key);

void finger(App *app, PointerPhase phase, int id, ivec2s place);
void click(App *app, int command, bool is_touch);

void wait_ticks(App *app, int ticks);

// A column of the status, good until the next call.
const char *status_text(App *app, const char *name);
double status_number(App *app, const char *name);

// Empties the queue, and returns the text of its last request of a kind, or NULL.
const char *last_request(App *app, RequestKind kind);
