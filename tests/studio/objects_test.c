// Placing, selecting and changing objects, and their details.
#include "map/fields.h"
#include "support/placing.h"

static void drag_pixels(Tab *tab, Point from, Point to) {
    const View *view = &studio_of(tab)->view;
    studio_mouse(tab, POINTER_DOWN, view_to_screen(view, from));
    studio_mouse(tab, POINTER_UP, view_to_screen(view, to));
}

TEST(an_object_is_placed_moved_sized_duplicated_and_deleted) {
    Tab tab = edit_sample((Sample){SQUARES});
    place(&tab, "Box", iv2(1, 4), iv2(3, 5));
    check_text(&tab, "id=\"1\" x=\"16\" y=\"64\" width=\"48\" height=\"32\"");
    studio_chord(&tab, "S");
    studio_stroke(&tab, iv2(2, 4), iv2(4, 5));
    drag_pixels(&tab, (Point){95, 111}, (Point){111, 143});
    check_text(&tab, "x=\"48\" y=\"80\" width=\"64\" height=\"64\"");
    studio_mouse(&tab, POINTER_MOVE, iv2(0, 0));
    studio_chord(&tab, "Ctrl+D");
    check_text(&tab, "id=\"2\" x=\"64\" y=\"80\"");
    studio_chord(&tab, "Delete");
    check_int(map_of(&tab)->object_count, 1);
    check_status(&tab, "steps", 5);
    edit_end(&tab);
}

TEST(a_paths_points_are_moved_added_and_dropped) {
    Tab tab = edit_sample((Sample){SQUARES});
    place(&tab, "Path", iv2(1, 4), iv2(5, 4));
    studio_chord(&tab, "S");
    studio_stroke(&tab, iv2(3, 4), iv2(3, 8));
    check_text(&tab, "points=\"0,0 32,64 64,0\"");
    studio_stroke(&tab, iv2(5, 4), iv2(9, 5));
    check_text(&tab, "points=\"0,0 32,64 128,16\"");
    studio_stroke(&tab, iv2(3, 8), iv2(9, 5));
    check_text(&tab, "points=\"0,0 128,16\"");
    edit_end(&tab);
}

TEST(an_object_from_a_template_can_be_sized_by_one_side) {
    Tab tab = edit_sample(
        (Sample){SQUARES, "<objectgroup><object template='box.tx' x='32' y='80'/></objectgroup>"});
    studio_chord(&tab, "S");
    studio_stroke(&tab, iv2(2, 5));
    drag_pixels(&tab, (Point){47, 95}, (Point){79, 95});
    check_near(newest(&tab)->size.x, 48, 0);
    studio_chord(&tab, "Ctrl+Z");
    set_detail(&tab, "height", "20");
    check_near(newest(&tab)->size.y, 20, 0);
    edit_end(&tab);
}

TEST(details_are_checked_spelt_plainly_added_and_removed) {
    Tab tab = edit_sample((Sample){SQUARES});
    place(&tab, "Point", iv2(1, 4), iv2(1, 4));
    studio_press(&tab, "Details");
    set_detail(&tab, "x", "left");
    assert_true(tab_has_said(&tab, "must be a number"));
    set_detail(&tab, "x", "1e20");
    assert_true(tab_has_said(&tab, "That cannot be done"));
    check_status(&tab, "steps", 1);
    set_detail(&tab, "x", "+.50");
    check_text(&tab, "x=\"0.5\"");
    set_detail(&tab, "Add a property", "mood");
    set_detail(&tab, "mood", "<glad>");
    assert_string_equal(property_text(object_property(newest(&tab), "mood")), "<glad>");
    studio_press(&tab, "Remove mood");
    assert_null(node_child(newest(&tab)->node, "properties"));
    studio_press(&tab, "Map");
    set_detail(&tab, "backdrop", "#102030");
    check_int(map_of(&tab)->background, RGB(0x102030));
    edit_end(&tab);
}

static void shift_press(Tab *tab, ivec2s cell) {
    for (int up = 0; up < 2; up++)
        app_point(tab->app, (Pointer){up ? POINTER_UP : POINTER_DOWN, 1, false,
                                      studio_locate(tab, cell), .modifiers = MODIFIER_SHIFT});
}

TEST(several_objects_are_selected_moved_changed_copied_and_deleted_together) {
    Tab tab = edit_sample((Sample){SQUARES});
    for (int x = 1; x < 8; x += 2)
        place(&tab, "Box", iv2(x, 4), iv2(x, 4));
    studio_chord(&tab, "S");
    studio_stroke(&tab, iv2(0, 2), iv2(9, 6), iv2(3, 6));
    shift_press(&tab, iv2(7, 4));
    shift_press(&tab, iv2(1, 4));
    studio_stroke(&tab, iv2(3, 4), iv2(3, 6));
    set_detail(&tab, "name", "Pair");
    const MapObject *objects = map_of(&tab)->objects;
    for (int i = 0; i < 4; i++) {
        check_near(objects[i].position.y, i % 2 ? 96 : 64, 0);
        assert_string_equal(objects[i].name, i % 2 ? "Pair" : "");
    }
    studio_chord(&tab, "Ctrl+X");
    check_int(map_of(&tab)->object_count, 2);
    studio_mouse(&tab, POINTER_MOVE, studio_locate(&tab, iv2(2, 8)));
    studio_chord(&tab, "Ctrl+V");
    check_text(&tab, "id=\"5\" x=\"32\" y=\"128\"");
    check_text(&tab, "id=\"6\" x=\"96\" y=\"128\"");
    studio_stroke(&tab, iv2(2, 8));
    studio_chord(&tab, "Delete");
    check_int(map_of(&tab)->object_count, 3);
    studio_chord(&tab, "Ctrl+A");
    studio_chord(&tab, "Delete");
    check_int(map_of(&tab)->object_count, 0);
    edit_end(&tab);
}

TEST(tab_goes_on_to_the_next_field_and_a_press_that_ends_typing_does_not_paint) {
    Tab tab = edit_sample((Sample){SQUARES});
    take_tile(&tab, 3);
    studio_press(&tab, "Resize the map");
    studio_press(&tab, "Width");
    app_answer(tab.app, "9", ANSWERED_BY_TAB);
    tab_serve(&tab);
    studio_type(&tab, "7");
    studio_press(&tab, "Resize");
    check_int(studio_of(&tab)->document.map.area.width, 9);
    check_int(studio_of(&tab)->document.map.area.height, 7);

    studio_press(&tab, "Rename the map");
    app_answer(tab.app, "Mine", ANSWERED_BY_PRESS);
    for (int presses = 0; presses < 2; presses++) {
        studio_stroke(&tab, iv2(2, 5));
        check_int(count_tiles(&tab, "Low") + count_tiles(&tab, "High"), presses);
    }
    edit_end(&tab);
}

RUN_TESTS(CASE(an_object_is_placed_moved_sized_duplicated_and_deleted),
          CASE(a_paths_points_are_moved_added_and_dropped),
          CASE(an_object_from_a_template_can_be_sized_by_one_side),
          CASE(details_are_checked_spelt_plainly_added_and_removed),
          CASE(several_objects_are_selected_moved_changed_copied_and_deleted_together),
          CASE(tab_goes_on_to_the_next_field_and_a_press_that_ends_typing_does_not_paint))
