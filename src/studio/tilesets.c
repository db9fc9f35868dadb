// The user's own tiles, for the open map: Tiled's tilesets with their pictures, or a bare picture.
#include "studio/state.h"

#include "base/containers.h"
#include "base/path.h"
#include "formats/open.h"

#include <string.h>

#define HOLDER "tilesets.tmx"

void tilesets_show(Studio *studio, const Node *element) {
    Tile first = edit_first_tile(element);
    const Map *map = studio_map(studio);
    Tile tile = first;
    while (tile < map->kind_count && !map->kinds[tile])
        tile++;
    int swatch = (int)arrlen(studio->swatches) - 1;
    while (swatch >= 0 && studio->swatches[swatch].tile != tile)
        swatch--;
    if (map_kind(map, tile)) brush_take(studio, patch_of(tile), swatch);
    editor_show_tab(studio, TAB_TILES);
    studio->scrolls[TAB_TILES].at = iv2(0, 0);
    if (swatch >= 0) return;
    studio->tileset_to_reveal = first;
    studio_say(studio, "Added. The wall button marks its solid tiles.");
}

static bool is_tileset(const Entry *file) {
    return path_has_extension(file->key, "tsx tsj json");
}

// Only a map can be opened, so it is opened as the tileset of an empty one.
static bool open_tileset(Bundle *files, const char *path, Map *holder, Error *error) {
    Buffer text = {};
    buffer_add_text(&text, "<map width='1' height='1' tilewidth='1' tileheight='1'>"
                           "<tileset firstgid='1' source='");
    for (const char *letter = path; *letter; letter++)
        buffer_print(&text, strchr("&<'", *letter) ? "&#%d;" : "%c", *letter);
    buffer_add_text(&text, "'/></map>");
    bundle_add(files, HOLDER, text.bytes, text.size);
    buffer_free(&text);
    return map_open(holder, &files->source, HOLDER, error);
}

// Returns the element of the last, or nullptr.
static const Node *add_all(Document *document, Bundle *files, Error *error) {
    const Node *element = nullptr;
    for (int i = 0; i < bundle_count(files) && !error->kind; i++) {
        Map holder;
        if (!is_tileset(&files->entries[i]) ||
            !open_tileset(files, files->entries[i].key, &holder, error))
            continue;
        element = edit_import_tileset(document, holder.tilesets[0]->node, error);
        map_free(&holder);
        if (element) document_settle(document, error);
    }
    if (error->kind) document_cancel(document);
    return error->kind ? nullptr : element;
}

static void wait_for_pictures(Studio *studio, const Bundle *files, const Error *error) {
    dialog_open_menu(studio, "Add its pictures too", error->message);
    dialog_add_item(studio, APP_GLYPH(ICON_FILE), "Add files", (Deed){order_pick_files});
    dialog_add_item(studio, APP_GLYPH(ICON_CLOSE), "Cancel", (Deed){dialog_close});
    studio->dialog.files = bundle_new();
    bundle_keep(&studio->dialog.files, files);
}

static void take_tilesets(Studio *studio, Bundle *files) {
    Error error = {};
    bundle_keep(files, &studio->dialog.files);
    events_end_stroke(studio, true);
    dialog_close(studio, 0);
    const Node *element = add_all(&studio->document, files, &error);
    session_commit(studio);
    if (element) tilesets_show(studio, element);
    else if (error.kind == ERROR_MISSING) wait_for_pictures(studio, files, &error);
    else studio_fail(studio, "It was not added", &error);
}

bool tilesets_take(Studio *studio, Bundle *files) {
    int maps = 0;
    bool has_tileset = bundle_count(&studio->dialog.files);
    for (int i = 0; i < bundle_count(files); i++)
        has_tileset |= is_tileset(&files->entries[i]);
    if (has_tileset && studio->is_editing) {
        bundle_list_maps(files, &maps);
        if (!maps) take_tilesets(studio, files);
        return !maps;
    }
    const Entry *file = bundle_count(files) == 1 ? files->entries : nullptr;
    if (!file || !file->bytes || !path_has_extension(file->key, "png jpg jpeg gif bmp"))
        return false;
    if (studio->is_editing)
        picture_open(studio, (Asset){path_name(file->key), file->bytes, file->size});
    else studio_warn(studio, "Open a map first, and then add the picture to it as tiles.");
    return true;
}
