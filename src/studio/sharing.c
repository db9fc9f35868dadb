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
static Parcel *wrap(Studio *studio, bool trims, Error *error) {
    Map copy;
    Run run = {};
    if (!trial_copy_map(studio, &copy, error)) return nullptr;
    Parcel *parcel = !trims || trim_pictures(&copy, studio->game, error)
                         ? parcel_wrap(&copy, studio->game, error)
                         : nullptr;
    map_free(&copy);
    if (parcel && !run_start_in(&run, parcel, error)) {
        parcel_free(parcel);
        parcel = nullptr;
    }
    run_free(&run);
    return parcel;
}

typedef enum { SENT, TOO_LARGE, UNFIT } Delivery;

static Delivery send(Studio *studio, Sending how, bool trims, Error *error) {
    Parcel *parcel = wrap(studio, trims, error);
    if (!parcel) return UNFIT;
    bool is_sent = app_send_level(studio->desk.app, parcel, how, error);
    parcel_free(parcel);
    return is_sent ? SENT : TOO_LARGE;
}

static void share_map(Studio *studio, int how) {
    Error error = {};
    Delivery delivery = send(studio, (Sending)how, false, &error);
    if (delivery == TOO_LARGE && how < SEND_FILE) {
        if (send(studio, (Sending)how, true, &(Error){}) != SENT) offer_file(studio);
    } else if (delivery != SENT) studio_fail(studio, "It cannot be shared yet", &error);
}

void share_offer(Studio *studio, int) {
    dialog_open_menu(
        studio, "Share",
        "A link holds the whole level, so nothing is uploaded. A code is the same without the address.");
    dialog_add_item(studio, APP_GLYPH(ICON_LINK), "Copy link", (Deed){share_map, SEND_LINK});
    dialog_add_item(studio, APP_GLYPH(ICON_NUMBER), "Copy code", (Deed){share_map, SEND_CODE});
    dialog_add_item(studio, APP_GLYPH(ICON_PLAY), "Export game", (Deed){share_map, SEND_GAME});
}
