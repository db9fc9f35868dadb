// The bar under a replay: pause, a line to seek along, the time, the speed and a way on.
#include "app/state.h"

enum {
    BAR_HEIGHT = 20,
    BUTTON_WIDTH = 26,
    TIME_WIDTH = 42,
    ITEM_WIDTH = 54,
    TOOLS_WIDTH = 120,
    INSET = 5
};

const char *transport_speed(const App *app) {
    static const char *const speeds[] = {"¼×", "½×", "1×", "2×", "4×", "8×"};
    return speeds[app->watching.doublings + 2];
}

ScoreText transport_time(const App *app) {
    return score_text(
        (Score){"", .value = ticks_as_milliseconds(app->run.played, app->run.setup.rate)});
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

// The game keeps its size. The bar may cover its foot, and send the hints to the title's place.
static Rect place_bar(App *app) {
    Layout *layout = &app->layout;
    *layout = layout_for_game(app->display, app->run.setup, app->device == DEVICE_TOUCH);
    Rect bar = rect_move(layout->view, 0, layout->view.height + 1);
    bar.height = app_finger_sized(app, BAR_HEIGHT);
    bar.y = int_min(bar.y, layout->size.y - bar.height);
    if (rect_is_empty(layout->title)) return bar;
    layout->hints.y = bar.y + bar.height;
    if (layout->hints.y + HINT_BAR_HEIGHT <= layout->size.y) return bar;
    layout->hints = rect_centred(layout->title, layout->size.x - TOOLS_WIDTH, TOOL_BAR_HEIGHT);
    layout->title = (Rect){};
    return bar;
}

void transport_arrange(App *app) {
    Rect bar = app->menu_panel = place_bar(app);
    if (app->watching.is_verifying) return;
    int button = app_finger_sized(app, BUTTON_WIDTH);
    bool is_still = app->watching.is_stopped || app->run.played == app->history.length;
    add_at(app, &bar, button,
           (Widget){WIDGET_KEY, COMMAND_PAUSE, .icon = is_still ? ICON_PLAY : ICON_PAUSE,
                    is_still ? "Play" : "Pause"});
    add_at(app, &bar, int_max(bar.width - 2 * button - TIME_WIDTH - ITEM_WIDTH, 2 * INSET + 1),
           (Widget){WIDGET_CUSTOM, COMMAND_SEEK, .label = "Seek"});
    bar.x += TIME_WIDTH;
    add_at(app, &bar, button, (Widget){WIDGET_CUSTOM, COMMAND_SPEED, .label = "Speed"});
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
    canvas_fill(canvas, app->menu_panel, COLOUR_NIGHT);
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
    text_draw(canvas, pen, speed.x - TIME_WIDTH + 2, top, transport_time(app).text);
    theme_draw_panel(canvas, rect_grow(speed, -2), COLOUR_PANEL, COLOUR_EDGE);
    pen.align = ALIGN_CENTRE;
    text_draw(canvas, pen, rect_centre(speed).x, top, transport_speed(app));
}
