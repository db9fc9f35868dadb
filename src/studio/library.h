// The user's maps, in the host's storage.
//
// Each save of a map is a new pair of records under a key of its own, "MAP-SAVE" in hexadecimal,
// and the same commit deletes the pair that it was made from. Nothing is ever written over. So two
// tabs that change one map leave two maps, and a commit that fails leaves the old one.
//
// "maps/zip/KEY.zip" is the map: see package.h. "maps/card/KEY" is what the list shows: a line of
// the format's version, a serial number, the date, the game and the name, between tabs, then a PNG.
#pragma once

#include "app/requests.h"
#include "formats/bundle.h"
#include "gfx/sprite.h"

#define ALL_RECORDS "maps/"
#define CARD_RECORDS "maps/card/"
#define DELETING_COMMIT "delete"

enum { LIBRARY_VERSION = 1, MAP_ID_LENGTH = 8 };

typedef struct {
    char text[2 * MAP_ID_LENGTH + 2];
} MapKey;

typedef struct {
    char text[48];
} RecordName;

typedef enum { CARD_STORED, CARD_SENDING, CARD_FAILED } Standing;

typedef struct {
    MapKey key;
    Standing standing;
    bool has_failed; // and has not been stored since, though it may be being sent again
    Buffer bytes;
    Buffer zip;       // until it is stored
    MapKey *replaces; // the same
    // From its bytes.
    int version, serial, date;
    char name[128];
    Sprite thumbnail; // once it has been asked for
} Card;

typedef struct {
    Requests *requests;
    Card *cards;    // the latest first
    Bundle arrived; // the records of the read that is ending
    bool is_listed, is_blocked;
} Library;

MapKey map_key(uint32_t map, uint32_t save);
// Returns false if the text is not one.
bool map_key_read(MapKey *key, const char *text);
uint32_t map_key_id(MapKey key);
RecordName card_record(MapKey key);
// Returns whether that is the name of a card.
bool card_record_read(MapKey *key, const char *name);
RecordName zip_record(MapKey key);

void library_free(Library *library);
int library_count(const Library *library);
// nullptr if there is none. It is good until the library changes.
Card *library_find(const Library *library, MapKey key);
// The latest save of a map, other than that one.
Card *library_find_other(const Library *library, uint32_t map, MapKey other_than);

// Starts a card's bytes, to which the picture is added.
Buffer library_begin_card(const Library *library, int date, const char *game, const char *name);
// Takes over both buffers. `old` may be empty.
void library_put(Library *library, MapKey key, Buffer card, Buffer zip, MapKey old);
void library_remove(Library *library, MapKey key);
// Sends again whatever has failed to be stored.
void library_retry(Library *library);
bool library_has_failures(const Library *library);
// Whether it goes once a later save, which is not stored yet, is.
bool library_is_replacing(const Library *library, MapKey key);

// These two answer a read of the cards, and a commit.
void library_take_listing(Library *library, bool failed);
void library_commit_ended(Library *library, const char *name, bool failed);

// nullptr if it has none that can be read.
const Sprite *card_thumbnail(Card *card);
