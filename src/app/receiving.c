// Opens a level or a replay that has come as a link, a code or a file.
#include "app/state.h"

#include "base/print.h"
#include "base/string.h"
#include "play/address.h"

#include <string.h>

enum { FIELD_HEIGHT = 44 };

static bool is_for_another_game(Error *error) {
    return error_set(error, ERROR_DATA, "this game plays only its own levels");
}

static bool suits(const App *app, const Replay *replay, Error *error) {
    return !app_exported(app) ||
           (replay->parcel && string_is(replay->parcel->name, app->exported->name)) ||
           is_for_another_game(error);
}

static bool open_level(App *app, Code code, const Buffer *text, bool is_link, Error *error) {
    if (!HAS(READERS) || app->exported) return is_for_another_game(error);
    Parcel *parcel = parcel_from_code(code, app->product.games, is_link, error);
    if (!parcel) return false;
    Launch launch = progress_launch(&app->saves, parcel->game);
    launch.level = parcel->levels;
    Run run;
    if (!run_open(&run, launch, error)) {
        parcel_free(parcel);
        return false;
    }
    app_play_received(app, run, parcel, is_link ? text : nullptr);
    attempt_offer_checkpoint(app);
    if (sharing_can_edit(app))
        app_say(app, SAY_ALOUD, "%.200s, a shared level. Pause to edit a copy.",
                launch.level->title);
    return true;
}

// One that cannot be played is still opened, to tell of itself.
static bool open_replay(App *app, Code code, Buffer *text, bool is_link, Error *error) {
    Replay replay;
    Run run = {};
    if (!replay_read(&replay, code, app->product.games, is_link, error) ||
        !suits(app, &replay, error) ||
        (replay.history.launch.game && !run_open(&run, replay.history.launch, error) &&
         !replay.obstacle.kind)) {
        replay_free(&replay);
        return false;
    }
    app_play_received(app, run, replay.parcel, is_link ? text : nullptr);
    replay.parcel = nullptr;
    watching_begin(app, replay, *text);
    *text = (Buffer){};
    return true;
}

bool receive_code(App *app, const char *name, const char *text, size_t size, bool is_link,
                  Error *error) {
    Buffer tidy = {};
    Code code = {};
    Error cause = {};
    code_tidy(text, size, &tidy);
    bool opened =
        (!is_link || tidy.size <= MAX_LINK ||
         error_set(&cause, ERROR_LIMIT, "it is over the limit of %d characters", MAX_LINK)) &&
        code_read(&code, tidy.bytes, tidy.size, &cause) &&
        (code.kind == CODE_LEVEL ? open_level(app, code, &tidy, is_link, &cause)
                                 : open_replay(app, code, &tidy, is_link, &cause));
    buffer_free(&code.bytes);
    buffer_free(&tidy);
    return opened ||
           error_set(error, cause.kind, "%.80s did not open: %.600s.", name, cause.message);
}

bool receive_exported(App *app, const char *text, Error *error) {
    app->exported = parcel_from_text(text, strlen(text), app->product.games, error);
    if (!app->exported) return false;
    app->product = (Product){app->product.games, app->exported->levels->title};
    // Two exported games may share a title, and neither may touch the product's own storage.
    app->storage.name = app->exported->name;
    return true;
}

void receive_ask(App *app) {
    Rect panel = rect_grow(app->menu_panel, -4);
    char place[64];
    print_to(place, sizeof place, "%d %d %d %d\n", panel.x, panel.y, panel.width, FIELD_HEIGHT);
    app->sharing.asks_for_code = true;
    requests_add(&app->requests, REQUEST_ASK, place);
    app_say(app, SAY_NEWS, "Paste a link or a code, then press Enter.");
}

// A link to one of the game's own levels is a plain address.
static void open_text(App *app, const char *text, bool was_asked_for) {
    Buffer tidy = {};
    Error error = {};
    code_tidy(text, strlen(text), &tidy);
    const char *address = strrchr(text, '#');
    if (address && !code_kind(tidy.bytes)) {
        Launch launch;
        buffer_clear(&tidy);
        buffer_add(&tidy, address + 1, strcspn(address + 1, " \t\r\n"));
        if (was_asked_for || address_parse(&launch, app->product.games, tidy.bytes, &error))
            app_go(app, tidy.bytes);
    } else if ((was_asked_for ? tidy.size : code_kind(tidy.bytes)) &&
               !receive_code(app, "That code", text, strlen(text), true, &error))
        app_say(app, SAY_WARNING, "%s", error.message);
    buffer_free(&tidy);
}

void app_paste(App *app, const char *text) {
    open_text(app, text, !app_game(app) && !app_shows_studio(app));
}

void app_answer(App *app, const char *text, Answering how) {
    bool is_code = app->sharing.asks_for_code;
    app->sharing.asks_for_code = false;
    if (app_shows_studio(app) || (!is_code && app_open_studio(app)))
        app_open_studio(app)->answer(app->studio, text, how);
    else if (is_code) open_text(app, text, true);
}
