// All that the wasm module exports, beside `memory` and `_initialize`, which comes first. This is
// the whole boundary: another shim needs nothing else, but for the imports of base/unicode.c and
// base/string.c.
// Text is UTF-8 and ends with a zero byte.
#pragma once

#include <stdint.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) baldosa_##name
#else
#define EXPORT(name) baldosa_##name
#endif

// Room for `size` bytes of text, which the calls below read. It may move at the next call.
char *EXPORT(text)(uint32_t size);

// Returns nullptr, or a message saying why the product cannot start. Any seed will do. The text is
// empty, or what an exported game has in its level's slot.
const char *EXPORT(start)(uint32_t seed, bool has_touch, bool has_full_screen);

// The text is the address, without its "#".
void EXPORT(open)();

// The size is in device pixels, and `density` is devicePixelRatio.
void EXPORT(resize)(int width, int height, float density);

// In `modifiers`, 1 is Control or Meta, 2 is Alt and 4 is Shift.
//
// The text is a KeyboardEvent's code, a tab and its key. Returns whether the key was used, and so
// should be kept from the browser.
bool EXPORT(key)(bool down, bool repeat, uint32_t modifiers);

// The phase is 0 for down, 1 move, 2 up and 3 cancel. The place is in the picture's pixels, and the
// button is a PointerEvent's.
void EXPORT(point)(int phase, int id, bool is_touch, int x, int y, int button, uint32_t modifiers);

// The turn is in CSS pixels. Returns whether it was used.
bool EXPORT(wheel)(int x, int y, float across, float down, uint32_t modifiers);

// The text is what the user typed when asked. They ended with 1 for Tab, 2 for a press on the
// picture, which is still to be reported, or else 0.
void EXPORT(answer)(int how);

// Bit n of `buttons` is button n of the standard layout. Call it before each update.
void EXPORT(gamepad)(uint32_t buttons, float stick_x, float stick_y);

void EXPORT(blur)();
void EXPORT(focus)();

// The text is what the user has pasted, outside any field.
void EXPORT(paste)();
// Answers a request to copy.
void EXPORT(copy_ended)(bool failed);
// Answers a request for the page: the text is its HTML, as it was built.
void EXPORT(page)();

// To open dropped or picked files, offer each one, with its path from the dropped folder as the
// text. Add those that are wanted: the text is then the path, a zero byte and the contents.
bool EXPORT(wants_file)(double size);
void EXPORT(add_file)(uint32_t size);
// The text is empty, or says why the files could not be read.
void EXPORT(open_files)();

// In wasm, two 32-bit words.
typedef struct {
    const char *text;    // to store, or nullptr to leave it as it is
    int32_t was_damaged; // so put a copy of the old one aside
} ExportedSave;

// Answers a request to sync. The text is the `size` bytes that are stored, if any. Reading them and
// storing the result must be one transaction.
const ExportedSave *EXPORT(merge_save)(uint32_t size);
// Call it once for each request, even if storage could not be opened.
void EXPORT(save_ended)(bool failed);

// Answers a request to read, once for each record: the text is its key, a zero byte and its bytes.
void EXPORT(add_record)(uint32_t size);
// Call it once for each request to read or commit, with that request's text.
void EXPORT(storage_ended)(bool failed);

// The local date, as the number YYYYMMDD. Call it before each update.
void EXPORT(date)(uint32_t date);

// Whether the system asks for less motion. Call it before each update.
void EXPORT(calm)(bool is_calm);

// Makes the ticks that are due after this much more time.
void EXPORT(update)(double milliseconds);

// In wasm, four 32-bit words.
typedef struct {
    const uint32_t *pixels; // RGBA bytes
    int32_t width, height;
    float scale; // device pixels to each of these
} ExportedPicture;

// nullptr if the picture is as it was.
const ExportedPicture *EXPORT(render)();

enum { MAX_EXPORTED_SAMPLES = 8192 };

// The next `count` mono samples, or nullptr if they are silent or too many.
const float *EXPORT(mix)(int count, int rate);

// In wasm, four 32-bit words. The kinds are those of app/requests.h.
typedef struct {
    int32_t kind;
    const char *text, *bytes;
    uint32_t size;
} ExportedRequest;

// The next request, or nullptr. Serve them all before an input handler returns, since full screen
// needs the gesture.
const ExportedRequest *EXPORT(request)();

// Two tab-separated lines: names, then values.
const char *EXPORT(status)();
