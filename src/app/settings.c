// What a player has chosen about sound, speed and motion, and the screen for choosing it.
#include "app/state.h"

#include "base/print.h"

enum { MOTION_OF_SYSTEM, MOTION_REDUCED, MOTION_FULL };

// Each is on unless it has been turned off.
static const struct Switch {
    Command command;
    const char *name, *label;
} switches[] = {{COMMAND_MUTE, "settings/sound", "Sound"},
                {COMMAND_MUSIC, "settings/music", "Music"},
                {COMMAND_KEYS, "settings/slant", "Slanted keys"}};

// One with no words for its values is a percentage, in tens.
static const struct Dial {
    const char *name, *label;
    Icon icon;
    int initial, least, most;
    const char *words[3];
} dials[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"settings/music-volume", "Music", ICON_MUSIC, 100, 0, 100},
    [SETTING_EFFECTS] = {"settings/effects-volume", "Effects", ICON_SOUND, 100, 0, 100},
    [SETTING_SPEED] = {"settings/speed", "Game speed", ICON_GAUGE, 100, 30, 100},
    [SETTING_MOTION] =
        {"settings/motion", "Motion", ICON_EYE, 0, 0, 2, {"System", "Reduced", "Full"}},
    [SETTING_GHOST] = {"settings/ghost", "Best run's ghost", ICON_GHOST, 1, 0, 1, {"Off", "On"}},
};

static const struct Switch *switch_for(Command command) {
    const struct Switch *found = switches;
    while (found->command != command)
        found++;
    return found;
}

static bool is_on(const App *app, Command command) {
    return saves_number(&app->saves, switch_for(command)->name, 1);
}

void settings_follow(App *app) {
    for (int i = 0; i < SETTING_COUNT; i++)
        app->settings[i] = int_clamp(saves_number(&app->saves, dials[i].name, dials[i].initial),
                                     dials[i].least, dials[i].most);
    mixer_mute(&app->mixer, !is_on(app, COMMAND_MUTE));
    app->mixer.music_off = !is_on(app, COMMAND_MUSIC);
    app->mixer.music_lowered = 100 - app->settings[SETTING_MUSIC];
    app->mixer.sounds_lowered = 100 - app->settings[SETTING_EFFECTS];
    app->keys_follow_screen = !is_on(app, COMMAND_KEYS);
    keys_menu_follow(app);
    attempt_read_table(app);
    if (app->menu) app_arrange(app);
}

static void choose(App *app, const char *name, int value) {
    saves_put_number(&app->saves, KEEP_LATEST, name, value);
    storage_save_changes(app);
    settings_follow(app);
}

void settings_toggle(App *app, Command command) {
    const struct Switch *toggled = switch_for(command);
    choose(app, toggled->name, !is_on(app, command));
    app_say(app, SAY_ALOUD, "%s %s", toggled->label, is_on(app, command) ? "on" : "off");
}

bool settings_are_calm(const App *app) {
    int motion = app->settings[SETTING_MOTION];
    return motion == MOTION_OF_SYSTEM ? app->system_is_calm : motion == MOTION_REDUCED;
}

void app_set_calm(App *app, bool is_calm) {
    app->system_is_calm = is_calm;
}

static bool is_offered(const App *app, Setting setting) {
    bool has_ghost = false;
    for (const Game *const *game = app->product.games; *game; game++)
        has_ghost |= (*game)->has_ghost;
    return setting == SETTING_GHOST ? has_ghost : setting != SETTING_MUSIC || HAS(MUSIC);
}

static void list(App *app, Listing *listing) {
    listing->heading = "Settings";
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (!is_offered(app, (Setting)i)) continue;
        const struct Dial *dial = &dials[i];
        print_to(listing->values[i], sizeof *listing->values, "%d%%", app->settings[i] % 1000);
        listing->items[listing->count++] =
            (Widget){WIDGET_DIAL, COMMAND_PLAY + i * DIAL_COMMANDS, .icon = dial->icon, dial->label,
                     *dial->words ? dial->words[app->settings[i]] : listing->values[i]};
    }
    listing_add(listing, COMMAND_REBIND, ICON_KEYS, "Keys");
    listing_add(listing, COMMAND_DOWNLOAD, ICON_FILE, "Back up your progress");
    listing_add(listing, COMMAND_BACK, ICON_CLOSE, "Back");
}

static void turn(App *app, int index, int way) {
    const struct Dial *dial = &dials[index];
    int step = *dial->words ? 1 : 10;
    int value = app->settings[index] + (way == DIAL_MORE ? step : -step);
    if (!way && value < dial->least) value = dial->most;
    choose(app, dial->name, int_clamp(value, dial->least, dial->most));
    mixer_play(&app->mixer, &app_chosen_sound, 0);
    app_say_with_focus(app, "");
}

static void act(App *app, int command) {
    if (command == COMMAND_BACK) overlay_close(app);
    else if (command == COMMAND_REBIND) overlay_open(app, &keys_menu);
    else if (command >= COMMAND_PLAY)
        turn(app, (command - COMMAND_PLAY) / DIAL_COMMANDS,
             (command - COMMAND_PLAY) % DIAL_COMMANDS);
}

const Menu settings_menu = {.list = list, .act = act};
