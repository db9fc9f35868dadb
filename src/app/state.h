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
#include "play/replay.h"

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

enum { MENU_ROW = 22, MOST_LISTED_ITEMS = 11 };

// A panel with some words and a list of things to do.
typedef struct {
    const char *heading, *words;
    bool is_warning;
    Widget items[MOST_LISTED_ITEMS];
    int count;
    char values[MOST_LISTED_ITEMS][8]; // for items to point into
} Listing;

// A screen with no game on it.
typedef struct {
    const char *title;
    const char *address; // which the game's name follows; nullptr if it is about no one game
    bool (*suits)(const Game *game);
    bool (*load)(App *app, Error *error); // its pictures, if it has any
    void (*arrange)(App *app);
    void (*draw)(App *app);
    void (*act)(App *app, int command);
    void (*list)(App *app, Listing *listing); // if set, in place of `arrange` and `draw`
    bool is_wide;                             // even when it has no words
} Menu;

typedef enum {
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_SPEED,
    SETTING_MOTION,
    SETTING_GHOST,
    SETTING_COUNT
} Setting;

// Another run of the level, played alongside.
typedef struct {
    History history;
    Run run;         // only its states are its own
    bool is_friends; // and not the player's best
    bool is_sought;  // the best has been looked for
} Ghost;

// The run is going through its history, rather than being played.
typedef struct {
    bool is_on, is_stopped;
    bool is_verifying;
    int doublings; // of the speed
    // If it is someone else's. Its history and its level have been taken from it.
    Replay replay;
    Buffer code;
} Watching;

// A run or a level, ready to send.
typedef struct {
    Buffer text; // its code, or its address if it is one of the game's levels
    bool fits_link;
} Shareable;

typedef struct {
    Shareable run, level;
    Buffer words; // of the screen that offers them
    Buffer title; // of the game that is being exported, whose code is the level's
    bool asks_for_code, is_copying_link;
} Sharing;

// One go at a level.
typedef struct {
    bool counts;      // towards progress and records
    bool passes;      // a win opens the next level, even if rewinding has stopped it counting
    bool is_offering; // to go back to a saved checkpoint
    int bookmark;
    uint32_t bookmarked_tick; // the last that was played when its checkpoint was saved
    // Once it is won.
    Scores scores, earlier_best;
    bool had_won;
    Table table; // as it was when play last stopped
} Attempt;

typedef struct {
    const char *name; // the product's title, or else its one game's name, which may outlast a title
    uint32_t changes_asked, changes_sent; // by the count of the saves' changes
    bool has_loaded, is_newer, has_failed, has_told_of_loss;
    Buffer text;
} Storage;

// The last two are also shown, for a while.
typedef enum { SAY_ALOUD, SAY_WARNING, SAY_NEWS } Saying;

enum { SET_ROWS = 7 };

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one, so it goes by subject
struct App {
    Product product;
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
    History history;
    Attempt attempt;
    Ghost ghost;
    Watching watching;
    bool is_rewinding;
    Clock clock;
    bool wants_pause;
    int last_played; // the launcher's command for it
    unsigned screens_opened;
    double now_ms, screen_began_ms, pause_began_ms;

    // The menu, which shows when there is no run.
    const Menu *menu;
    const Game *menu_game; // or nullptr
    const Menu *overlay;   // one that covers the menu or the run, which waits; or nullptr
    int focus_beneath;
    Listing listing;
    Sheet menu_art[MAX_CHAPTERS];
    Rect menu_panel;
    int menu_row;        // its height: more than MENU_ROW where fingers need it and there is room
    char menu_words[96]; // a label that changes
    char choice_words[48];
    char typed[11]; // a seed
    uint32_t today;

    Saves saves;
    Storage storage;
    int settings[SETTING_COUNT];
    Bindings bindings;
    Buttons rebinding; // the button that is waiting for a key
    bool system_is_calm;

    // The user's own levels.
    Opener opener;
    int first_listed;
    LevelSet *set;    // the last that was opened, or nullptr
    int first_in_set; // on its menu's page
    char set_labels[SET_ROWS][128];
    bool has_loner_arrived, has_other_arrived; // a loner, such as a save, needs no other file
    Parcel *received;                          // the level of the last link or replay, or nullptr
    Buffer received_address;                   // which opens it again
    Parcel *exported; // the level that this page was exported to play, or nullptr
    Sharing sharing;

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
    studio_menu, share_menu, replay_menu, settings_menu, keys_menu;
extern const Sound app_chosen_sound, app_paused_sound;

// The game on the screen, or nullptr.
static inline const Game *app_game(const App *app) {
    return app->overlay ? nullptr : app->run.launch.game;
}

// What is on the screen when no game is.
static inline const Menu *app_menu(const App *app) {
    return app->overlay ? app->overlay : app->menu;
}

static inline bool app_shows_studio(const App *app) {
    return HAS(READERS) && app_menu(app) == &studio_menu;
}

static inline const StudioSpec *app_studio_spec(const App *app) {
    return HAS(READERS) ? app->product.studio : nullptr;
}

// The same, but only once the studio has been opened.
static inline const StudioSpec *app_open_studio(const App *app) {
    return app->studio ? app_studio_spec(app) : nullptr;
}

static inline const Parcel *app_exported(const App *app) {
    return HAS(READERS) ? app->exported : nullptr;
}

static inline bool app_debugs(const App *app) {
    return HAS(DEBUG) && app->debugs && app_game(app) && app_game(app)->has_debug;
}

static inline bool app_has_launcher(const App *app) {
    return HAS(MENUS) && app->product.launcher.open;
}

static inline const char *app_home_title(const App *app) {
    return app_has_launcher(app) ? "All games" : "Main menu";
}

static inline Widget widget_for(int command, Icon icon, const char *label, const char *shortcut) {
    return (Widget){WIDGET_ITEM, command, .icon = icon, .label = label, .shortcut = shortcut};
}

// app.c
void app_do(App *app, int command);
// Through a screen reader.
[[gnu::format(printf, 3, 4)]] void app_say(App *app, Saying saying, const char *format, ...);
void app_clear_notice(App *app);
uint32_t app_fresh_seed(App *app);
// Of the run's last tick.
void app_sound_events(App *app);

// playing.c
void playing_update(App *app, double milliseconds);
void playing_draw_rewind(App *app);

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
// Takes over a run, and any parcel that its level is in. The address is its code, if that will fit.
void app_play_received(App *app, Run run, Parcel *parcel, const Buffer *code);
// Starts the screen again, for a run that is at its beginning.
void app_begin_run(App *app);
// Goes to an address as a new step.
void app_go(App *app, const char *address);
// The only game's first level, or the exported one.
Launch app_first_launch(const App *app);
void app_start_at_home(App *app);
void app_close_screen(App *app);

// events.c
// Sets the buttons that a device holds. In a menu, new presses steer it.
void app_hold(App *app, Device device, Buttons buttons);
// Call it before each tick of play.
void app_follow_devices(App *app);
void app_use_device(App *app, Device device);
// Sounds and announces the focused widget, if it is not the one from before.
void app_answer_focus(App *app, int focused_before);
// Announces some words, and then the focused widget.
void app_say_with_focus(App *app, const char *words);

// arrange.c
// Places everything on the screen. Call it after any change to what is there.
void app_arrange(App *app);
// Slots count from the left edge, or from the right if they are negative.
void app_add_tool(App *app, int slot, Widget tool);
Rect app_common_tools_area(const App *app);
int app_finger_sized(const App *app, int pixels);

// menu.c
bool menu_is_listing(const App *app);
// Lays the screen out round a panel of that size, and so many rows taller. It sets `menu_row`.
Rect menu_place_panel(App *app, ivec2s size, int rows);
void menu_add_item(App *app, Rect rect, int command, Icon icon, const char *label);
// For a game with an option that menus offer: its item, and what that does.
void menu_add_choice(App *app, Rect rect);
void menu_change_choice(App *app);
void menu_draw_heading(App *app, ivec2s top, const char *text);
// In a row, each by its icon. Those below zero are left out.
void menu_draw_scores(App *app, const Score *scores, int most, ivec2s top, Align align);

// listing.c
void listing_add(Listing *listing, int command, Icon icon, const char *label);
int listing_width(const App *app);
void listing_arrange(App *app);
void listing_draw(App *app);
// Shows a listing over whatever is there, or in place of the one that is.
void overlay_open(App *app, const Menu *menu);
void overlay_close(App *app);

// settings.c
// Takes them from the saves.
void settings_follow(App *app);
void settings_toggle(App *app, Command command);
bool settings_are_calm(const App *app);

// keys_menu.c
void keys_menu_follow(App *app);
// Returns whether a key was being waited for.
bool keys_menu_take(App *app, Key key);

// ghost.c
// Call it after each tick, and after the run has gone to another moment.
void ghost_follow(App *app);
// Keeps a run that has just been won, if it is the best.
void ghost_offer(App *app);
// Takes over the run's history, to race against.
void ghost_take_history(App *app);
void ghost_free(App *app);

// watching.c
void watching_begin_own(App *app);
// Takes over a replay and its code.
void watching_begin(App *app, Replay replay, Buffer code);
void watching_end(App *app);
void watching_update(App *app, double milliseconds);
void watching_steer(App *app, Buttons pressed);
void watching_act(App *app, int command);

// transport.c
// Lays out the screen, with the bar under the replay.
void transport_arrange(App *app);
void transport_draw(App *app);
const char *transport_speed(const App *app);
ScoreText transport_time(const App *app);
// While the bar's line is pressed.
void transport_drag(App *app, ivec2s place);

// sharing.c
void sharing_show(App *app);
// The title may be any text.
void app_download(App *app, const char *title, const char *extension, const Buffer *bytes);
// For a level that is not the game's, in a product with a studio.
bool sharing_can_edit(const App *app);
void sharing_edit_copy(App *app);
void sharing_free(Sharing *sharing);

// receiving.c
// `name` begins any message. On failure nothing has changed but the error.
bool receive_code(App *app, const char *name, const char *text, size_t size, bool is_link,
                  Error *error);
void receive_ask(App *app);
// The level that a page was exported with.
bool receive_exported(App *app, const char *text, Error *error);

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
// With all the room that it could use.
int results_height(const App *app);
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
void storage_download(App *app);

// opening.c
void opening_show(App *app);
// Opens what has been dropped, once it has all arrived, unless it has all been taken.
void opening_take_arrivals(App *app, bool is_taken, const char *failure);

// studio_menu.c
void studio_menu_set_place(App *app, const char *place, size_t length);
void studio_menu_print_address(const App *app, Buffer *address);
void studio_menu_take_backup(App *app, Asset file);
// Returns whether what has arrived was a picture or a tileset, and the studio has taken it.
bool studio_menu_take_tiles(App *app);
