// The open map as a file to keep. Each is made from a copy, which can be changed freely.
#include "studio/state.h"

#include "base/path.h"
#include "formats/png.h"
#include "formats/save.h"
#include "formats/zip.h"
#include "map/grid.h"

// A picture of more is halved until it fits.
enum { MOST_PICTURE_PIXELS = 1 << 25, LONGEST_PICTURE_SIDE = 16384 };

static const char *const extensions[] = {
    [AS_ZIP] = "zip", [AS_TMX] = "tmx", [AS_TMJ] = "tmj", [AS_PNG] = "png"};

static bool write_copy(Document *copy, const char *name, DownloadKind kind, Buffer *file,
                       Error *error) {
    Map *map = &copy->map;
    MapFile *own = map->files[0];
    if (!bake_templates(copy, error)) return false;
    own->path = arena_print(&map->arena, "%s%s.%s", path_folder(&map->arena, own->path), name,
                            extensions[own->is_json ? AS_TMJ : AS_TMX]);
    if (kind != AS_ZIP) {
        Destination beside = {"/", path_join(&map->arena, "/", own->path), kind == AS_TMJ};
        return embed_supplied(copy, error) && map_write(map, own, beside, file, error);
    }
    Bundle files = bundle_new();
    bool is_gathered = map_gather(map, (Destination){"/"}, &files, error);
    if (is_gathered) zip_write(&files, file);
    bundle_free(&files);
    return is_gathered;
}

static bool write_map(Studio *studio, const char *name, DownloadKind kind, Buffer *file) {
    Map map;
    Document copy = {};
    Error error = {};
    saving_save(studio);
    bool is_written = session_copy_map(studio, &map, &error) && document_open(&copy, map, &error) &&
                      write_copy(&copy, name, kind, file, &error);
    document_close(&copy);
    studio->is_downloaded |= is_written;
    return is_written || studio_fail(studio, "It cannot be downloaded like that", &error);
}

static void write_picture(Studio *studio, Buffer *file) {
    const Map *map = studio_map(studio);
    Scene scene = {map, document_area(&studio->document), 1, 1, .font = &studio->desk.theme->text};
    Rect cells = grid_bounds(&map->grid, scene.area);
    Rect bounds = cells;
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        ivec2s offset = point_pixel(layer->offset);
        if (layer->kind == LAYER_TILES)
            bounds = rect_union(bounds, rect_move(cells, offset.x, offset.y));
    }
    while ((double)bounds.width * bounds.height * scene.zoom * scene.zoom > MOST_PICTURE_PIXELS ||
           int_max(bounds.width, bounds.height) * scene.zoom > LONGEST_PICTURE_SIDE)
        scene.zoom /= 2;
    bounds = rect_zoomed(bounds, scene.zoom);
    bounds = (Rect){bounds.x, bounds.y, int_max(bounds.width, 1), int_max(bounds.height, 1)};
    png_encode_drawing(bounds, scene_draw, &scene, file);
    if (scene.zoom < 1)
        studio_say(studio, "The map is so large that its picture is at 1/%.0f of full size.",
                   1 / scene.zoom);
}

static void download_map(Studio *studio, int kind) {
    Arena arena = {};
    Buffer file = {};
    const char *name = path_safe_name(&arena, session_name(studio));
    if (kind == AS_PNG) write_picture(studio, &file);
    if (kind == AS_PNG || write_map(studio, name, (DownloadKind)kind, &file))
        requests_add_bytes(studio->desk.requests, REQUEST_DOWNLOAD,
                           arena_print(&arena, "%s.%s", name, extensions[kind]), &file);
    buffer_free(&file);
    arena_free(&arena);
}

void download_offer(Studio *studio, int) {
    dialog_open_menu(studio, "Download", "");
    dialog_add_item(studio, APP_GLYPH(ICON_FOLDER), "Zip with every file, for Tiled",
                    (Deed){download_map, AS_ZIP});
    dialog_add_item(studio, APP_GLYPH(ICON_FILE), "TMX file", (Deed){download_map, AS_TMX});
    dialog_add_item(studio, APP_GLYPH(ICON_FILE), "TMJ file (JSON)", (Deed){download_map, AS_TMJ});
    dialog_add_item(studio, GLYPH_PICTURE, "PNG of the whole map", (Deed){download_map, AS_PNG});
    dialog_add_item(studio, GLYPH_DISK, "Backup of all maps and saves", (Deed){backup_begin});
}
