// Keeps the open map in the library.
#include "studio/state.h"

#include "formats/png.h"
#include "map/grid.h"

enum { SAVE_AFTER_MS = 800, THUMBNAIL_WIDTH = 192, THUMBNAIL_HEIGHT = 120 };

bool saving_is_due(const Studio *studio) {
    return *studio->key.text && studio->document.changes != studio->saved_changes;
}

// A long map shows its beginning, rather than shrinking to a thread.
static void add_thumbnail(Studio *studio, Buffer *card) {
    Scene scene = studio_scene(studio);
    Rect bounds = grid_bounds(&scene.map->grid, scene.area);
    double across = (double)THUMBNAIL_WIDTH / int_max(bounds.width, 1);
    double down = (double)THUMBNAIL_HEIGHT / int_max(bounds.height, 1);
    scene.zoom = fmin(fmax(across, down), 8 * fmin(across, down));
    scene.block = 1;
    scene.now = 0;
    scene.lit = nullptr;
    bounds = rect_zoomed(bounds, scene.zoom);
    Rect part = rect_centred(bounds, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    if (bounds.width > THUMBNAIL_WIDTH * 5 / 4) part.x = bounds.x;
    png_encode_drawing(part, scene_draw, &scene, card);
}

static bool would_be_lost(const Studio *studio) {
    return studio->cannot_pack && !studio->is_downloaded;
}

void saving_guard_page(Studio *studio) {
    bool is_unsafe = would_be_lost(studio) || library_has_failures(&studio->library);
    if (is_unsafe != studio->holds_page)
        requests_add(studio->desk.requests, REQUEST_HOLD_PAGE, is_unsafe ? "unsaved" : "");
    studio->holds_page = is_unsafe;
}

void saving_save_as(Studio *studio, uint32_t map, MapKey old) {
    Buffer zip = {};
    Error error = {};
    studio->saved_changes = studio->document.changes;
    studio->cannot_pack = !package_write(&studio->packer, &studio->document, &zip, &error);
    studio->is_downloaded = false;
    studio->must_draw = true;
    saving_guard_page(studio);
    if (studio->cannot_pack) {
        buffer_free(&zip);
        studio_fail(studio, "Not saved", &error);
        return;
    }
    Buffer card = library_begin_card(&studio->library, (int)*studio->desk.today,
                                     studio->game ? studio->game->name : "", session_name(studio));
    add_thumbnail(studio, &card);
    studio->key = map_key(map, random_next(studio->desk.random));
    library_put(&studio->library, studio->key, card, zip, old);
}

void saving_save(Studio *studio) {
    if (saving_is_due(studio)) saving_save_as(studio, map_key_id(studio->key), studio->key);
}

void saving_update(Studio *studio) {
    saving_guard_page(studio);
    if (!saving_is_due(studio)) studio->unsaved_since_ms = studio->now_ms;
    else if (studio->now_ms - studio->unsaved_since_ms >= SAVE_AFTER_MS) {
        saving_save(studio);
        studio->unsaved_since_ms = studio->now_ms;
    }
}

SavingState saving_state(const Studio *studio) {
    const Card *card = library_find(&studio->library, studio->key);
    if (studio->cannot_pack || (card && card->has_failed)) return SAVING_FAILED;
    bool is_stored = card && card->standing == CARD_STORED;
    return is_stored && !saving_is_due(studio) ? SAVING_DONE : SAVING_SOON;
}

bool saving_finish(Studio *studio) {
    events_end_stroke(studio, true);
    saving_save(studio);
    return !would_be_lost(studio) ||
           studio_warn(
               studio,
               "The open map cannot be saved. Download it, or undo, before you open another.");
}
