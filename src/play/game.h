// A game is data and pure functions.
//
// Its state is one zeroed block with no pointers and no padding, so that copying it is a snapshot
// and hashing it is a check. The same level, seed, options and input always give the same state.
#pragma once

#include "play/campaign.h"
#include "play/frame.h"
#include "play/guide.h"
#include "play/input.h"
#include "play/kit.h"
#include "play/scores.h"
#include "ui/banner.h"

// Add one when a change to the engine would change a game's states, as one to the mover or, through
// random levels, to the solver may.
enum { ENGINE_RULES = 1 };

enum {
    MAX_NEEDS = 4,
    MAX_SHEETS = 12,
    MAX_OPTIONS = 8,
    MAX_CHOICES = 4,
    MAX_ACTIONS = 4,
    MAX_FIGURES = 24
};

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef struct {
    const char *name;
    const char *file;            // a Tiled map among the game's assets
    const char *title;           // in menus, and as a level of the campaign begins
    const Maker *maker;          // if set, the file is only what it starts from
    const struct LevelSet *set;  // if it is one of the user's, and has no file: see set.h
    const struct Parcel *parcel; // or if it came in a link or a replay: see parcel.h
    int chapter;                 // of the campaign, from 1; or zero
    bool varies_with_seed;
} LevelSpec;

// A whole number that changes play, such as a difficulty.
typedef struct {
    const char *name;
    int initial, least, most;
    bool resumes; // it only says how far a level had been played
    // Words for its values, from the least. Menus offer the first option that has them.
    const char *choices[MAX_CHOICES];
} OptionSpec;

// Something a player can do, from which the hints and the touch controls are made.
typedef struct {
    const char *name;
    Buttons buttons;
} Action;

// What a level needs from the run.
typedef struct {
    size_t state_size;   // by default the game's
    size_t scratch_size; // memory for drawing, which is not kept between frames
    int rate;            // ticks a second; zero means 60
    ivec2s view;         // the size of the picture; by default 320 by 180
    ivec2s least_view;   // if set, the view may be cut down to this to win larger pixels
    int caption_top;     // where the level's name slides in, clear of what matters
    Buttons unused;      // those of the game's actions that this level lacks
    const Tune *tune;
    bool begins_itself; // tick() is given a finished game, to begin again in its own way
} Setup;

typedef struct {
    const Map *level;
    uint32_t seed;
    const int *options; // in the order of the game's list
} Start;

typedef struct {
    const Map *level;
    Buttons held;    // test it for the buttons that you use, since it may have BUTTON_PAUSE too
    Buttons pressed; // down now, and up in the tick before
    bool pointer_moved;
    ivec2s pointer;
    Events *events; // nullptr when nobody is watching
} Tick;

typedef struct {
    const char *name;
    double value;
} Figure;

// A state in words and numbers: the columns of a trace. The figures end at the first nameless one.
typedef struct {
    Figure figures[MAX_FIGURES];
} Description;

typedef struct {
    Outcome outcome;
    Banner banner; // shown once the game is won or lost; by default it says which
} Result;

// Every list ends at its first nameless entry.
typedef struct {
    const char *name; // in addresses, commands and saves
    const char *title, *blurb;
    // Add one whenever the same input would give another state, so that old replays are told apart.
    int rules;
    const Asset *assets; // game_assets; a launcher shows its "cover.png"
    size_t state_size;   // unless it depends on the level
    SheetSpec sheets[MAX_SHEETS];
    const LevelSpec *levels;      // the first is the default
    const char *needs[MAX_NEEDS]; // classes of object that every level must have
    OptionSpec options[MAX_OPTIONS];
    Action actions[MAX_ACTIONS];
    bool diagonal;  // Up goes north-east, so sticks and touch are turned to follow the screen
    bool four_way;  // sticks and touch give only the nearest direction, as a grid needs
    bool reseeds;   // each new game in a run takes the next seed
    bool has_debug; // F3 shows what a frame costs, and sets the frame's `debugs`
    bool has_ghost; // draw() shows the frame's ghost
    const Effect *effects;
    Scores scores;                      // the first matters most; a time follows, unless one is
    bool has_table;                     // of its highest first scores, won or lost
    const Campaign *campaign;           // or nullptr
    const struct SetFormat *set_format; // another program's levels that it plays, or nullptr
    const Guide *guide;                 // or nullptr, for a game with no bot
    const Kit *kit;                     // or nullptr, for one that offers the studio nothing

    // Anyone may make a level. If this is set, the other functions see only those that it accepts,
    // and any `notes` that it leaves there.
    bool (*accepts)(Map *level, Error *error);
    // If set, it gives what depends on the level. Zero means the default in each field.
    Setup (*setup)(const Map *level);
    void (*start)(void *state, const Start *start);
    // Winning or losing pauses the run, and unpausing it begins the game again.
    void (*tick)(void *state, const Tick *tick);
    void (*draw)(Canvas *canvas, const Frame *frame);
    Result (*result)(const void *state);
    // If set, it gives the figures for traces and tests.
    Description (*describe)(const void *state, const Map *level, bool paused);
    // If set, it may add to the level's notes what speeds drawing up, and changes no pixel.
    void (*bake)(Map *level, const Sheet *art, const Theme *theme);
    // Fills in the values of `scores`. A time already holds how long the game has been played.
    void (*score)(const void *state, const Map *level, Score *scores);
    // If set, it fills in the options that resume play, and returns a number that changes
    // whenever they are worth saving again. Zero means that no checkpoint has been reached.
    int (*bookmark)(const void *state, const Map *level, int *options);
    // Only for games played with a pointer: the place in the level under a pixel of the view.
    ivec2s (*locate)(ivec2s pixel);
    // For the same games: where a stick puts the pointer in the next tick. `push` is at most 1.
    ivec2s (*nudge)(const void *state, vec2s push);
} Game;

static inline int game_option_count(const Game *game) {
    int count = 0;
    while (HAS(OPTIONS) && count < MAX_OPTIONS && game->options[count].name)
        count++;
    return count;
}

static inline Scores game_scores(const Game *game) {
    return scores_completed(game->scores);
}

// What replays and saves call the version of its rules, such as 1002 for "1.2".
enum { GAME_RULES_TO_ONE = 1000 };
static inline int game_rules(const Game *game) {
    return ENGINE_RULES * GAME_RULES_TO_ONE + game->rules;
}

// The option that menus offer, or nullptr.
static inline const OptionSpec *game_choice(const Game *game) {
    for (int i = 0; i < game_option_count(game); i++)
        if (game->options[i].choices[0]) return &game->options[i];
    return nullptr;
}

static inline bool game_describes(const Game *game) {
    return HAS(REALS) && game->describe;
}

static inline bool game_has_pointer(const Game *game) {
    return HAS(POINTER) && game->locate;
}

static inline bool game_is_diagonal(const Game *game) {
    return HAS(ROAMING) && game->diagonal;
}

static inline bool game_is_four_way(const Game *game) {
    return HAS(ROAMING) && game->four_way;
}

// Every button that one of its actions uses.
static inline Buttons game_buttons(const Game *game) {
    Buttons used = 0;
    for (int i = 0; i < MAX_ACTIONS; i++)
        used |= game->actions[i].buttons;
    return used;
}

// Whether one action takes all four directions. Otherwise Up and Down only double other buttons.
static inline bool game_roams(const Game *game) {
    for (int i = 0; HAS(ROAMING) && i < MAX_ACTIONS; i++)
        if (game->actions[i].buttons == BUTTONS_DIRECTIONS) return true;
    return false;
}

// The next level of its campaign or its set, or nullptr.
static inline const LevelSpec *level_after(const LevelSpec *level) {
    return (level->chapter && level[1].chapter) || (level->set && level[1].set) ? level + 1
                                                                                : nullptr;
}

static inline void tick_emit(const Tick *tick, int kind, vec2s place) {
    events_add(tick->events, (Event){.kind = kind, .place = place});
}
