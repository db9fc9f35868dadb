// How the app and a product's studio call each other. The studio has the whole window while it
// shows. The app lends it the file picker, and plays its levels.
#pragma once

#include "app/app.h"
#include "base/random.h"
#include "formats/bundle.h"
#include "play/run.h"

#define STUDIO_ADDRESS "studio"
#define BACKUP_EXTENSION "backup"

typedef struct Studio Studio;

// What the studio may use of the app's. Each outlasts it.
typedef struct {
    App *app;
    const Product *product;
    const Theme *theme;
    const Display *display;
    const uint32_t *today;
    const struct Saves *saves;
    Requests *requests;
    Random *random;
} Desk;

// The functions without a comment are those of app.h.
typedef struct StudioSpec {
    Studio *(*open)(Desk desk, Error *error);
    void (*close)(Studio *studio);
    // Comes on the screen, at what follows "studio/" in the address.
    void (*show)(Studio *studio, const char *place);
    // Shows a message.
    void (*tell)(Studio *studio, const char *text, bool is_warning);
    // Takes over an open map, even on failure.
    bool (*take_map)(Studio *studio, Map map, Error *error);
    void (*take_backup)(Studio *studio, Asset file);
    // Returns whether they are a picture or tilesets with no map, which it has dealt with.
    bool (*take_tiles)(Studio *studio, Bundle *files);

    bool (*key)(Studio *studio, Key key);
    void (*point)(Studio *studio, Pointer pointer);
    void (*wheel)(Studio *studio, Wheel wheel);
    void (*answer)(Studio *studio, const char *text, Answering how);
    void (*blur)(Studio *studio);
    void (*focus)(Studio *studio);
    void (*add_record)(Studio *studio, Asset record);
    void (*storage_ended)(Studio *studio, const char *name, bool failed);
    void (*update)(Studio *studio, double milliseconds);
    Picture (*render)(Studio *studio, bool must_draw);
    void (*status)(Studio *studio, Buffer *text);
} StudioSpec;

// Puts a place in the address, as a new step for Back or in place of the last.
void app_name_studio_place(App *app, const char *place, bool is_new_step);
void app_leave_studio(App *app);
// Shows the screen on which files are picked.
void app_ask_for_map(App *app);
// Takes over a run, from which Escape leads back to the studio.
void app_try_level(App *app, Run run);

typedef enum { SEND_LINK, SEND_CODE, SEND_FILE, SEND_GAME } Sending;
// Fails with ERROR_LIMIT if a link or a code would be too large.
bool app_send_level(App *app, const Parcel *parcel, Sending how, Error *error);

void app_import_save(App *app, const char *name, const void *bytes, size_t size);
