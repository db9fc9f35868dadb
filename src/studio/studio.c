// The studio's life: events in, and drawing only when something has changed.
#include "studio/studio.h"

#include "base/containers.h"
#include "base/memory.h"
#include "map/cycle.h"
#include "studio/state.h"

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

void studio_follow_event(Studio *studio) {
    session_follow(studio);
    studio->must_draw = studio->must_arrange = true;
}

static uint32_t beat_of(const Studio *studio) {
    // Half a beat of the water's suits most animated tiles too.
    uint64_t step = studio->document.map.cycles ? CYCLE_BEAT_MS : CYCLE_BEAT_MS / 2;
    return studio->switches[SHOWS_MOTION] ? (uint32_t)((uint64_t)studio->now_ms / step * step) : 0;
}

Scene studio_scene(Studio *studio) {
    return (Scene){studio_map(studio),
                   document_area(&studio->document),
                   view_zoom(&studio->view),
                   studio->gui.unit,
                   beat_of(studio),
                   &studio->desk.theme->text,
                   .is_draft = true,
                   studio->game,
                   studio->art,
                   studio->switches[LIGHTS_LAYER] ? session_layer(studio) : nullptr};
}

static void compose(Studio *studio, bool draws) {
    studio->must_arrange = false;
    gui_begin(&studio->gui, draws);
    (studio->is_editing ? editor_compose : home_compose)(studio);
    if (studio->dialog.compose) studio->dialog.compose(studio);
    if (*studio->message) message_compose(studio);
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
        message_show(studio, "", false);
    sources_update(studio);
    trial_update(studio);
    saving_update(studio);
}

static Picture render(Studio *studio, bool must_draw) {
    studio_fit_window(studio);
    bool moves = studio->is_editing && view_is_due(&studio->view, beat_of(studio));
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
    recall_show_place(studio, place);
    studio_follow_event(studio);
}

static void take_backup(Studio *studio, Asset file) {
    arrput(studio->backups, (Buffer){});
    buffer_add(&arrlast(studio->backups), file.bytes, file.size);
    requests_add(studio->desk.requests, REQUEST_READ, CARD_RECORDS);
    studio_follow_event(studio);
}

static bool take_tiles(Studio *studio, Bundle *files) {
    bool is_taken = tilesets_take(studio, files);
    studio_follow_event(studio);
    return is_taken;
}

static bool key(Studio *studio, Key pressed) {
    studio_arrange(studio);
    bool is_used = keys_take(studio, pressed);
    if (is_used) studio_follow_event(studio);
    return is_used;
}

static void point(Studio *studio, Pointer pointer) {
    if (pointer.phase != POINTER_MOVE) studio_arrange(studio);
    if (pointer.phase == POINTER_DOWN) *studio->message = '\0';
    events_point(studio, pointer);
    studio->has_just_answered = false;
    studio_follow_event(studio);
}

static void wheel(Studio *studio, Wheel turned) {
    studio_arrange(studio);
    events_wheel(studio, turned);
    studio_follow_event(studio);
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
    studio_follow_event(studio);
}

static void focus(Studio *studio) {
    library_retry(&studio->library);
    requests_add(studio->desk.requests, REQUEST_READ, CARD_RECORDS);
}

static void add_record(Studio *studio, Asset record) {
    bundle_add(&studio->library.arrived, record.name, record.bytes, record.size);
}

static void storage_ended(Studio *studio, const char *name, bool failed) {
    recall_storage_ended(studio, name, failed);
    bundle_free(&studio->library.arrived);
    studio_follow_event(studio);
}

const StudioSpec map_studio = {
    open_studio, close_studio, show,          message_show, sources_take_map, take_backup,
    take_tiles,  key,          point,         wheel,        studio_answer,    blur,
    focus,       add_record,   storage_ended, update,       render,           studio_status};
