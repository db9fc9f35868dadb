// Selected cells or a selected object: moving, turning and the clipboard.
#include "studio/state.h"

#include "base/containers.h"
#include "base/hash.h"
#include "map/fields.h"

#include <string.h>

static bool has_cells(const Studio *studio) {
    return !rect_is_empty(studio->selection);
}

bool selection_exists(Studio *studio) {
    return has_cells(studio) || studio->object;
}

// nullptr stands for all of them.
static const Node *layer_in_play(const Studio *studio) {
    return studio->switches[TAKES_ALL_LAYERS] ? nullptr : studio->layer;
}

static bool can_change_cells(Studio *studio) {
    return studio->switches[TAKES_ALL_LAYERS] || layers_reach(studio, LAYER_TILES);
}

static Patch lift(Studio *studio) {
    layers_recall(studio, LAYER_TILES);
    const Layer *layer = studio->switches[TAKES_ALL_LAYERS] ? nullptr : session_layer(studio);
    Patch patch = patch_from_map(studio_map(studio), layer, studio->selection);
    if (!patch.tiles)
        studio_warn(studio, "That selection is too large to pick up. Take it in parts.");
    return patch;
}

static void paint_rect(Studio *studio, const Patch *patch, Rect rect) {
    Rect *shape = nullptr;
    arrput(shape, rect);
    tool_paint(studio, layer_in_play(studio), (Ink){patch, iv2(rect.x, rect.y)}, shape);
}

static void select_within_map(Studio *studio, Rect cells) {
    studio->selection =
        studio_map(studio)->infinite ? cells : rect_intersect(cells, studio_map(studio)->area);
}

static void move_to(Studio *studio, Rect from, const Patch *patch, ivec2s corner) {
    Rect to = {corner.x, corner.y, patch->size.x, patch->size.y};
    paint_rect(studio, nullptr, from);
    paint_rect(studio, patch, to);
    select_within_map(studio, to);
}

void selection_press(Studio *studio) {
    Stroke *stroke = &studio->stroke;
    if (!rect_contains(studio->selection, stroke->cell)) selection_drag(studio);
    else if (!can_change_cells(studio) || !(stroke->lifted = lift(studio)).tiles)
        events_end_stroke(studio, false);
}

static void carry_objects(Studio *studio, Rect cells, ivec2s from, ivec2s to) {
    const Map *map = studio_map(studio);
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (!layer->visible || layer_is_locked(&studio->document, layer->node)) continue;
        for (int i = 0; i < layer->object_count; i++) {
            vec2s centre = box_centre(layer->objects[i]->box);
            if (rect_contains(cells, tool_cell_at(studio, (Point){centre.x, centre.y})))
                object_move_by_cells(studio, layer->objects[i], from, to);
        }
    }
}

void selection_drag(Studio *studio) {
    const Stroke *stroke = &studio->stroke;
    if (!stroke->lifted.tiles) {
        select_within_map(studio, cells_between(stroke->first, stroke->cell));
        return;
    }
    Rect to = rect_move(stroke->selection, stroke->cell.x - stroke->first.x,
                        stroke->cell.y - stroke->first.y);
    document_cancel(&studio->document);
    studio->selection = stroke->selection;
    if (to.x == stroke->selection.x && to.y == stroke->selection.y) return;
    if (stroke->lifted.has_all_layers)
        carry_objects(studio, stroke->selection, stroke->first, stroke->cell);
    move_to(studio, stroke->selection, &stroke->lifted, iv2(to.x, to.y));
}

void selection_all(Studio *studio, int selects) {
    if (selects) tool_choose(studio, TOOL_SELECT);
    studio->selection = selects ? document_area(&studio->document) : (Rect){};
    studio->object = nullptr;
}

// Tiles can go from one map to another if their numbers mean the same in both.
static uint32_t hash_tilesets(const Map *map, int count) {
    uint32_t hash = 0;
    for (int i = 0; i < int_min(count, map->tileset_count); i++) {
        const char *name = field_text(map->tilesets[i]->node, "name", "");
        hash = hash_number(hash + map->tilesets[i]->first) + hash_bytes(name, strlen(name));
    }
    return hash;
}

static int count_own_tilesets(const Map *map) {
    return node_count(map_root(map), "tileset");
}

void selection_delete(Studio *studio, int) {
    const MapObject *object = document_object(&studio->document, studio->object);
    if (object && object_can_change(studio, object))
        edit_remove(&studio->document, layer_of_object(studio_map(studio), object)->node,
                    object->node);
    else if (!object && can_change_cells(studio)) paint_rect(studio, nullptr, studio->selection);
    session_commit(studio);
}

void selection_copy(Studio *studio, int cuts) {
    const Map *map = studio_map(studio);
    if (cuts && !studio->object && !can_change_cells(studio)) return;
    studio->copied_object = studio->object ? edit_copy(&studio->document, studio->object) : nullptr;
    patch_replace(&studio->clipboard, studio->object ? (Patch){} : lift(studio));
    studio->clipboard_tileset_count = count_own_tilesets(map);
    studio->clipboard_tilesets = hash_tilesets(map, studio->clipboard_tileset_count);
    if (cuts && selection_can_paste(studio)) selection_delete(studio, 0);
}

bool selection_can_paste(Studio *studio) {
    return studio->clipboard.tiles || studio->copied_object;
}

// Under the pointer, or else a cell along from where it was.
static void paste_object(Studio *studio, const Node *node) {
    Document *document = &studio->document;
    if (!layers_reach(studio, LAYER_OBJECTS)) return;
    const Node *copy = edit_add_copy(document, studio->layer, node);
    if (!session_settle(studio)) return;
    const MapObject *object = document_object(document, copy);
    vec2s centre = box_centre(object->box);
    ivec2s from = tool_cell_at(studio, (Point){centre.x, centre.y});
    ivec2s to = iv2(from.x + 1, from.y);
    events_hover_cell(studio, &to);
    object_move_by_cells(studio, object, from, to);
    session_commit(studio);
    tool_choose(studio, TOOL_OBJECTS);
    object_select(studio, copy);
}

// As in Tiled, cells become a stamp, to put down with a press.
void selection_paste(Studio *studio, int) {
    const Map *map = studio_map(studio);
    if (studio->copied_object) paste_object(studio, studio->copied_object);
    else if (hash_tilesets(map, studio->clipboard_tileset_count) != studio->clipboard_tilesets ||
             !patch_suits(&studio->clipboard, map))
        studio_warn(studio, "What was copied is from tilesets that this map does not have.");
    else {
        brush_hold(studio, patch_copy(&studio->clipboard));
        tool_choose(studio, TOOL_BRUSH);
        studio_say(studio, "Press the map to put it down.");
    }
}

void selection_duplicate(Studio *studio, int) {
    if (studio->object) paste_object(studio, studio->object);
    else brush_hold(studio, lift(studio));
}

void selection_turn(Studio *studio, int turn) {
    const MapObject *object = document_object(&studio->document, studio->object);
    if (object) object_turn(studio, object, (Turn)turn);
    else if (!has_cells(studio)) {
        if (studio->brush.tiles && !brush_swatch(studio))
            patch_turn(&studio->brush, studio_map(studio), (Turn)turn);
    } else if (can_change_cells(studio)) {
        Patch patch = lift(studio);
        if (patch.tiles) {
            patch_turn(&patch, studio_map(studio), (Turn)turn);
            move_to(studio, studio->selection, &patch,
                    iv2(studio->selection.x, studio->selection.y));
        }
        patch_replace(&patch, (Patch){});
    }
    session_commit(studio);
}
