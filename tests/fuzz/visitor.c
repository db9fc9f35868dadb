#include "visitor.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>

enum { FRAMES = 6 };

bool visitor_wants(const void *bytes, size_t size) {
    return hash_number(hash_bytes(bytes, size)) % 32 == 0;
}

App *visitor_app() {
    static App *app;
    if (!app) app = app_new(&baldosa_product, (Host){1}, &(Error){});
    app_open(app, "");
    return app;
}

void visitor_play(App *app, uint32_t luck) {
    static const char *const keys[] = {"ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown",
                                       "Space",      "Enter",     "KeyQ",    "Escape"};
    for (int frame = 0; frame < FRAMES; frame++, luck /= COUNT(keys)) {
        Key key = {keys[luck % COUNT(keys)], keys[luck % COUNT(keys)], .down = true};
        app_key(app, key);
        app_update(app, 40);
        key.down = false;
        app_key(app, key);
    }
    app_render(app);
    app_status(app);
    while (app_take_request(app).kind)
        continue;
}

void visitor_receive(CodeKind kind, const void *bytes, size_t size, bool as_file) {
    App *app = visitor_app();
    Code code = {kind};
    Buffer text = {};
    buffer_add(&code.bytes, bytes, size);
    if (!code_finish(code, &text, &(Error){})) abort();
    if (as_file) {
        app_add_file(app, "a.replay", text.bytes, text.size);
        app_open_files(app, "");
    } else app_open(app, text.bytes);
    visitor_play(app, hash_bytes(bytes, size));
    buffer_free(&text);
}
