// Every menu can be seen whole and worked by the arrows alone, in a window of any common size.
#include "support/check.h"
#include "support/driving.h"
#include "support/level_sets.h"

static const struct {
    Display display;
    bool is_touch;
} windows[] = {
    {{{{640, 960}}, 2}, true},        {{{{1170, 2250}}, 3}, true}, {{{{2532, 1170}}, 3}, true},
    {{{{1080, 1920}}, 2.625F}, true}, {{{{1136, 640}}, 2}, true},  {{{{1536, 2048}}, 2}, true},
    {{{{800, 600}}, 1}, false},       {{{{1366, 768}}, 1}, false}, {{{{1920, 1080}}, 1.25F}, false},
    {{{{3840, 2160}}, 2}, false},
};

// Marks, by its place in the list, every widget that the arrows lead to from the one in focus.
static void walk(App *app, bool *reached) {
    static const char *const arrows[] = {"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"};
    int here = app->widgets.focused;
    const Widget *widget = widgets_find(&app->widgets, here);
    assert_non_null(widget);
    if (reached[widget - app->widgets.list]) return;
    reached[widget - app->widgets.list] = true;
    for (int i = widget->kind == WIDGET_DIAL ? 2 : 0; i < COUNT(arrows); i++) {
        key_tap(app, arrows[i], arrows[i]);
        walk(app, reached);
        app->widgets.focused = here;
    }
}

static void check_arrows_reach_every_item(App *app) {
    for (int from = 0; from < app->widgets.count; from++) {
        if (app->widgets.list[from].kind == WIDGET_TOOL) continue;
        bool reached[MAX_WIDGETS] = {0};
        app->widgets.focused = app->widgets.list[from].command;
        walk(app, reached);
        for (int i = 0; i < app->widgets.count; i++)
            if (!reached[i] && (app->widgets.list[i].kind != WIDGET_TOOL || !app_game(app)))
                fail_msg("no arrows lead to %s", app->widgets.list[i].label);
    }
}

static void check_widgets_are_whole_and_apart(const App *app) {
    Rect window = {0, 0, app->layout.size.x, app->layout.size.y};
    const Widget *end = app->widgets.list + app->widgets.count;
    for (const Widget *widget = app->widgets.list; widget < end; widget++) {
        Rect seen = rect_intersect(widget->rect, window);
        if (seen.width != widget->rect.width || seen.height != widget->rect.height ||
            seen.height < TEXT_HEIGHT)
            fail_msg("%s is cut off at %dx%d", widget->label, window.width, window.height);
        for (const Widget *other = widget + 1; other < end; other++)
            if (rect_overlaps(widget->rect, other->rect))
                fail_msg("%s is on %s at %dx%d", widget->label, other->label, window.width,
                         window.height);
    }
}

// A label starts after its icon, and a shortcut ends just inside the frame.
static void check_words_fit(const App *app) {
    Pen pen = theme_pen(&app->theme, WHITE, ALIGN_LEFT);
    for (int i = 0; i < app->widgets.count; i++) {
        const Widget *item = &app->widgets.list[i];
        if (item->kind != WIDGET_ITEM) continue;
        int keys = *item->shortcut ? text_measure(pen, item->shortcut).x + 6 : 0;
        if (24 + text_measure(pen, item->label).x + keys + 3 > item->rect.width)
            fail_msg("%s overflows at %dx%d", item->label, app->layout.size.x, app->layout.size.y);
    }
}

static void check_in_every_window(Tab *tab, int items) {
    App *app = tab->app;
    for (int i = 0; i < COUNT(windows); i++) {
        app_resize(app, windows[i].display);
        app_use_device(app, windows[i].is_touch ? DEVICE_TOUCH : DEVICE_KEYBOARD);
        int count = 0;
        for (int w = 0; w < app->widgets.count; w++)
            count += app->widgets.list[w].kind != WIDGET_TOOL;
        // Every pause menu ends with Watch, Share and Settings.
        check_int(count - tab_offers(tab, COMMAND_KEYS) - 3 * app_has_menu(app), items);
        check_words_fit(app);
        check_widgets_are_whole_and_apart(app);
        app_render(app);
        check_arrows_reach_every_item(app);
    }
}

static void check_address(const char *address, int items) {
    Store store = {0};
    Tab tab = tab_open(&store, address);
    check_in_every_window(&tab, items);
    tab_close(&tab);
}

TEST(the_launcher) {
    check_address("", 6);
}

TEST(the_level_select) {
    check_address("levels/platformer", 16);
    check_address("levels/forest", 13);
    check_address("levels/breakout", 23);
}

TEST(the_seeds) {
    check_address("seeds/platformer", 15);
    check_address("seeds/forest", 16);
}

TEST(the_longest_pause_menu) {
    Store store = {0};
    Tab tab = tab_open(&store, "platformer");
    tab_reach_checkpoint(&tab, 1);
    tab_type(&tab, "r");
    tab_pause(&tab);
    check_in_every_window(&tab, 5);
    tab_close(&tab);
    store_free(&store);
}

TEST(the_results_and_the_ending) {
    Store store = {0};
    Tab tab = tab_open(&store, "platformer/3-4?checkpoint=4");
    tab_win(&tab);
    check_in_every_window(&tab, 4);
    tab_click(&tab, COMMAND_NEXT);
    check_in_every_window(&tab, 2);
    tab_close(&tab);
}

TEST(the_forests_pause_loss_and_results) {
    Store store = {0};
    Tab tab = tab_open(&store, "forest");
    tab_type(&tab, "k");
    tab_pause(&tab);
    check_in_every_window(&tab, 4);
    tab_type(&tab, "kr");
    tab_win(&tab);
    check_in_every_window(&tab, 4);
    tab_go(&tab, "forest/random/5?difficulty=3");
    tab_meet_monsters(&tab);
    check_in_every_window(&tab, 5);
    tab_close(&tab);
    store_free(&store);
}

TEST(breakouts_menus_beside_its_table_and_a_sets_list) {
    Store store = {0};
    Tab tab = tab_open(&store, "breakout/classic");
    tab_lose_balls(&tab, 10);
    check_in_every_window(&tab, 3);
    Buffer set = level_set_of("A title that is very much too long for one row", 9);
    tab_drop(&tab, "Mine", set.bytes);
    tab_pause(&tab);
    check_in_every_window(&tab, 5);
    tab_click(&tab, COMMAND_PARENT);
    check_in_every_window(&tab, 10);
    tab_click(&tab, COMMAND_MORE);
    check_in_every_window(&tab, 5);
    buffer_free(&set);
    tab_close(&tab);
    store_free(&store);
}

TEST(the_settings_the_keys_and_sharing) {
    Store store = {0};
    Tab tab = tab_open(&store, "platformer");
    tab_pause(&tab);
    tab_click(&tab, COMMAND_SHARE);
    check_in_every_window(&tab, 5);
    tab_click(&tab, COMMAND_BACK);
    tab_click(&tab, COMMAND_SETTINGS);
    check_in_every_window(&tab, 8);
    tab_click(&tab, COMMAND_REBIND);
    check_in_every_window(&tab, 10);
    tab_close(&tab);
    store_free(&store);
}

RUN_TESTS(CASE(the_settings_the_keys_and_sharing), CASE(the_launcher), CASE(the_level_select),
          CASE(the_seeds), CASE(the_longest_pause_menu), CASE(the_results_and_the_ending),
          CASE(the_forests_pause_loss_and_results),
          CASE(breakouts_menus_beside_its_table_and_a_sets_list))
