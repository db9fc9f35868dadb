// The screen on which a player gives a button a key of their own.
#include "app/state.h"

#include "base/print.h"
#include "base/string.h"

#include <string.h>

// In the order of their bits.
static const char *const button_names[BINDABLE_BUTTONS] = {
    "Left", "Right", "Up", "Down", "First action", "Second action", "Pause", "Rewind"};

typedef struct {
    char text[sizeof(Binding) + 1];
} Words;

static Words save_name(int bit) {
    Words name;
    print_to(name.text, sizeof name.text, "settings/key-%c", (BUTTON_LETTERS "W")[bit]);
    return name;
}

// Each is saved as its code, a space and its name.
void keys_menu_follow(App *app) {
    for (int bit = 0; bit < BINDABLE_BUTTONS; bit++) {
        const char *saved = saves_text(&app->saves, save_name(bit).text);
        int length = (int)strcspn(saved, " ");
        Binding *own = &app->bindings.own[bit];
        print_to(own->code, sizeof own->code, "%.*s", length, saved);
        print_to(own->name, sizeof own->name, "%s", saved + length + (saved[length] != '\0'));
    }
}

static void save(App *app, int bit, Binding binding) {
    Words value = {""};
    if (*binding.code) print_to(value.text, sizeof value.text, "%s %s", binding.code, binding.name);
    saves_put(&app->saves, KEEP_LATEST, save_name(bit).text, value.text);
}

// Over a game, an action has the game's name for it.
static const char *label_for(const App *app, int bit) {
    const Game *game = app->run.launch.game;
    for (int i = 0; game && i < MAX_ACTIONS; i++)
        if (game->actions[i].buttons & (BUTTON_A | BUTTON_B) & 1U << bit)
            return game->actions[i].name;
    return button_names[bit];
}

static void list(App *app, Listing *listing) {
    static const Icon icons[] = {ICON_LEFT, ICON_RIGHT, ICON_UP,    ICON_DOWN,
                                 ICON_STAR, ICON_STAR,  ICON_PAUSE, ICON_REWIND};
    listing->heading = "Keys";
    for (int bit = 0; bit < BINDABLE_BUTTONS; bit++) {
        const char *name =
            app->rebinding == 1U << bit ? "Press a key" : bindings_name(&app->bindings, bit);
        listing->items[listing->count++] =
            widget_for(COMMAND_PLAY + bit, icons[bit], label_for(app, bit), name ? name : "None");
    }
    listing_add(listing, COMMAND_USUAL_KEYS, ICON_RESTART, "The usual keys");
    listing_add(listing, COMMAND_BACK, ICON_CLOSE, "Back");
}

static void finish(App *app) {
    app->rebinding = 0;
    storage_save_changes(app);
    settings_follow(app);
}

// Returns the button that it would leave with no key, or -1.
static int robbed_by(const App *app, int bit, Binding binding) {
    Bindings tried = app->bindings;
    tried.own[bit] = binding;
    for (int other = 0; other < BINDABLE_BUTTONS; other++)
        if (other != bit &&
            (string_is(tried.own[other].code, binding.code) || !bindings_name(&tried, other)))
            return other;
    return -1;
}

bool keys_menu_take(App *app, Key key) {
    if (!app->rebinding || !key.down) return false;
    if (key.repeat) return true;
    int bit = __builtin_ctz(app->rebinding);
    Binding binding = binding_for(key, bit);
    bool cancels = string_is(key.key, "Escape");
    int robbed = *binding.code ? robbed_by(app, bit, binding) : -1;
    if (!cancels && *binding.code && robbed < 0) save(app, bit, binding);
    finish(app);
    app_say_with_focus(app, "");
    if (cancels) return true;
    if (!*binding.code) app_say(app, SAY_WARNING, "Menus or the browser need that key.");
    if (robbed >= 0)
        app_say(app, SAY_WARNING, "Give %s another key first.", label_for(app, robbed));
    return true;
}

static void act(App *app, int command) {
    if (command == COMMAND_BACK) overlay_open(app, &settings_menu);
    if (command == COMMAND_USUAL_KEYS) {
        for (int bit = 0; bit < BINDABLE_BUTTONS; bit++)
            save(app, bit, (Binding){"", ""});
        finish(app);
        app_say(app, SAY_ALOUD, "The keys are the usual ones.");
    }
    if (command < COMMAND_PLAY) return;
    app->rebinding = 1U << (command - COMMAND_PLAY);
    app_clear_notice(app);
    app_arrange(app);
    app_say_with_focus(app, "");
}

const Menu keys_menu = {.list = list, .act = act};
