// The studio in windows of every size, by touch on a phone, and with a gamepad.
#include "base/containers.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/maps.h"

// In CSS pixels. A density that is not whole may leave a button a little under 40.
enum { LEAST_TARGET = 38 };

static const Display phones[] = {{{{720, 1280}}, 2},      {{{1080, 1920}}, 3}, {{{1688, 780}}, 2},
                                 {{{2532, 1170}}, 3},     {{{640, 1136}}, 2},  {{{1136, 640}}, 2},
                                 {{{1080, 2100}}, 2.625F}};

static Tab tab_on(Store *store, Display display) {
    Tab tab = tab_open(store, "studio");
    app_resize(tab.app, display);
    return tab;
}

static void swipe(Tab *tab, ivec2s from, ivec2s to) {
    finger(tab->app, POINTER_DOWN, 1, from);
    finger(tab->app, POINTER_MOVE, 1, to);
    finger(tab->app, POINTER_UP, 1, to);
    tab_serve(tab);
}

// Bars that scroll and the minimap are only short cuts.
static void check_controls(Tab *tab) {
    const Gui *gui = &studio_of(tab)->gui;
    app_status(tab->app);
    double css = gui->scale / tab->app->display.density;
    Rect window = gui_pixels(gui, gui_window(gui));
    for (const Control *each = gui->controls + gui->first_live;
         each < gui->controls + arrlen(gui->controls); each++) {
        if (!each->deed.run) continue;
        Rect inside = rect_intersect(each->showing, window);
        if (inside.width != each->rect.width || inside.height != each->showing.height ||
            int_min(each->rect.width, each->rect.height) * css < LEAST_TARGET)
            fail_msg("“%s” is cut off or too small, at %dx%d in %dx%d", each->name, inside.width,
                     inside.height, window.width, window.height);
    }
}

// A finger scrolls the topmost list until the control is there.
static void tap(Tab *tab, const char *name) {
    const Gui *gui = &studio_of(tab)->gui;
    for (int i = 0; i < 20 && !studio_find(tab, name); i++) {
        const Control *list = &arrlast(gui->controls);
        while (list > gui->controls && !list->scroll)
            list--;
        if (!list->scroll) break;
        ivec2s middle = rect_centre(gui_pixels(gui, list->scroll->area));
        swipe(tab, middle, iv2(middle.x, middle.y + (i ? -40 : 1000) * gui->unit));
        check_controls(tab);
    }
    const Control *control = studio_find(tab, name);
    if (!control) fail_msg("there is no control named %s", name);
    else swipe(tab, rect_centre(control->showing), rect_centre(control->showing));
    if (app_shows_studio(tab->app)) check_controls(tab);
}

#define tap_each(tab, ...)                                           \
    for (int i = 0; i < COUNT(((const char *[]){__VA_ARGS__})); i++) \
    tap(tab, ((const char *[]){__VA_ARGS__})[i])

static void swipe_cells(Tab *tab, ivec2s from, ivec2s to) {
    swipe(tab, studio_locate(tab, from), studio_locate(tab, to));
}

TEST(on_a_phone_a_level_is_made_played_and_shared_by_touch_with_controls_that_suit_a_finger) {
    for (int phone = 0; phone < COUNT(phones); phone++) {
        Store store = {};
        Tab tab = tab_on(&store, phones[phone]);
        check_controls(&tab);
        tap_each(&tab, "Platformer", "Empty template: Hills", "Stone", "Rectangle");
        int tiles = count_tiles(&tab, "Ground");
        swipe_cells(&tab, iv2(5, 17), iv2(6, 18));
        check_int(count_tiles(&tab, "Ground"), tiles + 4);
        tap_each(&tab, "Objects", "Coin");
        swipe_cells(&tab, iv2(4, 16), iv2(6, 16));
        tap(&tab, "Select objects");
        swipe_cells(&tab, iv2(7, 17), iv2(6, 16));
        tap_each(&tab, "Delete", "Details", "Map", "tune", "cave", "Layers", "Hide Actors", "Undo",
                 "Layers", "Menu", "The map", "Resize the map", "Top", "Cancel");
        check_int(studio_map(studio_of(&tab))->object_count, 4);
        tap_each(&tab, "Menu", "Share", "Copy link", "Play");
        assert_true(tab.clipboard.size);
        assert_non_null(app_game(tab.app));
        click(tab.app, COMMAND_STUDIO, true);
        tab_wait(&tab, 60); // or the next would be a double tap
        tap_each(&tab, "Menu", "Your maps", "More for Hills 1", "Delete", "Keep it");
        tab_finish(&tab);
    }
}

TEST(on_a_phone_every_command_is_in_the_menu_and_a_picture_can_be_added) {
    Store store = {};
    Tab tab = tab_on(&store, phones[0]);
    tap_each(&tab, "Explore", "Empty template: Island");
    const Dialog *dialog = &studio_of(&tab)->dialog;
    for (const Order *order = studio_orders; order->name;) {
        tap_each(&tab, "Menu", order->name);
        for (const MenuItem *item = dialog->items; (++order)->deed.run; item++)
            assert_true(deed_is(item->deed, order->deed));
        swipe(&tab, iv2(0, 0), iv2(0, 0));
    }
    Image image = image_new(64, 64);
    drop_picture(&tab, "mine.png", &image);
    image_free(&image);
    tap_each(&tab, "Ground terrains", "Tileset", "Spacing");
    studio_type(&tab, "0");
    tap(&tab, "Add");
    assert_non_null(studio_find(&tab, "mine"));
    tab_finish(&tab);
}

static void draw_and_press_about(Tab *tab) {
    Picture picture = app_render(tab->app);
    assert_non_null(picture.image);
    ivec2s size = iv2(picture.image->width, picture.image->height);
    Display display = tab->app->display;
    check_near(size.x * (double)picture.scale, display.size.x, picture.scale + 1);
    check_near(size.y * (double)picture.scale, display.size.y, picture.scale + 1);
    for (int i = 0; i < 9; i++)
        app_wheel(tab->app, (Wheel){iv2(size.x * (i % 3) / 3, size.y * (i / 3) / 3), v2(9, 9)});
}

TEST(any_window_is_filled_by_every_screen) {
    static const Display windows[] = {{{{1, 1}}, 1},     {{{3, 700}}, 1},   {{{900, 2}}, 2},
                                      {{{60, 60}}, 3},   {{{200, 200}}, 1}, {{{7680, 4320}}, 1},
                                      {{{5120, 720}}, 1}};
    static const char *const chords[] = {"F1", "Escape", "Ctrl+K", "Escape", "F2", "K", "K", "0"};
    for (int i = 0; i < COUNT(windows); i++) {
        Tab tab = edit_starter("Platformer", "Hills");
        app_resize(tab.app, windows[i]);
        for (int chord = 0; chord < COUNT(chords); chord++) {
            studio_chord(&tab, chords[chord]);
            draw_and_press_about(&tab);
        }
        tab_go(&tab, "studio");
        draw_and_press_about(&tab);
        edit_end(&tab);
    }
}

TEST(a_gamepad_is_told_how_to_leave) {
    Store store = {};
    Tab tab = tab_open(&store, "studio");
    tab_push(&tab, PUSH_A);
    check_contains(status_text(tab.app, "message"), "B leaves");
    tab_push(&tab, PUSH_B);
    assert_false(app_shows_studio(tab.app));
    tab_finish(&tab);
}

RUN_TESTS(
    CASE(on_a_phone_a_level_is_made_played_and_shared_by_touch_with_controls_that_suit_a_finger),
    CASE(on_a_phone_every_command_is_in_the_menu_and_a_picture_can_be_added),
    CASE(any_window_is_filled_by_every_screen), CASE(a_gamepad_is_told_how_to_leave))
