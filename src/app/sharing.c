// Sends a run or a level as a link, a code, a file or a game of its own.
#include "app/state.h"

#include "base/path.h"
#include "play/address.h"
#include "play/export.h"

#include <string.h>

void sharing_free(Sharing *sharing) {
    buffer_free(&sharing->run.text);
    buffer_free(&sharing->level.text);
    buffer_free(&sharing->words);
    buffer_free(&sharing->title);
}

void app_download(App *app, const char *title, const char *extension, const Buffer *bytes) {
    Arena arena = {};
    const char *name = arena_print(&arena, "%s.%s", path_safe_name(&arena, title), extension);
    requests_add_bytes(&app->requests, REQUEST_DOWNLOAD, name, bytes);
    arena_free(&arena);
}

static void send(App *app, const Shareable *thing, Sending how, const char *title,
                 const char *extension) {
    Buffer text = {};
    buffer_print(&text, "%s%s%s", how == SEND_LINK ? "#" : "", thing->text.bytes,
                 how == SEND_FILE ? "\n" : "");
    app->sharing.is_copying_link = how == SEND_LINK;
    if (how == SEND_FILE) {
        app_download(app, title, extension, &text);
        app_say(app, SAY_NEWS, "Whoever has that file can drop it on the game.");
    } else requests_add(&app->requests, REQUEST_COPY, text.bytes);
    buffer_free(&text);
}

void app_copy_ended(App *app, bool failed) {
    if (failed)
        app_say(app, SAY_WARNING, "The clipboard is out of reach, so copy it from the box.");
    else
        app_say(app, SAY_NEWS,
                "The %s has been copied. It can also be pasted into any copy of this page.",
                app->sharing.is_copying_link ? "link" : "code");
}

static bool prepare_parcel(App *app, const Parcel *parcel, Error *error) {
    Shareable *level = &app->sharing.level;
    buffer_clear(&level->text);
    bool is_written = parcel_write_code(parcel, &level->text, error);
    level->fits_link = level->text.size <= MAX_LINK && parcel_suits_link(parcel);
    if (!is_written) buffer_clear(&level->text);
    return is_written;
}

bool app_send_level(App *app, const Parcel *parcel, Sending how, Error *error) {
    if (!prepare_parcel(app, parcel, error)) return false;
    if (how < SEND_FILE && !app->sharing.level.fits_link)
        return error_set(error, ERROR_LIMIT, "it is too large for a link");
    if (how != SEND_GAME) {
        send(app, &app->sharing.level, how, parcel->levels->title, LEVEL_EXTENSION);
        return true;
    }
    buffer_clear(&app->sharing.title);
    buffer_add_text(&app->sharing.title, parcel->levels->title);
    requests_add(&app->requests, REQUEST_PAGE, "");
    return true;
}

void app_take_page(App *app, const char *html) {
    const Sharing *sharing = &app->sharing;
    if (!HAS(READERS) || !sharing->title.bytes) return;
    Buffer game = {};
    Error error = {};
    if (export_page(html, sharing->title.bytes, sharing->level.text.bytes, &game, &error)) {
        app_download(app, sharing->title.bytes, "html", &game);
        app_say(app, SAY_NEWS,
                "That one file is the whole game. It plays offline, or from any host.");
    } else app_say(app, SAY_WARNING, "This page cannot export a game: %s.", error.message);
    buffer_free(&game);
}

static void prepare_level(App *app) {
    Shareable *level = &app->sharing.level;
    buffer_clear(&level->text);
    level->fits_link = run_is_built_in(&app->run);
    if (level->fits_link) address_print(&level->text, launch_afresh(app->run.launch));
    else if (HAS(READERS) && run_parcel(&app->run))
        prepare_parcel(app, run_parcel(&app->run), &(Error){});
}

void sharing_show(App *app) {
    Sharing *sharing = &app->sharing;
    const Watching *watching = &app->watching;
    Error error = {};
    prepare_level(app);
    buffer_clear(&sharing->run.text);
    buffer_clear(&sharing->words);
    if (watching->is_on) {
        buffer_add_text(&sharing->run.text, watching->code.bytes);
        buffer_add_text(&sharing->words, watching->replay.story.bytes);
    } else {
        replay_tell(&app->history, &app->run, &sharing->words);
        if (!replay_write(&app->history, &app->run, true, &sharing->run.text, &error))
            buffer_clear(&sharing->run.text);
    }
    sharing->run.fits_link = sharing->level.fits_link && sharing->run.text.size <= MAX_LINK;
    if (error.kind) buffer_print(&sharing->words, "\nIt cannot be sent: %s.", error.message);
    else if (!sharing->run.fits_link)
        buffer_add_text(&sharing->words, "\nIt is too large for a link, so send the file.");
    overlay_open(app, &share_menu);
}

bool sharing_can_edit(const App *app) {
    return app_studio_spec(app) && run_parcel(&app->run) && !app->is_trying;
}

void sharing_edit_copy(App *app) {
    Map map;
    Error error = {};
    if (parcel_open(run_parcel(&app->run), &map, &error)) {
        app_show_menu(app, &studio_menu, nullptr);
        if (app_open_studio(app)) app_open_studio(app)->take_map(app->studio, map, &error);
        else map_free(&map);
    }
    if (error.kind) app_say(app, SAY_WARNING, "%s", error.message);
}

static void list(App *app, Listing *listing) {
    const Sharing *sharing = &app->sharing;
    listing->heading = "Share";
    listing->words = sharing->words.bytes;
    if (sharing->run.text.size && sharing->run.fits_link) {
        listing_add(listing, COMMAND_RUN_LINK, ICON_LINK, "Copy link to this run");
        listing_add(listing, COMMAND_RUN_CODE, ICON_NUMBER, "Copy code of this run");
    }
    if (sharing->run.text.size)
        listing_add(listing, COMMAND_RUN_FILE, ICON_FILE, "Download the replay");
    if (sharing->level.fits_link)
        listing_add(listing, COMMAND_LEVEL_LINK, ICON_LINK, "Copy link to the level");
    if (!run_is_built_in(&app->run) && sharing->level.fits_link)
        listing_add(listing, COMMAND_LEVEL_CODE, ICON_NUMBER, "Copy code of the level");
    else if (!run_is_built_in(&app->run) && sharing->level.text.size)
        listing_add(listing, COMMAND_LEVEL_FILE, ICON_FILE, "Download the level");
    if (sharing_can_edit(app))
        listing_add(listing, COMMAND_EDIT_COPY, ICON_PENCIL, "Open a copy in the studio");
    listing_add(listing, COMMAND_BACK, ICON_CLOSE, "Back");
}

static void send_from_run(App *app, int command) {
    const Run *run = &app->run;
    Buffer title = {};
    if (HAS(READERS) && run_parcel(run)) buffer_add_text(&title, run_parcel(run)->levels->title);
    else buffer_print(&title, "%s %s", run->launch.game->name, run->launch.level->name);
    if (command < COMMAND_LEVEL_LINK)
        send(app, &app->sharing.run, (Sending)(command - COMMAND_RUN_LINK), title.bytes,
             REPLAY_EXTENSION);
    else
        send(app, &app->sharing.level, (Sending)(command - COMMAND_LEVEL_LINK), title.bytes,
             LEVEL_EXTENSION);
    buffer_free(&title);
}

static void act(App *app, int command) {
    if (command >= COMMAND_RUN_LINK && command <= COMMAND_LEVEL_FILE) send_from_run(app, command);
    else if (HAS(READERS) && command == COMMAND_EDIT_COPY) sharing_edit_copy(app);
    else if (command == COMMAND_BACK && app->watching.is_on) overlay_open(app, &replay_menu);
    else if (command == COMMAND_BACK) overlay_close(app);
}

const Menu share_menu = {.list = list, .act = act};
