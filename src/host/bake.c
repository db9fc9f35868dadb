// A program of its own, which baldosa_add_game() links with a game: bake OUTPUT.c LIBRARY...
//
// It writes the assets again as C, in forms that need no reader, with the parts of the engine that
// the page turns out to need. A bad level fails the build.
#include "app/product.h"
#include "base/file.h"
#include "base/path.h"
#include "base/string.h"
#include "formats/baked.h"
#include "gfx/baked.h"
#include "host/arguments.h"
#include "host/needs.h"
#include "host/vetting.h"
#include "play/level.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

extern const Asset ui_assets[];

typedef struct {
    Buffer text;
    unsigned parts;
    Error error;
} Oven;

static void add_string(Oven *oven, const void *bytes, size_t size) {
    buffer_add_text(&oven->text, "\"");
    for (size_t i = 0; i < size; i++)
        buffer_print(&oven->text, "\\%o", ((const uint8_t *)bytes)[i]);
    buffer_add_text(&oven->text, "\"");
}

// Being writable, its bytes go after the code's strings, whose addresses then stay short.
static void add_asset(Oven *oven, const char *name, const void *bytes, size_t size) {
    buffer_add_text(&oven->text, "{");
    add_string(oven, name, strlen(name));
    buffer_add_text(&oven->text, ", (uint8_t[]){");
    add_string(oven, bytes, size);
    buffer_print(&oven->text, "}, %zu},\n", size);
}

static void add_image(Oven *oven, const Asset *file) {
    Image image;
    Buffer baked = {};
    if (!image_decode(&image, file, &oven->error)) return;
    if (image_bake(&image, &baked)) add_asset(oven, file->name, baked.bytes, baked.size);
    else {
        add_asset(oven, file->name, file->bytes, file->size);
        oven->parts |= PART_DECODERS;
    }
    buffer_free(&baked);
    image_free(&image);
}

static void add_map(Oven *oven, const char *name) {
    Map map;
    Buffer baked = {};
    if (!level_open_asset(&map, &(Game){.assets = game_assets}, name, &oven->error)) return;
    // Those that are embedded become assets, under names that say where they were.
    for (int i = 0; i < map.file_count; i++) {
        MapFile *file = map.files[i];
        if (file->meant) continue;
        file->bytes.name = file->path = arena_print(&map.arena, "%s#%d", name, i);
        add_image(oven, &file->bytes);
    }
    map_bake(&map, &baked);
    add_asset(oven, name, baked.bytes, baked.size);
    if (!oven->error.kind && map_dress(&map, &oven->error) && !map_is_simple(&map))
        oven->parts |= PART_RICH_MAPS;
    buffer_free(&baked);
    map_free(&map);
}

static bool is_a_level(const char *name) {
    for (const Game *const *game = baldosa_product.games; *game; game++)
        for (const LevelSpec *level = (*game)->levels; level->name; level++)
            if (string_is(level->file, name)) return true;
    return false;
}

// A map may name its picture anything.
static bool is_an_image(const Asset *asset) {
    return path_has_extension(asset->name, "png jpg jpeg gif bmp") ||
           image_measure(&(Image){}, asset, &(Error){});
}

// Tilesets and templates are inside the maps that use them.
static void add_assets(Oven *oven, const char *list, const Asset *assets) {
    buffer_print(&oven->text, "const Asset %s[] = {\n", list);
    for (; assets->name && !oven->error.kind; assets++)
        if (is_a_level(assets->name) || path_has_extension(assets->name, "tmx tmj"))
            add_map(oven, assets->name);
        else if (is_an_image(assets)) add_image(oven, assets);
        else if (!path_has_extension(assets->name, "tsx tsj tx tj"))
            add_asset(oven, assets->name, assets->bytes, assets->size);
    buffer_add_text(&oven->text, "{}};\n");
}

// The build would otherwise say only that some command had died.
static void explain_crash(int) {
    static const char words[] =
        "The game crashed as the build tried its levels. Check that `levels` ends with {}, and that\n"
        "each effect and sprite that it uses exists. To see where, run the game's native runner in a\n"
        "debugger, with the arguments: run --png last.png\n";
    _exit(write(STDERR_FILENO, words, sizeof words - 1) < 0 ? 2 : 1);
}

int main(int count, char **arguments) {
    if (count < 3) return 2;
    program_name = path_name(arguments[0]);
    signal(SIGSEGV, explain_crash);
    signal(SIGFPE, explain_crash);
    Oven oven = {.parts = baldosa_product.launcher.open ? PART_MENUS : 0};
    for (const Game *const *game = baldosa_product.games; *game && !oven.error.kind; game++)
        if ((*game)->assets != game_assets)
            error_set(&oven.error, ERROR_CALL, "a game's assets must be game_assets");
        else if (vet_game(*game, &oven.error)) oven.parts |= needs_of_game(*game, &oven.error);
    for (int i = 2; i < count && !oven.error.kind; i++)
        oven.parts |= needs_of_library(arguments[i], &oven.error);
    buffer_add_text(&oven.text, "#include \"base/asset.h\"\n");
    add_assets(&oven, "ui_assets", ui_assets);
    add_assets(&oven, "game_assets", game_assets);
    buffer_print(&oven.text, "const unsigned baldosa_parts = %u;\n", oven.parts);
    if (!oven.error.kind) file_write(arguments[1], &oven.text, &oven.error);
    buffer_free(&oven.text);
    if (oven.error.kind) command_complain(&oven.error);
    return oven.error.kind != ERROR_NONE;
}
