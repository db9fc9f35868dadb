// The end of a campaign: its picture and words, and the player's totals.
#include "app/state.h"

#include "base/hash.h"

enum { WIDTH = 256, GAP = 4, WORDS_HEIGHT = 2 * TEXT_HEIGHT };
enum { SPECKS = 28, MS_A_PIXEL = 70 };

static bool load_picture(App *app, Error *error) {
    const Game *game = app->menu_game;
    return sheet_load(app->menu_art, game->assets, (SheetSpec){game->campaign->ending_picture},
                      error);
}

static void arrange(App *app) {
    int top = HEADING_HEIGHT + app->menu_art->sprites->image.height + WORDS_HEIGHT + TEXT_HEIGHT +
              3 * GAP;
    Rect panel = menu_place_panel(app, iv2(WIDTH, top), 1);
    Rect half = {panel.x, panel.y + top, WIDTH / 2, app->menu_row};
    menu_add_item(app, half, COMMAND_BACK, ICON_LEVELS, levels_menu.title);
    menu_add_item(app, rect_move(half, WIDTH / 2, 0), COMMAND_LEAVE, ICON_HOME,
                  app_home_title(app));
}

static Scores add_up_bests(const App *app) {
    Launch launch = progress_launch(&app->saves, app->menu_game);
    Scores totals = game_scores(launch.game);
    for (; launch.level; launch.level = level_after(launch.level)) {
        Scores best;
        progress_any_scores(&app->saves, launch, &best);
        for (int i = 0; i < MAX_SCORES; i++) {
            Score *total = &totals.list[i];
            total->value += int_clamp(best.list[i].value, 0, INT32_MAX - total->value);
            total->out_of += int_min(best.list[i].out_of, INT32_MAX - total->out_of);
        }
    }
    return totals;
}

static void draw_specks(App *app, Rect picture) {
    Viewport window = canvas_enter(&app->canvas, picture);
    uint32_t fallen = (uint32_t)((app->now_ms - app->screen_began_ms) / MS_A_PIXEL);
    for (uint32_t i = 0; i < SPECKS; i++) {
        uint32_t luck = hash_number(i + 1);
        uint32_t y = (luck >> 16) + fallen * (2 + i % 3) / 3;
        Rect speck = {(int)((luck + y / 3) % (uint32_t)picture.width),
                      (int)(y % (uint32_t)picture.height), 1, 1};
        canvas_fill(&app->canvas, speck,
                    colour_fade(app->menu_game->campaign->ending_specks, i % 3 ? 255 : 190));
    }
    app->canvas.viewport = window;
}

static void draw(App *app) {
    Rect panel = app->menu_panel;
    int middle = rect_centre(panel).x;
    menu_draw_heading(app, iv2(middle, panel.y), "THE END");
    const Sprite *sprite = app->menu_art->sprites;
    Rect picture = {middle - sprite->image.width / 2, panel.y + HEADING_HEIGHT + GAP,
                    sprite->image.width, sprite->image.height};
    theme_draw_panel(&app->canvas, rect_grow(picture, 1), COLOUR_INK, COLOUR_GOLD);
    canvas_sprite(&app->canvas, sprite, picture.x, picture.y);
    if (!settings_are_calm(app)) draw_specks(app, picture);

    Pen pen = theme_pen(&app->theme, COLOUR_PAPER, ALIGN_CENTRE);
    pen.wrap = picture.width;
    int top = picture.y + picture.height + GAP;
    text_draw(&app->canvas, pen, middle, top, app->menu_game->campaign->ending_words);
    menu_draw_scores(app, add_up_bests(app).list, MAX_SCORES, iv2(middle, top + WORDS_HEIGHT + 1),
                     ALIGN_CENTRE);
}

static void act(App *app, int command) {
    if (command == COMMAND_BACK) app_show_menu(app, &levels_menu, app->menu_game);
    if (command == COMMAND_LEAVE) app_show_menu(app, &launcher_menu, nullptr);
}

// It has the level select's address, since it is only for those who have earned it.
const Menu ending_menu = {"The end",          "levels",     .load = load_picture,
                          .arrange = arrange, .draw = draw, .act = act};
