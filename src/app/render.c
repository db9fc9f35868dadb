// Draws the whole window.
#include "app/legend.h"
#include "app/state.h"
#include "gfx/shapes.h"

enum { WIPE_MS = 320, WIPE_TILE = 32, NOTICE_WIDTH = 300 };

// The wall is drawn only round the view, which the game will cover.
static void draw_wall(App *app) {
    ivec2s size = app->layout.size;
    Rect view = app->layout.view;
    int right = view.x + view.width;
    int bottom = view.y + view.height;
    const Rect margins[] = {{0, 0, size.x, view.y},
                            {0, view.y, view.x, view.height},
                            {right, view.y, size.x - right, view.height},
                            {0, bottom, size.x, size.y - bottom}};
    for (int i = 0; i < 4; i++)
        canvas_pattern(&app->canvas, app->theme.wall.sprites, margins[i],
                       iv2(size.x / 2, size.y / 2));
}

static void draw_game(App *app) {
    Canvas *canvas = &app->canvas;
    const Layout *layout = &app->layout;
    shape_outline(canvas, rect_grow(layout->view, 1), COLOUR_EDGE);
    Viewport window = canvas_enter(canvas, layout->view);
    app->run.debugs = app_debugs(app);
    app->run.is_calm = settings_are_calm(app);
    // A game may count on its least view, which a window of a few pixels does not hold.
    Rect seen = canvas_visible(canvas);
    ivec2s least = app->run.setup.least_view;
    if (seen.width < least.x || seen.height < least.y) canvas_clear(canvas, COLOUR_INK);
    else if (app->watching.is_verifying) {
        canvas_clear(canvas, COLOUR_INK);
        banner_draw((Banner){"REPLAY", "Checking it.", COLOUR_PAPER}, canvas, &app->theme);
    } else run_draw(&app->run, canvas, &app->theme, (float)app->clock.fraction);
    canvas->viewport = window;

    if (app_has_menu(app)) pause_menu_draw(app);
    if (app->is_rewinding) playing_draw_rewind(app);
    transport_draw(app);
    if (app_debugs(app)) cost_draw(&app->cost, canvas, &app->theme, layout->view);
    const char *title = app_exported(app) ? app->product.title : app_game(app)->title;
    if (!rect_is_empty(layout->title))
        text_draw(canvas, theme_pen(&app->theme, COLOUR_SILVER, ALIGN_CENTRE),
                  rect_centre(layout->title).x, layout->title.y + 2, title);
    touch_draw(&app->touch, canvas, &app->theme);
}

static void draw_notice(App *app) {
    ivec2s size = app->layout.size;
    Pen pen = theme_pen(&app->theme, COLOUR_PAPER, ALIGN_LEFT);
    pen.wrap = int_clamp(size.x - 40, 1, NOTICE_WIDTH);
    ivec2s text = text_measure(pen, app->notice.message);
    if (app_game(app) && app->watching.is_on) size.y = app->menu_panel.y;
    Rect panel = {(size.x - text.x - 28) / 2, size.y - text.y - 8, text.x + 28, text.y + 6};
    bool is_news = app->notice_ends_ms > 0 && app->notice_saying == SAY_NEWS;
    theme_draw_panel(&app->canvas, panel, is_news ? COLOUR_PANEL : RGB(0x5e1a3a),
                     is_news ? COLOUR_GOLD : COLOUR_RED);
    theme_draw_icon(&app->theme, &app->canvas, is_news ? ICON_TICK : ICON_WARNING,
                    iv2(panel.x + 11, panel.y + 9), COLOUR_GOLD);
    text_draw(&app->canvas, pen, panel.x + 22, panel.y + 2, app->notice.message);
}

// A new screen is uncovered by dark tiles that shrink away, from the left.
static void draw_wipe(App *app) {
    ivec2s size = app->layout.size;
    double elapsed = app->now_ms - app->screen_began_ms;
    if (elapsed >= WIPE_MS || settings_are_calm(app)) return;
    int progress = (int)(elapsed * WIPE_TILE / WIPE_MS);
    for (int x = 0; x < size.x; x += WIPE_TILE) {
        int inset = int_max(progress + 1 - x * (WIPE_TILE / 2) / size.x, 0);
        for (int y = 0; y < size.y; y += WIPE_TILE)
            canvas_fill(&app->canvas, rect_grow((Rect){x, y, WIPE_TILE, WIPE_TILE}, -inset),
                        COLOUR_INK);
    }
}

static Hints choose_hints(const App *app) {
    if (!app_game(app) && app_menu(app) == &launcher_menu && app_has_launcher(app))
        return legend_for_launcher(app->device);
    if (app_game(app) && app->watching.is_on)
        return legend_for_replay(app->device, app->watching.code.size);
    if (!app_game(app) || run_is_over(&app->run) ||
        (app->run.paused && app->device == DEVICE_TOUCH))
        return legend_for_menu(app->device, !app_game(app) && app_menu(app) != &launcher_menu);
    Hints hints = legend_for_game(&app->run, app->device, &app->bindings, app->keys_follow_screen);
    // It takes the place of the last, which matters least.
    if (HAS(READERS) && app->is_trying && app->device == DEVICE_KEYBOARD)
        hints.list[hints.count - 1] = (Hint){"Esc", "Studio"};
    return hints;
}

Picture app_render(App *app) {
    bool drew_studio = app->drew_studio;
    app->drew_studio = app_shows_studio(app);
    if (app_shows_studio(app)) return app_studio_spec(app)->render(app->studio, !drew_studio);
    Canvas *canvas = &app->canvas;
    ivec2s size = app->layout.size;
    if (canvas->image.width != size.x || canvas->image.height != size.y) {
        canvas_free(canvas);
        *canvas = canvas_new(size.x, size.y);
    }
    if (app_debugs(app)) cost_begin(&app->cost);
    draw_wall(app);
    if (app_game(app)) draw_game(app);
    else (menu_is_listing(app) ? listing_draw : app_menu(app)->draw)(app);
    Hints hints = choose_hints(app);
    hints_draw(&hints, canvas, &app->theme, app->layout.hints);
    widgets_draw(&app->widgets, canvas, &app->theme);
    if (app->notice.kind) draw_notice(app);
    draw_wipe(app);
    const Image *image = canvas_finish(canvas);
    if (app_debugs(app)) cost_end(&app->cost, COST_DRAWING);
    return (Picture){image, app->layout.scale};
}
