// Every menu can be seen whole and worked by the arrows alone, in a window of any common size.
#include "support/check.h"
#include "support/level_sets.h"
#include "support/tiny_game.h"
#include "ui/banner.h"

static const struct {
    Display display;
    bool is_touch;
} windows[] = {
    {{{{640, 960}}, 2}, true},        {{{{1170, 2250}}, 3}, true}, {{{{2532, 1170}}, 3}, true},
    {{{{1080, 1920}}, 2.625F}, true}, {{{{1136, 640}}, 2}, true},  {{{{1536, 2048}}, 2}, true},
    {{{{800, 600}}, 1}, false},       {{{{1366, 768}}, 1}, false}, {{{{1920, 1080}}, 1.25F}, false},
    {{{{3840, 2160}}, 2}, false},     {{{{360, 640}}, 1}, true},   {{{{720, 1280}}, 2}, true},
    {{{{844, 390}}, 1}, true},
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
        bool reached[MAX_WIDGETS] = {};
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

// An upright phone has height to spare. On its side, one must at least meet WCAG's 24 pixels.
static void check_fingers_fit(const App *app) {
    Display display = app->display;
    float least = display.size.y > display.size.x ? FINGER - 6 : 24;
    for (int i = 0; app->device == DEVICE_TOUCH && i < app->widgets.count; i++) {
        const Widget *widget = &app->widgets.list[i];
        float height = (float)widget->rect.height * app->layout.scale / display.density;
        if (height < least)
            fail_msg("%s is %g tall at %dx%d", widget->label, (double)height, display.size.x,
                     display.size.y);
    }
}

static void use_window(App *app, int index) {
    app_resize(app, windows[index].display);
    app_use_device(app, windows[index].is_touch ? DEVICE_TOUCH : DEVICE_KEYBOARD);
}

static void check_in_every_window(Tab *tab, int items) {
    App *app = tab->app;
    for (int i = 0; i < COUNT(windows); i++) {
        use_window(app, i);
        int count = 0;
        for (int w = 0; w < app->widgets.count; w++)
            count += app->widgets.list[w].kind != WIDGET_TOOL;
        // Every pause menu ends with Watch, Share and Settings.
        check_int(count - tab_offers(tab, COMMAND_KEYS) - 3 * app_has_menu(app), items);
        check_words_fit(app);
        check_widgets_are_whole_and_apart(app);
        check_fingers_fit(app);
        app_render(app);
        check_arrows_reach_every_item(app);
    }
}

static void check_address(const char *address, int items) {
    Store store = {};
    Tab tab = tab_open(&store, address);
    check_in_every_window(&tab, items);
    tab_close(&tab);
}

TEST(the_launcher) {
    check_address("", 6);
}

TEST(the_launcher_has_large_pixels_in_a_portals_frame_and_on_a_small_laptop) {
    static const int sizes[][3] = {{960, 540, 2}, {800, 600, 2}, {1366, 768, 3}};
    for (int i = 0; i < COUNT(sizes); i++) {
        App *app = open_app_on((Display){iv2(sizes[i][0], sizes[i][1]), 1}, false, "");
        check_near(app->layout.scale, sizes[i][2], 0);
        app_free(app);
    }
}

TEST(a_long_note_is_lifted_into_view) {
    App *app = open_app("");
    Canvas canvas = canvas_new(240, 100);
    canvas_clear(&canvas, WHITE);
    banner_draw_note("One\nTwo\nThree\nFour", 80, &canvas, &app->theme);
    const Image *image = canvas_finish(&canvas);
    check_int(*image_at(image, 120, 97), COLOUR_EDGE);
    check_int(*image_at(image, 120, 30), WHITE);
    canvas_free(&canvas);
    app_free(app);
}

static Setup narrow_setup(const Map *) {
    return (Setup){.view = iv2(160, 144)};
}

TEST(the_pause_menu_of_a_narrow_game) {
    Game game = *tiny_product.games[0];
    game.setup = narrow_setup;
    Store store = {};
    Tab tab = tab_open_as(&store, "", &(Product){(const Game *const[]){&game, nullptr}}, nullptr);
    tab_pause(&tab);
    check_in_every_window(&tab, 3);
    tab_finish(&tab);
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
    Store store = {};
    Tab tab = tab_open(&store, "platformer");
    tab_reach_checkpoint(&tab, 1);
    tab_type(&tab, "r");
    tab_pause(&tab);
    check_in_every_window(&tab, 5);
    tab_close(&tab);
    store_free(&store);
}

TEST(the_results_and_the_ending) {
    Store store = {};
    Tab tab = tab_open(&store, "platformer/3-4?checkpoint=4");
    tab_win(&tab);
    check_in_every_window(&tab, 4);
    tab_click(&tab, COMMAND_NEXT);
    check_in_every_window(&tab, 2);
    tab_close(&tab);
}

TEST(the_forests_pause_loss_and_results) {
    Store store = {};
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
    Store store = {};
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
    Store store = {};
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

static void check_tools_cover_nothing(const App *app) {
    for (int i = 0; i < app->widgets.count; i++) {
        const Widget *tool = &app->widgets.list[i];
        if (tool->kind != WIDGET_TOOL) continue;
        bool covers = rect_overlaps(tool->rect, app->layout.view);
        for (int c = 0; c < app->touch.control_count; c++) {
            const TouchControl *control = &app->touch.controls[c];
            Rect centre = {control->centre.x, control->centre.y, 0, 0};
            covers |= rect_overlaps(tool->rect, rect_grow(centre, control->radius));
        }
        if (covers)
            fail_msg("%s covers %s at %dx%d", tool->label, app_game(app)->name, app->display.size.x,
                     app->display.size.y);
    }
}

static void check_play_in_every_window(Tab *tab, int command) {
    for (int i = 0; i < COUNT(windows); i++) {
        use_window(tab->app, i);
        assert_true(tab_offers(tab, command));
        check_words_fit(tab->app);
        check_widgets_are_whole_and_apart(tab->app);
        check_tools_cover_nothing(tab->app);
    }
}

TEST(the_rewind_icon_and_the_replays_bar_in_every_game) {
    static const char *const addresses[] = {"platformer",     "platformer/classic", "forest",
                                            "forest/classic", "breakout/classic",   "breakout",
                                            "explore"};
    Store store = {};
    Tab tab = tab_open(&store, "");
    for (int i = 0; i < COUNT(addresses); i++) {
        tab_go(&tab, addresses[i]);
        check_play_in_every_window(&tab, COMMAND_REWIND);
        const char *code = tab_share(&tab, COMMAND_RUN_CODE);
        tab_click(&tab, COMMAND_WATCH);
        check_play_in_every_window(&tab, COMMAND_SEEK);
        tab_go(&tab, code);
        tab_wait_for_replay(&tab);
        check_play_in_every_window(&tab, COMMAND_SEEK);
    }
    tab_finish(&tab);
}

TEST(a_replays_menu_and_a_main_menu) {
    Store store = {};
    Tab tab = tab_open(&store, "platformer");
    tab_paste(&tab, tab_share(&tab, COMMAND_RUN_CODE));
    tab_wait_for_replay(&tab);
    tab_press(&tab, "Enter");
    check_in_every_window(&tab, 5);
    Tab tiny = tab_open_as(&store, tab.clipboard.bytes, &tiny_product, nullptr);
    check_in_every_window(&tiny, 1);
    tab_press(&tiny, "Escape");
    check_in_every_window(&tiny, 4);
    tab_close(&tiny);
    tab_finish(&tab);
}

RUN_TESTS(CASE(a_long_note_is_lifted_into_view), CASE(the_pause_menu_of_a_narrow_game),
          CASE(the_launcher_has_large_pixels_in_a_portals_frame_and_on_a_small_laptop),
          CASE(the_rewind_icon_and_the_replays_bar_in_every_game),
          CASE(a_replays_menu_and_a_main_menu), CASE(the_settings_the_keys_and_sharing),
          CASE(the_launcher), CASE(the_level_select), CASE(the_seeds), CASE(the_longest_pause_menu),
          CASE(the_results_and_the_ending), CASE(the_forests_pause_loss_and_results),
          CASE(breakouts_menus_beside_its_table_and_a_sets_list))
