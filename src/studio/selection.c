// Selected cells or objects: moving, turning and the clipboard.
#include "studio/state.h"

#include "base/containers.h"
#include "base/hash.h"
#include "map/fields.h"

#include <string.h>

static bool has_cells(const Studio *studio) {
    return !rect_is_empty(studio->selection);
}

bool selection_exists(Studio *studio) {
    return has_cells(studio) || objects_count(studio);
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

static ivec2s cell_of(const Studio *studio, const MapObject *object) {
    vec2s centre = box_centre(object->box);
    return tool_cell_at(studio, (Point){centre.x, centre.y});
}

static void carry_objects(Studio *studio, Rect cells, ivec2s from, ivec2s to) {
    const Map *map = studio_map(studio);
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (!layer_is_open(&studio->document, layer)) continue;
        for (int i = 0; i < layer->object_count; i++)
            if (rect_contains(cells, cell_of(studio, layer->objects[i])))
                object_move_by_cells(studio, layer->objects[i], from, to);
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
    const Rect everywhere = {INT32_MIN / 2, INT32_MIN / 2, INT32_MAX, INT32_MAX};
    objects_select(studio, nullptr);
    if (!selects) studio->selection = (Rect){};
    else if (studio->tool == TOOL_OBJECTS) objects_add_within(studio, everywhere);
    else {
        tool_choose(studio, TOOL_SELECT);
        studio->selection = document_area(&studio->document);
    }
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

static bool can_change(Studio *studio) {
    return objects_count(studio) ? objects_can_change(studio) : can_change_cells(studio);
}

void selection_delete(Studio *studio, int) {
    if (!can_change(studio)) return;
    for (int i = 0; i < objects_count(studio); i++)
        edit_remove(&studio->document,
                    layer_of_object(studio_map(studio), objects_at(studio, i))->node,
                    studio->objects[i]);
    if (!objects_count(studio)) paint_rect(studio, nullptr, studio->selection);
    session_commit(studio);
}

void selection_copy(Studio *studio, int cuts) {
    const Map *map = studio_map(studio);
    if (cuts && !can_change(studio)) return;
    arrfree(studio->copied_objects);
    for (int i = 0; i < objects_count(studio); i++)
        arrput(studio->copied_objects, edit_copy(&studio->document, studio->objects[i]));
    patch_replace(&studio->clipboard, objects_count(studio) ? (Patch){} : lift(studio));
    studio->clipboard_tileset_count = node_count(map_root(map), "tileset");
    studio->clipboard_tilesets = hash_tilesets(map, studio->clipboard_tileset_count);
    if (cuts && selection_can_paste(studio)) selection_delete(studio, 0);
}

bool selection_can_paste(Studio *studio) {
    return studio->clipboard.tiles || studio->copied_objects;
}

// With the first under the pointer, or else a cell along from where they were.
static void paste_objects(Studio *studio, const Node **nodes) {
    if (!layers_reach(studio, LAYER_OBJECTS)) return;
    const Node **copies = nullptr;
    for (ptrdiff_t i = 0; i < arrlen(nodes); i++)
        arrput(copies, edit_add_copy(&studio->document, studio->layer, nodes[i]));
    arrfree(studio->objects);
    studio->objects = copies;
    if (!session_settle(studio)) {
        objects_select(studio, nullptr);
        return;
    }
    ivec2s from = cell_of(studio, objects_at(studio, 0));
    ivec2s to = iv2(from.x + 1, from.y);
    events_hover_cell(studio, &to);
    for (int i = 0; i < objects_count(studio); i++)
        object_move_by_cells(studio, objects_at(studio, i), from, to);
    session_commit(studio);
    tool_choose(studio, TOOL_OBJECTS);
    studio->subject = ABOUT_OBJECT;
}

// As in Tiled, cells become a stamp, to put down with a press.
void selection_paste(Studio *studio, int) {
    const Map *map = studio_map(studio);
    if (studio->copied_objects) paste_objects(studio, studio->copied_objects);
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
    if (objects_count(studio)) paste_objects(studio, studio->objects);
    else brush_hold(studio, lift(studio));
}

void selection_turn(Studio *studio, int turn) {
    if (!objects_can_change(studio)) return;
    if (objects_count(studio))
        for (int i = 0; i < objects_count(studio); i++)
            object_turn(studio, objects_at(studio, i), (Turn)turn);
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
