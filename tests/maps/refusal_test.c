// Bad input gets the file, the place and the cause. Input within the limits is never refused.
#include "formats/base64.h"
#include "formats/packing.h"
#include "formats/zip.h"
#include "support/check.h"
#include "support/maps.h"

#include <string.h>
#include <zlib.h>

#define MAP(inside) TMX(2, 2, "") inside "</map>"
#define JSON(layer) \
    "{\"width\":2,\"height\":2,\"tilewidth\":16,\"tileheight\":16,\n\"layers\":[\n" layer "]}"

TEST(each_kind_of_damage_is_named) {
    static const char *const cases[][2] = {
        {MAP(CSV("1,1,1")), "map.tmx:3: layer \"L\": the data is short, with 3 tiles for 2x2"},
        {MAP(CSV("1,1,1,1,1")), "map.tmx:3: layer \"L\": the data is too long"},
        {MAP(CSV("1,1,1,999")), "map.tmx:3: layer \"L\", cell (1, 1): the tile id 999 is in no"},
        {MAP(CSV("1,1,x1,1")), "cell (0, 1): \"x1\" is not a tile id"},
        {MAP(CSV("1,,1,1")), "cell (1, 0): \"\" is not a tile id"},
        {MAP(CSV("1,4294967296,1,1")), "\"4294967296\" is not a tile id"},
        {MAP("<layer><data encoding='base64'>AQAAAA==</data></layer>"), "short, with 1 tiles"},
        {MAP("<layer><data encoding='base64' compression='zlib'>eJxj</data></layer>"), "cut short"},
        {MAP("<layer><data encoding='base64' compression='zstd'>eJxj</data></layer>"), "damaged"},
        {MAP("<layer><data encoding='base64' compression='lzma'/></layer>"), "\"lzma\""},
        {MAP("<objectgroup>\n<object gid='99'/></objectgroup>"), ":4: the object's tile id 99"},
        {MAP("<objectgroup><object x='1,5'/></objectgroup>"), "the object's x is \"1,5\""},
        {MAP("<objectgroup><object><polygon points='0,0 1'/></object></objectgroup>"), "point 2"},
        {MAP("<tileset firstgid='99' source='tiles.png'/>"), "tiles.png: is not one of Tiled's"},
        {MAP("<tileset firstgid='99' source='map.tmx'/>"), "map.tmx: is not a tileset"},
        {MAP("<imagelayer><image source='tiles.tsx'/></imagelayer>"), "tiles.tsx: is not a"},
        {MAP("<imagelayer><image source='http://localhost/a.png'/></imagelayer>"), "an address"},
        {MAP("<layer><data/><data/></layer>"), "has its data twice"},
        {MAP("<group tintcolor='red'/>"), "must be a colour"},
        {"<map orientation='round'/>", "one of: orthogonal isometric staggered hexagonal"},
        {"<map width='1' height='1' tilewidth='8'/>", "map.tmx:1: the map has no tileheight"},
        {"<tileset/>", "map.tmx: is not a map"},
        {" \n", "map.tmx: is empty"},
        {"{\"name\":\"a package\"}", "is not a Tiled map"},
        {JSON("{\"type\":\"tilelayer\",\"data\":[0,0,\n{},0]}"),
         ":4: \"data\" must be a string or"},
        {JSON("{\"type\":\"group\",\"layers\":{}}"), ":3: \"layers\" must be an array"},
        {JSON("{} {}"), "map.tmx:3: bad JSON"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        check_refusal(cases[i][0], ERROR_DATA, cases[i][1]);
}

TEST(a_file_cut_anywhere_is_refused) {
    static const char *const whole[] = {MAP(CSV("1,1,1,1")),
                                        JSON("{\"type\":\"tilelayer\",\"data\":[0,0,0,0]}")};
    Bundle files = files_new();
    for (int i = 0; i < COUNT(whole); i++)
        for (size_t size = 1; size < strlen(whole[i]); size++) {
            bundle_add(&files, "map.tmx", whole[i], size);
            check_refusal_from(&files, ERROR_DATA, "the file is cut short");
        }
    files_put(&files, "map.tmx", MAP(""));
    Entry png = files.entries[1];
    bundle_add(&files, png.key, png.bytes, png.size / 2);
    check_refusal_from(&files, ERROR_DATA, "tiles.png: the image is damaged or cut short");
    bundle_free(&files);
}

TEST(all_the_missing_files_are_listed_once) {
    check_refusal(MAP("<tileset firstgid='99' source='../a.tsx'/>\n<objectgroup>"
                      "<object template='b.tx'/><object template='b.tx'/></objectgroup>\n"
                      "<imagelayer><image source='c.png'/></imagelayer>"
                      "<future><image source='never read.png'/></future>"),
                  ERROR_MISSING,
                  "map.tmx:3: the tileset ../a.tsx is missing\n"
                  "map.tmx:4: the template b.tx is missing\n"
                  "map.tmx:5: the image c.png is missing");
}

TEST(a_file_that_includes_itself_is_refused) {
    Bundle files = files_new();
    files_put(&files, "map.tmx", MAP("<objectgroup><object template='a.tx'/></objectgroup>"));
    files_put(&files, "a.tx", "<template><object template='b.tx'/></template>");
    files_put(&files, "b.tx", "<template>\n<object template='a.tx'/></template>");
    check_refusal_from(&files, ERROR_DATA, "b.tx:2: the template a.tx includes itself");
    files_put(&files, "tiles.tsx", "<tileset source='tiles.tsx'/>");
    check_refusal_from(&files, ERROR_DATA,
                       "tiles.tsx:1: a tileset's own file cannot include itself");
    bundle_free(&files);
}

static Buffer repeated(const char *start, const char *opening, const char *closing, int count) {
    Buffer text = {};
    buffer_add_text(&text, start);
    for (int i = 0; i < 2 * count; i++)
        buffer_add_text(&text, i < count ? opening : closing);
    buffer_add_text(&text, *start == '<' ? "</map>" : "}");
    return text;
}

static void check_limit(Buffer text, const char *message) {
    check_refusal(text.bytes, ERROR_LIMIT, message);
    buffer_free(&text);
}

TEST(what_is_past_a_limit_is_refused_before_it_is_unpacked) {
    check_limit(repeated(TMX(1, 1, ""), "<group>", "</group>", 65), "limit of 64 levels");
    check_limit(repeated(TMX(1, 1, ""), "<a>", "</a>", 100000), "limit of 128 levels");
    check_limit(repeated("{\"a\":", "[", "]", 100000), "nested over the limit");
    check_limit(repeated(TMX(1, 1, ""), CSV("0"), "", 1025),
                "map.tmx:1027: the map is over the limit of 1024 layers");
    check_limit(repeated(TMX(4096, 4096, ""), "<layer/>", "", 9), "limit of 134217728 cells");
    check_limit(repeated(TMX(1, 1, ""), "<a/>", "", MAX_PARTS + 1), "elements, attributes");
    check_refusal(TMX(32769, 1, "") CSV("") "</map>", ERROR_LIMIT, "limit of 32768");
    check_refusal("<!DOCTYPE map [<!ENTITY a 'aaaa'>]><map/>", ERROR_LIMIT, "declares entities");
    check_refusal(MAP("<tileset firstgid='4194304' source='tiles.tsx'/>"), ERROR_LIMIT, "tile ids");
}

static Buffer packed_zeros(size_t size) {
    Buffer packed = {};
    void *zeros = memory_new(size, 1);
    pack(PACKING_ZLIB, zeros, size, &packed);
    free(zeros);
    return packed;
}

static Buffer map_of_zeros(const char *start, size_t cells) {
    Buffer packed = packed_zeros(4 * cells);
    Buffer text = {};
    buffer_print(&text, "%s<layer><data encoding='base64' compression='zlib'>", start);
    base64_encode(packed.bytes, packed.size, &text);
    buffer_add_text(&text, "</data></layer></map>");
    buffer_free(&packed);
    return text;
}

TEST(the_stated_sizes_open_and_save_in_both_spellings) {
    Buffer texts[] = {repeated(TMX(1, 1, ""), "<group>", "</group>", 64),
                      repeated(TMX(1, 1, ""), CSV("1"), "", 1024),
                      map_of_zeros(TMX(4096, 4096, ""), 4096 * 4096)};
    for (int i = 0; i < COUNT(texts); i++) {
        for (int round = 0; round < 2; round++) {
            Map map = open_text(texts[i].bytes);
            buffer_free(&texts[i]);
            texts[i] = save_as(&map, true);
            map_free(&map);
        }
        buffer_free(&texts[i]);
    }
}

static void add_chunk(Buffer *png, const char *type, const void *bytes, size_t size) {
    buffer_add(png, &(uint32_t){__builtin_bswap32((uint32_t)size)}, 4);
    buffer_add(png, type, 4);
    buffer_add(png, bytes, size);
    uLong sum = crc32(0, (Bytef *)png->bytes + png->size - size - 4, (uInt)size + 4);
    buffer_add(png, &(uint32_t){__builtin_bswap32((uint32_t)sum)}, 4);
}

static void put_png(Bundle *files, uint32_t side, const Buffer *pixels) {
    Buffer png = {};
    buffer_add_text(&png, "\x89PNG\r\n\x1a\n");
    add_chunk(&png, "IHDR",
              (uint32_t[]){__builtin_bswap32(side), __builtin_bswap32(side), 0x608, 0}, 13);
    add_chunk(&png, "IDAT", pixels->bytes, pixels->size);
    add_chunk(&png, "IEND", "", 0);
    bundle_add(files, "tiles.png", png.bytes, png.size);
    buffer_free(&png);
}

TEST(data_that_unpacks_to_more_than_its_size_is_stopped) {
    Buffer text = map_of_zeros(TMX(2, 2, ""), 1 << 21);
    check_refusal(text.bytes, ERROR_DATA, "the data is too long for 2x2 cells");
    Bundle files = files_new();
    Buffer zeros = packed_zeros(1 << 23);
    files_put(&files, "map.tmx", MAP(""));
    put_png(&files, 16, &zeros);
    check_refusal_from(&files, ERROR_DATA, "tiles.png: the image is damaged");
    put_png(&files, 8193, &zeros);
    check_refusal_from(&files, ERROR_LIMIT,
                       "tiles.png: 8193x8193 pixels is over the limit of 8192");
    buffer_free(&text);
    buffer_free(&zeros);
    bundle_free(&files);
}

TEST(no_changed_bit_of_a_zip_gives_a_different_file) {
    Bundle files = bundle_new();
    files_put(&files, "map.tmx", MAP(CSV("1,1,1,1")));
    Buffer zip = {};
    zip_write(&files, &zip);
    int refused = 0;
    for (size_t bit = 0; bit < 8 * zip.size; bit++) {
        ((uint8_t *)zip.bytes)[bit / 8] ^= (uint8_t)(1 << bit % 8);
        Bundle unzipped = bundle_new();
        Buffer contents = {};
        Error error;
        if (zip_read(&unzipped, "a.zip", zip.bytes, zip.size, &error) &&
            unzipped.source.read(&unzipped.source, "a.zip/map.tmx", &contents, &error))
            assert_string_equal(contents.bytes, files.entries->bytes);
        else refused++;
        buffer_free(&contents);
        bundle_free(&unzipped);
        ((uint8_t *)zip.bytes)[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    assert_true(refused > 1000);
    buffer_free(&zip);
    bundle_free(&files);
}

RUN_TESTS(CASE(each_kind_of_damage_is_named), CASE(a_file_cut_anywhere_is_refused),
          CASE(all_the_missing_files_are_listed_once), CASE(a_file_that_includes_itself_is_refused),
          CASE(what_is_past_a_limit_is_refused_before_it_is_unpacked),
          CASE(the_stated_sizes_open_and_save_in_both_spellings),
          CASE(data_that_unpacks_to_more_than_its_size_is_stopped),
          CASE(no_changed_bit_of_a_zip_gives_a_different_file))
