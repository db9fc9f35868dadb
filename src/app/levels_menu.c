// A campaign's level select: a row for each chapter, and the game's other levels underneath.
#include "app/state.h"

#include "base/print.h"

enum { WIDTH = 282, GAP = 4, CHAPTER_ROW = CHAPTER_HEIGHT + GAP + 2 };
enum { CARDS_LEFT = CHAPTER_WIDTH + GAP + 2, CARDS_GAP = 2 };

static int count_chapters(const Game *game) {
    int count = 0;
    while (count < MAX_CHAPTERS && game->campaign->chapters[count].title)
        count++;
    return count;
}

static int count_levels(const Game *game, int chapter) {
    int count = 0;
    for (const LevelSpec *level = game->levels; level->name; level++)
        count += level->chapter == chapter;
    return count;
}

static Launch launch_of(const App *app, int command) {
    Launch launch = progress_launch(&app->saves, app->menu_game);
    launch.level += command - COMMAND_PLAY;
    return launch;
}

static bool load_pictures(App *app, Error *error) {
    const Game *game = app->menu_game;
    for (int i = 0; i < count_chapters(game); i++)
        if (!sheet_load(&app->menu_art[i], game->assets,
                        (SheetSpec){game->campaign->chapters[i].picture}, error))
            return false;
    return true;
}

// The levels outside the campaign share their row with Back.
static void add_row(App *app, int chapter, Rect row) {
    const Game *game = app->menu_game;
    row.width /= int_max(count_levels(game, chapter) + !chapter, 1);
    for (const LevelSpec *level = game->levels; level->name; level++) {
        if (level->chapter != chapter) continue;
        Widget card = widget_for(COMMAND_PLAY + (int)(level - game->levels),
                                 level->maker ? ICON_DIE : ICON_PLAY, level->title, "");
        if (chapter) card.kind = WIDGET_CUSTOM;
        card.rect = row;
        widgets_add(&app->widgets, card);
        row.x += row.width;
    }
    if (!chapter) menu_add_item(app, row, COMMAND_BACK, ICON_HOME, app_home_title(app));
}

static void arrange(App *app) {
    int chapters = count_chapters(app->menu_game);
    bool has_choice = game_choice(app->menu_game);
    int middle = CARDS_GAP + chapters * CHAPTER_ROW + TEXT_HEIGHT + GAP;
    Rect panel = menu_place_panel(app, iv2(WIDTH, middle), 2 + has_choice);
    int row = app->menu_row;
    int bottom = row + middle;

    Launch current;
    bool has_begun = progress_current(&app->saves, app->menu_game, &current);
    bool resumes = progress_resume(&app->saves, &current);
    print_to(app->menu_words, sizeof app->menu_words, "%s %s %s%s",
             has_begun ? "Continue:" : "Start:", current.level->name, current.level->title,
             resumes ? ", at a checkpoint" : "");
    menu_add_item(app, (Rect){panel.x, panel.y, WIDTH, row}, COMMAND_CONTINUE,
                  resumes ? ICON_FLAG : ICON_PLAY, app->menu_words);
    for (int i = 0; i < chapters; i++)
        add_row(app, i + 1,
                (Rect){panel.x + CARDS_LEFT, panel.y + row + CARDS_GAP + i * CHAPTER_ROW,
                       WIDTH - CARDS_LEFT, CHAPTER_ROW});
    if (has_choice) menu_add_choice(app, (Rect){panel.x, panel.y + bottom, WIDTH, row});
    add_row(app, 0, (Rect){panel.x, panel.y + bottom + has_choice * row, WIDTH, row});
}

static bool is_full(Scores scores) {
    bool has_any = false;
    for (const Score *score = scores.list; score < scores.list + MAX_SCORES; score++) {
        if (score->out_of && score->value < score->out_of) return false;
        has_any |= score->out_of > 0;
    }
    return has_any;
}

static void draw_card(App *app, const Widget *card) {
    Canvas *canvas = &app->canvas;
    const Theme *theme = &app->theme;
    Launch launch = launch_of(app, card->command);
    bool is_open = progress_is_open(&app->saves, launch);
    bool focused = app->widgets.focused == card->command;
    Rect plate = rect_move(rect_grow(card->rect, -2), 0, app->widgets.pressed == card->command);
    Colour face = is_open ? COLOUR_PANEL : COLOUR_NIGHT;
    theme_draw_panel(canvas, plate, focused ? COLOUR_EDGE : face,
                     focused ? COLOUR_GOLD : COLOUR_EDGE);
    int middle = rect_centre(plate).x;
    Pen number = {&theme->heading, is_open ? COLOUR_PAPER : COLOUR_MUTED, COLOUR_INK,
                  .align = ALIGN_CENTRE};
    Scores best;
    bool is_won = progress_scores(&app->saves, launch, &best);
    if (is_won && is_full(best)) number.colour = COLOUR_GOLD;
    text_draw(canvas, number, middle, plate.y + 3, launch.level->name);
    if (is_won && best.list[0].value >= 0)
        text_draw(canvas, theme_pen(theme, COLOUR_SILVER, ALIGN_CENTRE), middle, plate.y + 22,
                  score_text(best.list[0]).text);
    else if (progress_any_scores(&app->saves, launch, &best)) // at another difficulty
        theme_draw_icon(theme, canvas, ICON_TICK, iv2(middle, plate.y + 28), COLOUR_SILVER);
    else
        theme_draw_icon(theme, canvas, is_open ? ICON_PLAY : ICON_LOCK, iv2(middle, plate.y + 28),
                        is_open ? COLOUR_GOLD : COLOUR_MUTED);
}

// The line under the cards tells of the one in focus.
static void draw_details(App *app, Rect line) {
    if (app->widgets.focused < COMMAND_PLAY) return;
    Launch launch = launch_of(app, app->widgets.focused);
    if (!launch.level->chapter) return;
    const char *chapter = launch.game->campaign->chapters[launch.level->chapter - 1].title;
    bool is_open = progress_is_open(&app->saves, launch);
    text_print(&app->canvas, theme_pen(&app->theme, COLOUR_PAPER, ALIGN_LEFT), line.x + 3, line.y,
               is_open ? "%s: %s" : "%s: win %s to open this level", chapter,
               is_open ? launch.level->title : launch.level[-1].name);
    Scores best;
    if (progress_scores(&app->saves, launch, &best))
        menu_draw_scores(app, best.list + 1, MAX_SCORES - 1, iv2(line.x + line.width - 3, line.y),
                         ALIGN_RIGHT);
}

static void draw(App *app) {
    Rect panel = app->menu_panel;
    int top = panel.y + app->menu_row + CARDS_GAP;
    for (int i = 0; i < count_chapters(app->menu_game); i++, top += CHAPTER_ROW) {
        Rect picture = {panel.x + 3, top + 3, CHAPTER_WIDTH, CHAPTER_HEIGHT};
        theme_draw_panel(&app->canvas, rect_grow(picture, 1), COLOUR_INK, COLOUR_EDGE);
        canvas_sprite(&app->canvas, app->menu_art[i].sprites, picture.x, picture.y);
    }
    for (int i = 0; i < app->widgets.count; i++)
        if (app->widgets.list[i].kind == WIDGET_CUSTOM) draw_card(app, &app->widgets.list[i]);
    draw_details(app, (Rect){panel.x, top + 1, panel.width, TEXT_HEIGHT});
}

static void act(App *app, int command) {
    const Game *game = app->menu_game;
    if (command == COMMAND_BACK) app_show_menu(app, &launcher_menu, nullptr);
    if (command == COMMAND_CHOICE) menu_change_choice(app);
    if (command == COMMAND_CONTINUE) {
        Launch current;
        progress_current(&app->saves, game, &current);
        app_resume(app, current);
    }
    if (command < COMMAND_PLAY) return;
    Launch launch = launch_of(app, command);
    if (launch.level->varies_with_seed) launch.seed = app_fresh_seed(app);
    if (launch.level->maker) app_show_menu(app, &seeds_menu, game);
    else if (progress_is_open(&app->saves, launch)) app_play(app, launch);
    else app_say(app, SAY_ALOUD, "Win %s to open this level", launch.level[-1].name);
}

static bool suits(const Game *game) {
    return game->campaign;
}

const Menu levels_menu = {"Levels",           "levels",     .suits = suits, .load = load_pictures,
                          .arrange = arrange, .draw = draw, .act = act};
