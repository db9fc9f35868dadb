// The user's files into the studio and out again.
#include "base/containers.h"
#include "base/file.h"
#include "base/path.h"
#include "base/string.h"
#include "formats/disk.h"
#include "formats/save.h"
#include "formats/zip.h"
#include "support/check.h"
#include "support/keeping.h"
#include "support/maps.h"
#include "support/playing.h"

typedef enum { DROP_LOOSE, DROP_FOLDER, DROP_ZIP, DROPS } Drop;

static Store store;

static void finish(Tab *tab) {
    tab_close(tab);
    store_free(&store);
    store = (Store){};
}

static void drop(Tab *tab, const Bundle *files, Drop how) {
    Buffer zip = {};
    int maps = (int)status_number(tab->app, "maps");
    if (how == DROP_ZIP) {
        zip_write(files, &zip);
        tab_drop_bytes(tab, "all.zip", &zip);
    } else tab_drop_files(tab, files, how == DROP_LOOSE);
    if (tab->app->overlay) fail_msg("%s", tab->app->opener.trouble.message);
    check_status(tab, "maps", maps + 1);
    buffer_free(&zip);
}

static void check_same_file(const Map *a, const Map *b, int index) {
    Buffer texts[2] = {};
    for (int i = 0; i < 2; i++) {
        Arena arena = {};
        const Map *map = i ? b : a;
        const MapFile *file = map->files[index];
        Destination same = {"/", path_join(&arena, "/", file->path), file->is_json};
        if (file->root) assert_true(map_write(map, file, same, &texts[i], &(Error){}));
        else buffer_add(&texts[i], file->bytes.bytes, file->bytes.size);
        arena_free(&arena);
    }
    check_same_bytes(&texts[0], &texts[1]);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

// Tiled's own tests hold save_as() to losing nothing.
static void check_downloads(Tab *tab, const Map *original) {
    for (int as_json = 0; as_json < 2; as_json++) {
        Buffer expected = save_as(original, as_json);
        Buffer file = tab_download(tab, as_json ? AS_TMJ : AS_TMX);
        check_same_bytes(&file, &expected);
        buffer_free(&expected);
        buffer_free(&file);
    }
    Buffer zip = tab_download(tab, AS_ZIP);
    Map again = open_zip(&zip);
    check_int(again.file_count, original->file_count);
    for (int i = 0; i < again.file_count; i++)
        check_same_file(&again, original, i);
    map_free(&again);
    buffer_free(&zip);
}

// Makes the same change to both, if the layer in use has any tile.
static void rub_out_a_tile(Tab *tab, const Map *original) {
    Studio *studio = studio_of(tab);
    const Layer *layer = session_layer(studio);
    if (!layer || !layer->visible) return;
    const Cells *cells = &original->layers[layer - studio_map(studio)->layers].cells;
    for (int i = 0; i < cells->area.width * cells->area.height; i++) {
        if (!cells->tiles[i]) continue;
        cells->tiles[i] = 0;
        studio->selection = rect_move((Rect){i % cells->area.width, i / cells->area.width, 1, 1},
                                      cells->area.x, cells->area.y);
        studio_chord(tab, "Delete");
        return;
    }
}

static void check_round_trip(Tab *tab, const Bundle *files, const char *path, Drop how) {
    Map original = open_from(files, path);
    drop(tab, files, how);
    check_downloads(tab, &original);
    rub_out_a_tile(tab, &original);
    tab_reload(tab);
    check_downloads(tab, &original);
    map_free(&original);
}

// The map comes first.
static Bundle read_with_its_files(const char *path) {
    Bundle files = bundle_new();
    Disk disk = disk_new();
    Map map;
    assert_true(map_open(&map, &disk.source, path, &(Error){}));
    for (int i = 0; i < map.file_count; i++) {
        Buffer bytes = {};
        if (map.files[i]->meant && file_read(map.files[i]->path, &bytes, &(Error){}))
            bundle_add(&files, map.files[i]->path, bytes.bytes, bytes.size);
        buffer_free(&bytes);
    }
    map_free(&map);
    disk_free(&disk);
    return files;
}

TEST(other_peoples_maps_come_out_with_all_that_they_had) {
    const char *folder = getenv("BALDOSA_TILED_MAPS");
    int stride = folder ? 1 : PLAIN_OR_SANITIZED(5, 8); // name the folder to try them all
    if (!folder) folder = "../../shared/tiled-maps";
    Buffer index = {};
    char path[1024];
    snprintf(path, sizeof path, "%s/INDEX.tsv", folder);
    if (!file_read(path, &index, &(Error){})) skip();
    Tab tab = tab_open(&store, "studio");
    char *line = string_split(index.bytes, '\n');
    for (int row = 0; line && *line; row++) {
        char *next = string_split(line, '\n');
        string_split(line, '\t');
        snprintf(path, sizeof path, "%s/%s", folder, line);
        if (row % stride == 0) {
            Bundle files = read_with_its_files(path);
            check_round_trip(&tab, &files, files.entries->key, (Drop)(row % DROPS));
            bundle_free(&files);
        }
        line = next;
    }
    buffer_free(&index);
    finish(&tab);
}

#define CLIMB "../../../../../../../../../../"
#define DEEP "a/b/c/d/e/f/g/h/i/j/"

static Bundle sketch_files(const char *size, const char *layer) {
    Bundle files = bundle_new();
    Buffer png = sheet_png(RGB(0xff0000), RGB(0x0000ff));
    files_put(&files, "p/" DEEP "m.tmx",
              "<map orientation='orthogonal' %s tilewidth='8' tileheight='8' odd='kept'>"
              "<properties><property name='f' type='file' value='../../x.wav'/></properties>"
              "<tileset firstgid='1' source='" CLIMB "sets/two.tsx'/><!-- a note -->"
              "<group name='G'>%s</group><objectgroup><object id='1' template='../t.tx'/>"
              "</objectgroup><unknown a='1'>words</unknown></map>",
              size, layer);
    files_put(
        &files, "p/sets/two.tsx",
        "<tileset name='two' tilewidth='8' tileheight='8'><image source='art/Two.png'/></tileset>");
    files_put(&files, "p/a/b/c/d/e/f/g/h/i/t.tx",
              "<template><object name='é' width='3'/></template>");
    bundle_add(&files, "p/sets/art/Two.png", png.bytes, png.size);
    buffer_free(&png);
    return files;
}

TEST(references_and_what_we_do_not_know_stay_as_they_were_however_the_files_come) {
    Bundle files = sketch_files("width='3' height='1'", CSV("1,2,2147483649"));
    Tab tab = tab_open(&store, "studio");
    for (Drop how = 0; how < DROPS; how++) {
        check_round_trip(&tab, &files, files.entries->key, how);
        Buffer text = tab_download(&tab, AS_TMX);
        check_contains(text.bytes, "\"" CLIMB "sets/two.tsx\"");
        check_contains(text.bytes, "\"../t.tx\"");
        check_contains(text.bytes, "\"../../x.wav\"");
        check_contains(text.bytes, "a note");
        check_contains(text.bytes, "0,2,2147483649");
        buffer_free(&text);
    }
    bundle_free(&files);
    finish(&tab);
}

static void resize(Tab *tab, const char *side) {
    studio_press(tab, "Resize the map");
    studio_press(tab, "Width");
    studio_type(tab, side);
    studio_press(tab, "Height");
    studio_type(tab, side);
    studio_press(tab, "Resize");
}

// Such cells once had the hash that stands for "changed".
TEST(a_layer_with_only_the_first_tile_in_its_first_cell_survives_a_resize) {
    Bundle files = sketch_files("width='1' height='1'",
                                "<layer name='L'><data encoding='base64'>AQAAAA==</data></layer>");
    Tab tab = tab_open(&store, "studio");
    drop(&tab, &files, DROP_FOLDER);
    resize(&tab, "2");
    tab_reload(&tab);
    check_int(board_marks(&tab), MARK(0));
    bundle_free(&files);
    finish(&tab);
}

static void check_same_cells(const Cells *a, const Cells *b) {
    Rect area = rect_union(a->area, b->area);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (cells_get(a, x, y) != cells_get(b, x, y)) fail_msg("cell (%d, %d) differs", x, y);
}

static void check_stored_as_afresh(Tab *tab) {
    tab_blur(tab);
    Studio *studio = studio_of(tab);
    const Buffer *stored = store_record(&store, zip_record(studio->key).text);
    Packer packer = {};
    Buffer afresh = {};
    Map map;
    assert_true(package_write(&packer, &studio->document, &afresh, &(Error){}));
    check_same_bytes(stored, &afresh);
    packer_free(&packer);
    assert_true(package_read(&packer, stored->bytes, stored->size, &map, &(Error){}));
    for (int i = 0; i < map.layer_count; i++)
        check_same_cells(&map.layers[i].cells, &studio_map(studio)->layers[i].cells);
    map_free(&map);
    packer_free(&packer);
    buffer_free(&afresh);
}

static void edit_at_random(Tab *tab, Random *random) {
    static const char *const chords[] = {"Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "E", "B", "L", "X"};
    int choice = random_int(random, 0, 19);
    ivec2s ends[2];
    for (int i = 0; i < 4; i++)
        ends[i / 2].raw[i % 2] = random_int(random, 0, 259);
    studio_chord(tab, "0");
    if (choice < COUNT(chords)) studio_chord(tab, chords[choice]);
    else if (choice == 7) studio_press(tab, "New tile layer");
    else if (choice == 8) studio_chord(tab, "Ctrl+Shift+ArrowDown");
    else if (choice == 9) buffer_free((Buffer[]){tab_download(tab, AS_ZIP)});
    else if (choice == 10) tab_reload(tab);
    else studio_stroke_through(tab, ends, 2);
}

#define CHUNK_AT(place) "<chunk " place " width='1' height='1'>1</chunk>"

static void open_large(Tab *tab, int kind) {
    Bundle files =
        kind == 0 ? sketch_files("width='260' height='300'", "<layer name='L'/>")
                  : sketch_files("width='9' height='9' infinite='1'",
                                 "<layer name='L'><data encoding='csv'>" CHUNK_AT("x='-20' y='-3'")
                                     CHUNK_AT("x='250' y='260'") "</data></layer>");
    Map map = open_from(&files, files.entries->key);
    Buffer text = save_as(&map, kind == 2);
    bundle_add(&files, files.entries->key, text.bytes, text.size);
    drop(tab, &files, DROP_ZIP);
    check_same_cells(&map.layers->cells, &studio_layer(tab, "L")->cells);
    buffer_free(&text);
    map_free(&map);
    bundle_free(&files);
}

TEST(large_and_infinite_layers_that_are_saved_bit_by_bit_are_as_if_saved_afresh) {
    for (int seed = 0; seed < 3; seed++) {
        Random random = random_from_seed((uint32_t)seed);
        Tab tab = tab_open(&store, "studio");
        open_large(&tab, seed % 3);
        for (int step = 0; step < 20; step++) {
            edit_at_random(&tab, &random);
            if (step % 2) check_stored_as_afresh(&tab);
        }
        Buffer zip = tab_download(&tab, AS_ZIP);
        Map map = open_zip(&zip);
        tab_reload(&tab);
        Buffer again = tab_download(&tab, AS_ZIP);
        check_same_bytes(&zip, &again);
        buffer_free(&again);
        for (int i = 0; i < map.layer_count; i++)
            check_same_cells(&map.layers[i].cells, &studio_map(studio_of(&tab))->layers[i].cells);
        map_free(&map);
        buffer_free(&zip);
        finish(&tab);
    }
}

TEST(any_title_is_kept_and_makes_a_name_that_any_system_allows) {
    static const char *const titles[][2] = {{"\"Año\" d'or/..\\😀", "_Año_ d'or_.._😀"},
                                            {"</script>&amp;", "__script_&amp;"},
                                            {"../..", "_.."},
                                            {"con", "_con"},
                                            {"two\nlines", "two_lines"},
                                            {"...", "_"}};
    Tab tab = board_tab(&store, "A");
    for (int i = 0; i < COUNT(titles); i++) {
        studio_press(&tab, "Rename the map");
        studio_type(&tab, titles[i][0]);
        tab_reload(&tab);
        assert_string_equal(session_name(studio_of(&tab)), titles[i][0]);
        Buffer zip = tab_download(&tab, AS_ZIP);
        Map map = open_zip(&zip);
        assert_string_equal(tab.download_name.bytes,
                            arena_print(&map.arena, "%s.zip", titles[i][1]));
        assert_string_equal(map.files[0]->path, arena_print(&map.arena, "%s.tmx", titles[i][1]));
        map_free(&map);
        buffer_free(&zip);
    }
    finish(&tab);
}

TEST(a_png_is_of_the_whole_map_at_full_size_whatever_the_view) {
    Tab tab = board_tab(&store, "A");
    board_mark(&tab, 8 * 7 + 2);
    studio_chord(&tab, "G");
    studio_chord(&tab, "+");
    Image image = tab_download_picture(&tab);
    assert_string_equal(tab.download_name.bytes, "A.png");
    check_int(image.width, 64);
    check_int(image.height, 64);
    check_int(count_pixels(&image, (Rect){16, 56, 8, 8}, RGB(0xff0000)), 64);
    check_int(count_pixels(&image, (Rect){0, 0, 64, 64}, 0), 63 * 64);
    image_free(&image);
    finish(&tab);
}

RUN_TESTS(CASE(other_peoples_maps_come_out_with_all_that_they_had),
          CASE(references_and_what_we_do_not_know_stay_as_they_were_however_the_files_come),
          CASE(a_layer_with_only_the_first_tile_in_its_first_cell_survives_a_resize),
          CASE(large_and_infinite_layers_that_are_saved_bit_by_bit_are_as_if_saved_afresh),
          CASE(any_title_is_kept_and_makes_a_name_that_any_system_allows),
          CASE(a_png_is_of_the_whole_map_at_full_size_whatever_the_view))
