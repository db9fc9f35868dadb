// A link to a level. Checks and compression would stop nearly every change at the door, so the
// first byte chooses how far in the rest goes: as pasted text, as a code's bytes, or as a parcel's
// files and, after three form feeds, its cells.
#include "visitor.h"

#include "play/parcel.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void receive_halves(const char *bytes, size_t size) {
    size_t files = 0;
    while (files < size && strncmp(bytes + files, "\f\f\f", 3) != 0)
        files++;
    size_t cells = files < size ? files + 3 : size;
    Parcel parcel = {0};
    Buffer packed = {0};
    buffer_add(&parcel.files, bytes, files);
    buffer_add(&parcel.cells, bytes + cells, size - cells);
    parcel_write(&parcel, &packed);
    visitor_receive(CODE_LEVEL, packed.bytes, packed.size, false);
    buffer_free(&parcel.files);
    buffer_free(&parcel.cells);
    buffer_free(&packed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return 0;
    Buffer rest = {0};
    buffer_add(&rest, data + 1, size - 1);
    if (*data == 'T') {
        App *app = visitor_app();
        app_paste(app, rest.bytes);
        visitor_play(app, 0);
    } else if (*data == 'B') visitor_receive(CODE_LEVEL, rest.bytes, rest.size, false);
    else receive_halves(rest.bytes, rest.size);
    buffer_free(&rest);
    return 0;
}
