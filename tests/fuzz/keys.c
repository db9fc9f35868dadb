#include "exercise.h"

#include "play/keys_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Buffer text = {};
    KeysFile keys = {};
    buffer_add(&text, bytes, size);
    keys_file_parse(&keys, "keys.tsv", &text, &(Error){});
    keys_file_free(&keys);
    buffer_free(&text);
    return 0;
}
