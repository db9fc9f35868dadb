// Chooses the seed of a random level: a fresh one, today's, or one that is typed.
#include "app/state.h"

#include "base/print.h"
#include "base/string.h"

#include <string.h>

enum { WIDTH = 216, HEADER = HEADING_HEIGHT + TEXT_HEIGHT + 6, KEYS_ACROSS = 6 };
enum { CHOICE_WIDTH = 126 };

static const LevelSpec *random_level(const Game *game) {
    const LevelSpec *level = game->levels;
    while (level->name && !level->maker)
        level++;
    return level->name ? level : nullptr;
}

static Launch launch_of(const App *app, uint32_t seed) {
    Launch launch = progress_launch(&app->saves, app->menu_game);
    launch.level = random_level(launch.game);
    launch.seed = seed;
    return launch;
}

static bool typed_seed(const App *app, uint32_t *seed) {
    int64_t number = 0;
    bool is_seed = string_to_number(app->typed, 0, UINT32_MAX, &number);
    *seed = (uint32_t)number;
    return is_seed;
}

// A keypad, so that it works by touch and by gamepad too.
static void add_keys(App *app, ivec2s corner) {
    static const char *const digits[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    int width = WIDTH / KEYS_ACROSS;
    int height = app->menu_row;
    for (int i = 0; i < 10; i++) {
        Widget key = widget_for(COMMAND_DIGIT + (i + 1) % 10, 0, digits[(i + 1) % 10], "");
        key.kind = WIDGET_KEY;
        key.rect = (Rect){corner.x + i % 5 * width, corner.y + i / 5 * height, width, height};
        widgets_add(&app->widgets, key);
    }
    Widget erase = widget_for(COMMAND_ERASE, ICON_ERASE, "Erase", "");
    erase.kind = WIDGET_KEY;
    erase.rect = (Rect){corner.x + 5 * width, corner.y, width, 2 * height};
    widgets_add(&app->widgets, erase);
}

static void arrange(App *app) {
    Rect panel = menu_place_panel(app, iv2(WIDTH, HEADER), 6);
    int height = app->menu_row;
    Rect row = {panel.x, panel.y + HEADER, WIDTH, height};
    print_to(app->menu_words, sizeof app->menu_words, *app->typed ? "Seed %s" : "Type a seed",
             app->typed);
    menu_add_item(app, row, COMMAND_NEW_LEVEL, ICON_DIE, "A fresh seed");
    menu_add_item(app, rect_move(row, 0, height), COMMAND_TODAY, ICON_CALENDAR, "Today's seed");
    menu_add_item(app, rect_move(row, 0, 2 * height), COMMAND_TYPED, ICON_NUMBER, app->menu_words);
    add_keys(app, iv2(row.x, row.y + 3 * height));
    row = rect_move(row, 0, 5 * height);
    if (game_choice(app->menu_game)) {
        menu_add_choice(app, (Rect){row.x, row.y, CHOICE_WIDTH, height});
        row = (Rect){row.x + CHOICE_WIDTH, row.y, WIDTH - CHOICE_WIDTH, height};
    }
    menu_add_item(app, row, COMMAND_BACK, ICON_HOME, app_home_title(app));
}

static void draw(App *app) {
    Rect panel = app->menu_panel;
    int middle = rect_centre(panel).x;
    menu_draw_heading(app, iv2(middle, panel.y), random_level(app->menu_game)->maker->heading);
    uint32_t seed = app->today;
    int focused = app->widgets.focused;
    bool is_chosen =
        focused == COMMAND_TODAY || (focused != COMMAND_NEW_LEVEL && typed_seed(app, &seed));
    Scores best;
    int top = panel.y + HEADING_HEIGHT + 2;
    Pen pen = theme_pen(&app->theme, COLOUR_SILVER, ALIGN_CENTRE);
    if (!is_chosen)
        text_draw(&app->canvas, pen, middle, top, "A seed is the same map for everyone.");
    else if (progress_scores(&app->saves, launch_of(app, seed), &best))
        menu_draw_scores(app, best.list, MAX_SCORES, iv2(middle, top), ALIGN_CENTRE);
    else text_print(&app->canvas, pen, middle, top, "You have not yet won seed %u.", seed);
}

// A digit that would make too large a seed is not taken.
static void type(App *app, int command) {
    size_t length = strlen(app->typed);
    uint32_t seed = 0;
    if (command == COMMAND_ERASE) app->typed[length - (length > 0)] = '\0';
    else if (length + 1 < sizeof app->typed) {
        app->typed[length] = (char)('0' + command - COMMAND_DIGIT);
        app->typed[length + 1] = '\0';
        if (!typed_seed(app, &seed)) app->typed[length] = '\0';
    }
    app_arrange(app);
    app_say(app, SAY_ALOUD, "%s", app->menu_words);
}

static void act(App *app, int command) {
    uint32_t seed = 0;
    if (command == COMMAND_BACK) app_show_menu(app, &launcher_menu, nullptr);
    else if (command == COMMAND_CHOICE) menu_change_choice(app);
    else if (command == COMMAND_NEW_LEVEL) app_play(app, launch_of(app, app_fresh_seed(app)));
    else if (command == COMMAND_TODAY) app_play(app, launch_of(app, app->today));
    else if (command == COMMAND_TYPED && typed_seed(app, &seed))
        app_play(app, launch_of(app, seed));
    else if (command == COMMAND_TYPED) app->widgets.focused = COMMAND_DIGIT + 1;
    else if (command >= COMMAND_DIGIT && command <= COMMAND_ERASE) type(app, command);
}

static bool suits(const Game *game) {
    return random_level(game);
}

const Menu seeds_menu = {"Seeds",      "seeds",   .suits = suits, .arrange = arrange,
                         .draw = draw, .act = act};
