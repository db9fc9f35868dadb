// Keeps the saves in step with the host's storage, and carries on when there is none.
#include "app/state.h"

#include <string.h>

void storage_sync(App *app) {
    requests_add(&app->requests, REQUEST_SYNC, app->storage.name);
}

void storage_save_changes(App *app) {
    if (app->storage.changes_asked == app->saves.changes) return;
    app->storage.changes_asked = app->saves.changes;
    storage_sync(app);
}

// A game with no launcher starts at once, before it is known that its player has gone further.
static void greet(App *app) {
    Launch current;
    bool has_gone_on = !app_has_launcher(app) && !app_exported(app) && !app->address.size &&
                       progress_current(&app->saves, app->product.games[0], &current) &&
                       current.level != current.game->levels;
    if (has_gone_on) app_show_launcher(app);
    attempt_offer_checkpoint(app);
    if (!app->ghost.is_friends) ghost_free(app);
}

// It is said at the start, and once more when there is first something to lose.
static void report_failure(App *app, const char *cause) {
    Storage *storage = &app->storage;
    bool has_loss = app->saves.changes != app->saves.changes_stored;
    if (!storage->has_failed || (has_loss && !storage->has_told_of_loss))
        app_say(app, SAY_WARNING,
                "Progress cannot be saved here: %s. You can download it from the settings.", cause);
    storage->has_failed = true;
    storage->has_told_of_loss |= has_loss;
}

MergedSave app_merge_save(App *app, const char *stored, size_t size) {
    Storage *storage = &app->storage;
    SaveHealth health = saves_merge(&app->saves, stored, size);
    storage->is_newer = health == SAVE_NEWER;
    storage->changes_sent = app->saves.changes;
    // While storage fails, the same damage is found every time.
    if (health == SAVE_DAMAGED && !(storage->has_loaded && storage->has_failed))
        app_say(app, SAY_WARNING,
                "The saved progress was damaged. All that could be read has been kept.");
    if (!storage->has_loaded) greet(app);
    storage->has_loaded = true;
    settings_follow(app);

    buffer_clear(&storage->text);
    saves_write(&app->saves, &storage->text);
    bool is_same = size == storage->text.size && memcmp(stored, storage->text.bytes, size) == 0;
    bool is_idle = health == SAVE_SOUND && !size && !app->saves.entries;
    bool is_wanted = !storage->is_newer && !is_same && !is_idle;
    return (MergedSave){is_wanted ? storage->text.bytes : nullptr, health == SAVE_DAMAGED};
}

void app_save_ended(App *app, bool failed) {
    Storage *storage = &app->storage;
    if (failed) report_failure(app, "this browser's storage is blocked or full");
    else if (storage->is_newer) report_failure(app, "the save belongs to a newer release");
    else {
        app->saves.changes_stored = storage->changes_sent;
        storage->has_failed = storage->has_told_of_loss = false;
    }
    app_arrange(app);
}

void storage_download(App *app) {
    Buffer file = {};
    saves_write(&app->saves, &file);
    app_download(app, app->product.title, SAVE_EXTENSION, &file);
    buffer_free(&file);
    app_say(app, SAY_NEWS, "To take your progress anywhere, drop the downloaded file on the game.");
}

void app_import_save(App *app, const char *name, const void *bytes, size_t size) {
    SaveHealth health = saves_import(&app->saves, bytes, size);
    storage_save_changes(app);
    settings_follow(app);
    if (health == SAVE_SOUND)
        app_say(app, SAY_NEWS, "%.80s has been added to your progress.", name);
    else if (health == SAVE_NEWER)
        app_say(app, SAY_WARNING, "%.80s is from a newer release, and was not read.", name);
    else
        app_say(app, SAY_WARNING,
                "%.80s is damaged, or not a save. Any sound lines in it have been added.", name);
}
