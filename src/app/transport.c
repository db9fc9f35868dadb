// The bar under a replay: pause, a line to seek along, the time, the speed and a way on.
#include "app/state.h"

enum {
    BAR_HEIGHT = 20,
    TALL_BAR = 30,
    BUTTON_WIDTH = 26,
    TIME_WIDTH = 42,
    ITEM_WIDTH = 54,
    INSET = 5
};

const char *transport_speed(const App *app) {
    static const char *const speeds[] = {"¼×", "½×", "1×", "2×", "4×", "8×"};
    return speeds[app->watching.doublings + 2];
}

static Widget way_on(const App *app) {
    if (!app->watching.code.size) return widget_for(COMMAND_BACK, ICON_CLOSE, "Done", "");
    return app->run.launch.game->has_ghost ? widget_for(COMMAND_RACE, ICON_GHOST, "Race", "")
                                           : widget_for(COMMAND_TAKE_OVER, ICON_PLAY, "Play", "");
}

static void add_at(App *app, Rect *bar, int width, Widget widget) {
    widget.rect = (Rect){bar->x, bar->y, width, bar->height};
    bar->x += width;
    widgets_add(&app->widgets, widget);
}

void transport_arrange(App *app) {
    Setup setup = app->run.setup;
    int height = app->device == DEVICE_TOUCH ? TALL_BAR : BAR_HEIGHT;
    setup.view.y += height;
    setup.least_view.y += height;
    app->layout = layout_for_game(app->display, setup, false);
    Rect *view = &app->layout.view;
    view->height -= height;
    if (app->watching.is_verifying) return;

    Rect bar = {view->x, view->y + view->height + 1, view->width, height - 1};
    bool is_still = app->watching.is_stopped || app->run.played == app->history.length;
    add_at(app, &bar, BUTTON_WIDTH,
           (Widget){WIDGET_KEY, COMMAND_PAUSE, .icon = is_still ? ICON_PLAY : ICON_PAUSE,
                    is_still ? "Play" : "Pause"});
    add_at(app, &bar,
           int_max(bar.width - 2 * BUTTON_WIDTH - TIME_WIDTH - ITEM_WIDTH, 2 * INSET + 1),
           (Widget){WIDGET_CUSTOM, COMMAND_SEEK, .label = "Seek"});
    bar.x += TIME_WIDTH;
    add_at(app, &bar, BUTTON_WIDTH, (Widget){WIDGET_CUSTOM, COMMAND_SPEED, .label = "Speed"});
    add_at(app, &bar, ITEM_WIDTH, way_on(app));
}

static Rect track_of(const Widget *seeker) {
    return rect_centred(seeker->rect, seeker->rect.width - 2 * INSET, 3);
}

void transport_drag(App *app, ivec2s place) {
    const Widget *seeker = widgets_find(&app->widgets, COMMAND_SEEK);
    if (!seeker) return;
    Rect track = track_of(seeker);
    int64_t along = int_clamp(place.x - track.x, 0, track.width);
    history_seek(&app->history, &app->run, (uint32_t)(along * app->history.length / track.width));
}

void transport_draw(App *app) {
    const Widget *seeker = widgets_find(&app->widgets, COMMAND_SEEK);
    if (!seeker) return;
    Canvas *canvas = &app->canvas;
    Rect track = track_of(seeker);
    canvas_fill(canvas, rect_grow(track, 1), COLOUR_INK);
    canvas_fill(canvas, track, COLOUR_EDGE);
    track.width =
        (int)((int64_t)track.width * app->run.played / int_max((int)app->history.length, 1));
    canvas_fill(canvas, track, COLOUR_GOLD);
    theme_draw_panel(canvas, (Rect){track.x + track.width - 2, track.y - 3, 5, 9}, COLOUR_PAPER,
                     COLOUR_SILVER);

    Rect speed = widgets_find(&app->widgets, COMMAND_SPEED)->rect;
    Pen pen = theme_pen(&app->theme, COLOUR_SILVER, ALIGN_LEFT);
    int top = rect_centre(speed).y - TEXT_HEIGHT / 2 - 1;
    Score time = {"", .value = ticks_as_milliseconds(app->run.played, app->run.setup.rate)};
    text_draw(canvas, pen, speed.x - TIME_WIDTH + 2, top, score_text(time).text);
    theme_draw_panel(canvas, rect_grow(speed, -2), COLOUR_PANEL, COLOUR_EDGE);
    pen.align = ALIGN_CENTRE;
    text_draw(canvas, pen, rect_centre(speed).x, top, transport_speed(app));
}
