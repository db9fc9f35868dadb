// What tests/tiled cannot compare with Tiled: moving views, time, and fields of newer versions.
#include "map/grid.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"
#include "ui/theme.h"

static void check_same(Image a, Image b) {
    assert_true(same_picture(&a, &b));
    image_free(&a);
    image_free(&b);
}

static Image tile_picture(const Map *map, Tile tile) {
    return image_crop(&map_kind(map, tile)->art.sprite.image, (Rect){0, 0, 16, 16});
}

static Map any_map(Random *random) {
    static const char *const kinds[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    Buffer text = {};
    buffer_print(&text, "<map infinite='1' orientation='%s'", kinds[random_int(random, 0, 3)]);
    buffer_print(&text, " staggeraxis='%c'", random_percent(random, 50) ? 'x' : 'y');
    buffer_print(&text, " staggerindex='%s'", random_percent(random, 50) ? "odd" : "even");
    buffer_print(&text, " hexsidelength='%d'", random_int(random, 0, 9));
    bool plain = random_percent(random, 30);
    static const char *const sizes[] = {"><tileset firstgid='1'", "><tileoffset"};
    for (int i = 0; i < COUNT(sizes); i++) {
        buffer_print(&text, " tilewidth='%d'", plain ? 16 : random_int(random, 2, 32));
        buffer_print(&text, " tileheight='%d'%s", plain ? 16 : random_int(random, 2, 32), sizes[i]);
    }
    buffer_print(&text, " x='%d'", plain ? 0 : random_int(random, -40, 40));
    buffer_print(&text, " y='%d'/>", plain ? 0 : random_int(random, -40, 40));
    buffer_add_text(&text, "<image source='tiles.png'/></tileset>");
    for (int layer = 0; layer < 2; layer++) {
        buffer_print(&text, "<layer offsetx='%g'>", plain ? 0 : random_int(random, -9, 9) / 2.0);
        buffer_print(&text, "<data><chunk x='%d' y='-5' width='9' height='9'>", layer * 3 - 7);
        for (int i = 0; i < 81; i++)
            buffer_print(&text, "%u,", random_next(random) & ~(TILE_ID - 7));
        buffer_add_text(&text, "</chunk></data></layer>");
    }
    buffer_add_text(&text, "</map>");
    Map map = open_text(text.bytes);
    buffer_free(&text);
    return map;
}

TEST(any_view_shows_the_same_as_that_part_of_the_whole) {
    Random random = random_from_seed(1);
    const Rect all = {-500, -400, 900, 700};
    int inked_views = 0;
    for (int round = 0; round < 150; round++) {
        Map map = any_map(&random);
        Image whole = picture_of(&map, (MapLook){}, all);
        for (int i = 0; i < 10; i++) {
            Rect view = {random_int(&random, -150, 80), 0, 41, 29};
            view.y = random_int(&random, -120, 80);
            Image part = image_crop(&whole, rect_move(view, -all.x, -all.y));
            inked_views += count_pixels(&part, all, 0) < 41 * 29;
            check_same(picture_of(&map, (MapLook){}, view), part);
        }
        image_free(&whole);
        map_free(&map);
    }
    assert_true(inked_views > 500);
}

#define OWN_TILESET(attributes, inside)                                                          \
    "<map width='1' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' " attributes \
    ">" inside "</tileset>"
#define SHEET(inside) \
    OWN_TILESET("tilewidth='16' tileheight='16'", "<image source='tiles.png'/>" inside)

static const Rect cell = {0, 0, 16, 16};

TEST(an_animation_shows_each_frame_for_its_time) {
    Map map = open_text(SHEET("<tile id='0'><animation><frame tileid='5' duration='100'/>"
                              "<frame tileid='999' duration='7'/><frame tileid='9' duration='50'/>"
                              "</animation></tile>") CSV("1") "</map>");
    static const uint32_t shown[][2] = {{0, 6}, {99, 6}, {100, 10}, {149, 10}, {150, 6}, {400, 10}};
    for (int i = 0; i < COUNT(shown); i++)
        check_same(picture_of(&map, (MapLook){shown[i][0]}, cell), tile_picture(&map, shown[i][1]));
    map_free(&map);
}

TEST(parallax_multiplies_through_groups_and_starts_from_its_origin) {
    Map map = open_text(TMX(
        1, 1, "parallaxoriginx='8'") "<group parallaxx='0.5'>"
                                     "<layer parallaxx='0.5'><data>1</data></layer></group></map>");
    Rect view = {0, 0, 96, 16}; // whose middle is 40 past the origin
    check_same(picture_of(&map, (MapLook){.parallax = true}, view),
               picture_of(&map, (MapLook){}, rect_move(view, -30, 0)));
    map_free(&map);
}

TEST(no_zoom_opens_a_seam_between_tiles) {
    Map map = blank_map(30, 30, "");
    for (int i = 0; i < 30 * 30; i++)
        map.layers->cells.tiles[i] = 11; // which is opaque
    for (int shown = 1; shown < 60; shown++) {
        Rect view = {shown, shown, 25, 25};
        Image picture = picture_of(&map, (MapLook){.zoom = shown / 14.0}, view);
        check_int(count_pixels(&picture, (Rect){0, 0, 25, 25}, 0), 0);
        image_free(&picture);
    }
    map_free(&map);
}

TEST(a_tile_can_be_part_of_an_image_and_be_fitted_to_its_cell) {
    Map sheet = open_text(SHEET("") CSV("6") "</map>");
    Map part = open_text(OWN_TILESET("", "<tile id='3' x='16' y='16' width='16' height='16'>"
                                         "<image source='tiles.png'/></tile>") CSV("4") "</map>");
    check_same(picture_of(&part, (MapLook){}, cell), tile_picture(&sheet, 6));
    Map fitted = open_text(OWN_TILESET("tilerendersize='grid' fillmode='preserve-aspect-fit'",
                                       "<tile id='0' x='32' y='32' width='8' height='4'>"
                                       "<image source='tiles.png'/></tile>") CSV("1") "</map>");
    Image picture = picture_of(&fitted, (MapLook){}, cell);
    check_int(count_pixels(&picture, (Rect){0, 4, 16, 8}, 0), 0);
    check_int(count_pixels(&picture, cell, 0), 16 * 8);
    image_free(&picture);
    map_free(&sheet);
    map_free(&part);
    map_free(&fitted);
}

TEST(a_tile_object_turns_about_its_anchor_as_a_flipped_cell_would_look) {
    Map turned = open_text(TMX(1, 1, "") "<objectgroup><object gid='57' rotation='90'/>"
                                         "</objectgroup></map>");
    Map flipped = open_text(TMX(1, 1, "") CSV("2684354617") "</map>");
    check_same(picture_of(&turned, (MapLook){}, cell), picture_of(&flipped, (MapLook){}, cell));
    check_near(turned.objects->box.max.y, 16, 1e-4);
    map_free(&turned);
    map_free(&flipped);
}

TEST(shapes_and_text_are_drawn_only_on_request) {
    Theme theme;
    assert_true(theme_load(&theme, &(Error){}));
    Map map = open_text(
        TMX(9, 9, "") "<objectgroup color='#ff0000'>"
                      "<object x='2' y='2' width='10' height='10'/><object y='40' width='99'>"
                      "<text color='#00ff00' pixelsize='26'>I</text></object></objectgroup></map>");
    Rect all = map_bounds(&map);
    Image bare = picture_of(&map, (MapLook){}, all);
    Image full = picture_of(&map, (MapLook){.font = &theme.text, .outlines = map_outline}, all);
    check_int(count_pixels(&bare, all, 0), all.width * all.height);
    check_int(count_pixels(&full, all, RGB(0xff0000)), 40);
    int ink = count_pixels(&full, (Rect){0, 40, 99, 26}, RGB(0x00ff00));
    assert_true(ink >= 4 * 6 && ink % 4 == 0);
    image_free(&bare);
    image_free(&full);
    map_free(&map);
    theme_free(&theme);
}

RUN_TESTS(CASE(any_view_shows_the_same_as_that_part_of_the_whole),
          CASE(an_animation_shows_each_frame_for_its_time),
          CASE(parallax_multiplies_through_groups_and_starts_from_its_origin),
          CASE(no_zoom_opens_a_seam_between_tiles),
          CASE(a_tile_can_be_part_of_an_image_and_be_fitted_to_its_cell),
          CASE(a_tile_object_turns_about_its_anchor_as_a_flipped_cell_would_look),
          CASE(shapes_and_text_are_drawn_only_on_request))
