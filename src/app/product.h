// What makes the app one product rather than another: its name, its games and its first screen.
#pragma once

#include "app/display.h"
#include "play/game.h"
#include "ui/widgets.h"

typedef enum {
    COMMAND_NONE,
    COMMAND_HOME,
    COMMAND_LEAVE,  // the menu's twin of HOME, as RESUME is of PAUSE
    COMMAND_BACK,   // pauses or resumes, and otherwise goes up a screen
    COMMAND_PARENT, // the screen on which the level is chosen
    COMMAND_PAUSE,
    COMMAND_RESUME,
    COMMAND_RESTART,
    COMMAND_CONTINUE, // from what was saved
    COMMAND_NEXT,
    COMMAND_NEW_LEVEL, // with a fresh seed
    COMMAND_TODAY,
    COMMAND_TYPED,
    COMMAND_MUTE,
    COMMAND_MUSIC,
    COMMAND_FULL_SCREEN,
    COMMAND_DEBUG,
    COMMAND_DOWNLOAD,
    COMMAND_OPEN, // a level of the user's own
    COMMAND_STUDIO,
    COMMAND_PICK_FILES,
    COMMAND_PICK_FOLDER,
    COMMAND_MORE, // the next page of a list
    COMMAND_FEWER,
    COMMAND_CHOICE, // the next value of the option that menus offer
    COMMAND_EASIER, // and the one before, to try again with
    COMMAND_KEYS,   // whether they follow the screen
    COMMAND_REWIND, // for as long as it is held
    COMMAND_WATCH,
    COMMAND_SEEK,
    COMMAND_SPEED,
    COMMAND_RACE,
    COMMAND_TAKE_OVER, // play the replay's level
    COMMAND_SHARE,
    COMMAND_RUN_LINK, // this and the next two are in the order of Sending
    COMMAND_RUN_CODE,
    COMMAND_RUN_FILE,
    COMMAND_LEVEL_LINK, // and so are these
    COMMAND_LEVEL_CODE,
    COMMAND_LEVEL_FILE,
    COMMAND_EDIT_COPY,
    COMMAND_PASTE,
    COMMAND_SETTINGS,
    COMMAND_REBIND,
    COMMAND_USUAL_KEYS,
    COMMAND_DIGIT, // plus its value
    COMMAND_ERASE = COMMAND_DIGIT + 10,
    COMMAND_SEEDS, // plus the index of a game, whose random level it chooses a seed for
    COMMAND_PLAY =
        COMMAND_SEEDS + MAX_WIDGETS, // plus the index of a game, a level, a map or a setting
} Command;

// The launcher only places and draws. The app handles the input for the widgets that it adds.
typedef struct {
    void *(*open)(Error *error);
    void (*close)(void *launcher);
    // Chooses the size of a pixel, leaving `bars` pixels of height to the app.
    float (*fit)(void *launcher, Display display, int bars);
    void (*arrange)(void *launcher, Rect area, Widgets *widgets);
    void (*draw)(const void *launcher, Canvas *canvas, const Theme *theme, const Widgets *widgets);
} Launcher;

typedef struct {
    const Game *const *games; // ends with nullptr
    const char *title;        // by default its first game's
    Launcher launcher;        // with none, it starts in its first game and has a plain main menu
    const struct StudioSpec *studio; // or nullptr; see studio_link.h
} Product;

// Each program defines this once, and the hosts run it.
extern const Product baldosa_product;

// Defines the product as one game.
#define BALDOSA_GAME(game) const Product baldosa_product = {(const Game *const[]){&(game), nullptr}}

// The files of the folder that baldosa_add_game() was given as ASSETS.
extern const Asset game_assets[];
