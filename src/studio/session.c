// The map that is open, and keeping all that points into it true as it changes.
#include "studio/state.h"

#include "base/containers.h"
#include "base/path.h"
#include "base/string.h"
#include "map/fields.h"
#include "map/grid.h"
#include "play/level.h"

// In units, of a cell's longer side when a map is opened.
enum { LEAST_FIRST_CELL = 8, LEAST_FINGER_CELL = 10, MOST_FIRST_CELL = 32 };
enum { MOST_CELLS_SHOWN_WHOLE = 1200 };

static void free_art(Studio *studio) {
    for (int i = 0; i < MAX_SHEETS; i++)
        sheet_free(&studio->art[i]);
}

void session_close(Studio *studio) {
    events_end_stroke(studio, false);
    trial_forget(studio);
    document_close(&studio->document);
    packer_free(&studio->packer);
    view_free(&studio->view);
    free_art(studio);
    studio->stem = nullptr;
    arrfree(studio->swatches);
    patch_replace(&studio->brush, (Patch){});
    studio->key = (MapKey){""};
    studio->game = nullptr;
    studio->layer = nullptr;
    arrfree(studio->objects);
    arrfree(studio->copied_objects);
    studio->piece = nullptr;
    studio->answerer = nullptr;
    studio->selection = (Rect){};
    studio->is_editing = studio->cannot_pack = false;
}

// All of it if that leaves the cells large enough to paint, and otherwise round where it begins.
static void look_at_start(Studio *studio) {
    const Map *map = studio_map(studio);
    View *view = &studio->view;
    double cell = int_max(map->grid.cell.x, map->grid.cell.y) / (double)studio->gui.unit;
    view_fit(view, &studio->document);
    int fitting = view->level;
    bool is_compact = studio->gui.is_compact;
    bool is_small =
        !is_compact && (int64_t)map->area.width * map->area.height <= MOST_CELLS_SHOWN_WHOLE;
    int least = is_compact ? LEAST_FINGER_CELL : LEAST_FIRST_CELL;
    for (int level = fitting; !is_small && level < fitting + 60 && cell * view_zoom(view) < least;)
        view_zoom_to(view, &studio->document, ++level, rect_centre(view->area));
    for (int level = fitting; level > 0 && cell * view_zoom(view) > MOST_FIRST_CELL;)
        view_zoom_to(view, &studio->document, --level, rect_centre(view->area));
    const MapObject *start = map_next_object(map, "start", nullptr);
    if (view->level <= fitting || !start) return;
    vec2s middle = box_centre(start->box);
    view_centre(view, &studio->document, (Point){middle.x, middle.y});
    view_hug(view, &studio->document);
}

static const Node *topmost(const Map *map, LayerKind kind) {
    for (int i = map->layer_count - 1; i >= 0; i--)
        if (map->layers[i].kind == kind && map->layers[i].visible) return map->layers[i].node;
    return nullptr;
}

static void choose_any_layer(Studio *studio) {
    const Map *map = studio_map(studio);
    studio->layer = topmost(map, LAYER_TILES);
    if (!studio->layer && map->layer_count) studio->layer = map->layers[map->layer_count - 1].node;
}

static void take_up_brush(Studio *studio) {
    const Map *map = studio_map(studio);
    Tile first = 1;
    while (first < map->kind_count && !map->kinds[first])
        first++;
    // The first terrain is usually the one that is there already.
    int swatch = arrlen(studio->swatches) > 1 && !map_kind(map, studio->swatches->tile)->terrain;
    studio->tool = TOOL_BRUSH;
    studio->brush_size = 1;
    studio->layer = nullptr;
    if (arrlen(studio->swatches)) brush_take_swatch(studio, swatch);
    else if (first < map->kind_count) brush_take(studio, patch_of(first), -1);
    if (!studio->layer) choose_any_layer(studio);
}

bool session_open(Studio *studio, Map map, Packer packer, MapKey key, Error *error) {
    Document document;
    if (!document_open(&document, map, error)) {
        packer_free(&packer);
        return false;
    }
    session_close(studio);
    dialog_close(studio, 0);
    bool is_new = !*key.text;
    studio->key = is_new ? map_key(random_next(studio->desk.random) | 1, 0) : key;
    studio->document = document;
    studio->packer = packer;
    studio->saved_changes = is_new ? UINT32_MAX : 0;
    studio->followed_changes = studio->followed_meanings = UINT32_MAX;
    studio->is_editing = studio->must_draw = studio->must_arrange = true;
    editor_show_tab(studio, TAB_TILES);
    studio_fit_window(studio);
    studio->subject = ABOUT_MAP;
    studio->mark = nullptr;
    studio->scrolls[TAB_LAYERS] = studio->scrolls[TAB_TILES] = (Scroll){};
    session_follow(studio);
    take_up_brush(studio);
    look_at_start(studio);
    saving_save(studio);
    return true;
}

bool session_settle(Studio *studio) {
    Error error;
    bool is_settled = document_settle(&studio->document, &error) ||
                      studio_fail(studio, "That cannot be done", &error);
    session_follow(studio);
    return is_settled;
}

bool session_commit(Studio *studio) {
    return session_settle(studio) && document_commit(&studio->document, &(Error){});
}

static void follow_game(Studio *studio) {
    const Game *game = level_game(studio_map(studio), studio->desk.product->games, &(Error){});
    if (game == studio->game) return;
    free_art(studio);
    studio->game = game;
    studio->piece = nullptr;
    // A piece whose sheet does not load is only left without a picture.
    for (int i = 0; game && i < MAX_SHEETS && game->sheets[i].file; i++)
        sheet_load(&studio->art[i], game->assets, game->sheets[i], &(Error){});
}

void session_follow(Studio *studio) {
    const Document *document = &studio->document;
    const Map *map = &document->map;
    if (!*studio->key.text || studio->followed_changes == document->changes) return;
    studio->followed_changes = document->changes;
    trial_forget(studio);
    if (studio->followed_meanings == document->meanings) return;
    studio->followed_meanings = document->meanings;
    follow_game(studio);
    if (!document_group_of(document, studio->layer)) choose_any_layer(studio);
    objects_follow(studio);
    if (!patch_suits(&studio->brush, map)) patch_replace(&studio->brush, (Patch){});
    if (!map->infinite) studio->selection = rect_intersect(studio->selection, map->area);
    brush_list_swatches(studio);
}

const char *title_given(const Map *map) {
    return property_text(property_given(map_root(map), "title"));
}

const char *session_name(Studio *studio) {
    Map *map = studio_map(studio);
    const char *title = title_given(map);
    if (!title && !studio->stem) studio->stem = path_stem(&map->arena, map->files[0]->path);
    return title ? title : studio->stem;
}

const Layer *session_layer(const Studio *studio) {
    return document_layer(&studio->document, studio->layer);
}

bool session_reach_layer(Studio *studio, LayerKind kind) {
    const Layer *layer = session_layer(studio);
    if (!layer || layer->kind != kind) {
        const Node *other = topmost(studio_map(studio), kind);
        if (other) studio->layer = other;
        else layers_add(studio, (int)kind);
        layer = session_layer(studio);
    }
    if (!layer || layer->kind != kind) return false;
    if (!layer->visible)
        return studio_warn(studio, "That layer is hidden. Press its eye to show it.");
    return !layer_is_locked(&studio->document, layer->node) ||
           studio_warn(studio, "That layer is locked. Press its padlock to unlock it.");
}

bool session_copy_map(Studio *studio, Map *copy, Error *error) {
    Buffer zip = {};
    Packer packer = {};
    // One that is too large to store can still be played and downloaded.
    bool is_packed = package_write(&studio->packer, &studio->document, &zip, error) || zip.size;
    bool is_copied = is_packed && package_read(&packer, zip.bytes, zip.size, copy, error);
    packer_free(&packer);
    buffer_free(&zip);
    return is_copied;
}
