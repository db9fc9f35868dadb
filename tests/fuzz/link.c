// A link to a level. Checks and compression would stop nearly every change at the door, so the
// first byte chooses how far in the rest goes: as pasted text, as a code's bytes, or as a parcel's
// files and, after three form feeds, its cells.
#include "visitor.h"

#include "play/parcel.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void receive(const Buffer *bytes) {
    Error error = {};
    Map map = {};
    Parcel *parcel =
        parcel_from_code((Code){CODE_LEVEL, *bytes}, baldosa_product.games, true, &error);
    bool opens = parcel && parcel_open(parcel, &map, &error);
    if (!opens && !*error.message) abort();
    map_free(&map);
    parcel_free(parcel);
    if (visitor_wants(bytes->bytes, bytes->size))
        visitor_receive(CODE_LEVEL, bytes->bytes, bytes->size, false);
}

static void paste(const Buffer *text) {
    parcel_free(parcel_from_text(text->bytes, text->size, baldosa_product.games, &(Error){}));
    if (!visitor_wants(text->bytes, text->size)) return;
    App *app = visitor_app();
    app_paste(app, text->bytes);
    visitor_play(app, 0);
}

static void receive_halves(const char *bytes, size_t size) {
    size_t files = 0;
    while (files < size && strncmp(bytes + files, "\f\f\f", 3) != 0)
        files++;
    size_t cells = files < size ? files + 3 : size;
    Parcel parcel = {};
    Buffer packed = {};
    buffer_add(&parcel.files, bytes, files);
    buffer_add(&parcel.cells, bytes + cells, size - cells);
    parcel_write(&parcel, &packed);
    receive(&packed);
    buffer_free(&parcel.files);
    buffer_free(&parcel.cells);
    buffer_free(&packed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return 0;
    Buffer rest = {};
    buffer_add(&rest, data + 1, size - 1);
    if (*data == 'T') paste(&rest);
    else if (*data == 'B') receive(&rest);
    else receive_halves(rest.bytes, rest.size);
    buffer_free(&rest);
    return 0;
}
