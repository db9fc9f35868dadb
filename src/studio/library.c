#include "studio/library.h"

#include "base/containers.h"
#include "base/string.h"

#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_THUMBNAIL = 512 };

MapKey map_key(uint32_t map, uint32_t save) {
    MapKey key;
    snprintf(key.text, sizeof key.text, "%08x-%08x", map, save);
    return key;
}

bool map_key_read(MapKey *key, const char *text) {
    char *end = nullptr;
    uint32_t map = (uint32_t)strtoul(text, &end, 16);
    *key = map_key(map, *end ? (uint32_t)strtoul(end + 1, nullptr, 16) : 0);
    return string_is(key->text, text);
}

uint32_t map_key_id(MapKey key) {
    return (uint32_t)strtoul(key.text, nullptr, 16);
}

RecordName card_record(MapKey key) {
    RecordName name;
    snprintf(name.text, sizeof name.text, CARD_RECORDS "%s", key.text);
    return name;
}

bool card_record_read(MapKey *key, const char *name) {
    return strncmp(name, CARD_RECORDS, strlen(CARD_RECORDS)) == 0 &&
           map_key_read(key, name + strlen(CARD_RECORDS));
}

RecordName zip_record(MapKey key) {
    RecordName name;
    snprintf(name.text, sizeof name.text, ALL_RECORDS "zip/%s.zip", key.text);
    return name;
}

int library_count(const Library *library) {
    return (int)arrlen(library->cards);
}

static void drop_card(Library *library, Card *card) {
    buffer_free(&card->bytes);
    buffer_free(&card->zip);
    arrfree(card->replaces);
    sprite_free(&card->thumbnail);
    arrdel(library->cards, (size_t)(card - library->cards));
}

void library_free(Library *library) {
    while (library_count(library))
        drop_card(library, &arrlast(library->cards));
    arrfree(library->cards);
    bundle_free(&library->arrived);
}

Card *library_find(const Library *library, MapKey key) {
    for (int i = 0; i < library_count(library); i++)
        if (string_is(library->cards[i].key.text, key.text)) return &library->cards[i];
    return nullptr;
}

Card *library_find_other(const Library *library, uint32_t map, MapKey other_than) {
    for (int i = 0; i < library_count(library); i++)
        if (map_key_id(library->cards[i].key) == map &&
            !string_is(library->cards[i].key.text, other_than.text))
            return &library->cards[i];
    return nullptr;
}

Buffer library_begin_card(const Library *library, int date, const char *game, const char *name) {
    Buffer card = {};
    int serial = library_count(library) ? int_min(library->cards->serial, INT32_MAX - 1) + 1 : 1;
    buffer_print(&card, "%d\t%d\t%d\t%s\t", LIBRARY_VERSION, serial, date, game);
    string_add_line(&card, name, sizeof((Card *)0)->name - 1);
    buffer_add_text(&card, "\n");
    return card;
}

// One that is damaged is still listed, since its map may be whole.
static void read_card(Card *card) {
    char line[256];
    snprintf(line, sizeof line, "%s", card->bytes.size ? card->bytes.bytes : "");
    string_split(line, '\n');
    char *field = line;
    int *numbers[] = {&card->version, &card->serial, &card->date};
    for (int i = 0; i < 3 && field; i++) {
        char *rest = string_split(field, '\t');
        int64_t number = 0;
        if (string_to_number(field, 0, INT32_MAX, &number)) *numbers[i] = (int)number;
        field = rest;
    }
    const char *name = field ? string_split(field, '\t') : nullptr;
    snprintf(card->name, sizeof card->name, "%s", name ? name : "Unnamed");
}

static Card *add_card(Library *library, Card card) {
    read_card(&card);
    size_t place = 0;
    while (place < arrlenu(library->cards) && library->cards[place].serial > card.serial)
        place++;
    arrput(library->cards, card);
    memmove(library->cards + place + 1, library->cards + place,
            (arrlenu(library->cards) - 1 - place) * sizeof card);
    library->cards[place] = card;
    return &library->cards[place];
}

static void request_deletes(const Library *library, const MapKey *keys, ptrdiff_t count) {
    for (ptrdiff_t i = 0; i < count; i++) {
        requests_add(library->requests, REQUEST_DELETE, card_record(keys[i]).text);
        requests_add(library->requests, REQUEST_DELETE, zip_record(keys[i]).text);
    }
}

static void send(const Library *library, Card *card) {
    card->standing = CARD_SENDING;
    requests_add_bytes(library->requests, REQUEST_PUT, card_record(card->key).text, &card->bytes);
    requests_add_bytes(library->requests, REQUEST_PUT, zip_record(card->key).text, &card->zip);
    request_deletes(library, card->replaces, arrlen(card->replaces));
    requests_add(library->requests, REQUEST_COMMIT, card->key.text);
}

void library_put(Library *library, MapKey key, Buffer card, Buffer zip, MapKey old) {
    Card fresh = {key, .bytes = card, .zip = zip};
    Card *before = library_find(library, old);
    // If that one is not stored yet, neither may what it replaces be gone.
    if (before) {
        fresh.replaces = before->replaces;
        fresh.has_failed = before->has_failed;
        before->replaces = nullptr;
    }
    if (*old.text && !(before && before->standing == CARD_FAILED)) arrput(fresh.replaces, old);
    if (before) drop_card(library, before);
    send(library, add_card(library, fresh));
}

void library_remove(Library *library, MapKey key) {
    Card *card = library_find(library, key);
    if (!card) return;
    request_deletes(library, &key, 1);
    request_deletes(library, card->replaces, arrlen(card->replaces));
    requests_add(library->requests, REQUEST_COMMIT, DELETING_COMMIT);
    drop_card(library, card);
    requests_add(library->requests, REQUEST_READ, CARD_RECORDS);
    library_retry(library);
}

void library_retry(Library *library) {
    for (int i = 0; i < library_count(library); i++)
        if (library->cards[i].standing == CARD_FAILED) send(library, &library->cards[i]);
}

bool library_has_failures(const Library *library) {
    bool has = false;
    for (int i = 0; i < library_count(library); i++)
        has |= library->cards[i].has_failed;
    return has;
}

bool library_is_replacing(const Library *library, MapKey key) {
    for (int i = 0; i < library_count(library); i++)
        for (ptrdiff_t old = 0; old < arrlen(library->cards[i].replaces); old++)
            if (string_is(library->cards[i].replaces[old].text, key.text)) return true;
    return false;
}

void library_take_listing(Library *library, bool failed) {
    const Bundle *arrived = &library->arrived;
    library->is_listed = true;
    library->is_blocked = failed;
    for (int i = library_count(library) - 1; i >= 0 && !failed; i--) {
        Card *card = &library->cards[i];
        if (card->standing == CARD_STORED && !bundle_has(arrived, card_record(card->key).text))
            drop_card(library, card);
    }
    for (int i = 0; i < bundle_count(arrived); i++) {
        const Entry *record = &arrived->entries[i];
        Card card = {};
        if (!card_record_read(&card.key, record->key) || library_find(library, card.key) ||
            library_is_replacing(library, card.key))
            continue;
        buffer_add(&card.bytes, record->bytes, record->size);
        add_card(library, card);
    }
}

void library_commit_ended(Library *library, const char *name, bool failed) {
    MapKey key;
    Card *card = map_key_read(&key, name) ? library_find(library, key) : nullptr;
    if (!card) return;
    card->standing = failed ? CARD_FAILED : CARD_STORED;
    card->has_failed = failed;
    if (failed) return;
    buffer_free(&card->zip);
    arrfree(card->replaces);
    library_retry(library);
}

const Sprite *card_thumbnail(Card *card) {
    const char *end =
        card->bytes.size ? memchr(card->bytes.bytes, '\n', card->bytes.size) : nullptr;
    if (end && !card->thumbnail.spans) {
        Asset png = {"", (const uint8_t *)end + 1,
                     card->bytes.size - (size_t)(end + 1 - card->bytes.bytes)};
        Image image;
        if (image_measure(&image, &png, &(Error){}) &&
            int_max(image.width, image.height) <= LARGEST_THUMBNAIL &&
            image_decode(&image, &png, &(Error){}))
            card->thumbnail = sprite_from(image);
    }
    return card->thumbnail.spans ? &card->thumbnail : nullptr;
}
