// Makes the first inputs of the link, replay and save targets from stored samples:
// sow FOLDER SAMPLE...
#include "app/product.h"
#include "base/file.h"
#include "base/path.h"
#include "play/parcel.h"

#include <string.h>

static Arena arena;
static const char *folder, *sample;
static Error error;

// Frees the bytes.
static void plant(const char *reader, const char *start, Buffer *bytes) {
    Buffer seed = {};
    buffer_add_text(&seed, start);
    buffer_add(&seed, bytes->bytes, bytes->size);
    file_write(arena_print(&arena, "%s/%s/%s%s", folder, reader, start, path_name(sample)), &seed,
               &error);
    buffer_free(&seed);
    buffer_free(bytes);
}

static void sow_code(Buffer *text) {
    Code code;
    if (!code_read(&code, text->bytes, text->size, &error)) return;
    if (code.kind == CODE_REPLAY) {
        plant("replay", "", &code.bytes);
        plant("replay", "I", text);
        return;
    }
    Parcel *parcel = parcel_from_code(code, baldosa_product.games, false, &error);
    if (!parcel) return;
    buffer_add_text(&parcel->files, "\f\f\f");
    buffer_add(&parcel->files, parcel->cells.bytes, parcel->cells.size);
    plant("link", "H", &parcel->files);
    plant("link", "B", &code.bytes);
    plant("link", "T", text);
    parcel_free(parcel);
}

// The target adds the checks.
static void sow_save(const Buffer *text) {
    Buffer bare = {};
    for (const char *line = text->bytes; *line; line += strcspn(line, "\n") + 1)
        buffer_print(&bare, "%s%.*s", bare.size ? "\n" : "",
                     (int)(strcspn(line, "\n") - strlen("\t01234567")), line);
    plant("save", "", &bare);
}

int main(int count, char **arguments) {
    for (int i = 2; i < count && !error.kind; i++) {
        Buffer text = {};
        folder = arguments[1];
        sample = arguments[i];
        if (!file_read(sample, &text, &error)) break;
        if (path_has_extension(sample, "save")) sow_save(&text);
        else if (path_has_extension(sample, "level replay")) sow_code(&text);
        buffer_free(&text);
    }
    arena_free(&arena);
    fputs(error.message, stderr);
    return error.kind != ERROR_NONE;
}
