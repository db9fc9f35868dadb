// What Tiled's own export would drop, and cells that have been edited.
#include "formats/save.h"
#include "formats/zip.h"
#include "support/check.h"
#include "support/maps.h"

#include <string.h>

// Saves it in each spelling in turn, 'x' or 'j', checking each time that saving again changes
// nothing.
static Buffer resave(const char *text, const char *spellings) {
    Buffer saved = {};
    buffer_add_text(&saved, text);
    for (; *spellings; spellings++)
        for (int round = 0; round < 2; round++) {
            Map map = open_text(saved.bytes);
            Buffer again = save_as(&map, *spellings == 'j');
            if (round) assert_string_equal(again.bytes, saved.bytes);
            buffer_free(&saved);
            saved = again;
            map_free(&map);
        }
    return saved;
}

static void check_all(Buffer saved, const char *const *parts) {
    for (; *parts; parts++)
        check_contains(saved.bytes, *parts);
    buffer_free(&saved);
}

#define PARTS(...) ((const char *const[]){__VA_ARGS__, nullptr})

TEST(xml_that_we_do_not_know_survives) {
    const char *text = "<!-- licence -->" TMX(
        1, 1,
        "infinite='1' skew='a&quot;&#10;'") "<future x='1'>a &lt; <b>b</b> c<![CDATA[&]]></future><!-- why -->"
                                            "<layer glow='1'><data><chunk x='3' y='-1' width='1' height='1' hot='1'>7</chunk></data>"
                                            "<extra/></layer><objectgroup><object z='2'><star/></object></objectgroup></map>";
    check_all(resave(text, "x"),
              PARTS("<!-- licence -->", "skew=\"a&quot;&#10;\"", "<!-- why -->", "glow=\"1\"",
                    "<future x=\"1\">a &lt; <b>b</b> c&amp;</future>", "hot=\"1\">\n7\n</chunk>",
                    "<extra/>", "<object z=\"2\">\n   <star/>"));
}

TEST(json_that_we_do_not_know_survives) {
    const char *text =
        "{\"width\":1,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"future\":[1,2e3,null,\"\\\"\"],"
        "\"properties\":[{\"name\":\"odd\",\"value\":[1.50],\"hint\":\"\\u0001\"}],"
        "\"layers\":[{\"type\":\"hologram\"},{\"type\":\"group\",\"big\":12345678901234567890}]}";
    check_all(resave(text, "j"),
              PARTS("\"future\": [\n  1,2e3,\n  null,\n  \"\\\"\"\n ]", "\"value\": [1.50]",
                    "\"hint\": \"\\u0001\"", "\"big\": 12345678901234567890",
                    "\"type\": \"hologram\"\n  },\n  {\n   \"type\": \"group\""));
}

TEST(fields_of_newer_versions_cross_between_the_spellings) {
    const char *text = TMX(
        1, 1,
        "class='c'") "<properties><property name='l' type='list'><item type='int' value='3'/></property>"
                     "<property name='c' type='class' propertytype='Door'><properties>"
                     "<property name='f' type='float' value='2'/><property name='s' value=''/></properties>"
                     "</property></properties><objectgroup mode='multiply'>"
                     "<object class='pill' opacity='.5' x='+1'><capsule/></object><object template='' width=''/></objectgroup></map>";
    check_all(resave(text, "jx"),
              PARTS("class=\"c\"", "<item type=\"int\" value=\"3\"/>", "propertytype=\"Door\"",
                    "name=\"f\" value=\"2.0\" type=\"float\"", "name=\"s\" value=\"\"",
                    "mode=\"multiply\"", "class=\"pill\" x=\"1\" opacity=\"0.5\"", "<capsule/>",
                    "visible=\"1\" opacity=\"1\""));
}

TEST(what_other_programs_leave_loose_is_saved_as_tiled_reads_it) {
    check_all(resave("{\"width\":2,\"height\":1,\"tilewidth\":8,\"tileheight\":8,"
                     "\"properties\":[{\"name\":\"a\",\"type\":\"string\",\"value\":5}],"
                     "\"layers\":[{\"type\":\"tilelayer\",\"data\":[\"0\",0]}]}",
                     "j"),
              PARTS("\"value\": \"5\"", "[\n0,0\n]"));
    check_all(
        resave(TMX(2, 1, "") "<layer/><layer><data encoding='base64' compression='zstd'> </data>"
                             "</layer></map>",
               "xj"),
        PARTS("[\n0,0\n]", "\"zlib\""));
}

TEST(text_that_xml_cannot_hold_is_refused_rather_than_dropped) {
    Map map = open_text("{\"width\":1,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\n"
                        "\"layers\":[{\"type\":\"group\",\"name\":\"\\b\"}]}");
    Buffer text = {};
    Error error;
    assert_false(map_write(&map, map.files[0], (Destination){"/", "/map.tmx"}, &text, &error));
    check_contains(error.message, "map.tmx:2: the group holds a control character");
    buffer_free(&text);
    map_free(&map);
}

TEST(paths_follow_the_map_to_another_folder) {
    Map map =
        open_text(TMX(1, 1, "") "<editorsettings><export target='out/a.lua'/></editorsettings>"
                                "<properties><property name='a' type='file' value='../tune.ogg'/>"
                                "<property name='b' type='file' value='/etc/tune.ogg'/>"
                                "<property name='c' value='tune.ogg'/></properties></map>");
    Buffer text = {};
    Destination elsewhere = {"/game/maps", "/game/build/web/a.tmx"};
    assert_true(map_write(&map, map.files[0], elsewhere, &text, &(Error){}));
    check_all(text, PARTS("\"../../maps/tiles.tsx\"", "\"../../maps/out/a.lua\"",
                          "\"../../tune.ogg\"", "\"/etc/tune.ogg\"", "\"tune.ogg\""));
    map_free(&map);
}

static void check_edits_are_saved(Map *map, Random *random, bool as_json) {
    const Cells *cells = &map->layers->cells;
    int count = cells->area.width * cells->area.height;
    Buffer before = save_as(map, as_json);
    for (int i = 0; i < count; i++)
        cells->tiles[i] = (random_next(random) & ~(TILE_ID - 31)) + 1;
    Buffer edited = save_as(map, as_json);
    Map again = open_text(edited.bytes);
    Rect around = rect_grow(cells->area, 20);
    for (int y = around.y; y < around.y + around.height; y++)
        for (int x = around.x; x < around.x + around.width; x++)
            check_int(cells_get(&again.layers->cells, x, y), cells_get(cells, x, y));

    memset(cells->tiles, 0, (size_t)count * sizeof(Tile));
    Buffer undone = save_as(map, as_json);
    assert_string_equal(undone.bytes, before.bytes);
    buffer_free(&before);
    buffer_free(&edited);
    buffer_free(&undone);
    map_free(&again);
}

TEST(edited_cells_are_saved_in_any_encoding_and_undone_ones_as_they_came) {
    // Each is four empty cells.
    static const char *const encodings[][2] = {
        {"", "<tile/><tile/><tile/><tile gid='0'/>"},
        {"encoding='csv'", "0,0,0,0"},
        {"encoding='base64'", "AAAAAAAAAAAAAAAAAAAAAA=="},
        {"encoding='base64' compression='zlib'", "eJxjYEAFAAAQAAE="},
        {"encoding='base64' compression='gzip'", "H4sIAAAAAAAAA2NgQAUAVUu77BAAAAA="},
        {"encoding='base64' compression='zstd'", "KLUv/QRYRQAAEAAAAQAywAIyfCQW"},
    };
    Random random = random_from_seed(1);
    for (int i = 0; i < 4 * COUNT(encodings); i++) {
        const char *const *data = encodings[i / 4];
        Buffer text = {};
        if (i % 2) buffer_print(&text, TMX(2, 2, "") "<layer><data %s>%s", data[0], data[1]);
        else
            buffer_print(
                &text,
                TMX(1, 1, "infinite='1'") "<layer><data %s>"
                                          "<chunk x='-17' y='-1' width='2' height='2'>%s</chunk>"
                                          "<chunk x='20' y='30' width='4' height='1'>%s</chunk>",
                data[0], data[1], data[1]);
        buffer_add_text(&text, "</data></layer></map>");
        Map map = open_text(text.bytes);
        check_edits_are_saved(&map, &random, i / 2 % 2);
        map_free(&map);
        buffer_free(&text);
    }
}

// Otherwise unzip garbles its name, or gives the file no permissions.
TEST(a_zip_says_that_its_members_are_unix_files_named_in_utf8) {
    enum { END_RECORD = 22, DIRECTORY_RECORD = 46, SYSTEM = 5, HIGH_FLAGS = 9, MODE = 40 };
    Bundle bundle = bundle_new();
    Buffer zip = {};
    bundle_add(&bundle, "é", "text", 4);
    zip_write(&bundle, &zip);
    const char *record = zip.bytes + zip.size - END_RECORD - strlen("é") - DIRECTORY_RECORD;
    check_int(record[SYSTEM], 3);
    check_int(record[HIGH_FLAGS], 1 << 3);
    assert_memory_equal(record + MODE, &(uint16_t){0100644}, 2);
    buffer_free(&zip);
    bundle_free(&bundle);
}

RUN_TESTS(CASE(xml_that_we_do_not_know_survives), CASE(json_that_we_do_not_know_survives),
          CASE(fields_of_newer_versions_cross_between_the_spellings),
          CASE(what_other_programs_leave_loose_is_saved_as_tiled_reads_it),
          CASE(text_that_xml_cannot_hold_is_refused_rather_than_dropped),
          CASE(a_zip_says_that_its_members_are_unix_files_named_in_utf8),
          CASE(paths_follow_the_map_to_another_folder),
          CASE(edited_cells_are_saved_in_any_encoding_and_undone_ones_as_they_came))
