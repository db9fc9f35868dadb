// Where a new map comes from: a game's starter or level, a seed, or the user's files.
#include "studio/state.h"

#include "base/path.h"
#include "base/string.h"
#include "play/level.h"

#include <stdio.h>
#include <string.h>

enum { LARGEST_SEED = 999999, MAKING_TICKS_A_FRAME = 20000 };

static void set_title(Map *map, const char *title) {
    Document scratch = {*map};
    edit_property(&scratch, map_root(map), "title", nullptr, title);
    *map = scratch.map;
    scratch.map = (Map){};
    document_close(&scratch);
}

bool sources_open(Studio *studio, Map map, Packer packer, bool is_copy, Error *error) {
    const char *title = title_given(&map);
    if (is_copy)
        set_title(&map, arena_print(&map.arena, "%s (copy)",
                                    title ? title : path_stem(&map.arena, map.files[0]->path)));
    if (!session_open(studio, map, packer, (MapKey){""}, error)) return false;
    // One that is still being read must not take its place.
    studio->opening = (MapKey){""};
    studio->wanted_map = 0;
    recall_name_place(studio, true);
    return true;
}

// It goes through a package, as it will each time that it is opened again.
static bool adopt(Studio *studio, Map map, Error *error) {
    Document source = {map};
    Packer packer = {};
    Buffer zip = {};
    bool is_packed = saving_finish(studio) ? package_write(&packer, &source, &zip, error)
                                           : error_set(error, ERROR_LIMIT, "%s", studio->message);
    packer_free(&packer);
    document_close(&source);
    bool is_read = is_packed && package_read(&packer, zip.bytes, zip.size, &map, error);
    buffer_free(&zip);
    if (!is_read) packer_free(&packer);
    return is_read && sources_open(studio, map, packer, false, error);
}

// Deep enough for every path that climbs out of it.
static const char *home_folder(Map *map) {
    Buffer folder = {};
    buffer_add_text(&folder, "/");
    for (int i = 0, deepest = 0; i < map->file_count; i++) {
        const char *path = map->files[i]->meant;
        for (int depth = 1; path && strncmp(path, "../", 3) == 0; depth++, path += 3) {
            if (depth > deepest) buffer_add_text(&folder, "maps/");
            deepest = int_max(deepest, depth);
        }
    }
    return arena_take(&map->arena, &folder);
}

// Files that came without their folders get them back, so a download can replace the original.
bool sources_take_map(Studio *studio, Map map, Error *error) {
    const char *home = home_folder(&map);
    for (int i = 0; i < map.file_count; i++) {
        MapFile *file = map.files[i];
        if (file->meant)
            file->path = path_join(&map.arena, home,
                                   path_is_absolute(file->meant) ? file->path : file->meant);
    }
    return adopt(studio, map, error);
}

static void adopt_supplied(Studio *studio, Map map, const char *title) {
    for (int i = 1; i < map.file_count; i++)
        map.files[i]->path = arena_print(&map.arena, SUPPLIED_FOLDER "%s", map.files[i]->path);
    set_title(&map, title);
    Error error = {};
    if (!adopt(studio, map, &error)) studio_fail(studio, "", &error);
}

static void open_asset(Studio *studio, const char *file, const char *title) {
    Map map;
    Error error = {};
    if (level_open_asset(&map, studio->dialog.game, file, &error))
        adopt_supplied(studio, map, title);
    else studio_fail(studio, "", &error);
}

static bool has_map_named(const Studio *studio, const char *name) {
    for (int i = 0; i < library_count(&studio->library); i++)
        if (string_is(studio->library.cards[i].name, name)) return true;
    return false;
}

static void open_starter(Studio *studio, int index) {
    const Kit *kit = studio->dialog.game->kit;
    char title[96];
    int number = 0;
    do
        snprintf(title, sizeof title, "%s %d", kit->starters[index].title, ++number);
    while (has_map_named(studio, title));
    open_asset(studio, kit->starters[index].file, title);
}

static void open_level(Studio *studio, int index) {
    const LevelSpec *level = &studio->dialog.game->levels[index];
    open_asset(studio, level->file, level->title ? level->title : level->name);
}

static void compose_making(Studio *studio) {
    const char *words = "Making sure that it can be won.";
    int width = dialog_width(studio, 200);
    int height = gui_words_height(&studio->gui, width - 4, words) + 8;
    Rect room = dialog_begin(studio, iv2(width, height + BUTTON_SIDE));
    gui_words(&studio->gui, rect_grow(cut_top(&room, height), -2), words, COLOUR_SILVER);
    gui_plate(&studio->gui, cut_right(&room, 60), GLYPH_NONE, (Control){"Cancel", {dialog_close}});
    dialog_end(studio);
}

static void begin_making(Studio *studio, int index) {
    Launch launch = launch_default(studio->dialog.game);
    launch.level = &launch.game->levels[index];
    launch.seed = (uint32_t)random_int(studio->desk.random, 1, LARGEST_SEED);
    Error error = {};
    run_free(&studio->making);
    if (run_open(&studio->making, launch, &error))
        dialog_open(studio, compose_making, "A random map");
    else studio_fail(studio, "", &error);
}

static void finish_making(Studio *studio) {
    Map map = studio->making.level;
    char title[96];
    snprintf(title, sizeof title, "Seed %u", studio->making.launch.seed);
    studio->making.level = (Map){};
    // Tiles that were assembled for play are in no file.
    for (const Layer *layer = map.layers; layer < map.layers + map.layer_count; layer++)
        for (int i = 0; i < layer->cells.area.width * layer->cells.area.height; i++) {
            Tile *tile = &layer->cells.tiles[i];
            if (map_kind(&map, *tile))
                *tile = (*tile & ~TILE_ID) | tile_id_of(map_kind(&map, *tile));
        }
    adopt_supplied(studio, map, title);
}

void sources_update(Studio *studio) {
    if (!studio->making.proof) return;
    Error error = {};
    if (studio->dialog.compose == compose_making) {
        if (run_make(&studio->making, MAKING_TICKS_A_FRAME, &error) && studio->making.proof) return;
        dialog_close(studio, 0);
        if (error.kind) studio_fail(studio, "", &error);
        else finish_making(studio);
    }
    run_free(&studio->making);
}

void sources_offer(Studio *studio, int index) {
    const Game *game = studio->desk.product->games[index];
    char label[96];
    dialog_open_menu(studio, game->title, "");
    studio->dialog.game = game;
    for (int i = 0; game->kit && i < MAX_STARTERS && game->kit->starters[i].title; i++) {
        snprintf(label, sizeof label, "Empty template: %s", game->kit->starters[i].title);
        dialog_add_item(studio, GLYPH_PLUS, label, (Deed){open_starter, i});
    }
    for (int i = 0; game->levels[i].name; i++)
        if (game->levels[i].maker)
            dialog_add_item(studio, APP_GLYPH(ICON_DIE), "A random map", (Deed){begin_making, i});
    dialog_add_item(studio, GLYPH_NONE, "Or a copy of a level", (Deed){});
    for (const LevelSpec *level = game->levels; level->name; level++) {
        snprintf(label, sizeof label, "%s%s%s", level->chapter ? level->name : "",
                 level->chapter ? " " : "", level->title ? level->title : level->name);
        if (!level->maker)
            dialog_add_item(studio, GLYPH_COPY, label,
                            (Deed){open_level, (int)(level - game->levels)});
    }
}
