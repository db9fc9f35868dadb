// Buttons, rows and areas that scroll.
#include "studio/gui.h"

#include "base/containers.h"

#include <stdio.h>
#include <string.h>

enum { LEAST_THUMB = 12, PLATE_MARGIN = 7, ITEM_MARGIN = 2 };

static bool is_same(const Control *a, const Control *b) {
    return deed_is(a->deed, b->deed) && a->drag == b->drag && a->is_thumb == b->is_thumb &&
           a->rect.x == b->rect.x && a->rect.y == b->rect.y && a->rect.width == b->rect.width;
}

bool gui_control_in_pixels(Gui *gui, Rect pixels, Control control) {
    control.rect = pixels;
    control.scroll = gui->scroll;
    control.showing =
        gui->scroll ? rect_intersect(pixels, gui_pixels(gui, gui->scroll->area)) : pixels;
    if (rect_is_empty(control.showing)) return false;
    snprintf(control.name, sizeof control.name, "%s", control.label ? control.label : "");
    control.label = nullptr;
    arrput(gui->controls, control);
    if (gui->press) return is_same(&control, &gui->pressed) && gui->press != PRESS_SCROLLING;
    return is_same(&control, &gui->hovered);
}

bool gui_control(Gui *gui, Rect rect, Control control) {
    return gui_control_in_pixels(gui, gui_pixels(gui, rect), control) && !control.is_disabled;
}

static Colour ink_for(Control control, bool is_lit) {
    if (control.is_disabled) return COLOUR_EDGE;
    if (control.is_on) return COLOUR_GOLD;
    return is_lit ? COLOUR_PAPER : COLOUR_SILVER;
}

void gui_button(Gui *gui, Rect rect, Glyph glyph, Control control) {
    control.has_tip = true;
    bool is_lit = gui_control(gui, rect, control);
    if (is_lit || control.is_on)
        gui_panel(gui, rect_grow(rect, -1), control.is_on ? COLOUR_INK : COLOUR_EDGE, COLOUR_EDGE);
    gui_glyph(gui, rect, glyph, ink_for(control, is_lit));
}

void gui_item(Gui *gui, Rect rect, Glyph glyph, Control control) {
    bool is_lit = gui_control(gui, rect, control);
    if (is_lit || control.is_on) gui_fill(gui, rect, is_lit ? COLOUR_EDGE : COLOUR_INK);
    gui_glyph(gui, cut_left(&rect, glyph ? BUTTON_SIDE : 4), glyph,
              control.is_on ? COLOUR_GOLD : COLOUR_MUTED);
    cut_right(&rect, ITEM_MARGIN);
    if (rect.height < 2 * TEXT_HEIGHT)
        gui_label(gui, rect, control.label, ink_for(control, is_lit), ALIGN_LEFT);
    else
        gui_words(gui,
                  rect_centred(rect, rect.width, gui_words_height(gui, rect.width, control.label)),
                  control.label, ink_for(control, is_lit));
}

int gui_item_height(const Gui *gui, int width, const char *label) {
    return int_max(BUTTON_SIDE, gui_words_height(gui, width - BUTTON_SIDE - ITEM_MARGIN, label) +
                                    2 * ITEM_MARGIN);
}

int gui_plate_width(const Gui *gui, const char *label) {
    return BUTTON_SIDE + gui_label_width(gui, label) + PLATE_MARGIN;
}

void gui_plate(Gui *gui, Rect rect, Glyph glyph, Control control) {
    bool is_lit = gui_control(gui, rect, control);
    Colour face = is_lit ? COLOUR_DIM : COLOUR_EDGE;
    if (control.is_on) face = is_lit ? RGB(0xfff08c) : COLOUR_GOLD;
    Colour ink = control.is_on ? COLOUR_INK : COLOUR_PAPER;
    gui_panel(gui, rect_grow(rect, -1), face, face);
    bool has_label = rect.width > BUTTON_SIDE;
    if (glyph) gui_glyph(gui, rect_move(cut_left(&rect, BUTTON_SIDE), has_label, 0), glyph, ink);
    if (has_label) gui_label(gui, rect, control.label, ink, glyph ? ALIGN_LEFT : ALIGN_CENTRE);
}

Rect gui_field(Gui *gui, Rect rect, Control control) {
    bool is_lit = gui_control(gui, rect, control);
    gui_panel(gui, rect_grow(rect, -1), COLOUR_INK, is_lit ? COLOUR_MUTED : COLOUR_EDGE);
    return rect_centred(rect, rect.width - 8, rect.height);
}

void gui_begin_modal(Gui *gui) {
    gui->first_live = (int)arrlen(gui->controls);
}

Rect gui_begin_scroll(Gui *gui, Rect area, Scroll *scroll) {
    scroll->area = area;
    gui->scroll = scroll;
    gui_control(gui, area, (Control){});
    gui->outside = canvas_clip(&gui->canvas, gui_pixels(gui, area));
    return (Rect){area.x - scroll->at.x, area.y - scroll->at.y, area.width - SCROLL_BAR_WIDTH,
                  area.height};
}

// Described as if it were upright.
static void add_bar(Gui *gui, Rect area, int at, int most, bool is_across) {
    if (!most || rect_is_empty(area)) return;
    Rect track = cut_right(&area, SCROLL_BAR_WIDTH);
    int length =
        int_max((int)((int64_t)track.height * track.height / (track.height + most)), LEAST_THUMB);
    Rect thumb = {track.x + 1, track.y + (int)((int64_t)(track.height - length) * at / most),
                  SCROLL_BAR_WIDTH - 2, length};
    bool is_lit =
        gui_control(gui, is_across ? rect_transpose(track) : track, (Control){.is_thumb = true});
    Colour colour = is_lit ? COLOUR_SILVER : COLOUR_DIM;
    gui_panel(gui, is_across ? rect_transpose(thumb) : thumb, colour, colour);
}

void gui_end_scroll(Gui *gui, ivec2s content) {
    Scroll *scroll = gui->scroll;
    Rect area = scroll->area;
    scroll->most = iv2(int_max(content.x - area.width + SCROLL_BAR_WIDTH, 0),
                       int_max(content.y - area.height, 0));
    scroll->at = iv2(int_min(scroll->at.x, scroll->most.x), int_min(scroll->at.y, scroll->most.y));
    add_bar(gui, rect_transpose(area), scroll->at.x, scroll->most.x, true);
    add_bar(gui, area, scroll->at.y, scroll->most.y, false);
    gui->canvas.viewport = gui->outside;
    gui->scroll = nullptr;
}

void gui_draw_tip(Gui *gui) {
    const Control *focused = gui_focused(gui);
    const Control *control = focused ? focused : gui_control_at(gui, gui->hover);
    if (gui->press)
        control = gui->pressing.is_touch && gui->press == PRESS_HELD ? &gui->pressed : nullptr;
    if (!control) return;
    int unit = gui->unit;
    Rect owner = {control->showing.x / unit, control->showing.y / unit,
                  control->showing.width / unit, control->showing.height / unit};
    if (focused) gui_outline(gui, owner, COLOUR_PAPER);
    if (!control->has_tip) return;
    char keys[32] = "";
    if (control->keys)
        snprintf(keys, sizeof keys, "  %.*s", (int)strcspn(control->keys, " "), control->keys);
    int width = gui_label_width(gui, control->name) + gui_label_width(gui, keys) + 9;
    bool is_at_side = owner.x == 0 && owner.y >= BUTTON_SIDE && gui->size.x > gui->size.y;
    Rect tip = {is_at_side ? owner.width + 2 : rect_centre(owner).x - width / 2,
                is_at_side ? owner.y + 2 : owner.y + owner.height + 2, width, ROW_HEIGHT};
    tip.x = int_clamp(tip.x, 1, gui->size.x - width - 1);
    if (tip.y + ROW_HEIGHT > gui->size.y) tip.y = owner.y - ROW_HEIGHT - 2;
    gui_panel(gui, tip, COLOUR_INK, COLOUR_MUTED);
    tip = rect_centred(tip, width - 8, ROW_HEIGHT);
    gui_label(gui, tip, control->name, COLOUR_PAPER, ALIGN_LEFT);
    gui_label(gui, tip, keys, COLOUR_GOLD, ALIGN_RIGHT);
}
