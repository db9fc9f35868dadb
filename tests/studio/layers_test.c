// Layers, and what changes them all: resizing and moving.
#include "map/grid.h"
#include "support/placing.h"

TEST(layers_are_added_renamed_moved_through_groups_and_deleted) {
    Tab tab = edit_sample((Sample){
        SQUARES, "<group name='G'><layer name='In'>@</layer></group><layer name='Out'>@</layer>"});
    studio_press(&tab, "New object layer");
    studio_chord(&tab, "F2");
    studio_type(&tab, "Mine");
    static const int places[] = {1, 1, 0, 0, 0};
    for (int i = 0; i < COUNT(places); i++) {
        studio_chord(&tab, "Ctrl+Shift+ArrowDown");
        const Layer *layer = studio_layer(&tab, "Mine");
        check_int(layer - map_of(&tab)->layers, places[i]);
        check_int(node_is(document_group_of(&studio_of(&tab)->document, layer->node), "group"),
                  i == 1 || i == 2);
    }
    studio_press(&tab, "Delete layer");
    check_int(map_of(&tab)->layer_count, 2);
    check_status(&tab, "steps", 7);
    edit_end(&tab);
}

TEST(nothing_changes_what_is_on_a_locked_or_hidden_layer) {
    Tab tab = edit_starter("Platformer", "Hills");
    studio_press(&tab, "New object layer");
    studio_press(&tab, "Lock Actors");
    studio_press(&tab, "Lock Ground");
    studio_press(&tab, "Hide Plants");
    uint32_t before = edit_hash(&tab);
    place(&tab, "Start", iv2(9, 18), iv2(9, 18));
    assert_true(tab_has_said(&tab, "on a locked layer"));
    studio_chord(&tab, "S");
    studio_stroke(&tab, iv2(3, 18), iv2(9, 18));
    static const char *const tools[] = {"B",      "E",      "L", "P",      "F",
                                        "Ctrl+A", "Delete", "X", "Shift+F"};
    for (int i = 0; i < 2 * COUNT(tools); i++) {
        studio_press(&tab, i % 2 ? "Plants" : "Ground");
        studio_chord(&tab, tools[i / 2]);
        studio_stroke(&tab, iv2(9, 20), iv2(12, 15));
    }
    check_int(edit_hash(&tab), before);
    edit_end(&tab);
}

TEST(after_placing_an_object_the_tools_go_back_to_the_layer_that_was_being_painted) {
    Tab tab = edit_starter("Platformer", "Hills");
    place(&tab, "Coin", iv2(9, 15), iv2(9, 15));
    studio_chord(&tab, "B");
    studio_stroke(&tab, iv2(9, 12));
    assert_true(tile_on(&tab, "Ground", 9, 12));
    place(&tab, "Coin", iv2(10, 15), iv2(10, 15));
    studio_chord(&tab, "R");
    studio_stroke(&tab, iv2(9, 12));
    studio_chord(&tab, "Ctrl+C");
    studio_chord(&tab, "Ctrl+V");
    studio_stroke(&tab, iv2(14, 12));
    assert_true(tile_on(&tab, "Ground", 14, 12));
    edit_end(&tab);
}

static void check_resize(Tab *tab, const char *anchor, ivec2s cell) {
    const Map *map = map_of(tab);
    Point before = grid_centre(&map->grid, iv2(4, 6));
    studio_press(tab, "Resize the map");
    set_detail(tab, "Width", "16");
    set_detail(tab, "Height", "6");
    studio_press(tab, anchor);
    studio_chord(tab, "Enter");
    check_int(map->area.width * 100 + map->area.height, 1606);
    check_int(count_tiles(tab, "High"), cell.y < 6);
    check_int(tile_on(tab, "High", cell.x, cell.y), cell.y < 6 ? PLANT : 0);
    Point after = grid_centre(&map->grid, cell);
    check_near(newest(tab)->box.min.x, after.x, 0);
    check_near(newest(tab)->box.min.y, after.y, 0);
    check_near(map->layers->offset.x, after.x - before.x, 0);
    check_near(map->layers->offset.y, after.y - before.y, 0);
    studio_chord(tab, "Ctrl+Z");
}

TEST(resizing_keeps_tiles_objects_and_images_together_at_each_anchor) {
    static const char *const kinds[] = {SQUARES, AS_ISOMETRIC, AS_STAGGERED, AS_HEXAGONAL};
    static const char *const anchors[] = {"Top left",    "Top",    "Top right",
                                          "Left",        "Middle", "Right",
                                          "Bottom left", "Bottom", "Bottom right"};
    for (int kind = 0; kind < COUNT(kinds); kind++) {
        Tab tab = edit_sample(
            (Sample){kinds[kind], "<imagelayer/><layer name='High'>@</layer><objectgroup/>"});
        take_tile(&tab, PLANT);
        studio_stroke(&tab, iv2(4, 6));
        place(&tab, "Point", iv2(4, 6), iv2(4, 6));
        for (int i = 0; i < COUNT(anchors); i++)
            check_resize(&tab, anchors[i], iv2(4 + i % 3 * 2, 6 - i / 3 * 2));
        edit_end(&tab);
    }
}

TEST(moving_all_layers_carries_objects_and_leaves_the_ground_whole) {
    Tab tab = edit_starter("Explore", "Island");
    Tile grass = tile_on(&tab, "Base", 31, 29);
    studio_press(&tab, "Objects");
    studio_press(&tab, "Find");
    studio_stroke(&tab, iv2(31, 29));
    studio_chord(&tab, "R");
    studio_chord(&tab, "A");
    studio_stroke(&tab, iv2(30, 28), iv2(32, 30));
    studio_stroke(&tab, iv2(31, 29), iv2(31, 35));
    check_int(tile_on(&tab, "Base", 31, 29), grass);
    check_near(first_of(&tab, "find")->box.min.y, 35 * 32, 0);
    edit_end(&tab);
}

RUN_TESTS(CASE(layers_are_added_renamed_moved_through_groups_and_deleted),
          CASE(nothing_changes_what_is_on_a_locked_or_hidden_layer),
          CASE(after_placing_an_object_the_tools_go_back_to_the_layer_that_was_being_painted),
          CASE(resizing_keeps_tiles_objects_and_images_together_at_each_anchor),
          CASE(moving_all_layers_carries_objects_and_leaves_the_ground_whole))
