// The platformer's layers, camera and signs, as they are seen.
#include "support/check.h"
#include "support/playing.h"
#include "support/sketch.h"

static const char plain[] = "................................................\n"
                            "S...............................................\n"
                            "################################################\n";

static bool differs_in(const Image *a, const Image *b, Rect area) {
    Image first = image_crop(a, area);
    Image second = image_crop(b, area);
    bool differs = !same_picture(&first, &second);
    image_free(&first);
    image_free(&second);
    return differs;
}

static Rect hero_on_screen(const Run *run) {
    return rect_move(body_pixels(hero_of(run)->body), -(int)figure(run, "cam_x"),
                     -(int)figure(run, "cam_y"));
}

static bool hero_shows(Sketch sketch) {
    Run run = sketch_play(sketch);
    run.effects = (Effects){};
    Rect place = hero_on_screen(&run);
    Image there = photograph(&run, 1);
    hero_of(&run)->body.position.x += 60;
    Image gone = photograph(&run, 1);
    bool shows = differs_in(&there, &gone, place);
    image_free(&there);
    image_free(&gone);
    run_free(&run);
    return shows;
}

TEST(layers_after_the_start_cover_the_hero_and_those_before_it_do_not) {
    const char *sky = "<imagelayer><image source='meadow_sky.png'/></imagelayer>";
    assert_true(hero_shows((Sketch){plain, .behind = sky}));
    assert_false(hero_shows((Sketch){plain, .in_front = sky}));
}

// Where on the screen the layer that is tinted black begins.
static int shadow_edge(const Run *run) {
    Image picture = photograph(run, 1);
    int x = 0;
    while (x < picture.width && *image_at(&picture, x, 70) != RGB(0))
        x++;
    image_free(&picture);
    assert_in_range(x, 1, run->setup.view.x - 1);
    return x;
}

TEST(a_layer_scrolls_at_its_parallax_behind_or_in_front) {
    static const double rates[] = {0, 0.25, 1, 1.5};
    for (int i = 0; i < 2 * COUNT(rates); i++) {
        Buffer layer = {};
        buffer_print(&layer,
                     "<imagelayer tintcolor='#000000' offsetx='%g' offsety='-40' parallaxx='%g'>"
                     "<image source='meadow_sky.png'/></imagelayer>",
                     60 + 200 * rates[i / 2], rates[i / 2]);
        Run run = sketch_play((Sketch){plain, .behind = i % 2 ? layer.bytes : nullptr,
                                       .in_front = i % 2 ? nullptr : layer.bytes});
        int before = shadow_edge(&run);
        hold_for(&run, BUTTON_RIGHT, 120);
        assert_true(figure(&run, "cam_x") > 80);
        check_near(before - shadow_edge(&run), rates[i / 2] * figure(&run, "cam_x"), 1);
        run_free(&run);
        buffer_free(&layer);
    }
}

TEST(the_camera_looks_the_way_that_the_hero_runs) {
    Run run = sketch_play((Sketch){plain});
    int middle = run.setup.view.x / 2;
    hold_for(&run, BUTTON_RIGHT, 240);
    assert_true(rect_centre(hero_on_screen(&run)).x < middle - 32);
    int steady = hero_on_screen(&run).x;
    for (int tick = 0; tick < 20; tick++) {
        hold_for(&run, BUTTON_RIGHT, 1);
        check_int(hero_on_screen(&run).x, steady);
    }
    hold_for(&run, BUTTON_LEFT, 160);
    assert_true(rect_centre(hero_on_screen(&run)).x > middle + 32);
    run_free(&run);
}

TEST(the_camera_holds_still_through_a_jump_and_follows_to_new_ground) {
    Run run = sketch_play((Sketch){".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"
                                   "-\n.\nS\n#\n#\n#\n#\n#\n#\n#\n#\n"});
    double height = figure(&run, "cam_y");
    for (int tick = 0; !count_events(&run, EVENT_LAND) || !tick; tick++) {
        check_near(figure(&run, "cam_y"), height, 0);
        hold_for(&run, BUTTON_A, 1);
    }
    hold_for(&run, 0, 90);
    check_near(figure(&run, "cam_y"), height - 48, 0);
    run_free(&run);
}

static bool shows_a_sign(const Run *run) {
    Image picture = photograph(run, 1);
    int plate = count_pixels(&picture, (Rect){60, 24, 200, 16}, COLOUR_NIGHT);
    image_free(&picture);
    return plate > 100;
}

TEST(a_sign_speaks_while_the_hero_is_at_it_and_for_two_seconds_more) {
    Run run =
        sketch_play((Sketch){plain, .objects = "<object type='sign' x='120' y='32'>" PROPERTIES(
                                        PROPERTY("text", "Mind the gap")) "</object>"});
    const struct {
        int x, ticks;
        bool speaks;
    } steps[] = {{80, 1, false},   {120, 1, true},   {120, 600, true},
                 {200, 110, true}, {200, 10, false}, {120, 1, true}};
    for (int i = 0; i < COUNT(steps); i++) {
        put_feet(&run, (float)steps[i].x, 32);
        hold_for(&run, 0, steps[i].ticks);
        check_int(shows_a_sign(&run), steps[i].speaks);
    }
    run_free(&run);
}

TEST(every_cell_size_fills_the_view_with_the_overlay_on_or_off) {
    static const int cells[] = {4, 8, 16, 18, 70, 256};
    for (int i = 0; i < COUNT(cells); i++) {
        Run run = sketch_play((Sketch){"..x.V....\n"
                                       "S.oJC.BUG\n"
                                       "###-#####\n",
                                       .cell = cells[i]});
        assert_in_range(run.setup.view.y, 160, 360);
        Image usual = photograph(&run, 0.5F);
        run.debugs = true;
        Image debugged = photograph(&run, 0.5F);
        check_int(count_pixels(&usual, (Rect){0, 0, usual.width, usual.height}, 0), 0);
        assert_false(same_picture(&usual, &debugged));
        image_free(&usual);
        image_free(&debugged);
        run_free(&run);
    }
}

TEST(the_camera_looks_down_in_a_long_fall) {
    Buffer rows = {};
    buffer_add_text(&rows, "S.\n");
    for (int i = 0; i < 60; i++)
        buffer_add_text(&rows, "..\n");
    Run run = sketch_play((Sketch){rows.bytes});
    hold_for(&run, BUTTON_B, 40);
    double seen_below = figure(&run, "cam_y") + run.setup.view.y - feet_of(&run).y;
    assert_in_range((int)seen_below, 6 * 16, 8 * 16);
    run_free(&run);
    buffer_free(&rows);
}

RUN_TESTS(CASE(layers_after_the_start_cover_the_hero_and_those_before_it_do_not),
          CASE(a_layer_scrolls_at_its_parallax_behind_or_in_front),
          CASE(the_camera_looks_the_way_that_the_hero_runs),
          CASE(the_camera_holds_still_through_a_jump_and_follows_to_new_ground),
          CASE(a_sign_speaks_while_the_hero_is_at_it_and_for_two_seconds_more),
          CASE(every_cell_size_fills_the_view_with_the_overlay_on_or_off),
          CASE(the_camera_looks_down_in_a_long_fall))
