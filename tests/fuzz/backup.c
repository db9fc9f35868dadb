// The input is a backup. If it is no zip, it is a card, a map's file and the cells of its first
// layer, with form feeds between: those go into a sound backup, as no checksum would survive.
#include "exercise.h"

#include "app/state.h"
#include "formats/zip.h"
#include "studio/state.h"

#include <string.h>

enum { SLOW_CELLS = 1 << 17 };

static Buffer next_part(Buffer *rest) {
    const char *end = memchr(rest->bytes, '\f', rest->size);
    Buffer part = {rest->bytes, end ? (size_t)(end - rest->bytes) : rest->size};
    size_t taken = part.size + (end != nullptr);
    *rest = (Buffer){rest->bytes + taken, rest->size - taken};
    return part;
}

static void wrap(Buffer rest, Buffer *backup) {
    static const char note[] = "baldosa-backup 1\n";
    Buffer card = next_part(&rest);
    Buffer map = next_part(&rest);
    Buffer package = {};
    Bundle files = bundle_new();
    bundle_add(&files, "m.tmx", map.bytes, map.size);
    if (rest.size) bundle_add(&files, "0.cells", rest.bytes, rest.size);
    zip_write(&files, &package);
    bundle_free(&files);
    bundle_add(&files, "version.txt", note, strlen(note));
    bundle_add(&files, card_record(map_key(1, 1)).text, card.bytes, card.size);
    bundle_add(&files, zip_record(map_key(1, 1)).text, package.bytes, package.size);
    zip_write(&files, backup);
    bundle_free(&files);
    buffer_free(&package);
}

static void check_package(const Buffer *zip) {
    Packer packer = {};
    Document document = {};
    Buffer again = {};
    Error error = {};
    bool is_read = package_read(&packer, zip->bytes, zip->size, &document.map, &error);
    require(is_read || (error.kind && *error.message), "a refusal gave no reason");
    Rect area = document_area(&document);
    if (is_read && (int64_t)area.width * area.height <= SLOW_CELLS &&
        package_write(&packer, &document, &again, &error)) {
        Map map;
        packer_free(&packer);
        require(package_read(&packer, again.bytes, again.size, &map, &error), error.message);
        map_free(&map);
    }
    buffer_free(&again);
    document_close(&document);
    packer_free(&packer);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static App *app;
    if (!app) app = app_new(&baldosa_product, (Host){1}, &(Error){});
    Buffer backup = {};
    if (size && *bytes == 'P') buffer_add(&backup, bytes, size);
    else wrap((Buffer){size ? (char *)bytes : "", size}, &backup);
    app_add_file(app, "a.backup", backup.bytes, backup.size);
    app_open_files(app, "");
    app_storage_ended(app, CARD_RECORDS, false);
    app_status(app);
    Library *library = &app->studio->library;
    for (int i = 0; i < library_count(library); i++)
        check_package(&library->cards[i].zip);
    library_free(library);
    requests_free(&app->requests);
    saves_free(&app->saves);
    buffer_free(&backup);
    return 0;
}
