// The inside of the app, for the files of this folder alone.
#pragma once

#include "app/app.h"
#include "app/controls.h"
#include "app/cost.h"
#include "app/opener.h"
#include "app/progress.h"
#include "app/studio_link.h"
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

// A screen with no game on it.
typedef struct {
    const char *title;
    const char *address; // which the game's name follows; NULL if it is about no one game
    bool (*suits)(const Game *game);
    bool (*load)(App *app, Error *error); // its pictures, if it has any
    void (*arrange)(App *app);
    void (*draw)(App *app);
    void (*act)(App *app, int command);
} Menu;

// One go at a level.
typedef struct {
    bool counts;      // towards progress and records
    bool is_offering; // to go back to a saved checkpoint
    int bookmark;
    uint32_t bookmarked_tick; // the last that was played when its checkpoint was saved
    // Once it is won.
    Scores scores, earlier_best;
    bool had_won;
    Table table; // as it was when play last stopped
} Attempt;

typedef struct {
    uint32_t changes_asked, changes_sent; // by the count of the saves' changes
    bool has_loaded, is_newer, has_failed, has_told_of_loss;
    Buffer text;
} Storage;

// The last two are also shown, for a while.
typedef enum { SAY_ALOUD, SAY_WARNING, SAY_NEWS } Saying;

enum { SET_ROWS = 7 };

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one, so it goes by subject
struct App {
    const Product *product;
    Host host;
    Random random;
    Theme theme;
    void *launcher;

    // What is showing.
    Buffer address;
    Error notice;          // such as why the launcher is here, rather than what was asked for
    double notice_ends_ms; // or zero, if it stays until it is dismissed
    Saying notice_saying;  // of one that ends
    Run run;
    Attempt attempt;
    Clock clock;
    bool wants_pause;
    int last_played; // the launcher's command for it
    unsigned screens_opened;
    double now_ms, screen_began_ms, pause_began_ms;

    // The menu, which shows when there is no run.
    const Menu *menu;
    const Game *menu_game; // or NULL
    Sheet menu_art[MAX_CHAPTERS];
    Rect menu_panel;
    char menu_words[96]; // a label that changes
    char choice_words[48];
    char typed[11]; // a seed
    uint32_t today;

    Saves saves;
    Storage storage;

    // The user's own levels.
    Opener opener;
    bool is_opening; // that screen is over the launcher or the run
    int first_listed;
    LevelSet *set;    // the last that was opened, or NULL
    int first_in_set; // on its menu's page
    char set_labels[SET_ROWS][128];
    bool has_save_arrived, has_other_arrived; // among the files being dropped

    // The studio, once it has been opened.
    Studio *studio;
    Buffer studio_place; // what follows its name in the address
    bool is_trying;      // the run is of the studio's map
    bool drew_studio;    // last time

    // How it is shown.
    Display display;
    Layout layout;
    Canvas canvas;
    Widgets widgets;
    bool debugs;
    Cost cost;

    // Input.
    Device device; // the last one used, which the hints and the layout follow
    Controls controls;
    Controls menu_controls; // the same as a menu takes them, never turned for a game
    Keyboard keyboard;
    TouchPad touch;
    Steering steering;
    Moment screen_click; // that opened this screen
    uint32_t gamepad_buttons;
    vec2s stick; // past its dead zone, for a game that is played with a pointer
    bool keys_follow_screen;

    // Output.
    Mixer mixer;
    Requests requests;
    bool shows_hand; // the cursor last asked for
    Buffer status;
};

extern const Menu launcher_menu, levels_menu, seeds_menu, set_menu, ending_menu, opening_menu,
    studio_menu;
extern const Sound app_chosen_sound, app_paused_sound;

// The game on the screen, or NULL.
static inline const Game *app_game(const App *app) {
    return app->is_opening ? NULL : app->run.launch.game;
}

// What is on the screen when no game is.
static inline const Menu *app_menu(const App *app) {
    return app->is_opening ? &opening_menu : app->menu;
}

static inline bool app_shows_studio(const App *app) {
    return app_menu(app) == &studio_menu;
}

static inline Widget widget_for(int command, Icon icon, const char *label, const char *shortcut) {
    return (Widget){WIDGET_ITEM, command, .icon = icon, .label = label, .shortcut = shortcut};
}

// app.c
void app_do(App *app, int command);
// Through a screen reader.
__attribute__((format(printf, 3, 4))) void app_say(App *app, Saying saying, const char *format,
                                                   ...);
void app_clear_notice(App *app);
uint32_t app_fresh_seed(App *app);

// screens.c
void app_show_menu(App *app, const Menu *menu, const Game *game);
// This one keeps the address and any notice.
void app_show_launcher(App *app);
void app_play(App *app, Launch launch);
// From the level's saved checkpoint, if it has one.
void app_resume(App *app, Launch launch);
// To the run's last checkpoint, or else to the saved one.
void app_go_back(App *app);
void app_restart(App *app, uint32_t seed);
// Takes over a run of the user's own level.
void app_play_own(App *app, Run run);
// Takes over a set, and plays it from where it was left.
void app_play_set(App *app, LevelSet *set);
void app_close_screen(App *app);
void app_reset_focus(App *app);

// events.c
// Sets the buttons that a device holds. In a menu, new presses steer it.
void app_hold(App *app, Device device, Buttons buttons);
// Call it before each tick of play.
void app_follow_devices(App *app);
void app_use_device(App *app, Device device);
// Sounds and announces the focused widget, if it is not the one from before.
void app_answer_focus(App *app, int focused_before);

// arrange.c
// Places everything on the screen. Call it after any change to what is there.
void app_arrange(App *app);
// Slots count from the left edge, or from the right if they are negative.
void app_add_tool(App *app, int slot, Widget tool);
Rect app_common_tools_area(const App *app);
int app_finger_sized(const App *app, int pixels);

// menu.c
// Lays the screen out round a panel of that size.
Rect menu_place_panel(App *app, ivec2s size);
// The height of a row, which is more where fingers need it and the screen has room.
int menu_row(const App *app);
void menu_add_item(App *app, Rect rect, int command, Icon icon, const char *label);
// For a game with an option that menus offer: its item, and what that does.
void menu_add_choice(App *app, Rect rect);
void menu_change_choice(App *app);
void menu_draw_heading(App *app, ivec2s top, const char *text);
// In a row, each by its icon. Those below zero are left out.
void menu_draw_scores(App *app, const Score *scores, int most, ivec2s top, Align align);

// pause_menu.c
// Whether the menu over a paused or finished game is showing.
bool app_has_menu(const App *app);
bool app_has_results(const App *app);
bool app_has_table(const App *app);
// Where the run's level is chosen.
const Menu *app_parent_menu(const App *app);
// The command that has the focus when it opens.
int pause_menu_first(const App *app);
void pause_menu_arrange(App *app);
void pause_menu_draw(App *app);

// results.c
void results_draw(App *app, Rect column);

// attempt.c
void attempt_begin(App *app, bool is_resumed);
// Call it after each tick.
void attempt_follow(App *app, bool was_over);
// Call it when play stops, and when the saves change.
void attempt_read_table(App *app);
// Saves the last checkpoint, with the time and all else as it is now.
void attempt_bookmark(App *app);
// Whether an earlier attempt reached a checkpoint, and this one has not.
bool attempt_can_resume(const App *app);
void attempt_offer_checkpoint(App *app);
// Starts the run again at its own last checkpoint. Returns false if it has none.
bool attempt_go_back(App *app);

// storage.c
void storage_sync(App *app);
void storage_save_changes(App *app);
void storage_toggle_setting(App *app, Command command);
void storage_download(App *app);

// opening.c
void opening_show(App *app);

// studio_menu.c
void studio_menu_set_place(App *app, const char *place, size_t length);
void studio_menu_print_address(const App *app, Buffer *address);
void studio_menu_take_backup(App *app, Asset file);
// Returns whether what has arrived was one picture, and the studio has taken it.
bool studio_menu_take_picture(App *app);
