// Sends the open map to other people: as a link, a code, a file or a game of its own.
#include "studio/state.h"

static void share_map(Studio *studio, int how);

static void offer_file(Studio *studio) {
    dialog_open_menu(
        studio, "Too large for a link",
        "Send it as a file instead. Whoever has it can drop it on this page, and play at once.");
    dialog_add_item(studio, GLYPH_DOWNLOAD, "Download the level", (Deed){share_map, SEND_FILE});
    dialog_add_item(studio, APP_GLYPH(ICON_PLAY), "Export game", (Deed){share_map, SEND_GAME});
}

// Only what can be played is sent.
static Parcel *wrap(Studio *studio, Error *error) {
    Map copy;
    Run run = {};
    if (!trial_copy_map(studio, &copy, error)) return nullptr;
    Parcel *parcel = parcel_wrap(&copy, studio->game, error);
    map_free(&copy);
    if (parcel && !run_start_in(&run, parcel, error)) {
        parcel_free(parcel);
        parcel = nullptr;
    }
    run_free(&run);
    return parcel;
}

static void share_map(Studio *studio, int how) {
    Error error = {};
    Parcel *parcel = wrap(studio, &error);
    bool is_sent = parcel && app_send_level(studio->desk.app, parcel, (Sending)how, &error);
    if (!is_sent && parcel && how < SEND_FILE) offer_file(studio);
    else if (!is_sent) studio_fail(studio, "It cannot be shared yet", &error);
    parcel_free(parcel);
}

void share_offer(Studio *studio, int) {
    dialog_open_menu(
        studio, "Share",
        "A link holds the whole level, so nothing is uploaded. A code is the same without the address.");
    dialog_add_item(studio, APP_GLYPH(ICON_LINK), "Copy link", (Deed){share_map, SEND_LINK});
    dialog_add_item(studio, APP_GLYPH(ICON_NUMBER), "Copy code", (Deed){share_map, SEND_CODE});
    dialog_add_item(studio, APP_GLYPH(ICON_PLAY), "Export game", (Deed){share_map, SEND_GAME});
}
