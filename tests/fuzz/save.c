// A save, as it is or with its lines' checks put right, which a fresh app then starts on.
#include "visitor.h"

#include "app/saves.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void add_checks(char *text, Buffer *checked) {
    for (char *rest = nullptr; text; text = rest) {
        rest = string_split(text, '\n');
        buffer_print(checked, "%s\t%08x\n", text, hash_bytes(text, strlen(text)));
    }
}

// Whatever was read is written soundly, and the same again after that.
static void check_rewriting(const Buffer *text) {
    Saves saves[2] = {};
    Buffer written[2] = {};
    saves_merge(&saves[0], text->bytes, text->size);
    saves_write(&saves[0], &written[0]);
    if (saves_import(&saves[1], written[0].bytes, written[0].size) != SAVE_SOUND) abort();
    saves_write(&saves[1], &written[1]);
    if (!string_is(written[0].bytes, written[1].bytes)) abort();
    for (int i = 0; i < 2; i++) {
        saves_free(&saves[i]);
        buffer_free(&written[i]);
    }
}

static void start_on(const Buffer *text) {
    static const char *const addresses[] = {"platformer/1-1", "levels/platformer", "levels/forest",
                                            "breakout/1-1", "seeds/forest"};
    uint32_t luck = hash_bytes(text->bytes, text->size);
    App *app = app_new(&baldosa_product, (Host){1}, &(Error){});
    app_merge_save(app, text->bytes, text->size);
    app_save_ended(app, false);
    app_open(app, addresses[luck % COUNT(addresses)]);
    if (luck >> 31) app_key(app, (Key){"Comma", ",", .down = true});
    visitor_play(app, luck >> 4);
    app_free(app);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {};
    Buffer checked = {};
    buffer_add(&text, data, size);
    check_rewriting(&text);
    add_checks(text.bytes, &checked);
    check_rewriting(&checked);
    if (visitor_wants(data, size)) start_on(&checked);
    buffer_free(&text);
    buffer_free(&checked);
    return 0;
}
