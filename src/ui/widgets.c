#include "ui/widgets.h"

#include "gfx/shapes.h"

#include <limits.h>

// The two arrows share this much of a dial's right end.
enum { DIAL_WIDTH = 88 };

void widgets_add(Widgets *widgets, Widget widget) {
    if (widgets->count == MAX_WIDGETS || widgets_find(widgets, widget.command)) abort();
    widgets->list[widgets->count++] = widget;
}

void widgets_keep_focus(Widgets *widgets) {
    for (int i = 0; i < widgets->count && !widgets_find(widgets, widgets->focused); i++)
        if (widgets->list[i].kind != WIDGET_TOOL) widgets->focused = widgets->list[i].command;
}

const Widget *widgets_find(const Widgets *widgets, int command) {
    for (int i = 0; i < widgets->count; i++)
        if (widgets->list[i].command == command) return &widgets->list[i];
    return nullptr;
}

static const Widget *widget_under(const Widgets *widgets, ivec2s place) {
    for (int i = 0; i < widgets->count; i++)
        if (rect_contains(widgets->list[i].rect, place)) return &widgets->list[i];
    return nullptr;
}

static int command_at(const Widget *widget, ivec2s place) {
    int from_right = widget->rect.x + widget->rect.width - place.x;
    if (widget->kind != WIDGET_DIAL || from_right > DIAL_WIDTH) return widget->command;
    return widget->command + (from_right > DIAL_WIDTH / 2 ? DIAL_LESS : DIAL_MORE);
}

bool widgets_point(Widgets *widgets, Pointer pointer, int *command) {
    const Widget *widget =
        pointer.phase == POINTER_CANCEL ? nullptr : widget_under(widgets, pointer.place);
    int under = widget ? widget->command : 0;
    bool pressing = pointer.phase == POINTER_DOWN && widget;
    if (pressing) {
        widgets->pressed = under;
        widgets->pressing_pointer = pointer.id;
    }
    if (!pointer.is_touch) widgets->hovered = under;
    if (widget && widget->kind != WIDGET_TOOL && (pressing || !pointer.is_touch))
        widgets->focused = under;

    bool owned = widgets->pressed && widgets->pressing_pointer == pointer.id;
    if (owned && pointer.phase == POINTER_UP && widget && under == widgets->pressed)
        *command = command_at(widget, pointer.place);
    if (owned && pointer_is_lifted(pointer)) widgets->pressed = 0;
    return owned;
}

// How far apart two runs along one axis are. It is negative if they overlap.
static int gap(int start, int length, int other_start, int other_length) {
    return int_max(other_start - start - length, start - other_start - other_length);
}

// By the gaps between edges, so that a wide item is next to all that lie along it.
void widgets_step_focus(Widgets *widgets, ivec2s direction) {
    const Widget *focused = widgets_find(widgets, widgets->focused);
    if (!focused || (!direction.x && !direction.y)) return;
    bool is_across = direction.x;
    Rect from = is_across ? focused->rect : rect_transpose(focused->rect);
    int nearest = INT_MAX;
    for (const Widget *widget = widgets->list; widget < widgets->list + widgets->count; widget++) {
        Rect to = is_across ? widget->rect : rect_transpose(widget->rect);
        int ahead = gap(from.x, from.width, to.x, to.width);
        int aside = int_max(gap(from.y, from.height, to.y, to.height) + 1, 0);
        bool is_that_way =
            ahead >= 0 && (to.x - from.x) * (is_across ? direction.x : direction.y) > 0;
        int distance = (ahead + (aside ? 4 * aside + 64 : 0)) * 1024 + abs(to.y - from.y);
        // Tools are a row of their own, above all else.
        bool is_tool = widget->kind == WIDGET_TOOL;
        if (is_tool && !widgets->keys_reach_tools) continue;
        if (is_across && is_tool != (focused->kind == WIDGET_TOOL)) continue;
        if (is_tool && !is_across) distance += INT_MAX / 2;
        if (!is_that_way || distance >= nearest) continue;
        nearest = distance;
        widgets->focused = widget->command;
    }
}

static void draw_tool(const Widgets *widgets, const Widget *tool, Canvas *canvas,
                      const Theme *theme) {
    bool pressed = widgets->pressed == tool->command;
    bool lit = pressed || widgets->hovered == tool->command;
    Rect plate = rect_move(rect_centred(tool->rect, ICON_SIZE + 6, ICON_SIZE + 4), 0, pressed);
    if (widgets->keys_reach_tools && widgets->focused == tool->command)
        theme_draw_panel(canvas, plate, COLOUR_EDGE, COLOUR_GOLD);
    else if (lit) shape_rounded(canvas, plate, COLOUR_EDGE);
    theme_draw_icon(theme, canvas, tool->icon, rect_centre(plate),
                    lit ? COLOUR_PAPER : COLOUR_MUTED);
}

static void draw_tooltip(const Widget *tool, Canvas *canvas, const Theme *theme) {
    Pen pen = theme_pen(theme, COLOUR_PAPER, ALIGN_LEFT);
    int label_width = text_measure(pen, tool->label).x + 5;
    int width = label_width + text_measure(pen, tool->shortcut).x + 8;
    int left = int_clamp(rect_centre(tool->rect).x - width / 2, 2,
                         canvas_visible(canvas).width - width - 2);
    int top = tool->rect.y + tool->rect.height + 2;
    theme_draw_panel(canvas, (Rect){left, top, width, TEXT_HEIGHT + 2}, COLOUR_PANEL, COLOUR_EDGE);
    text_draw(canvas, pen, left + 4, top + 1, tool->label);
    pen.colour = COLOUR_GOLD;
    text_draw(canvas, pen, left + 4 + label_width, top + 1, tool->shortcut);
}

static void draw_item(const Widgets *widgets, const Widget *item, Canvas *canvas,
                      const Theme *theme) {
    bool focused = widgets->focused == item->command;
    Rect rect = rect_move(rect_grow(item->rect, -2), 0, widgets->pressed == item->command);
    theme_draw_panel(canvas, rect, focused ? COLOUR_EDGE : COLOUR_PANEL,
                     focused ? COLOUR_GOLD : COLOUR_EDGE);
    int middle = rect_centre(rect).y;
    int top = middle - TEXT_HEIGHT / 2 - 1;
    Colour colour = focused ? COLOUR_PAPER : COLOUR_SILVER;
    bool is_key = item->kind == WIDGET_KEY;
    if (is_key && !item->label[1]) {
        text_draw(canvas, theme_pen(theme, colour, ALIGN_CENTRE), rect_centre(rect).x, top,
                  item->label);
        return;
    }
    theme_draw_icon(theme, canvas, item->icon,
                    iv2(is_key ? rect_centre(rect).x : rect.x + 11, middle),
                    focused ? COLOUR_GOLD : COLOUR_MUTED);
    if (is_key) return;
    text_draw(canvas, theme_pen(theme, colour, ALIGN_LEFT), rect.x + 22, top, item->label);
    int right = rect.x + rect.width - 6;
    if (item->kind != WIDGET_DIAL) {
        text_draw(canvas, theme_pen(theme, COLOUR_MUTED, ALIGN_RIGHT), right, top, item->shortcut);
        return;
    }
    Pen pen = theme_pen(theme, focused ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_CENTRE);
    const char *parts[] = {"→", item->shortcut, "←"};
    for (int i = 0; i < 3; i++)
        text_draw(canvas, pen, right - 4 - i * (DIAL_WIDTH / 2 - 12), top, parts[i]);
}

void widgets_draw(const Widgets *widgets, Canvas *canvas, const Theme *theme) {
    for (const Widget *widget = widgets->list; widget < widgets->list + widgets->count; widget++) {
        if (widget->kind == WIDGET_TOOL) draw_tool(widgets, widget, canvas, theme);
        else if (widget->kind != WIDGET_CUSTOM) draw_item(widgets, widget, canvas, theme);
    }
    bool is_by_keys = widgets->keys_reach_tools && !widgets->hovered;
    const Widget *hovered = widgets_find(widgets, is_by_keys ? widgets->focused : widgets->hovered);
    if (hovered && hovered->kind == WIDGET_TOOL) draw_tooltip(hovered, canvas, theme);
}
