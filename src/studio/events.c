// Shares pointers among the panels, the tools and the view.
#include "studio/state.h"

#include "base/string.h"

#include <stdlib.h>

// How far a wheel or a pinch on a trackpad must go for a level of zoom, in CSS pixels.
#define WHEEL_NOTCH 30.0F
// The same for two fingers, as a factor. It is near the ratio of one level to the next.
#define PINCH_NOTCH 1.35F

// How far a press may slip and still not be a drag, in units.
enum { MOUSE_SLIP = 2, FINGER_SLIP = 5 };

static bool is_over_map(const Studio *studio, ivec2s place) {
    return studio->is_editing && !studio->dialog.compose &&
           rect_contains(studio->view.area, place) && !gui_control_at(&studio->gui, place);
}

bool events_hover_cell(Studio *studio, ivec2s *cell) {
    if (studio->stroke.is_held) *cell = studio->stroke.cell;
    else if (is_over_map(studio, studio->gui.hover))
        *cell = tool_cell_at(studio, view_to_map(&studio->view, studio->gui.hover));
    else return false;
    return true;
}

void events_end_stroke(Studio *studio, bool keeps) {
    Stroke *stroke = &studio->stroke;
    if (!stroke->is_held) return;
    stroke->is_held = false;
    patch_replace(&stroke->lifted, (Patch){});
    if (keeps) {
        session_commit(studio);
        return;
    }
    studio->selection = stroke->selection;
    document_cancel(&studio->document);
    session_follow(studio);
}

static Tool tool_for(const Studio *studio, Pointer pointer) {
    if (pointer.button == PRESS_MIDDLE || studio->holds_space) return TOOL_HAND;
    bool picks = pointer.button == PRESS_SECOND || pointer.modifiers & MODIFIER_ALT;
    if (!picks) return studio->tool;
    return studio->tool == TOOL_OBJECTS || studio->tool == TOOL_PLACE ? TOOL_OBJECTS : TOOL_PICKER;
}

static void begin_stroke(Studio *studio, Pointer pointer) {
    Tool tool = tool_for(studio, pointer);
    const ToolSpec *spec = &studio_tools[tool];
    if (spec->needs_tiles && !layers_reach(studio, LAYER_TILES)) return;
    if (tool == TOOL_PLACE && !layers_reach(studio, LAYER_OBJECTS)) return;
    Point pixel = view_to_map(&studio->view, pointer.place);
    ivec2s cell = tool_cell_at(studio, pixel);
    studio->stroke = (Stroke){true,  tool, pointer, pointer, pixel,
                              pixel, cell, cell,    cell,    .selection = studio->selection};
    if (spec->press) spec->press(studio);
}

static void follow_stroke(Studio *studio, Pointer pointer) {
    Stroke *stroke = &studio->stroke;
    const ToolSpec *spec = &studio_tools[stroke->tool];
    ivec2s last = stroke->now.place;
    if (stroke->tool == TOOL_HAND)
        view_pan(&studio->view, &studio->document,
                 iv2(last.x - pointer.place.x, last.y - pointer.place.y));
    stroke->now = pointer;
    stroke->to = view_to_map(&studio->view, pointer.place);
    stroke->previous = stroke->cell;
    stroke->cell = tool_cell_at(studio, stroke->to);
    stroke->has_moved |= abs(pointer.place.x - stroke->began.place.x) +
                             abs(pointer.place.y - stroke->began.place.y) >
                         (pointer.is_touch ? FINGER_SLIP : MOUSE_SLIP) * studio->gui.unit;
    bool is_elsewhere = !iv2_equals(stroke->cell, stroke->previous);
    if (spec->drag && (is_elsewhere || (stroke->tool == TOOL_OBJECTS && stroke->has_moved)))
        spec->drag(studio);
    if (pointer.phase != POINTER_UP) return;
    if (spec->release && stroke->is_held) spec->release(studio);
    events_end_stroke(studio, true);
}

static vec2s finger_at(const Pinch *pinch, int index) {
    return v2_from(pinch->fingers[index].place);
}

static ivec2s middle_of(const Pinch *pinch) {
    return nearest_pixel(glms_vec2_lerp(finger_at(pinch, 0), finger_at(pinch, 1), 0.5F));
}

static float spread_of(const Pinch *pinch) {
    return glm_max(glms_vec2_distance(finger_at(pinch, 0), finger_at(pinch, 1)), 1);
}

// The first finger was not the start of a stroke after all.
static void begin_pinch(Studio *studio, Pointer second) {
    studio->pinch.fingers[1] = second;
    studio->pinch.count = 2;
    studio->pinch.spread = spread_of(&studio->pinch);
    events_end_stroke(studio, false);
}

static void follow_pinch(Studio *studio, Pointer pointer) {
    Pinch *pinch = &studio->pinch;
    View *view = &studio->view;
    int index = pointer.id == pinch->fingers[1].id;
    if (pointer.id != pinch->fingers[index].id) return;
    if (pointer_is_lifted(pointer)) {
        pinch->fingers[0] = pinch->fingers[!index];
        pinch->count = 1;
        return;
    }
    ivec2s before = middle_of(pinch);
    pinch->fingers[index] = pointer;
    ivec2s middle = middle_of(pinch);
    view_pan(view, &studio->document, iv2(before.x - middle.x, before.y - middle.y));
    for (int level = INT32_MAX; level != view->level;) {
        float growth = spread_of(pinch) / pinch->spread;
        double zoom = view_zoom(view);
        level = view->level;
        int step = (growth > PINCH_NOTCH) - (growth < 1 / PINCH_NOTCH);
        if (step) view_zoom_to(view, &studio->document, level + step, middle);
        pinch->spread *= (float)(view_zoom(view) / zoom);
    }
}

// Returns whether the event is part of a pinch.
static bool follow_fingers(Studio *studio, Pointer pointer) {
    Pinch *pinch = &studio->pinch;
    if (pinch->count == 2) follow_pinch(studio, pointer);
    else if (pinch->count && pointer.id == pinch->fingers[0].id) {
        pinch->fingers[0] = pointer;
        pinch->count = !pointer_is_lifted(pointer);
        return false;
    } else if (pointer.phase != POINTER_DOWN) return false;
    else if (pinch->count) begin_pinch(studio, pointer);
    else {
        *pinch = (Pinch){is_over_map(studio, pointer.place) && !studio->gui.press, {pointer}};
        return false;
    }
    return true;
}

static void update_cursor(Studio *studio) {
    const Control *control = gui_control_at(&studio->gui, studio->gui.hover);
    const char *cursor = control && control_is_live(control) ? "pointer" : "default";
    if (is_over_map(studio, studio->gui.hover) && studio->tool != TOOL_OBJECTS)
        cursor = studio->tool == TOOL_HAND || studio->holds_space ? "grab" : "crosshair";
    if (!string_is(studio->cursor, cursor))
        requests_add(studio->desk.requests, REQUEST_CURSOR, cursor);
    studio->cursor = cursor;
}

void events_point(Studio *studio, Pointer pointer) {
    Stroke *stroke = &studio->stroke;
    layers_remember(studio);
    studio->gui.hover = pointer.is_touch ? iv2(-1, -1) : pointer.place;
    if (pointer.is_touch && follow_fingers(studio, pointer)) return;
    // A press whose release was never heard of is over.
    if (stroke->is_held && pointer.id == stroke->began.id && pointer.phase == POINTER_DOWN)
        events_end_stroke(studio, true);
    if (stroke->is_held) {
        if (pointer.id != stroke->began.id) return;
        if (pointer.phase == POINTER_CANCEL) events_end_stroke(studio, false);
        else follow_stroke(studio, pointer);
    } else if (!gui_point(&studio->gui, studio, pointer) && pointer.phase == POINTER_DOWN &&
               is_over_map(studio, pointer.place) && !studio->has_just_answered)
        begin_stroke(studio, pointer);
    update_cursor(studio);
}

void events_wheel(Studio *studio, Wheel wheel) {
    float pixels = studio->desk.display->density / studio->gui.scale;
    vec2s turn = glms_vec2_clamp(wheel.turn, -1e4F, 1e4F);
    if (wheel.modifiers & MODIFIER_SHIFT && turn.x == 0) turn = v2(turn.y, 0);
    ivec2s by = nearest_pixel(glms_vec2_scale(turn, pixels));
    if (gui_wheel(&studio->gui, wheel.place, by) || !is_over_map(studio, wheel.place)) return;
    if (!(wheel.modifiers & MODIFIER_COMMAND)) {
        view_pan(&studio->view, &studio->document, by);
        return;
    }
    // However far a notch of a mouse's wheel scrolls, it is one level.
    studio->wheel_zoom -= turn.y;
    if (fabsf(studio->wheel_zoom) < WHEEL_NOTCH) return;
    view_zoom_to(&studio->view, &studio->document,
                 studio->view.level + (studio->wheel_zoom > 0 ? 1 : -1), wheel.place);
    studio->wheel_zoom = 0;
}
