#include "formats/baked.h"
#include "gfx/baked.h"

#include "app/product.h"
#include "base/containers.h"
#include "base/path.h"
#include "play/level.h"
#include "support/check.h"
#include "support/maps.h"
#include "support/playing.h"

#include <string.h>

static Image stripes(int width, int height, int colours) {
    Image image = image_new(width, height);
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = (Colour)((i + i / 7 * (i >= colours)) % colours) * 0x01010101U;
    return image;
}

TEST(a_baked_picture_has_the_same_pixels_at_any_size_and_with_up_to_256_colours) {
    static const int pictures[][3] = {{1, 1, 1}, {7, 3, 2},  {8, 1, 2},     {9, 5, 2},
                                      {1, 9, 3}, {17, 4, 3}, {16, 16, 256}, {23, 19, 255}};
    for (int i = 0; i < COUNT(pictures); i++) {
        Image image = stripes(pictures[i][0], pictures[i][1], pictures[i][2]);
        Buffer baked = {};
        assert_true(image_bake(&image, &baked));
        check_int(baked.bytes[0], BAKED_MARK);
        Asset asset = {"", (uint8_t *)baked.bytes, baked.size};
        Image copy;
        image_unbake(&copy, &asset, false);
        assert_true(copy.width == image.width && copy.height == image.height && !copy.pixels);
        image_unbake(&copy, &asset, true);
        assert_true(same_picture(&copy, &image));
        image_free(&copy);
        image_free(&image);
        buffer_free(&baked);
    }
    Image gaudy = stripes(257, 1, 257);
    Buffer baked = {};
    assert_false(image_bake(&gaudy, &baked));
    check_int(baked.size, 0);
    image_free(&gaudy);
}

static const Node *next_kept(const Node *node) {
    while (node && (node->kind != NODE_ELEMENT || node_is(node, "data")))
        node = node->next;
    return node;
}

static void check_same_tree(const Node *node, const Node *copy) {
    assert_string_equal(copy->name, node->name);
    assert_string_equal(copy->text ? copy->text : "", node->text ? node->text : "");
    assert_string_equal(copy->link ? copy->link->path : "", node->link ? node->link->path : "");
    for (const Attribute *each = node->attributes; each; each = each->next)
        assert_string_equal(node_get(copy, each->name), each->value);
    const Node *twin = copy->first;
    for (const Node *child = next_kept(node->first); child; child = next_kept(child->next)) {
        check_same_tree(child, twin);
        twin = twin->next;
    }
    assert_null(twin);
}

// Frees the map.
static void check_baking(Map map, bool is_drawn) {
    Buffer baked = {};
    map_bake(&map, &baked);
    Asset *assets = nullptr;
    arrput(assets, ((Asset){"baked", (uint8_t *)baked.bytes, baked.size}));
    for (int i = 0; i < map.file_count; i++)
        if (!map.files[i]->root) arrput(assets, map.files[i]->bytes);
    arrput(assets, (Asset){});
    Map copy;
    Error error;
    assert_true(map_unbake(&copy, assets, "baked", &error));
    check_int(level_hash(&copy), level_hash(&map));
    assert_memory_equal(&copy.area, &map.area, sizeof map.area);
    for (int i = 0; i < map.file_count; i++)
        if (map.files[i]->root) check_same_tree(map.files[i]->root, copy.files[i]->root);
    if (is_drawn) {
        assert_true(map_dress(&map, &error) && map_dress(&copy, &error));
        Rect area = {-40, 0, 400, 300};
        Image pictures[] = {picture_of(&map, (MapLook){}, area),
                            picture_of(&copy, (MapLook){}, area)};
        assert_true(same_picture(&pictures[0], &pictures[1]));
        image_free(&pictures[0]);
        image_free(&pictures[1]);
    }
    map_free(&copy);
    map_free(&map);
    arrfree(assets);
    buffer_free(&baked);
}

TEST(each_games_baked_maps_are_the_same_maps) {
    for (const Game *const *game = baldosa_product.games; *game; game++)
        for (const LevelSpec *level = (*game)->levels; level->name; level++) {
            Map map;
            assert_true(level_open_asset(&map, *game, level->file, &(Error){}));
            check_baking(map, level == (*game)->levels);
        }
}

// What to put in each part of an otherwise simple map.
typedef struct {
    const char *map, *tileset, *in_tileset, *layer, *in_layer, *objects, *last;
} Feature;

#define OR_NONE(text) ((text) ? (text) : "")
#define MARKED(name, value) "<properties><property name='" name "' value='" value "'/></properties>"
#define TILE(id, contents) "<tile id='" #id "'>" contents "</tile>"
#define TEMPLATE TILE(0, MARKED("template", "Rock"))

static Map map_with(Feature feature) {
    Bundle files = files_new();
    files_put(&files, "a.tx", "<template><object name='a'/></template>");
    files_put(&files, "map.tmx",
              "<map width='2' height='1' tilewidth='16' tileheight='16' %s>"
              "<tileset firstgid='1' tilewidth='16' tileheight='16' %s><image source='tiles.png'/>"
              "%s</tileset><layer %s>%s<data>1,2147483650</data></layer>"
              "<objectgroup>%s</objectgroup>%s</map>",
              OR_NONE(feature.map), OR_NONE(feature.tileset), OR_NONE(feature.in_tileset),
              OR_NONE(feature.layer), OR_NONE(feature.in_layer), OR_NONE(feature.objects),
              OR_NONE(feature.last));
    Map map = open_from(&files, "map.tmx");
    bundle_free(&files);
    return map;
}

// Something for each test of HAS(RICH_MAPS).
static const Feature rich_features[] = {
    {"orientation='isometric'"},
    {"orientation='staggered'"},
    {"orientation='hexagonal'"},
    {"renderorder='left-down'"},
    {"renderorder='right-up'"},
    {"infinite='1'"},
    {.tileset = "objectalignment='top'"},
    {.tileset = "objectalignment='bottomright'"},
    {.tileset = "tilerendersize='grid'"},
    {.tileset = "fillmode='preserve-aspect-fit'"},
    {.tileset = "class='breakable'"},
    {.in_tileset = "<tileoffset x='1' y='0'/>"},
    {.in_tileset = "<tile id='9' type='slope'/>"},
    {.in_tileset = "<tile id='9' type='breakable'/>"},
    {.in_tileset = TILE(9, "<animation><frame tileid='1' duration='9'/></animation>")},
    {.in_tileset = TILE(9, MARKED("cycle", "#000000 #ffffff"))},
    {.in_tileset = TEMPLATE TILE(9, MARKED("joins", "Rock"))},
    {.in_tileset = MARKED("assembled", "Rock") TEMPLATE},
    {.in_tileset = "<wangsets><wangset name='W'/></wangsets>", .in_layer = MARKED("autotile", "W")},
    {.layer = "offsetx='1'"},
    {.layer = "offsety='1'"},
    {.layer = "parallaxx='0.5'"},
    {.layer = "parallaxy='2'"},
    {.layer = "opacity='0.99'"},
    {.layer = "tintcolor='#fffffe'"},
    {.layer = "class='breakable'"},
    {.layer = "class='blend'"},
    {.in_layer = MARKED("minimap", "#ff0000")},
    {.objects = "<object rotation='90'/>"},
    {.objects = "<object template='a.tx'/>"},
    {.objects = "<object><polygon points='0,0 1,1 2,0'/></object>"},
    {.objects = "<object><polyline points='0,0 1,1'/></object>"},
    {.objects = "<object><text>Hello</text></object>"},
    {.objects = "<object gid='1' y='9'/><object gid='2' y='1'/>"},
    {.last = "<group><layer/></group>"},
    {.last = "<imagelayer><image source='tiles.png'/></imagelayer>"},
    {.last = "<tileset firstgid='900'>" TILE(0, "<image source='tiles.png'/>") "</tileset>"},
};

static bool is_simple_with(Feature feature) {
    Map map = map_with(feature);
    Error error = {};
    if (!map_dress(&map, &error)) fail_msg("%s", error.message);
    bool is_simple = map_is_simple(&map);
    map_free(&map);
    return is_simple;
}

TEST(a_map_is_simple_only_if_it_needs_nothing_that_a_small_page_leaves_out) {
    assert_true(is_simple_with((Feature){
        "orientation='orthogonal' renderorder='right-down'", "class='solid'", TEMPLATE,
        "visible='0'", MARKED("note", "a"), "<object gid='1'/><object y='1'><point/></object>"}));
    for (int i = 0; i < COUNT(rich_features); i++)
        if (is_simple_with(rich_features[i])) fail_msg("feature %d counts as simple", i);
}

TEST(every_feature_is_baked_from_xml_and_from_json) {
    for (int i = 0; i < COUNT(rich_features); i++)
        check_baking(map_with(rich_features[i]), false);
    Map map = open_text(TMX(
        4, 4,
        "infinite='1'") "<properties><property name='a'>two\nlines</property></properties>"
                        "<layer><data encoding='csv'><chunk x='-2' y='3' width='3' height='1'>65,0,3221225473"
                        "</chunk></data></layer><layer/></map>");
    Buffer json = save_as(&map, true);
    check_baking(map, true);
    check_baking(open_text(json.bytes), true);
    buffer_free(&json);
}

RUN_TESTS(CASE(a_baked_picture_has_the_same_pixels_at_any_size_and_with_up_to_256_colours),
          CASE(each_games_baked_maps_are_the_same_maps),
          CASE(a_map_is_simple_only_if_it_needs_nothing_that_a_small_page_leaves_out),
          CASE(every_feature_is_baked_from_xml_and_from_json))
