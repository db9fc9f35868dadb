// Each tool that works on cells.
#include "map/grid.h"
#include "map/terrain.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/maps.h"

#define EARTH                                                                                \
    "<layer name='High'><properties><property name='autotile' value='Earth'/></properties>@" \
    "</layer>"

static const char *const orientations[] = {SQUARES, AS_ISOMETRIC, AS_STAGGERED, AS_HEXAGONAL,
                                           AS_STAGGERED "staggeraxis='x' staggerindex='even'"};

static Tab with_tile(const char *attributes, Tile tile) {
    Tab tab = edit_sample((Sample){attributes});
    take_tile(&tab, tile);
    return tab;
}

static void use(Tab *tab, const char *tool, ivec2s from, ivec2s to) {
    studio_chord(tab, tool);
    studio_stroke(tab, from, to);
}

// Cells that share a side are nearer than any that share only a corner.
static bool share_a_side(const Grid *grid, ivec2s a, ivec2s b) {
    double across = fabs(grid_centre(grid, a).x - grid_centre(grid, b).x) / grid->cell.x;
    double down = fabs(grid_centre(grid, a).y - grid_centre(grid, b).y) / grid->cell.y;
    if (grid->orientation == ORTHOGONAL) return across + down == 1;
    return grid->orientation == HEXAGONAL ? across < 1 && down <= 1 : across == 0.5 && down == 0.5;
}

static int count_joined(const Tab *tab, ivec2s from, bool *is_counted) {
    int count = 0;
    for (int i = 0; i < SAMPLE_WIDTH * SAMPLE_HEIGHT; i++) {
        ivec2s cell = iv2(i % SAMPLE_WIDTH, i / SAMPLE_WIDTH);
        if (is_counted[i] || !tile_on(tab, "High", cell.x, cell.y) ||
            !share_a_side(&studio_map(studio_of(tab))->grid, from, cell))
            continue;
        is_counted[i] = true;
        count += 1 + count_joined(tab, cell, is_counted);
    }
    return count;
}

TEST(a_fast_stroke_leaves_no_gaps_on_any_orientation_and_is_one_step) {
    for (int i = 0; i < COUNT(orientations); i++) {
        Tab tab = with_tile(orientations[i], PLANT);
        for (int end = 0; end < 20; end++) {
            ivec2s to = end < 10 ? iv2(10, 1 + end % 8) : iv2(end - 9, 8);
            studio_stroke(&tab, iv2(2, 2), to);
            check_status(&tab, "steps", 1);
            check_int(tile_on(&tab, "High", 2, 2), PLANT);
            check_int(tile_on(&tab, "High", to.x, to.y), PLANT);
            check_int(count_joined(&tab, to, (bool[SAMPLE_WIDTH * SAMPLE_HEIGHT]){}),
                      count_tiles(&tab, "High"));
            assert_in_range(count_tiles(&tab, "High"), 4, 20);
            studio_chord(&tab, "Ctrl+Z");
        }
        edit_end(&tab);
    }
}

TEST(the_line_rectangle_eraser_fill_and_picker_change_the_cells_that_they_should) {
    Tab tab = with_tile(SQUARES, PLANT);
    studio_chord(&tab, "L");
    studio_stroke(&tab, iv2(0, 0), iv2(0, 9), iv2(4, 4));
    check_int(count_tiles(&tab, "High"), 5);
    check_int(tile_on(&tab, "High", 3, 3), PLANT);
    use(&tab, "P", iv2(10, 9), iv2(6, 5));
    check_int(count_tiles(&tab, "High"), 5 + 25);
    studio_chord(&tab, "]");
    use(&tab, "E", iv2(8, 7), iv2(9, 7));
    check_int(count_tiles(&tab, "High"), 5 + 25 - 6);
    take_tile(&tab, SPIKES);
    use(&tab, "F", iv2(8, 7), iv2(8, 7));
    check_int(count_tiles(&tab, "High"), 5 + 25);
    check_int(tile_on(&tab, "High", 7, 6), SPIKES);
    use(&tab, "I", iv2(1, 1), iv2(1, 1));
    assert_string_equal(status_text(tab.app, "tool"), "Flood fill");
    studio_stroke(&tab, iv2(0, 9));
    check_int(count_tiles(&tab, "High"), 120);
    check_int(tile_on(&tab, "High", 11, 0), PLANT);
    check_int(count_tiles(&tab, "Low"), 0);
    check_status(&tab, "steps", 5);
    edit_end(&tab);
}

TEST(a_fill_stops_at_a_stroke_on_any_orientation) {
    for (int i = 0; i < COUNT(orientations); i++) {
        Tab tab = with_tile(orientations[i], PLANT);
        studio_stroke(&tab, iv2(2, 2), iv2(8, 2), iv2(8, 8), iv2(2, 8), iv2(2, 2));
        use(&tab, "F", iv2(5, 5), iv2(5, 5));
        check_int(tile_on(&tab, "High", 6, 5), PLANT);
        check_int(tile_on(&tab, "High", 0, 0), 0);
        edit_end(&tab);
    }
}

TEST(a_stamp_is_laid_side_by_side_with_itself) {
    Tab tab = edit_sample((Sample){SQUARES});
    take_tiles(&tab, 1, 6);
    studio_stroke(&tab, iv2(3, 5), iv2(6, 5));
    check_int(count_tiles(&tab, "High"), 12);
    for (int i = 0; i < 12; i++)
        check_int(tile_on(&tab, "High", 2 + i / 2, 4 + i % 2), 1 + i / 2 % 2 + i % 2 * 4);
    edit_end(&tab);
}

TEST(fill_view_sets_every_cell_that_shows_and_leaves_the_far_ones) {
    for (int i = 0; i < COUNT(orientations); i++) {
        Tab tab = with_tile(orientations[i], PLANT);
        const View *view = &studio_of(&tab)->view;
        for (int level = 0; level < 3; level++)
            studio_press(&tab, "Zoom in");
        studio_chord(&tab, "Shift+F");
        for (int y = 0; y < view->area.height; y += 3)
            for (int x = 0; x < view->area.width; x += 3) {
                Point pixel = view_to_map(view, iv2(view->area.x + x, view->area.y + y));
                ivec2s cell = grid_cell_under(&studio_map(studio_of(&tab))->grid, pixel);
                if (rect_contains((Rect){0, 0, SAMPLE_WIDTH, SAMPLE_HEIGHT}, cell))
                    check_int(tile_on(&tab, "High", cell.x, cell.y), PLANT);
            }
        assert_in_range(count_tiles(&tab, "High"), 9, 100);
        edit_end(&tab);
    }
}

// Clockwise from the top, as the tileset's file gives them.
static void read_colours(const Tab *tab, const char *layer, int x, int y, uint8_t colours[8]) {
    const Node *tileset = studio_map(studio_of(tab))->tilesets[0]->node;
    EACH_CHILD (entry, node_child(node_child(tileset, "wangsets"), "wangset"), "wangtile") {
        if (strtoul(node_get(entry, "tileid"), nullptr, 10) + 1 != tile_on(tab, layer, x, y))
            continue;
        terrain_read_wang_id(node_get(entry, "wangid"), colours);
        return;
    }
    fail_msg("cell (%d, %d) is not of the set", x, y);
}

// 1 is up, 2 right, 4 down and 8 left.
static int earth_at(const Tab *tab, int x, int y) {
    uint8_t colours[8] = {};
    read_colours(tab, "High", x, y, colours);
    return colours[0] + 2 * colours[2] + 4 * colours[4] + 8 * colours[6];
}

TEST(walls_join_as_they_are_painted_erased_and_resized_and_painting_them_again_is_no_step) {
    Tab tab = edit_sample((Sample){SQUARES, EARTH});
    studio_stroke(&tab, iv2(8, 5), iv2(11, 5));
    studio_stroke(&tab, iv2(9, 5), iv2(9, 6));
    studio_stroke(&tab, iv2(8, 5), iv2(11, 5));
    check_status(&tab, "steps", 2);
    check_int(earth_at(&tab, 8, 5), 2);
    check_int(earth_at(&tab, 9, 5), 2 + 4 + 8);
    check_int(earth_at(&tab, 11, 5), 2 + 8);
    use(&tab, "E", iv2(8, 5), iv2(8, 5));
    check_int(earth_at(&tab, 9, 5), 2 + 4);
    studio_press(&tab, "Resize the map");
    set_detail(&tab, "Width", "14");
    studio_press(&tab, "Resize");
    check_int(earth_at(&tab, 11, 5), 8);
    edit_end(&tab);
}

TEST(a_wall_of_an_infinite_map_does_not_join_the_edge_of_its_chunk) {
    Tab tab = edit_sample((Sample){
        SQUARES "infinite='1'",
        "<layer name='High'><properties><property name='autotile' value='Earth'/></properties>"
        "<data encoding='csv'><chunk x='0' y='5' width='3' height='1'>1,1,1</chunk></data></layer>"});
    studio_chord(&tab, "E");
    studio_stroke(&tab, iv2(2, 5));
    check_int(earth_at(&tab, 1, 5), 8);
    edit_end(&tab);
}

TEST(a_wang_set_that_no_layer_lists_any_more_has_its_own_brush_again) {
    Tab tab = edit_sample((Sample){SQUARES, EARTH});
    studio_press(&tab, "Details");
    studio_press(&tab, "Layer");
    studio_press(&tab, "Remove autotile");
    studio_press(&tab, "Tiles");
    studio_chord(&tab, "T");
    studio_stroke(&tab, iv2(4, 5));
    check_int(earth_at(&tab, 4, 5), 15);
    edit_end(&tab);
}

static void check_corners(const Tab *tab) {
    for (int i = 0; i < 19 * 20; i++) {
        uint8_t left[8] = {};
        uint8_t right[8] = {};
        uint8_t upper[8] = {};
        uint8_t lower[8] = {};
        read_colours(tab, "Ground", i % 19, i / 19, left);
        read_colours(tab, "Ground", i % 19 + 1, i / 19, right);
        read_colours(tab, "Ground", i / 19, i % 19, upper);
        read_colours(tab, "Ground", i / 19, i % 19 + 1, lower);
        assert_true(left[1] == right[7] && left[3] == right[5]);
        assert_true(upper[3] == lower[1] && upper[5] == lower[7]);
    }
}

TEST(the_forests_terrains_leave_no_mismatched_corner_and_a_fill_takes_in_every_variant) {
    static const char *const names[] = {"Grass", "Path", "Glade", "Water"};
    static const char *const tools[] = {"B", "L", "P", "F"};
    Tab tab = edit_starter("Mushroom Forest", "Wood");
    uint8_t colours[8] = {};
    studio_press(&tab, "Glade");
    use(&tab, "F", iv2(9, 9), iv2(9, 9));
    for (int i = 0; i < 400; i++) {
        read_colours(&tab, "Ground", i % 20, i / 20, colours);
        check_int(colours[1], 3);
    }
    Random random = random_from_seed(1);
    for (int i = 0; i < PLAIN_OR_SANITIZED(120, 24); i++) {
        int cell = random_int(&random, 0, 12 * 12 - 1);
        int colour = random_int(&random, 0, 3);
        ivec2s from = iv2(8 + cell % 12, 8 + cell / 12);
        studio_press(&tab, names[colour]);
        use(&tab, tools[i % 4], from, i % 4 == 3 ? from : iv2(from.x - i % 7, from.y - i % 5));
        read_colours(&tab, "Ground", from.x, from.y, colours);
        check_int(colours[5], colour + 1);
        check_corners(&tab);
    }
    edit_end(&tab);
}

TEST(the_base_terrain_never_has_a_hole) {
    Tab tab = edit_starter("Explore", "Island");
    Tile grass = tile_on(&tab, "Base", 32, 32);
    studio_press(&tab, "Road");
    assert_string_equal(status_text(tab.app, "layer"), "Shapes");
    studio_press(&tab, "Base");
    studio_stroke(&tab, iv2(32, 32));
    check_int(tile_on(&tab, "Base", 32, 32), grass);
    assert_true(tab_has_said(&tab, "would leave a hole"));
    use(&tab, "E", iv2(32, 32), iv2(32, 32));
    check_int(tile_on(&tab, "Base", 32, 32), 1);
    use(&tab, "R", iv2(20, 30), iv2(25, 35));
    studio_stroke(&tab, iv2(22, 32), iv2(40, 40));
    studio_chord(&tab, "Ctrl+X");
    studio_press(&tab, "Resize the map");
    set_detail(&tab, "Height", "70");
    studio_press(&tab, "Resize");
    check_int(count_tiles(&tab, "Base"), 64 * 70);
    edit_end(&tab);
}

TEST(a_selection_is_moved_copied_cut_and_pasted) {
    Tab tab = with_tile(SQUARES, PLANT);
    studio_stroke(&tab, iv2(1, 4), iv2(3, 4));
    use(&tab, "R", iv2(1, 4), iv2(3, 5));
    studio_stroke(&tab, iv2(2, 4), iv2(9, 9), iv2(3, 6));
    check_int(count_tiles(&tab, "High"), 3);
    check_int(tile_on(&tab, "High", 4, 6), PLANT);
    studio_chord(&tab, "Ctrl+X");
    check_int(count_tiles(&tab, "High"), 0);
    studio_chord(&tab, "Ctrl+V");
    studio_stroke(&tab, iv2(8, 8));
    check_int(count_tiles(&tab, "High"), 3);
    check_int(tile_on(&tab, "High", 7, 7), PLANT);
    check_status(&tab, "steps", 4);
    studio_chord(&tab, "Ctrl+A");
    studio_chord(&tab, "Delete");
    check_int(count_tiles(&tab, "High"), 0);
    edit_end(&tab);
}

TEST(a_copy_of_all_layers_goes_back_to_its_layers_though_they_have_moved) {
    Tab tab = with_tile(SQUARES, PLANT);
    studio_stroke(&tab, iv2(1, 4));
    studio_chord(&tab, "A");
    use(&tab, "R", iv2(1, 4), iv2(1, 4));
    studio_chord(&tab, "Ctrl+C");
    studio_press(&tab, "Lower layer");
    studio_chord(&tab, "Ctrl+V");
    studio_stroke(&tab, iv2(8, 8));
    check_int(tile_on(&tab, "High", 8, 8), PLANT);
    check_int(count_tiles(&tab, "Low"), 0);
    edit_end(&tab);
}

static void check_turn(Tab *tab, const char *chord, Rect part, ivec2s across, ivec2s down) {
    const Map *map = studio_map(studio_of(tab));
    Image before = picture_of(map, (MapLook){}, part);
    studio_chord(tab, chord);
    Image after = picture_of(map, (MapLook){}, part);
    ivec2s start = iv2(across.x + down.x < 0 ? part.width - 1 : 0,
                       across.y + down.y < 0 ? part.height - 1 : 0);
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            check_int(*image_at(&after, start.x + x * across.x + y * down.x,
                                start.y + x * across.y + y * down.y),
                      *image_at(&before, x, y));
    image_free(&before);
    image_free(&after);
}

TEST(flips_and_turns_of_a_selection_are_those_of_its_picture) {
    Tab tab = edit_sample((Sample){SQUARES});
    take_tiles(&tab, SLOPE_UP, GENTLE_UP + 2);
    studio_stroke(&tab, iv2(3, 5));
    use(&tab, "R", iv2(2, 4), iv2(4, 6));
    const Rect part = {32, 64, 48, 48};
    for (int i = 0; i < 3; i++) {
        check_turn(&tab, "Z", part, iv2(0, 1), iv2(-1, 0));
        check_turn(&tab, "X", part, iv2(-1, 0), iv2(0, 1));
        check_turn(&tab, "Shift+Z", part, iv2(0, -1), iv2(1, 0));
        check_turn(&tab, "Y", part, iv2(1, 0), iv2(0, -1));
        check_turn(&tab, "Z", part, iv2(0, 1), iv2(-1, 0));
    }
    check_int(count_tiles(&tab, "High"), 6);
    edit_end(&tab);
}

TEST(history_is_over_a_thousand_steps_deep) {
    Tab tab = with_tile(SQUARES, PLANT);
    uint32_t first = edit_hash(&tab);
    for (int i = 0; i < 1100; i++)
        use(&tab, i / 60 % 2 ? "E" : "B", iv2(i % 12, 5 + i / 12 % 5), iv2(i % 12, 5 + i / 12 % 5));
    check_status(&tab, "steps", 1100);
    for (int i = 0; i < 2200; i++) {
        studio_chord(&tab, i < 1100 ? "Ctrl+Z" : "Ctrl+Shift+Z");
        if (i == 1099) check_int(edit_hash(&tab), first);
    }
    check_int(count_tiles(&tab, "High"), 20);
    edit_end(&tab);
}

RUN_TESTS(
    CASE(a_fast_stroke_leaves_no_gaps_on_any_orientation_and_is_one_step),
    CASE(the_line_rectangle_eraser_fill_and_picker_change_the_cells_that_they_should),
    CASE(a_fill_stops_at_a_stroke_on_any_orientation),
    CASE(a_stamp_is_laid_side_by_side_with_itself),
    CASE(fill_view_sets_every_cell_that_shows_and_leaves_the_far_ones),
    CASE(walls_join_as_they_are_painted_erased_and_resized_and_painting_them_again_is_no_step),
    CASE(a_wall_of_an_infinite_map_does_not_join_the_edge_of_its_chunk),
    CASE(a_wang_set_that_no_layer_lists_any_more_has_its_own_brush_again),
    CASE(the_forests_terrains_leave_no_mismatched_corner_and_a_fill_takes_in_every_variant),
    CASE(the_base_terrain_never_has_a_hole), CASE(a_selection_is_moved_copied_cut_and_pasted),
    CASE(a_copy_of_all_layers_goes_back_to_its_layers_though_they_have_moved),
    CASE(flips_and_turns_of_a_selection_are_those_of_its_picture),
    CASE(history_is_over_a_thousand_steps_deep))
