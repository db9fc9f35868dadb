// Shortcuts go by the letter that a key types, so they follow the layout.
#include "studio/state.h"

#include "base/string.h"

#include <ctype.h>
#include <stdio.h>

enum { ARROW_STEP = 24 };

typedef struct {
    char text[48];
} Chord;

static Chord chord_of(Key key) {
    int letter = keyboard_letter(key);
    // A sign may need Shift or AltGr to be typed at all.
    bool is_sign = letter && !isalpha(letter);
    bool is_alt = key.modifiers & MODIFIER_ALT;
    bool has_command = key.modifiers & MODIFIER_COMMAND && !(is_sign && is_alt);
    Chord chord;
    snprintf(chord.text, sizeof chord.text, "%s%s%s%.20s", is_alt && !is_sign ? "Alt+" : "",
             has_command ? "Ctrl+" : "", key.modifiers & MODIFIER_SHIFT && !is_sign ? "Shift+" : "",
             letter ? (char[]){(char)letter, '\0'} : key.key);
    return chord;
}

static ivec2s arrow_of(Chord chord) {
    int arrow = string_find_word(chord.text, "ArrowLeft ArrowRight ArrowUp ArrowDown");
    return iv2((arrow == 1) - (arrow == 0), (arrow == 3) - (arrow == 2));
}

// Tab goes through the controls, and so do the arrows where there is no map for them to pan.
static bool steer_focus(Studio *studio, Chord chord, bool is_repeat) {
    Gui *gui = &studio->gui;
    ivec2s arrow = studio->is_editing && !studio->dialog.compose ? iv2(0, 0) : arrow_of(chord);
    int step =
        arrow.x + arrow.y + string_is(chord.text, "Tab") - string_is(chord.text, "Shift+Tab");
    const Control *focused = gui_focused(gui);
    if (step) {
        gui_step_focus(gui, step);
        studio->must_arrange = true;
        studio_arrange(studio);
        if ((focused = gui_focused(gui)))
            requests_add(studio->desk.requests, REQUEST_ANNOUNCE, focused->name);
    } else if (focused && string_is(chord.text, "Enter")) {
        Deed deed = focused->deed;
        events_end_stroke(studio, true);
        if (!is_repeat) deed.run(studio, deed.argument);
    } else return false;
    return true;
}

static bool escape(Studio *studio) {
    if (studio->dialog.compose) dialog_close(studio, 0);
    else if (studio->stroke.is_held) events_end_stroke(studio, false);
    else if (studio->check.solver) trial_check(studio, 0);
    else if (studio->tool == TOOL_PLAY_FROM) tool_choose(studio, (int)studio->tool_before);
    else if (!studio->is_editing) app_leave_studio(studio->desk.app);
    else {
        studio->gui.focused = 0;
        studio->mark = nullptr;
        *studio->message = '\0';
        trial_forget(studio);
        return false;
    }
    return true;
}

static bool obey(Studio *studio, Chord chord, bool is_repeat) {
    const Order *order = studio_orders;
    while (order->name && (!order->keys || string_find_word(chord.text, order->keys) < 0))
        order++;
    if (!order->name || (!studio->is_editing && order != order_named("Open files"))) return false;
    if (is_repeat && !order->repeats) return true;
    events_end_stroke(studio, true);
    studio->gui.focused = 0;
    if (!order->can || order->can(studio)) order->deed.run(studio, order->deed.argument);
    return true;
}

bool keys_take(Studio *studio, Key key) {
    if (string_is(key.code, "Space")) {
        studio->holds_space = key.down;
        return true;
    }
    if (!key.down) return false;
    layers_remember(studio);
    Chord chord = chord_of(key);
    if (string_is(chord.text, "Escape") && (key.repeat || escape(studio))) return true;
    if (steer_focus(studio, chord, key.repeat)) return true;
    if (studio->dialog.compose) {
        Deed accept = studio->dialog.accept;
        bool accepts = accept.run && string_is(chord.text, "Enter") && !key.repeat;
        if (accepts) accept.run(studio, accept.argument);
        return accepts;
    }
    ivec2s arrow = arrow_of(chord);
    if (!arrow.x && !arrow.y) return obey(studio, chord, key.repeat);
    int step = ARROW_STEP * studio->gui.unit;
    view_pan(&studio->view, &studio->document, iv2(arrow.x * step, arrow.y * step));
    return true;
}
