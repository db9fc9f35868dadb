// Files as people and other programs really save them.
#include "base/path.h"
#include "formats/base64.h"
#include "formats/packing.h"
#include "map/fields.h"
#include "support/check.h"
#include "support/maps.h"

#include <iconv.h>
#include <string.h>

static const char *map_property(const Map *map, const char *name) {
    return property_text(property_find(map_root(map), name));
}

#define BODY                                                                     \
    TMX(2, 1, "")                                                                \
    "<properties><property name='note'>café €\nfin</property></properties>" CSV( \
        "\r\n1,\r\n\r\n 2\r\n") "</map>\r\n\r\n"
#define JSON_BODY                                                                         \
    "{\"width\":2,\"height\":1,\"tilewidth\":16.0,\"tileheight\":16,\r\n"                 \
    "\"tilesets\":[{\"firstgid\":1,\"source\":\"tiles.tsx\"}],\"properties\":[{\"name\":" \
    "\"note\",\"value\":\"caf\\u00e9 €\\nfin\"}],\"layers\":[{\"type\":\"tilelayer\",\"data\":[1,2.0]}]}"
#define DECLARING(encoding) "<?xml version='1.0' encoding='" encoding "'?>\r\n"

static void put_encoded(Bundle *files, const char *encoding, const char *text) {
    char bytes[2048];
    char *from = (char *)text;
    char *to = bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    check_int(iconv(converter, &from, &(size_t){strlen(text)}, &to, &(size_t){sizeof bytes}), 0);
    iconv_close(converter);
    bundle_add(files, "map.tmx", bytes, (size_t)(to - bytes));
}

TEST(any_encoding_and_line_end_reads_the_same) {
    static const char *const saved[][2] = {
        {"UTF-8", BODY},
        {"UTF-8", "\r\n\n" DECLARING("utf-8") "<!DOCTYPE map SYSTEM 'map.dtd'>" BODY},
        {"UTF-8", "\uFEFF" DECLARING("ISO-8859-1") BODY},
        {"UTF-16LE", "\uFEFF" DECLARING("UTF-8") BODY},
        {"UTF-16BE", "\uFEFF" DECLARING("UTF-16") BODY},
        {"UTF-16LE", DECLARING("UTF-16") BODY},
        {"WINDOWS-1252", DECLARING("windows-1252") BODY},
        {"ISO-8859-15", DECLARING("ISO-8859-15") BODY},
        {"GB18030", DECLARING("GB18030") BODY},
        {"UTF-8", "\uFEFF\r\n" JSON_BODY "\r\n"},
        {"UTF-16LE", "\uFEFF" JSON_BODY},
    };
    for (int i = 0; i < COUNT(saved); i++) {
        Bundle files = files_new();
        put_encoded(&files, saved[i][0], saved[i][1]);
        Map map = open_from(&files, "map.tmx");
        assert_string_equal(map_property(&map, "note"), "café €\nfin");
        assert_memory_equal(map.layers->cells.tiles, ((Tile[]){1, 2}), 2 * sizeof(Tile));
        map_free(&map);
        bundle_free(&files);
    }
}

TEST(text_that_is_not_in_its_encoding_is_not_guessed_at) {
    Bundle files = files_new();
    put_encoded(&files, "WINDOWS-1252", BODY);
    check_refusal_from(&files, ERROR_DATA, "declared encoding");
    put_encoded(&files, "WINDOWS-1252", JSON_BODY);
    check_refusal_from(&files, ERROR_DATA, "map.tmx:2: some text is not UTF-8");
    put_encoded(&files, "UTF-8", DECLARING("klingon") BODY);
    check_refusal_from(&files, ERROR_DATA, "\"klingon\"");
    bundle_free(&files);
}

static void put_image_map(Bundle *files, const char *path, const char *one, const char *other) {
    files_put(files, path,
              TMX(1, 1, "") "<imagelayer><image source='%s'/></imagelayer>\n"
                            "<imagelayer><image source='%s'/></imagelayer></map>",
              one, other);
}

TEST(a_reference_finds_the_one_file_that_it_can_mean) {
    static const char *const cases[][2] = {
        {"art\\Sky.PNG", "art/sky.png"},
        {"./ART//Été 1.png", "art/e\u0301te\u0301 1.png"},
        {"C:\\Users\\me\\game\\art\\sky.png", "other/art/sky.png"},
        {"../../art/sky.png", "sky.png"},
        {"art/sky.png", "game/art/sky.png"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Bundle files = files_new();
        put_image_map(&files, "map.tmx", cases[i][0], "");
        files_copy(&files, "hero.png", "wrong/sky.png");
        files_copy(&files, "flag.png", cases[i][1]);
        Map map = open_from(&files, "map.tmx");
        assert_string_equal(map.layers->image.file->path, cases[i][1]);
        map_free(&map);
        bundle_free(&files);
    }
}

TEST(a_file_that_comes_again_replaces_only_its_namesake) {
    Bundle files = bundle_new();
    for (int count = 1; count < 200; count++)
        for (int i = count; i > 0; i--) {
            const char *path = arena_print(&files.arena, "%d.png", i);
            assert_string_equal(bundle_add(&files, path, &count, sizeof count)->key, path);
            check_int(bundle_count(&files), count);
        }
    bundle_free(&files);
}

TEST(a_reference_that_could_mean_two_files_is_refused) {
    Bundle files = files_new();
    files_copy(&files, "hero.png", "sky.png");
    put_image_map(&files, "map.tmx", "day/sky.png", "night/sky.png");
    check_refusal_from(&files, ERROR_DATA,
                       "map.tmx:4: sky.png could be either day/sky.png or night");
    files_copy(&files, "flag.png", "SKY.png");
    put_image_map(&files, "map.tmx", "Sky.png", "");
    check_refusal_from(&files, ERROR_DATA, "map.tmx:3: Sky.png could be either SKY.png or sky.png");
    bundle_free(&files);
}

TEST(an_object_takes_what_it_lacks_from_its_template_and_its_tile) {
    Bundle files = files_new();
    files_put(&files, "t/own.tsj",
              "{\"tilewidth\":24,\"tileheight\":32,\"image\":\"../flag.png\",\"tiles\":[{\"id\":2,"
              "\"class\":\"goal\",\"properties\":[{\"name\":\"a\",\"value\":1},"
              "{\"name\":\"b\",\"value\":1},{\"name\":\"c\",\"value\":1}]}]}");
    files_copy(&files, "flag.png", "flag.png");
    files_put(&files, "t/a.tx",
              "<template><tileset firstgid='5' source='own.tsj'/><object name='N' gid='2147483655'>"
              "<properties><property name='a' value='2'/><property name='b' value='2'/>"
              "</properties></object></template>");
    files_put(
        &files, "map.tmx",
        TMX(1, 1, "") "<objectgroup><object template='t/a.tx' x='10' y='50'><properties>"
                      "<property name='a' value='3'/></properties></object></objectgroup></map>");
    Map map = open_from(&files, "map.tmx");
    const MapObject *goal = map_next_object(&map, "Goal", nullptr);
    assert_string_equal(goal->name, "N");
    check_int(goal->tile->id, 2);
    check_int(goal->flips, TILE_FLIP_X);
    check_near(goal->box.min.y, 18, 0);
    check_near(goal->box.max.x, 34, 0);
    for (int i = 0; i < 3; i++)
        check_near(property_number(object_property(goal, (char[]){(char)('a' + i), 0}),
                                   (Range){0, 0, 9}, &(Error){}),
                   3 - i, 0);
    map_free(&map);
    bundle_free(&files);
}

TEST(json_from_before_version_1_2_reads_like_any_other) {
    Map map = open_text(
        "{\"version\":1,\"width\":1,\"height\":1,\"tilewidth\":16,\"tileheight\":16,"
        "\"properties\":{\"tint\":\"#ff0000\",\"n\":3},\"propertytypes\":{\"tint\":\"color\"},"
        "\"tilesets\":[{\"firstgid\":1,\"tilewidth\":16,\"tileheight\":16,\"image\":\"tiles.png\","
        "\"tiles\":{\"1\":{\"type\":\"hazard\",\"terrain\":[0,-1,0,-1]}},"
        "\"tileproperties\":{\"1\":{\"solid\":true},\"2\":{\"solid\":true}}}],\"layers\":[]}");
    assert_string_equal(node_get(property_find(map_root(&map), "tint"), "type"), "color");
    assert_string_equal(node_get(property_find(map_root(&map), "n"), "type"), "int");
    check_int(map_kind(&map, 2)->traits, TRAIT_HAZARD | TRAIT_SOLID);
    check_int(map_kind(&map, 3)->traits, TRAIT_SOLID);
    assert_string_equal(node_get(map_kind(&map, 2)->node, "terrain"), "0,,0,");
    map_free(&map);
}

TEST(an_embedded_image_survives_json) {
    Buffer png = encode_png(&(Image){1, 1, (Colour[]){RGB(0x123456)}});
    Buffer text = {};
    buffer_add_text(&text, TMX(1, 1, "") "<imagelayer><image format='png'><data>\n");
    base64_encode(png.bytes, png.size, &text);
    buffer_add_text(&text, "\n</data></image></imagelayer></map>");
    for (int round = 0; round < 3; round++) {
        Map map = open_text(text.bytes);
        check_int(*map.layers->image.sprite.image.pixels, RGB(0x123456));
        buffer_free(&text);
        text = save_as(&map, round == 0);
        map_free(&map);
    }
    check_contains(text.bytes, "<data encoding=\"base64\">iVBOR");
    buffer_free(&text);
    buffer_free(&png);
}

TEST(paths_are_joined_and_related_as_text) {
    static const char *const joins[][3] = {
        {"a/b/", "../../../c", "../c"}, {"/a", "../../c/.", "/c"},  {"", "a\\\\b/..", "a"},
        {"a", "C:\\x\\y", "C:/x/y"},    {"../a", "../..", "../.."}, {"a", "..", ""}};
    Arena arena = {};
    for (int i = 0; i < COUNT(joins); i++)
        assert_string_equal(path_join(&arena, joins[i][0], joins[i][1]), joins[i][2]);
    assert_string_equal(path_relative(&arena, "/a/bc/d/", "/a/b/e"), "../../b/e");
    arena_free(&arena);
}

RUN_TESTS(CASE(a_file_that_comes_again_replaces_only_its_namesake),
          CASE(any_encoding_and_line_end_reads_the_same),
          CASE(text_that_is_not_in_its_encoding_is_not_guessed_at),
          CASE(a_reference_finds_the_one_file_that_it_can_mean),
          CASE(a_reference_that_could_mean_two_files_is_refused),
          CASE(an_object_takes_what_it_lacks_from_its_template_and_its_tile),
          CASE(json_from_before_version_1_2_reads_like_any_other),
          CASE(an_embedded_image_survives_json), CASE(paths_are_joined_and_related_as_text))
