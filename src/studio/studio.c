// The studio's life: messages, questions, and drawing only when something has changed.
#include "studio/studio.h"

#include "base/containers.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/string.h"
#include "map/cycle.h"
#include "studio/state.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

enum {
    MESSAGE_MS = 4000,
    MS_A_LETTER = 40,
    MESSAGE_WIDTH = 280,
    FIELD_WIDTH = 110,
    LONG_FIELD_LINES = 4
};

static void close_studio(Studio *studio) {
    session_close(studio);
    dialog_close(studio, 0);
    run_free(&studio->making);
    library_free(&studio->library);
    for (ptrdiff_t i = 0; i < arrlen(studio->covers); i++)
        sheet_free(&studio->covers[i]);
    arrfree(studio->covers);
    for (ptrdiff_t i = 0; i < arrlen(studio->backups); i++)
        buffer_free(&studio->backups[i]);
    arrfree(studio->backups);
    buffer_free(&studio->game_names);
    patch_replace(&studio->clipboard, (Patch){});
    gui_close(&studio->gui);
    free(studio);
}

static Studio *open_studio(Desk desk, Error *error) {
    Studio *studio = memory_new(1, sizeof *studio);
    studio->desk = desk;
    studio->library = (Library){desk.requests, .arrived = bundle_new()};
    studio->switches[SHOWS_MOTION] = true;
    bool is_loaded = gui_open(&studio->gui, desk.theme, error);
    for (const Game *const *game = desk.product->games; is_loaded && *game; game++) {
        Sheet cover;
        is_loaded = sheet_load(&cover, (*game)->assets, (SheetSpec){.file = "cover.png"}, error);
        arrput(studio->covers, cover);
        buffer_print(&studio->game_names, "%s ", (*game)->name);
    }
    if (is_loaded) return studio;
    close_studio(studio);
    return nullptr;
}

static void show_message(Studio *studio, const char *text, bool is_warning) {
    snprintf(studio->message, sizeof studio->message, "%s", text);
    studio->is_warning = is_warning;
    studio->message_ends_ms = studio->now_ms + MESSAGE_MS + MS_A_LETTER * (double)strlen(text);
    studio->must_draw = true;
}

void studio_say(Studio *studio, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    show_message(studio, text, false);
    requests_add(studio->desk.requests, REQUEST_ANNOUNCE, text);
}

bool studio_warn(Studio *studio, const char *text) {
    show_message(studio, text, true);
    requests_add(studio->desk.requests, REQUEST_ANNOUNCE, text);
    return false;
}

bool studio_fail(Studio *studio, const char *what, const Error *error) {
    const char *cause = error->message;
    const char *own = *studio->key.text ? path_name(studio_map(studio)->files[0]->path) : nullptr;
    const char *place = own ? strstr(cause, own) : nullptr;
    if (place && place[strlen(own)] == ':')
        cause = place + strlen(own) + strspn(place + strlen(own), ":0123456789");
    Buffer text = {};
    buffer_print(&text, "%s%s%s.", what, *what ? ": " : "", cause + strspn(cause, " "));
    *text.bytes = (char)toupper((unsigned char)*text.bytes);
    studio_warn(studio, text.bytes);
    buffer_free(&text);
    return false;
}

void studio_ask(Studio *studio, Deed at, const char *text, Answerer *answerer) {
    Gui *gui = &studio->gui;
    studio->must_arrange = true;
    studio_arrange(studio);
    const Control *control = gui_find(gui, at);
    Rect window = {0, 0, gui->canvas.image.width, gui->canvas.image.height};
    Rect place = control ? control->showing : rect_centred(window, 0, 0);
    // A property may hold a sentence or two.
    bool is_long = (control && control->is_roomy) || gui_label_width(gui, text) > FIELD_WIDTH - 20;
    int lines = is_long ? LONG_FIELD_LINES : 1;
    place.width = int_clamp((is_long ? 2 : 1) * FIELD_WIDTH * gui->unit, place.width, window.width);
    place.height = int_max(lines * TEXT_HEIGHT + 4, gui_row_height(gui)) * gui->unit;
    place.x = int_clamp(place.x, 0, window.width - place.width);
    place.y = int_clamp(place.y, 0, window.height - place.height);
    studio->answerer = answerer;
    studio->question = at;
    Buffer question = {};
    buffer_print(&question, "%d %d %d %d\n%s", place.x, place.y, place.width, place.height, text);
    requests_add(studio->desk.requests, REQUEST_ASK, question.bytes);
    buffer_free(&question);
}

static void finish_event(Studio *studio) {
    session_follow(studio);
    studio->must_draw = studio->must_arrange = true;
}

// What no file can hold is left out.
static void answer(Studio *studio, const char *text, Answering how) {
    Answerer *answerer = studio->answerer;
    studio->answerer = nullptr;
    Buffer clean = {};
    buffer_clear(&clean);
    for (const char *start = text; *text; start = text)
        if (string_is_printable(string_next_code_point(&text)) || *start == '\n')
            buffer_add(&clean, start, (size_t)(text - start));
    if (answerer) answerer(studio, studio->question.argument, clean.bytes);
    buffer_free(&clean);
    finish_event(studio);
    studio->has_just_answered = how == ANSWERED_BY_PRESS;
    if (how != ANSWERED_BY_TAB || !answerer) return;
    studio_arrange(studio);
    const Control *next = gui_field_after(&studio->gui, studio->question);
    if (next) next->deed.run(studio, next->deed.argument);
}

uint32_t studio_beat(const Studio *studio) {
    // Half a beat of the water's suits most animated tiles too.
    uint64_t step = studio->document.map.cycles ? CYCLE_BEAT_MS : CYCLE_BEAT_MS / 2;
    return studio->switches[SHOWS_MOTION] ? (uint32_t)((uint64_t)studio->now_ms / step * step) : 0;
}

Scene studio_scene(Studio *studio) {
    return (Scene){studio_map(studio),
                   document_area(&studio->document),
                   view_zoom(&studio->view),
                   studio->gui.unit,
                   studio_beat(studio),
                   &studio->desk.theme->text,
                   .is_draft = true,
                   studio->game,
                   studio->art,
                   studio->switches[LIGHTS_LAYER] ? session_layer(studio) : nullptr};
}

static void compose_message(Studio *studio) {
    Gui *gui = &studio->gui;
    bool is_over_map = studio->is_editing && !studio->dialog.compose;
    Rect room = is_over_map ? editor_notice_area(studio) : gui_window(gui);
    int width = int_min(gui_label_width(gui, studio->message) + 2,
                        int_min(MESSAGE_WIDTH, room.width - BUTTON_SIDE - 10));
    int height = gui_words_height(gui, width, studio->message) + 6;
    Rect panel = rect_centred(cut_bottom(&room, height + 8), width + BUTTON_SIDE + 6, height);
    panel.y = int_max(panel.y, 0);
    // It covers so much of a small window that a press on it is only to send it away.
    if (gui->is_compact) gui_control(gui, panel, (Control){});
    gui_panel(gui, panel, studio->is_warning ? RGB(0x5e1a3a) : COLOUR_PANEL,
              studio->is_warning ? COLOUR_RED : COLOUR_GOLD);
    gui_glyph(gui, (Rect){panel.x + 1, panel.y, BUTTON_SIDE, TEXT_HEIGHT + 6},
              APP_GLYPH(studio->is_warning ? ICON_WARNING : ICON_TICK), COLOUR_GOLD);
    gui_words(gui, (Rect){panel.x + BUTTON_SIDE + 1, panel.y + 3, width}, studio->message,
              COLOUR_PAPER);
}

static void compose(Studio *studio, bool draws) {
    studio->must_arrange = false;
    gui_begin(&studio->gui, draws);
    (studio->is_editing ? editor_compose : home_compose)(studio);
    if (studio->dialog.compose) studio->dialog.compose(studio);
    if (*studio->message) compose_message(studio);
    gui_draw_tip(&studio->gui);
}

void studio_fit_window(Studio *studio) {
    if (gui_fit(&studio->gui, *studio->desk.display))
        studio->must_draw = studio->must_arrange = true;
    Rect area = gui_pixels(&studio->gui, editor_view_area(studio));
    view_move_to(&studio->view, *studio->key.text ? &studio->document : nullptr,
                 (Rect){area.x, area.y, int_max(area.width, 1), int_max(area.height, 1)});
}

void studio_arrange(Studio *studio) {
    studio_fit_window(studio);
    // A list that scrolls itself asks for another pass.
    while (studio->must_arrange)
        compose(studio, false);
}

static void update(Studio *studio, double milliseconds) {
    studio->now_ms += milliseconds;
    if (*studio->message && studio->now_ms > studio->message_ends_ms)
        show_message(studio, "", false);
    sources_update(studio);
    trial_update(studio);
    saving_update(studio);
}

static Picture render(Studio *studio, bool must_draw) {
    studio_fit_window(studio);
    bool moves = studio->is_editing && view_is_due(&studio->view, studio_beat(studio));
    if (!must_draw && !studio->must_draw && !moves) return (Picture){nullptr, studio->gui.scale};
    if (studio->is_editing)
        view_refresh(&studio->view, &studio->document, studio_scene(studio), minimap_room(studio));
    // The first pass settles what is hovered, and how far each list can scroll.
    studio_arrange(studio);
    compose(studio, true);
    studio->must_draw = false;
    return (Picture){canvas_finish(&studio->gui.canvas), studio->gui.scale};
}

static void show(Studio *studio, const char *place) {
    studio_fit_window(studio);
    dialog_close(studio, 0);
    studio->cursor = nullptr;
    saving_show_place(studio, place);
    finish_event(studio);
}

static void take_backup(Studio *studio, Asset file) {
    arrput(studio->backups, (Buffer){});
    buffer_add(&arrlast(studio->backups), file.bytes, file.size);
    requests_add(studio->desk.requests, REQUEST_READ, CARD_RECORDS);
    finish_event(studio);
}

static bool take_tiles(Studio *studio, Bundle *files) {
    bool is_taken = tilesets_take(studio, files);
    finish_event(studio);
    return is_taken;
}

static bool key(Studio *studio, Key pressed) {
    studio_arrange(studio);
    bool is_used = keys_take(studio, pressed);
    if (is_used) finish_event(studio);
    return is_used;
}

static void point(Studio *studio, Pointer pointer) {
    if (pointer.phase != POINTER_MOVE) studio_arrange(studio);
    if (pointer.phase == POINTER_DOWN) *studio->message = '\0';
    events_point(studio, pointer);
    studio->has_just_answered = false;
    finish_event(studio);
}

static void wheel(Studio *studio, Wheel turned) {
    studio_arrange(studio);
    events_wheel(studio, turned);
    finish_event(studio);
}

// It may be the last that the studio hears.
static void blur(Studio *studio) {
    events_end_stroke(studio, true);
    studio->pinch.count = 0;
    studio->holds_space = false;
    studio->gui.press = PRESS_NONE;
    studio->gui.hover = iv2(-1, -1);
    library_retry(&studio->library);
    saving_save(studio);
    finish_event(studio);
}

static void focus(Studio *studio) {
    library_retry(&studio->library);
    requests_add(studio->desk.requests, REQUEST_READ, CARD_RECORDS);
}

static void add_record(Studio *studio, Asset record) {
    bundle_add(&studio->library.arrived, record.name, record.bytes, record.size);
}

static void storage_ended(Studio *studio, const char *name, bool failed) {
    saving_storage_ended(studio, name, failed);
    bundle_free(&studio->library.arrived);
    finish_event(studio);
}

const StudioSpec map_studio = {
    open_studio, close_studio, show,          show_message, sources_take_map, take_backup,
    take_tiles,  key,          point,         wheel,        answer,           blur,
    focus,       add_record,   storage_ended, update,       render,           studio_status};
