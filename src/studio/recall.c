// Opens maps from the library, as a press or the address asks, and follows what other tabs do
// there.
#include "studio/state.h"

#include "base/string.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void recall_name_place(Studio *studio, bool is_new_step) {
    char place[MAP_ID_LENGTH + 1];
    snprintf(place, sizeof place, "%.*s", studio->is_editing ? MAP_ID_LENGTH : 0, studio->key.text);
    app_name_studio_place(studio->desk.app, place, is_new_step);
}

// The open map becomes one of its own, since its address would fit another version too.
static void keep_apart(Studio *studio) {
    saving_save_as(studio, random_next(studio->desk.random) | 1, studio->key);
    recall_name_place(studio, false);
    if (!studio->cannot_pack)
        studio_say(studio, "Another tab has changed this map too. Both versions are in your maps.");
}

static const Card *other_version(const Studio *studio) {
    return library_find_other(&studio->library, map_key_id(studio->key), studio->key);
}

// Whether all of the open map's work is in a save that another tab has carried on from, or deleted.
static bool is_superseded(const Studio *studio) {
    return !library_find(&studio->library, studio->key) && !saving_is_due(studio) &&
           !studio->stroke.is_held && !studio->cannot_pack;
}

// Only another tab's version of the open map is ever read while that is being edited.
static void give_up_opening(Studio *studio, const Error *error) {
    studio->wanted_map = 0;
    if (studio->is_editing) keep_apart(studio);
    else studio_fail(studio, "That map did not open, and is left as it was", error);
}

static void open_zip(Studio *studio, MapKey key, const void *zip, size_t size) {
    Map map;
    Packer packer = {};
    Error error = {};
    bool follows = studio->is_editing;
    bool is_new_step = !follows && !studio->wanted_map;
    studio->wanted_map = 0;
    if (follows && !is_superseded(studio)) {
        keep_apart(studio);
        return;
    }
    if (!saving_finish(studio)) return;
    if (!package_read(&packer, zip, size, &map, &error)) packer_free(&packer);
    else if (studio->opens_copy) sources_open(studio, map, packer, true, &error);
    else if (session_open(studio, map, packer, key, &error)) {
        recall_name_place(studio, is_new_step);
        if (other_version(studio)) keep_apart(studio);
        else if (follows)
            studio_say(studio, "This map has been changed in another tab, and is now up to date.");
    }
    if (error.kind) give_up_opening(studio, &error);
}

const Card *recall_find(Studio *studio, MapKey key) {
    const Card *card = library_find(&studio->library, key);
    if (!card) studio_warn(studio, "That map has just been changed or deleted in another tab.");
    return card;
}

void recall_open(Studio *studio, MapKey key, bool as_copy) {
    studio->opening = studio->missed = (MapKey){""};
    studio->opens_copy = as_copy;
    if (!as_copy && string_is(key.text, studio->key.text)) {
        studio->is_editing = true;
        recall_name_place(studio, !studio->wanted_map);
        return;
    }
    const Card *card = saving_finish(studio) ? recall_find(studio, key) : nullptr;
    if (!card) return;
    if (card->version > LIBRARY_VERSION)
        studio_warn(studio, "That map is from a newer release, and was not opened.");
    else if (card->standing != CARD_STORED) open_zip(studio, key, card->zip.bytes, card->zip.size);
    else {
        studio->opening = key;
        requests_add(studio->desk.requests, REQUEST_READ, zip_record(key).text);
    }
}

void recall_show_place(Studio *studio, const char *place) {
    bool is_open = *studio->key.text && strlen(place) == MAP_ID_LENGTH &&
                   strncmp(place, studio->key.text, MAP_ID_LENGTH) == 0;
    saving_save(studio);
    studio->is_editing = is_open;
    studio->opening = (MapKey){""};
    // Every map's number is odd, so none is zero.
    studio->wanted_map = *place && !is_open ? (uint32_t)strtoul(place, nullptr, 16) | 1 : 0;
    requests_add(studio->desk.requests, REQUEST_READ, CARD_RECORDS);
}

static void open_wanted(Studio *studio) {
    const Card *card = library_find_other(&studio->library, studio->wanted_map, (MapKey){""});
    if (card) recall_open(studio, card->key, false);
    if (*studio->opening.text) return;
    studio->wanted_map = 0;
    // With the address as it is, a reload can try again.
    if (!card && studio->library.is_blocked) return;
    recall_name_place(studio, false);
    if (!card) studio_warn(studio, "That map is not among those stored in this browser.");
}

// Another tab may have saved or deleted the open map.
static void follow_other_tabs(Studio *studio) {
    const Card *other = other_version(studio);
    bool is_old = is_superseded(studio);
    if (studio->cannot_pack) return;
    if (is_old && !studio->is_editing) session_close(studio);
    else if (is_old && other && other->version <= LIBRARY_VERSION)
        recall_open(studio, other->key, false);
    else if (other) keep_apart(studio);
    else if (!library_find(&studio->library, studio->key))
        saving_save_as(studio, map_key_id(studio->key), studio->key);
}

// Since it was listed, another tab has saved it again or deleted it. Or else it is damaged.
static void seek_missed(Studio *studio) {
    MapKey key = studio->missed;
    const Card *later = library_find_other(&studio->library, map_key_id(key), key);
    studio->opening = studio->missed = (MapKey){""};
    if (library_find(&studio->library, key))
        give_up_opening(studio, &(Error){ERROR_DATA, "what was stored cannot be read"});
    else if (studio->is_editing) follow_other_tabs(studio);
    else if (studio->wanted_map) open_wanted(studio);
    else recall_open(studio, later ? later->key : key, studio->opens_copy);
}

static void take_listing(Studio *studio, bool failed) {
    library_take_listing(&studio->library, failed);
    backup_restore(studio);
    if (*studio->opening.text) {
        if (string_is(studio->opening.text, studio->missed.text)) seek_missed(studio);
    } else if (studio->wanted_map) open_wanted(studio);
    else if (*studio->key.text) follow_other_tabs(studio);
}

static void take_zip(Studio *studio) {
    const Bundle *arrived = &studio->library.arrived;
    MapKey key = studio->opening;
    if (bundle_count(arrived)) {
        studio->opening = (MapKey){""};
        open_zip(studio, key, arrived->entries->bytes, arrived->entries->size);
    } else {
        studio->missed = key;
        requests_add(studio->desk.requests, REQUEST_READ, CARD_RECORDS);
    }
}

void recall_storage_ended(Studio *studio, const char *name, bool failed) {
    bool was_safe = !library_has_failures(&studio->library);
    if (string_is(name, CARD_RECORDS)) take_listing(studio, failed);
    else if (string_is(name, ALL_RECORDS)) backup_finish(studio, failed);
    else if (string_is(name, zip_record(studio->opening).text)) take_zip(studio);
    else if (string_is(name, DELETING_COMMIT) && failed)
        studio_warn(studio, "That map was not deleted: this browser's storage is blocked.");
    else library_commit_ended(&studio->library, name, failed);
    saving_guard_page(studio);
    if (was_safe && library_has_failures(&studio->library))
        studio_warn(studio,
                    "Not saved: this browser's storage is blocked or full. Your work is safe "
                    "while this tab is open, so download it.");
}
