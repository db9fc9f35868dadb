// All the maps and saves as one file: a zip of the library's records as they are, of the save, and
// of a note with the format's version. Restoring only ever adds.
#include "studio/state.h"

#include "app/saves.h"
#include "base/containers.h"
#include "base/hash.h"
#include "base/string.h"
#include "formats/zip.h"

#include <stdio.h>
#include <string.h>

#define NOTE_NAME "version.txt"
#define NOTE_START "baldosa-backup "
#define NOTE NOTE_START "1\n"
#define SAVE_NAME "progress." SAVE_EXTENSION

void backup_begin(Studio *studio, int) {
    saving_save(studio);
    requests_add(studio->desk.requests, REQUEST_READ, ALL_RECORDS);
}

static void copy_record(Bundle *to, const Bundle *from, RecordName name) {
    Buffer bytes = {};
    if (from->source.read(&from->source, name.text, &bytes, &(Error){}))
        bundle_add(to, name.text, bytes.bytes, bytes.size);
    buffer_free(&bytes);
}

// What is not stored yet stands in for the save that it is to replace. Returns how many there are.
static int add_maps(const Library *library, Bundle *files) {
    int maps = 0;
    for (int i = 0; i < bundle_count(&library->arrived); i++) {
        MapKey key;
        if (!card_record_read(&key, library->arrived.entries[i].key) ||
            library_is_replacing(library, key))
            continue;
        copy_record(files, &library->arrived, card_record(key));
        copy_record(files, &library->arrived, zip_record(key));
        maps++;
    }
    for (int i = 0; i < library_count(library); i++) {
        const Card *card = &library->cards[i];
        if (card->standing == CARD_STORED || bundle_has(files, card_record(card->key).text))
            continue;
        bundle_add(files, card_record(card->key).text, card->bytes.bytes, card->bytes.size);
        bundle_add(files, zip_record(card->key).text, card->zip.bytes, card->zip.size);
        maps++;
    }
    return maps;
}

void backup_finish(Studio *studio, bool failed) {
    Bundle files = bundle_new();
    Buffer bytes = {};
    saves_write(studio->desk.saves, &bytes);
    bundle_add(&files, NOTE_NAME, NOTE, strlen(NOTE));
    bundle_add(&files, SAVE_NAME, bytes.bytes, bytes.size);
    int maps = add_maps(&studio->library, &files);
    buffer_clear(&bytes);
    zip_write(&files, &bytes);
    bundle_free(&files);
    char name[128];
    uint32_t date = *studio->desk.today;
    snprintf(name, sizeof name, "%s %u-%02u-%02u." BACKUP_EXTENSION, studio->desk.product->title,
             date / 10000, date / 100 % 100, date % 100);
    if (bytes.size > (size_t)MAX_TOTAL_MB << 20)
        studio_warn(studio,
                    "The maps are too large for one backup. Download the largest by themselves.");
    else {
        requests_add_bytes(studio->desk.requests, REQUEST_DOWNLOAD, name, &bytes);
        studio_say(studio,
                   "%d %s and your progress are in the backup. To restore it, drop it on the page.",
                   maps, maps == 1 ? "map" : "maps");
        if (failed)
            studio_warn(studio, "This browser's storage cannot be read, so the backup has only "
                                "your progress and the maps that are not saved.");
    }
    buffer_free(&bytes);
}

typedef struct {
    int added, known, damaged;
    size_t room; // since a small file can unpack to any size
} Tally;

static bool read_record(const Bundle *files, RecordName name, Buffer *bytes, Tally *tally) {
    bool is_read = tally->room && files->source.read(&files->source, name.text, bytes, &(Error){});
    tally->room -= bytes->size < tally->room ? bytes->size : tally->room;
    if (!is_read) buffer_free(bytes);
    tally->damaged += !is_read;
    return is_read;
}

// Beside a later save of the same map, it is a map of its own, and the same one each time.
static MapKey place_for(const Library *library, MapKey key) {
    uint32_t save = (uint32_t)strtoul(key.text + MAP_ID_LENGTH + 1, nullptr, 16);
    uint32_t first = hash_number(save ^ hash_number(map_key_id(key))) | 1;
    for (uint32_t map = first;
         !library_find(library, key) && library_find_other(library, map_key_id(key), key); map += 2)
        key = map_key(map, save);
    return key;
}

// A map whose card is damaged may still be whole.
static void restore_map(Library *library, const Bundle *files, MapKey key, Tally *tally) {
    MapKey place = place_for(library, key);
    Buffer card = {};
    Buffer zip = {};
    if (library_find(library, place)) tally->known++;
    else if (read_record(files, zip_record(key), &zip, tally)) {
        read_record(files, card_record(key), &card, tally);
        library_put(library, place, card, zip, (MapKey){""});
        tally->added++;
    }
}

static void restore_all(Studio *studio, const Bundle *files) {
    Buffer save = {};
    Tally tally = {.room = (size_t)MAX_TOTAL_MB << 20};
    if (files->source.read(&files->source, SAVE_NAME, &save, &(Error){}))
        app_import_save(studio->desk.app, "The backup's progress", save.bytes, save.size);
    else tally.damaged++;
    buffer_free(&save);
    for (int i = 0; i < bundle_count(files); i++) {
        MapKey key;
        if (card_record_read(&key, files->entries[i].key))
            restore_map(&studio->library, files, key, &tally);
    }
    char text[160];
    snprintf(text, sizeof text, "Maps restored: %d. Already here: %d. Damaged parts left out: %d.",
             tally.added, tally.known, tally.damaged);
    if (tally.damaged) studio_warn(studio, text);
    else studio_say(studio, "Maps restored: %d. Already here: %d.", tally.added, tally.known);
}

static void restore_file(Studio *studio, const Buffer *backup) {
    Bundle files = bundle_new();
    Buffer note = {};
    Error error = {};
    if (!zip_read(&files, "", backup->bytes, backup->size, &error) ||
        !files.source.read(&files.source, NOTE_NAME, &note, &error) ||
        strncmp(note.bytes, NOTE_START, strlen(NOTE_START)) != 0)
        studio_warn(studio,
                    "That file is damaged or cut short, or is not a backup. Nothing has changed.");
    else if (!string_is(note.bytes, NOTE))
        studio_warn(studio, "That backup is from a newer release, and was not read.");
    else restore_all(studio, &files);
    buffer_free(&note);
    bundle_free(&files);
}

void backup_restore(Studio *studio) {
    for (ptrdiff_t i = 0; i < arrlen(studio->backups); i++) {
        restore_file(studio, &studio->backups[i]);
        buffer_free(&studio->backups[i]);
    }
    arrfree(studio->backups);
}
