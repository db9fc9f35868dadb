// Presses, drags and the keyboard's focus among the controls.
#include "studio/gui.h"

#include "base/containers.h"

#include <stdlib.h>

// How far a press may wander and still be a click, in units.
enum { SLACK = 5 };

const Control *gui_control_at(const Gui *gui, ivec2s place) {
    for (ptrdiff_t i = arrlen(gui->controls) - 1; i >= gui->first_live; i--)
        if (rect_contains(gui->controls[i].showing, place)) return &gui->controls[i];
    return nullptr;
}

const Control *gui_find(const Gui *gui, Deed deed) {
    for (ptrdiff_t i = arrlen(gui->controls) - 1; i >= 0; i--)
        if (deed_is(gui->controls[i].deed, deed)) return &gui->controls[i];
    return nullptr;
}

const Control *gui_field_after(const Gui *gui, Deed deed) {
    const Control *control = gui_find(gui, deed);
    if (!control || !control->is_field) return nullptr;
    while (++control < gui->controls + arrlen(gui->controls))
        if (control->is_field) return control;
    return nullptr;
}

static void scroll_to(Scroll *scroll, ivec2s at) {
    scroll->at = iv2(int_clamp(at.x, 0, scroll->most.x), int_clamp(at.y, 0, scroll->most.y));
}

static void drag(const Gui *gui, Studio *studio, Pointer pointer) {
    const Control *control = &gui->pressed;
    pointer.place = iv2(pointer.place.x - control->rect.x, pointer.place.y - control->rect.y);
    if (!control->is_thumb || !control->scroll) {
        control->drag(studio, control->deed.argument, pointer);
        return;
    }
    int axis = control->rect.height > control->rect.width;
    double share =
        (double)pointer.place.raw[axis] / (axis ? control->rect.height : control->rect.width);
    int shown = axis ? control->scroll->area.height : control->scroll->area.width;
    ivec2s at = control->scroll->at;
    at.raw[axis] = pixel_below(share * (control->scroll->most.raw[axis] + shown)) - shown / 2;
    scroll_to(control->scroll, at);
}

static void press(Gui *gui, Studio *studio, const Control *control, Pointer pointer) {
    gui->pressed = *control;
    gui->pressing = pointer;
    gui->press = PRESS_HELD;
    if (control->scroll) gui->scrolled_from = control->scroll->at;
    // A finger on something that scrolls has yet to show what it means.
    if (!control->is_thumb && (!control->drag || (pointer.is_touch && control->scroll))) return;
    gui->press = PRESS_DRAGGING;
    drag(gui, studio, pointer);
}

static void follow(Gui *gui, Studio *studio, Pointer pointer) {
    const Control *control = &gui->pressed;
    ivec2s moved = iv2((pointer.place.x - gui->pressing.place.x) / gui->unit,
                       (pointer.place.y - gui->pressing.place.y) / gui->unit);
    bool has_wandered = int_max(abs(moved.x), abs(moved.y)) > SLACK;
    if (gui->press == PRESS_HELD && control->scroll) {
        bool is_sideways = abs(moved.x) > abs(moved.y) && !control->scroll->most.x;
        if (control->drag && (has_wandered ? is_sideways : pointer.phase == POINTER_UP)) {
            gui->press = PRESS_DRAGGING;
            drag(gui, studio, gui->pressing);
        } else if (has_wandered && (control->scroll->most.x || control->scroll->most.y))
            gui->press = PRESS_SCROLLING;
    }
    if (gui->press == PRESS_SCROLLING)
        scroll_to(control->scroll,
                  iv2(gui->scrolled_from.x - moved.x, gui->scrolled_from.y - moved.y));
    else if (gui->press == PRESS_DRAGGING && pointer.phase != POINTER_CANCEL)
        drag(gui, studio, pointer);
}

bool gui_point(Gui *gui, Studio *studio, Pointer pointer) {
    if (gui->press && pointer.id != gui->pressing.id) return true;
    if (pointer.phase == POINTER_DOWN) {
        const Control *control = gui_control_at(gui, pointer.place);
        gui->focused = 0;
        gui->press = PRESS_NONE;
        if (control && pointer.button == PRESS_MAIN) press(gui, studio, control, pointer);
        return control;
    }
    if (!gui->press) return false;
    follow(gui, studio, pointer);
    if (!pointer_is_lifted(pointer)) return true;
    // What it does may change the panels, so it must still be the control that is there.
    const Control *under = gui_control_at(gui, pointer.place);
    bool clicks = gui->press == PRESS_HELD && pointer.phase == POINTER_UP && under &&
                  under->deed.run && !under->is_disabled && deed_is(under->deed, gui->pressed.deed);
    gui->press = PRESS_NONE;
    if (clicks) gui->pressed.deed.run(studio, gui->pressed.deed.argument);
    return true;
}

bool gui_wheel(Gui *gui, ivec2s place, ivec2s pixels) {
    const Control *control = gui_control_at(gui, place);
    if (control && control->scroll)
        scroll_to(control->scroll, iv2(control->scroll->at.x + pixels.x / gui->unit,
                                       control->scroll->at.y + pixels.y / gui->unit));
    return control;
}

bool control_is_live(const Control *control) {
    return control->deed.run && *control->name && !control->is_disabled;
}

const Control *gui_focused(const Gui *gui) {
    for (int i = gui->first_live, number = 0; i < arrlen(gui->controls); i++)
        if (control_is_live(&gui->controls[i]) && ++number == gui->focused)
            return &gui->controls[i];
    return nullptr;
}

void gui_step_focus(Gui *gui, int step) {
    const Control *old = gui_focused(gui);
    int count = 0;
    for (int i = gui->first_live; i < arrlen(gui->controls); i++)
        count += control_is_live(&gui->controls[i]);
    int next = gui->focused + step;
    gui->focused = next > count ? 1 : (next < 1 ? count : next);
    // Only what shows is listed, so at the edge of a list it is the list that moves.
    const Control *fresh = gui_focused(gui);
    if (!old || !old->scroll || (fresh && fresh->scroll == old->scroll && gui->focused == next))
        return;
    ivec2s at = old->scroll->at;
    scroll_to(old->scroll, iv2(at.x, at.y + step * old->rect.height / gui->unit));
    if (old->scroll->at.y != at.y) gui->focused = next - step;
}
