// Transitions cut by Explore's real moulds from flat colours, and water that moves by its palette.
#include "map/autotile.h"
#include "map/cycle.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/sketch.h"

#include <string.h>

extern const Asset explore_assets[];

enum { SIDE = 32, FIRST_MOULD = 12 };
static const Colour flats[] = {RGB(0x0000ff), RGB(0xffff00), RGB(0x00ff00), RGB(0xff00ff)};

#define MOULDS_AT(id) "<tile id='" #id "'>" PROPERTIES(PROPERTY("moulds", "true")) "</tile>"
#define FLAT(more)                                                                         \
    "<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='flat.png'/>" more \
    "</tileset>"
#define BLENDS PROPERTY("blend", "true")

static Image ground_picture() {
    Image image;
    assert_true(image_decode(&image, asset_find(explore_assets, "ground.png"), &(Error){}));
    return image;
}

static void add_png(Bundle *files, const char *name, Image image) {
    Buffer png = encode_png(&image);
    bundle_add(files, name, png.bytes, png.size);
    buffer_free(&png);
    image_free(&image);
}

static void add_flat_pictures(Bundle *files) {
    Image sheet = ground_picture();
    Image one = image_new(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        for (int tile = 0; tile < 8; tile++)
            *image_at(&sheet, tile * SIDE + i % SIDE, i / SIDE) = tile < 3 ? flats[tile] : 0;
        one.pixels[i] = flats[3];
    }
    add_png(files, "flat.png", sheet);
    add_png(files, "one.png", one);
}

// It is three cells square.
static bool dress(Map *map, const char *tilesets, const char *properties, const char *cells,
                  Error *error) {
    Bundle files = bundle_new();
    bundle_add_assets(&files, explore_assets);
    add_flat_pictures(&files);
    files_put(&files, "map.tmx",
              "<map width='3' height='3' tilewidth='32' tileheight='32'>%s<layer><properties>%s"
              "</properties><data encoding='csv'>%s</data></layer></map>",
              tilesets, properties, cells);
    *map = open_from(&files, "map.tmx");
    bundle_free(&files);
    return map_dress(map, error);
}

static Map dressed(const char *tilesets, const char *properties, const char *cells) {
    Map map;
    Error error = {};
    if (!dress(&map, tilesets, properties, cells, &error)) fail_msg("%s", error.message);
    return map;
}

static Map flat_map(const char *cells) {
    return dressed(FLAT(MOULDS_AT(12)), BLENDS, cells);
}

static Image whole_picture(const Map *map, uint32_t now) {
    return picture_of(map, (MapLook){now}, (Rect){0, 0, 3 * SIDE, 3 * SIDE});
}

// The most pixels in a row that differ from those just before a line across or down the picture.
static int longest_seam(const Image *picture, int line, bool is_upright) {
    int longest = 0;
    for (int i = 0, run = 0; i < picture->width; i++) {
        const Colour *at = is_upright ? image_at(picture, line, i) : image_at(picture, i, line);
        if (!colour_alpha(*at)) fail_msg("there is a gap");
        run = *at == at[is_upright ? -1 : -picture->width] ? 0 : run + 1;
        longest = int_max(longest, run);
    }
    return longest;
}

// An outline may cross the side of a cell, or the line between its quarters, but never follow it.
static void check_arrangements(double zoom, int stride) {
    Map map = flat_map("1,1,1,1,1,1,1,1,1");
    int side = (int)(SIDE * zoom);
    Canvas canvas = canvas_new(side + 2, side + 2);
    canvas_shift(&canvas, 1 - side, 1 - side);
    for (int arrangement = 0; arrangement < 19683; arrangement += stride) {
        for (int i = 0, rest = arrangement; i < 9; i++, rest /= 3)
            map.layers->cells.tiles[i] = 1 + (Tile)(rest % 3);
        canvas_erase(&canvas);
        map_draw(&canvas, &map, (MapLook){.zoom = zoom});
        const Image *picture = canvas_finish(&canvas);
        for (int i = 0; i < 6; i++) {
            int seam = longest_seam(picture, 1 + i / 2 * side / 2, i % 2);
            if (seam > ceil(2 * zoom))
                fail_msg("arrangement %d has a seam of %d on line %d", arrangement, seam, i);
        }
    }
    canvas_free(&canvas);
    map_free(&map);
}

TEST(no_arrangement_of_three_terrains_round_a_cell_has_a_hard_seam) {
    check_arrangements(1, 1);
}

TEST(there_are_no_seams_at_other_zooms) {
    static const double zooms[] = {0.5, 0.75, 1.5, 3};
    for (int i = 0; i < COUNT(zooms); i++)
        check_arrangements(zooms[i], 97);
}

TEST(each_of_the_twelve_moulds_cuts_the_neighbours_that_it_is_for) {
    static const char *const cells[] = {
        "2,2,2,1,1,1,1,1,1", "1,1,2,1,1,2,1,1,2", "1,1,1,1,1,1,2,2,2", "2,1,1,2,1,1,2,1,1",
        "1,1,2,1,1,1,1,1,1", "1,1,1,1,1,1,1,1,2", "1,1,1,1,1,1,2,1,1", "2,1,1,1,1,1,1,1,1",
        "2,2,2,1,1,2,1,1,2", "1,1,2,1,1,2,2,2,2", "2,1,1,2,1,1,2,2,2", "2,2,2,2,1,1,2,1,1"};
    Image sheet = ground_picture();
    for (int mould = 0; mould < COUNT(cells); mould++) {
        Map map = flat_map(cells[mould]);
        Image cell = picture_of(&map, (MapLook){}, (Rect){SIDE, SIDE, SIDE, SIDE});
        ivec2s corner = iv2((FIRST_MOULD + mould) % 8 * SIDE, (FIRST_MOULD + mould) / 8 * SIDE);
        for (int i = 0; i < SIDE * SIDE; i++) {
            Colour cut = *image_at(&sheet, corner.x + i % SIDE, corner.y + i / SIDE);
            check_int(cell.pixels[i], flats[(cut & 0xff) > 128]);
        }
        image_free(&cell);
        map_free(&map);
    }
    image_free(&sheet);
}

TEST(a_strip_one_cell_wide_has_both_its_shores_and_stays_open) {
    Map map = flat_map("2,1,3,2,1,3,2,1,3");
    Image picture = whole_picture(&map, 0);
    for (int y = 0; y < 3 * SIDE; y++) {
        check_int(*image_at(&picture, SIDE, y), flats[1]);
        check_int(*image_at(&picture, SIDE + SIDE / 2, y), flats[0]);
        check_int(*image_at(&picture, 2 * SIDE - 1, y), flats[2]);
    }
    image_free(&picture);
    map_free(&map);
}

TEST(a_new_terrain_is_one_tile_and_its_transitions_are_in_no_cell_or_file) {
    Map map = dressed(FLAT(MOULDS_AT(12)) "<tileset firstgid='25' tilewidth='32' tileheight='32'>"
                                          "<properties>" BLENDS "</properties>"
                                          "<image source='one.png'/></tileset>",
                      BLENDS, "1,1,1,1,25,1,1,1,1");
    Image picture = whole_picture(&map, 0);
    check_int(*image_at(&picture, SIDE - 1, SIDE + SIDE / 2), flats[3]);
    check_int(*image_at(&picture, SIDE / 2, SIDE + SIDE / 2), flats[0]);
    check_int(map.kind_count, 26);
    Buffer text = save_as(&map, false);
    check_contains(text.bytes, "1,1,1,");
    check_contains(text.bytes, "1,25,1");
    buffer_free(&text);
    image_free(&picture);
    map_free(&map);
}

// Returns how many pixels of the part moved.
static int check_beat(const Map *map, uint32_t now, Rect part) {
    static const Colour shallows[] = {RGB(0xdcf0ff), RGB(0x8fe6cf), RGB(0x86bdb8),
                                      RGB(0x99ccff), RGB(0xb5dcff), RGB(0xdcf0ff)};
    Image before = picture_of(map, (MapLook){now + 159}, part);
    Image after = picture_of(map, (MapLook){now + 160}, part);
    Image round = picture_of(map, (MapLook){now + 5 * 160}, part);
    int moved = 0;
    for (int i = 0; i < part.width * part.height; i++) {
        int index = 0;
        while (index < 5 && shallows[index] != before.pixels[i])
            index++;
        check_int(after.pixels[i], index < 5 ? shallows[index + 1] : before.pixels[i]);
        check_int(round.pixels[i], before.pixels[i]);
        moved += index < 5;
    }
    image_free(&before);
    image_free(&after);
    image_free(&round);
    return moved;
}

#define REAL_TILES                                                                            \
    "<tileset firstgid='1' source='ground.tsx'/><tileset firstgid='25' source='rivers.tsx'/>" \
    "<tileset firstgid='49' source='shapes.tsx'/>"

TEST(each_beat_gives_the_listed_colours_their_next_in_open_water_at_shores_and_in_rivers) {
    static const uint32_t times[] = {0, 160 * 1003, 160, 160 * 7, 160 * 3};
    const Rect middle = {SIDE, SIDE, SIDE, SIDE};
    Map open = dressed(REAL_TILES, BLENDS, "2,2,2,2,2,2,2,2,2");
    Map shore = dressed(REAL_TILES, BLENDS, "7,7,7,2,2,2,2,2,2");
    Map river = dressed(REAL_TILES, "", "0,0,0,35,35,35,0,0,0");
    for (int i = 0; i < COUNT(times); i++) {
        int glints = check_beat(&open, times[i], middle);
        assert_in_range(glints, 1, SIDE * SIDE / 4);
        assert_true(check_beat(&shore, times[i], middle) > 2 * SIDE);
        assert_true(check_beat(&river, times[i], middle) > 0);
        check_int(check_beat(&shore, times[i], (Rect){0, 0, 3 * SIDE, SIDE}), 0);
    }
    map_free(&open);
    map_free(&shore);
    map_free(&river);
}

TEST(a_layer_may_have_several_wang_sets_and_a_bridge_joins_two) {
    // In these sets, a tile's id is 1 for up, 2 for right, 4 for down and 8 for left.
    enum { RIVER = 25, BRIDGE = 45, ROAD = 49 };
    Map map = dressed(REAL_TILES, PROPERTY("autotile", "River , Road"), "0,49,0,25,45,25,0,49,25");
    autotile_map(&map);
    const Tile expected[] = {0,          ROAD + 5, 0,        RIVER + 10, BRIDGE,
                             RIVER + 14, 0,        ROAD + 5, RIVER + 7};
    assert_memory_equal(map.layers->cells.tiles, expected, sizeof expected);
    map_free(&map);
}

#define CYCLE(text) FLAT(PROPERTIES(PROPERTY("cycle", text)))
#define FOUR "#000001 #000002 #000003 #000004 "

TEST(bad_cycles_moulds_and_terrain_sets_get_a_message) {
    static const char *const cases[][3] = {
        {CYCLE("red"), "", "and \"red\" is not"},
        {CYCLE("#ff99ccff"), "", "such as \"#5a9be6 #99ccff\""},
        {CYCLE("#"), "", "a cycle is up to 16 colours"},
        {CYCLE(FOUR FOUR FOUR FOUR "#000005"), "", "a cycle is up to 16 colours"},
        {FLAT(MOULDS_AT(13)), "", "the moulds are twelve tiles in a row"},
        {REAL_TILES, PROPERTY("autotile", "River, Rail"), "no tileset has a terrain set \"Rail\""},
        {REAL_TILES, PROPERTY("autotile", ","), "no tileset has a terrain set \"\""}};
    for (int i = 0; i < COUNT(cases); i++) {
        Map map;
        Error error = {};
        assert_false(dress(&map, cases[i][0], cases[i][1], "1,1,1,1,1,1,1,1,1", &error));
        check_contains(error.message, "map.tmx:1: ");
        check_contains(error.message, cases[i][2]);
        map_free(&map);
    }
}

RUN_TESTS(CASE(no_arrangement_of_three_terrains_round_a_cell_has_a_hard_seam),
          CASE(there_are_no_seams_at_other_zooms),
          CASE(each_of_the_twelve_moulds_cuts_the_neighbours_that_it_is_for),
          CASE(a_strip_one_cell_wide_has_both_its_shores_and_stays_open),
          CASE(a_new_terrain_is_one_tile_and_its_transitions_are_in_no_cell_or_file),
          CASE(each_beat_gives_the_listed_colours_their_next_in_open_water_at_shores_and_in_rivers),
          CASE(a_layer_may_have_several_wang_sets_and_a_bridge_joins_two),
          CASE(bad_cycles_moulds_and_terrain_sets_get_a_message))
