#include "play/parcel.h"

#include "app/product.h"
#include "base/string.h"
#include "formats/base64.h"
#include "formats/save.h"
#include "play/export.h"
#include "play/level.h"
#include "support/check.h"
#include "support/keeping.h"
#include "support/maps.h"

#include <string.h>

static const Game *platformer() {
    Launch launch;
    assert_true(launch_set_game(&launch, baldosa_product.games, "platformer", &(Error){}));
    return launch.game;
}

static Buffer code_for(const Map *map, const Game *game) {
    Buffer text = {};
    Error error = {};
    Parcel *parcel = parcel_wrap(map, game, &error);
    if (!parcel || !parcel_write_code(parcel, &text, &error)) fail_msg("%s", error.message);
    parcel_free(parcel);
    return text;
}

// nullptr if it does not open.
static Parcel *follow_link(const Buffer *text, Map *map, Error *error) {
    Code code;
    assert_true(code_read(&code, text->bytes, text->size, error));
    Parcel *parcel = parcel_from_code(code, baldosa_product.games, true, error);
    buffer_free(&code.bytes);
    if (parcel && parcel_open(parcel, map, error)) return parcel;
    parcel_free(parcel);
    return nullptr;
}

static int count_carried(const Parcel *parcel) {
    Bytes files = bytes_in(parcel->files.bytes, parcel->files.size);
    int count = 0;
    bytes_text(&files);
    for (bytes_text(&files); !bytes_are_spent(&files);) {
        bytes_text(&files);
        size_t size = bytes_number(&files, UINT32_MAX);
        count += size && bytes_take(&files, size - 1);
    }
    return count;
}

static void check_same_files(const Map *map, const Map *copy) {
    Bundle files[] = {bundle_new(), bundle_new()};
    assert_true(map_gather(map, (Destination){"/a/b/"}, &files[0], &(Error){}));
    assert_true(map_gather(copy, (Destination){"/a/b/"}, &files[1], &(Error){}));
    check_int(bundle_count(&files[1]), bundle_count(&files[0]));
    for (int i = 0; i < bundle_count(&files[0]); i++) {
        const Entry *a = &files[0].entries[i];
        const Entry *b = &files[1].entries[i];
        assert_string_equal(a->key, b->key);
        check_same_bytes(&(Buffer){(char *)a->bytes, a->size},
                         &(Buffer){(char *)b->bytes, b->size});
    }
    bundle_free(&files[0]);
    bundle_free(&files[1]);
}

// Frees the map, and returns the length of its code. `carried` includes its own file.
static size_t check_round_trip(Map map, const Game *game, int carried) {
    Buffer text = code_for(&map, game);
    Map copy = {};
    Error error = {};
    Parcel *parcel = follow_link(&text, &copy, &error);
    assert_string_equal(error.message, "");
    assert_ptr_equal(parcel->game, game);
    check_int(count_carried(parcel), carried);
    check_int(level_hash(&copy), level_hash(&map));
    assert_memory_equal(&copy.area, &map.area, sizeof map.area);
    check_same_files(&map, &copy);
    // Passed on, it keeps its records.
    Parcel *again = parcel_wrap(&copy, game, &error);
    assert_string_equal(again->name, parcel->name);
    size_t length = text.size;
    parcel_free(again);
    parcel_free(parcel);
    buffer_free(&text);
    map_free(&copy);
    map_free(&map);
    return length;
}

static size_t check_shipped(const Game *game, const char *file) {
    Map map;
    assert_true(level_open_asset(&map, game, file, &(Error){}));
    return check_round_trip(map, game, 1);
}

TEST(every_level_and_template_comes_back_from_a_link_that_carries_none_of_its_games_files) {
    int short_codes = 0;
    for (const Game *const *game = baldosa_product.games; *game; game++) {
        for (const LevelSpec *level = (*game)->levels; level->name; level++) {
            size_t length = check_shipped(*game, level->file);
            assert_true(length < MAX_LINK);
            short_codes += *game == platformer() && level->chapter && length < 2000;
        }
        for (int i = 0; i < MAX_STARTERS && (*game)->kit->starters[i].file; i++)
            assert_true(check_shipped(*game, (*game)->kit->starters[i].file) < 1000);
    }
    check_int(short_codes, 12);
}

TEST(any_way_of_writing_cells_and_objects_comes_back_in_xml_and_in_json) {
    static const char *const maps[] = {
        TMX(2, 1, "") CSV("2147483649,1610612738") "<group>" CSV("0,3") "</group></map>",
        TMX(2, 1, "") "<layer/><layer><data><tile gid='1'/><tile/></data></layer></map>",
        TMX(1, 1, "") "<layer><data encoding='base64'>AQAAAA==</data></layer></map>",
        TMX(4, 4, "") "<layer x='1' y='2' width='2' height='1'><data>1,2</data></layer></map>",
        TMX(4, 4, "infinite='1'") "<layer><data encoding='csv'><chunk x='-32' y='16' width='2' "
                                  "height='1'>1,2</chunk></data></layer><layer/></map>",
        TMX(2, 1, "") "<layer><data encoding='csv'><chunk x='0' y='0' width='2' height='1'>1,2"
                      "</chunk></data></layer>" CSV("3,4") "</map>",
        TMX(1, 1, "") "<!-- <object id=\"1\" --><objectgroup><object id='2'/><object id='1'/>"
                      "<object id='2'/><object/><object id='30'/><object id='3' gid='2'/>"
                      "<object id='-1'/><object name='a' id='4'/></objectgroup></map>",
    };
    for (int i = 0; i < COUNT(maps); i++) {
        Map map = open_text(maps[i]);
        Buffer json = save_as(&map, true);
        check_round_trip(map, platformer(), 1);
        check_round_trip(open_text(json.bytes), platformer(), 1);
        buffer_free(&json);
    }
}

TEST(own_tiles_templates_and_embedded_images_are_carried_even_under_a_name_of_the_games) {
    Bundle files = bundle_new();
    Buffer png = sheet_png(RGB(0xff0000), RGB(0x0000ff));
    Buffer embedded = {};
    base64_encode(png.bytes, png.size, &embedded);
    bundle_add(&files, "art/tiles.png", png.bytes, png.size);
    files_copy(&files, "hills.png", "far/hills.png");
    files_put(&files, "art/tiles.tsx",
              "<tileset tilewidth='8' tileheight='8'><image source='tiles.png'/></tileset>");
    files_put(&files, "maps/rock.tx",
              "<template><tileset firstgid='1' source='../art/tiles.tsx'/>"
              "<object id='1' gid='2'/></template>");
    files_put(&files, "maps/é.tmx",
              "<map width='2' height='1' tilewidth='8' tileheight='8'>"
              "<tileset firstgid='1' source='../art/tiles.tsx'/>"
              "<tileset firstgid='3' tilewidth='8' tileheight='8'><image format='png'>"
              "<data encoding='base64'>%s</data></image></tileset>" CSV(
                  "1,4") "<imagelayer><image source='../far/hills.png'/></imagelayer>"
                         "<objectgroup><object id='1' template='rock.tx'/></objectgroup></map>",
              embedded.bytes);
    check_round_trip(open_from(&files, "maps/é.tmx"), platformer(), 4);
    buffer_free(&embedded);
    buffer_free(&png);
    bundle_free(&files);
}

#define SLOT "<script id=\"level\" type=\"text/plain\">"
#define PAGE(title, code) "<title>" title "</title><p>" SLOT code "</script></html>\n"

TEST(a_title_survives_and_stays_text_in_an_exported_page) {
    Map map = open_text(TMX(1, 1, "") "<properties><property name='title' value='&lt;/script>"
                                      "&lt;/title> &quot;Café&apos; &amp;lt; 🐸&#10;%s'/>"
                                      "</properties></map>");
    Buffer text = code_for(&map, platformer());
    Parcel *parcel = parcel_from_text(text.bytes, text.size, baldosa_product.games, &(Error){});
    assert_string_equal(parcel->levels->title, "</script></title> \"Café' &lt; 🐸\n%s");
    Buffer html = {};
    assert_true(export_page(PAGE("Old", "old"), parcel->levels->title, "new", &html, &(Error){}));
    assert_string_equal(html.bytes,
                        PAGE("&#60;/script&#62;&#60;/title&#62; \"Café' &#38;lt; 🐸 %s", "new"));
    buffer_clear(&html);
    assert_true(export_page(PAGE("", ""), "a\xff<\xc3", "new", &html, &(Error){}));
    assert_string_equal(html.bytes, PAGE("a &#60; ", "new"));
    buffer_free(&html);
    parcel_free(parcel);
    buffer_free(&text);
    map_free(&map);
}

TEST(a_page_that_is_cut_short_is_not_exported_from) {
    Buffer page = {};
    Buffer html = {};
    buffer_add_text(&page, PAGE("Old", ""));
    for (buffer_drop(&page, 1); page.size;) {
        buffer_drop(&page, 1);
        Error error = {};
        assert_false(export_page(page.bytes, "A", "code", &html, &error));
        check_contains(error.message, "not a whole page");
    }
    buffer_free(&page);
    buffer_free(&html);
}

// With any text as its map, and no cells.
static Parcel parcel_of(const char *game, const char *start, const char *part, int count,
                        const char *end) {
    Parcel parcel = {platformer()};
    bytes_put_text(&parcel.files, game);
    bytes_put_text(&parcel.files, "Title");
    bytes_put_text(&parcel.files, "map.tmx");
    bytes_put_number(&parcel.files, strlen(start) + strlen(part) * (size_t)count + strlen(end) + 1);
    buffer_add_text(&parcel.files, start);
    for (int i = 0; i < count; i++)
        buffer_add_text(&parcel.files, part);
    buffer_add_text(&parcel.files, end);
    buffer_clear(&parcel.cells);
    return parcel;
}

static void check_code_refused(Code code, ErrorKind kind, const char *reason) {
    Buffer text = {};
    Error error = {};
    Map map = {};
    assert_true(code_finish(code, &text, &error));
    assert_true(text.size < MAX_LINK);
    assert_null(follow_link(&text, &map, &error));
    check_contains(error.message, reason);
    check_int(error.kind, kind);
    buffer_free(&text);
}

static void check_refused(Parcel parcel, ErrorKind kind, const char *reason) {
    Code code = {CODE_LEVEL};
    parcel_write(&parcel, &code.bytes);
    check_code_refused(code, kind, reason);
    if (kind == ERROR_LIMIT) assert_false(parcel_suits_link(&parcel));
    buffer_free(&parcel.files);
    buffer_free(&parcel.cells);
}

#define BARE(side) "<map width='" #side "' height='" #side "' tilewidth='8' tileheight='8'>"

TEST(a_link_that_says_it_is_huge_or_lies_about_it_is_not_unpacked) {
    static const uint64_t claims[][2] = {{(2 << 20) + 1, 0},
                                         {1 << 20, (1 << 20) + 1},
                                         {INT32_MAX, INT32_MAX},
                                         {100, 0},
                                         {2 << 20, 0}};
    Parcel parcel = parcel_of("platformer", BARE(1), "                ", 1 << 12, "</map>");
    Buffer honest = {};
    parcel_write(&parcel, &honest);
    Bytes rest = bytes_in(honest.bytes, honest.size);
    bytes_number(&rest, INT32_MAX);
    bytes_number(&rest, INT32_MAX);
    for (int i = 0; i < COUNT(claims); i++) {
        Code code = {CODE_LEVEL};
        bytes_put_number(&code.bytes, claims[i][0]);
        bytes_put_number(&code.bytes, claims[i][1]);
        buffer_add(&code.bytes, rest.at, (size_t)(rest.end - rest.at));
        if (i < 3) check_code_refused(code, ERROR_LIMIT, "over the limit of 2 MB");
        else check_code_refused(code, ERROR_DATA, "damaged");
    }
    buffer_free(&honest);
    buffer_free(&parcel.files);
    buffer_free(&parcel.cells);
}

// Only its header, so that it would be called damaged if it were decoded.
static Parcel parcel_with_picture(const char *map, uint8_t side_in_256s) {
    uint8_t gif[] = {'G', 'I', 'F', '8', '9', 'a', 0, side_in_256s, 0, side_in_256s, 0, 0, 0};
    Parcel parcel = parcel_of("platformer", map, "", 0, "</map>");
    bytes_put_text(&parcel.files, "a.gif");
    bytes_put_number(&parcel.files, sizeof gif + 1);
    buffer_add(&parcel.files, gif, sizeof gif);
    return parcel;
}

#define SHEET(side)                                                  \
    "<tileset firstgid='1' tilewidth='" #side "' tileheight='" #side \
    "'><image source='a.gif'/></tileset>"

TEST(a_short_link_cannot_ask_for_many_cells_pixels_tiles_or_objects) {
    check_refused(parcel_of("platformer", BARE(8192), "<layer/>", 1, "</map>"), ERROR_LIMIT,
                  "2097152 cells");
    check_refused(parcel_of("platformer", BARE(64), "<layer/>", 1000, "</map>"), ERROR_LIMIT,
                  "2097152 cells");
    check_refused(parcel_with_picture(BARE(1) SHEET(256), 32), ERROR_LIMIT, "2097152 pixels");
    check_refused(parcel_with_picture(BARE(1) SHEET(256) SHEET(256) SHEET(256), 4), ERROR_LIMIT,
                  "2097152 pixels");
    check_refused(parcel_with_picture(BARE(1) SHEET(1), 1), ERROR_LIMIT, "16384 tiles");
    const char *end = "</objectgroup></map>";
    check_refused(parcel_of("platformer", BARE(1) "<objectgroup>", "<object/>", 70000, end),
                  ERROR_LIMIT, "65536 elements");
    // Each of these stands for the start of the next object.
    check_refused(parcel_of("platformer", BARE(1) "<objectgroup>", "\1/>", 120000, end),
                  ERROR_LIMIT, "limit of 2 MB");
}

TEST(a_level_for_another_release_or_with_wrong_cells_says_so) {
    check_refused(parcel_of("chess", BARE(1), "", 0, "</map>"), ERROR_DATA, "no game \"chess\"");
    Parcel parcel = parcel_of("platformer", BARE(1), "", 0, "</map>");
    bytes_put_text(&parcel.files, "moon.tsx");
    bytes_put_number(&parcel.files, 0);
    check_refused(parcel, ERROR_DATA, "needs moon.tsx, which this release lacks");
    static const char *const cells[][2] = {
        {"", "damaged"}, {"\1\1", "damaged"}, {"\1", "no tileset"}};
    for (int i = 0; i < COUNT(cells); i++) {
        parcel = parcel_of("platformer", BARE(1), "<layer/>", 1, "</map>");
        buffer_add_text(&parcel.cells, cells[i][0]);
        check_refused(parcel, ERROR_DATA, cells[i][1]);
    }
}

TEST(a_level_that_is_too_large_for_a_link_opens_from_a_file) {
    Bundle files = bundle_new();
    Buffer png = encode_png(&(Image){256, 256, (Colour[256 * 256]){}});
    bundle_add(&files, "a.gif", png.bytes, png.size);
    files_put(&files, "map.tmx", BARE(1) SHEET(1) "</map>");
    Map map;
    Error error = {};
    assert_true(map_open(&map, &files.source, "map.tmx", &error));
    Buffer text = code_for(&map, platformer());
    map_free(&map);
    Parcel *parcel = parcel_from_text(text.bytes, text.size, baldosa_product.games, &error);
    assert_false(parcel_suits_link(parcel));
    assert_true(parcel_open(parcel, &map, &error));
    check_int(map.tilesets[0]->count, 65536);
    map_free(&map);
    parcel_free(parcel);
    buffer_free(&text);
    buffer_free(&png);
    bundle_free(&files);
}

RUN_TESTS(
    CASE(every_level_and_template_comes_back_from_a_link_that_carries_none_of_its_games_files),
    CASE(any_way_of_writing_cells_and_objects_comes_back_in_xml_and_in_json),
    CASE(own_tiles_templates_and_embedded_images_are_carried_even_under_a_name_of_the_games),
    CASE(a_title_survives_and_stays_text_in_an_exported_page),
    CASE(a_page_that_is_cut_short_is_not_exported_from),
    CASE(a_link_that_says_it_is_huge_or_lies_about_it_is_not_unpacked),
    CASE(a_short_link_cannot_ask_for_many_cells_pixels_tiles_or_objects),
    CASE(a_level_for_another_release_or_with_wrong_cells_says_so),
    CASE(a_level_that_is_too_large_for_a_link_opens_from_a_file))
