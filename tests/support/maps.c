#include "support/maps.h"

#include "app/product.h"
#include "base/path.h"
#include "formats/png.h"
#include "formats/save.h"
#include "games/platformer/state.h"
#include "support/check.h"

#include <string.h>

Bundle files_new() {
    Bundle files = bundle_new();
    const Asset assets[] = {*asset_find(platformer_assets, "tiles.tsx"),
                            *asset_find(platformer_assets, "tiles.png"),
                            {}};
    bundle_add_assets(&files, assets);
    return files;
}

void files_put(Bundle *files, const char *path, const char *format, ...) {
    char *text = nullptr;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stream, format, arguments);
    va_end(arguments);
    fclose(stream);
    bundle_add(files, path, text, size);
    free(text);
}

void files_copy(Bundle *files, const char *from, const char *to) {
    const Asset *asset = asset_find(platformer_assets, from);
    bundle_add(files, to, asset->bytes, asset->size);
}

Map open_from(const Bundle *files, const char *path) {
    Map map;
    Error error;
    if (!map_open(&map, &files->source, path, &error) || !map_load_art(&map, &error))
        fail_msg("%s", error.message);
    return map;
}

static Bundle with_map(const char *text) {
    Bundle files = files_new();
    files_put(&files, "map.tmx", "%s", text);
    return files;
}

Map open_text(const char *text) {
    Bundle files = with_map(text);
    Map map = open_from(&files, "map.tmx");
    bundle_free(&files);
    return map;
}

Map blank_map(int width, int height, const char *attributes) {
    Buffer text = {};
    buffer_print(&text, "<map width='%d' height='%d' tilewidth='16' tileheight='16' %s>", width,
                 height, attributes);
    buffer_add_text(&text, "<tileset firstgid='1' source='tiles.tsx'/><layer><data>");
    for (int i = 0; i < width * height; i++)
        buffer_add_text(&text, "0,");
    buffer_add_text(&text, "</data></layer></map>");
    Map map = open_text(text.bytes);
    buffer_free(&text);
    return map;
}

Run play_text(const char *game, const char *text) {
    Bundle files = with_map(text);
    Launch launch;
    Map map;
    Run run = {};
    Error error;
    if (!launch_set_game(&launch, baldosa_product.games, game, &error) ||
        !map_open(&map, &files.source, "map.tmx", &error) ||
        !run_start_on(&run, launch, map, &error))
        fail_msg("%s", error.message);
    bundle_free(&files);
    return run;
}

void check_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part)) fail_msg("\"%s\" is not in:\n%s", part, text ? text : "");
}

void check_refusal_from(const Bundle *files, ErrorKind kind, const char *message) {
    Map map;
    Error error;
    if (map_open(&map, &files->source, "map.tmx", &error) && map_load_art(&map, &error))
        fail_msg("it opened, and should have said: %s", message);
    map_free(&map);
    check_contains(error.message, message);
    check_int(error.kind, kind);
}

void check_refusal(const char *text, ErrorKind kind, const char *message) {
    Bundle files = with_map(text);
    check_refusal_from(&files, kind, message);
    bundle_free(&files);
}

Buffer save_as(const Map *map, bool as_json) {
    Arena arena = {};
    Buffer text = {};
    Error error;
    Destination same_place = {"/", path_join(&arena, "/", map->files[0]->path), as_json};
    if (!map_write(map, map->files[0], same_place, &text, &error)) fail_msg("%s", error.message);
    arena_free(&arena);
    return text;
}

Buffer encode_png(const Image *image) {
    Buffer png = {};
    FILE *stream = open_memstream(&png.bytes, &png.size);
    assert_true(png_write_image(stream, image));
    fclose(stream);
    return png;
}

Image picture_of(const Map *map, MapLook look, Rect area) {
    Canvas canvas = canvas_new(area.width, area.height);
    canvas_shift(&canvas, -area.x, -area.y);
    map_draw(&canvas, map, look);
    Image picture = image_crop(canvas_finish(&canvas), (Rect){0, 0, area.width, area.height});
    canvas_free(&canvas);
    return picture;
}
