// Roofs, trees, fog and the minimap, by their pixels.
#include "explore_sketch.h"

#include "games/explore/scene.h"

// This is as large as the view, so that each cell has a fixed place in it.
#define FIELD(middle_rows) \
    "T............\n.............\n.............\n" middle_rows ".............\n.............\n"
#define ROADS "=============\n"

static const char street[] = FIELD("..HHH..HHH...\n"
                                   "..H_H..H_H...\n"
                                   "..#D#..#D#...\n"
                                   "...S.........\n"
                                   ".............\n");

static Rect cell_place(int x, int y) {
    return (Rect){x * FIGURE_SIZE, y * FIGURE_SIZE, FIGURE_SIZE, FIGURE_SIZE};
}

// The percentage of a cell that looks as the level does, with only so many of its layers.
static int likeness(const Run *run, int x, int y, int layers) {
    Rect place = cell_place(x, y);
    Image seen = photograph(run, 1);
    Image plain = picture_of(&run->level, (MapLook){.until = run->level.layers + layers}, place);
    int alike = 0;
    for (int i = 0; i < FIGURE_SIZE * FIGURE_SIZE; i++)
        alike += plain.pixels[i] ==
                 *image_at(&seen, place.x + i % FIGURE_SIZE, place.y + i / FIGURE_SIZE);
    image_free(&seen);
    image_free(&plain);
    return alike * 100 / (FIGURE_SIZE * FIGURE_SIZE);
}

enum { BASE = 2, UNROOFED = 3, ALL = 5 }; // the objects are the first layer

TEST(a_roof_fades_from_the_doorway_in_and_others_stay) {
    Run run = island_play((IslandSketch){street, PROPERTY("sight", "12")});
    check_int(likeness(&run, 2, 3, ALL), 100);
    hold_for(&run, BUTTON_UP, LIFT_TICKS / 2);
    assert_true(likeness(&run, 2, 3, ALL) < 20 && likeness(&run, 2, 3, UNROOFED) < 20);
    for (int step = 0; step < 2; step++) {
        hold_for(&run, 0, 60);
        check_cell(&run, 3, 5 - step);
        check_int(likeness(&run, 2, 3, UNROOFED), 100);
        check_int(likeness(&run, 4, 4, UNROOFED), 100);
        check_int(likeness(&run, 8, 4, ALL), 100);
        tap(&run, "U");
    }
    tap(&run, "DDRRUU");
    check_cell(&run, 5, 4);
    check_int(likeness(&run, 4, 3, ALL), 100);
    tap(&run, "DDRRRU");
    check_int(likeness(&run, 7, 3, UNROOFED), 100);
    check_int(likeness(&run, 4, 3, ALL), 100);
    run_free(&run);
}

TEST(a_house_casts_its_shadow_to_the_east_and_only_outside) {
    Run run = island_play((IslandSketch){street, PROPERTY("sight", "12")});
    check_int(likeness(&run, 1, 4, ALL), 100);
    check_int(likeness(&run, 5, 4, ALL), 50);
    check_int(likeness(&run, 5, 5, ALL), 50);
    check_int(likeness(&run, 6, 4, ALL), 100);
    run_free(&run);
}

// How much of the walker's own picture shows in a cell.
static int outline_in(const Run *run, int x, int y) {
    Image picture = photograph(run, 1);
    int count = count_pixels(&picture, rect_move(cell_place(x, y), 0, -4), COLOUR_INK);
    image_free(&picture);
    return count;
}

TEST(a_mountain_rises_into_the_cell_above_and_hides_only_who_is_behind_it) {
    Run run = island_play((IslandSketch){FIELD("..S..........\n"
                                               "....M..M.....\n"
                                               ".............\n"
                                               ".............\n"
                                               ".............\n")});
    tap(&run, "R");
    assert_in_range(likeness(&run, 7, 3, ALL), 60, 90);
    int whole = outline_in(&run, 3, 3);
    tap(&run, "R");
    assert_in_range(outline_in(&run, 4, 3), whole / 2, whole - 5);
    tap(&run, "LDDR");
    check_cell(&run, 4, 5);
    check_int(outline_in(&run, 4, 5), whole);
    run_free(&run);
}

TEST(a_tree_is_seen_through_while_a_thing_is_behind_it) {
    Run run = island_play((IslandSketch){FIELD("...S..c......\n"
                                               "....t.t......\n" ROADS ROADS ROADS)});
    Image picture = photograph(&run, 1);
    Colour leaf = RGB(0x2f8a4a);
    assert_true(count_pixels(&picture, cell_place(4, 3), leaf) > 20);
    check_int(count_pixels(&picture, cell_place(6, 3), leaf), 0);
    image_free(&picture);
    run_free(&run);
}

static Run on_roads(const char *properties) {
    return island_play(
        (IslandSketch){FIELD(ROADS "====S========\n" ROADS ROADS ROADS), properties});
}

static int fog_in(const Run *run, int x, int y) {
    Image picture = photograph(run, 1);
    int count = count_pixels(&picture, cell_place(x, y), CLOUD) +
                count_pixels(&picture, cell_place(x, y), CLOUD_SHADE);
    image_free(&picture);
    return count * 100 / (FIGURE_SIZE * FIGURE_SIZE);
}

TEST(speckled_fog_hides_all_beyond_five_cells) {
    Run run = on_roads(nullptr);
    check_int(likeness(&run, 8, 4, ALL), 100);
    assert_in_range(likeness(&run, 9, 4, ALL), 70, 99);
    assert_in_range(fog_in(&run, 10, 4), 80, 99);
    assert_in_range(fog_in(&run, 11, 4), 95, 99); // the rest are specks
    check_int(likeness(&run, 11, 4, ALL), 0);
    run_free(&run);
}

TEST(terrain_fog_shows_the_base_alone_beyond_sight) {
    Run run = on_roads(PROPERTY("fog", "terrain") PROPERTY("sight", "3"));
    check_int(likeness(&run, 6, 4, ALL), 100);
    assert_in_range(likeness(&run, 7, 4, ALL), 70, 99);
    check_int(likeness(&run, 9, 4, BASE), 100);
    check_int(likeness(&run, 8, 7, BASE), 100);
    assert_true(likeness(&run, 9, 4, ALL) < 80);
    run_free(&run);
}

TEST(fog_clears_by_degrees) {
    Run run = on_roads(nullptr);
    int fog = fog_in(&run, 10, 4);
    for (int tick = 0; tick < 30; tick++) {
        hold_for(&run, BUTTON_RIGHT, 1);
        int now = fog_in(&run, 10, 4);
        check_near(now, fog, 25); // a puff shrinks faster than the walker nears it
        fog = now;
    }
    check_int(fog, 0);
    run_free(&run);
}

static int sand_on_screen(const Run *run, Rect area) {
    Image picture = photograph(run, 1);
    int count = count_pixels(&picture, area, map_kind(&run->level, SAND)->colour);
    image_free(&picture);
    return count;
}

TEST(the_minimap_keeps_what_has_been_seen) {
    Run run = island_play((IslandSketch){"S.......::..T\n", PROPERTY("sight", "3")});
    Rect corner = {VIEW_WIDTH - 80, 0, 80, 80};
    check_int(sand_on_screen(&run, corner), 0);
    check_int(figure(&run, "explored"), 400 / 13);
    tap(&run, "RRRRRLLLLL");
    assert_in_range(sand_on_screen(&run, corner), 2, 4); // one cell, less a line of the chart
    tap(&run, "B");
    assert_true(sand_on_screen(&run, (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT}) > 200);
    tap(&run, "R");
    assert_false(figure(&run, "shows_map"));
    run_free(&run);
}

TEST(a_thing_is_drawn_only_as_it_is_now) {
    Run run = island_play((IslandSketch){FIELD(ROADS ".SB~~~~~~~~~~\n" ROADS ROADS ROADS)});
    tap(&run, "RRRU");
    hold_for(&run, 0, 60);
    check_int(likeness(&run, 1, 4, UNROOFED), 100);
    assert_true(likeness(&run, 2, 4, UNROOFED) > 80 && likeness(&run, 4, 4, UNROOFED) < 75);
    run_free(&run);
}

TEST(any_size_of_cell_fills_the_view) {
    static const int sizes[] = {1, 8, 16, 24, 47, 64, 512};
    for (int i = 0; i < COUNT(sizes); i++) {
        Run run = island_play(
            (IslandSketch){street, i % 2 ? PROPERTY("fog", "terrain") : nullptr, .cell = sizes[i]});
        run.debugs = true;
        tap(&run, "UU");
        Image picture = photograph(&run, 1);
        for (int at = 0; at < picture.width * picture.height; at++)
            check_int(colour_alpha(picture.pixels[at]), 255);
        image_free(&picture);
        assert_true(bot_wins(&run));
        run_free(&run);
    }
}

RUN_TESTS(CASE(a_roof_fades_from_the_doorway_in_and_others_stay),
          CASE(a_house_casts_its_shadow_to_the_east_and_only_outside),
          CASE(a_mountain_rises_into_the_cell_above_and_hides_only_who_is_behind_it),
          CASE(a_tree_is_seen_through_while_a_thing_is_behind_it),
          CASE(speckled_fog_hides_all_beyond_five_cells),
          CASE(terrain_fog_shows_the_base_alone_beyond_sight), CASE(fog_clears_by_degrees),
          CASE(the_minimap_keeps_what_has_been_seen), CASE(a_thing_is_drawn_only_as_it_is_now),
          CASE(any_size_of_cell_fills_the_view))
