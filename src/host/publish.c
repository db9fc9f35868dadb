#include "host/publish.h"

#include "app/product.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/path.h"
#include "play/export.h"
#include "play/level.h"
#include "play/run.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static Parcel *wrap(const Map *level, Buffer *code, Error *error) {
    const Game *game = level_game(level, baldosa_product.games, error);
    Parcel *parcel = game ? parcel_wrap(level, game, error) : nullptr;
    Run run = {};
    bool is_sound =
        parcel && run_start_in(&run, parcel, error) && parcel_write_code(parcel, code, error);
    run_free(&run);
    if (!is_sound) parcel_free(parcel);
    return is_sound ? parcel : nullptr;
}

bool publish_code(const Map *level, Buffer *text, Error *error) {
    Parcel *parcel = wrap(level, text, error);
    parcel_free(parcel);
    buffer_add_text(text, "\n");
    return !error->kind;
}

// From the command's own folder: where it is installed, built by our scripts, or built by CMake.
static const char *find_page(Arena *arena, Error *error) {
    static const char *const places[] = {"../share/baldosa/index.html", "../web/index.html",
                                         "../index.html"};
    const char *chosen = getenv("BALDOSA_PAGE");
    if (chosen && *chosen) return chosen;
    char self[PATH_MAX] = "";
    const char *folder = realpath("/proc/self/exe", self) ? path_folder(arena, self) : "";
    for (int i = 0; *folder && i < COUNT(places); i++)
        if (access(path_join(arena, folder, places[i]), F_OK) == 0)
            return path_join(arena, folder, places[i]);
    error_set(error, ERROR_FILE,
              "the page that games are exported from is missing; run scripts/build, "
              "or set BALDOSA_PAGE to the path of its index.html");
    return nullptr;
}

bool publish_page(const Map *level, const char *output, Buffer *html, Error *error) {
    Arena arena = {};
    Buffer code = {};
    Buffer page = {};
    Error cause = {};
    Parcel *parcel = wrap(level, &code, error);
    const char *path = parcel ? find_page(&arena, error) : nullptr;
    if (path && file_is_same(path, output))
        error_set(error, ERROR_FILE,
                  "%s: is the page that games are exported from; choose another name", output);
    else if (path && file_read(path, &page, error) &&
             !export_page(page.bytes, parcel->levels->title, code.bytes, html, &cause))
        error_set(error, cause.kind, "%s: %s; a game's page needs OPENS_FILES for that", path,
                  cause.message);
    parcel_free(parcel);
    buffer_free(&page);
    buffer_free(&code);
    arena_free(&arena);
    return !error->kind;
}
