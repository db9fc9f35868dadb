// All the maps and saves as one file: a zip of the library's records as they are, of the save, and
// of a note with the format's version. Restoring only ever adds.
#include "studio/state.h"

#include "app/saves.h"
#include "base/string.h"
#include "formats/zip.h"

#include <stdio.h>
#include <string.h>

#define NOTE_NAME "version.txt"
#define NOTE "baldosa-backup 1\n"
#define SAVE_NAME "progress." SAVE_EXTENSION

void backup_begin(Studio *studio, int unused) {
    (void)unused;
    saving_save(studio);
    requests_add(studio->desk.requests, REQUEST_READ, ALL_RECORDS);
}

static void add_unstored(const Library *library, Bundle *files) {
    for (int i = 0; i < library_count(library); i++) {
        const Card *card = &library->cards[i];
        if (card->standing == CARD_STORED) continue;
        bundle_add(files, card_record(card->key).text, card->bytes.bytes, card->bytes.size);
        bundle_add(files, zip_record(card->key).text, card->zip.bytes, card->zip.size);
    }
}

void backup_finish(Studio *studio, bool failed) {
    Bundle *files = &studio->library.arrived;
    Buffer bytes = {0};
    saves_write(studio->desk.saves, &bytes);
    bundle_add(files, SAVE_NAME, bytes.bytes, bytes.size);
    bundle_add(files, NOTE_NAME, NOTE, strlen(NOTE));
    add_unstored(&studio->library, files);
    int maps = (bundle_count(files) - 2) / 2;
    buffer_clear(&bytes);
    zip_write(files, &bytes);
    char name[128];
    uint32_t date = *studio->desk.today;
    snprintf(name, sizeof name, "%s %u-%02u-%02u." BACKUP_EXTENSION, studio->desk.product->title,
             date / 10000, date / 100 % 100, date % 100);
    if (bytes.size > (size_t)MAX_TOTAL_MB << 20)
        studio_warn(studio,
                    "The maps are too large for one backup. Download the largest by themselves.");
    else {
        requests_add_bytes(studio->desk.requests, REQUEST_DOWNLOAD, name, &bytes);
        studio_say(
            studio,
            "%d %s and your progress are in the backup.%s To restore it, drop it on the page.",
            maps, maps == 1 ? "map" : "maps",
            failed ? " The browser's storage could not be read." : "");
    }
    buffer_free(&bytes);
}

typedef struct {
    int added, known, damaged;
} Tally;

static void restore_map(Library *library, const Bundle *files, MapKey key, Tally *tally) {
    // Beside a later save of the same map, it is a map of its own, and the same one each time.
    MapKey apart =
        map_key((uint32_t)strtoul(key.text + MAP_ID_LENGTH + 1, NULL, 16) | 1, map_key_id(key));
    if (library_find(library, key) || library_find(library, apart)) {
        tally->known++;
        return;
    }
    Buffer card = {0};
    Buffer zip = {0};
    if (files->source.read(&files->source, card_record(key).text, &card, &(Error){0}) &&
        files->source.read(&files->source, zip_record(key).text, &zip, &(Error){0})) {
        bool has_twin = library_find_other(library, map_key_id(key), key);
        library_put(library, has_twin ? apart : key, card, zip, (MapKey){""});
        tally->added++;
        return;
    }
    buffer_free(&card);
    buffer_free(&zip);
    tally->damaged++;
}

static void restore_all(Studio *studio, const Bundle *files) {
    Buffer save = {0};
    Tally tally = {0};
    if (files->source.read(&files->source, SAVE_NAME, &save, &(Error){0}))
        app_import_save(studio->desk.app, "The backup's progress", save.bytes, save.size);
    else tally.damaged++;
    buffer_free(&save);
    for (int i = 0; i < bundle_count(files); i++) {
        const char *path = files->entries[i].key;
        MapKey key;
        if (strncmp(path, CARD_RECORDS, strlen(CARD_RECORDS)) == 0 &&
            map_key_read(&key, path + strlen(CARD_RECORDS)))
            restore_map(&studio->library, files, key, &tally);
    }
    char text[160];
    snprintf(text, sizeof text, "Maps restored: %d. Already here: %d. Damaged parts left out: %d.",
             tally.added, tally.known, tally.damaged);
    if (tally.damaged) studio_warn(studio, text);
    else studio_say(studio, "Maps restored: %d. Already here: %d.", tally.added, tally.known);
}

void backup_restore(Studio *studio) {
    Bundle files = bundle_new();
    Buffer note = {0};
    Error error = {0};
    if (!zip_read(&files, "", studio->backup.bytes, studio->backup.size, &error) ||
        !files.source.read(&files.source, NOTE_NAME, &note, &error))
        studio_warn(studio,
                    "That file is damaged or cut short, or is not a backup. Nothing has changed.");
    else if (!string_is(note.bytes, NOTE))
        studio_warn(studio, "That backup is from a newer release, and was not read.");
    else restore_all(studio, &files);
    buffer_free(&note);
    bundle_free(&files);
    buffer_free(&studio->backup);
}
