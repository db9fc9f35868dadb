// A menu that is some words and a list, and how one is shown over whatever is on the screen.
#include "app/state.h"

enum { WIDE = 330, NARROW = 200, MARGIN = 8, WORDLESS = 220 };

void listing_add(Listing *listing, int command, Icon icon, const char *label) {
    listing->items[listing->count++] = widget_for(command, icon, label, "");
}

int listing_width(const App *app) {
    return app->display.size.x > app->display.size.y ? WIDE : NARROW;
}

static Pen pen_for(const App *app, int width, Colour colour) {
    Pen pen = theme_pen(&app->theme, colour, ALIGN_LEFT);
    pen.wrap = width - 2 * MARGIN;
    return pen;
}

static int height_of(const App *app, int width, const char *text) {
    return text_measure(pen_for(app, width, WHITE), text).y;
}

void listing_arrange(App *app) {
    Listing *listing = &app->listing;
    *listing = (Listing){.words = ""};
    app_menu(app)->list(app, listing);
    bool is_wide = *listing->words || app_menu(app)->is_wide;
    int width = is_wide ? listing_width(app) : WORDLESS;
    int top = 2 * MARGIN + height_of(app, width, listing->heading);
    if (*listing->words) top += height_of(app, width, listing->words) + MARGIN / 2;
    Rect panel = menu_place_panel(app, iv2(width, top + MARGIN), listing->count);
    int row = app->menu_row;
    for (int i = 0; i < listing->count; i++) {
        listing->items[i].rect =
            (Rect){panel.x + MARGIN - 2, panel.y + top + i * row, width - 2 * MARGIN + 4, row};
        widgets_add(&app->widgets, listing->items[i]);
    }
}

void listing_draw(App *app) {
    const Listing *listing = &app->listing;
    Rect panel = app->menu_panel;
    theme_draw_panel(&app->canvas, panel, COLOUR_NIGHT,
                     listing->is_warning ? COLOUR_RED : COLOUR_EDGE);
    text_draw(&app->canvas, pen_for(app, panel.width, COLOUR_GOLD), panel.x + MARGIN,
              panel.y + MARGIN - 2, listing->heading);
    text_draw(&app->canvas, pen_for(app, panel.width, COLOUR_PAPER), panel.x + MARGIN,
              panel.y + MARGIN + height_of(app, panel.width, listing->heading) + 2, listing->words);
}

void overlay_open(App *app, const Menu *menu) {
    if (!app->overlay) app->focus_beneath = app->widgets.focused;
    app->overlay = menu;
    app_clear_notice(app);
    app->rebinding = 0;
    app->widgets = (Widgets){};
    app->screens_opened++;
    controls_ignore(&app->controls, ~(Buttons)0);
    app_arrange(app);
    Buffer speech = {};
    buffer_print(&speech, "%s. %s", app->listing.heading, app->listing.words);
    app_say_with_focus(app, speech.bytes);
    buffer_free(&speech);
}

void overlay_close(App *app) {
    if (app->overlay == &share_menu) app_clear_notice(app);
    app->overlay = nullptr;
    app->rebinding = 0;
    app->widgets = (Widgets){.focused = app->focus_beneath};
    app->screens_opened++;
    app->wants_pause = app_game(app) && !app->run.paused && !app->watching.is_on;
    controls_ignore(&app->controls, ~(Buttons)0);
    app_arrange(app);
    app_say_with_focus(app, "");
}
