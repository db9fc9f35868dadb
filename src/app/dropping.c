// Sorts the files that are dropped or picked. Saves, backups and codes stand alone, and the rest
// may be parts of a map.
#include "app/state.h"

#include "base/path.h"

static bool is_backup(const App *app, const char *path) {
    return app_studio_spec(app) && path_has_extension(path, BACKUP_EXTENSION);
}

static bool opens_maps(const App *app) {
    return HAS(READERS) && !app->exported;
}

// The limit for a file that stands alone, or zero.
static int most_megabytes(const App *app, const char *path) {
    if (is_backup(app, path)) return MAX_TOTAL_MB;
    if (path_has_extension(path, SAVE_EXTENSION)) return MAX_SAVE_MB;
    if (path_name(path) != path) return 0;
    return !opens_maps(app) || path_has_extension(path, REPLAY_EXTENSION " " LEVEL_EXTENSION)
               ? MAX_CODE_MB
               : 0;
}

bool app_wants_file(App *app, const char *path, size_t size) {
    int most = most_megabytes(app, path);
    if (!most) return opens_maps(app) && opener_wants(&app->opener, path, size);
    if (size <= (size_t)most << 20) return true;
    app_say(app, SAY_WARNING, "%.80s is over the limit of %d MB, and was not read.",
            path_name(path), most);
    app->has_loner_arrived = true;
    return false;
}

void app_add_file(App *app, const char *path, const void *bytes, size_t size) {
    bool is_loner = !opens_maps(app) || most_megabytes(app, path) ||
                    (path_name(path) == path && code_is_in(bytes, size));
    Error error = {};
    if (!is_loner) opener_add(&app->opener, path, bytes, size);
    else if (is_backup(app, path))
        studio_menu_take_backup(app, (Asset){path_name(path), bytes, size});
    else if (path_has_extension(path, SAVE_EXTENSION))
        app_import_save(app, path_name(path), bytes, size);
    else if (!receive_code(app, path, bytes, size, false, &error))
        app_say(app, SAY_WARNING, "%s", error.message);
    *(is_loner ? &app->has_loner_arrived : &app->has_other_arrived) = true;
}

void app_open_files(App *app, const char *failure) {
    bool is_done = app->has_loner_arrived && !app->has_other_arrived && !*failure;
    app->has_loner_arrived = app->has_other_arrived = false;
    if (opens_maps(app)) opening_take_arrivals(app, is_done, failure);
    else if (*failure) app_say(app, SAY_WARNING, "%s", failure);
}
