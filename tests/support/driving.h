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

// Empties the queue, and returns the text of its last request of a kind, or nullptr.
const char *last_request(App *app, RequestKind kind);

// A browser's storage, which any number of tabs may share. A zeroed one is empty.
typedef struct {
    Buffer text, put_aside;
    struct {
        char *key;
        Buffer value;
    } *records;      // the studio's, as one of stb's maps
    uint32_t visits; // so that each tab has a seed of its own
    bool is_blocked; // it cannot even be read
    bool is_full;    // it cannot be written
} Store;

void store_free(Store *store);

#define PAGE_ADDRESS "https://example.org/arcade/index.html"

// Of the web's standard gamepad.
typedef enum {
    PUSH_A,
    PUSH_B,
    PUSH_SHOULDER = 4,
    PUSH_SELECT = 8,
    PUSH_START,
    PUSH_UP = 12,
    PUSH_DOWN,
    PUSH_LEFT,
    PUSH_RIGHT
} PadButton;

// An app in a page that answers its requests. Each of the actions below ends by doing so.
typedef struct {
    App *app;
    Store *store;
    const Product *product;
    const char *level; // that it was exported with, or nullptr
    const char *page;  // its own HTML, if not the least that can be exported
    Buffer address, title, download, download_name, clipboard, storage_name;
    int steps; // that it has added for Back to undo
    bool lacks_clipboard;
    Buffer question; // that has been asked, and not answered
    bool is_slow;    // its records wait for tab_transact() and tab_answer()
    Requests asked, answers;
    bool is_held;  // so that closing it would ask first
    Buffer speech; // all that has been said since tab_has_said() last found something
} Tab;

Tab tab_open(Store *store, const char *address);
Tab tab_open_as(Store *store, const char *address, const Product *product, const char *level);
void tab_close(Tab *tab);
// Closes it, and empties its store.
void tab_finish(Tab *tab);
void tab_reload_at(Tab *tab, const char *address);
void tab_serve(Tab *tab);
// The store does the tab's oldest read or commit, and the app hears the oldest answer. They return
// whether there was one.
bool tab_transact(Tab *tab);
bool tab_answer(Tab *tab);

void tab_go(Tab *tab, const char *address);
// A key whose code is its name, such as "Enter".
void tab_press(Tab *tab, const char *key);
// Letters and digits.
void tab_type(Tab *tab, const char *text);
void tab_push(Tab *tab, PadButton button);
void tab_paste(Tab *tab, const char *text);
void tab_click(Tab *tab, int command);
void tab_drop(Tab *tab, const char *name, const char *text);
void tab_wait(Tab *tab, int ticks);
void tab_pause(Tab *tab);
// Holds the key for so many ticks' time, each of which undoes two.
void tab_rewind(Tab *tab, int ticks);
// Goes from the pause menu to an item of Share and back. Returns what was copied or downloaded.
const char *tab_share(Tab *tab, int command);
// Until it has been checked, and is at its start or has been refused.
void tab_wait_for_replay(Tab *tab);
// Presses keys at random, until the time is up or the game is over.
void tab_fumble(Tab *tab, uint32_t seed, int ticks);

// These play the solver's route through the keys. A win waits for its menu.
void tab_reach_checkpoint(Tab *tab, int checkpoint);
void tab_win(Tab *tab);
// Holds these by their keys, and lets go of the others.
void hold_buttons(App *app, Buttons buttons);
// These wait for the menu too. In Breakout, it first plays well until it has that score.
void tab_lose_balls(Tab *tab, int score);
void tab_meet_monsters(Tab *tab);

bool tab_has_said(Tab *tab, const char *words);
// The first part of the title, such as "Levels", good until the next call.
const char *tab_screen(const Tab *tab);
// The label of the widget in focus.
const char *tab_focus(const Tab *tab);
bool tab_offers(const Tab *tab, int command);
// Fails the test if there is no such widget.
const char *tab_label(const Tab *tab, int command);
uint32_t tab_picture_hash(Tab *tab);
// A score's record at a level's address, or -1.
int tab_best(const Tab *tab, const char *address, const char *score);

#define check_status(tab, name, expected) check_near(status_number((tab)->app, name), expected, 0)
#define check_said(tab, words)     \
    if (!tab_has_said(tab, words)) \
    fail_msg("it has not said \"%s\": %s", words, (tab)->speech.bytes)
