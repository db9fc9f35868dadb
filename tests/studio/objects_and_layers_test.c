// Objects, their details, layers, resizing, the user's own pictures and each game's pieces.
#include "base/containers.h"
#include "base/hash.h"
#include "games/explore/island.h"
#include "games/forest/wood.h"
#include "games/platformer/stage.h"
#include "map/fields.h"
#include "map/grid.h"
#include "play/level.h"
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
    studio_press(&tab, "Mark tiles");
    studio_press(&tab, "Solid");
    studio_press(&tab, "mine");
    check_near(walk_right(&tab), 7.5 * 16, 8);
    edit_end(&tab);
}

TEST(a_refused_value_leaves_the_terrains_as_they_were) {
    Tab tab = edit_sample(
        (Sample){SQUARES, "<layer name='Low'>@</layer><layer name='High'><properties>"
                          "<property name='autotile' value='Earth'/></properties>@</layer>"});
    drop_tiles(&tab, 16, 5);
    studio_press(&tab, "Add");
    ptrdiff_t swatches = arrlen(studio_of(&tab)->swatches);
    Tile kinds = map_of(&tab)->kind_count;
    studio_press(&tab, "Details");
    studio_press(&tab, "Layer");
    studio_press(&tab, "Low");
    set_detail(&tab, "opacity", "-3");
    check_said(&tab, "That cannot be done");
    check_int(arrlen(studio_of(&tab)->swatches), swatches);
    check_int(map_of(&tab)->kind_count, kinds);
    edit_end(&tab);
}

TEST(any_word_of_the_platformers_can_be_marked_and_taken_back) {
    Tab tab = edit_starter("Platformer", "Hills");
    drop_tiles(&tab, 16, 1);
    studio_press(&tab, "Add");
    Tile own = patch_single(&studio_of(&tab)->brush);
    for (int i = 0; i < marks_count(studio_of(&tab)); i++) {
        studio_press(&tab, "Mark tiles");
        studio_press(&tab, tile_marks[i].label);
        studio_press(&tab, "mine");
        assert_true(map_kind(map_of(&tab), own)->traits & tile_marks[i].trait);
        studio_press(&tab, "mine");
        check_int(map_kind(map_of(&tab), own)->traits, 0);
        studio_press(&tab, "Mark tiles");
    }
    edit_end(&tab);
}

TEST(the_cuts_of_a_picture_are_guessed_from_its_seams) {
    static const Cuts sheets[] = {
        {{{24, 24}}}, {{{32, 32}}, 1, 1}, {{{64, 64}}}, {{{16, 16}}, 0, 2}};
    Tab tab = edit_sample((Sample){SQUARES});
    for (const Cuts *cuts = sheets; cuts < sheets + COUNT(sheets); cuts++) {
        int step = cuts->tile.x + cuts->spacing;
        int border = 2 * cuts->margin - cuts->spacing;
        Image image = image_new(8 * step + border, 4 * step + border);
        for (int i = 0; i < 32 * cuts->tile.x * cuts->tile.y; i++) {
            int tile = i % 32;
            *image_at(&image, cuts->margin + tile % 8 * step + i / 32 % cuts->tile.x,
                      cuts->margin + tile / 8 * step + i / 32 / cuts->tile.x) =
                RGB(0) | (hash_number((uint32_t)tile) ^ (hash_number((uint32_t)i) & 0x1f1f1f));
        }
        drop_picture(&tab, "sheet.png", &image);
        assert_memory_equal(&studio_of(&tab)->dialog.sheet.cuts, cuts, sizeof *cuts);
        image_free(&image);
    }
    edit_end(&tab);
}

static const char spikes_tileset[] =
    "<tileset name='Ore &amp; spikes' tilewidth='32' tileheight='32' tilecount='2' columns='2'>"
    "<image source='art/mine.png' width='64' height='32'/><tile id='0' type='solid'/>"
    "<tile id='1' type='hazard'/></tileset>";

TEST(a_tileset_from_tiled_waits_for_its_picture_and_joins_the_map_with_its_classes) {
    Tab tab = edit_starter("Platformer", "Hills");
    uint32_t before = edit_hash(&tab);
    tab_drop(&tab, "it's & mine.tsx", spikes_tileset);
    check_contains(studio_of(&tab)->dialog.words, "art/mine.png is missing");
    drop_tiles(&tab, 32, 2);
    assert_non_null(studio_find(&tab, "Ore & spikes"));
    studio_stroke(&tab, iv2(8, 16), iv2(8, 18));
    check_int(colour_at(&tab, iv2(8, 16), iv2(8, 8)), RGB(0xff0000));
    assert_int_not_equal(colour_at(&tab, iv2(9, 16), iv2(8, 8)), RGB(0xff0000));
    check_near(walk_right(&tab), 7.5 * 16, 8);
    studio_chord(&tab, "Ctrl+Z");
    studio_chord(&tab, "Ctrl+Z");
    check_int(edit_hash(&tab), before);
    tab_drop(&tab, "broken.tsx", "<tileset");
    check_said(&tab, "It was not added: broken.tsx");
    check_int(edit_hash(&tab), before);
    edit_end(&tab);
}

static void check_level(Tab *tab) {
    studio_press(tab, "Check");
    while (studio_of(tab)->check.solver)
        tab_wait(tab, 1);
}

TEST(check_names_a_class_that_the_game_does_not_know_and_the_nearest_that_it_does) {
    Tab tab = edit_starter("Platformer", "Hills");
    place(&tab, "Coin", iv2(9, 15), iv2(9, 15));
    studio_press(&tab, "Details");
    set_detail(&tab, "class", "Beetel");
    studio_chord(&tab, "B");
    check_level(&tab);
    check_said(&tab, "no class “Beetel”, so that does nothing. Did you mean “beetle”?");
    set_detail(&tab, "class", "COIN");
    drop_tiles(&tab, 16, 1);
    studio_press(&tab, "Add");
    studio_stroke(&tab, iv2(8, 10));
    studio_press(&tab, "Details");
    studio_press(&tab, "Tile");
    set_detail(&tab, "class", "hazzard");
    check_level(&tab);
    check_said(&tab, "Did you mean “hazard”? It is on tile 0 of “mine”.");
    set_detail(&tab, "class", "mossy brick");
    check_level(&tab);
    assert_false(studio_of(&tab)->is_warning);
    edit_end(&tab);
}

TEST(no_built_in_level_has_a_class_that_is_doubted) {
    Store store = {};
    Tab tab = tab_open(&store, "studio");
    Studio *studio = studio_of(&tab);
    for (const Game *const *game = studio->desk.product->games; *game; game++)
        for (const LevelSpec *level = (*game)->levels; level->name; level++) {
            Buffer doubt = {};
            studio->game = *game;
            assert_true(level_open_asset(studio_map(studio), *game, level->file, &(Error){}));
            spelling_doubt(studio, &doubt);
            if (doubt.size) fail_msg("%s:%s", level->file, doubt.bytes);
            map_free(studio_map(studio));
        }
    tab_finish(&tab);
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
    CASE(a_refused_value_leaves_the_terrains_as_they_were),
    CASE(any_word_of_the_platformers_can_be_marked_and_taken_back),
    CASE(the_cuts_of_a_picture_are_guessed_from_its_seams),
    CASE(a_tileset_from_tiled_waits_for_its_picture_and_joins_the_map_with_its_classes),
    CASE(check_names_a_class_that_the_game_does_not_know_and_the_nearest_that_it_does),
    CASE(no_built_in_level_has_a_class_that_is_doubted),
    CASE(several_objects_are_selected_moved_changed_copied_and_deleted_together),
    CASE(a_terrain_of_ones_own_blends_with_the_ground),
    CASE(the_platformer_understands_each_of_its_pieces),
    CASE(the_forest_understands_each_of_its_pieces), CASE(explore_understands_each_of_its_pieces))
