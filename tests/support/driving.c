#include "support/driving.h"

#include "base/containers.h"
#include "base/hash.h"
#include "base/string.h"
#include "play/address.h"
#include "support/check.h"
#include "support/playing.h"

#include <stdio.h>
#include <string.h>

#define LAPTOP ((Display){iv2(1366, 768), 1})
#define BARE_PAGE \
    "<html><title>Baldosa</title><script id=\"level\" type=\"text/plain\"></script></html>"

enum { SEED = 7, MOST_TICKS_TO_LOSE = 30000 };

static App *open_app_as(const Product *product, Host host, Display display, const char *address) {
    Error error;
    App *app = app_new(product, host, &error);
    assert_non_null(app);
    app_resize(app, display);
    app_open(app, address);
    return app;
}

App *open_app_on(Display display, bool has_touch, const char *address) {
    return open_app_as(&baldosa_product, (Host){SEED, has_touch, true}, display, address);
}

App *open_app(const char *address) {
    return open_app_on(LAPTOP, false, address);
}

bool key_down(App *app, const char *code, const char *key) {
    return app_key(app, (Key){code, key, .down = true});
}

bool key_up(App *app, const char *code, const char *key) {
    return app_key(app, (Key){code, key, .down = false});
}

void key_tap(App *app, const char *code, const char *key) {
    key_down(app, code, key);
    key_up(app, code, key);
}

void finger(App *app, PointerPhase phase, int id, ivec2s place) {
    app_point(app, (Pointer){phase, id, true, place});
}

void click(App *app, int command, bool is_touch) {
    const Widget *widget = widgets_find(&app->widgets, command);
    assert_non_null(widget);
    ivec2s place = rect_centre(widget->rect);
    app_point(app, (Pointer){POINTER_DOWN, 9, is_touch, place});
    app_point(app, (Pointer){POINTER_UP, 9, is_touch, place});
}

void wait_ticks(App *app, int ticks) {
    for (int i = 0; i < ticks; i++)
        app_update(app, 1000.0001 / (app_game(app) ? app->run.setup.rate : 60));
}

const char *status_text(App *app, const char *name) {
    static char status[16384];
    snprintf(status, sizeof status, "%s", app_status(app));
    char *names = status;
    char *values = string_split(names, '\n');
    string_split(values, '\n');
    while (names) {
        char *next_name = string_split(names, '\t');
        char *next_value = string_split(values, '\t');
        if (strcmp(names, name) == 0) return values;
        names = next_name;
        values = next_value;
    }
    fail_msg("the status has no %s", name);
    return "";
}

double status_number(App *app, const char *name) {
    return strtod(status_text(app, name), nullptr);
}

const char *last_request(App *app, RequestKind kind) {
    const char *text = nullptr;
    for (Request request; (request = app_take_request(app)).kind;)
        if (request.kind == kind) text = request.text;
    return text;
}

void store_free(Store *store) {
    buffer_free(&store->text);
    buffer_free(&store->put_aside);
    for (ptrdiff_t i = 0; i < shlen(store->records); i++)
        buffer_free(&store->records[i].value);
    shfree(store->records);
}

static void replace(Buffer *buffer, const char *text) {
    buffer_clear(buffer);
    buffer_add_text(buffer, text);
}

// As web/storage.js does it. Returns false on failure.
static bool merge_with(Store *store, App *app) {
    if (store->is_blocked) return false;
    const char *stored = store->text.size ? store->text.bytes : "";
    MergedSave merged = app_merge_save(app, stored, store->text.size);
    if (store->is_full) return !merged.text;
    if (merged.was_damaged) replace(&store->put_aside, stored);
    if (merged.text) replace(&store->text, merged.text);
    return true;
}

static void copy(Tab *tab, const char *text) {
    replace(&tab->clipboard, *text == '#' ? PAGE_ADDRESS : "");
    buffer_add_text(&tab->clipboard, text);
}

void tab_serve(Tab *tab) {
    for (Request request; (request = app_take_request(tab->app)).kind;)
        switch (request.kind) {
        case REQUEST_REPLACE_ADDRESS:
        case REQUEST_ADDRESS:
            tab->steps += request.kind == REQUEST_ADDRESS;
            replace(&tab->address, request.text);
            break;
        case REQUEST_COPY:
            if (!tab->lacks_clipboard) copy(tab, request.text);
            app_copy_ended(tab->app, tab->lacks_clipboard);
            break;
        case REQUEST_PAGE: app_take_page(tab->app, tab->page ? tab->page : BARE_PAGE); break;
        case REQUEST_TITLE: replace(&tab->title, request.text); break;
        case REQUEST_DOWNLOAD:
            replace(&tab->download_name, request.text);
            buffer_clear(&tab->download);
            buffer_add(&tab->download, request.bytes, request.size);
            break;
        case REQUEST_ANNOUNCE: buffer_print(&tab->speech, "%s\n", request.text); break;
        case REQUEST_SYNC:
            replace(&tab->storage_name, request.text);
            app_save_ended(tab->app, !merge_with(tab->store, tab->app));
            break;
        case REQUEST_ASK: replace(&tab->question, request.text); break;
        case REQUEST_HOLD_PAGE: tab->is_held = *request.text; break;
        case REQUEST_READ:
        case REQUEST_PUT:
        case REQUEST_DELETE:
        case REQUEST_COMMIT:
            requests_add_bytes(&tab->asked, request.kind, request.text,
                               &(Buffer){(char *)request.bytes, request.size});
            if (!tab->is_slow && tab_transact(tab)) tab_answer(tab);
            break;
        default: break;
        }
}

Tab tab_open_as(Store *store, const char *address, const Product *product, const char *level) {
    Host host = {SEED + store->visits++, false, true, level};
    Tab tab = {open_app_as(product, host, LAPTOP, address), store, product, level};
    replace(&tab.address, address);
    tab_serve(&tab);
    return tab;
}

Tab tab_open(Store *store, const char *address) {
    return tab_open_as(store, address, &baldosa_product, nullptr);
}

void tab_close(Tab *tab) {
    app_blur(tab->app);
    tab_serve(tab);
    while (tab_transact(tab))
        continue;
    app_free(tab->app);
    requests_free(&tab->asked);
    requests_free(&tab->answers);
    buffer_free(&tab->address);
    buffer_free(&tab->title);
    buffer_free(&tab->download);
    buffer_free(&tab->download_name);
    buffer_free(&tab->question);
    buffer_free(&tab->speech);
    buffer_free(&tab->clipboard);
    buffer_free(&tab->storage_name);
}

void tab_reload_at(Tab *tab, const char *address) {
    tab_close(tab);
    *tab = tab_open_as(tab->store, address, tab->product, tab->level);
}

void tab_finish(Tab *tab) {
    tab_close(tab);
    store_free(tab->store);
    *tab->store = (Store){};
}

void tab_go(Tab *tab, const char *address) {
    replace(&tab->address, address);
    app_open(tab->app, address);
    tab_serve(tab);
}

void tab_press(Tab *tab, const char *key) {
    key_tap(tab->app, key, key);
    tab_serve(tab);
}

void tab_type(Tab *tab, const char *text) {
    for (; *text; text++)
        tab_press(tab, (char[]){*text, '\0'});
}

void tab_push(Tab *tab, PadButton button) {
    app_gamepad(tab->app, (Gamepad){1U << button});
    app_gamepad(tab->app, (Gamepad){});
    tab_serve(tab);
}

void tab_paste(Tab *tab, const char *text) {
    app_paste(tab->app, text);
    tab_serve(tab);
}

// Not so soon after the last click as to make a double one.
void tab_click(Tab *tab, int command) {
    tab->app->screen_click.ms = -INFINITY;
    click(tab->app, command, false);
    tab_serve(tab);
}

void tab_drop(Tab *tab, const char *name, const char *text) {
    if (app_wants_file(tab->app, name, strlen(text)))
        app_add_file(tab->app, name, text, strlen(text));
    app_open_files(tab->app, "");
    tab_serve(tab);
}

void tab_wait(Tab *tab, int ticks) {
    for (int i = 0; i < ticks; i++) {
        wait_ticks(tab->app, 1);
        tab_serve(tab);
    }
}

void tab_pause(Tab *tab) {
    tab_press(tab, "Escape");
    tab_wait(tab, 2);
    assert_true(app_has_menu(tab->app));
}

void tab_rewind(Tab *tab, int ticks) {
    key_down(tab->app, "KeyQ", "q");
    tab_wait(tab, ticks);
    key_up(tab->app, "KeyQ", "q");
}

const char *tab_share(Tab *tab, int command) {
    if (!app_has_menu(tab->app)) tab_pause(tab);
    tab_click(tab, COMMAND_SHARE);
    tab_click(tab, command);
    tab_click(tab, COMMAND_BACK);
    bool is_file = command == COMMAND_RUN_FILE || command == COMMAND_LEVEL_FILE;
    return is_file ? tab->download.bytes : tab->clipboard.bytes;
}

void tab_wait_for_replay(Tab *tab) {
    while (app_game(tab->app) && tab->app->watching.is_verifying)
        tab_wait(tab, 1);
}

void tab_fumble(Tab *tab, uint32_t seed, int ticks) {
    Random random = random_from_seed(seed);
    for (int i = 0; i < ticks && !run_is_over(&tab->app->run); i++) {
        if (i % 10 == 0) hold_buttons(tab->app, random_next(&random));
        tab_wait(tab, 1);
    }
    hold_buttons(tab->app, 0);
}

void hold_buttons(App *app, Buttons buttons) {
    static const char *const keys[] = {"ArrowLeft", "ArrowRight", "ArrowUp",
                                       "ArrowDown", "Space",      "KeyX"};
    for (int i = 0; i < COUNT(keys); i++)
        app_key(app, (Key){keys[i], keys[i], .down = buttons >> i & 1});
}

// With a checkpoint of zero it goes to the end.
static void follow_route(Tab *tab, int checkpoint) {
    App *app = tab->app;
    while (app->run.proof)
        tab_wait(tab, 1);
    Solver *solver = solver_new(run_puzzle(&app->run), &(Error){});
    assert_non_null(solver);
    const Answer *answer = solver_run(solver, INT64_MAX);
    for (int i = 0; i < answer->length; i++) {
        if (checkpoint && status_number(app, "checkpoint") >= checkpoint) break;
        hold_buttons(app, answer->route[i]);
        tab_wait(tab, 1);
    }
    hold_buttons(app, 0);
    solver_free(solver);
}

void tab_reach_checkpoint(Tab *tab, int checkpoint) {
    follow_route(tab, checkpoint);
    check_status(tab, "checkpoint", checkpoint);
}

static void wait_for_the_menu(Tab *tab, const char *outcome) {
    hold_buttons(tab->app, 0);
    assert_string_equal(status_text(tab->app, "outcome"), outcome);
    tab_wait(tab, 60);
    assert_true(app_has_menu(tab->app));
}

void tab_win(Tab *tab) {
    follow_route(tab, 0);
    wait_for_the_menu(tab, "won");
}

void tab_lose_balls(Tab *tab, int score) {
    const Run *run = &tab->app->run;
    for (int i = 0; i < MOST_TICKS_TO_LOSE && !run_is_over(run); i++) {
        Buttons away = figure(run, "ball_x") < 200 ? BUTTON_RIGHT : BUTTON_LEFT;
        hold_buttons(tab->app, figure(run, "score") < score
                                   ? run->launch.game->guide->pilot(run->state, &run->level)
                                   : away | (i % 2 ? BUTTON_A : 0U));
        tab_wait(tab, 1);
    }
    wait_for_the_menu(tab, "lost");
}

// Half of its steps are at random, to get round whatever is in the way.
void tab_meet_monsters(Tab *tab) {
    const Run *run = &tab->app->run;
    Random random = random_from_seed(1);
    for (int i = 0; i < MOST_TICKS_TO_LOSE && !run_is_over(run); i++) {
        vec2s way = v2((float)(figure(run, "monster_x") - figure(run, "hero_x")),
                       (float)(figure(run, "monster_y") - figure(run, "hero_y")));
        if (i % 30 == 0)
            hold_buttons(tab->app, random_percent(&random, 50)
                                       ? stick_buttons(way, 0, true)
                                       : random_next(&random) & BUTTONS_DIRECTIONS);
        tab_wait(tab, 1);
    }
    wait_for_the_menu(tab, "lost");
}

bool tab_has_said(Tab *tab, const char *words) {
    bool found = tab->speech.size && strstr(tab->speech.bytes, words);
    if (found) buffer_clear(&tab->speech);
    return found;
}

const char *tab_screen(const Tab *tab) {
    static char name[128];
    snprintf(name, sizeof name, "%s", tab->title.bytes);
    char *dash = strstr(name, " – ");
    if (dash) *dash = '\0';
    return name;
}

const char *tab_focus(const Tab *tab) {
    const Widget *focused = widgets_find(&tab->app->widgets, tab->app->widgets.focused);
    return focused ? focused->label : "";
}

bool tab_offers(const Tab *tab, int command) {
    return widgets_find(&tab->app->widgets, command);
}

const char *tab_label(const Tab *tab, int command) {
    const Widget *widget = widgets_find(&tab->app->widgets, command);
    assert_non_null(widget);
    return widget ? widget->label : "";
}

uint32_t tab_picture_hash(Tab *tab) {
    const Image *image = app_render(tab->app).image;
    return hash_bytes(image->pixels, (size_t)image->width * (size_t)image->height * sizeof(Colour));
}

int tab_best(const Tab *tab, const char *address, const char *score) {
    Launch launch;
    assert_true(address_parse(&launch, baldosa_product.games, address, &(Error){}));
    return progress_best(&tab->app->saves, launch, score);
}
