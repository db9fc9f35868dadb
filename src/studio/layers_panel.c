// The list of layers, with the top one first, and what can be done to them.
#include "studio/state.h"

#include "base/containers.h"
#include "base/memory.h"
#include "base/string.h"
#include "map/fields.h"

#include <stdio.h>

enum { LEAST_ROWS = 3, ROOM_FOR_PALETTE = 190, MOST_ROWS = 9, INDENT = 6 };

typedef struct {
    const Node *layer;
    int depth;
} Row;

// From the bottom up, so a group comes after what it holds.
static void list_within(const Node *group, int depth, Row **rows) {
    for (const Node *node = group->first; node; node = node->next) {
        if (node_is(node, "group")) list_within(node, depth + 1, rows);
        if (node_is_layer(node)) arrput(*rows, ((Row){node, depth}));
    }
}

static Row *list_rows(Studio *studio) {
    Row *rows = nullptr;
    list_within(map_root(studio_map(studio)), 0, &rows);
    return rows;
}

static int index_in_use(Studio *studio) {
    Row *rows = list_rows(studio);
    int index = (int)arrlen(rows) - 1;
    while (index > 0 && rows[index].layer != studio->layer)
        index--;
    arrfree(rows);
    return index;
}

static const Node *layer_at(Studio *studio, int index) {
    Row *rows = list_rows(studio);
    const Node *layer =
        arrlen(rows) ? rows[int_clamp(index, 0, (int)arrlen(rows) - 1)].layer : nullptr;
    arrfree(rows);
    return layer;
}

static void choose(Studio *studio, int index) {
    studio->layer = layer_at(studio, index);
    objects_select(studio, nullptr);
    if (studio->subject != ABOUT_MAP) studio->subject = ABOUT_LAYER;
    bool has_objects = node_is(studio->layer, "objectgroup");
    if (has_objects && studio->tool <= TOOL_SELECT) tool_choose(studio, TOOL_OBJECTS);
    if (node_is(studio->layer, "layer") &&
        (studio->tool == TOOL_OBJECTS || studio->tool == TOOL_PLACE))
        tool_choose(studio, TOOL_BRUSH);
}

void layers_remember(Studio *studio) {
    const Layer *layer = session_layer(studio);
    if (layer && layer->kind != LAYER_IMAGE) studio->last_layers[layer->kind] = layer->node;
}

void layers_recall(Studio *studio, LayerKind kind) {
    layers_remember(studio);
    const Layer *last = document_layer(&studio->document, studio->last_layers[kind]);
    if (last && last->kind == kind) studio->layer = last->node;
}

bool layers_reach(Studio *studio, LayerKind kind) {
    layers_recall(studio, kind);
    return session_reach_layer(studio, kind);
}

void layers_step(Studio *studio, int upwards) {
    choose(studio, index_in_use(studio) + (upwards ? 1 : -1));
}

void layers_add(Studio *studio, int kind) {
    Error error = {};
    const Node *layer = edit_add_layer(
        &studio->document, kind == LAYER_TILES ? "layer" : "objectgroup", studio->layer, &error);
    if (!layer) studio_fail(studio, "", &error);
    else if (session_commit(studio)) studio->layer = layer;
}

void layers_move(Studio *studio, int upwards) {
    edit_move_layer(&studio->document, studio->layer, upwards);
    session_commit(studio);
}

void layers_delete(Studio *studio, int) {
    int index = index_in_use(studio);
    edit_remove(&studio->document, document_group_of(&studio->document, studio->layer),
                studio->layer);
    session_commit(studio);
    studio->layer = layer_at(studio, index - 1);
}

static void take_name(Studio *studio, int index, const char *text) {
    edit_attribute(&studio->document, layer_at(studio, index), "name", text);
    session_commit(studio);
}

void layers_rename(Studio *studio, int) {
    studio_ask(studio, (Deed){choose, index_in_use(studio)}, field_text(studio->layer, "name", ""),
               take_name);
}

static bool has_flag(const Node *layer, LayerFlag flag) {
    return field_flag(layer, flag == FLAG_VISIBLE ? "visible" : "locked", flag == FLAG_VISIBLE,
                      &(Error){});
}

static void toggle(Studio *studio, const Node *layer, LayerFlag flag) {
    bool is_set = has_flag(layer, flag);
    if (flag == FLAG_VISIBLE)
        edit_attribute(&studio->document, layer, "visible", is_set ? "0" : "1");
    else edit_attribute(&studio->document, layer, "locked", is_set ? nullptr : "1");
    session_commit(studio);
}

void layers_toggle(Studio *studio, int flag) {
    toggle(studio, studio->layer, (LayerFlag)flag);
}

static void toggle_eye(Studio *studio, int index) {
    toggle(studio, layer_at(studio, index), FLAG_VISIBLE);
}

static void toggle_lock(Studio *studio, int index) {
    toggle(studio, layer_at(studio, index), FLAG_LOCKED);
}

// It is dim in its usual state, so that the other stands out.
static void compose_flag(Studio *studio, Rect rect, const char *name, Glyph glyph, Deed deed) {
    bool is_usual = glyph == GLYPH_EYE || glyph == GLYPH_UNLOCKED;
    static const char *const verbs[] = {"Hide", "Show", "Unlock", "Lock"};
    char label[64];
    snprintf(label, sizeof label, "%s %.40s", verbs[glyph - GLYPH_EYE], name);
    bool is_lit = gui_control(&studio->gui, rect, (Control){label, deed, .has_tip = true});
    Colour colour = is_usual ? COLOUR_DIM : COLOUR_ALARM;
    gui_glyph(&studio->gui, rect, glyph, is_lit ? COLOUR_PAPER : colour);
}

static void compose_row(Studio *studio, Rect rect, Row row, int index) {
    static const Glyph glyphs[] = {GLYPH_TILES, GLYPH_OBJECTS, GLYPH_PICTURE,
                                   APP_GLYPH(ICON_FOLDER)};
    const char *name = field_text(row.layer, "name", "Unnamed");
    bool is_on = row.layer == studio->layer;
    if (is_on) gui_fill(&studio->gui, rect, COLOUR_INK);
    compose_flag(studio, cut_right(&rect, rect.height), name,
                 has_flag(row.layer, FLAG_LOCKED) ? GLYPH_LOCKED : GLYPH_UNLOCKED,
                 (Deed){toggle_lock, index});
    compose_flag(studio, cut_right(&rect, rect.height), name,
                 has_flag(row.layer, FLAG_VISIBLE) ? GLYPH_EYE : GLYPH_EYE_SHUT,
                 (Deed){toggle_eye, index});
    cut_left(&rect, int_min(row.depth, 4) * INDENT);
    gui_item(&studio->gui, rect,
             glyphs[string_find_word(row.layer->name, "layer objectgroup imagelayer group")],
             (Control){name, {choose, index}, .is_on = is_on});
}

// When another layer comes into use, the list scrolls to it.
static void reveal(Studio *studio, int place, int height) {
    Scroll *scroll = &studio->scrolls[TAB_LAYERS];
    int row = gui_row_height(&studio->gui);
    if (studio->revealed_layer == studio->layer) return;
    studio->revealed_layer = studio->layer;
    scroll->at.y = int_clamp(scroll->at.y, (place + 1) * row - height, place * row);
}

int layers_height(Studio *studio, int panel_height) {
    Row *rows = list_rows(studio);
    int count = (int)arrlen(rows);
    arrfree(rows);
    int fitting =
        int_clamp((panel_height - ROOM_FOR_PALETTE) / ROW_HEIGHT - 1, LEAST_ROWS, MOST_ROWS);
    return int_clamp(count, 1, fitting) * ROW_HEIGHT + BUTTON_SIDE;
}

void layers_compose(Studio *studio, Rect area) {
    static const char *const buttons[] = {"New tile layer", "New object layer", "Raise layer",
                                          "Lower layer",    "Rename layer",     "Delete layer"};
    Gui *gui = &studio->gui;
    Row *rows = list_rows(studio);
    int count = (int)arrlen(rows);
    Rect bar = cut_bottom(&area, BUTTON_SIDE);
    reveal(studio, count - 1 - index_in_use(studio), area.height);
    Rect rest = gui_begin_scroll(gui, area, &studio->scrolls[TAB_LAYERS]);
    for (int i = count - 1; i >= 0; i--)
        compose_row(studio, cut_top(&rest, gui_row_height(gui)), rows[i], i);
    gui_end_scroll(gui, iv2(0, count * gui_row_height(gui)));
    arrfree(rows);
    for (int i = 0; i < COUNT(buttons); i++)
        order_button(studio, cut_left(&bar, bar.width / (COUNT(buttons) - i)), buttons[i]);
}
