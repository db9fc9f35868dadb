// The studio as one of the app's screens.
#include "app/state.h"

#include <string.h>

static bool load(App *app, Error *error) {
    const StudioSpec *spec = app_studio_spec(app);
    if (!app->studio)
        app->studio = spec->open((Desk){app, &app->product, &app->theme, &app->display, &app->today,
                                        &app->saves, &app->requests, &app->random},
                                 error);
    if (!app->studio) return false;
    // Showing a place may name another.
    Buffer place = app->studio_place;
    app->studio_place = (Buffer){};
    buffer_print(&app->studio_place, "%s", place.size ? place.bytes : "");
    spec->show(app->studio, place.size ? place.bytes : "");
    buffer_free(&place);
    return true;
}

static void arrange(App *app) {
    app->layout = layout_for_menus(app->display, 1);
    if (app->device != DEVICE_GAMEPAD || !app->studio || app->overlay) return;
    app_studio_spec(app)->tell(
        app->studio, "The studio needs a mouse or a finger. The gamepad's B leaves it.", true);
}

static void act(App *app, int command) {
    if (command == COMMAND_BACK) app_leave_studio(app);
}

const Menu studio_menu = {"Studio", STUDIO_ADDRESS, .load = load, .arrange = arrange, .act = act};

void studio_menu_set_place(App *app, const char *place, size_t length) {
    buffer_clear(&app->studio_place);
    buffer_add(&app->studio_place, place, length);
}

void studio_menu_print_address(const App *app, Buffer *address) {
    buffer_add_text(address, STUDIO_ADDRESS);
    if (app->studio_place.size) buffer_print(address, "/%s", app->studio_place.bytes);
}

void app_name_studio_place(App *app, const char *place, bool is_new_step) {
    studio_menu_set_place(app, place, strlen(place));
    if (app->menu != &studio_menu) return;
    buffer_clear(&app->address);
    studio_menu_print_address(app, &app->address);
    requests_add(&app->requests, is_new_step ? REQUEST_ADDRESS : REQUEST_REPLACE_ADDRESS,
                 app->address.bytes);
}

void app_leave_studio(App *app) {
    app_show_menu(app, &launcher_menu, nullptr);
}

void app_ask_for_map(App *app) {
    opening_show(app);
}

void studio_menu_take_backup(App *app, Asset file) {
    if (app->menu != &studio_menu) app_show_menu(app, &studio_menu, nullptr);
    if (app_open_studio(app)) app_open_studio(app)->take_backup(app->studio, file);
}

bool studio_menu_take_tiles(App *app) {
    Bundle *arriving = &app->opener.arriving;
    bool is_for_a_map = app->overlay == &opening_menu && app->opener.trouble.kind == ERROR_MISSING;
    if (app->menu != &studio_menu || is_for_a_map ||
        !app_studio_spec(app)->take_tiles(app->studio, arriving))
        return false;
    bundle_free(arriving);
    return true;
}

bool app_wheel(App *app, Wheel wheel) {
    if (app_shows_studio(app)) app_studio_spec(app)->wheel(app->studio, wheel);
    return app_shows_studio(app);
}

void app_add_record(App *app, Asset record) {
    if (app_open_studio(app)) app_open_studio(app)->add_record(app->studio, record);
}

void app_storage_ended(App *app, const char *name, bool failed) {
    if (app_open_studio(app)) app_open_studio(app)->storage_ended(app->studio, name, failed);
}
