// What the studio draws and when, and how keys and fingers reach it.
#include "map/grid.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/maps.h"

static Image *minimap_of(Tab *tab) {
    app_render(tab->app);
    return &studio_of(tab)->view.minimap.canvas.image;
}

static Colour mean_colour(const Tab *tab, Tile tile) {
    const Image *image = &map_kind(studio_map(studio_of(tab)), tile)->art.sprite.image;
    unsigned sums[4] = {};
    for (int i = 0; i < image->width * image->height * 4; i++)
        sums[i % 4] += image->pixels[i / 4] >> i % 4 * 8 & 0xff;
    Colour mean = RGB(0);
    for (int i = 0; i < 3 && sums[3]; i++)
        mean |= sums[i] * 255 / sums[3] << i * 8;
    return mean;
}

TEST(the_minimap_is_red_for_an_object_and_else_the_shapes_colour_and_else_the_terrains) {
    Tab tab = edit_starter("Explore", "Island");
    studio_press(&tab, "Desert");
    studio_stroke(&tab, iv2(20, 40), iv2(24, 40));
    studio_press(&tab, "Road");
    studio_stroke(&tab, iv2(21, 40), iv2(22, 40));
    studio_press(&tab, "Thatch");
    studio_stroke(&tab, iv2(20, 40), iv2(24, 40));
    studio_press(&tab, "Objects");
    studio_press(&tab, "Animal");
    studio_stroke(&tab, iv2(22, 40));
    const Image *minimap = minimap_of(&tab);
    check_int(minimap->width, 64);
    check_int(*image_at(minimap, 20, 40), mean_colour(&tab, 4));
    check_int(*image_at(minimap, 21, 40), mean_colour(&tab, tile_on(&tab, "Shapes", 21, 40)));
    check_int(*image_at(minimap, 22, 40), RGB(0xdc3c42));
    edit_end(&tab);
}

TEST(an_edit_redraws_only_its_own_pixels_of_the_minimap) {
    const Colour mark = RGB(0x123456);
    Tab tab = edit_starter("Explore", "Island");
    studio_press(&tab, "Snow");
    Image *minimap = minimap_of(&tab);
    for (int i = 0; i < 64 * 64; i++)
        minimap->pixels[i] = mark;
    studio_stroke(&tab, iv2(20, 40), iv2(22, 40));
    minimap = minimap_of(&tab);
    for (int i = 0; i < 64 * 64; i++) {
        const Rect own = {20, 40, 3, 1};
        ivec2s at = iv2(i % 64, i / 64);
        check_int(minimap->pixels[i] != mark, rect_contains(own, at));
    }
    edit_end(&tab);
}

static void check_no_backdrop_shows(Tab *tab) {
    const View *view = &studio_of(tab)->view;
    const Image *picture = view_picture(tab);
    Rect within = rect_move(rect_zoomed((Rect){0, 0, 2048, 2048}, view_zoom(view)), -view->scroll.x,
                            -view->scroll.y);
    within = rect_intersect(within, (Rect){0, 0, picture->width, picture->height});
    int bare = 0;
    for (int y = within.y; y < within.y + within.height; y++)
        for (int x = within.x; x < within.x + within.width; x++)
            bare += *image_at(picture, x, y) == RGB(0xff00ff);
    check_int(bare, 0);
}

TEST(zooming_keeps_the_point_under_the_pointer_and_opens_no_seams) {
    Tab tab = edit_starter("Explore", "Island");
    const View *view = &studio_of(&tab)->view;
    studio_press(&tab, "Details");
    set_detail(&tab, "backdrop", "#ff00ff");
    ivec2s place = studio_locate(&tab, iv2(25, 36));
    double most = 0;
    for (int i = 0; i < 32; i++) {
        Point pixel = view_to_map(view, place);
        app_wheel(tab.app, (Wheel){place, v2(0, i < 16 ? -100 : 100), MODIFIER_COMMAND});
        most = fmax(most, view_zoom(view));
        check_near(view_to_screen(view, pixel).x, place.x, 1);
        check_near(view_to_screen(view, pixel).y, place.y, 1);
        check_no_backdrop_shows(&tab);
    }
    check_near(most, 16, 0);
    edit_end(&tab);
}

static int count_frames_drawn(Tab *tab) {
    app_render(tab->app);
    tab_wait(tab, 605);
    app_render(tab->app);
    int drawn = 0;
    for (int frame = 0; frame < 96; frame++) {
        tab_wait(tab, 1);
        drawn += app_render(tab->app).image != nullptr;
    }
    return drawn;
}

TEST(an_idle_studio_draws_nothing_but_for_each_beat_of_water_in_view) {
    Tab tab = edit_starter("Explore", "Island");
    ivec2s inland = studio_locate(&tab, iv2(32, 32));
    for (int i = 0; i < 7; i++)
        app_wheel(tab.app, (Wheel){inland, v2(0, -100), MODIFIER_COMMAND});
    check_int(count_frames_drawn(&tab), 0);
    studio_press(&tab, "Sea");
    studio_stroke(&tab, iv2(32, 32));
    check_int(count_frames_drawn(&tab), 10);
    studio_press(&tab, "Animate");
    check_int(count_frames_drawn(&tab), 0);
    edit_end(&tab);
}

static void type_key(Tab *tab, const char *code, const char *key, unsigned modifiers) {
    app_key(tab->app, (Key){code, key, true, false, modifiers});
}

TEST(shortcuts_go_by_the_letter_on_any_layout) {
    Tab tab = edit_sample((Sample){SQUARES});
    studio_stroke(&tab, iv2(2, 5));
    type_key(&tab, "KeyZ", "w", MODIFIER_COMMAND);
    check_status(&tab, "steps", 1);
    type_key(&tab, "KeyW", "z", MODIFIER_COMMAND);
    check_status(&tab, "steps", 0);
    type_key(&tab, "KeyZ", "Я", MODIFIER_COMMAND | MODIFIER_SHIFT);
    check_status(&tab, "steps", 1);
    type_key(&tab, "KeyD", "e", 0);
    assert_string_equal(status_text(tab.app, "tool"), "Eraser");
    type_key(&tab, "Digit9", "]", MODIFIER_COMMAND | MODIFIER_ALT);
    type_key(&tab, "KeyN", "b", 0);
    studio_stroke(&tab, iv2(6, 6));
    assert_true(tile_on(&tab, "High", 5, 5));
    edit_end(&tab);
}

TEST(two_fingers_pan_and_pinch_and_paint_nothing) {
    Tab tab = edit_sample((Sample){SQUARES});
    const View *view = &studio_of(&tab)->view;
    double zoom = view_zoom(view);
    ivec2s at = studio_locate(&tab, iv2(4, 6));
    finger(tab.app, POINTER_DOWN, 1, at);
    finger(tab.app, POINTER_DOWN, 2, iv2(at.x + 80, at.y));
    for (int i = 1; i <= 40; i++)
        finger(tab.app, POINTER_MOVE, 1 + i % 2, iv2(at.x + i % 2 * 80, at.y - (i + 1) / 2 * 2));
    check_int(studio_locate(&tab, iv2(4, 6)).y, at.y - 40);
    check_near(view_zoom(view), zoom, 0);
    finger(tab.app, POINTER_MOVE, 2, iv2(at.x + 160, at.y - 40));
    check_near(view_zoom(view), 2 * zoom, 0);
    finger(tab.app, POINTER_UP, 2, iv2(at.x + 160, at.y - 40));
    finger(tab.app, POINTER_MOVE, 1, at);
    finger(tab.app, POINTER_UP, 1, at);
    check_int(count_tiles(&tab, "High"), 0);
    check_status(&tab, "steps", 0);
    finger(tab.app, POINTER_DOWN, 3, at);
    finger(tab.app, POINTER_UP, 3, at);
    check_status(&tab, "steps", 1);
    edit_end(&tab);
}

TEST(a_button_pressed_by_the_keyboard_ends_the_stroke_first) {
    Tab tab = edit_sample((Sample){SQUARES, "<layer name='High'>@</layer>"});
    const Gui *gui = &studio_of(&tab)->gui;
    studio_chord(&tab, "F");
    studio_mouse(&tab, POINTER_DOWN, studio_locate(&tab, iv2(2, 5)));
    while (!gui_focused(gui) || !deed_is(gui_focused(gui)->deed, order_named("Delete layer")->deed))
        studio_chord(&tab, "Shift+Tab");
    studio_chord(&tab, "Enter");
    studio_mouse(&tab, POINTER_UP, studio_locate(&tab, iv2(2, 5)));
    check_int(studio_map(studio_of(&tab))->layer_count, 0);
    edit_end(&tab);
}

RUN_TESTS(CASE(the_minimap_is_red_for_an_object_and_else_the_shapes_colour_and_else_the_terrains),
          CASE(an_edit_redraws_only_its_own_pixels_of_the_minimap),
          CASE(zooming_keeps_the_point_under_the_pointer_and_opens_no_seams),
          CASE(an_idle_studio_draws_nothing_but_for_each_beat_of_water_in_view),
          CASE(shortcuts_go_by_the_letter_on_any_layout),
          CASE(two_fingers_pan_and_pinch_and_paint_nothing),
          CASE(a_button_pressed_by_the_keyboard_ends_the_stroke_first))
