// Objects, their details, layers, resizing, the user's own pictures and each game's pieces.
#include "games/explore/island.h"
#include "games/forest/wood.h"
#include "games/platformer/stage.h"
#include "map/fields.h"
#include "map/grid.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/maps.h"

static const Map *map_of(const Tab *tab) {
    return studio_map(studio_of(tab));
}

static const MapObject *newest(const Tab *tab) {
    return &map_of(tab)->objects[map_of(tab)->object_count - 1];
}

static void place(Tab *tab, const char *piece, ivec2s from, ivec2s to) {
    studio_press(tab, "Objects");
    studio_press(tab, piece);
    studio_stroke(tab, from, to);
}

static void drag_pixels(Tab *tab, Point from, Point to) {
    const View *view = &studio_of(tab)->view;
    studio_mouse(tab, POINTER_DOWN, view_to_screen(view, from));
    studio_mouse(tab, POINTER_UP, view_to_screen(view, to));
}

static void check_text(const Tab *tab, const char *part) {
    Buffer text = studio_text(tab);
    check_contains(text.bytes, part);
    buffer_free(&text);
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

// Each tile is of one colour, whose blue is its number.
static void drop_tiles(Tab *tab, int side, int count) {
    Image image = image_new(side * count, side);
    for (int i = 0; i < image.width * side; i++)
        image.pixels[i] = RGB(0xff0000U + (unsigned)(i % image.width / side));
    drop_picture(tab, "mine.png", &image);
    image_free(&image);
}

static Colour colour_at(Tab *tab, ivec2s cell, ivec2s pixel) {
    ivec2s size = map_of(tab)->grid.cell;
    Image image = picture_of(map_of(tab), (MapLook){.retiles = true},
                             (Rect){cell.x * size.x + pixel.x, cell.y * size.y + pixel.y, 1, 1});
    Colour colour = *image.pixels;
    image_free(&image);
    return colour;
}

static double walk_right(Tab *tab) {
    studio_press(tab, "Play");
    key_down(tab->app, "ArrowRight", "ArrowRight");
    tab_wait(tab, 120);
    key_up(tab->app, "ArrowRight", "ArrowRight");
    double x = status_number(tab->app, "left");
    tab_press(tab, "Escape");
    return x;
}

TEST(a_tile_of_ones_own_stops_the_player_once_it_is_marked_solid) {
    Tab tab = edit_starter("Platformer", "Hills");
    drop_tiles(&tab, 16, 1);
    studio_press(&tab, "Add");
    studio_stroke(&tab, iv2(8, 16), iv2(8, 18));
    check_int(colour_at(&tab, iv2(8, 17), iv2(8, 8)), RGB(0xff0000));
    assert_true(walk_right(&tab) > 9 * 16);
    studio_press(&tab, "Mark solid tiles");
    studio_press(&tab, "mine");
    check_near(walk_right(&tab), 7.5 * 16, 8);
    edit_end(&tab);
}

TEST(a_template_of_ones_own_autotiles_and_a_picture_that_is_too_small_is_refused) {
    Tab tab = edit_sample((Sample){SQUARES});
    drop_tiles(&tab, 16, 5);
    set_detail(&tab, "Tile width", "20");
    studio_press(&tab, "Add");
    assert_true(tab_has_said(&tab, "too small for a row of five tiles"));
    set_detail(&tab, "Tile width", "16");
    studio_press(&tab, "Add");
    check_text(&tab, "baldosa/mine.png");
    studio_stroke(&tab, iv2(2, 5), iv2(5, 5), iv2(5, 8));
    check_int(colour_at(&tab, iv2(2, 5), iv2(2, 2)), RGB(0xff0000));
    check_int(colour_at(&tab, iv2(5, 7), iv2(2, 2)), RGB(0xff0001));
    check_int(colour_at(&tab, iv2(3, 5), iv2(2, 2)), RGB(0xff0002));
    check_int(colour_at(&tab, iv2(5, 5), iv2(2, 12)), RGB(0xff0003));
    edit_end(&tab);
}

TEST(a_terrain_of_ones_own_blends_with_the_ground) {
    Tab tab = edit_starter("Explore", "Island");
    drop_tiles(&tab, 32, 1);
    studio_press(&tab, "Ground terrains");
    studio_press(&tab, "Add");
    studio_stroke(&tab, iv2(32, 32));
    assert_string_equal(status_text(tab.app, "layer"), "Base");
    check_int(colour_at(&tab, iv2(33, 32), iv2(0, 16)), RGB(0xff0000));
    assert_int_not_equal(colour_at(&tab, iv2(33, 32), iv2(24, 16)), RGB(0xff0000));
    edit_end(&tab);
}

static const Map *play(Tab *tab) {
    studio_press(tab, "Play");
    if (app_shows_studio(tab->app)) fail_msg("%s", status_text(tab->app, "message"));
    return &tab->app->run.level;
}

TEST(the_platformer_understands_each_of_its_pieces) {
    static const char *const names[ACTOR_KINDS] = {"Goal", "Hazard",   "Checkpoint", "Sign",
                                                   "Coin", "Spring",   "Beetle",     "Urchin",
                                                   "Bat",  "Platform", "Crumble"};
    Tab tab = edit_starter("Platformer", "Hills");
    place(&tab, "Start", iv2(1, 18), iv2(1, 18));
    for (int i = 0; i < ACTOR_KINDS; i++)
        place(&tab, names[i], iv2(5 + 3 * i, 18), iv2(5 + 3 * i + (i > ACTOR_BEETLE) * 2, 18));
    const Stage *stage = stage_of(play(&tab));
    check_near(stage->start->box.min.x, 16, 0);
    for (int i = 0; i < ACTOR_KINDS; i++)
        check_int(stage->counts[i], i == ACTOR_GOAL ? 2 : 1);
    for (const Actor *actor = stage->actors; actor < stage->actors + stage->actor_count; actor++) {
        ivec2s middle = iv2((5 + 3 * (int)actor->kind) * 16 + 8, 18 * 16 + 12);
        assert_true(rect_contains(rect_grow(actor->box, 5), middle) || actor->kind == ACTOR_GOAL);
        check_int(actor->route.count > 0, actor->kind >= ACTOR_BEETLE);
    }
    edit_end(&tab);
}

static void check_cell(ivec2s cell, int x, int y) {
    check_int(cell.x * 1000 + cell.y, x * 1000 + y);
}

TEST(the_forest_understands_each_of_its_pieces) {
    static const char *const names[] = {"Mushroom", "Haste",  "Veil",    "Poison", "Start",
                                        "Sign",     "Sentry", "Sleeper", "Monster"};
    static const MushroomKind kinds[] = {MUSHROOM_HEALING, MUSHROOM_HASTE, MUSHROOM_VEIL,
                                         MUSHROOM_POISON};
    Tab tab = edit_starter("Mushroom Forest", "Wood");
    for (int i = 0; i < COUNT(names); i++) {
        place(&tab, names[i], iv2(6 + i, 12), iv2(6 + i, i == 8 ? 15 : 12));
        studio_press(&tab, "Details");
        if (studio_find(&tab, "text")) set_detail(&tab, "text", "Beware");
    }
    const Wood *wood = wood_of(play(&tab));
    for (int i = 0; i < COUNT(kinds); i++) {
        MushroomKind kind = MUSHROOM_NONE;
        for (const Spot *spot = wood->spots; spot < wood->spots + wood->spot_count; spot++)
            if (rect_contains((Rect){6 + i, 12, 1, 1}, wood_cell_at(wood, spot->place)))
                kind = spot->kind;
        check_int(kind, kinds[i]);
    }
    check_cell(wood_cell_at(wood, wood->start), 10, 12);
    check_cell(wood_cell_at(wood, wood->signs->place), 11, 12);
    check_int(wood->lair_count, 3);
    for (int i = 0; i < 3; i++) {
        check_cell(wood_cell_at(wood, *wood->lairs[i].points), 12 + i, 12);
        check_int(wood->lairs[i].sleeps, i == 1);
    }
    check_cell(wood_cell_at(wood, wood->lairs[2].points[1]), 14, 15);
    edit_end(&tab);
}

TEST(explore_understands_each_of_its_pieces) {
    static const char *const names[ROLE_COUNT] = {"",      "Start", "Boat",     "Treasure", "Find",
                                                  "Chest", "Sign",  "Villager", "Animal"};
    Tab tab = edit_starter("Explore", "Island");
    for (int role = ROLE_START; role < ROLE_COUNT; role++)
        place(&tab, names[role], iv2(28 + role, 40), iv2(28 + role, 40));
    const Island *island = island_of(play(&tab));
    check_cell(island->start.cell, 29, 40);
    check_cell(island->treasure.cell, 31, 40);
    check_cell(island->boats[island->counts[ROLE_BOAT] - 1].cell, 30, 40);
    int found = 0;
    for (const Thing *thing = island->things; thing < island->things + island->thing_count; thing++)
        found += thing->cell.x == 28 + (int)thing->role && thing->cell.y == 40;
    check_int(found, 6);
    edit_end(&tab);
}

static const MapObject *first_of(const Tab *tab, const char *type) {
    return map_next_object(&studio_of(tab)->document.map, type, nullptr);
}

TEST(a_piece_that_is_put_in_the_floor_stands_on_it_and_the_eraser_takes_it_and_not_the_floor) {
    Tab tab = edit_starter("Platformer", "Hills");
    int floor = count_tiles(&tab, "Ground");
    studio_press(&tab, "Objects");
    studio_press(&tab, "Coin");
    studio_stroke(&tab, iv2(10, 19), iv2(13, 19));
    check_near(first_of(&tab, "coin")->box.max.y, 19 * 16, 0);
    studio_press(&tab, "Eraser");
    studio_stroke(&tab, iv2(10, 18), iv2(13, 18), iv2(13, 20));
    assert_null(first_of(&tab, "coin"));
    check_int(count_tiles(&tab, "Ground"), floor);
    check_status(&tab, "steps", 2);
    edit_end(&tab);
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

RUN_TESTS(
    CASE(a_piece_that_is_put_in_the_floor_stands_on_it_and_the_eraser_takes_it_and_not_the_floor),
    CASE(moving_all_layers_carries_objects_and_leaves_the_ground_whole),
    CASE(tab_goes_on_to_the_next_field_and_a_press_that_ends_typing_does_not_paint),
    CASE(an_object_is_placed_moved_sized_duplicated_and_deleted),
    CASE(a_paths_points_are_moved_added_and_dropped),
    CASE(an_object_from_a_template_can_be_sized_by_one_side),
    CASE(details_are_checked_spelt_plainly_added_and_removed),
    CASE(layers_are_added_renamed_moved_through_groups_and_deleted),
    CASE(nothing_changes_what_is_on_a_locked_or_hidden_layer),
    CASE(after_placing_an_object_the_tools_go_back_to_the_layer_that_was_being_painted),
    CASE(resizing_keeps_tiles_objects_and_images_together_at_each_anchor),
    CASE(a_tile_of_ones_own_stops_the_player_once_it_is_marked_solid),
    CASE(a_template_of_ones_own_autotiles_and_a_picture_that_is_too_small_is_refused),
    CASE(a_terrain_of_ones_own_blends_with_the_ground),
    CASE(the_platformer_understands_each_of_its_pieces),
    CASE(the_forest_understands_each_of_its_pieces), CASE(explore_understands_each_of_its_pieces))
