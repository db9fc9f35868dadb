#include "support/editing.h"

#include "base/hash.h"
#include "base/string.h"
#include "support/check.h"
#include "support/maps.h"

#include <stdio.h>
#include <string.h>

// The full layout in few pixels, which are quick to draw.
#define SMALL_WINDOW ((Display){iv2(540, 420), 0.5F})

enum { MEADOW_TILES = 68 };

static const char usual_layers[] =
    "<layer id='1' name='Low'>@</layer><layer id='2' name='High'>@</layer>"
    "<objectgroup id='3' name='Things'/>";

static void add_empty_data(Buffer *text, bool is_infinite) {
    buffer_add_text(text, "<data encoding='csv'>");
    for (int i = 0; i < SAMPLE_WIDTH * SAMPLE_HEIGHT && !is_infinite; i++)
        buffer_add_text(text, i ? ",0" : "0");
    buffer_add_text(text, "</data>");
}

static Buffer text_of(Sample sample) {
    Buffer text = {};
    buffer_print(&text, "<map width='%d' height='%d' %s><tileset firstgid='1' source='tiles.tsx'/>",
                 SAMPLE_WIDTH, SAMPLE_HEIGHT, sample.attributes);
    for (const char *at = sample.layers ? sample.layers : usual_layers; *at; at++)
        if (*at == *NO_CELLS) add_empty_data(&text, strstr(sample.attributes, "infinite"));
        else buffer_add(&text, at, 1);
    buffer_add_text(&text, "</map>");
    return text;
}

static void drop_sample(Tab *tab, Sample sample) {
    Bundle files = files_new();
    Buffer text = text_of(sample);
    files_put(&files, "box.tx", "<template><object width='16' height='16'/></template>");
    if (sample.is_json) {
        files_put(&files, "map.tmx", "%s", text.bytes);
        Map map = open_from(&files, "map.tmx");
        buffer_free(&text);
        text = save_as(&map, true);
        map_free(&map);
    }
    for (const Entry *file = files.entries; file < files.entries + bundle_count(&files); file++)
        if (!string_is(file->key, "map.tmx") && app_wants_file(tab->app, file->key, file->size))
            app_add_file(tab->app, file->key, file->bytes, file->size);
    tab_drop_bytes(tab, sample.is_json ? "map.tmj" : "map.tmx", &text);
    buffer_free(&text);
    bundle_free(&files);
}

static Tab small_tab() {
    Tab tab = tab_open(memory_new(1, sizeof(Store)), "studio");
    app_resize(tab.app, SMALL_WINDOW);
    return tab;
}

static Tab ready(Tab tab) {
    if (!studio_of(&tab)->is_editing) fail_msg("it did not open: %s", tab.speech.bytes);
    studio_chord(&tab, "0");
    // Clear of the minimap.
    studio_chord(&tab, "ArrowUp");
    return tab;
}

Tab edit_sample(Sample sample) {
    Tab tab = small_tab();
    drop_sample(&tab, sample);
    return ready(tab);
}

Tab edit_starter(const char *game, const char *title) {
    char label[64];
    snprintf(label, sizeof label, "Empty template: %s", title);
    Tab tab = small_tab();
    studio_press(&tab, game);
    studio_press(&tab, label);
    return ready(tab);
}

void edit_end(Tab *tab) {
    Store *store = tab->store;
    tab_close(tab);
    store_free(store);
    free(store);
}

// The tiles are square, so the shape of the shelf tells how many columns it has.
static ivec2s place_on_shelf(const Control *shelf, Tile tile) {
    Rect rect = shelf->rect;
    int columns = 1;
    while (rect.width / columns * ((MEADOW_TILES + columns - 1) / columns) > rect.height)
        columns++;
    int side = rect.width / columns;
    int index = (int)tile - 1;
    return iv2(rect.x + index % columns * side + side / 2,
               rect.y + index / columns * side + side / 2);
}

void take_tiles(Tab *tab, Tile from, Tile to) {
    studio_press(tab, "Tiles");
    const Studio *studio = studio_of(tab);
    app_status(tab->app);
    ivec2s middle = rect_centre(gui_pixels(&studio->gui, studio->scrolls[TAB_TILES].area));
    const Control *shelf = nullptr;
    for (int i = 0; i < 200 && !(shelf && rect_contains(rect_grow(shelf->showing, -2),
                                                        place_on_shelf(shelf, to)));
         i++) {
        app_wheel(tab->app, (Wheel){middle, v2(0, i ? 16 : -1e4F)});
        shelf = studio_find(tab, "Meadow");
    }
    if (!shelf) {
        fail_msg("the palette lacks the tileset");
        return;
    }
    ivec2s end = place_on_shelf(shelf, to);
    studio_mouse(tab, POINTER_DOWN, place_on_shelf(shelf, from));
    studio_mouse(tab, POINTER_MOVE, end);
    studio_mouse(tab, POINTER_UP, end);
}

void take_tile(Tab *tab, Tile tile) {
    take_tiles(tab, tile, tile);
}

void set_detail(Tab *tab, const char *name, const char *text) {
    studio_press(tab, name);
    studio_type(tab, text);
}

void drop_picture(Tab *tab, const char *name, const Image *image) {
    Buffer png = encode_png(image);
    tab_drop_bytes(tab, name, &png);
    buffer_free(&png);
}

Tile tile_on(const Tab *tab, const char *layer, int x, int y) {
    return cells_get(&studio_layer(tab, layer)->cells, x, y);
}

int count_tiles(const Tab *tab, const char *layer) {
    const Cells *cells = &studio_layer(tab, layer)->cells;
    int count = 0;
    for (int i = 0; i < cells->area.width * cells->area.height; i++)
        count += cells->tiles[i] != 0;
    return count;
}

uint32_t edit_hash(const Tab *tab) {
    Buffer text = studio_text(tab);
    uint32_t hash = hash_bytes(text.bytes, text.size);
    buffer_free(&text);
    return hash;
}

const Image *view_picture(Tab *tab) {
    app_render(tab->app);
    return &studio_of(tab)->view.picture.canvas.image;
}
