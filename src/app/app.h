// The whole interactive program, for any list of games: events and time go in; pixels, samples and
// requests come out. The page and the native tests both drive it through this header.
#pragma once

#include "app/keyboard.h"
#include "app/requests.h"
#include "ui/pointer.h"

typedef struct App App;

typedef struct {
    uint32_t seed; // the source of fresh seeds for games
    bool has_touch, has_full_screen;
    const char *level; // the code of the one level that an exported game plays, or nullptr
} Host;

// In the web's standard layout.
typedef struct {
    uint32_t buttons; // bit n is button n
    vec2s stick;
} Gamepad;

typedef struct {
    const Image *image; // opaque; nullptr if it is as it was, which only the studio says
    float scale;        // device pixels to each of its own: whole, unless the window is tiny
} Picture;

typedef struct {
    const char *text; // nullptr to leave what is stored alone
    bool was_damaged; // so the host should put a copy aside
} MergedSave;

// Starts at the launcher, or in the only game. Returns nullptr on failure.
App *app_new(const Product *product, Host host, Error *error);
void app_free(App *app);

// Goes to an address, given without its "#". A bad one shows the launcher and says why.
void app_open(App *app, const char *address);
void app_resize(App *app, Display display);

// Returns whether the key was used. The browser should have the others.
bool app_key(App *app, Key key);
// The place is in the picture's pixels.
void app_point(App *app, Pointer pointer);
// Returns whether it was used.
bool app_wheel(App *app, Wheel wheel);
// Answers REQUEST_ASK, unless the user thought better of it.
typedef enum { ANSWERED_PLAINLY, ANSWERED_BY_TAB, ANSWERED_BY_PRESS } Answering;
void app_answer(App *app, const char *text, Answering how);
void app_gamepad(App *app, Gamepad gamepad);
// The window has lost the focus: every button is let go, and play pauses.
void app_blur(App *app);
// It has the focus again, and another tab may have saved something meanwhile.
void app_focus(App *app);

// Opens the text if it is a link or a code.
void app_paste(App *app, const char *text);
// These answer REQUEST_COPY and REQUEST_PAGE.
void app_copy_ended(App *app, bool failed);
void app_take_page(App *app, const char *html);

// Plays the user's own level or a replay, or takes in a save. Offer each of the files, add those
// that are wanted, then open them.
bool app_wants_file(App *app, const char *path, size_t size);
void app_add_file(App *app, const char *path, const void *bytes, size_t size);
// `failure` is empty, or says why the host could not read them.
void app_open_files(App *app, const char *failure);

// Answers REQUEST_SYNC. In one transaction, the host gives what is stored, which may be empty, and
// stores the result. Then it says how that ended, which it also does if it could not begin.
MergedSave app_merge_save(App *app, const char *stored, size_t size);
void app_save_ended(App *app, bool failed);

// Answers REQUEST_READ, with each record named by its key. That request and REQUEST_COMMIT both end
// with the second call, which gives their text.
void app_add_record(App *app, Asset record);
void app_storage_ended(App *app, const char *name, bool failed);

// The local date, as the number YYYYMMDD, which is today's seed.
void app_set_date(App *app, uint32_t date);

// Whether the system asks for less motion.
void app_set_calm(App *app, bool is_calm);

void app_update(App *app, double milliseconds);
Picture app_render(App *app);
// Returns false if the samples are all silence.
bool app_mix(App *app, float *samples, int count, int rate);

// Take these after every event and update, until there is none.
Request app_take_request(App *app);

// Two tab-separated lines, names and values: `screen`, and the columns of the trace or of the
// studio.
const char *app_status(App *app);
