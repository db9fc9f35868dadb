// The user's own pictures and tilesets, and the marks on their tiles.
#include "base/containers.h"
#include "base/hash.h"
#include "support/placing.h"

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

RUN_TESTS(CASE(a_tile_of_ones_own_stops_the_player_once_it_is_marked_solid),
          CASE(a_refused_value_leaves_the_terrains_as_they_were),
          CASE(any_word_of_the_platformers_can_be_marked_and_taken_back),
          CASE(the_cuts_of_a_picture_are_guessed_from_its_seams),
          CASE(a_tileset_from_tiled_waits_for_its_picture_and_joins_the_map_with_its_classes),
          CASE(a_template_of_ones_own_autotiles_and_a_picture_that_is_too_small_is_refused),
          CASE(a_terrain_of_ones_own_blends_with_the_ground))
