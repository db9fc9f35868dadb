#include "host/exports.h"

#include "app/app.h"
#include "base/memory.h"
#include "base/string.h"

#include <string.h>

static App *app;
static char *text;

char *baldosa_text(uint32_t size) {
    text = memory_resize(text, size, 1);
    return text;
}

const char *baldosa_start(uint32_t seed, bool has_touch, bool has_full_screen) {
    static Error error;
    app = app_new(&baldosa_product, (Host){seed, has_touch, has_full_screen, text}, &error);
    return app ? nullptr : error.message;
}

void baldosa_open() {
    app_open(app, text);
}

void baldosa_resize(int width, int height, float density) {
    app_resize(app, (Display){iv2(width, height), density});
}

bool baldosa_key(bool down, bool repeat, uint32_t modifiers) {
    const char *key = string_split(text, '\t');
    return app_key(app, (Key){text, key ? key : "", down, repeat, modifiers});
}

void baldosa_point(int phase, int id, bool is_touch, int x, int y, int button, uint32_t modifiers) {
    app_point(app, (Pointer){(PointerPhase)phase, id, is_touch, iv2(x, y),
                             (PointerButton)int_max(button, 0), modifiers});
}

bool baldosa_wheel(int x, int y, float across, float down, uint32_t modifiers) {
    return app_wheel(app, (Wheel){iv2(x, y), v2(across, down), modifiers});
}

void baldosa_answer(int how) {
    app_answer(app, text, (Answering)how);
}

void baldosa_gamepad(uint32_t buttons, float stick_x, float stick_y) {
    app_gamepad(app, (Gamepad){buttons, v2(stick_x, stick_y)});
}

void baldosa_blur() {
    app_blur(app);
}

void baldosa_focus() {
    app_focus(app);
}

void baldosa_paste() {
    app_paste(app, text);
}

void baldosa_copy_ended(bool failed) {
    app_copy_ended(app, failed);
}

void baldosa_page() {
    app_take_page(app, text);
}

bool baldosa_wants_file(double size) {
    return app_wants_file(app, text, (size_t)fmin(size, INT32_MAX));
}

void baldosa_add_file(uint32_t size) {
    app_add_file(app, text, text + strlen(text) + 1, size);
}

void baldosa_open_files() {
    app_open_files(app, text);
}

const ExportedSave *baldosa_merge_save(uint32_t size) {
    static ExportedSave exported;
    MergedSave merged = app_merge_save(app, text, size);
    exported = (ExportedSave){merged.text, merged.was_damaged};
    return &exported;
}

void baldosa_save_ended(bool failed) {
    app_save_ended(app, failed);
}

void baldosa_add_record(uint32_t size) {
    app_add_record(app, (Asset){text, (const uint8_t *)text + strlen(text) + 1, size});
}

void baldosa_storage_ended(bool failed) {
    app_storage_ended(app, text, failed);
}

void baldosa_date(uint32_t date) {
    app_set_date(app, date);
}

void baldosa_calm(bool is_calm) {
    app_set_calm(app, is_calm);
}

void baldosa_update(double milliseconds) {
    app_update(app, milliseconds);
}

const ExportedPicture *baldosa_render() {
    static ExportedPicture exported;
    Picture picture = app_render(app);
    const Image *image = picture.image;
    if (!image) return nullptr;
    exported = (ExportedPicture){image->pixels, image->width, image->height, picture.scale};
    return &exported;
}

const float *baldosa_mix(int count, int rate) {
    static float samples[MAX_EXPORTED_SAMPLES];
    if (count < 0 || count > MAX_EXPORTED_SAMPLES) return nullptr;
    return app_mix(app, samples, count, rate) ? samples : nullptr;
}

const ExportedRequest *baldosa_request() {
    static ExportedRequest exported;
    Request request = app_take_request(app);
    exported = (ExportedRequest){(int32_t)request.kind, request.text, request.bytes,
                                 (uint32_t)request.size};
    return request.kind ? &exported : nullptr;
}

const char *baldosa_status() {
    return app_status(app);
}
