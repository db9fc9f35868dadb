#include "support/keeping.h"

#include "base/containers.h"
#include "base/path.h"
#include "formats/zip.h"
#include "support/check.h"
#include "support/maps.h"

#include <stdio.h>

enum { SIDE = 8 };

Buffer sheet_png(Colour left, Colour right) {
    Image image = image_new(2 * SIDE, SIDE);
    for (int i = 0; i < 2 * SIDE * SIDE; i++)
        image.pixels[i] = i / SIDE % 2 ? right : left;
    Buffer png = encode_png(&image);
    image_free(&image);
    return png;
}

void tab_drop_files(Tab *tab, const Bundle *files, bool are_loose) {
    for (int i = 0; i < bundle_count(files); i++) {
        const Entry *entry = &files->entries[i];
        const char *path = are_loose ? path_name(entry->key) : entry->key;
        if (app_wants_file(tab->app, path, entry->size))
            app_add_file(tab->app, path, entry->bytes, entry->size);
    }
    app_open_files(tab->app, "");
    tab_serve(tab);
}

void tab_drop_board(Tab *tab, const char *name) {
    Bundle files = bundle_new();
    Buffer png = sheet_png(RGB(0xff0000), RGB(0x0000ff));
    bundle_add(&files, "two.png", png.bytes, png.size);
    files_put(&files, arena_print(&files.arena, "%s.tmx", name),
              "<map orientation='orthogonal' width='8' height='8' tilewidth='8' tileheight='8'>"
              "<tileset firstgid='1' name='two' tilewidth='8' tileheight='8'>"
              "<image source='two.png'/></tileset><layer name='L' width='8' height='8'/></map>");
    tab_drop_files(tab, &files, true);
    buffer_free(&png);
    bundle_free(&files);
    assert_string_equal(status_text(tab->app, "map"), name);
}

Tab board_tab(Store *store, const char *name) {
    Tab tab = tab_open(store, "studio");
    tab_drop_board(&tab, name);
    return tab;
}

void board_mark(Tab *tab, int cell) {
    studio_stroke(tab, iv2(cell % SIDE, cell / SIDE));
    assert_true(board_marks(tab) & MARK(cell));
}

static Marks marks_on(const Map *map) {
    Marks marks = 0;
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        if (cells_get(&map->layers->cells, cell % SIDE, cell / SIDE)) marks |= MARK(cell);
    return marks;
}

Marks board_marks(const Tab *tab) {
    assert_true(studio_of(tab)->is_editing);
    return marks_on(studio_map(studio_of(tab)));
}

Marks marks_in(const Buffer *package) {
    Packer packer = {};
    Map map;
    assert_true(package_read(&packer, package->bytes, package->size, &map, &(Error){}));
    Marks marks = marks_on(&map);
    map_free(&map);
    packer_free(&packer);
    return marks;
}

int store_count(const Store *store, Marks marks) {
    int count = 0;
    for (ptrdiff_t i = 0; i < shlen(store->records); i++)
        count += path_has_extension(store->records[i].key, "zip") &&
                 marks_in(&store->records[i].value) == marks;
    return count;
}

Buffer *store_record(const Store *store, const char *prefix) {
    for (ptrdiff_t i = 0; i < shlen(store->records); i++)
        if (strncmp(store->records[i].key, prefix, strlen(prefix)) == 0)
            return &store->records[i].value;
    fail_msg("no record starts with %s", prefix);
    abort();
}

void tab_blur(Tab *tab) {
    app_blur(tab->app);
    tab_serve(tab);
}

void tab_focus_again(Tab *tab) {
    app_focus(tab->app);
    tab_serve(tab);
}

void tab_catch_up(Tab *tab) {
    for (int turn = 0; tab_answer(tab) || tab_transact(tab); turn++) {
        assert_true(turn < 1000);
        tab_serve(tab);
    }
}

void tab_reload(Tab *tab) {
    char address[128];
    snprintf(address, sizeof address, "%s", tab->address.bytes);
    tab_reload_at(tab, address);
}

Buffer tab_download(Tab *tab, DownloadKind kind) {
    static const char *const items[] = {[AS_ZIP] = "Zip with every file, for Tiled",
                                        [AS_TMX] = "TMX file",
                                        [AS_TMJ] = "TMJ file (JSON)",
                                        [AS_PNG] = "PNG of the whole map"};
    buffer_free(&tab->download);
    studio_chord(tab, "Ctrl+E");
    studio_press(tab, items[kind]);
    if (!tab->download.size) fail_msg("no download: %s", status_text(tab->app, "message"));
    Buffer file = tab->download;
    tab->download = (Buffer){};
    return file;
}

Image tab_download_picture(Tab *tab) {
    Buffer png = tab_download(tab, AS_PNG);
    Image image;
    assert_true(image_decode(&image, &(Asset){"", (uint8_t *)png.bytes, png.size}, &(Error){}));
    buffer_free(&png);
    return image;
}

Map open_zip(const Buffer *zip) {
    Bundle files = bundle_new();
    int count = 0;
    assert_true(zip_read(&files, "", zip->bytes, zip->size, &(Error){}));
    const char **maps = bundle_list_maps(&files, &count);
    check_int(count, 1);
    Map map = open_from(&files, *maps);
    bundle_free(&files);
    return map;
}

void check_same_bytes(const Buffer *a, const Buffer *b) {
    size_t at = 0;
    while (at < a->size && at < b->size && a->bytes[at] == b->bytes[at])
        at++;
    size_t from = at < 60 ? 0 : at - 60;
    if (at < a->size || at < b->size)
        fail_msg("they differ at byte %zu:\n%.160s\n%.160s", at, a->bytes + from, b->bytes + from);
}
