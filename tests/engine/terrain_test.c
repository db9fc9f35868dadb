// The 47-tile kind of autotiling, from templates and from mixed Wang sets.
#include "map/autotile.h"
#include "map/breakage.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"
#include "support/sketch.h"

#include <string.h>

// Clockwise from the top.
static const ivec2s around[8] = {{{0, -1}}, {{1, -1}}, {{1, 0}},  {{1, 1}},
                                 {{0, 1}},  {{-1, 1}}, {{-1, 0}}, {{-1, -1}}};

#define TEMPLATE(id, name) "<tile id='" #id "'>" PROPERTIES(PROPERTY("template", name)) "</tile>"

// No two pixels of the sheet are alike, so each says where it was taken from.
static Colour code_of(int x, int y) {
    return RGB((unsigned)(x << 8 | y));
}

// A map of 5x5 empty cells, whose tileset is in a file of its own.
static Bundle coded_files(int side, int tiles, const char *described, const char *layer) {
    Image sheet = image_new(side * tiles, side);
    for (int i = 0; i < sheet.width * sheet.height; i++)
        sheet.pixels[i] = code_of(i % sheet.width, i / sheet.width);
    Buffer png = encode_png(&sheet);
    Bundle files = bundle_new();
    bundle_add(&files, "coded.png", png.bytes, png.size);
    files_put(&files, "coded.tsx",
              "<tileset tilewidth='%d' tileheight='%d'>\n<image source='coded.png'/>\n%s</tileset>",
              side, side, described);
    files_put(&files, "map.tmx",
              "<map width='5' height='5' tilewidth='%d' tileheight='%d'>\n"
              "<tileset firstgid='1' source='coded.tsx'/>\n<layer>%s<data>0,0,0,0,0,0,0,0,0,0,0,0,"
              "0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer></map>",
              side, side, layer);
    buffer_free(&png);
    image_free(&sheet);
    return files;
}

static Map open_autotiled(Bundle files) {
    Map map = open_from(&files, "map.tmx");
    Error error = {};
    if (!map_dress(&map, &error)) fail_msg("%s", error.message);
    autotile_map(&map);
    bundle_free(&files);
    return map;
}

// Puts a wall in the middle, and those of its neighbours that have a bit. Returns what it becomes.
static Tile surround(const Map *map, int neighbours) {
    autotile_set(map, map->layers, 2, 2, 1);
    for (int i = 0; i < 8; i++)
        autotile_set(map, map->layers, 2 + around[i].x, 2 + around[i].y, neighbours >> i & 1);
    return cells_get(&map->layers->cells, 2, 2);
}

// Which of a template's tiles has the right edges for the quarter that points that way.
static int template_tile_for(const Cells *cells, int dx, int dy) {
    bool beside = cells_get(cells, 2 + dx, 2);
    bool over_or_under = cells_get(cells, 2, 2 + dy);
    bool diagonal = cells_get(cells, 2 + dx, 2 + dy);
    return beside && over_or_under && diagonal ? 4 : 2 * beside + over_or_under;
}

static void check_quarters(const Map *map, int side) {
    Image picture = picture_of(map, (MapLook){}, (Rect){2 * side, 2 * side, side, side});
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            int tile = template_tile_for(&map->layers->cells, x < side / 2 ? -1 : 1,
                                         y < side / 2 ? -1 : 1);
            check_int(*image_at(&picture, x, y), code_of(tile * side + x, y));
        }
    image_free(&picture);
}

TEST(all_256_neighbourhoods_show_the_right_quarters_with_47_tiles) {
    static const int sides[] = {16, 7, 2};
    for (int i = 0; i < COUNT(sides); i++) {
        Map map = open_autotiled(coded_files(sides[i], 5, TEMPLATE(0, "Rock"), ""));
        bool is_used[64] = {};
        int used = 0;
        for (int neighbours = 0; neighbours < 256; neighbours++) {
            Tile tile = surround(&map, neighbours);
            check_quarters(&map, sides[i]);
            assert_in_range(tile, 1, COUNT(is_used) - 1);
            used += !is_used[tile];
            is_used[tile] = true;
        }
        check_int(used, 47);
        map_free(&map);
    }
}

static int without_lone_corners(int neighbours) {
    for (int i = 1; i < 8; i += 2)
        if (!(neighbours >> (i - 1) & 1) || !(neighbours >> (i + 1) % 8 & 1))
            neighbours &= ~(1 << i);
    return neighbours;
}

TEST(a_mixed_wang_set_gives_the_tile_whose_id_matches) {
    Buffer set = {};
    Tile tiles[256] = {1};
    buffer_add_text(&set, "<tile id='0'>" PROPERTIES(PROPERTY("lone", "Rock")) "</tile>");
    buffer_add_text(&set, "<wangsets><wangset name='Rock' type='mixed'>");
    for (int shape = 255, id = 1; shape; shape--) {
        if (without_lone_corners(shape) != shape) continue;
        buffer_print(&set, "<wangtile tileid='%d' wangid='", id++);
        for (int i = 0; i < 8; i++)
            buffer_print(&set, "%d%s", shape >> i & 1, i < 7 ? "," : "'/>");
        tiles[shape] = (Tile)id;
    }
    buffer_add_text(&set, "</wangset></wangsets>");
    Map map =
        open_autotiled(coded_files(4, 47, set.bytes, PROPERTIES(PROPERTY("autotile", "Rock"))));
    for (int neighbours = 0; neighbours < 256; neighbours++)
        check_int(surround(&map, neighbours), tiles[without_lone_corners(neighbours)]);
    map_free(&map);
    buffer_free(&set);
}

enum { SIDE = 9, CELLS = SIDE * SIDE };

static Map map_of(const char letters[CELLS]) {
    Buffer rows = {};
    for (int y = 0; y < SIDE; y++)
        buffer_print(&rows, "%.*s\n", SIDE, &letters[y * SIDE]);
    Map map = sketch_map(rows.bytes);
    buffer_free(&rows);
    return map;
}

static char any_letter(Random *random) {
    static const char letters[] = "...#####xxx/`ad-^";
    return letters[random_int(random, 0, COUNT(letters) - 2)];
}

TEST(edits_touch_only_their_neighbours_and_add_up_to_the_map_tiled_afresh) {
    Random random = random_from_seed(1);
    char letters[CELLS];
    memset(letters, '.', sizeof letters);
    Map map = map_of(letters);
    const Tile *tiles = map.layers->cells.tiles;
    for (int edit = 1; edit <= 3000; edit++) {
        Tile before[CELLS];
        memcpy(before, tiles, sizeof before);
        int at = random_int(&random, 0, CELLS - 1);
        letters[at] = any_letter(&random);
        autotile_set(&map, map.layers, at % SIDE, at / SIDE, sketch_tile(letters[at]));
        for (int i = 0; i < CELLS; i++)
            if (abs(i % SIDE - at % SIDE) > 1 || abs(i / SIDE - at / SIDE) > 1)
                check_int(tiles[i], before[i]);
        if (edit % 50) continue;
        Map afresh = map_of(letters);
        assert_memory_equal(tiles, afresh.layers->cells.tiles, sizeof before);
        map_free(&afresh);
    }
    map_free(&map);
}

static Tile middle_of(const char *rows) {
    Map map = sketch_map(rows);
    Tile tile = cells_get(&map.layers->cells, 1, 1);
    map_free(&map);
    return tile;
}

TEST(a_wall_joins_a_slope_only_where_the_slope_meets_it) {
    Tile alone = middle_of("...\n.#.\n...\n");
    check_int(middle_of("...\n/#`\n...\n"), middle_of("...\n###\n...\n"));
    check_int(middle_of("...\nb#c\n...\n"), middle_of("...\n###\n...\n"));
    check_int(middle_of(".a.\n.#.\n...\n"), middle_of(".#.\n.#.\n...\n"));
    check_int(middle_of("/#.\n##.\n...\n"), middle_of("##.\n##.\n...\n"));
    check_int(middle_of("...\n`#/\n./.\n"), alone);
    check_int(middle_of(".x.\n-#^\n.=.\n"), alone);
    assert_int_not_equal(middle_of("...\n###\n...\n"), alone);
}

TEST(two_tilesets_may_each_have_a_terrain_of_the_same_name) {
    Bundle files = bundle_new();
    bundle_add_assets(&files, platformer_assets);
    files_put(
        &files, "map.tmx",
        "<map width='8' height='2' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' source='meadow.tsx'/><tileset firstgid='90' source='cave.tsx'/>"
        "%s</map>",
        CSV("1,1,1,1,1,1,1,1, 90,90,90,90,90,90,90,90"));
    Map map = open_autotiled(files);
    for (int i = 0; i < 16; i++)
        assert_ptr_equal(map_kind(&map, map.layers->cells.tiles[i])->tileset, map.tilesets[i / 8]);
    map_free(&map);
}

static void check_same_look(const Map *map, const uint8_t *broken, const Map *expected) {
    const Rect all = {0, 0, 16 * SIDE, 16 * SIDE};
    Image shown = picture_of(map, (MapLook){.broken = broken}, all);
    Image wanted = picture_of(expected, (MapLook){}, all);
    assert_true(same_picture(&shown, &wanted));
    image_free(&shown);
    image_free(&wanted);
}

TEST(a_broken_block_looks_and_collides_as_if_it_had_never_been_there) {
    Random random = random_from_seed(1);
    for (int round = 0; round < 30; round++) {
        char letters[CELLS];
        for (int i = 0; i < CELLS; i++)
            letters[i] = (char)(random_percent(&random, 60) ? 'x' : any_letter(&random));
        Map map = map_of(letters);
        uint8_t *broken = memory_new(breakage_size(&map), 1);
        for (int blow = 0; blow <= round; blow++) {
            int at = random_int(&random, 0, CELLS - 1);
            check_int(breakage_add(&map, broken, at % SIDE, at / SIDE), letters[at] == 'x');
            if (letters[at] == 'x') letters[at] = '.';
        }
        Map expected = map_of(letters);
        check_same_look(&map, broken, &expected);
        for (int i = 0; i < CELLS; i++) {
            Rect cell = {i % SIDE * 16, i / SIDE * 16, 16, 16};
            check_int(world_meets(&(World){&map, broken}, cell, ~0),
                      world_meets(&(World){&expected}, cell, ~0));
        }
        free(broken);
        map_free(&expected);
        map_free(&map);
    }
}

static void check_refused(Bundle files, ErrorKind kind, const char *message) {
    Map map = open_from(&files, "map.tmx");
    Error error = {};
    assert_false(map_dress(&map, &error));
    check_contains(error.message, message);
    check_int(error.kind, kind);
    map_free(&map);
    bundle_free(&files);
}

TEST(a_bad_template_is_refused_with_its_file_line_and_cause) {
    check_refused(coded_files(4, 5, "\n" TEMPLATE(1, "Rock"), ""), ERROR_DATA,
                  "coded.tsx:4: a template is five tiles of one size in a row");
    check_refused(coded_files(4, 10, TEMPLATE(0, "Rock") "\n" TEMPLATE(4, "Rock"), ""), ERROR_DATA,
                  "coded.tsx:3: a template is five tiles of one size in a row, and only the first");
    check_refused(coded_files(MAX_TEMPLATE_SIDE + 1, 5, TEMPLATE(0, "Rock"), ""), ERROR_LIMIT,
                  "coded.tsx:3: a template's tiles are over the limit of 256 pixels");
    check_refused(coded_files(4, 5, "", PROPERTIES(PROPERTY("autotile", "Sand"))), ERROR_DATA,
                  "map.tmx:3: no tileset has a terrain set \"Sand\"");
    Buffer many = {};
    for (int i = 0; i <= MAX_TEMPLATES; i++)
        buffer_print(&many, "<tile id='%d'>" PROPERTIES(PROPERTY("template", "Rock")) "</tile>\n",
                     5 * i);
    check_refused(coded_files(2, 5 * (MAX_TEMPLATES + 1), many.bytes, ""), ERROR_LIMIT,
                  "coded.tsx:67: there are over the limit of 64 templates");
    buffer_free(&many);
}

RUN_TESTS(CASE(all_256_neighbourhoods_show_the_right_quarters_with_47_tiles),
          CASE(a_mixed_wang_set_gives_the_tile_whose_id_matches),
          CASE(edits_touch_only_their_neighbours_and_add_up_to_the_map_tiled_afresh),
          CASE(a_wall_joins_a_slope_only_where_the_slope_meets_it),
          CASE(two_tilesets_may_each_have_a_terrain_of_the_same_name),
          CASE(a_broken_block_looks_and_collides_as_if_it_had_never_been_there),
          CASE(a_bad_template_is_refused_with_its_file_line_and_cause))
